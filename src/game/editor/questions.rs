//! The dialogs about files: which one, and whether to lose something.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::dialog::Dialog;
use super::intent::{Intent, Output, Proceed, Reload, SaveStep, Saving};
use super::workbench::Workbench;
use crate::format::pack::file_name;
use crate::game::input::Gui;
use crate::game::ui::{Layer, Picker, Reply, SHOWN_NAME, ask};
use crate::puzzle::Blueprint;
use crate::text::printable;

const SHOWN_IN_QUESTION: usize = 60;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(Layer::Dialogs));
}

#[derive(Component)]
#[require(Dialog)]
pub(super) enum Question {
    /// Which file to open.
    File(Picker),
    /// Which name to write under.
    Name(Picker, Output),
    Unsaved(Intent),
    Overwrite {
        saving: Saving,
        loses: &'static str,
    },
    ChangedOnDisk,
}

enum Decision {
    Proceed(Intent),
    Save(SaveStep),
    Reload,
}

fn show(mut gui: Gui, question: Single<(Entity, &mut Question)>, bench: Res<Workbench>) {
    let (entity, mut question) = question.into_inner();
    gui.dialog(|ctx, menu| {
        let Some(reply) = put(ctx, &mut question, bench.plan()) else { return };
        menu.close(entity);
        match reply {
            Reply::Chose(Decision::Proceed(intent)) => menu.send(Proceed(intent)),
            Reply::Chose(Decision::Save(step)) => menu.send(step),
            Reply::Chose(Decision::Reload) => menu.send(Reload),
            Reply::Refused => {}
        }
    });
}

fn put(ctx: &bevy_egui::egui::Context, question: &mut Question, plan: &Blueprint) -> Option<Reply<Decision>> {
    match question {
        Question::File(picker) => Some(picker.show(ctx)?.map(|path| Decision::Proceed(Intent::Open(path)))),
        Question::Name(picker, output) => {
            Some(picker.show(ctx)?.map(|path| Decision::Save(SaveStep::Named(path, output.clone()))))
        }
        Question::Unsaved(intent) => {
            let text =
                format!("“{}” has changes that are not saved.", printable(&plan.name, SHOWN_IN_QUESTION));
            let without = if matches!(intent, Intent::HandOver(_)) {
                "Share the pack as it was saved"
            } else {
                "Discard the changes"
            };
            let answers = vec![
                ("Save", Decision::Save(SaveStep::Begin { then: Some(intent.clone()) })),
                (without, Decision::Proceed(intent.clone())),
            ];
            ask(ctx, "Save your work?", &text, answers, "Keep editing")
        }
        Question::Overwrite { saving, loses } => {
            let text = format!("{} {loses}.", printable(&file_name(&saving.path), SHOWN_NAME));
            let answers = vec![
                ("Save under another name", Decision::Save(SaveStep::ChooseName(saving.output.clone()))),
                ("Overwrite it", Decision::Save(SaveStep::Overwrite(saving.clone()))),
            ];
            ask(ctx, "Overwrite the file?", &text, answers, "Cancel")
        }
        Question::ChangedOnDisk => {
            let text =
                "Another program changed this file, and you have unsaved edits. Reloading can be undone.";
            ask(ctx, "The file changed", text, vec![("Reload the file", Decision::Reload)], "Keep my edits")
        }
    }
}
