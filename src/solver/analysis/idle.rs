//! What does not matter in a level: par is the same without it.

use crate::puzzle::{Blueprint, Board, Cell, Cost, Level, Tile, TileKind};
use crate::solver::{CancelToken, has_par};

/// A part of a level that can be taken away without changing par.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum IdlePart {
    /// All the tiles of one kind.
    Tiles(TileKind),
    /// All the levers, although the gates matter.
    Levers,
    /// At least one of the companions.
    Companion,
}

impl IdlePart {
    /// Returns its name in the JSON of `castle check`, which must not change.
    pub fn keyword(self) -> &'static str {
        match self {
            Self::Tiles(kind) => kind.keyword(),
            Self::Levers => "lever",
            Self::Companion => "companion",
        }
    }
}

/// Returns every idle part of `level`.
pub(super) fn idle_parts(level: &Level, par: Cost, cancel: &CancelToken) -> Vec<IdlePart> {
    let mut parts: Vec<_> = idle_kinds(level, par, cancel).into_iter().map(IdlePart::Tiles).collect();
    // The kind `Gate` includes the levers.
    if !parts.contains(&IdlePart::Tiles(TileKind::Gate)) && has_idle_levers(level, par, cancel) {
        parts.push(IdlePart::Levers);
    }
    parts.extend(idle_companions(level, par, cancel).next().map(|_| IdlePart::Companion));
    parts
}

pub(crate) fn idle_kinds(level: &Level, par: Cost, cancel: &CancelToken) -> Vec<TileKind> {
    let is_idle = |&kind: &TileKind| are_idle(level, par, |tile| tile.kind() == Some(kind), cancel);
    level.tile_kinds().filter(is_idle).collect()
}

pub(crate) fn has_idle_levers(level: &Level, par: Cost, cancel: &CancelToken) -> bool {
    level.has_lever() && are_idle(level, par, |tile| tile == Tile::Lever, cancel)
}

fn are_idle(level: &Level, par: Cost, is_removed: impl Fn(Tile) -> bool, cancel: &CancelToken) -> bool {
    let cleared = Board::from_fn(level.size(), |cell| match level.board().tile(cell) {
        tile if is_removed(tile) => Tile::Floor,
        tile => tile,
    });
    keeps_par(level, par, cancel, |blueprint| blueprint.board = cleared)
}

pub(crate) fn is_idle_tile(level: &Level, par: Cost, cell: Cell, cancel: &CancelToken) -> bool {
    keeps_par(level, par, cancel, |blueprint| blueprint.board.set(cell, Tile::Floor))
}

pub(crate) fn idle_companions(level: &Level, par: Cost, cancel: &CancelToken) -> impl Iterator<Item = Cell> {
    level.start().companions().filter(move |&cell| {
        keeps_par(level, par, cancel, |blueprint| blueprint.companions.retain(|&other| other != cell))
    })
}

fn keeps_par(level: &Level, par: Cost, cancel: &CancelToken, edit: impl FnOnce(&mut Blueprint)) -> bool {
    level.edited(edit).is_ok_and(|edited| has_par(&edited, par, cancel))
}

/// Where the companions and special tiles are that could each go. Ice is passed over where it is the open ground.
pub(crate) fn idle_cells(level: &Level, par: Cost, cancel: &CancelToken) -> impl Iterator<Item = Cell> {
    let plain = [Tile::Floor, Tile::Wall, level.board().default_ground()];
    let special = level.board().tiles().filter(move |(_, tile)| !plain.contains(tile)).map(|(cell, _)| cell);
    let tiles = special
        .take_while(|_| !cancel.is_cancelled())
        .filter(move |&cell| is_idle_tile(level, par, cell, cancel));
    idle_companions(level, par, cancel).chain(tiles)
}
