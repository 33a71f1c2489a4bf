//! A board as it lies on the screen, for marks to be drawn over it. Tints and the tooltip are here.

pub(super) mod frame;
pub(super) mod marks;
pub(super) mod route;
pub(super) mod route_style;

use bevy_egui::egui::{self, Align2, Color32, Mesh, Painter, Pos2, Rect, StrokeKind, Ui, Vec2, vec2};

use super::scene::BoardScene;
use super::viewport::BoardViewport;
use crate::game::ui::{OpacityExt, Palette, TextStyleExt, gap, text};
use crate::puzzle::{Cell, Tile};

/// A tint samples every few cells once more than this many are in view.
const MAX_TINTED_CELLS: f32 = 30_000.0;
/// Below this side, in points, a cell has no room for a number.
const MIN_LABELLED_CELL_SIDE: f32 = 19.0;
/// The part of a cell's side that a tint takes at each edge of a picture.
const TINT_BORDER_FRACTION: f32 = 0.13;
const TINT_INSIDE_OPACITY: f32 = 0.16;
const MIN_MARKED_CELL_SIDE: f32 = 9.0;
const MIN_MARK_SIDE: f32 = 14.0;
const TOOLTIP_WIDTH: f32 = 220.0;
const TOOLTIP_PADDING: f32 = 9.0;

pub struct BoardOverlay {
    pub painter: Painter,
    pub palette: &'static Palette,
    /// The cell under the pointer, unless keys or a gamepad were used since it moved.
    pub hovered_cell: Option<Cell>,
    /// How many of the latest moves the picture has not finished showing.
    pub pending_moves: usize,
    pub(super) viewport: BoardViewport,
    pub(super) scene: BoardScene,
    /// Where the pieces stand. Routes leave a gap there, so that they seem to pass underneath.
    pub(super) figure_centres: Vec<Pos2>,
}

impl BoardOverlay {
    /// Names the special tile on `cell` and gives its rule.
    pub fn tile_tooltip_ui(&self, ui: &Ui, cell: Cell) {
        let tile = self.tile(cell);
        // Ice is most of any board that has it, so its tip would never go away.
        if !matches!(tile, Tile::Floor | Tile::Wall | Tile::Ice) {
            let square = self.viewport.cell_rect(cell);
            // A sentry's tip keeps off the board, where it would hide the cells that are watched.
            let (pivot, at) = match tile {
                Tile::Sentry(_) => {
                    (Align2::CENTER_BOTTOM, Pos2::new(square.center().x, self.viewport.visible_rect().top()))
                }
                _ => (Align2::CENTER_TOP, square.center_bottom() + vec2(0.0, gap::GROUP)),
            };
            let area = egui::Area::new("tile tip".into()).order(egui::Order::Tooltip).interactable(false);
            area.pivot(pivot).fixed_pos(at).show(ui.ctx(), |ui| {
                egui::Frame::popup(ui.style()).inner_margin(TOOLTIP_PADDING).show(ui, |ui| {
                    ui.set_width(TOOLTIP_WIDTH);
                    ui.spacing_mut().item_spacing.y = gap::LINE;
                    ui.label(tile.to_string().bold(text::DETAIL));
                    ui.label(tile.rule_text().dim().size(text::NOTE));
                });
            });
        }
    }

    /// The tile on `cell` as play has left it.
    pub fn tile(&self, cell: Cell) -> Tile {
        self.scene.tiles.tile(cell)
    }

    pub fn cell_side(&self) -> f32 {
        self.viewport.cell_side()
    }

    pub fn cell_centre(&self, cell: Cell) -> Pos2 {
        self.viewport.cell_rect(cell).center()
    }

    pub fn is_visible(&self, cell: Cell) -> bool {
        self.mark_rect(cell).intersects(self.viewport.visible_rect())
    }

    /// The cells in view, or none if they are too small to carry a mark each.
    pub fn markable_cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.viewport.visible_cells().take(if self.cell_side() < MIN_MARKED_CELL_SIDE {
            0
        } else {
            usize::MAX
        })
    }

    /// The cells in view, or none if they are too small to carry a number each.
    pub fn labellable_cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.viewport.visible_cells().take(if self.cell_side() < MIN_LABELLED_CELL_SIDE {
            0
        } else {
            usize::MAX
        })
    }

    /// Colours the cells for which `colour` gives one.
    pub fn tint_cells(&self, colour: impl Fn(Cell) -> Option<Color32>) {
        let (rows, cols) = self.viewport.visible_rows_and_cols();
        let stride = ((rows.len() * cols.len()) as f32 / MAX_TINTED_CELLS).sqrt().ceil().max(1.0) as usize;
        // A tint lies over the sprites. Where it would wash out a picture it is thin, inside a rim.
        let is_bare = |cell| {
            self.cell_side() < MIN_LABELLED_CELL_SIDE
                || matches!(self.tile(cell), Tile::Floor | Tile::Ice)
                    && self.scene.goal != Some(cell)
                    && !self.figure_centres.contains(&self.cell_centre(cell))
        };
        for cell in self.labellable_cells().filter(|&cell| !is_bare(cell)) {
            if let Some(colour) = colour(cell) {
                let rim = (self.cell_side() * TINT_BORDER_FRACTION, colour);
                self.painter.rect(
                    self.viewport.cell_rect(cell),
                    0,
                    colour.opacity(TINT_INSIDE_OPACITY),
                    rim,
                    StrokeKind::Inside,
                );
            }
        }
        let colour = |cell| colour(cell).filter(|_| is_bare(cell));
        let mut mesh = Mesh::default();
        for row in rows.step_by(stride) {
            let samples: Vec<_> =
                cols.clone().step_by(stride).map(|col| (col, colour(Cell::new(row, col)))).collect();
            for run in samples.chunk_by(|a, b| a.1 == b.1) {
                if let (col, Some(colour)) = run[0] {
                    let size = vec2(run.len() as f32, 1.0) * stride as f32 * self.cell_side();
                    mesh.add_colored_rect(
                        Rect::from_min_size(self.viewport.cell_rect(Cell::new(row, col)).min, size),
                        colour,
                    );
                }
            }
        }
        self.painter.add(mesh);
    }

    /// A cell's square, or a larger one where a mark on that could not be seen.
    pub(super) fn mark_rect(&self, cell: Cell) -> Rect {
        Rect::from_center_size(self.cell_centre(cell), Vec2::splat(self.cell_side().max(MIN_MARK_SIDE)))
    }
}
