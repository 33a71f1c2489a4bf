//! One edit of a level, which is the smallest part of a suggestion.

use serde::{Deserialize, Serialize};

use crate::puzzle::{Blueprint, Cell, Fence, Level, Tile, TileKind};

/// A change of one tile, one fence, one figure or the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Edit {
    SetTile { cell: Cell, old: Tile, new: Tile },
    AddFence(Fence),
    RemoveFence(Fence),
    Move { what: Movable, from: Cell, to: Cell },
    RemoveCompanion(Cell),
}

/// Something that stands on a tile, and that an edit can move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Movable {
    Hero,
    Goal,
    Companion,
}

/// The kind of thing that an edit adds, removes or moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum EditSubject {
    /// Tiles of one kind, or fences.
    Tiles(TileKind),
    Movable(Movable),
}

impl Edit {
    /// Changes `blueprint`, which may then be invalid.
    pub(super) fn apply(self, blueprint: &mut Blueprint) {
        match self {
            Self::SetTile { cell, new, .. } => blueprint.board.set(cell, new),
            Self::AddFence(fence) => blueprint.board.set_fence(fence, true),
            Self::RemoveFence(fence) => blueprint.board.set_fence(fence, false),
            Self::Move { what: Movable::Hero, to, .. } => blueprint.start = Some(to),
            Self::Move { what: Movable::Goal, to, .. } => blueprint.goal = Some(to),
            Self::Move { what: Movable::Companion, from, to } => {
                if let Some(companion) = blueprint.companions.iter_mut().find(|cell| **cell == from) {
                    *companion = to;
                }
            }
            Self::RemoveCompanion(cell) => blueprint.companions.retain(|&other| other != cell),
        }
    }

    /// Returns the cells on both sides of a fence, the two ends of a move, or else the edit's cell twice.
    pub(super) fn cells(self) -> [Cell; 2] {
        match self {
            Self::SetTile { cell, .. } | Self::RemoveCompanion(cell) => [cell, cell],
            Self::AddFence(fence) | Self::RemoveFence(fence) => fence.cells(),
            Self::Move { from, to, .. } => [from, to],
        }
    }

    /// Returns the fence that the edit adds or removes, if any.
    pub(super) fn fence(self) -> Option<Fence> {
        match self {
            Self::AddFence(fence) | Self::RemoveFence(fence) => Some(fence),
            Self::SetTile { .. } | Self::Move { .. } | Self::RemoveCompanion(_) => None,
        }
    }

    pub(super) fn subject(self) -> EditSubject {
        match self {
            Self::SetTile { old, new, .. } => {
                let tile = if is_empty_ground(new) { old } else { new };
                // Floor has no kind. It is the subject only if it becomes ice.
                EditSubject::Tiles(tile.kind().unwrap_or(TileKind::Ice))
            }
            Self::AddFence(_) | Self::RemoveFence(_) => EditSubject::Tiles(TileKind::Fence),
            Self::Move { what, .. } => EditSubject::Movable(what),
            Self::RemoveCompanion(_) => EditSubject::Movable(Movable::Companion),
        }
    }

    /// Returns whether both edits change the same cell or the same line, so that their order would matter.
    pub(super) fn overlaps(self, other: Self) -> bool {
        match (self.fence(), other.fence()) {
            (None, None) => self.cells().iter().any(|cell| other.cells().contains(cell)),
            (fence, other_fence) => fence == other_fence,
        }
    }
}

/// Returns whether `tile` is floor or ice, on which other tiles are added.
pub(super) fn is_empty_ground(tile: Tile) -> bool {
    matches!(tile, Tile::Floor | Tile::Ice)
}

/// Returns `level` after `edits`, or `None` if that is not a valid level.
pub(super) fn apply_edits(level: &Level, edits: &[Edit]) -> Option<Level> {
    level.edited(|blueprint| edits.iter().for_each(|edit| edit.apply(blueprint))).ok()
}

/// Returns an edit to remove each companion, each tile and each fence of `level`. A tile is replaced by
/// `ground`. Floor is never removed, and neither is ice if the board has more ice than floor.
pub(super) fn removals(level: &Level, ground: Tile) -> impl Iterator<Item = Edit> {
    let kept = [Tile::Floor, level.board().default_ground()];
    let tiles = level.board().tiles().filter(move |(_, tile)| !kept.contains(tile));
    let companions = level.start().companions().map(Edit::RemoveCompanion);
    companions
        .chain(tiles.map(move |(cell, old)| Edit::SetTile { cell, old, new: ground }))
        .chain(level.board().fences().map(Edit::RemoveFence))
}
