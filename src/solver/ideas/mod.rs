//! What a level is about: the things that every best route does.
//!
//! Such a thing is among what any one best route does. So each feat of one is forbidden in turn,
//! and is an idea if the level is dearer for it.

mod feat;
mod forgo;
mod wording;

use std::cmp::Reverse;

pub(crate) use feat::{Feat, Role};
pub(crate) use forgo::Otherwise;
use forgo::forgo;
pub(crate) use wording::Pointing;

use super::{Cancel, CostToGo};
use crate::puzzle::{Level, Move, MoveKind, Position, Slide, Tile};

const MOST_IDEAS: usize = 4;
/// Of a longer route only so many stops are tried, evenly spread.
const MOST_STOPS_TRIED: usize = 24;
/// In moves tried: to learn whether a feat is needed, and what an idea that is kept is worth.
const WORK_TO_TEST: usize = 1 << 18;
const WORK_TO_PRICE: usize = 1 << 22;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Idea {
    pub feat: Feat,
    pub otherwise: Otherwise,
}

impl Idea {
    /// The place of the first move that does it, in a route from the start.
    pub fn place_in(self, route: &[Move], level: &Level) -> Option<usize> {
        route.iter().position(|&step| self.feat.is_done_by(step, level, level.start()))
    }
}

/// What every cheapest finish from `outset` does, the most telling first.
pub(crate) fn ideas(table: &CostToGo, outset: Position, cancel: &Cancel) -> Vec<Idea> {
    let (level, route) = (table.level(), table.route(outset).collect::<Vec<Move>>());
    let test = |feat: Feat| {
        let is_done = route.iter().any(|&step| feat.is_done_by(step, level, outset));
        let otherwise = is_done.then(|| forgo(table, outset, feat, WORK_TO_TEST, cancel))??;
        Some(Idea { feat, otherwise })
    };
    let takings: Vec<Idea> =
        route.iter().filter(|step| step.to.taken != step.from.taken).map(taking).filter_map(test).collect();
    // "Before" is said only of two that both have to be taken.
    let orders =
        takings.windows(2).map(|pair| Feat::TakeBefore(pair[0].feat.cells()[0], pair[1].feat.cells()[0]));
    let candidates = orders
        .chain(devices(level))
        .filter_map(test)
        .chain(takings.iter().copied())
        .chain(errands(level, outset).filter_map(test))
        .chain(std::iter::once_with(|| most_telling_stop(level, &route, test)).flatten())
        .chain(terrain(level, outset).filter_map(test).filter(is_a_choice));

    let mut kept: Vec<Idea> = Vec::new();
    for idea in candidates {
        if !kept.iter().any(|known| known.feat.says_as_much_as(idea.feat)) {
            kept.push(idea);
        }
        if kept.len() == MOST_IDEAS {
            break;
        }
    }
    for idea in kept.iter_mut().filter(|idea| idea.otherwise == Otherwise::Dearer) {
        idea.otherwise = forgo(table, outset, idea.feat, WORK_TO_PRICE, cancel).unwrap_or(Otherwise::Dearer);
    }
    kept
}

fn taking(step: &Move) -> Feat {
    Feat::Take(step.target())
}

/// What can be done with levers, companions and shrines.
fn devices(level: &Level) -> impl Iterator<Item = Feat> {
    use Role::{Companion, Hero};
    let first = [
        Feat::PullLeverAgain,
        Feat::CompanionPullsLever,
        Feat::Shield,
        Feat::Lean(Companion, Hero),
        Feat::Lean(Companion, Companion),
        Feat::Lean(Hero, Companion),
    ];
    first.into_iter().chain(level.pieces().iter().copied().map(Feat::Become)).chain([Feat::PullLever])
}

fn errands(level: &Level, outset: Position) -> impl Iterator<Item = Feat> {
    let has_choice = level.gems_left(outset).count() > 1;
    level.gems_left(outset).filter(move |_| has_choice).map(Feat::FirstGem).chain([Feat::MoveCompanion])
}

fn terrain(level: &Level, outset: Position) -> impl Iterator<Item = Feat> {
    // Leaving the flag to fetch a gem surprises nobody.
    let retreat = level.gems_left(outset).next().is_none().then_some(Feat::Retreat);
    [Feat::Wade, Feat::CrossMoat].into_iter().chain(retreat)
}

/// That the only way leads through mud or over water is plain to see.
fn is_a_choice(idea: &Idea) -> bool {
    idea.feat == Feat::Retreat || idea.otherwise != Otherwise::NoRoute
}

/// A corner of the only corridor is no idea. A stop in mid-slide or on ice is, and so is one that
/// has a dearer way round.
fn most_telling_stop(level: &Level, route: &[Move], test: impl Fn(Feat) -> Option<Idea>) -> Option<Idea> {
    let is_plain_stop = |step: &&Move| {
        let tile = level.tile_at(step.from, step.target());
        // A walker stops on every cell, so none of them stands out.
        !matches!(step.kind, MoveKind::Step(_))
            && !tile.acts_on_stop()
            && tile != Tile::Gem
            && !level.is_won(step.to)
    };
    let stops: Vec<&Move> = route.iter().filter(is_plain_stop).collect();
    let tried = stops.iter().step_by(stops.len().div_ceil(MOST_STOPS_TRIED).max(1));
    let weighed = tried.filter_map(|&&step| {
        let role = Role::of(step.figure);
        let idea = test(Feat::StopOn(role, step.target()))?;
        let is_on_ice = level.board().tile(step.target()) == Tile::Ice;
        let is_short = could_slide_on(level, step);
        let price = match idea.otherwise {
            Otherwise::Costs(cost) => cost,
            Otherwise::Dearer | Otherwise::NoRoute if is_short || is_on_ice => 0,
            Otherwise::Dearer | Otherwise::NoRoute => return None,
        };
        Some((idea, (role == Role::Companion, is_short, price)))
    });
    weighed.min_by_key(|&(_, weight)| Reverse(weight)).map(|(idea, _)| idea)
}

fn could_slide_on(level: &Level, step: Move) -> bool {
    let MoveKind::Slide(direction) = step.kind else { return false };
    let mut last = step;
    level.visit_moves_along(step.from, step.figure, direction, |stop| {
        last = stop;
        Slide::GoOn
    });
    last != step
}
