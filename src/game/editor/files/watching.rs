//! Noticing that another program changed the open file.

use std::path::PathBuf;

use bevy::prelude::*;

use super::draft_file::FileStamp;
use crate::game::editor::action::ReloadFile;
use crate::game::editor::board::EditorBoard;
use crate::game::editor::dialogs::EditorDialog;
use crate::game::editor::dialogs::file_questions::FileQuestion;
use crate::game::editor::state::EditorState;
use crate::game::nav::Screen;
use crate::game::platform::{FileWatcher, Phase, Waker};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, detect_external_change.in_set(Phase::Act).run_if(in_state(Screen::Editor)))
        .add_systems(Update, watch_open_file.in_set(Phase::Show));
}

#[derive(Component)]
struct WatchedFile(Option<PathBuf>);

/// The watch only wakes the app. Where none can be set, a change is still seen with the next input.
fn watch_open_file(
    bench: Res<EditorState>,
    desk: Single<(Entity, Option<&WatchedFile>), With<EditorBoard>>,
    waker: Res<Waker>,
    mut commands: Commands,
) {
    let ((desk, watched), path) = (*desk, &bench.file().path);
    if watched.is_some_and(|watched| watched.0 == *path) {
        return;
    }
    let mut desk = commands.entity(desk);
    desk.insert(WatchedFile(path.clone())).remove::<FileWatcher>();
    if let Some(path) = path {
        desk.insert(FileWatcher::for_file(path, waker.clone()));
    }
}

fn detect_external_change(
    mut bench: ResMut<EditorState>,
    dialogs: Query<(), With<EditorDialog>>,
    mut commands: Commands,
) {
    // An empty file is one that a text editor is in the middle of writing.
    let stamp = bench.file().path.as_deref().and_then(FileStamp::of).filter(|stamp| stamp.size_bytes > 0);
    if stamp.is_none() || stamp == bench.file().stamp || !dialogs.is_empty() {
        return;
    }
    bench.file_mut().stamp = stamp;
    bench.file_mut().has_changed_on_disk = true;
    if bench.has_unsaved_work() {
        commands.spawn(FileQuestion::ChangedOnDisk);
    } else {
        commands.trigger(ReloadFile);
    }
}
