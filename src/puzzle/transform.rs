//! Rotating and flipping a level. The rules are the same in every direction, so neither changes par.

use super::{Blueprint, Board, Cell, Direction, Fence, Level, Size, Tile};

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
    pub fn map_cell(self, cell: Cell, size: Size) -> Cell {
        let from_bottom = (size.rows() - 1).saturating_sub(cell.row);
        let from_right = (size.cols() - 1).saturating_sub(cell.col);
        match self {
            Self::RotateRight => Cell::new(cell.col, from_bottom),
            Self::RotateLeft => Cell::new(from_right, cell.row),
            Self::FlipHorizontal => Cell::new(cell.row, from_right),
            Self::FlipVertical => Cell::new(from_bottom, cell.col),
        }
    }

    /// Returns where something that pointed in `direction` points after the transform.
    pub fn map_direction(self, direction: Direction) -> Direction {
        match self {
            Self::RotateRight => direction.clockwise(),
            Self::RotateLeft => direction.clockwise().opposite(),
            Self::FlipHorizontal if !direction.is_vertical() => direction.opposite(),
            Self::FlipVertical if direction.is_vertical() => direction.opposite(),
            Self::FlipHorizontal | Self::FlipVertical => direction,
        }
    }

    /// Returns where `fence` goes. It must be inside a board that had `size` before the transform.
    pub fn map_fence(self, fence: Fence, size: Size) -> Fence {
        let side = if fence.is_vertical() { Direction::Right } else { Direction::Down };
        Fence::new(self.map_cell(fence.cells()[0], size), self.map_direction(side))
    }

    /// Returns `tile` after the transform. Only a tile that has a direction changes.
    pub fn map_tile(self, tile: Tile) -> Tile {
        match tile {
            Tile::OneWay(direction) => Tile::OneWay(self.map_direction(direction)),
            Tile::Floor | Tile::Wall | Tile::Rough(_) | Tile::Gem | Tile::Moat | Tile::Lever => tile,
            Tile::Gate(_) | Tile::Shrine(_) | Tile::Ice | Tile::Sentry(_) => tile,
        }
    }

    /// Returns the whole of `blueprint` after the transform.
    pub fn apply(self, blueprint: &Blueprint) -> Blueprint {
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
}

impl Level {
    /// The number of ways to rotate or flip a board, counting the board as it is.
    pub(crate) const ORIENTATIONS: u32 = 8;

    /// Returns the level rotated or flipped. Each `orientation` below [`Self::ORIENTATIONS`] gives another
    /// way, and 0 changes nothing. Higher numbers repeat these.
    pub(crate) fn oriented(&self, orientation: u32) -> Self {
        use BoardTransform::{FlipHorizontal, FlipVertical, RotateRight};
        let mut blueprint = self.blueprint().clone();
        for (bit, transform) in [(1, RotateRight), (2, FlipHorizontal), (4, FlipVertical)] {
            if orientation & bit != 0 {
                blueprint = transform.apply(&blueprint);
            }
        }
        // A transform keeps everything that makes a level valid.
        Self::new(blueprint).unwrap_or_else(|_| self.clone())
    }
}
