//! What par would be if one cell were switched between wall and floor.

use std::collections::HashSet;

use crate::puzzle::{Cell, Cost, Level, Tile};
use crate::solver::search::astar;
use crate::solver::{Cancel, CostToGo, par};

/// What switching a cell does, where it does anything.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Par changes by this much.
    Changes(i64),
    /// The route is lost.
    NoRoute,
    /// A level without a route gets one, of this par.
    Opens(Cost),
}

/// `level` with the wall or floor at `cell` switched. `None` for other tiles, the start and goal.
pub(crate) fn switched(level: &Level, cell: Cell) -> Option<Level> {
    let tile = level.board().tile(cell);
    let other = if tile == Tile::Wall {
        Tile::Floor
    } else if tile == Tile::Floor && !level.blueprint().is_endpoint(cell) {
        Tile::Wall
    } else {
        return None;
    };
    level.edited(|plan| plan.board.set(cell, other)).ok()
}

/// Calls `report` for each cell whose switch changes par, as soon as that is known.
pub fn what_if(table: &CostToGo, mut cancel: &Cancel, mut report: impl FnMut(Cell, Outcome)) {
    let level = table.level();
    let mut compare = |cell, new_par: Option<Cost>| match (table.par(), new_par) {
        (old, new) if old == new => {}
        (Some(old), Some(new)) => report(cell, Outcome::Changes(i64::from(new) - i64::from(old))),
        (_, Some(new)) => report(cell, Outcome::Opens(new)),
        (_, None) => report(cell, Outcome::NoRoute),
    };

    // A new wall off one best route leaves that route, and so par, as it is. And since a wall
    // only takes moves away, the old table is an estimate that never overshoots.
    let mut tried = HashSet::new();
    for cell in table.route(level.start()).flat_map(|step| step.path()).filter(|&cell| tried.insert(cell)) {
        if cancel.is_cancelled() {
            return;
        }
        if let Some(walled) = switched(level, cell) {
            compare(cell, astar::search_guided(&walled, &mut cancel, |position| table.cost(position)).par());
        }
    }
    for (cell, _) in level.board().tiles().filter(|&(_, tile)| tile == Tile::Wall) {
        if cancel.is_cancelled() {
            return;
        }
        if let Some(opened) = switched(level, cell) {
            compare(cell, par(&opened, cancel));
        }
    }
}
