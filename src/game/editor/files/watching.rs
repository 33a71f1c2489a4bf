//! Noticing that another program has changed the open level's file, and reloading it or asking the user.

use bevy::prelude::*;

use super::opening::OpenMode;
use crate::game::editor::board::EditorBoard;
use crate::game::editor::{EditorDialog, EditorState, PerformAction};
use crate::game::platform::{
    FileContext, FileRequest, FileWatcher, Job, JobPriority, Phase, WatchedFiles, no_file_task_is_running,
};
use crate::game::ui::Question;
use crate::store::{FileId, FileStamp};

pub(super) fn plugin(app: &mut App) {
    // While the editor is saving, its own write would look like a change by another program.
    let detect_change = (check_file_after_change, react_to_change).run_if(no_file_task_is_running);
    app.add_systems(PreUpdate, detect_change.in_set(Phase::Act))
        .add_systems(Update, watch_open_file.in_set(Phase::Show));
}

/// A request for the current stamp of `file`: the time of its last change, and its size.
struct CheckFile {
    file: FileId,
    /// The stamp that the editor had for the file when it asked.
    old_stamp: Option<FileStamp>,
}

/// The output of [`CheckFile`]. This component is on the entity of the editor's board.
#[derive(Component)]
struct FileChecked {
    request: CheckFile,
    new_stamp: Option<FileStamp>,
}

impl FileRequest for CheckFile {
    type Output = FileChecked;

    fn run(self, context: &FileContext) -> FileChecked {
        FileChecked { new_stamp: context.store().files().stamp(&self.file), request: self }
    }
}

/// Makes the board's entity watch the open level's file, or no file if the level has none.
fn watch_open_file(
    editor: Res<EditorState>,
    board: Single<(Entity, Option<&WatchedFiles>), With<EditorBoard>>,
    mut commands: Commands,
) {
    let (board, watched) = *board;
    match editor.file().id.clone().map(WatchedFiles::File) {
        wanted if wanted.as_ref() == watched => {}
        Some(wanted) => _ = commands.entity(board).insert(wanted),
        None => _ = commands.entity(board).remove::<(WatchedFiles, FileWatcher)>(),
    }
}

/// Starts a [`CheckFile`] job when the watcher reports a change.
fn check_file_after_change(
    board: Single<(Entity, &FileWatcher), With<EditorBoard>>,
    editor: Res<EditorState>,
    mut commands: Commands,
) {
    let (board, watcher) = *board;
    if watcher.take_change()
        && let Some(file) = editor.file().id.clone()
    {
        let request = CheckFile { file, old_stamp: editor.file().state.stamp };
        commands.entity(board).insert(Job::with_files(JobPriority::Files, request));
    }
}

/// Reloads a changed file, or asks first if there is unsaved work. It waits until no dialog is open.
fn react_to_change(
    checked: Single<&FileChecked>,
    mut editor: ResMut<EditorState>,
    dialogs: Query<(), With<EditorDialog>>,
    mut commands: Commands,
) {
    let FileChecked { request, new_stamp } = *checked;
    // The check is out of date if the editor has saved, opened or reacted since it asked.
    let file = editor.file();
    let is_current = file.id.as_ref() == Some(&request.file) && file.state.stamp == request.old_stamp;
    // An empty file is ignored, because a text editor is probably in the middle of writing it.
    let has_changed = *new_stamp != request.old_stamp && new_stamp.is_some_and(|stamp| stamp.size_bytes > 0);
    if !is_current || !has_changed || !dialogs.is_empty() {
        return;
    }
    editor.file_mut().state.stamp = *new_stamp;
    editor.file_mut().has_changed_on_disk = true;
    let reload = PerformAction::open(request.file.clone(), OpenMode::Reload(editor.file().legend.clone()));
    if editor.has_unsaved_work() {
        let text = "Another program changed this file, and you have unsaved edits. Reloading can be undone.";
        let question = Question::new("The file changed", text, "Keep my edits");
        commands.spawn((EditorDialog, question.answer("Reload the file", reload)));
    } else {
        commands.trigger(reload);
    }
}
