//! The zoom and pan of a board, and the conversion between the screen and the board.
//!
//! Coordinates on the screen, and lengths unless stated otherwise, are in egui's points. Coordinates on the
//! board are in cells: x runs along a row, y runs down, and the centre of the first cell is (0.5, 0.5).
//!
//! The "area" is the part of the screen that the cells may cover. "Fitted" cells have the size at which the
//! whole board fits into the area. The "overview" is one image of the board in flat colours, which
//! replaces the tiles' sprites when cells are too many or too small.

use bevy::prelude::Component;
use bevy_egui::egui::{Pos2, Rect, Vec2, emath::GuiRounding, pos2, vec2};

use crate::draft::Region;
use crate::puzzle::{Cell, Size};

/// The width of the frame round the board.
pub const FRAME_WIDTH: f32 = 13.0;
/// The height of the strip under the frame, which makes the board look thick.
pub const FRAME_SIDE_HEIGHT: f32 = FRAME_WIDTH;
/// The most cells that have entities. With more in view, the overview is shown in their place.
const MAX_TILED_CELLS: usize = 2600;
/// The smallest cell side at which a tile's picture can be recognised.
const MIN_TILE_SIDE: f32 = 6.0;
/// The smallest side of the figures and the flag on the overview.
const MIN_FIGURE_SIDE: f32 = 22.0;
/// The largest side that cells get when a small board is fitted to its area.
const MAX_FITTED_CELL_SIDE: f32 = 140.0;
/// The smallest width and height of the area, however little space the panel gives.
const MIN_AREA_SIDE: f32 = 8.0;
/// How far the point that [`BoardViewport::follow`] keeps in view may be from the centre of the area, as a
/// fraction of the size of the area.
const MAX_FOLLOW_OFFSET: f32 = 0.25;
/// The largest cell side that zooming in can reach.
const MAX_CELL_SIDE: f32 = 170.0;
/// The smallest cell side that is easy to click. If fitted cells are smaller, play starts zoomed in.
const MIN_PLAYABLE_CELL_SIDE: f32 = 12.0;
/// The cell side when play starts zoomed in.
const INITIAL_ZOOM_CELL_SIDE: f32 = 32.0;

/// Where a board is on the screen, and how far it is zoomed and panned.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct BoardViewport {
    /// The part of the screen that the cells may cover. It is empty until the first layout.
    area: Rect,
    board_size: Size,
    /// The number of physical pixels in a point, as it was at the last layout.
    pub(super) pixels_per_point: f32,
    /// The cell side that the user has zoomed to, or `None` to fit the whole board into the area.
    zoomed_cell_side: Option<f32>,
    /// The point of the board that is shown at the centre of the area.
    centre: Pos2,
    /// The point of the board to zoom in on at the next layout, if fitted cells are too small to click.
    initial_focus: Option<Pos2>,
}

impl Default for BoardViewport {
    fn default() -> Self {
        Self {
            area: Rect::NOTHING,
            board_size: Size::clamped(1, 1),
            pixels_per_point: 1.0,
            zoomed_cell_side: None,
            centre: Pos2::ZERO,
            initial_focus: None,
        }
    }
}

/// Returns the centre of `cell` in the coordinates of the board.
pub fn cell_centre(cell: Cell) -> Pos2 {
    pos2(f32::from(cell.col) + 0.5, f32::from(cell.row) + 0.5)
}

/// Returns the top left corner of `cell` in the coordinates of the board.
pub fn corner_point(cell: Cell) -> Pos2 {
    pos2(cell.col.into(), cell.row.into())
}

impl BoardViewport {
    /// Returns a viewport that will start zoomed in on `focus`, if fitted cells are too small to click.
    pub(super) fn focused_on(focus: Pos2) -> Self {
        Self { initial_focus: Some(focus), ..Self::default() }
    }

    /// Places a board of `board_size`, together with its frame, inside `rect` on the screen.
    pub(super) fn lay_out(&mut self, rect: Rect, board_size: Size, pixels_per_point: f32) {
        let rect = rect.with_max_y(rect.bottom() - FRAME_SIDE_HEIGHT);
        let size = (rect.size() - Vec2::splat(2.0 * FRAME_WIDTH)).max(Vec2::splat(MIN_AREA_SIDE));
        let area = Rect::from_center_size(rect.center(), size).round_to_pixels(pixels_per_point);
        *self = Self { area, board_size, pixels_per_point, ..*self };
        self.clamp_centre();
        if let Some(focus) = self.initial_focus.take() {
            if self.cell_side() < MIN_PLAYABLE_CELL_SIDE {
                self.zoomed_cell_side = Some(INITIAL_ZOOM_CELL_SIDE);
            }
            self.follow(focus);
        }
    }

