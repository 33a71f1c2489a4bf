//! Walls, water and mud join up with their neighbours.
//!
//! Their pictures lie on the corners of cells, not on the cells. A corner has four cells round it,
//! so fifteen pictures make every shape.

use std::fmt::Write;

use super::stencil::{Stencil, VIEW_BOX};
use crate::puzzle::Tile;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Patch {
    Mud,
    Water,
    Wall,
}

/// Which of the cells round a corner have a patch, by row and column.
pub type Corner = [[bool; 2]; 2];
pub(super) const QUARTERS: [(usize, usize); 4] = [(0, 0), (0, 1), (1, 0), (1, 1)];

impl Patch {
    pub fn of(tile: Tile) -> Option<Self> {
        match tile {
            Tile::Rough(_) => Some(Self::Mud),
            Tile::Moat => Some(Self::Water),
            Tile::Wall => Some(Self::Wall),
            Tile::Floor | Tile::Gem | Tile::OneWay(_) | Tile::Lever | Tile::Gate(_) => None,
            Tile::Shrine(_) | Tile::Ice | Tile::Sentry(_) => None,
        }
    }

    /// How far the outline keeps from an open side of its cell, and from an open bottom, where a
    /// wall shows its face.
    const fn insets(self) -> (f32, f32) {
        match self {
            Self::Mud => (16.0, 16.0),
            Self::Water => (14.0, 14.0),
            Self::Wall => (11.0, 22.0),
        }
    }

    /// One cell of it alone.
    pub(super) fn alone(self) -> Stencil {
        let (inset, bottom) = self.insets();
        self.stencil(&format!("M{inset} {inset}H{}V{}H{inset}Z", VIEW_BOX - inset, VIEW_BOX - bottom), false)
    }

    pub(super) fn at(self, corner: Corner, is_turned: bool) -> Stencil {
        let ((inset, bottom), middle) = (self.insets(), VIEW_BOX / 2.0);
        let far = [-middle, VIEW_BOX + middle];
        let mut outline = String::new();
        for (row, col) in QUARTERS.into_iter().filter(|&(row, col)| corner[row][col]) {
            let (near_x, near_y) =
                ([middle - inset, middle + inset][col], [middle - bottom, middle + inset][row]);
            let reaches = [
                (true, near_x, near_y),
                (corner[row][1 - col], middle, near_y),
                (corner[1 - row][col], near_x, middle),
                (corner == [[true; 2]; 2], middle, middle),
            ];
            for (_, x, y) in reaches.into_iter().filter(|reach| reach.0) {
                _ = write!(outline, "M{0} {1}H{x}V{y}H{0}Z", far[col], far[row]);
            }
        }
        self.stencil(&outline, is_turned)
    }

    fn stencil(self, outline: &str, is_turned: bool) -> Stencil {
        let name = match self {
            Self::Mud => "mire",
            Self::Water => "moat",
            Self::Wall => "wall",
        };
        let turn = if is_turned { "rotate(180 32 32)" } else { "scale(1)" };
        let blank = Stencil::whole(name);
        Stencil { svg: blank.svg.replace("{outline}", outline).replace("{turn}", turn), ..blank }
    }
}
