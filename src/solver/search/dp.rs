//! Dynamic programming, which is exact for a Footman on a plain level.
//!
//! A *plain* level has no companions, and only floor, walls and rough ground.
//!
//! A table holds the lowest known cost of each cell. A *sweep* goes along a row or column, and lowers a
//! cell's cost if a step from the cell before it is cheaper. Sweeping once to the right and down is not
//! enough, because a route may have to go up or left. So the sweeps repeat in all four directions until
//! nothing changes.

use crate::puzzle::{Cell, Cost, Direction, Level, Tile};
use crate::solver::{Algorithm, Route, SearchObserver, Solution};

const UNREACHED: Cost = Cost::MAX;

/// Solves a plain level for a Footman. Each lowering of a cell's cost adds 1 to [`Solution::expanded`].
pub fn search(level: &Level, observer: &mut impl SearchObserver) -> Solution {
    let size = level.size();
    let mut table = vec![UNREACHED; size.area()];
    table[size.index(level.start().cell)] = 0;
    let cost_at = |table: &[_], cell| if size.contains(cell) { table[size.index(cell)] } else { UNREACHED };
    // The cost of the neighbour on `side`, if a step can come from there.
    let cost_beside = |table: &[_], cell: Cell, side| {
        if level.board().has_fence(cell, side) { UNREACHED } else { cost_at(table, cell.step(side)) }
    };
    // A line needs another sweep only if one of its cells has changed since its last sweep.
    let line_count = |direction: Direction| if direction.is_vertical() { size.cols() } else { size.rows() };
    let mut needs_sweep = Direction::ALL.map(|direction| vec![true; line_count(direction).into()]);

    let mut expanded = 0;
    while needs_sweep.iter().flatten().any(|&is_needed| is_needed) && !observer.wants_to_stop() {
        for direction in [Direction::Right, Direction::Down, Direction::Left, Direction::Up] {
            for line in 0..needs_sweep[direction as usize].len() {
                if !needs_sweep[direction as usize][line] {
                    continue;
                }
                let mut cell = first_of_line(level, direction, line as u16);
                while size.contains(cell) {
                    let tile = level.board().tile(cell);
                    let cost =
                        cost_beside(&table, cell, direction.opposite()).saturating_add(tile.step_cost());
                    if tile != Tile::Wall && cost < table[size.index(cell)] {
                        table[size.index(cell)] = cost;
                        expanded += 1;
                        observer.expanded(cell, cost);
                        for other in Direction::ALL {
                            let other_line = if other.is_vertical() { cell.col } else { cell.row };
                            needs_sweep[other as usize][usize::from(other_line)] = true;
                        }
                    }
                    cell = cell.step(direction);
                }
                needs_sweep[direction as usize][line] = false;
            }
        }
    }

    let cheapest_neighbour = |cell: Cell| {
        let side = Direction::ALL.into_iter().min_by_key(|&side| cost_beside(&table, cell, side))?;
        Some(cell.step(side))
    };
    let par = Some(cost_at(&table, level.goal())).filter(|&par| par != UNREACHED);
    let route = par.map(|par| Route::trace_back(level, par, cheapest_neighbour));
    Solution { route, expanded, algorithm: Algorithm::Dp }
}

/// Returns the cell at which a sweep in `direction` enters the row or column `line`.
fn first_of_line(level: &Level, direction: Direction, line: u16) -> Cell {
    match direction {
        Direction::Right => Cell::new(line, 0),
        Direction::Down => Cell::new(0, line),
        Direction::Left => Cell::new(line, level.size().cols() - 1),
        Direction::Up => Cell::new(level.size().rows() - 1, line),
    }
}