    /// Returns whether a panel has ever given the board a place on the screen.
    pub fn is_laid_out(&self) -> bool {
        self.area.is_positive()
    }

    /// Returns the part of the screen that the cells may cover.
    pub fn area(&self) -> Rect {
        self.area
    }

    fn size_in_cells(&self) -> Vec2 {
        vec2(self.board_size.cols().into(), self.board_size.rows().into())
    }

    /// Returns the cell side at which the whole board fits into the area.
    fn fitted_cell_side(&self) -> f32 {
        (self.area.size() / self.size_in_cells()).min_elem().clamp(0.001, MAX_FITTED_CELL_SIDE)
    }

    /// Returns the side of a cell before it is rounded to pixels.
    fn exact_cell_side(&self) -> f32 {
        self.zoomed_cell_side.unwrap_or(0.0).max(self.fitted_cell_side())
    }

    /// Returns the side of a cell on the screen.
    ///
    /// Unless cells are tiny, it is an even number of pixels. Ground sprites lie half a cell off the grid,
    /// and seams would show between them if they did not start on whole pixels.
    pub fn cell_side(&self) -> f32 {
        let pixels = self.exact_cell_side() * self.pixels_per_point;
        (if pixels >= MIN_TILE_SIDE { (pixels / 2.0).floor() * 2.0 } else { pixels }) / self.pixels_per_point
    }

    /// Converts a point of the board to a point of the screen.
    pub fn board_to_screen(&self, on_board: Pos2) -> Pos2 {
        let origin = self.area.center() - self.centre.to_vec2() * self.cell_side();
        origin.round_to_pixels(self.pixels_per_point) + on_board.to_vec2() * self.cell_side()
    }

    /// Converts a point of the screen to a point of the board.
    pub(super) fn screen_to_board(&self, point: Pos2) -> Pos2 {
        ((point - self.board_to_screen(Pos2::ZERO)) / self.cell_side()).to_pos2()
    }

    /// Returns the square of `cell` on the screen, even if it is out of view.
    pub fn cell_rect(&self, cell: Cell) -> Rect {
        Rect::from_center_size(self.board_to_screen(cell_centre(cell)), Vec2::splat(self.cell_side()))
    }

    /// Returns the rectangle of the whole board on the screen. It may reach beyond the area.
    pub fn board_rect(&self) -> Rect {
        Rect::from_min_size(self.board_to_screen(Pos2::ZERO), self.size_in_cells() * self.cell_side())
    }

    /// Returns the rectangle on the screen of the part of the board that is in view.
    pub fn visible_rect(&self) -> Rect {
        self.board_rect().intersect(self.area)
    }

    /// Returns whether the whole board is in view, with a tolerance of one point.
    pub fn is_whole_board_visible(&self) -> bool {
        self.area.expand(1.0).contains_rect(self.board_rect())
    }

    /// Returns the cell that is shown at `point` on the screen, if there is one.
    pub fn cell_at(&self, point: Pos2) -> Option<Cell> {
        self.visible_rect().contains(point).then(|| self.nearest_cell(point))
    }

    /// Returns the cell that is nearest to `point` on the screen, even if it is out of view.
    pub fn nearest_cell(&self, point: Pos2) -> Cell {
        let at = self.screen_to_board(point);
        self.board_size.nearest_cell(at.y as i32, at.x as i32)
    }

    /// Returns the point of the board in view that is nearest to `point` on the screen.
    pub(super) fn nearest_visible_point(&self, point: Pos2) -> Pos2 {
        self.screen_to_board(self.visible_rect().clamp(point))
    }

    /// Returns the first and the last cell in view on the straight line between two points of the screen, or
    /// `None` if the line misses them all.
    pub fn cells_crossed(&self, from: Pos2, to: Pos2) -> Option<[Cell; 2]> {
        let (visible, delta) = (self.visible_rect(), to - from);
        // The line is clipped one axis at a time. These are the fractions of it at which it is first and
        // last in view.
        let (mut enters, mut leaves) = (0.0_f32, 1.0_f32);
        for axis in 0..2 {
            let (low, high) = (visible.min[axis] - from[axis], visible.max[axis] - from[axis]);
            if delta[axis] != 0.0 {
                let (first, second) = (low / delta[axis], high / delta[axis]);
                enters = enters.max(first.min(second));
                leaves = leaves.min(first.max(second));
            } else if low > 0.0 || high < 0.0 {
                return None;
            }
        }
        // A point on the right or bottom edge would count as being in the next cell, which is out of view.
        let point = |fraction| from.lerp(to, fraction).min(visible.max - Vec2::splat(0.01));
        (enters <= leaves).then(|| [self.nearest_cell(point(enters)), self.nearest_cell(point(leaves))])
    }

