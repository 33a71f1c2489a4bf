//! The editor's dialogs. One is open at a time.

mod forms;

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};
use egui_file_dialog::FileDialog;

use super::Workbench;
use super::assist::Assist;
use super::files::{Answer, Intent};
use super::saving::{Output, Saving};
use crate::format::pack::file_name;
use crate::game::input::Gui;
use crate::game::nav::Screen;
use crate::game::platform::Workers;
use crate::game::ui::{Button, Layer, Picked, dialog, picker};
use crate::generator::Request;
use crate::puzzle::{Blueprint, Size};
use crate::text::printable;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Dialog>()
        .add_systems(EguiPrimaryContextPass, show.in_set(Layer::Dialogs).run_if(in_state(Screen::Editor)));
}

/// Why a file is being picked.
#[derive(Clone)]
pub(super) enum Purpose {
    Open,
    Write(Output),
}

#[derive(Resource, Default)]
pub(super) enum Dialog {
    #[default]
    None,
    Details,
    /// The lines to add at each edge, in the order of `Direction::ALL`.
    Resize([i16; 4]),
    Generate(Request),
    PickFile(Box<FileDialog>, Purpose),
    Unsaved(Intent),
    Overwrite {
        saving: Saving,
        loses: &'static str,
    },
    ChangedOnDisk,
}

impl Dialog {
    pub fn generate_like(plan: &Blueprint) -> Self {
        let size =
            Size::clamped(plan.board.size().rows().clamp(5, 24), plan.board.size().cols().clamp(5, 24));
        // Another board gives another seed, so generating again gives something new.
        let seed = xxhash_rust::xxh3::xxh3_64(plan.board.symbols()) % 1000;
        Self::Generate(Request {
            size,
            par: Request::usual_par(plan.piece, size, 0),
            ..Request::new(seed, plan.piece)
        })
    }

    pub fn pick_file(picker: FileDialog, purpose: Purpose, stem: &str) -> Self {
        let picker = match &purpose {
            Purpose::Open => {
                let mut picker = picker.title("Open a level in any format");
                picker.pick_file();
                picker
            }
            Purpose::Write(output) => {
                let (title, kind) = match output {
                    Output::Level { .. } => ("Save the level", "Level"),
                    Output::BareGrid => ("Export a bare grid", "Bare grid"),
                };
                let named = picker.title(title).default_file_name(&format!("{stem}.{}", output.extension()));
                let mut picker =
                    named.add_save_extension(kind, output.extension()).default_save_extension(kind);
                picker.save_file();
                picker
            }
        };
        Self::PickFile(Box::new(picker), purpose)
    }
}

/// Asks a question. The outer `None` is no answer yet, and the inner one a refusal.
fn ask(
    ctx: &egui::Context,
    heading: &str,
    text: &str,
    answers: Vec<(&str, Answer)>,
    refusal: &str,
) -> Option<Option<Answer>> {
    let mut given = None;
    let escaped = dialog(ctx, heading, 420.0, |ui| {
        ui.label(text);
        ui.add_space(4.0);
        for (place, (label, answer)) in answers.into_iter().enumerate() {
            let button = if place == 0 { Button::new(label).primary().first() } else { Button::new(label) };
            given = given.take().or(button.show(ui).clicked().then_some(Some(answer)));
        }
        given = given.take().or(Button::new(refusal).key("Esc").show(ui).clicked().then_some(None));
    });
    given.or(escaped.then_some(None))
}

fn show(
    mut gui: Gui,
    mut open: ResMut<Dialog>,
    mut bench: ResMut<Workbench>,
    mut assist: ResMut<Assist>,
    workers: Res<Workers>,
    mut commands: Commands,
) {
    let Some(ctx) = &gui.context() else { return };
    let closed = |is_closed: bool| is_closed.then_some(None);
    let outcome = match &mut *open {
        Dialog::None => None,
        Dialog::Details => closed(forms::details(ctx, &mut bench)),
        Dialog::Resize(edges) => closed(forms::resize(ctx, edges, &mut bench)),
        Dialog::Generate(request) => forms::generate(ctx, request).map(|is_wanted| {
            if is_wanted {
                *assist = Assist::generating(request.clone(), &workers);
            }
            None
        }),
        Dialog::PickFile(picker, purpose) => match (picker::show(ctx, picker), purpose) {
            (Picked::NotYet, _) => None,
            (Picked::Nothing, _) => Some(None),
            (Picked::Path(path), Purpose::Open) => Some(Some(Answer::Discard(Intent::Open(path)))),
            (Picked::Path(path), Purpose::Write(output)) => Some(Some(Answer::SaveAs(path, output.clone()))),
        },
        Dialog::Unsaved(intent) => {
            let text = format!("“{}” has changes that are not saved.", printable(&bench.plan().name, 60));
            let answers = vec![
                ("Save", Answer::Save { then: Some(intent.clone()) }),
                ("Discard the changes", Answer::Discard(intent.clone())),
            ];
            ask(ctx, "Save your work?", &text, answers, "Keep editing")
        }
        Dialog::Overwrite { saving, loses } => {
            let text = format!("{} {loses}.", printable(&file_name(&saving.path), 80));
            let answers = vec![
                ("Save under another name", Answer::ChooseName(saving.output.clone())),
                ("Overwrite it", Answer::Overwrite(saving.clone())),
            ];
            ask(ctx, "Overwrite the file?", &text, answers, "Cancel")
        }
        Dialog::ChangedOnDisk => {
            let text =
                "Another program changed this file, and you have unsaved edits. Reloading can be undone.";
            ask(ctx, "The file changed", text, vec![("Reload the file", Answer::Reload)], "Keep my edits")
        }
    };
    if let Some(answer) = outcome {
        *open = Dialog::None;
        answer.into_iter().for_each(|answer| commands.trigger(answer));
        ctx.request_repaint();
    }
}
