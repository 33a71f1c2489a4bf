//! Hints: advice from the player's current position. A hint needs only look-ups in the [`CostToGo`] table. A
//! *dead end* is a position from which the level cannot be won.

use super::CostToGo;
use crate::puzzle::{Cell, Cost, Figure, Move, MoveKind, Piece, Tile, total_cost};

/// What the player can still achieve, and how.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Hint {
    /// The cost of the cheapest way to win from here, or `None` at a dead end.
    pub remaining_cost: Option<Cost>,
    /// The best score that is still possible, minus par. It has no meaning at a dead end.
    pub over_par: Cost,
    /// The number of moves to keep when undoing, so that par is possible again. At a dead end, so that a win
    /// is possible again. `None` if there is nothing to undo.
    pub rewind_to: Option<usize>,
    /// A cheapest way to win from here.
    pub route: Vec<Move>,
    /// The length of [`Self::next_moves`].
    next_move_count: usize,
}

impl Hint {
    /// Returns the hint for the position after `played`, the moves from the start.
    pub fn new(table: &CostToGo, played: &[Move]) -> Self {
        let position = table.level().position_after(played);
        let remaining_cost = table.cost(position);
        let rewind_to = played.iter().position(|&step| match remaining_cost {
            Some(_) => table.loss(step) != Some(0),
            None => table.loss(step).is_none(),
        });
        let best_score = total_cost(played) + remaining_cost.unwrap_or(0);
        let over_par = best_score.saturating_sub(table.par().unwrap_or(0));
        let route: Vec<Move> = table.route(position).collect();
        let next_move_count = count_next_moves(table, &route);
        Self { remaining_cost, over_par, rewind_to, route, next_move_count }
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

/// Returns how many moves at the start of `route` are given as one piece of advice.
fn count_next_moves(table: &CostToGo, route: &[Move]) -> usize {
    let continues = |pair: &[Move]| {
        let tile = table.level().tile_at(pair[0].from, pair[0].target());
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
