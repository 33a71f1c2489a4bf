//! Tiles that do not matter: par is the same with floor in their place.

use crate::puzzle::{Board, Cell, Cost, Level, Tile, TileKind};
use crate::solver::{Cancel, par};

/// The kinds whose tiles can all become floor without changing `level_par`.
pub(crate) fn idle_kinds(level: &Level, level_par: Cost, cancel: &Cancel) -> Vec<TileKind> {
    let is_idle = |&kind: &TileKind| {
        let cleared = Board::from_fn(level.size(), |cell| match level.board().tile(cell) {
            tile if tile.kind() == Some(kind) => Tile::Floor,
            tile => tile,
        });
        level.edited(|plan| plan.board = cleared).is_ok_and(|plain| par(&plain, cancel) == Some(level_par))
    };
    level.kinds().filter(is_idle).collect()
}

/// Whether the one tile at `cell` can become floor without changing `level_par`.
pub(crate) fn is_idle_tile(level: &Level, level_par: Cost, cell: Cell, cancel: &Cancel) -> bool {
    let without = level.edited(|plan| plan.board.set(cell, Tile::Floor));
    without.is_ok_and(|without| par(&without, cancel) == Some(level_par))
}
