//! Finding a level's *ideas*: the tactics that every best route uses. A [`Tactic`] is something that one move
//! can do, such as pulling a lever.
//!
//! A tactic that every best route uses can be found in any single best route. So this module takes one best
//! route, and tests each tactic in it by solving the level again without that tactic. If the cost rises, the
//! tactic is an idea. Tactics are tested from the most interesting to the least, until there are enough
//! ideas.

mod tactic;

use std::cmp::Reverse;

use tactic::solve_without_tactic;
pub(crate) use tactic::{CostWithoutTactic, FigureRole, Tactic};

use super::{CancelToken, CostToGo};
use crate::puzzle::{Level, Move, MoveKind, Position, SlideControl, Tile};

/// The maximum number of ideas that are returned.
const MAX_IDEAS: usize = 4;
/// The maximum number of stops (ends of moves) that [`best_stop_idea`] tests. On a longer route, the tested
/// stops are spread evenly.
const MAX_STOPS_TRIED: usize = 24;
/// The maximum number of moves that a search may try to learn whether a tactic is required.
const MAX_MOVES_TO_TEST_TACTIC: usize = 1 << 18;
/// The maximum number of moves that a second search may try to learn the exact cost without an idea.
const MAX_MOVES_TO_FIND_COST: usize = 1 << 22;

/// A tactic that every best route uses, and what the level costs without it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Idea {
    pub tactic: Tactic,
    pub cost_without: CostWithoutTactic,
}

impl Idea {
    /// Returns the index of the first move that uses the idea, in a route from the level's start.
    pub fn first_use_in(self, route: &[Move], level: &Level) -> Option<usize> {
        route.iter().position(|&step| self.tactic.is_used_by(step, level, level.start()))
    }
}

/// Returns the ideas that all the cheapest ways to win from `start` share, the most interesting first.
/// Returns `None` if the best routes of a large level are too hard to find.
pub(crate) fn find_ideas(table: &CostToGo, start: Position, cancel: &CancelToken) -> Option<Vec<Idea>> {
    if !table.search_best_routes(start, cancel) {
        return None;
    }
    let (level, route) = (table.level(), table.route(start).collect::<Vec<Move>>());
    let test = |tactic: Tactic| {
        if !route.iter().any(|&step| tactic.is_used_by(step, level, start)) {
            return None;
        }
        let cost_without = solve_without_tactic(table, start, tactic, MAX_MOVES_TO_TEST_TACTIC, cancel)?;
        Some(Idea { tactic, cost_without })
    };
    let captures = route.iter().filter(|step| step.to.taken_sentries != step.from.taken_sentries);
    let sentry_ideas: Vec<_> = captures.filter_map(|step| test(Tactic::TakeSentry(step.target()))).collect();
    // The order of two captures is tested only if both sentries have to be captured.
    let cell = |idea: Idea| idea.tactic.cells()[0];
    let orders = sentry_ideas.windows(2).map(|pair| Tactic::TakeSentryBefore(cell(pair[0]), cell(pair[1])));
    let candidates = orders
        .chain(lever_companion_and_shrine_tactics(level))
        .filter_map(test)
        .chain(sentry_ideas.iter().copied())
        .chain(gem_and_companion_tactics(level, start).filter_map(test))
        .chain(std::iter::once_with(|| best_stop_idea(level, &route, test)).flatten())
        .chain(terrain_tactics(level, start).filter_map(test).filter(is_worth_mentioning));

    let mut kept: Vec<Idea> = Vec::new();
    for idea in candidates {
        if !kept.iter().any(|known| known.tactic.makes_redundant(idea.tactic)) {
            kept.push(idea);
        }
        if kept.len() == MAX_IDEAS {
            break;
        }
    }
    for idea in kept.iter_mut().filter(|idea| idea.cost_without == CostWithoutTactic::Higher) {
        idea.cost_without = solve_without_tactic(table, start, idea.tactic, MAX_MOVES_TO_FIND_COST, cancel)
            .unwrap_or(CostWithoutTactic::Higher);
    }
    Some(kept)
}

