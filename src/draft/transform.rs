//! Rotating and flipping a level, or the selected part of it.

use super::{Clip, Draft};
use crate::puzzle::{Blueprint, Board, Cell, Direction, Fence, Size, Tile};

/// A rotation by 90° or a flip of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BoardTransform {
    RotateRight,
    RotateLeft,
    /// Swaps left and right.
    FlipHorizontal,
    /// Swaps top and bottom.
    FlipVertical,
}

impl BoardTransform {
    /// Returns where `cell` goes on a board that had `size` before the transform.
    pub(super) fn map_cell(self, cell: Cell, size: Size) -> Cell {
        let from_bottom = (size.rows() - 1).saturating_sub(cell.row);
        let from_right = (size.cols() - 1).saturating_sub(cell.col);
        match self {
            Self::RotateRight => Cell::new(cell.col, from_bottom),
            Self::RotateLeft => Cell::new(from_right, cell.row),
            Self::FlipHorizontal => Cell::new(cell.row, from_right),
            Self::FlipVertical => Cell::new(from_bottom, cell.col),
        }
    }

    fn map_direction(self, direction: Direction) -> Direction {
        match self {
            Self::RotateRight => direction.clockwise(),
            Self::RotateLeft => direction.clockwise().opposite(),
            Self::FlipHorizontal if !direction.is_vertical() => direction.opposite(),
            Self::FlipVertical if direction.is_vertical() => direction.opposite(),
            Self::FlipHorizontal | Self::FlipVertical => direction,
        }
    }

    /// Returns where `fence` goes. It must be inside a board that had `size` before the transform.
    pub(super) fn map_fence(self, fence: Fence, size: Size) -> Fence {
        let side = if fence.is_vertical() { Direction::Right } else { Direction::Down };
        Fence::new(self.map_cell(fence.cells()[0], size), self.map_direction(side))
    }

    /// Returns `tile` after the transform. Only a tile that has a direction changes.
    pub(super) fn map_tile(self, tile: Tile) -> Tile {
        match tile {
            Tile::OneWay(direction) => Tile::OneWay(self.map_direction(direction)),
            Tile::Floor | Tile::Wall | Tile::Rough(_) | Tile::Gem | Tile::Moat | Tile::Lever => tile,
            Tile::Gate(_) | Tile::Shrine(_) | Tile::Ice | Tile::Sentry(_) => tile,
        }
    }

    fn apply(self, blueprint: &Blueprint) -> Blueprint {
        let old = blueprint.board.size();
        let is_rotation = matches!(self, Self::RotateRight | Self::RotateLeft);
        let size = if is_rotation { Size::clamped(old.cols(), old.rows()) } else { old };
        let mut board = Board::from_fn(size, |_| Tile::Floor);
        for (cell, tile) in blueprint.board.tiles() {
            board.set(self.map_cell(cell, old), self.map_tile(tile));
        }
        for fence in blueprint.board.fences() {
            board.set_fence(self.map_fence(fence, old), true);
        }
        let mut result = Blueprint { board, ..blueprint.clone() };
        let endpoints = result.start.iter_mut().chain(&mut result.goal);
        for cell in endpoints.chain(&mut result.companions).chain(&mut result.intended) {
            *cell = self.map_cell(*cell, old);
        }
        result
    }

    fn apply_to_clip(self, clip: &Clip) -> Clip {
        let size = clip.blueprint.board.size();
        let map_side = |&(cell, side)| (self.map_cell(cell, size), self.map_direction(side));
        let border_fences = clip.border_fences.iter().map(map_side).collect();
        Clip { blueprint: self.apply(&clip.blueprint), border_fences }
    }
}

impl Draft {
    /// Transforms the selection, or the whole level if nothing is selected.
    pub fn transform(&mut self, transform: BoardTransform) {
        let region = self.selection_or_all();
        if region.size() == self.size() {
            self.replace(transform.apply(self.blueprint()));
        } else {
            self.repaste_selection(|clip| transform.apply_to_clip(&clip), region.top_left);
        }
    }
}
