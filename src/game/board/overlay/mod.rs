//! Everything that egui paints over the sprites of a board. This file has the [`BoardOverlay`] itself, with
//! its tints and its tooltip. `ghosts`, `marks`, `route` and `rulers` add more methods to it.

pub mod frame;
mod ghosts;
mod marks;
mod route;
pub mod rulers;

use bevy_egui::egui::{self, Align2, Color32, Mesh, Painter, Pos2, Rect, StrokeKind, Ui, Vec2, vec2};

use super::{BoardScene, BoardViewport, has_tooltip, tile_art::TileLook};
use crate::game::ui::{InputDevice, OpacityExt, Palette, TextStyleExt, gap, text};
use crate::puzzle::{Cell, Direction, Tile};

/// Roughly the most cells that [`BoardOverlay::tint_cells`] colours one by one. With more in view, it gives
/// each square block of cells the colour of its first cell.
const MAX_TINTED_CELLS: f32 = 30_000.0;
/// The smallest cell side, in points, that has space for a number.
const MIN_LABELLED_CELL_SIDE: f32 = 19.0;
/// The width of the border on a tinted cell that has a picture, in cells.
const TINT_BORDER_FRACTION: f32 = 0.13;
/// How far a fence reaches into the cells beside it, in cells.
const FENCE_MARGIN: f32 = 0.12;
/// The smallest cell side, in points, at which every cell can have a mark of its own.
const MIN_MARKED_CELL_SIDE: f32 = 9.0;
/// The smallest side of a mark on a single cell, in points.
const MIN_MARK_SIDE: f32 = 14.0;

/// A tool for painting marks over one board during one frame. `BoardPainter::board_ui` returns one.
pub struct BoardOverlay {
    /// A painter that is clipped to the visible part of the board.
    pub painter: Painter,
    pub palette: &'static Palette,
    /// The cell under the pointer. It is `None` if keys or a gamepad were used since the pointer last moved.
    pub hovered_cell: Option<Cell>,
    /// The exact place of the pointer on that cell, in the coordinates of the board.
    pub hovered_point: Option<Pos2>,
    /// How many of the latest moves have not been animated to their end yet.
    pub pending_moves: usize,
    pub(super) viewport: BoardViewport,
    pub(super) scene: BoardScene,
    /// Where the figures are on the screen. Routes leave a gap there, so that they seem to pass underneath.
    pub(super) figure_centres: Vec<Pos2>,
}

impl BoardOverlay {
    /// Shows a tooltip with the name and the rule of the tile on `cell`, unless it is floor, wall or ice.
    /// Returns whether it showed one.
    pub fn tile_tooltip_ui(&self, ui: &Ui, cell: Cell) -> bool {
        let tile = self.tile(cell);
        if !has_tooltip(tile) {
            return false;
        }
        let (square, board_top) = (self.viewport.cell_rect(cell), self.viewport.visible_rect().top());
        let (pivot, at) = match tile {
            // A sentry's tooltip goes above the board, so that it does not hide the watched cells.
            Tile::Sentry(_) => (Align2::CENTER_BOTTOM, Pos2::new(square.center().x, board_top)),
            // A hand covers what is below its finger.
            _ if InputDevice::current(ui.ctx()) == InputDevice::Touch => {
                (Align2::CENTER_BOTTOM, square.center_top() - vec2(0.0, gap::LARGE))
            }
            _ => (Align2::CENTER_TOP, square.center_bottom() + vec2(0.0, gap::GROUP)),
        };
        let area = egui::Area::new("tile tip".into()).order(egui::Order::Tooltip).interactable(false);
        area.pivot(pivot).fixed_pos(at).show(ui.ctx(), |ui| {
            egui::Frame::popup(ui.style()).inner_margin(9.0).show(ui, |ui| {
                ui.set_width(220.0);
                ui.spacing_mut().item_spacing.y = gap::LINE;
                ui.label(tile.to_string().bold(text::DETAIL));
                ui.label(tile.rule_text().dim().size(text::NOTE));
            });
        });
        true
    }

    /// Returns the tile on `cell`, with the changes that play has made.
    pub fn tile(&self, cell: Cell) -> Tile {
        self.scene.tiles.tile(cell)
    }

    /// Returns the side of a cell, in points.
    pub fn cell_side(&self) -> f32 {
        self.viewport.cell_side()
    }

    /// Returns the rectangle on the screen of the part of the board that is in view.
    pub fn visible_rect(&self) -> Rect {
        self.viewport.visible_rect()
    }

