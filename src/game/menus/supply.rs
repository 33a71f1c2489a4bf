//! Making endless puzzles before they are asked for.

use bevy::prelude::*;

use super::opening::{Opening, Prepared, prepare};
use crate::game::library::Source;
use crate::game::nav::Screen;
use crate::game::platform::{Almanac, Phase, Storage, Urgency};
use crate::game::round::Round;
use crate::generator::Wish;
use crate::store::Bookmark;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, stock.in_set(Phase::Solve));
}

/// While a puzzle is being played, the next depends on how that ends, so one is made for each way.
fn stock(
    prepared: Query<(Entity, &Prepared, Has<Opening>)>,
    round: Option<Single<Round>>,
    screen: Res<State<Screen>>,
    storage: Res<Storage>,
    mut almanac: ResMut<Almanac>,
    mut commands: Commands,
) {
    let progress = storage.progress();
    let is_near = match **screen {
        Screen::Endless => true,
        Screen::Title => matches!(progress.bookmark, Some(Bookmark::Ladder(_))),
        _ => round.is_some_and(|round| *round.source == Source::Endless),
    };
    if !is_near {
        return;
    }
    let ladder = &progress.ladder;
    // A skip can come at once, so its puzzle is made first.
    let ratings = if ladder.dealt.is_some() {
        vec![ladder.slipped().rating, ladder.climbed().rating]
    } else {
        vec![ladder.rating]
    };
    let mut missing: Vec<Wish> =
        ratings.into_iter().map(|rating| Wish { rating, mechanics: progress.mechanics.clone() }).collect();
    for (entity, Prepared(wish), is_awaited) in &prepared {
        if !missing.contains(wish) && !is_awaited {
            commands.entity(entity).despawn();
        }
        missing.retain(|other| other != wish);
    }
    for wish in missing {
        commands.spawn(prepare(wish, almanac.next_seed(), Urgency::Spare));
    }
}
