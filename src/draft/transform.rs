//! Turning and mirroring.

use super::Draft;
use crate::puzzle::{Blueprint, Board, Cell, Direction, Size, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BoardTransform {
    RotateRight,
    RotateLeft,
    FlipHorizontal,
    FlipVertical,
}

impl BoardTransform {
    pub(super) fn apply_to_cell(self, cell: Cell, size: Size) -> Cell {
        let from_bottom = (size.rows() - 1).saturating_sub(cell.row);
        let from_right = (size.cols() - 1).saturating_sub(cell.col);
        match self {
            Self::RotateRight => Cell::new(cell.col, from_bottom),
            Self::RotateLeft => Cell::new(from_right, cell.row),
            Self::FlipHorizontal => Cell::new(cell.row, from_right),
            Self::FlipVertical => Cell::new(from_bottom, cell.col),
        }
    }

    fn apply_to_direction(self, direction: Direction) -> Direction {
        match self {
            Self::RotateRight => direction.clockwise(),
            Self::RotateLeft => direction.clockwise().opposite(),
            _ if direction.is_vertical() == (self == Self::FlipVertical) => direction.opposite(),
            _ => direction,
        }
    }

    pub(super) fn apply_to_tile(self, tile: Tile) -> Tile {
        if let Tile::OneWay(way) = tile { Tile::OneWay(self.apply_to_direction(way)) } else { tile }
    }

    fn apply(self, plan: &Blueprint) -> Blueprint {
        let old = plan.board.size();
        let is_turn = matches!(self, Self::RotateRight | Self::RotateLeft);
        let mut board =
            Board::from_fn(if is_turn { Size::clamped(old.cols(), old.rows()) } else { old }, |_| {
                Tile::Floor
            });
        for (cell, tile) in plan.board.tiles() {
            board.set(self.apply_to_cell(cell, old), self.apply_to_tile(tile));
        }
        let moved = |cell| self.apply_to_cell(cell, old);
        let intended = plan.intended.iter().copied().map(moved).collect();
        Blueprint {
            board,
            start: plan.start.map(moved),
            goal: plan.goal.map(moved),
            companions: plan.companions.iter().copied().map(moved).collect(),
            intended,
            ..plan.clone()
        }
    }
}

impl Draft {
    /// Transforms the selection, or else the whole level.
    pub fn transform(&mut self, transform: BoardTransform) {
        let region = self.selection_or_all();
        if region.size() == self.blueprint().board.size() {
            self.replace(transform.apply(self.blueprint()));
        } else {
            self.repaste_selection(|clip| transform.apply(&clip), region.top_left);
        }
    }
}
