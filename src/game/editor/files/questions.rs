//! The questions that the editor asks before something could be lost.

use bevy::prelude::*;

use super::saving::{SaveContent, SaveStep};
use super::writing::{OverwriteRisk, SaveTarget};
use crate::game::editor::action::{EditorAction, PerformAction};
use crate::game::editor::dialogs::DialogOnTop;
use crate::game::editor::state::EditorState;
use crate::game::nav::Screen;
use crate::game::ui::{MAX_SHOWN_NAME_CHARS, Question};
use crate::store::{FileId, FileRevision};
use crate::text::{printable, short_name};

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

/// Returns the question whether to overwrite this `revision` of `file` with `content`.
pub(super) fn overwrite_question(
    file: &FileId,
    revision: FileRevision,
    risk: OverwriteRisk,
    content: &SaveContent,
) -> Question {
    let name = printable(&file.name(), MAX_SHOWN_NAME_CHARS);
    let text = match risk {
        OverwriteRisk::ChangedByAnotherProgram => {
            format!("{name} was changed by another program, and saving destroys those changes.")
        }
        OverwriteRisk::ExistsAlready => format!("{name} exists already."),
        OverwriteRisk::Unreadable => {
            format!("{name} holds something that this game cannot read, which saving destroys.")
        }
        OverwriteRisk::HasComments => format!("{name} has comments, which saving drops."),
    };
    Question::new("Overwrite the file?", text, "Cancel")
        .answer("Save under another name", SaveStep::ChooseName(content.clone()))
        .answer(
            "Overwrite it",
            SaveStep::Write(SaveTarget::Confirmed(file.clone(), revision), content.clone()),
        )
}
