//! Opening the next puzzle of Endless, the mode in which the puzzles follow the player's rating.
//!
//! The next puzzle is generated ahead of time. If it is not ready, one comes from the built-in reserve. The
//! player has to wait only if the reserve has no puzzle with the mechanics that the player allows.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use serde::{Deserialize, Serialize};

use crate::game::input::Gui;
use crate::game::library::{LevelSource, PlayableLevel, unplayable_alert};
use crate::game::nav::{OpenEndlessPuzzle, Screen, StartLevel};
use crate::game::platform::{DateAndSeeds, Job, JobContext, JobPriority, JobRequest, Phase, Storage};
use crate::game::round::Round;
use crate::game::ui::{UiLayer, progress_dialog_ui};
use crate::generator::{EndlessRequest, GenerateError, RatedPuzzle};
use crate::store::ProgressChange;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_endless_puzzle)
        .add_observer(play_awaited_puzzle)
        .add_systems(Update, prepare_next_puzzles.in_set(Phase::Solve))
        .add_systems(EguiPrimaryContextPass, waiting_dialog_ui.in_set(UiLayer::Dialogs));
}

/// Marks an entity that holds a puzzle for this request, or the job that is generating one.
#[derive(Component)]
struct PreparedPuzzle(EndlessRequest);

/// Marks the [`PreparedPuzzle`] that the player is waiting for.
#[derive(Component)]
struct Awaited;

/// A request to generate a puzzle from this seed.
#[derive(Serialize, Deserialize)]
struct GeneratePuzzle(EndlessRequest, u64);

/// The output of [`GeneratePuzzle`].
#[derive(Component, Serialize, Deserialize)]
struct GeneratedPuzzle(Result<RatedPuzzle, GenerateError>);

impl JobRequest for GeneratePuzzle {
    type Output = GeneratedPuzzle;

    fn run(self, context: &JobContext) -> GeneratedPuzzle {
        GeneratedPuzzle(self.0.generate(self.1, &context.cancel, |fraction| context.set_progress(fraction)))
    }
}

/// Returns an entity that generates a puzzle.
fn puzzle_job(request: EndlessRequest, seed: u64, priority: JobPriority) -> impl Bundle {
    let job = Job::new(priority, GeneratePuzzle(request.clone(), seed));
    (Name::new("Endless puzzle"), PreparedPuzzle(request), job)
}

fn open_endless_puzzle(
    _: On<OpenEndlessPuzzle>,
    prepared: Query<(Entity, &PreparedPuzzle, Option<&GeneratedPuzzle>)>,
    mut storage: ResMut<Storage>,
    mut dates: ResMut<DateAndSeeds>,
    mut commands: Commands,
) {
    let progress = storage.progress();
    if let Some(level) = progress.endless.read_current_puzzle() {
        return commands.trigger(StartLevel::new(PlayableLevel::new(level), LevelSource::Endless));
    }
    let (request, seed) = (progress.endless_request(progress.endless.rating), dates.next_seed());
    let prepared = prepared.iter().find(|(_, prepared, _)| prepared.0 == request);
    // The generator returns an easier puzzle if it finds none that is hard enough.
    let generated = prepared.and_then(|(_, _, generated)| generated?.0.as_ref().ok());
    let is_ready = generated.is_some_and(|puzzle| request.is_suited_by(puzzle.rating));
    if !is_ready && let Some(puzzle) = request.take_from_reserve(seed, |level| progress.has_played(level)) {
        return start_puzzle(&puzzle, &mut storage, &mut commands);
    }
    if let Some((entity, _, generated)) = prepared {
        if generated.is_some() {
            commands.entity(entity).insert(Awaited);
            return;
        }
        // Its job may be waiting behind other background work.
        commands.entity(entity).despawn();
    }
    commands.spawn((puzzle_job(request, seed, JobPriority::Foreground), Awaited));
}

/// Plays a generated puzzle once the player has asked for it and it is ready, in whichever order those
/// happen.
fn play_awaited_puzzle(
    _: On<Add, (Awaited, GeneratedPuzzle)>,
    awaited: Single<(Entity, &GeneratedPuzzle), With<Awaited>>,
    mut storage: ResMut<Storage>,
    mut commands: Commands,
) {
    let (entity, GeneratedPuzzle(result)) = *awaited;
    match result {
        Ok(puzzle) => start_puzzle(puzzle, &mut storage, &mut commands),
        Err(error) => commands.trigger(unplayable_alert(error)),
    }
    commands.entity(entity).despawn();
}

/// Makes `puzzle` the one whose result will be rated, and plays it.
fn start_puzzle(puzzle: &RatedPuzzle, storage: &mut Storage, commands: &mut Commands) {
    storage.record(ProgressChange::Endless(storage.progress().endless.with_puzzle(puzzle)));
    commands.trigger(StartLevel::new(PlayableLevel::new(puzzle.level.clone()), LevelSource::Endless));
}

fn waiting_dialog_ui(mut gui: Gui, awaited: Single<(Entity, &Job<GeneratedPuzzle>), With<Awaited>>) {
    let (entity, job) = *awaited;
    gui.dialog(|ctx, actions| {
        if job.has_panicked() || progress_dialog_ui(ctx, "Searching for a good puzzle", job.progress()) {
            actions.close(entity);
        }
    });
}

/// Generates the puzzles that may be needed next, and drops those that will not be.
///
/// While a puzzle is being played, the next one depends on whether the player succeeds. So one puzzle is
/// generated for success and one for failure.
fn prepare_next_puzzles(
    prepared: Query<(Entity, &PreparedPuzzle, Has<Awaited>)>,
    round: Option<Single<Round>>,
    screen: Res<State<Screen>>,
    storage: Res<Storage>,
    mut dates: ResMut<DateAndSeeds>,
    mut commands: Commands,
) {
    let progress = storage.progress();
    let is_playing = round.is_some_and(|round| *round.source == LevelSource::Endless);
    let ratings = match progress.endless.current_puzzle {
        // The player can skip at any moment, so the puzzle that follows a failure is generated first.
        Some(_) if is_playing => {
            vec![progress.endless_after(false).rating, progress.endless_after(true).rating]
        }
        None if is_playing || (*screen == Screen::Endless && progress.endless.result_count > 0) => {
            vec![progress.endless.rating]
        }
        Some(_) | None => return,
    };
    let mut missing: Vec<_> = ratings.into_iter().map(|rating| progress.endless_request(rating)).collect();
    for (entity, PreparedPuzzle(request), is_awaited) in &prepared {
        if !missing.contains(request) && !is_awaited {
            commands.entity(entity).despawn();
        }
        missing.retain(|other| other != request);
    }
    for request in missing {
        commands.spawn(puzzle_job(request, dates.next_seed(), JobPriority::Background));
    }
}
