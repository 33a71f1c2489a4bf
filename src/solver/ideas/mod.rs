//! Finding a level's *ideas*: the tactics that every best route follows. A [`Tactic`] is a rule about one or
//! two [`Event`]s, such as "a companion pulls this lever, and later the hero pulls it".
//!
//! A tactic that every best route follows can be found in any single best route. So this module takes one
//! best route and lists its tactics (`candidates.rs`). It tests each by solving the level again without that
//! tactic (`search.rs`). If the cost rises, the tactic is an idea. Tactics are tested from the most
//! interesting to the least, until there are enough ideas.

mod candidates;
mod event;
mod kind;
mod search;
mod tactic;
mod topic;

use std::ops::Range;

use serde::{Deserialize, Serialize};

use candidates::candidates;
pub(crate) use event::{Blocker, Event, FigureRole};
pub(crate) use search::CostWithoutTactic;
use search::solve_without_tactic;
use tactic::Progress;
pub(crate) use tactic::Tactic;
pub(crate) use topic::IdeaTopic;

use super::{CancelToken, CostToGo};
use crate::puzzle::{Cell, Level, Move, Position, Tile};

/// The maximum number of ideas that are returned.
const MAX_IDEAS: usize = 3;
/// The maximum number of moves in [`Idea::moment`].
const MAX_MOMENT_MOVES: usize = 8;
/// The maximum number of moves that a search may try to learn whether a tactic is required.
const MAX_MOVES_TO_TEST_TACTIC: usize = 1 << 18;
/// The maximum number of moves that all those searches together may try.
const MAX_MOVES_TO_TEST_ALL: usize = 1 << 23;
/// The maximum number of moves that a second search may try to learn the exact cost without an idea.
const MAX_MOVES_TO_FIND_COST: usize = 1 << 22;

/// A tactic that every best route from a position follows, and what is needed to show it on the board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Idea {
    pub tactic: Tactic,
    pub topic: IdeaTopic,
    pub cost_without: CostWithoutTactic,
    /// The position at which the routes begin.
    pub start: Position,
    /// One best route from `start`.
    pub route: Vec<Move>,
    /// The few moves of `route` that show the idea. It is never empty.
    pub moment: Range<usize>,
    /// The one or two different cells that the idea is about, in the order of its events.
    pub marks: Vec<IdeaMark>,
}

/// A cell that an idea is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct IdeaMark {
    pub cell: Cell,
    /// The figure that has to stand on the cell, if any.
    pub figure: Option<FigureRole>,
}

impl Idea {
    /// Returns whether `winning_moves`, which lead from [`Self::start`] to a win, keep to the idea.
    pub fn is_followed_by(&self, level: &Level, winning_moves: &[Move]) -> bool {
        self.tactic.is_followed_at_win(self.tactic.progress_after(winning_moves, level, self.start))
    }

    /// Returns whether `moves`, which begin at [`Self::start`], have already carried out the idea. That is
    /// never true of an idea that only says what to avoid.
    pub fn is_done_after(&self, level: &Level, moves: &[Move]) -> bool {
        self.tactic.progress_after(moves, level, self.start) == Progress::Done
    }
}

/// Returns the ideas that all the cheapest ways to win from `start` share, the most interesting first.
/// Returns `None` if the best routes of a large level are too hard to find.
pub(crate) fn find_ideas(table: &CostToGo, start: Position, cancel: &CancelToken) -> Option<Vec<Idea>> {
    let mut ideas = test_candidates(table, start, MAX_IDEAS, cancel)?;
    for idea in ideas.iter_mut().filter(|idea| idea.cost_without == CostWithoutTactic::Higher) {
        let mut moves_left = MAX_MOVES_TO_FIND_COST;
        idea.cost_without = solve_without_tactic(table, start, idea.tactic, &mut moves_left, cancel)
            .unwrap_or(CostWithoutTactic::Higher);
    }
    Some(ideas)
}

