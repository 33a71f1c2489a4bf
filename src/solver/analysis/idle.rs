//! Finding the *idle* parts of a level: those without which par is the same. Each test solves the level
//! again. If such a search of a large level gives up, the part is not called idle.

use crate::puzzle::{Blueprint, Cell, Cost, Fence, Level, Tile, TileKind};
use crate::solver::{CancelToken, Effort, has_par};

/// A part of a level that can be taken away without changing par.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum IdlePart {
    /// All the tiles of one kind.
    Tiles(TileKind),
    /// All the levers, in a level whose gates are not idle.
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
pub(crate) fn idle_parts(level: &Level, par: Cost, cancel: &CancelToken) -> Vec<IdlePart> {
    let mut parts: Vec<_> = idle_kinds(level, par, cancel).into_iter().map(IdlePart::Tiles).collect();
    // The kind `Gate` includes the levers.
    if !parts.contains(&IdlePart::Tiles(TileKind::Gate)) && has_idle_levers(level, par, cancel) {
        parts.push(IdlePart::Levers);
    }
    parts.extend(idle_companions(level, par, cancel).next().map(|_| IdlePart::Companion));
    parts
}

/// Returns each kind of tile whose tiles can all become floor together without changing `par`. Fences are
/// tested by removing them all.
pub(crate) fn idle_kinds(level: &Level, par: Cost, cancel: &CancelToken) -> Vec<TileKind> {
    let is_idle = |&kind: &TileKind| {
        if kind == TileKind::Fence {
            keeps_par(level, par, cancel, |blueprint| blueprint.board.clear_fences())
        } else {
            are_idle(level, par, |tile| tile.kind() == Some(kind), cancel)
        }
    };
    level.tile_kinds().filter(is_idle).collect()
}

/// Returns whether there are levers, and they can all become floor without changing `par`. The gates stay.
pub(crate) fn has_idle_levers(level: &Level, par: Cost, cancel: &CancelToken) -> bool {
    level.has_lever() && are_idle(level, par, |tile| tile == Tile::Lever, cancel)
}

/// Returns whether all the tiles that `is_removed` accepts can become floor without changing `par`.
fn are_idle(level: &Level, par: Cost, is_removed: impl Fn(Tile) -> bool, cancel: &CancelToken) -> bool {
    let clear = |tile| if is_removed(tile) { Tile::Floor } else { tile };
    let cleared = level.board().map_tiles(clear);
    keeps_par(level, par, cancel, |blueprint| blueprint.board = cleared)
}

/// Returns whether the one tile at `cell` can become floor without changing `par`.
pub(crate) fn is_idle_tile(level: &Level, par: Cost, cell: Cell, cancel: &CancelToken) -> bool {
    keeps_par(level, par, cancel, |blueprint| blueprint.board.set(cell, Tile::Floor))
}

/// Returns the starting cell of each companion that can be removed without changing `par`.
pub(crate) fn idle_companions(level: &Level, par: Cost, cancel: &CancelToken) -> impl Iterator<Item = Cell> {
    level.start().companions().filter(move |&cell| {
        keeps_par(level, par, cancel, |blueprint| blueprint.companions.retain(|&other| other != cell))
    })
}

/// Returns whether the level is still valid and has the same `par` after `edit`.
fn keeps_par(level: &Level, par: Cost, cancel: &CancelToken, edit: impl FnOnce(&mut Blueprint)) -> bool {
    level.edited(edit).is_ok_and(|edited| has_par(&edited, par, Effort::Small, cancel))
}

/// Returns the cells of the companions and tiles that are each idle on their own. Floor and walls are not
/// tested. Ice is not tested either if the board has more ice than floor.
pub(crate) fn idle_cells(level: &Level, par: Cost, cancel: &CancelToken) -> impl Iterator<Item = Cell> {
    let plain = [Tile::Floor, Tile::Wall, level.board().default_ground()];
    let special = level.board().tiles().filter(move |(_, tile)| !plain.contains(tile)).map(|(cell, _)| cell);
    let is_idle = move |&cell: &Cell| is_idle_tile(level, par, cell, cancel);
    idle_companions(level, par, cancel).chain(special.take_while(|_| !cancel.is_cancelled()).filter(is_idle))
}

/// Returns the fences that are each idle on their own.
pub(crate) fn idle_fences(level: &Level, par: Cost, cancel: &CancelToken) -> impl Iterator<Item = Fence> {
    let fences = level.board().fences().take_while(|_| !cancel.is_cancelled());
    fences.filter(move |&fence| {
        keeps_par(level, par, cancel, |blueprint| blueprint.board.set_fence(fence, false))
    })
}
