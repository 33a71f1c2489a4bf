//! The Manhattan distance, which is exact for a Footman on nothing but floor.
//!
//! Nothing is in the way and every step costs 1, so par is the distance in rows plus the distance in columns
//! from the start to the goal. No search is needed.

use crate::puzzle::{Cell, Level};
use crate::solver::{Algorithm, Route, Solution};

/// Returns the route that goes along the start's row, and then along the goal's column.
pub fn search(level: &Level) -> Solution {
    let start = level.start().cell;
    let toward_start = |cell: Cell| {
        let target = if cell.row == start.row { start } else { Cell::new(start.row, cell.col) };
        cell.direction_to(target).map(|direction| cell.step(direction))
    };
    let route = Route::trace_back(level, start.distance(level.goal()), toward_start);
    Solution { route: Some(route), expanded: 0, algorithm: Algorithm::Manhattan }
}
