//! What par would be if one cell were toggled between a wall and floor or ice.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use crate::puzzle::{Cell, Cost, Level, Tile, TileKind};
use crate::solver::algorithm::distance_of;
use crate::solver::search::astar;
use crate::solver::{CancelToken, CostToGo, Distance, Effort, par};

/// The effect on par of toggling one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ParChange {
    /// The new par minus the old par.
    By(i64),
    /// The level can no longer be won.
    LosesRoute,
    /// A level without a route gets one, of this par.
    GainsRoute(Cost),
    /// The search gave up.
    Unknown,
}

/// Returns whether `level` is solved so quickly that it can be solved again for each of its cells.
pub(crate) fn is_quick_to_solve(level: &Level, cancel: &CancelToken) -> bool {
    !level.is_large() || !matches!(par(level, Effort::Tiny, cancel), Distance::AtLeast(_))
}

/// Returns `level` with a wall on the floor or ice at `cell`, or with the wall there removed. Returns `None`
/// for other tiles, for the cell of the goal or of a figure, and if the result is not a valid level.
pub(crate) fn with_wall_toggled(level: &Level, cell: Cell) -> Option<Level> {
    let tile = level.board().tile(cell);
    let other = if tile == Tile::Wall {
        level.board().default_ground()
    } else if matches!(tile, Tile::Floor | Tile::Ice) && !level.blueprint().needs_ground(cell) {
        Tile::Wall
    } else {
        return None;
    };
    level.edited(|blueprint| blueprint.board.set(cell, other)).ok()
}

/// Calls `report` for each cell where adding or removing a wall changes par, as soon as that is known.
/// `table` is that of the unchanged level.
pub fn what_if(table: &CostToGo, cancel: &CancelToken, mut report: impl FnMut(Cell, ParChange)) {
    use Distance::{AtLeast, Exactly, NoRoute};
    let level = table.level();
    let old_par = table.search_par(cancel);
    let mut compare = |cell, new_par| match (old_par, new_par) {
        (AtLeast(_), _) | (_, AtLeast(_)) => report(cell, ParChange::Unknown),
        (old, new) if old == new => {}
        (Exactly(old), Exactly(new)) => report(cell, ParChange::By(i64::from(new) - i64::from(old))),
        (NoRoute, Exactly(new)) => report(cell, ParChange::GainsRoute(new)),
        (_, NoRoute) => report(cell, ParChange::LosesRoute),
    };

    // A wall can stop a slide on ice, or hide the hero from a sentry.
    let walls_can_help = level.has_tile_kind(TileKind::Ice) || level.has_tile_kind(TileKind::Sentry);
    // Otherwise a new wall only removes moves. So it can change par only if it is on the best route, and the
    // old table is an estimate for A* that is never too high. A large level has no such table.
    let mut tried = HashSet::new();
    let on_route = table.route(level.start()).flat_map(|step| step.path()).take_while(|_| !walls_can_help);
    for cell in on_route.filter(|&cell| tried.insert(cell)).take_while(|_| !cancel.is_cancelled()) {
        if let Some(walled) = with_wall_toggled(level, cell) {
            let (mut observer, estimate) = (cancel, |position| table.known(position).exact());
            let new_par = if !table.has_table() {
                par(&walled, Effort::Small, cancel)
            } else {
                distance_of(&astar::search_with_estimate(&walled, Effort::Small, &mut observer, estimate))
            };
            compare(cell, new_par);
        }
    }
    let other_cells = level.board().tiles().filter(|&(_, tile)| walls_can_help || tile == Tile::Wall);
    for (cell, _) in other_cells.take_while(|_| !cancel.is_cancelled()) {
        if let Some(changed) = with_wall_toggled(level, cell) {
            compare(cell, par(&changed, Effort::Small, cancel));
        }
    }
}
