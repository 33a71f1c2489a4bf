//! The actions that replace or leave the open level, and the question that protects unsaved work.
//!
//! Trigger an [`EditorAction`]. If it would lose unsaved work, the user is asked first, and nothing changes
//! until they answer. So cancelling never has anything to undo. Once the action may go ahead,
//! [`PerformAction`] is triggered, and the module that the action belongs to carries it out.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::dialogs::DialogOnTop;
use super::edited_level::EditedLevelId;
use super::files::last_edited::resume_editing;
use super::files::opening::OpenMode;
use super::files::saving::SaveLevels;
use super::{CurrentPack, EditedLevel, EditorState};
use crate::game::nav::{OpenEditor, Quit, Screen};
use crate::game::ui::Question;
use crate::puzzle::Blueprint;
use crate::store::FileId;
use crate::text::short_name;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_editor)
        .add_observer(|_: On<Quit>, mut commands: Commands| commands.trigger(EditorAction::Quit))
        .add_observer(confirm_or_perform_action);
}

/// Something that the user wants to do, and that may lose their unsaved work.
///
/// Three observers receive each [`PerformAction`], and each ignores the variants of the others:
///
/// - `NewPack`: `ask_for_new_pack` in `pack/details.rs`.
/// - `SharePack`: `make_code` in `pack/sharing.rs`.
/// - All other variants: `LevelOpener::perform` in `files/opening.rs`.
#[derive(Event, Clone, Debug)]
pub enum EditorAction {
    /// Starts an empty level.
    New,
    /// Asks which level to open.
    ChooseFile,
    /// Asks which folder to open as a pack.
    ChooseFolder,
    /// Opens a level, or a folder as a pack.
    Open(FileId, OpenMode),
    /// Opens a level that the open pack has kept with its unsaved edits.
    OpenKept(EditedLevelId),
    /// Closes the pack. The open level stays open.
    ClosePack,
    /// Asks for the title of a new pack, and then starts its first level.
    NewPack,
    /// Starts a new level, without a file, as a copy of the given blueprint.
    EditCopy(Blueprint),
    /// Opens a generated or pasted level. In a pack it is one more level, and otherwise it takes the place of
    /// the open level.
    OpenGeneratedOrPasted(Blueprint),
    /// Shares the saved files of the open pack. Unsaved edits are not included.
    SharePack(SharePackAs),
    /// Leaves the editor.
    Leave,
    /// Ends the game.
    Quit,
}

impl EditorAction {
    /// Returns the action that opens `file` in the usual way.
    pub fn open(file: FileId) -> Self {
        Self::Open(file, OpenMode::Normal)
    }

    /// Returns the levels whose unsaved work this action would lose, or would leave out of a shared pack.
    fn levels_at_risk<'a>(&self, editor: &'a EditorState, pack: &'a CurrentPack) -> Vec<&'a EditedLevel> {
        // While a pack is open, it keeps every level that the user leaves.
        let has_no_pack = pack.id().is_none();
        let (loses_open_level, loses_kept_levels) = match self {
            // The user is asked once they have chosen the file.
            Self::ChooseFile | Self::ChooseFolder | Self::OpenKept(_) => (false, false),
            Self::Open(file, _) if pack.contains_file(file) => (false, false),
            Self::New | Self::EditCopy(_) => (has_no_pack, false),
            // This can be undone, so an unedited generated or pasted level may be replaced.
            Self::OpenGeneratedOrPasted(_) => (has_no_pack && editor.has_unsaved_manual_edits(), false),
            Self::ClosePack => (false, true),
            // A level without a file becomes the first level of the new pack.
            Self::NewPack => (editor.file().id.is_some(), true),
            Self::Open(..) | Self::SharePack(_) | Self::Leave | Self::Quit => (true, true),
        };
        let is_at_risk =
            |level: &&EditedLevel| if level.id == editor.id { loses_open_level } else { loses_kept_levels };
        pack.unsaved_levels(editor).filter(is_at_risk).collect()
    }
}

/// The form in which a pack is shared.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum SharePackAs {
    /// A share code (the whole pack as one line of text) on the clipboard.
    Code,
    /// A `.castle` file that holds the share code.
    File,
}

/// Carries out an action, without asking about unsaved work. [`EditorAction`] lists the observers.
#[derive(Event, Clone)]
pub struct PerformAction(pub EditorAction);

impl PerformAction {
    /// Returns the event that reads `file`, and then does with it what `mode` says.
    pub fn open(file: FileId, mode: OpenMode) -> Self {
        Self(EditorAction::Open(file, mode))
    }
}

/// Handles a request from another screen to open the editor.
fn open_editor(open: On<OpenEditor>, mut editor: ResMut<EditorState>, mut commands: Commands) {
    match open.event().clone() {
        OpenEditor::Resume => commands.run_system_cached(resume_editing),
        OpenEditor::File(file) => commands.trigger(EditorAction::open(file)),
        OpenEditor::FileOrNew(file) => commands.trigger(EditorAction::Open(file, OpenMode::CreateIfMissing)),
        OpenEditor::Copy(blueprint) => commands.trigger(EditorAction::EditCopy(blueprint)),
        OpenEditor::RecordRoute(stops) => {
            editor.edit(|draft| draft.blueprint_mut().intended = stops);
            commands.set_state_if_neq(Screen::Editor);
        }
    }
}

/// Triggers [`PerformAction`] at once if no work can be lost. Otherwise the user is asked first.
fn confirm_or_perform_action(
    action: On<EditorAction>,
    editor: Res<EditorState>,
    pack: Res<CurrentPack>,
    mut commands: Commands,
) {
    match action.event().clone() {
        action if action.levels_at_risk(&editor, &pack).is_empty() => commands.trigger(PerformAction(action)),
        // The file may hold a pack or a player's reply, and opening those does not replace the open level. So
        // the file is examined before the user is asked.
        EditorAction::Open(file, OpenMode::Normal) => {
            commands.trigger(PerformAction::open(file, OpenMode::AskFirst))
        }
        action => ask_about_unsaved_work(action, &editor, &pack, &mut commands),
    }
}

/// Asks whether to save before `action`, which would lose unsaved work.
///
/// A dropped file or a request to close the window can lead here from any screen, and from another dialog.
pub fn ask_about_unsaved_work(
    action: EditorAction,
    editor: &EditorState,
    pack: &CurrentPack,
    commands: &mut Commands,
) {
    let levels = action.levels_at_risk(editor, pack);
    let (subject, verb, save_label) = match levels[..] {
        [level] => (format!("“{}”", short_name(&level.blueprint().name)), "has", "Save"),
        _ => (format!("{} levels", levels.len()), "have", "Save them all"),
    };
    let text = format!("{subject} {verb} changes that are not saved.");
    let question = Question::new("Save your work?", text, "Keep editing")
        .answer(save_label, SaveLevels::new(levels, editor, Some(action.clone())));
    let question = match action {
        EditorAction::SharePack(_) if pack.listing().is_some_and(|pack| pack.levels.is_empty()) => question,
        EditorAction::SharePack(_) => {
            question.answer("Share the pack as it was saved", PerformAction(action))
        }
        _ => question.answer("Discard the changes", PerformAction(action)),
    };
    commands.spawn((DialogOnTop, question));
    commands.set_state_if_neq(Screen::Editor);
}
