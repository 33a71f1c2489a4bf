//! The closed form.

use crate::puzzle::{Cell, Level};
use crate::solver::{Algorithm, Route, Solution};

/// Exact for a Footman on nothing but floor: par is the rows plus the columns to cross.
pub fn search(level: &Level) -> Solution {
    let start = level.start().cell;
    let toward_start = |cell: Cell| {
        let target = if cell.row == start.row { start } else { Cell::new(start.row, cell.col) };
        cell.direction_to(target).map(|direction| cell.step(direction))
    };
    let route = Route::trace_back(level, start.distance(level.goal()), toward_start);
    Solution { route: Some(route), expanded: 0, algorithm: Algorithm::Manhattan }
}
