//! Turning and mirroring.

use super::Draft;
use crate::puzzle::{Blueprint, Board, Cell, Direction, Size, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Transform {
    RotateRight,
    RotateLeft,
    FlipHorizontal,
    FlipVertical,
}

impl Transform {
    pub(super) fn cell(self, cell: Cell, size: Size) -> Cell {
        let from_bottom = (size.rows() - 1).saturating_sub(cell.row);
        let from_right = (size.cols() - 1).saturating_sub(cell.col);
        match self {
            Self::RotateRight => Cell::new(cell.col, from_bottom),
            Self::RotateLeft => Cell::new(from_right, cell.row),
            Self::FlipHorizontal => Cell::new(cell.row, from_right),
            Self::FlipVertical => Cell::new(from_bottom, cell.col),
        }
    }

    fn direction(self, direction: Direction) -> Direction {
        match self {
            Self::RotateRight => direction.clockwise(),
            Self::RotateLeft => direction.clockwise().opposite(),
            _ if direction.is_vertical() == (self == Self::FlipVertical) => direction.opposite(),
            _ => direction,
        }
    }

    pub(super) fn tile(self, tile: Tile) -> Tile {
        if let Tile::OneWay(way) = tile { Tile::OneWay(self.direction(way)) } else { tile }
    }

    fn apply(self, plan: &Blueprint) -> Blueprint {
        let old = plan.board.size();
        let is_turn = matches!(self, Self::RotateRight | Self::RotateLeft);
        let mut board =
            Board::from_fn(if is_turn { Size::clamped(old.cols(), old.rows()) } else { old }, |_| {
                Tile::Floor
            });
        for (cell, tile) in plan.board.tiles() {
            board.set(self.cell(cell, old), self.tile(tile));
        }
        let moved = |cell| self.cell(cell, old);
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
    pub fn transform(&mut self, transform: Transform) {
        let region = self.selection_or_all();
        if region.size() == self.plan().board.size() {
            self.replace(transform.apply(self.plan()));
        } else {
            self.put_down_again(|clip| transform.apply(&clip), region.top_left);
        }
    }
}
