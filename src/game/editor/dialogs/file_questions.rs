//! The dialogs about files: which one, and whether to lose something.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::{DialogOnTop, EditorDialog};
use crate::format::pack::file_name;
use crate::format::share::MAX_CHAT_MESSAGE_CHARS;
use crate::game::editor::action::{
    CopyPackCode, EditorAction, ExportedFile, PendingSave, PerformAction, ReloadFile, SaveContent, SaveStep,
};
use crate::game::editor::state::EditorState;
use crate::game::input::{Gui, UiActions};
use crate::game::ui::{DialogResult, FilePicker, MAX_SHOWN_NAME_CHARS, UiLayer, question_dialog_ui};
use crate::text::printable;

const MAX_NAME_CHARS: usize = 60;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (
            file_question_dialog_ui.run_if(not(any_with_component::<UnsavedWorkDialog>)),
            unsaved_work_dialog_ui,
        )
            .in_set(UiLayer::Dialogs),
    );
}

#[derive(Component)]
#[require(EditorDialog)]
pub enum FileQuestion {
    /// Which file to open.
    ChooseFile(FilePicker),
    /// Which name to write under.
    ChooseName(FilePicker, SaveContent),
    Overwrite {
        saving: PendingSave,
        loses: &'static str,
    },
    ChangedOnDisk,
    /// Whether to share a pack as a file, because its code is too long for a chat. Holds the code.
    LongCode {
        code: String,
        export: ExportedFile,
    },
}

/// Asks whether to save the open level before doing something that would drop its edits.
///
/// A dropped file or a request to close the window can bring this up while another dialog is open.
#[derive(Component)]
#[require(DialogOnTop)]
pub struct UnsavedWorkDialog(pub EditorAction);

enum FileDecision {
    Perform(EditorAction),
    Save(SaveStep),
    Reload,
    CopyCode(String),
}

fn file_question_dialog_ui(mut gui: Gui, question: Single<(Entity, &mut FileQuestion)>) {
    let (entity, mut question) = question.into_inner();
    gui.dialog(|ctx, menu| {
        if let Some(reply) = question_ui(ctx, &mut question) {
            close_and_apply(menu, entity, reply);
        }
    });
}

fn unsaved_work_dialog_ui(
    mut gui: Gui,
    question: Single<(Entity, &UnsavedWorkDialog)>,
    bench: Res<EditorState>,
) {
    let (entity, UnsavedWorkDialog(intent)) = *question;
    let text =
        format!("“{}” has changes that are not saved.", printable(&bench.blueprint().name, MAX_NAME_CHARS));
    let without_saving = match intent {
        EditorAction::SharePack(_) => "Share the pack as it was saved",
        _ => "Discard the changes",
    };
    let answers = vec![
        ("Save", FileDecision::Save(SaveStep::Begin { then: Some(intent.clone()) })),
        (without_saving, FileDecision::Perform(intent.clone())),
    ];
    gui.dialog(|ctx, menu| {
        if let Some(reply) = question_dialog_ui(ctx, "Save your work?", &text, answers, "Keep editing") {
            close_and_apply(menu, entity, reply);
        }
    });
}

/// Closes the `question`, and does what the user decided.
fn close_and_apply(menu: &UiActions, question: Entity, reply: DialogResult<FileDecision>) {
    menu.close(question);
    match reply {
        DialogResult::Accepted(FileDecision::Perform(intent)) => menu.send(PerformAction(intent)),
        DialogResult::Accepted(FileDecision::Save(step)) => menu.send(step),
        DialogResult::Accepted(FileDecision::Reload) => menu.send(ReloadFile),
        DialogResult::Accepted(FileDecision::CopyCode(code)) => menu.send(CopyPackCode(code)),
        DialogResult::Cancelled => {}
    }
}

fn question_ui(
    ctx: &bevy_egui::egui::Context,
    question: &mut FileQuestion,
) -> Option<DialogResult<FileDecision>> {
    match question {
        FileQuestion::ChooseFile(picker) => {
            Some(picker.show(ctx)?.map(|path| FileDecision::Perform(EditorAction::Open(path))))
        }
        FileQuestion::ChooseName(picker, output) => {
            Some(picker.show(ctx)?.map(|path| FileDecision::Save(SaveStep::NameChosen(path, output.clone()))))
        }
        FileQuestion::Overwrite { saving, loses } => {
            let text = format!("{} {loses}.", printable(&file_name(&saving.path), MAX_SHOWN_NAME_CHARS));
            let answers = vec![
                ("Save under another name", FileDecision::Save(SaveStep::ChooseName(saving.content.clone()))),
                ("Overwrite it", FileDecision::Save(SaveStep::Overwrite(saving.clone()))),
            ];
            question_dialog_ui(ctx, "Overwrite the file?", &text, answers, "Cancel")
        }
        FileQuestion::LongCode { code, export } => {
            let text = format!(
                "This pack's code has {} characters, and many chat programs cut a message off after {MAX_CHAT_MESSAGE_CHARS}. \
                 A .castle file arrives whole.",
                code.len()
            );
            let answers = vec![
                (
                    "Save it as a .castle file",
                    FileDecision::Save(SaveStep::ChooseName(SaveContent::Export(export.clone()))),
                ),
                ("Copy the code anyway", FileDecision::CopyCode(code.clone())),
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
                vec![("Reload the file", FileDecision::Reload)],
                "Keep my edits",
            )
        }
    }
}