/// Returns the tactics that involve levers, companions and shrines.
fn lever_companion_and_shrine_tactics(level: &Level) -> impl Iterator<Item = Tactic> {
    use FigureRole::{Companion, Hero};
    use Tactic::{BecomePiece, CompanionPullsLever, PullLever, PullLeverAgain, ShieldHero, StopAgainst};
    let stops = [(Companion, Hero), (Companion, Companion), (Hero, Companion)];
    let shrines = level.pieces().iter().copied().map(BecomePiece);
    let first = [PullLeverAgain, CompanionPullsLever, ShieldHero].into_iter();
    first.chain(stops.map(|(mover, stopper)| StopAgainst(mover, stopper))).chain(shrines).chain([PullLever])
}

/// Returns the tactic of collecting a gem first for each gem that is left, if more than one is left. Then
/// returns the tactic of moving a companion.
fn gem_and_companion_tactics(level: &Level, start: Position) -> impl Iterator<Item = Tactic> {
    let has_choice = level.gems_left(start).count() > 1;
    let gems = level.gems_left(start).filter(move |_| has_choice);
    gems.map(Tactic::CollectGemFirst).chain([Tactic::MoveCompanion])
}

/// Returns the tactics of crossing rough ground ("mud"), of crossing a moat, and of moving away from the
/// goal.
fn terrain_tactics(level: &Level, start: Position) -> impl Iterator<Item = Tactic> {
    // Moving away from the goal to fetch a gem is too obvious to be an idea.
    let move_away = level.gems_left(start).next().is_none().then_some(Tactic::MoveAwayFromGoal);
    [Tactic::CrossMud, Tactic::CrossMoat].into_iter().chain(move_away)
}

/// Returns `false` if every route must cross rough ground or a moat, because the player can see that.
fn is_worth_mentioning(idea: &Idea) -> bool {
    idea.tactic == Tactic::MoveAwayFromGoal || idea.cost_without != CostWithoutTactic::NoRoute
}

/// Returns the most interesting idea of the kind "every best route stops on this cell".
///
/// A corner of the only corridor is not an idea. A stop counts if it is on ice, if the slide could have gone
/// further, or if a route without it is known. A companion's stop is preferred, then a stop where the slide
/// could have gone further, and then the stop that is the most expensive to avoid.
fn best_stop_idea(level: &Level, route: &[Move], test: impl Fn(Tactic) -> Option<Idea>) -> Option<Idea> {
    let is_stop_without_effect = |step: &&Move| {
        let tile = level.tile_at(step.from, step.target());
        // A piece that steps stops on every cell, so none of those stops is special.
        let is_step = matches!(step.kind, MoveKind::Step(_));
        !is_step && !tile.has_stop_effect() && tile != Tile::Gem && !level.is_won(step.to)
    };
    let stops: Vec<&Move> = route.iter().filter(is_stop_without_effect).collect();
    let tried = stops.iter().step_by(stops.len().div_ceil(MAX_STOPS_TRIED).max(1));
    let ranked = tried.filter_map(|&&step| {
        let role = FigureRole::of(step.figure);
        let idea = test(Tactic::StopOn(role, step.target()))?;
        let is_on_ice = level.board().tile(step.target()) == Tile::Ice;
        let stops_early = could_slide_further(level, step);
        let cost = match idea.cost_without {
            CostWithoutTactic::Exactly(cost) => cost,
            CostWithoutTactic::Higher | CostWithoutTactic::NoRoute if stops_early || is_on_ice => 0,
            CostWithoutTactic::Higher | CostWithoutTactic::NoRoute => return None,
        };
        Some((idea, (role == FigureRole::Companion, stops_early, cost)))
    });
    ranked.min_by_key(|&(_, rank)| Reverse(rank)).map(|(idea, _)| idea)
}

/// Returns whether `step` is a slide, and a longer slide along the same line is legal.
fn could_slide_further(level: &Level, step: Move) -> bool {
    let MoveKind::Slide(direction) = step.kind else { return false };
    let mut last = step;
    level.visit_moves_along(step.from, step.figure, direction, |stop| {
        last = stop;
        SlideControl::Continue
    });
    last != step
}