    /// Returns the centre of `cell` on the screen.
    pub fn cell_centre(&self, cell: Cell) -> Pos2 {
        self.viewport.cell_rect(cell).center()
    }

    /// Returns whether a mark on `cell` would be at least partly in view.
    pub fn is_visible(&self, cell: Cell) -> bool {
        self.mark_rect(cell).intersects(self.viewport.visible_rect())
    }

    /// Returns the cells in view, or none if they are too small to have a mark each.
    pub fn markable_cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.visible_cells_of_at_least(MIN_MARKED_CELL_SIDE)
    }

    /// Returns the cells in view, or none if they are too small to have a number each.
    pub fn labellable_cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.visible_cells_of_at_least(MIN_LABELLED_CELL_SIDE)
    }

    fn visible_cells_of_at_least(&self, min_side: f32) -> impl Iterator<Item = Cell> + use<> {
        (self.cell_side() >= min_side).then(|| self.viewport.visible_region().cells()).into_iter().flatten()
    }

    /// Paints a tint (a transparent colour) over each cell in view for which `colour_of` returns a colour.
    ///
    /// A tint lies over the sprites and would hide a picture. So a cell that has a picture gets a border in
    /// the colour and only a faint fill. Empty floor and ice, and all cells when they are small, are filled
    /// with the colour. Fences are left uncovered, unless the cells are small.
    pub fn tint_cells(&self, colour_of: impl Fn(Cell) -> Option<Color32>) {
        let side = self.cell_side();
        let is_beside_fence =
            |cell| Direction::ALL.into_iter().any(|way| self.scene.tiles.board.has_fence(cell, way));
        let is_in_mesh =
            |cell| side < MIN_LABELLED_CELL_SIDE || self.is_empty(cell) && !is_beside_fence(cell);
        for cell in self.labellable_cells().filter(|&cell| !is_in_mesh(cell)) {
            let (Some(colour), rect) = (colour_of(cell), self.rect_within_fences(cell)) else { continue };
            if self.is_empty(cell) {
                self.painter.rect_filled(rect, 0, colour);
            } else {
                let (fill, border) = (colour.opacity(0.16), (side * TINT_BORDER_FRACTION, colour));
                self.painter.rect(rect, 0, fill, border, StrokeKind::Inside);
            }
        }

        // To keep the mesh small, neighbours of one colour in a row share a rectangle. With very many cells
        // in view, a block of `stride` by `stride` cells gets the colour of its first cell.
        let region = self.viewport.visible_region();
        let (first, last) = (region.top_left, region.bottom_right);
        let stride = (region.size().area() as f32 / MAX_TINTED_CELLS).sqrt().ceil().max(1.0) as usize;
        let mut mesh = Mesh::default();
        for row in (first.row..=last.row).step_by(stride) {
            let cells = (first.col..=last.col).step_by(stride).map(|col| Cell::new(row, col));
            let fills =
                Vec::from_iter(cells.map(|cell| (cell, colour_of(cell).filter(|_| is_in_mesh(cell)))));
            for run in fills.chunk_by(|a, b| a.1 == b.1) {
                let (start, Some(colour)) = run[0] else { continue };
                let size = vec2(run.len() as f32, 1.0) * stride as f32 * side;
                mesh.add_colored_rect(Rect::from_min_size(self.viewport.cell_rect(start).min, size), colour);
            }
        }
        self.painter.add(mesh);
    }

    /// Returns whether `cell` is floor or ice with no figure and no flag, so that a mark on it hides nothing.
    fn is_empty(&self, cell: Cell) -> bool {
        TileLook::of(self.tile(cell)) == TileLook::Bare
            && self.scene.goal != Some(cell)
            && !self.figure_centres.contains(&self.cell_centre(cell))
    }

    /// Returns the part of `cell` that no fence covers.
    fn rect_within_fences(&self, cell: Cell) -> Rect {
        let margin = |side| {
            if self.scene.tiles.board.has_fence(cell, side) { FENCE_MARGIN * self.cell_side() } else { 0.0 }
        };
        let [top, right, bottom, left] = Direction::ALL.map(margin);
        let rect = self.viewport.cell_rect(cell);
        Rect::from_min_max(rect.min + vec2(left, top), rect.max - vec2(right, bottom))
    }

    /// Returns the square in which to paint a mark on `cell`. It is larger than the cell if that is tiny.
    fn mark_rect(&self, cell: Cell) -> Rect {
        Rect::from_center_size(self.cell_centre(cell), Vec2::splat(self.cell_side().max(MIN_MARK_SIDE)))
    }
}
