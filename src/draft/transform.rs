//! Rotating and flipping a level, or the selected part of it.

use super::Draft;
use crate::puzzle::{Blueprint, Board, Cell, Direction, Size, Tile};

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
        let mut result = Blueprint { board, ..blueprint.clone() };
        let endpoints = result.start.iter_mut().chain(&mut result.goal);
        for cell in endpoints.chain(&mut result.companions).chain(&mut result.intended) {
            *cell = self.map_cell(*cell, old);
        }
        result
    }
}

impl Draft {
    /// Transforms the selection, or the whole level if nothing is selected.
    pub fn transform(&mut self, transform: BoardTransform) {
        let region = self.selection_or_all();
        if region.size() == self.size() {
            self.replace(transform.apply(self.blueprint()));
        } else {
            self.repaste_selection(|clip| transform.apply(&clip), region.top_left);
        }
    }
}
