//! The generator at the designer's service: a whole new level, or one harder edit.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::Workbench;
use crate::game::input::{Action, Command, Gui};
use crate::game::nav::Screen;
use crate::game::platform::{Pending, Phase, Workers};
use crate::game::ui::{Button, Layer, Notices, Palette, card, progress_dialog};
use crate::generator::{GenerateError, Request, Suggestion, generate, suggest_harder_edit};
use crate::puzzle::{Blueprint, Level, Tile};
use crate::text::sentence;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Assist>()
        .add_systems(OnExit(Screen::Editor), |mut assist: ResMut<Assist>| *assist = Assist::Idle)
        .add_systems(Update, (obey.in_set(Phase::Act), collect.in_set(Phase::Solve)))
        .add_systems(EguiPrimaryContextPass, show.in_set(Layer::Dialogs));
}

#[derive(Resource, Default)]
pub(super) enum Assist {
    #[default]
    Idle,
    Generating(Pending<Result<Level, GenerateError>>),
    Thinking(Blueprint, Pending<Option<Suggestion>>),
    /// A suggestion holds only for the level that it was made for.
    Suggesting(Blueprint, Suggestion),
}

impl Assist {
    pub fn generating(request: Request, workers: &Workers) -> Self {
        Self::Generating(
            workers.spawn(move |cancel, progress| generate(&request, cancel, |done| progress.set(done))),
        )
    }

    pub fn suggestion(&self) -> Option<Suggestion> {
        if let Self::Suggesting(_, suggestion) = self { Some(*suggestion) } else { None }
    }
}

fn obey(
    mut actions: MessageReader<Action>,
    bench: Res<Workbench>,
    workers: Res<Workers>,
    mut assist: ResMut<Assist>,
) {
    if actions.read().any(|action| action.command() == Some(Command::SuggestHarder)) {
        let level = Level::new(bench.plan().clone());
        let job = workers.spawn(move |cancel, progress| {
            suggest_harder_edit(&level.ok()?, cancel, |done| progress.set(done))
        });
        *assist = Assist::Thinking(bench.plan().clone(), job);
    }
}

fn collect(mut assist: ResMut<Assist>, mut bench: ResMut<Workbench>, mut notices: ResMut<Notices>) {
    *assist = match &*assist {
        Assist::Generating(job) => {
            match job.get() {
                None => return,
                Some(Ok(level)) => {
                    let author = bench.plan().author.clone();
                    bench.replace_level(Blueprint { author, ..level.blueprint().clone() });
                }
                Some(Err(error)) => notices.alert("No level was generated", sentence(&error.to_string())),
            }
            Assist::Idle
        }
        Assist::Thinking(plan, job) => match job.get() {
            None => return,
            Some(&Some(suggestion)) => Assist::Suggesting(plan.clone(), suggestion),
            Some(None) => {
                notices.toast(
                    "No single wall, added or taken away, makes this a harder level that has a route.",
                );
                Assist::Idle
            }
        },
        Assist::Suggesting(plan, _) if plan != bench.plan() => Assist::Idle,
        Assist::Idle | Assist::Suggesting(..) => return,
    };
}

fn show(mut gui: Gui, mut assist: ResMut<Assist>, mut bench: ResMut<Workbench>) {
    let Some(ctx) = gui.context() else { return };
    let mut is_over = false;
    match &*assist {
        Assist::Idle => {}
        Assist::Generating(job) => is_over = progress_dialog(&ctx, "Searching for a level", job.progress()),
        Assist::Thinking(_, job) => is_over = progress_dialog(&ctx, "Trying every edit", job.progress()),
        &Assist::Suggesting(_, Suggestion { cell, tile, par, difficulty }) => {
            let area = bevy_egui::egui::Area::new("suggestion".into())
                .anchor(bevy_egui::egui::Align2::RIGHT_BOTTOM, [-12.0, -12.0]);
            area.show(&ctx, |ui| {
                ui.set_width(232.0);
                let heading = if tile == Tile::Wall { "Add a wall" } else { "Open a wall" };
                let text = format!(
                    "On the ringed cell, {cell}. Par would be {par} and the difficulty {difficulty}."
                );
                card(ui, Palette::of(&ctx).card, heading, &text, |ui| {
                    if Button::new("Make the edit").primary().height(30.0).show(ui).clicked() {
                        bench.edit(|draft| draft.paint([cell], tile));
                    }
                    is_over = Button::new("No, thanks").height(30.0).show(ui).clicked();
                });
            });
        }
    }
    if is_over {
        *assist = Assist::Idle;
    }
}
