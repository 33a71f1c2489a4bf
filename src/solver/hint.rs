//! Advice from the player's current position.

use super::CostToGo;
use crate::puzzle::{Cell, Cost, Figure, Move, MoveKind, Piece, Tile, total_cost};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Hint {
    /// The least that is left to pay, or `None` at a dead end.
    pub remaining_cost: Option<Cost>,
    /// How far over par the best finish from here is.
    pub over_par: Cost,
    /// The number of moves to keep to be back on par, or at a dead end to be out of it.
    pub rewind_to: Option<usize>,
    /// A best way to finish.
    pub route: Vec<Move>,
    /// How many moves of `route` the next piece of advice covers.
    next_move_count: usize,
}

impl Hint {
    /// The hint after `played`, the moves from the start.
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

    /// The moves to make next: a slide, a straight run, or a walk with the jump it leads to.
    pub fn next_moves(&self) -> &[Move] {
        &self.route[..self.next_move_count]
    }

    /// Who makes those moves.
    pub fn figure(&self) -> Option<Figure> {
        self.route.first().map(|step| step.figure)
    }

    /// The cells to click to make them, once that figure is chosen: the last, and before it a jump's take-off.
    pub fn cells_to_click(&self) -> Vec<Cell> {
        match self.next_moves() {
            [] => Vec::new(),
            [_, .., last] if last.kind == MoveKind::Jump => vec![last.from.cell, last.to.cell],
            [.., last] => vec![last.target()],
        }
    }
}

fn count_next_moves(table: &CostToGo, route: &[Move]) -> usize {
    let continues = |pair: &[Move]| {
        let tile = table.level().tile_at(pair[0].from, pair[0].target());
        // A click's walk finds its own way, so a gem has to be a target to be sure of it.
        let nothing_happens = !tile.has_stop_effect()
            && (tile != Tile::Gem || pair[0].to.collected_gems == pair[0].from.collected_gems);
        // A walk back onto the lever that it left is no click at all.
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