    /// Returns the cells that are at least partly in view. The result is not valid before the first layout.
    pub(super) fn visible_region(&self) -> Region {
        Region::between(self.nearest_cell(self.area.min), self.nearest_cell(self.area.max))
    }

    /// Returns the cells that should have entities, or `None` if the overview should be shown in their place.
    /// It is also `None` before the first layout.
    pub(super) fn tiled_region(&self) -> Option<Region> {
        let (visible, whole) = (self.visible_region(), Region::whole(self.board_size));
        let is_small = |region: Region| region.size().area() <= MAX_TILED_CELLS;
        let is_tiled = self.is_laid_out() && is_small(visible) && self.cell_side() >= MIN_TILE_SIDE;
        is_tiled.then(|| if is_small(whole) { whole } else { visible })
    }

    /// Returns the side of a figure or the flag on the screen. On the overview it may be larger than a cell.
    pub(super) fn figure_side(&self) -> f32 {
        if self.tiled_region().is_some() { self.cell_side() } else { self.cell_side().max(MIN_FIGURE_SIDE) }
    }

    /// Returns where on the board to draw a figure whose centre is `on_board`.
    ///
    /// A figure that is larger than its cell is moved in from the edge, where the frame would hide it.
    pub(super) fn keep_inside_frame(&self, on_board: Pos2) -> Pos2 {
        let (visible, point) = (self.visible_rect(), self.board_to_screen(on_board));
        if self.tiled_region().is_some() || !visible.contains(point) {
            return on_board;
        }
        let inside = visible.shrink2(Vec2::splat(self.figure_side()).min(visible.size()) / 2.0);
        self.screen_to_board(point.max(inside.min).min(inside.max))
    }

    /// Zooms out so that the whole board is in view.
    pub fn zoom_to_fit(&mut self) {
        self.zoomed_cell_side = None;
        self.clamp_centre();
    }

    /// Enlarges the board `scale` times. The part of the board at `point` on the screen stays there.
    pub fn zoom_about(&mut self, point: Pos2, scale: f32) {
        if !self.is_laid_out() {
            return;
        }
        let on_board = self.screen_to_board(point);
        let side = (self.exact_cell_side() * scale).min(MAX_CELL_SIDE);
        // The small margin keeps rounding errors from leaving the board zoomed after zooming in and out.
        self.zoomed_cell_side = Some(side).filter(|&side| side > self.fitted_cell_side() * 1.0001);
        self.centre = on_board - (point - self.area.center()) / self.cell_side();
        self.clamp_centre();
    }

    /// Moves the board by `offset` on the screen, as far as its edges allow.
    pub fn pan(&mut self, offset: Vec2) {
        self.centre -= offset / self.cell_side();
        self.clamp_centre();
    }

    /// Pans as little as is needed to keep `on_board` near the centre of the area.
    pub fn follow(&mut self, on_board: Pos2) {
        if !self.is_laid_out() {
            self.initial_focus = Some(on_board);
            return;
        }
        let max_offset = self.area.size() / self.cell_side() * MAX_FOLLOW_OFFSET;
        self.centre = self.centre.clamp(on_board - max_offset, on_board + max_offset);
        self.clamp_centre();
    }

    /// Corrects the pan if the view has gone past an edge of the board, and centres a board that fits.
    fn clamp_centre(&mut self) {
        let half = (self.area.size() / self.cell_side()).max(Vec2::ZERO).min(self.size_in_cells()) / 2.0;
        self.centre = self.centre.max(half.to_pos2()).min((self.size_in_cells() - half).to_pos2());
    }
}

#[test]
fn any_board_fits_and_zooming_keeps_the_cell_under_the_pointer() {
    let rect = Rect::from_min_size(pos2(10.0, 70.0), vec2(510.0, 480.0));
    for (rows, cols) in [(1, 1), (1, 2048), (90, 3), (8, 12), (2048, 2048)] {
        let mut viewport = BoardViewport::default();
        viewport.lay_out(rect, Size::clamped(rows, cols), 2.0);
        assert!(viewport.is_whole_board_visible() && rect.contains_rect(viewport.board_rect()));
        let cell = Cell::new(rows / 2, cols / 2);
        let pointer = viewport.cell_rect(cell).center();
        viewport.zoom_about(pointer, 1.7);
        assert!(viewport.nearest_cell(pointer).distance(cell) <= u32::from(cols > 1000) * 4, "{rows}×{cols}");
    }
}
