//! The solver's tests, and the helpers that several of them share.

mod analysis;
mod graph;
mod guided;
mod hints_and_reviews;
mod idea_examples;
mod ideas;
mod naive;
mod searches;
mod subgoals;

use crate::puzzle::{Cell, Cost, Level, Move, Piece, total_cost};
use crate::solver::CostToGo;
use crate::testing::level;

/// Returns the [`CostToGo`] table of a level. `grid` has its rows of map characters, joined by `/`.
fn table(piece: Piece, grid: &str) -> CostToGo {
    CostToGo::new(&level(piece, grid))
}

/// Replays `stops` by the rules, and returns their cost if they win.
fn cost_of_win(level: &Level, stops: &[Cell]) -> Option<Cost> {
    level.replay_win(stops).map(|moves| total_cost(&moves))
}

/// Returns the moves from the start that end on each of `stops` (row, column) in turn. They must be legal.
fn play(level: &Level, stops: &[(u16, u16)]) -> Vec<Move> {
    level.replay(&stops.iter().copied().map(Cell::from).collect::<Vec<_>>()).unwrap()
}
