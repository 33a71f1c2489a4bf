//! Patches: areas of wall, water (moat) or mud (rough ground), whose neighbouring cells are drawn as one
//! shape.
//!
//! The sprites of a patch are centred on the corners of cells, not on the cells. A corner has four cells
//! round it, so fifteen sprites are enough for every shape. An exported SVG file instead has one shape for
//! the whole board. Both fill in the placeholders of the same template in `assets/art`.

use std::fmt::Write;

use super::svg_layer::{CELL_UNITS, SvgLayer};
use crate::puzzle::{Board, Cell, Direction, Tile};

/// The material of a patch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PatchKind {
    Mud,
    Water,
    Wall,
}

/// Says which of the four cells round a corner have something, such as a patch. It is indexed by row and then
/// by column.
pub type CornerMask = [[bool; 2]; 2];
/// The row and column of each cell in a [`CornerMask`].
pub(super) const CELLS_AT_CORNER: [(usize, usize); 4] = [(0, 0), (0, 1), (1, 0), (1, 1)];

/// One cell-sized square of the details on a wall, such as bricks or leaves. It holds the x and y of its top
/// left corner, and whether it is rotated by 180° for variety.
type DetailSquare = ([f32; 2], bool);

impl PatchKind {
    /// Returns the patch that `tile` is drawn as, if any.
    pub fn of(tile: Tile) -> Option<Self> {
        match tile {
            Tile::Rough(_) => Some(Self::Mud),
            Tile::Moat => Some(Self::Water),
            Tile::Wall => Some(Self::Wall),
            Tile::Floor | Tile::Gem | Tile::OneWay(_) | Tile::Lever | Tile::Gate(_) => None,
            Tile::Shrine(_) | Tile::Ice | Tile::Sentry(_) => None,
        }
    }

    /// Returns how far the outline lies inside a cell where the patch ends: first at the top and sides, and
    /// then at the bottom, where a wall needs room to show its front side.
    const fn insets(self) -> (f32, f32) {
        match self {
            Self::Mud => (16.0, 16.0),
            Self::Water => (14.0, 14.0),
            Self::Wall => (11.0, 22.0),
        }
    }

    /// Returns the picture of a patch of a single cell.
    pub(super) fn single_cell_layer(self) -> SvgLayer {
        let (inset, bottom) = self.insets();
        let outline = format!("M{inset} {inset}H{}V{}H{inset}Z", CELL_UNITS - inset, CELL_UNITS - bottom);
        self.fill_template(&outline, [CELL_UNITS; 2], &[([0.0; 2], false)])
    }

    /// Returns the picture for a corner that has this patch on the cells in `corner`. `is_turned` rotates a
    /// wall's details by 180°.
    pub(super) fn corner_layer(self, corner: CornerMask, is_turned: bool) -> SvgLayer {
        let ((inset, bottom), middle) = (self.insets(), CELL_UNITS / 2.0);
        let far = [-middle, CELL_UNITS + middle];
        let mut outline = String::new();
        for (row, col) in CELLS_AT_CORNER.into_iter().filter(|&(row, col)| corner[row][col]) {
            let near_x = [middle - inset, middle + inset][col];
            let near_y = [middle - bottom, middle + inset][row];
            // Each rectangle runs from outside the picture to one of these points. It reaches the middle
            // only on a side where the neighbouring cell has the patch too.
            let rectangles = [
                (true, near_x, near_y),
                (corner[row][1 - col], middle, near_y),
                (corner[1 - row][col], near_x, middle),
                (corner == [[true; 2]; 2], middle, middle),
            ];
            for (_, x, y) in rectangles.into_iter().filter(|rectangle| rectangle.0) {
                _ = write!(outline, "M{0} {1}H{x}V{y}H{0}Z", far[col], far[row]);
            }
        }
        self.fill_template(&outline, [CELL_UNITS; 2], &[([0.0; 2], is_turned)])
    }

    /// Returns one picture of all the cells of `board` that have this patch, or `None` if no cell has it.
    pub(super) fn whole_board_layer(self, board: &Board) -> Option<SvgLayer> {
        let (size, (inset, bottom)) = (board.size(), self.insets());
        let has = |cell: Cell| size.contains(cell) && Self::of(board.tile(cell)) == Some(self);
        let has_below = |cell: Cell| has(cell) && has(cell.step(Direction::Down));
        let units = |cells: u16| f32::from(cells) * CELL_UNITS;
        let mut outline = String::new();
        // There is a rectangle for each run of cells along a row, and one for each run that joins two rows.
        for (is_in_run, rows) in [(&has as &dyn Fn(Cell) -> bool, 1), (&has_below, 2)] {
            let starts_run = |cell: &Cell| is_in_run(*cell) && !is_in_run(cell.step(Direction::Left));
            for Cell { row, col } in size.cells().filter(starts_run) {
                let length = (col..size.cols()).take_while(|&col| is_in_run(Cell::new(row, col))).count();
                let (left, right) = (units(col) + inset, units(col + length as u16) - inset);
                let (top, foot) = (units(row) + inset, units(row + rows) - bottom);
                _ = write!(outline, "M{left} {top}H{right}V{foot}H{left}Z");
            }
        }
        let around = [(0, 0), (0, -1), (-1, 0), (-1, -1)];
        let touches = |corner: &Cell| around.into_iter().any(|offset| has(corner.offset(offset)));
        let detail = |Cell { row, col }| {
            ([col, row].map(|cells| units(cells) - CELL_UNITS / 2.0), !(row + col).is_multiple_of(2))
        };
        let details: Vec<DetailSquare> = size.corners().filter(touches).map(detail).collect();
        let extent = [size.cols(), size.rows()].map(units);
        (!outline.is_empty()).then(|| self.fill_template(&outline, extent, &details))
    }

    /// Fills in this patch's template, for a picture of this width and height. `outline` is SVG path data.
    fn fill_template(self, outline: &str, [width, height]: [f32; 2], details: &[DetailSquare]) -> SvgLayer {
        let name = match self {
            Self::Mud => "mire",
            Self::Water => "moat",
            Self::Wall => "wall",
        };
        let (mut joints, mut finishes) = (String::new(), String::new());
        for &([x, y], is_turned) in details {
            let turn = if is_turned { " rotate(180 32 32)" } else { "" };
            _ = write!(joints, r##"<use href="#joints" x="{x}" y="{y}"/>"##);
            _ = write!(finishes, r##"<use href="#finishes" transform="translate({x} {y}){turn}"/>"##);
        }
        let mut layer = SvgLayer::from_asset(name);
        let sized = layer.svg.replace("{width}", &width.to_string()).replace("{height}", &height.to_string());
        let detailed = sized.replace("{joints}", &joints).replace("{finishes}", &finishes);
        layer.svg = detailed.replace("{outline}", outline);
        layer
    }
}
