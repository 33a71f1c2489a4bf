//! The actions that replace or leave the open level, and the question that protects unsaved work.
//!
//! Trigger an [`EditorAction`]. If it would lose unsaved work, the user is asked first, and nothing changes
//! until they answer. So cancelling never has anything to undo. Once the action may go ahead,
//! [`PerformAction`] is triggered, and the module that the action belongs to carries it out.

use bevy::prelude::*;

use super::EditorState;
use super::dialogs::DialogOnTop;
use super::files::opening::OpenMode;
use super::files::saving::SaveStep;
use crate::game::nav::{OpenEditor, Quit, Screen};
use crate::game::ui::Question;
use crate::generator::GenerateRequest;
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
/// Five observers receive each [`PerformAction`], and each ignores the variants of the others:
///
/// - `Generate`: `start_generator` in `dialogs/generate.rs`.
/// - `NewPack`: `ask_for_new_pack` in `pack/details.rs`.
/// - `RestoreDeleted`: `start_restoring` in `pack/level_actions.rs`.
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
    /// Restores the most recently deleted level of the open pack.
    RestoreDeleted,
    /// Asks for the title of a new pack, and then starts its first level.
    NewPack,
    /// Starts a new level, without a file, as a copy of the given blueprint.
    EditCopy(Blueprint),
    /// Generates a level in place of the open one.
    Generate(Box<GenerateRequest>),
    /// Puts a whole level from the clipboard in place of the open one.
    Paste(Blueprint),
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
}

/// The form in which a pack is shared.
#[derive(Clone, Copy, Debug)]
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
        OpenEditor::Resume => commands.set_state_if_neq(Screen::Editor),
        OpenEditor::File(file) => commands.trigger(EditorAction::open(file)),
        OpenEditor::FileOrNew(file) => commands.trigger(EditorAction::Open(file, OpenMode::CreateIfMissing)),
        OpenEditor::Copy(blueprint) => commands.trigger(EditorAction::EditCopy(blueprint)),
        OpenEditor::KeepRoute(stops) => {
            editor.edit(|draft| draft.blueprint_mut().intended = stops);
            commands.set_state_if_neq(Screen::Editor);
        }
    }
}

/// Triggers [`PerformAction`] at once if no work can be lost. Otherwise the user is asked first.
fn confirm_or_perform_action(action: On<EditorAction>, editor: Res<EditorState>, mut commands: Commands) {
    let would_lose_work = match action.event() {
        // These can be undone, so there is no question if the open level is an unedited generated or pasted
        // one.
        EditorAction::Generate(_) | EditorAction::Paste(_) => editor.has_unsaved_edits(),
        _ => editor.has_unsaved_work(),
    };
    match action.event().clone() {
        action if !would_lose_work => commands.trigger(PerformAction(action)),
        // The file may hold a pack or a player's reply, and opening those does not replace the open level. So
        // the file is examined before the user is asked.
        EditorAction::Open(file, OpenMode::Normal) => {
            commands.trigger(PerformAction::open(file, OpenMode::AskFirst))
        }
        action => ask_about_unsaved_work(action, &editor, &mut commands),
    }
}

/// Asks whether to save the level before `action`, which would lose its edits.
///
/// A dropped file or a request to close the window can lead here from any screen, and from another dialog.
pub fn ask_about_unsaved_work(action: EditorAction, editor: &EditorState, commands: &mut Commands) {
    let text = format!("“{}” has changes that are not saved.", short_name(&editor.blueprint().name));
    let without_saving = match action {
        EditorAction::SharePack(_) => "Share the pack as it was saved",
        _ => "Discard the changes",
    };
    let question = Question::new("Save your work?", text, "Keep editing")
        .answer("Save", SaveStep::Begin { then: Some(action.clone()) })
        .answer(without_saving, PerformAction(action));
    commands.spawn((DialogOnTop, question));
    commands.set_state_if_neq(Screen::Editor);
}
