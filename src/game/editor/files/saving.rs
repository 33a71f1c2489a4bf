//! The steps of saving or exporting: choosing a name, writing the file, and telling the user how it went.
//!
//! The file is written by a [`file_task`], and input waits until that task has ended (see the run condition
//! in `input/mod.rs`). Saving is safe only because of this: `finish_save` assumes that the open level is
//! still the one that was written, and may then close it without a question.

use std::sync::Arc;

use bevy::prelude::*;

use super::writing::{FileWritten, Overwrite, OverwriteRisk, SaveTarget, WriteFile, WriteOutcome};
use crate::format::grid;
use crate::game::editor::dialogs::CloseDialogs;
use crate::game::editor::edited_level::EditedLevelId;
use crate::game::editor::{
    CurrentPack, DraftFile, EditedLevel, EditorAction, EditorDialog, EditorState, PerformAction,
};
use crate::game::platform::{
    DocumentsFolder, FilePicked, FilePicker, FilePickerMode, IS_BROWSER, Preferences, Storage, file_task,
};
use crate::game::ui::{MAX_SHOWN_NAME_CHARS, Notice, Question};
use crate::store::naming::file_stem;
use crate::store::{FileId, ProgressChange};
use crate::text::printable;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(save_next_level).add_observer(take_save_step).add_observer(finish_save);
}

/// Saves several levels. It opens and saves one at a time, so that any question about a level is asked while
/// that level is shown.
#[derive(Event, Clone)]
pub struct SaveLevels {
    levels: Vec<EditedLevelId>,
    /// The level to open again at the end.
    return_to: EditedLevelId,
    /// What the user was about to do when they were asked to save.
    then: Option<EditorAction>,
}

impl SaveLevels {
    pub fn new<'a>(
        levels: impl IntoIterator<Item = &'a EditedLevel>,
        open: &EditedLevel,
        then: Option<EditorAction>,
    ) -> Self {
        Self { levels: levels.into_iter().map(|level| level.id).collect(), return_to: open.id, then }
    }
}

/// One step of saving or exporting.
#[derive(Event, Clone)]
pub enum SaveStep {
    /// Saves the level to its own file. A level without a file gets a new one in the open pack. If no pack is
    /// open, or its file must not be overwritten, the user is asked for a name. `then` is triggered after a
    /// successful save.
    Begin { then: Option<SaveLevels> },
    /// Asks for a file name.
    ChooseName(SaveContent),
    /// Writes the file. If that would destroy something that the user may not know of, it asks first.
    Write(SaveTarget, SaveContent),
}

/// What is to be written.
#[derive(Clone)]
pub enum SaveContent {
    /// The open level. `then` is triggered after it has been saved.
    Level { then: Option<SaveLevels> },
    /// The open level as a bare grid: a text with one symbol for each cell and nothing else.
    BareGrid,
    /// A picture or a pack.
    Export(ExportedFile),
}

/// A picture or a pack that is ready to be written.
#[derive(Clone)]
pub struct ExportedFile {
    /// The name of the level or pack, from which a file name is suggested.
    pub name: String,
    /// What the file dialog calls such a file.
    pub kind: &'static str,
    pub extension: &'static str,
    pub bytes: Arc<[u8]>,
}

impl SaveContent {
    /// Returns the extension of the file, without its dot.
    pub(super) fn extension(&self) -> &'static str {
        match self {
            Self::Level { .. } => "ron",
            Self::BareGrid => "txt",
            Self::Export(export) => export.extension,
        }
    }

    fn failure_heading(&self) -> &'static str {
        match self {
            Self::Level { .. } => "The level was not saved",
            Self::BareGrid => "The grid was not exported",
            Self::Export(_) => "The file was not written",
        }
    }
}

fn save_next_level(
    save: On<SaveLevels>,
    mut editor: ResMut<EditorState>,
    mut pack: ResMut<CurrentPack>,
    mut commands: Commands,
) {
    // The oldest is first, so that new levels are added to the pack in the order of their cards.
    let next = pack.unsaved_levels(&editor).map(|level| level.id).filter(|id| save.levels.contains(id)).min();
    if pack.open_kept_level(&mut editor, next.unwrap_or(save.return_to)) {
        commands.trigger(CloseDialogs);
    }
    match (next, &save.then) {
        (Some(_), _) => commands.trigger(SaveStep::Begin { then: Some(save.clone()) }),
        (None, Some(action)) => commands.trigger(PerformAction(action.clone())),
        (None, None) => commands.trigger(Notice::toast("Every level is saved.")),
    }
}

