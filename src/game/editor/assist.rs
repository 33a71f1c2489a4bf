//! The generator at the designer's service: a whole new level, or one harder edit.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};

use super::dialog::Dialog;
use super::intent::Intent;
use super::workbench::Workbench;
use crate::game::input::{AssistCommand, Gui};
use crate::game::nav::Screen;
use crate::game::platform::{Job, Phase, Urgency};
use crate::game::ui::{Button, Layer, Notice, Palette, card, gap, height, progress_dialog};
use crate::generator::{GenerateError, Request, Suggestion, generate, suggest_harder_edit};
use crate::puzzle::{Blueprint, Level, Tile};
use crate::text::sentence;

const CARD_WIDTH: f32 = 232.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(obey)
        .add_observer(begin_generating)
        .add_observer(take_level)
        .add_observer(accept)
        .add_systems(Update, drop_useless_advice.in_set(Phase::Solve))
        .add_systems(
            EguiPrimaryContextPass,
            (show_generating, show_thinking, show_advice).in_set(Layer::Dialogs),
        );
}

#[derive(Event)]
pub(super) struct GenerateLevel(pub Request);

#[derive(Component)]
struct Generated(Result<Level, GenerateError>);

/// It holds only for the level that it was made for.
#[derive(Component)]
pub(super) struct Suggested {
    plan: Blueprint,
    pub edit: Option<Suggestion>,
}

#[derive(Event)]
struct Accept(Suggestion);

fn obey(
    command: On<AssistCommand>,
    bench: Res<Workbench>,
    earlier: Query<Entity, With<Suggested>>,
    mut commands: Commands,
) {
    match *command {
        AssistCommand::Generate => commands.trigger(Intent::Generate),
        AssistCommand::SuggestHarder => {
            for suggestion in &earlier {
                commands.entity(suggestion).despawn();
            }
            let plan = bench.plan().clone();
            let job = Job::metered(Urgency::Awaited, move |cancel, meter| {
                let level = Level::new(plan.clone()).ok();
                let edit =
                    level.and_then(|level| suggest_harder_edit(&level, cancel, |done| meter.set(done)));
                Suggested { plan, edit }
            });
            commands.spawn((Name::new("Suggestion"), job, DespawnOnExit(Screen::Editor)));
        }
    }
}

fn begin_generating(request: On<GenerateLevel>, mut commands: Commands) {
    let request = request.0.clone();
    let job = Job::metered(Urgency::Awaited, move |cancel, meter| {
        Generated(generate(&request, cancel, |done| meter.set(done)))
    });
    commands.spawn((Dialog, job));
}

fn take_level(
    _: On<Add, Generated>,
    generated: Single<(Entity, &Generated)>,
    mut bench: ResMut<Workbench>,
    mut commands: Commands,
) {
    let (entity, Generated(outcome)) = *generated;
    match outcome {
        Ok(level) => {
            let author = bench.plan().author.clone();
            bench.replace_level(Blueprint { author, ..level.blueprint().clone() });
        }
        Err(error) => commands.trigger(Notice::alert("No level was generated", sentence(&error.to_string()))),
    }
    commands.entity(entity).despawn();
}

fn accept(accept: On<Accept>, mut bench: ResMut<Workbench>) {
    let Suggestion { cell, tile, .. } = accept.0;
    bench.edit(|draft| draft.paint([cell], tile));
}

fn drop_useless_advice(
    suggested: Single<(Entity, &Suggested)>,
    bench: Res<Workbench>,
    mut commands: Commands,
) {
    let (entity, Suggested { plan, edit }) = *suggested;
    if edit.is_none() {
        commands.trigger(Notice::toast(
            "No single wall, added or taken away, makes this a harder level that has a route.",
        ));
    }
    if edit.is_none() || plan != bench.plan() {
        commands.entity(entity).despawn();
    }
}

fn show_generating(gui: Gui, job: Single<(Entity, &Job<Generated>)>) {
    show_progress(gui, job.0, "Searching for a level", job.1.progress());
}

fn show_thinking(gui: Gui, job: Single<(Entity, &Job<Suggested>)>) {
    show_progress(gui, job.0, "Trying every edit", job.1.progress());
}

fn show_progress(mut gui: Gui, job: Entity, heading: &str, progress: f32) {
    gui.dialog(|ctx, menu| {
        if progress_dialog(ctx, heading, progress) {
            menu.close(job);
        }
    });
}

fn show_advice(mut gui: Gui, suggested: Single<(Entity, &Suggested)>) {
    let (entity, &Suggested { edit: Some(suggestion), .. }) = *suggested else { return };
    let Suggestion { cell, tile, par, difficulty } = suggestion;
    let heading = if tile == Tile::Wall { "Add a wall" } else { "Open a wall" };
    let text = format!("On the ringed cell, {cell}. Par would be {par} and the difficulty {difficulty}.");
    gui.dialog(|ctx, menu| {
        let area = egui::Area::new("suggestion".into()).anchor(egui::Align2::RIGHT_BOTTOM, [-gap::LARGE; 2]);
        area.show(ctx, |ui| {
            ui.set_width(CARD_WIDTH);
            card(ui, Palette::of(ctx).card, heading, &text, |ui| {
                Button::new("Make the edit")
                    .primary()
                    .height(height::CHOICE)
                    .on_click(|| menu.send(Accept(suggestion)))
                    .show(ui);
                Button::new("No, thanks").height(height::CHOICE).on_click(|| menu.close(entity)).show(ui);
            });
        });
    });
}
