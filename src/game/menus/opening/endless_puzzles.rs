//! Generating the next endless puzzle in the background, so that the player does not have to wait for it.

use bevy::prelude::*;

use super::level::{GetLevel, OpeningDialog};
use crate::game::library::LevelSource;
use crate::game::nav::Screen;
use crate::game::platform::{DateAndSeeds, Job, JobPriority, Phase, Storage};
use crate::game::round::Round;
use crate::generator::EndlessRequest;
use crate::store::Bookmark;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, prepare_next_puzzles.in_set(Phase::Solve));
}

/// Marks an entity that holds an endless puzzle for this request, or the job that is generating one.
#[derive(Component)]
pub(super) struct PreparedPuzzle(pub EndlessRequest);

/// Returns an entity that generates an endless puzzle.
pub(super) fn endless_puzzle_job(request: EndlessRequest, seed: u64, priority: JobPriority) -> impl Bundle {
    let job = Job::new(priority, GetLevel::Endless(request.clone(), seed));
    (Name::new("Endless puzzle"), PreparedPuzzle(request), job)
}

/// Generates the puzzles that may be needed next, and drops those that will not be.
///
/// While a puzzle is being played, the next one depends on whether the player succeeds. So both are generated.
fn prepare_next_puzzles(
    prepared: Query<(Entity, &PreparedPuzzle, Has<OpeningDialog>)>,
    round: Option<Single<Round>>,
    screen: Res<State<Screen>>,
    storage: Res<Storage>,
    mut dates: ResMut<DateAndSeeds>,
    mut commands: Commands,
) {
    let progress = storage.progress();
    let may_need_puzzle = match **screen {
        Screen::Endless => true,
        Screen::Title => matches!(progress.bookmark, Some(Bookmark::Ladder(_))),
        _ => round.is_some_and(|round| *round.source == LevelSource::Endless),
    };
    if !may_need_puzzle {
        return;
    }
    let endless = &progress.ladder;
    // The player can skip at any moment, so the puzzle that follows a failure is generated first.
    let ratings = if endless.dealt.is_some() {
        vec![endless.after_failure().rating, endless.after_success().rating]
    } else {
        vec![endless.rating]
    };
    let mut missing: Vec<EndlessRequest> = ratings
        .into_iter()
        .map(|rating| EndlessRequest { rating, mechanics: progress.mechanics.clone() })
        .collect();
    for (entity, PreparedPuzzle(request), is_awaited) in &prepared {
        if !missing.contains(request) && !is_awaited {
            commands.entity(entity).despawn();
        }
        missing.retain(|other| other != request);
    }
    for request in missing {
        commands.spawn(endless_puzzle_job(request, dates.next_seed(), JobPriority::Background));
    }
}
