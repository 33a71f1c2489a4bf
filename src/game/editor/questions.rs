//! The dialogs about files: which one, and whether to lose something.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::dialog::{Dialog, DialogOnTop};
use super::intent::{CopyPackCode, Export, Intent, Output, Proceed, Reload, SaveStep, Saving};
use super::workbench::Workbench;
use crate::format::pack::file_name;
use crate::format::share::LONGEST_IN_CHAT;
use crate::game::input::{Gui, Menu};
use crate::game::ui::{Layer, Picker, Reply, SHOWN_NAME, ask};
use crate::text::printable;

const SHOWN_IN_QUESTION: usize = 60;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (show.run_if(not(any_with_component::<UnsavedQuestion>)), show_unsaved).in_set(Layer::Dialogs),
    );
}

#[derive(Component)]
#[require(Dialog)]
pub(super) enum Question {
    /// Which file to open.
    File(Picker),
    /// Which name to write under.
    Name(Picker, Output),
    Overwrite {
        saving: Saving,
        loses: &'static str,
    },
    ChangedOnDisk,
    /// Whether to share a pack as a file, because its code is too long for a chat. Holds the code.
    LongCode {
        code: String,
        export: Export,
    },
}

/// Asks whether to save the open level before doing something that would drop its edits.
///
/// A dropped file or a request to close the window can bring this up while another dialog is open.
#[derive(Component)]
#[require(DialogOnTop)]
pub(super) struct UnsavedQuestion(pub Intent);

enum Decision {
    Proceed(Intent),
    Save(SaveStep),
    Reload,
    CopyCode(String),
}

fn show(mut gui: Gui, question: Single<(Entity, &mut Question)>) {
    let (entity, mut question) = question.into_inner();
    gui.dialog(|ctx, menu| {
        if let Some(reply) = put(ctx, &mut question) {
            close_with(menu, entity, reply);
        }
    });
}

fn show_unsaved(mut gui: Gui, question: Single<(Entity, &UnsavedQuestion)>, bench: Res<Workbench>) {
    let (entity, UnsavedQuestion(intent)) = *question;
    let text =
        format!("“{}” has changes that are not saved.", printable(&bench.plan().name, SHOWN_IN_QUESTION));
    let without_saving = match intent {
        Intent::HandOver(_) => "Share the pack as it was saved",
        _ => "Discard the changes",
    };
    let answers = vec![
        ("Save", Decision::Save(SaveStep::Begin { then: Some(intent.clone()) })),
        (without_saving, Decision::Proceed(intent.clone())),
    ];
    gui.dialog(|ctx, menu| {
        if let Some(reply) = ask(ctx, "Save your work?", &text, answers, "Keep editing") {
            close_with(menu, entity, reply);
        }
    });
}

/// Closes the `question`, and does what the user decided.
fn close_with(menu: &Menu, question: Entity, reply: Reply<Decision>) {
    menu.close(question);
    match reply {
        Reply::Chose(Decision::Proceed(intent)) => menu.send(Proceed(intent)),
        Reply::Chose(Decision::Save(step)) => menu.send(step),
        Reply::Chose(Decision::Reload) => menu.send(Reload),
        Reply::Chose(Decision::CopyCode(code)) => menu.send(CopyPackCode(code)),
        Reply::Refused => {}
    }
}

fn put(ctx: &bevy_egui::egui::Context, question: &mut Question) -> Option<Reply<Decision>> {
    match question {
        Question::File(picker) => Some(picker.show(ctx)?.map(|path| Decision::Proceed(Intent::Open(path)))),
        Question::Name(picker, output) => {
            Some(picker.show(ctx)?.map(|path| Decision::Save(SaveStep::Named(path, output.clone()))))
        }
        Question::Overwrite { saving, loses } => {
            let text = format!("{} {loses}.", printable(&file_name(&saving.path), SHOWN_NAME));
            let answers = vec![
                ("Save under another name", Decision::Save(SaveStep::ChooseName(saving.output.clone()))),
                ("Overwrite it", Decision::Save(SaveStep::Overwrite(saving.clone()))),
            ];
            ask(ctx, "Overwrite the file?", &text, answers, "Cancel")
        }
        Question::LongCode { code, export } => {
            let text = format!(
                "This pack's code has {} characters, and many chat programs cut a message off after {LONGEST_IN_CHAT}. \
                 A .castle file arrives whole.",
                code.len()
            );
            let answers = vec![
                (
                    "Save it as a .castle file",
                    Decision::Save(SaveStep::ChooseName(Output::Export(export.clone()))),
                ),
                ("Copy the code anyway", Decision::CopyCode(code.clone())),
            ];
            ask(ctx, "The code is too long for a chat", &text, answers, "Cancel")
        }
        Question::ChangedOnDisk => {
            let text =
                "Another program changed this file, and you have unsaved edits. Reloading can be undone.";
            ask(ctx, "The file changed", text, vec![("Reload the file", Decision::Reload)], "Keep my edits")
        }
    }
}