/// Returns the first idea that [`find_ideas`] gives for the level's start. This is faster, because it makes
/// no second search for [`Idea::cost_without`].
pub(crate) fn find_first_idea(table: &CostToGo, cancel: &CancelToken) -> Option<Idea> {
    test_candidates(table, table.level().start(), 1, cancel)?.pop()
}

/// Returns up to `count` ideas. No two are of the same kind, and each marks only cells that no earlier idea
/// marks.
fn test_candidates(
    table: &CostToGo,
    start: Position,
    count: usize,
    cancel: &CancelToken,
) -> Option<Vec<Idea>> {
    if !table.search_best_routes(start, cancel) {
        return None;
    }
    let (level, route) = (table.level(), table.route(start).collect::<Vec<Move>>());
    let (mut ideas, mut last_kind, mut moves_tried) = (Vec::<Idea>::new(), None, 0);
    for (kind, tactic) in candidates(level, start, &route) {
        if ideas.len() == count || moves_tried >= MAX_MOVES_TO_TEST_ALL || cancel.is_cancelled() {
            break;
        }
        let marks = marks_of(tactic);
        let is_marked = |cell| ideas.iter().flat_map(|idea| &idea.marks).any(|mark| mark.cell == cell);
        let adds_little = kind.is_last_choice() && !ideas.is_empty();
        if last_kind == Some(kind) || adds_little || marks.iter().any(|mark| is_marked(mark.cell)) {
            continue;
        }
        let mut moves_left = MAX_MOVES_TO_TEST_TACTIC;
        let cost_without = solve_without_tactic(table, start, tactic, &mut moves_left, cancel);
        moves_tried += MAX_MOVES_TO_TEST_TACTIC - moves_left;
        let Some(cost_without) = cost_without else { continue };
        if !kind.needs_other_route() || matches!(cost_without, CostWithoutTactic::Exactly(_)) {
            let moment = moment_of(tactic, level, start, &route);
            let (topic, route) = (kind.topic(), route.clone());
            ideas.push(Idea { tactic, topic, cost_without, start, route, moment, marks });
            last_kind = Some(kind);
        }
    }
    Some(ideas)
}

/// Returns a mark for each different cell in the events of `tactic`.
fn marks_of(tactic: Tactic) -> Vec<IdeaMark> {
    let mark = |event: Event| IdeaMark { cell: event.cell(), figure: event.standing_figure() };
    let mut marks: Vec<IdeaMark> = tactic.events().into_iter().map(mark).collect();
    marks.dedup_by_key(|mark| mark.cell);
    marks
}

/// Returns the moves of `route` that show `tactic`.
///
/// They end with the move that completes the tactic, or with its first event if the second is much later.
/// They begin with the move that makes the first event possible, or as near to it as their number allows.
/// For a thing to avoid, the one move is that which comes nearest to it.
fn moment_of(tactic: Tactic, level: &Level, start: Position, route: &[Move]) -> Range<usize> {
    let event = tactic.events()[0];
    let Some(first) = route.iter().position(|&step| event.happens_in(step, level, start)) else {
        let distance = |&index: &usize| route[index].path().map(|cell| cell.distance(event.cell())).min();
        let nearest = (0..route.len()).min_by_key(distance).unwrap_or(0);
        return nearest..nearest + 1;
    };
    let is_done = |&end: &usize| tactic.progress_after(&route[..end], level, start) == Progress::Done;
    let end = (first + 1..=route.len()).take(MAX_MOMENT_MOVES).find(is_done).unwrap_or(first + 1);
    let is_gate = matches!(level.board().tile(event.cell()), Tile::Gate(_));
    let prepares =
        |step: &Move| is_gate && step.pulls_lever() || [step.origin(), step.target()].contains(&event.cell());
    let begin = route[..first].iter().rposition(prepares).unwrap_or(first);
    begin.max(end.saturating_sub(MAX_MOMENT_MOVES))..end
}
