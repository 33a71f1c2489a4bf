//! Finds best routes among the positions that a search has stored.
//!
//! The search stores the cost of each position, but not where it came from. So this goes backward from a won
//! position. It guesses each position that could be one move earlier, and keeps a guess if the search has
//! stored it with the right cost and the rules confirm the move.

use std::collections::{BTreeMap, HashSet, VecDeque};

use super::GuidedSearch;
use crate::puzzle::{
    Cell, Cost, Direction, Figure, ItemSet, JUMP_OFFSETS, Level, Move, Position, StopEffect,
};

/// A position on a best route.
#[derive(Clone, Copy)]
pub struct RoutePosition {
    pub position: Position,
    pub cost_to_go: Cost,
    /// The next position of a best route, or `None` if this one is won.
    pub next: Option<Position>,
}

impl GuidedSearch<'_> {
    /// Returns positions of best routes, each of them once and after its `next`. The search's start is among
    /// them if the search has found a win. If it [has all best routes](Self::has_all_best_routes), all their
    /// positions are.
    ///
    /// The position with the highest cost to go is taken first, so the start comes after little more than one
    /// route. Among equal costs the oldest is taken first, so a Wizard's free steps make no needless turns.
    pub fn route_positions(&self) -> impl Iterator<Item = RoutePosition> {
        let won = |&position: &Position| RoutePosition { position, cost_to_go: 0, next: None };
        let mut waiting = BTreeMap::from([(0, self.wins.iter().map(won).collect::<VecDeque<_>>())]);
        let mut seen: HashSet<Position> = self.wins.iter().copied().collect();
        std::iter::from_fn(move || {
            let current = waiting.values_mut().rev().find_map(VecDeque::pop_front)?;
            for step in self.cheapest_moves_into(current.position).filter(|step| seen.insert(step.from)) {
                let cost_to_go = current.cost_to_go + step.cost;
                let earlier = RoutePosition { position: step.from, cost_to_go, next: Some(current.position) };
                waiting.entry(cost_to_go).or_default().push_back(earlier);
            }
            waiting.retain(|_, positions| !positions.is_empty());
            Some(current)
        })
    }

    /// Returns the positions of one best route from the search's start to a win, in order. There are none
    /// unless the search has found a win.
    pub fn best_route(&self) -> Vec<RoutePosition> {
        let mut found = Vec::new();
        for entry in self.route_positions() {
            found.push(entry);
            if entry.position == self.start {
                break;
            }
        }
        // Each entry comes after its `next`, so one pass from the end picks out the route.
        let (mut route, mut wanted) = (Vec::new(), Some(self.start));
        for entry in found.into_iter().rev() {
            if wanted == Some(entry.position) {
                wanted = entry.next;
                route.push(entry);
            }
        }
        route
    }

    /// Returns the last move of each cheapest way from the search's start to `to`, which must be stored.
    fn cheapest_moves_into(&self, to: Position) -> impl Iterator<Item = Move> {
        let (level, cost) = (self.space.level(), self.cost_so_far(to));
        to.figures().flat_map(move |figure| {
            possible_origins(level, to, figure).filter_map(move |from| {
                let cost_before = self.cost_so_far(from)?;
                let step = level.move_figure(from, figure, to.cell_of(figure)).ok()?;
                (step.to == to && Some(cost_before + step.cost) == cost).then_some(step)
            })
        })
    }
}

/// Returns every position from which a move of `figure` leads to `to`, and many from which none does.
fn possible_origins(level: &Level, to: Position, figure: Figure) -> impl Iterator<Item = Position> {
    let target = to.cell_of(figure);
    let line = move |direction| {
        let cells = std::iter::successors(Some(target), move |cell: &Cell| Some(cell.step(direction)));
        cells.skip(1).take_while(move |&cell| level.size().contains(cell))
    };
    let can_jump = figure == Figure::Hero && level.pieces().iter().any(|piece| piece.can_jump());
    let jump_starts =
        JUMP_OFFSETS.into_iter().filter(move |_| can_jump).map(move |offset| target.offset(offset));
    let cells = Direction::ALL.into_iter().flat_map(line).chain(jump_starts);
    let is_free =
        move |&cell: &Cell| level.board().tile(cell).can_hold_figure() && to.figure_at(cell).is_none();
    cells.filter(is_free).flat_map(move |origin| {
        let gems = if figure == Figure::Hero { gems_between(level, origin, target) } else { ItemSet::EMPTY };
        before_stop_effect(level, to, figure).into_iter().flat_map(move |before| {
            let without = move |new| Position { collected_gems: to.collected_gems.without(new), ..before };
            gems.subsets().map(move |new| without(new).with_figure_on(figure, origin))
        })
    })
}

/// Returns each position that `to` may have been before the tile under `figure` had its effect.
fn before_stop_effect(level: &Level, to: Position, figure: Figure) -> Vec<Position> {
    let cell = to.cell_of(figure);
    match level.board().tile(cell).stop_effect() {
        None => vec![to],
        Some(StopEffect::SwapGates) => vec![Position { has_swapped_gates: !to.has_swapped_gates, ..to }],
        Some(StopEffect::ChangePiece(_)) => {
            level.pieces().iter().map(|&piece| Position { piece, ..to }).collect()
        }
        Some(StopEffect::TakeSentry) => {
            vec![to, Position { taken_sentries: to.taken_sentries.without(level.sentry_at(cell)), ..to }]
        }
    }
}

/// Returns the gems in the rectangle that has these two cells as its corners.
fn gems_between(level: &Level, first: Cell, second: Cell) -> ItemSet {
    let is_between = |gem: &&Cell| first.distance(**gem) + gem.distance(second) == first.distance(second);
    level.gems().iter().filter(is_between).fold(ItemSet::EMPTY, |gems, &gem| gems.union(level.gem_at(gem)))
}
