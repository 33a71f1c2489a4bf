//! Suggestions for a harder edit.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;

use crate::game::editor::dialogs::generate::GenerateForm;
use crate::game::editor::state::EditorState;
use crate::game::input::{AssistCommand, Command, UiActions, job_progress_ui};
use crate::game::nav::Screen;
use crate::game::platform::{Job, JobPriority, Phase};
use crate::game::ui::{Notice, Palette, TextStyleExt, UiLayer, card_ui, height, text};
use crate::generator::{HarderEdit, suggest_harder_edits};
use crate::puzzle::{Blueprint, Level, Tile};
use crate::solver::analysis::Difficulty;

const APPLY_COMMANDS: [Command; 3] =
    [Command::TakeFirstEdit, Command::TakeSecondEdit, Command::TakeThirdEdit];

pub(super) fn plugin(app: &mut App) {
    app.add_observer(handle_assist_command)
        .add_systems(Update, remove_empty_or_outdated_suggestions.in_set(Phase::Solve))
        .add_systems(
            EguiPrimaryContextPass,
            job_progress_ui::<SuggestedEdits>("Trying every edit").in_set(UiLayer::Dialogs),
        );
}

/// It holds only for the level that it was made for.
#[derive(Component)]
pub struct SuggestedEdits {
    blueprint: Blueprint,
    pub edits: Vec<HarderEdit>,
}

fn handle_assist_command(
    command: On<AssistCommand>,
    mut bench: ResMut<EditorState>,
    suggested: Query<(Entity, &SuggestedEdits)>,
    mut commands: Commands,
) {
    let mut take = |place: usize| {
        if let Some(&HarderEdit { cell, tile, .. }) =
            suggested.iter().find_map(|(_, suggested)| suggested.edits.get(place))
        {
            bench.edit(|draft| draft.paint([cell], tile));
        }
    };
    match *command {
        AssistCommand::TakeFirstEdit => take(0),
        AssistCommand::TakeSecondEdit => take(1),
        AssistCommand::TakeThirdEdit => take(2),
        AssistCommand::Generate => _ = commands.spawn(GenerateForm::for_draft(&bench.draft)),
        AssistCommand::SuggestHarder => {
            for (earlier, _) in &suggested {
                commands.entity(earlier).despawn();
            }
            let plan = bench.blueprint().clone();
            let job = Job::with_progress(JobPriority::Foreground, move |cancel, meter| {
                let edits = Level::new(plan.clone())
                    .map(|level| suggest_harder_edits(&level, cancel, |done| meter.set_progress(done)));
                SuggestedEdits { blueprint: plan, edits: edits.unwrap_or_default() }
            });
            commands.spawn((Name::new("Suggestion"), job, DespawnOnExit(Screen::Editor)));
        }
    }
}

fn remove_empty_or_outdated_suggestions(
    suggested: Single<(Entity, &SuggestedEdits)>,
    bench: Res<EditorState>,
    mut commands: Commands,
) {
    let (entity, SuggestedEdits { blueprint: plan, edits }) = *suggested;
    if edits.is_empty() {
        commands.trigger(Notice::toast(
            "No single wall, added or taken away, makes this harder and leaves it a route and every tile its point.",
        ));
    }
    if edits.is_empty() || plan != bench.blueprint() {
        commands.entity(entity).despawn();
    }
}

pub fn suggestion_letter(place: usize) -> char {
    char::from(b'A' + place as u8)
}

pub fn suggestions_ui(ui: &mut Ui, menu: &UiActions, edits: &[HarderEdit]) {
    card_ui(ui, Palette::of(ui.ctx()).card, "Harder edits", "", |ui| {
        for (place, (edit, command)) in edits.iter().zip(APPLY_COMMANDS).enumerate() {
            let verb = if edit.tile == Tile::Wall { "Add a wall" } else { "Open a wall" };
            let gain = f64::from(edit.difficulty_gain) / f64::from(Difficulty::UNITS_PER_POINT);
            menu.button(command)
                .label(format!("{}. {verb}", suggestion_letter(place)))
                .height(height::SLIM)
                .show(ui);
            ui.label(format!("{}: par {}, difficulty +{gain}", edit.cell, edit.par).dim().size(text::SMALL));
        }
        menu.button(Command::Back).label("No, thanks").height(height::SLIM).show(ui);
    });
}
