//! A board as it lies on the screen, for marks to be drawn over it. Tints and the tooltip are here.

use bevy_egui::egui::{self, Align2, Color32, Mesh, Painter, Pos2, Rect, StrokeKind, Ui, Vec2, vec2};

use super::lens::Lens;
use super::scene::Scene;
use crate::game::ui::{Palette, Translucent, Typeset, gap, text};
use crate::puzzle::{Cell, Tile};

/// A tint samples every few cells once more than this many are in view.
const MAX_TINTED_CELLS: f32 = 30_000.0;
/// Below this side, in points, a cell has no room for a number.
const SMALLEST_LABELLED_CELL: f32 = 19.0;
/// The part of a cell's side that a tint takes at each edge of a picture.
const RIM: f32 = 0.13;
const INSIDE_RIM: f32 = 0.16;
const SMALLEST_MARKED_CELL: f32 = 9.0;
const SMALLEST_MARK: f32 = 14.0;
const TIP_WIDTH: f32 = 220.0;
const TIP_PADDING: f32 = 9.0;

pub struct Overlay {
    pub painter: Painter,
    pub palette: &'static Palette,
    /// The cell under the pointer, unless keys or a gamepad were used since it moved.
    pub hover: Option<Cell>,
    /// How many of the latest moves the picture has not finished showing.
    pub moves_behind: usize,
    pub(super) lens: Lens,
    pub(super) scene: Scene,
    /// Where the pieces stand. Routes leave a gap there, so that they seem to pass underneath.
    pub(super) pieces: Vec<Pos2>,
}

impl Overlay {
    /// Names the special tile on `cell` and gives its rule.
    pub fn explain_tile(&self, ui: &Ui, cell: Cell) {
        let tile = self.tile(cell);
        // Ice is most of any board that has it, so its tip would never go away.
        if !matches!(tile, Tile::Floor | Tile::Wall | Tile::Ice) {
            let square = self.lens.cell_rect(cell);
            // A sentry's tip keeps off the board, where it would hide the cells that are watched.
            let (pivot, at) = match tile {
                Tile::Sentry(_) => {
                    (Align2::CENTER_BOTTOM, Pos2::new(square.center().x, self.lens.window().top()))
                }
                _ => (Align2::CENTER_TOP, square.center_bottom() + vec2(0.0, gap::GROUP)),
            };
            let area = egui::Area::new("tile tip".into()).order(egui::Order::Tooltip).interactable(false);
            area.pivot(pivot).fixed_pos(at).show(ui.ctx(), |ui| {
                egui::Frame::popup(ui.style()).inner_margin(TIP_PADDING).show(ui, |ui| {
                    ui.set_width(TIP_WIDTH);
                    ui.spacing_mut().item_spacing.y = gap::LINE;
                    ui.label(tile.to_string().bold(text::DETAIL));
                    ui.label(tile.rule().dim().size(text::NOTE));
                });
            });
        }
    }

    /// The tile on `cell` as play has left it.
    pub fn tile(&self, cell: Cell) -> Tile {
        self.scene.terrain.tile(cell)
    }

    pub fn side(&self) -> f32 {
        self.lens.cell_side()
    }

    pub fn centre(&self, cell: Cell) -> Pos2 {
        self.lens.cell_rect(cell).center()
    }

    pub fn shows(&self, cell: Cell) -> bool {
        self.square(cell).intersects(self.lens.window())
    }

    /// The cells in view, or none if they are too small to carry a mark each.
    pub fn markable_cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.lens.visible_cells().take(if self.side() < SMALLEST_MARKED_CELL { 0 } else { usize::MAX })
    }

    /// The cells in view, or none if they are too small to carry a number each.
    pub fn labellable_cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.lens.visible_cells().take(if self.side() < SMALLEST_LABELLED_CELL { 0 } else { usize::MAX })
    }

    /// Colours the cells for which `colour` gives one.
    pub fn tint(&self, colour: impl Fn(Cell) -> Option<Color32>) {
        let (rows, cols) = self.lens.visible();
        let stride = ((rows.len() * cols.len()) as f32 / MAX_TINTED_CELLS).sqrt().ceil().max(1.0) as usize;
        // A tint lies over the sprites. Where it would wash out a picture it is thin, inside a rim.
        let is_bare = |cell| {
            self.side() < SMALLEST_LABELLED_CELL
                || matches!(self.tile(cell), Tile::Floor | Tile::Ice)
                    && self.scene.goal != Some(cell)
                    && !self.pieces.contains(&self.centre(cell))
        };
        for cell in self.labellable_cells().filter(|&cell| !is_bare(cell)) {
            if let Some(colour) = colour(cell) {
                let rim = (self.side() * RIM, colour);
                self.painter.rect(
                    self.lens.cell_rect(cell),
                    0,
                    colour.opacity(INSIDE_RIM),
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
                    let size = vec2(run.len() as f32, 1.0) * stride as f32 * self.side();
                    mesh.add_colored_rect(
                        Rect::from_min_size(self.lens.cell_rect(Cell::new(row, col)).min, size),
                        colour,
                    );
                }
            }
        }
        self.painter.add(mesh);
    }

    /// A cell's square, or a larger one where a mark on that could not be seen.
    pub(super) fn square(&self, cell: Cell) -> Rect {
        Rect::from_center_size(self.centre(cell), Vec2::splat(self.side().max(SMALLEST_MARK)))
    }
}
