//! Hints: advice from the player's current position. A *dead end* is a position from which the level cannot
//! be won.

use super::{CancelToken, CostToGo, Distance, Effort, SearchLimits};
use crate::puzzle::{Cell, Cost, Figure, Move, MoveKind, Piece, Tile, total_cost};

/// What the player can still achieve, and how.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Hint {
    /// The cost of the cheapest way to win from here.
    pub remaining: Distance,
    /// The best score that is still possible, minus par. `None` unless both are known exactly.
    pub over_par: Option<Cost>,
    /// The number of moves to keep when undoing, so that par is possible again. At a dead end, so that a win
    /// is possible again. `None` if there is nothing to undo, or if that is not known.
    pub rewind_to: Option<usize>,
    /// A cheapest way to win from here.
    pub route: Vec<Move>,
    /// The length of [`Self::next_moves`].
    next_move_count: usize,
}

impl Hint {
    /// Returns the hint for the position after `played`, the moves from the start. Without a table this runs
    /// several searches.
    pub fn new(costs: &CostToGo, played: &[Move], cancel: &CancelToken) -> Self {
        let position = costs.level().position_after(played);
        let remaining = costs.search(position, Effort::Full, cancel);
        let par = costs.search_par(cancel).exact();
        let over_par =
            remaining.exact().zip(par).map(|(rest, par)| (total_cost(played) + rest).saturating_sub(par));
        let rewind_to = match (remaining, over_par) {
            _ if played.is_empty() || costs.par() == Distance::NoRoute => None,
            (Distance::NoRoute, _) => count_moves_to_keep(costs, played, None, cancel),
            (_, Some(1..)) => count_moves_to_keep(costs, played, par, cancel),
            (Distance::Exactly(_) | Distance::AtLeast(_), Some(0) | None) => None,
        };
        let route: Vec<Move> = costs.route(position).collect();
        let next_move_count = count_next_moves(costs, &route);
        Self { remaining, over_par, rewind_to, route, next_move_count }
    }

    /// Returns the moves to make next: one slide, a Footman's steps in one direction, or a Wizard's steps and
    /// the jump that follows them.
    pub fn next_moves(&self) -> &[Move] {
        &self.route[..self.next_move_count]
    }

    /// Returns the figure that makes the next moves, or `None` if there are none.
    pub fn figure(&self) -> Option<Figure> {
        self.route.first().map(|step| step.figure)
    }

    /// Returns the cells to click to make the next moves, once their figure is selected. That is the cell
    /// where the moves end. If steps lead to a jump, the cell where the jump starts comes first.
    pub fn cells_to_click(&self) -> Vec<Cell> {
        match self.next_moves() {
            [] => Vec::new(),
            [_, .., last] if last.kind == MoveKind::Jump => vec![last.from.cell, last.to.cell],
            [.., last] => vec![last.target()],
        }
    }
}

/// Returns how many of the moves `played` can be kept so that the level can still be won for `max_score`, or
/// at all if that is `None`. It must be impossible after the last move. Returns `None` if a search gives up.
///
/// Once such a win is impossible it stays so, which allows a binary search.
fn count_moves_to_keep(
    costs: &CostToGo,
    played: &[Move],
    max_score: Option<Cost>,
    cancel: &CancelToken,
) -> Option<usize> {
    let (mut good_count, mut bad_count) = (0, played.len());
    while good_count + 1 < bad_count {
        let count = good_count.midpoint(bad_count);
        let (position, spent) = (played[count - 1].to, total_cost(&played[..count]));
        let can_win = match max_score.unwrap_or(Cost::MAX).checked_sub(spent) {
            None => false,
            Some(max_cost) => {
                match costs.search(position, SearchLimits { effort: Effort::Full, max_cost }, cancel) {
                    Distance::Exactly(cost) => cost <= max_cost,
                    Distance::AtLeast(bound) if bound <= max_cost => return None,
                    Distance::AtLeast(_) | Distance::NoRoute => false,
                }
            }
        };
        if can_win { good_count = count } else { bad_count = count }
    }
    Some(good_count)
}

/// Returns how many moves at the start of `route` are given as one piece of advice.
fn count_next_moves(costs: &CostToGo, route: &[Move]) -> usize {
    let continues = |pair: &[Move]| {
        let tile = costs.level().tile_at(pair[0].from, pair[0].target());
        // A click on a distant cell chooses its own path, which might miss a gem. So the advice ends at a
        // gem.
        let nothing_happens = !tile.has_stop_effect()
            && (tile != Tile::Gem || pair[0].to.collected_gems == pair[0].from.collected_gems);
        // A walk that returns to its first cell, to pull a lever again, cannot be made with one click.
        let comes_back = pair[1].to.cell == route[0].from.cell;
        nothing_happens
            && !comes_back
            && pair.iter().all(|step| step.figure == Figure::Hero)
            && match pair[0].from.piece {
                Piece::Castle => false,
                Piece::Wizard => pair[0].cost == 0,
                Piece::Footman => pair[0].kind == pair[1].kind,
            }
    };
    route.len().min(1 + route.windows(2).take_while(|pair| continues(pair)).count())
}
