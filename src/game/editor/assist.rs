//! Suggestions for a harder edit.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;

use super::generating::GenerateForm;
use super::workbench::Workbench;
use crate::game::input::{AssistCommand, Command, Menu, wait_for};
use crate::game::nav::Screen;
use crate::game::platform::{Job, Phase, Urgency};
use crate::game::ui::{Layer, Notice, Palette, Typeset, card, height, text};
use crate::generator::{Suggestion, suggest_harder_edits};
use crate::puzzle::{Blueprint, Level, Tile};
use crate::solver::analysis::Difficulty;

const TAKERS: [Command; 3] = [Command::TakeFirstEdit, Command::TakeSecondEdit, Command::TakeThirdEdit];

pub(super) fn plugin(app: &mut App) {
    app.add_observer(obey).add_systems(Update, drop_useless_advice.in_set(Phase::Solve)).add_systems(
        EguiPrimaryContextPass,
        wait_for::<Suggested>("Trying every edit").in_set(Layer::Dialogs),
    );
}

/// It holds only for the level that it was made for.
#[derive(Component)]
pub(super) struct Suggested {
    plan: Blueprint,
    pub edits: Vec<Suggestion>,
}

fn obey(
    command: On<AssistCommand>,
    mut bench: ResMut<Workbench>,
    suggested: Query<(Entity, &Suggested)>,
    mut commands: Commands,
) {
    let mut take = |place: usize| {
        if let Some(&Suggestion { cell, tile, .. }) =
            suggested.iter().find_map(|(_, suggested)| suggested.edits.get(place))
        {
            bench.edit(|draft| draft.paint([cell], tile));
        }
    };
    match *command {
        AssistCommand::TakeFirstEdit => take(0),
        AssistCommand::TakeSecondEdit => take(1),
        AssistCommand::TakeThirdEdit => take(2),
        AssistCommand::Generate => _ = commands.spawn(GenerateForm::like(&bench.draft)),
        AssistCommand::SuggestHarder => {
            for (earlier, _) in &suggested {
                commands.entity(earlier).despawn();
            }
            let plan = bench.plan().clone();
            let job = Job::metered(Urgency::Awaited, move |cancel, meter| {
                let edits = Level::new(plan.clone())
                    .map(|level| suggest_harder_edits(&level, cancel, |done| meter.set(done)));
                Suggested { plan, edits: edits.unwrap_or_default() }
            });
            commands.spawn((Name::new("Suggestion"), job, DespawnOnExit(Screen::Editor)));
        }
    }
}

fn drop_useless_advice(
    suggested: Single<(Entity, &Suggested)>,
    bench: Res<Workbench>,
    mut commands: Commands,
) {
    let (entity, Suggested { plan, edits }) = *suggested;
    if edits.is_empty() {
        commands.trigger(Notice::toast(
            "No single wall, added or taken away, makes this harder and leaves it a route and every tile its point.",
        ));
    }
    if edits.is_empty() || plan != bench.plan() {
        commands.entity(entity).despawn();
    }
}

pub(super) fn letter(place: usize) -> char {
    char::from(b'A' + place as u8)
}

pub(super) fn advice(ui: &mut Ui, menu: &Menu, edits: &[Suggestion]) {
    card(ui, Palette::of(ui.ctx()).card, "Harder edits", "", |ui| {
        for (place, (edit, command)) in edits.iter().zip(TAKERS).enumerate() {
            let verb = if edit.tile == Tile::Wall { "Add a wall" } else { "Open a wall" };
            let gain = f64::from(edit.gain) / f64::from(Difficulty::WHOLE_WEIGHT);
            menu.button(command).label(format!("{}. {verb}", letter(place))).height(height::SLIM).show(ui);
            ui.label(format!("{}: par {}, difficulty +{gain}", edit.cell, edit.par).dim().size(text::SMALL));
        }
        menu.button(Command::Back).label("No, thanks").height(height::SLIM).show(ui);
    });
}
