//! Making endless puzzles before they are asked for.

use bevy::prelude::*;

use super::level::{OpeningDialog, PreparedPuzzle, prepare_endless_puzzle};
use crate::game::library::LevelSource;
use crate::game::nav::Screen;
use crate::game::platform::{DateAndSeeds, JobPriority, Phase, Storage};
use crate::game::round::Round;
use crate::generator::EndlessRequest;
use crate::store::Bookmark;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, prepare_next_puzzles.in_set(Phase::Solve));
}

/// While a puzzle is being played, the next depends on how that ends, so one is made for each way.
fn prepare_next_puzzles(
    prepared: Query<(Entity, &PreparedPuzzle, Has<OpeningDialog>)>,
    round: Option<Single<Round>>,
    screen: Res<State<Screen>>,
    storage: Res<Storage>,
    mut almanac: ResMut<DateAndSeeds>,
    mut commands: Commands,
) {
    let progress = storage.progress();
    let is_near = match **screen {
        Screen::Endless => true,
        Screen::Title => matches!(progress.bookmark, Some(Bookmark::Ladder(_))),
        _ => round.is_some_and(|round| *round.source == LevelSource::Endless),
    };
    if !is_near {
        return;
    }
    let ladder = &progress.ladder;
    // A skip can come at once, so its puzzle is made first.
    let ratings = if ladder.dealt.is_some() {
        vec![ladder.after_failure().rating, ladder.after_success().rating]
    } else {
        vec![ladder.rating]
    };
    let mut missing: Vec<EndlessRequest> = ratings
        .into_iter()
        .map(|rating| EndlessRequest { rating, mechanics: progress.mechanics.clone() })
        .collect();
    for (entity, PreparedPuzzle(wish), is_awaited) in &prepared {
        if !missing.contains(wish) && !is_awaited {
            commands.entity(entity).despawn();
        }
        missing.retain(|other| other != wish);
    }
    for wish in missing {
        commands.spawn(prepare_endless_puzzle(wish, almanac.next_seed(), JobPriority::Background));
    }
}
