//! Marks drawn over a board: dots, rings, badges, tints and the tooltip.

use bevy_egui::egui::{self, Align2, Color32, FontId, Mesh, Painter, Pos2, Rect, StrokeKind, Ui, Vec2, vec2};

use super::lens::Lens;
use super::scene::Scene;
use crate::draft::Region;
use crate::game::ui::{Palette, Translucent, bold};
use crate::puzzle::{Cell, Direction, Tile};

/// A tint samples every few cells once more than this many are in view.
const MAX_TINTED_CELLS: f32 = 30_000.0;
/// Below this side, in points, a cell has no room for a number.
const SMALLEST_LABELLED_CELL: f32 = 19.0;
/// The part of a cell's side that a tint takes at each edge of a picture.
const RIM: f32 = 0.13;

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
        let tile = self.scene.terrain.tile(cell);
        if !matches!(tile, Tile::Floor | Tile::Wall) {
            let below = self.lens.cell_rect(cell).center_bottom() + vec2(0.0, 6.0);
            let area = egui::Area::new("tile tip".into()).order(egui::Order::Tooltip).interactable(false);
            area.pivot(Align2::CENTER_TOP).fixed_pos(below).show(ui.ctx(), |ui| {
                egui::Frame::popup(ui.style()).inner_margin(9).show(ui, |ui| {
                    ui.set_width(220.0);
                    ui.spacing_mut().item_spacing.y = 2.0;
                    ui.label(egui::RichText::new(tile.to_string()).font(bold(14.0)));
                    ui.label(egui::RichText::new(tile.rule()).size(13.0).weak());
                });
            });
        }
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
        self.lens.visible_cells().take(if self.side() < 9.0 { 0 } else { usize::MAX })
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
                || self.scene.terrain.tile(cell) == Tile::Floor
                    && self.scene.goal != Some(cell)
                    && !self.pieces.contains(&self.centre(cell))
        };
        for cell in self.labellable_cells().filter(|&cell| !is_bare(cell)) {
            if let Some(colour) = colour(cell) {
                let rim = (self.side() * RIM, colour);
                self.painter.rect(
                    self.lens.cell_rect(cell),
                    0,
                    colour.opacity(0.16),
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

    /// A dot on a cell that a click reaches, or a diamond if it takes a jump. It keeps to the
    /// corner of a cell that has a picture.
    pub fn legal_mark(&self, cell: Cell, is_jump: bool, has_picture: bool) {
        let (shift, size) =
            if has_picture { (vec2(-0.36, -0.34), 0.75 * self.side()) } else { (Vec2::ZERO, self.side()) };
        let centre = self.centre(cell) + shift * self.side();
        if is_jump {
            self.diamond(centre, size * 0.17, self.palette.magic);
        } else {
            self.painter.circle_filled(centre, size * 0.1, self.palette.ink.opacity(0.36));
        }
    }

    /// A row of small gems along the top of `cell`.
    pub fn gem_count(&self, cell: Cell, gems: u32) {
        let pitch = self.side() * (0.8 / gems as f32).min(0.22);
        for place in 0..gems {
            let at = self.centre(cell) + vec2(0.34 * self.side() - pitch * place as f32, -0.33 * self.side());
            self.diamond(at, self.side() * 0.1, self.palette.gem);
        }
    }

    fn diamond(&self, centre: Pos2, radius: f32, fill: Color32) {
        let corners = [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT].map(|out| centre + out * radius);
        let edge = egui::Stroke::new((radius * 0.15).max(1.0), self.palette.on_mark);
        self.painter.add(egui::Shape::convex_polygon(corners.to_vec(), fill, edge));
    }

    fn square(&self, cell: Cell) -> Rect {
        Rect::from_center_size(self.centre(cell), Vec2::splat(self.side().max(14.0)))
    }

    pub fn ring(&self, cell: Cell, colour: Color32) {
        let square = self.square(cell);
        let width = (square.width() * 0.06).max(2.0);
        self.painter.rect_stroke(
            square.shrink(width * 0.7),
            square.width() * 0.16,
            (width, colour),
            StrokeKind::Inside,
        );
    }

    pub fn circle(&self, cell: Cell, colour: Color32) {
        let side = self.square(cell).width();
        self.painter.circle_stroke(self.centre(cell), side * 0.36, ((side * 0.05).max(2.0), colour));
    }

    pub fn cross(&self, cell: Cell, colour: Color32) {
        let square = self.square(cell).scale_from_center(0.42);
        for ends in [[square.left_top(), square.right_bottom()], [square.right_top(), square.left_bottom()]] {
            self.painter.line_segment(ends, ((square.width() * 0.2).max(2.0), colour));
        }
    }

    /// An arrowhead just outside `cell`.
    pub fn pointer(&self, cell: Cell, direction: Direction, colour: Color32) {
        let (side, (rows, cols)) = (self.square(cell).width(), direction.delta());
        let out = vec2(cols.into(), rows.into()) * side;
        let base = self.centre(cell) + out * 0.6;
        let corners = vec![base - out.rot90() * 0.24, base + out.rot90() * 0.24, base + out * 0.34];
        self.painter.add(egui::Shape::convex_polygon(
            corners,
            colour,
            egui::Stroke::new(1.5, self.palette.on_mark),
        ));
    }

    pub fn outline(&self, region: Region, colour: Color32) {
        let rect = self.lens.cell_rect(region.top_left).union(self.lens.cell_rect(region.bottom_right));
        self.painter.rect(rect, 0, colour.opacity(0.18), (2.5, colour), StrokeKind::Inside);
    }

    /// A short text on a coloured tab, in the cell's top right corner.
    pub fn badge(&self, cell: Cell, text: &str, fill: Color32) {
        let galley = self.painter.layout_no_wrap(
            text.to_owned(),
            bold((self.side() * 0.2).clamp(10.0, 15.0).round()),
            self.palette.on_mark,
        );
        let corner = self.square(cell).shrink(self.side() * 0.04).right_top();
        let tab = Align2::RIGHT_TOP.anchor_size(corner, galley.size() + vec2(galley.size().y * 0.6, 2.0));
        self.painter.rect_filled(tab, 4, fill);
        self.painter.galley(tab.center() - galley.size() / 2.0, galley, self.palette.on_mark);
    }

    /// A number in the cell's bottom left corner, where no picture reaches.
    pub fn number(&self, cell: Cell, text: &str) {
        let size = (self.side() * 0.33).clamp(10.0, 18.0).min(self.side() * 1.5 / text.len() as f32).round();
        let font: FontId = bold(size);
        let corner = self.lens.cell_rect(cell).shrink2(vec2(0.07, 0.02) * self.side()).left_bottom();
        self.painter.text(corner, Align2::LEFT_BOTTOM, text, font, self.palette.ink);
    }
}
