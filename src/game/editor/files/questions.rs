//! The questions that the editor asks before something could be lost.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};

use crate::format::share::MAX_CHAT_MESSAGE_CHARS;
use crate::game::editor::action::{CopyPackCode, EditorAction, PerformAction};
use crate::game::editor::dialogs::{DialogOnTop, EditorDialog};
use crate::game::editor::files::saving::{ExportedFile, SaveContent, SaveStep};
use crate::game::editor::files::watching::ReloadFile;
use crate::game::editor::files::writing::{OverwriteRisk, SaveTarget};
use crate::game::editor::state::EditorState;
use crate::game::input::{Gui, UiActions};
use crate::game::nav::Screen;
use crate::game::platform::FilePickerUi;
use crate::game::ui::{DialogResult, MAX_SHOWN_NAME_CHARS, UiLayer, question_dialog_ui};
use crate::store::{FileId, FileRevision};
use crate::text::printable;

const MAX_NAME_CHARS: usize = 60;

pub(super) fn plugin(app: &mut App) {
    // The question about unsaved work hides any other question, and the file dialog, until it is answered.
    let is_uncovered = || not(any_with_component::<UnsavedWorkDialog>);
    let dialogs = (file_question_ui.run_if(is_uncovered()), unsaved_work_dialog_ui);
    app.add_observer(|_: On<Add, UnsavedWorkDialog>, mut commands: Commands| {
        commands.set_state_if_neq(Screen::Editor)
    })
    .configure_sets(EguiPrimaryContextPass, FilePickerUi.run_if(is_uncovered()))
    .add_systems(EguiPrimaryContextPass, dialogs.in_set(UiLayer::Dialogs));
}

/// An open dialog that asks about a file.
#[derive(Component)]
#[require(EditorDialog)]
pub enum FileQuestion {
    /// Asks whether to overwrite this `revision` of `file` with `content`.
    Overwrite { file: FileId, revision: FileRevision, risk: OverwriteRisk, content: SaveContent },
    /// Asks whether to reload a file that another program has changed.
    ChangedOnDisk,
    /// Asks whether to share a pack as a file, because its `code` is too long for a chat message.
    LongCode { code: String, export: ExportedFile },
}

/// An open dialog that asks whether to save the level before an action that would lose its edits.
///
/// A dropped file or a request to close the window can open it on any screen, and above another dialog.
#[derive(Component)]
#[require(DialogOnTop)]
pub struct UnsavedWorkDialog(pub EditorAction);

/// What a button of these dialogs does.
enum Answer {
    Perform(EditorAction),
    Save(SaveStep),
    Reload,
    CopyCode(String),
}

fn unsaved_work_dialog_ui(
    mut gui: Gui,
    dialog: Single<(Entity, &UnsavedWorkDialog)>,
    editor: Res<EditorState>,
) {
    let (entity, UnsavedWorkDialog(action)) = *dialog;
    let text =
        format!("“{}” has changes that are not saved.", printable(&editor.blueprint().name, MAX_NAME_CHARS));
    let without_saving = match action {
        EditorAction::SharePack(_) => "Share the pack as it was saved",
        _ => "Discard the changes",
    };
    let answers = vec![
        ("Save", Answer::Save(SaveStep::Begin { then: Some(action.clone()) })),
        (without_saving, Answer::Perform(action.clone())),
    ];
    gui.dialog(|ctx, actions| {
        apply_answer(
            actions,
            entity,
            question_dialog_ui(ctx, "Save your work?", &text, answers, "Keep editing"),
        )
    });
}

fn file_question_ui(mut gui: Gui, dialog: Single<(Entity, &FileQuestion)>) {
    let (entity, question) = *dialog;
    gui.dialog(|ctx, actions| apply_answer(actions, entity, question_ui(ctx, question)));
}

/// Closes `dialog` and does what the user chose, if they have chosen.
fn apply_answer(actions: &UiActions, dialog: Entity, result: Option<DialogResult<Answer>>) {
    let Some(result) = result else { return };
    actions.close(dialog);
    match result {
        DialogResult::Accepted(Answer::Perform(action)) => actions.send(PerformAction(action)),
        DialogResult::Accepted(Answer::Save(step)) => actions.send(step),
        DialogResult::Accepted(Answer::Reload) => actions.send(ReloadFile),
        DialogResult::Accepted(Answer::CopyCode(code)) => actions.send(CopyPackCode(code)),
        DialogResult::Cancelled => {}
    }
}

fn question_ui(ctx: &egui::Context, question: &FileQuestion) -> Option<DialogResult<Answer>> {
    match question {
        FileQuestion::Overwrite { file, revision, risk, content } => {
            let overwrite = SaveStep::Write(SaveTarget::Confirmed(file.clone(), *revision), content.clone());
            let answers = vec![
                ("Save under another name", Answer::Save(SaveStep::ChooseName(content.clone()))),
                ("Overwrite it", Answer::Save(overwrite)),
            ];
            question_dialog_ui(ctx, "Overwrite the file?", &overwrite_warning(file, *risk), answers, "Cancel")
        }
        FileQuestion::LongCode { code, export } => {
            let length = code.len();
            let text = format!(
                "This pack's code has {length} characters, and many chat programs cut a message off after \
                 {MAX_CHAT_MESSAGE_CHARS}. A .castle file arrives whole."
            );
            let save = SaveStep::ChooseName(SaveContent::Export(export.clone()));
            let answers = vec![
                ("Save it as a .castle file", Answer::Save(save)),
                ("Copy the code anyway", Answer::CopyCode(code.clone())),
            ];
            question_dialog_ui(ctx, "The code is too long for a chat", &text, answers, "Cancel")
        }
        FileQuestion::ChangedOnDisk => {
            let text =
                "Another program changed this file, and you have unsaved edits. Reloading can be undone.";
            question_dialog_ui(
                ctx,
                "The file changed",
                text,
                vec![("Reload the file", Answer::Reload)],
                "Keep my edits",
            )
        }
    }
}

fn overwrite_warning(file: &FileId, risk: OverwriteRisk) -> String {
    let name = printable(&file.name(), MAX_SHOWN_NAME_CHARS);
    match risk {
        OverwriteRisk::ChangedByAnotherProgram => {
            format!("{name} was changed by another program, and saving destroys those changes.")
        }
        OverwriteRisk::ExistsAlready => format!("{name} exists already."),
        OverwriteRisk::Unreadable => {
            format!("{name} holds something that this game cannot read, which saving destroys.")
        }
        OverwriteRisk::HasComments => format!("{name} has comments, which saving drops."),
    }
}
