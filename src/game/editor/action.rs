//! The actions that replace or leave the open level, and the question that protects unsaved work.
//!
//! Trigger an [`EditorAction`]. If it would lose unsaved work, the user is asked first, and nothing changes
//! until they answer. So cancelling never has anything to undo. Once the action may go ahead,
//! [`PerformAction`] is triggered, and the module that the action belongs to carries it out.

use bevy::prelude::*;

use super::files::opening::{OpenFile, OpenMode};
use super::files::questions::ask_about_unsaved_work;
use super::state::EditorState;
use crate::game::nav::{OpenEditor, Quit, Screen};
use crate::generator::GenerateRequest;
use crate::puzzle::Blueprint;
use crate::store::FileId;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_editor)
        .add_observer(|_: On<Quit>, mut commands: Commands| commands.trigger(EditorAction::Quit))
        .add_observer(confirm_or_perform_action);
}

/// Something that the user wants to do, and that may lose their unsaved work.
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
    /// Restores the level of the pack that was deleted last.
    RestoreDeleted,
    /// Asks for the title of a new pack, and then starts its first level.
    NewPack,
    /// Starts a level that is a copy of this one.
    EditCopy(Blueprint),
    /// Generates a level in place of the open one.
    Generate(Box<GenerateRequest>),
    /// Puts a whole level from the clipboard in place of the open one.
    Paste(Blueprint),
    /// Shares the open pack, as it is saved.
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
    /// A share code on the clipboard.
    Code,
    /// A `.castle` file that holds the share code.
    File,
}

/// Carries out an action, without asking about unsaved work.
#[derive(Event, Clone)]
pub struct PerformAction(pub EditorAction);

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

fn confirm_or_perform_action(action: On<EditorAction>, editor: Res<EditorState>, mut commands: Commands) {
    let would_lose_work = match action.event() {
        // These can be undone, so a level that was itself only generated or pasted is not worth a question.
        EditorAction::Generate(_) | EditorAction::Paste(_) => editor.has_unsaved_edits(),
        _ => editor.has_unsaved_work(),
    };
    match action.event().clone() {
        action if !would_lose_work => commands.trigger(PerformAction(action)),
        // The file may hold a pack or a reply, which leaves the open level alone. So it is looked at first.
        EditorAction::Open(file, OpenMode::Normal) => {
            commands.trigger(OpenFile { file, mode: OpenMode::AskFirst })
        }
        action => ask_about_unsaved_work(action, &editor, &mut commands),
    }
}
