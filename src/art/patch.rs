//! Walls, water and mud join up with their neighbours.
//!
//! Their pictures lie on the corners of cells, not on the cells. A corner has four cells round it,
//! so fifteen pictures make every shape. An SVG file has one picture for the whole board instead.

use std::fmt::Write;

use super::svg_layer::{CELL_UNITS, SvgLayer};
use crate::puzzle::{Board, Cell, Direction, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PatchKind {
    Mud,
    Water,
    Wall,
}

/// Which of the cells round a corner have a patch, by row and column.
pub type CornerMask = [[bool; 2]; 2];
pub(super) const CELLS_AT_CORNER: [(usize, usize); 4] = [(0, 0), (0, 1), (1, 0), (1, 1)];

/// One cell-sized square of the details on a wall.
struct DetailSquare {
    /// Its top left corner.
    origin: [f32; 2],
    /// Whether it is upside down, for variety.
    is_upside_down: bool,
}

impl PatchKind {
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
    pub(super) fn single_cell_layer(self) -> SvgLayer {
        let (inset, bottom) = self.insets();
        let outline = format!("M{inset} {inset}H{}V{}H{inset}Z", CELL_UNITS - inset, CELL_UNITS - bottom);
        self.fill_template(
            &outline,
            [CELL_UNITS; 2],
            &[DetailSquare { origin: [0.0; 2], is_upside_down: false }],
        )
    }

    pub(super) fn corner_layer(self, corner: CornerMask, is_turned: bool) -> SvgLayer {
        let ((inset, bottom), middle) = (self.insets(), CELL_UNITS / 2.0);
        let far = [-middle, CELL_UNITS + middle];
        let mut outline = String::new();
        for (row, col) in CELLS_AT_CORNER.into_iter().filter(|&(row, col)| corner[row][col]) {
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
        self.fill_template(
            &outline,
            [CELL_UNITS; 2],
            &[DetailSquare { origin: [0.0; 2], is_upside_down: is_turned }],
        )
    }

    /// All of this patch on `board` as one picture, or `None` if the board has none of it.
    pub(super) fn whole_board_layer(self, board: &Board) -> Option<SvgLayer> {
        let (size, (inset, bottom)) = (board.size(), self.insets());
        let has = |cell: Cell| size.contains(cell) && Self::of(board.tile(cell)) == Some(self);
        let has_below = |cell: Cell| has(cell) && has(cell.step(Direction::Down));
        let units = |cells: u16| f32::from(cells) * CELL_UNITS;
        let mut outline = String::new();
        // There is a rectangle for each run of cells along a row, and one for each run that joins two rows.
        for (is_in_run, rows) in [(&has as &dyn Fn(Cell) -> bool, 1), (&has_below, 2)] {
            for first in
                size.cells().filter(|&cell| is_in_run(cell) && !is_in_run(cell.step(Direction::Left)))
            {
                let length =
                    (first.col..size.cols()).take_while(|&col| is_in_run(Cell::new(first.row, col))).count();
                let (left, right) = (units(first.col) + inset, units(first.col + length as u16) - inset);
                let (top, foot) = (units(first.row) + inset, units(first.row + rows) - bottom);
                _ = write!(outline, "M{left} {top}H{right}V{foot}H{left}Z");
            }
        }
        let corners = (0..=size.rows()).flat_map(|row| (0..=size.cols()).map(move |col| Cell::new(row, col)));
        let touches = |corner: &Cell| {
            [(0, 0), (0, -1), (-1, 0), (-1, -1)].into_iter().any(|offset| has(corner.offset(offset)))
        };
        let texture = |corner: Cell| DetailSquare {
            origin: [corner.col, corner.row].map(|cells| units(cells) - CELL_UNITS / 2.0),
            is_upside_down: !(corner.row + corner.col).is_multiple_of(2),
        };
        let textures: Vec<DetailSquare> = corners.filter(touches).map(texture).collect();
        (!outline.is_empty())
            .then(|| self.fill_template(&outline, [size.cols(), size.rows()].map(units), &textures))
    }

    /// Fills in this patch's art, for a picture of this width and height.
    fn fill_template(self, outline: &str, [width, height]: [f32; 2], textures: &[DetailSquare]) -> SvgLayer {
        let name = match self {
            Self::Mud => "mire",
            Self::Water => "moat",
            Self::Wall => "wall",
        };
        let (mut joints, mut finishes) = (String::new(), String::new());
        for &DetailSquare { origin: [x, y], is_upside_down: is_turned } in textures {
            let turn = if is_turned { " rotate(180 32 32)" } else { "" };
            _ = write!(joints, r##"<use href="#joints" x="{x}" y="{y}"/>"##);
            _ = write!(finishes, r##"<use href="#finishes" transform="translate({x} {y}){turn}"/>"##);
        }
        let mut stencil = SvgLayer::from_asset(name);
        for (placeholder, text) in [
            ("{outline}", outline),
            ("{width}", &width.to_string()),
            ("{height}", &height.to_string()),
            ("{joints}", &joints),
            ("{finishes}", &finishes),
        ] {
            stencil.svg = stencil.svg.replace(placeholder, text);
        }
        stencil
    }
}