fn take_save_step(
    step: On<SaveStep>,
    mut editor: ResMut<EditorState>,
    pack: Res<CurrentPack>,
    storage: Res<Storage>,
    documents: Option<Res<DocumentsFolder>>,
    mut commands: Commands,
) {
    match step.event().clone() {
        SaveStep::Begin { then } => {
            editor.place_floating_paste();
            let (file, content) = (editor.file(), SaveContent::Level { then });
            let target = match (file.save_target(), pack.id()) {
                (Some(own), _) => SaveTarget::OwnFile(own.clone()),
                (None, Some(pack)) if file.id.is_none() => SaveTarget::NewInPack(pack.clone()),
                // A browser has no dialog for a name. It would download the level, and not keep it.
                (None, pack) if IS_BROWSER => {
                    SaveTarget::NewInPack(pack.cloned().unwrap_or(storage.my_levels_folder()))
                }
                (None, _) => return commands.trigger(SaveStep::ChooseName(content)),
            };
            commands.trigger(SaveStep::Write(target, content));
        }
        SaveStep::ChooseName(content) => {
            let beside_level = editor.file().id.as_ref().and_then(FileId::folder).or(pack.id().cloned());
            let documents = documents.map(|folder| folder.0.clone());
            let level_name = &editor.blueprint().name;
            let (title, kind, name, start_folder) = match &content {
                SaveContent::Level { .. } => ("Save the level", "Level", level_name, beside_level),
                SaveContent::BareGrid => ("Export a bare grid", "Bare grid", level_name, beside_level),
                SaveContent::Export(export) => {
                    ("Export", export.kind, &export.name, documents.or(beside_level))
                }
            };
            let mode = FilePickerMode::SaveAs { stem: file_stem(name), extension: content.extension(), kind };
            let write = move |picked: On<FilePicked>, mut commands: Commands| {
                commands.trigger(SaveStep::Write(SaveTarget::Typed(picked.file.clone()), content.clone()));
            };
            commands.spawn((EditorDialog, FilePicker { title, mode, start_folder })).observe(write);
        }
        SaveStep::Write(target, content) => commands.queue(file_task(WriteFile {
            target,
            content,
            blueprint: editor.blueprint().clone(),
            open_file: editor.file().clone(),
            open_pack: pack.id().cloned(),
        })),
    }
}

/// Acts on the result of a write: shows the error, asks whether to overwrite, or records the success. After a
/// level is saved, it goes on with any other levels that are waiting to be saved.
fn finish_save(
    written: On<FileWritten>,
    mut editor: ResMut<EditorState>,
    mut current_pack: ResMut<CurrentPack>,
    mut preferences: ResMut<Preferences>,
    mut storage: ResMut<Storage>,
    mut commands: Commands,
) {
    let FileWritten { content, blueprint, result } = written.event();
    let (file, outcome) = match result {
        Ok(done) => done,
        Err(error) => return commands.trigger(Notice::alert(content.failure_heading(), error)),
    };
    match outcome {
        WriteOutcome::NeedsConsent(overwrite) => {
            commands.spawn((EditorDialog, overwrite_question(file, *overwrite, content)));
        }
        WriteOutcome::Exported => {
            editor.record_route_seen(&mut storage);
            let is_grid = matches!(content, SaveContent::BareGrid);
            let notes = if is_grid { grid::lost_detail_notes(blueprint).join(" ") } else { String::new() };
            commands.trigger(Notice::toast(format!("Exported {file}. {notes}")));
        }
        WriteOutcome::Saved { id, state, pack, order_error } => {
            editor.record_route_seen(&mut storage);
            let saved = DraftFile { id: Some(id.clone()), state: *state, ..DraftFile::unmodified(blueprint) };
            editor.forget_file(id);
            *editor.file_mut() = saved;
            current_pack.kept.retain(|kept| kept.has_unsaved_work() || kept.file().id.as_ref() != Some(id));
            current_pack.kept.iter_mut().for_each(|kept| kept.forget_file(id));
            // A level that was saved elsewhere does not close a pack that still has unsaved work.
            let is_same_pack = pack.as_ref().map(|pack| &pack.id) == current_pack.id();
            if is_same_pack || current_pack.unsaved_levels(&editor).next().is_none() {
                current_pack.set(pack.as_deref().cloned());
            }
            preferences.add_recent_file(id.clone());
            if id.can_be_stored() {
                storage.record(ProgressChange::Designed(id.clone()));
            }
            commands.trigger(Notice::toast(format!("Saved {}", file.name())));
            if let Some(error) = order_error {
                commands.trigger(Notice::alert("The level is saved, but not its place in the pack", error));
            }
            if let SaveContent::Level { then: Some(save_others) } = content {
                commands.trigger(save_others.clone());
            }
        }
    }
}

/// Returns the question whether to overwrite `file` with `content`.
fn overwrite_question(file: &FileId, overwrite: Overwrite, content: &SaveContent) -> Question {
    let name = printable(&file.name(), MAX_SHOWN_NAME_CHARS);
    let text = match overwrite.risk {
        OverwriteRisk::ChangedByAnotherProgram => {
            format!("{name} was changed by another program, and saving destroys those changes.")
        }
        OverwriteRisk::ExistsAlready => format!("{name} exists already."),
        OverwriteRisk::Unreadable => {
            format!("{name} holds something that this game cannot read, which saving destroys.")
        }
        OverwriteRisk::HasComments => format!("{name} has comments, which saving drops."),
    };
    let confirmed = SaveTarget::Confirmed(file.clone(), overwrite.revision);
    Question::new("Overwrite the file?", text, "Cancel")
        .answer("Save under another name", SaveStep::ChooseName(content.clone()))
        .answer("Overwrite it", SaveStep::Write(confirmed, content.clone()))
}
