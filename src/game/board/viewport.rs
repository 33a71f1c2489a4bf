//! Where a board is on the screen. Screen places are egui points; board places are in cells, with
//! x along a row and the first cell's centre at (0.5, 0.5).

use std::ops::Range;

use bevy::prelude::Component;
use bevy_egui::egui::{Pos2, Rect, Vec2, emath::GuiRounding, pos2, vec2};

use crate::draft::Region;
use crate::puzzle::{Cell, Size};

/// The width of the frame around the board.
pub const FRAME_WIDTH: f32 = 13.0;
/// How much of its side shows below that.
pub const FRAME_SIDE_HEIGHT: f32 = FRAME_WIDTH;
/// With more cells than this in view, one texture stands for them all.
const MAX_TILED_CELLS: usize = 2600;
/// Below this side a tile's picture cannot be made out.
const MIN_TILE_SIDE: f32 = 6.0;
/// The piece and the goal stay this large, however small the cells are.
const MIN_FIGURE_SIDE: f32 = 22.0;
const MAX_FITTED_CELL_SIDE: f32 = 140.0;
const MIN_AREA_SIDE: f32 = 8.0;
/// How far from the middle a followed piece may stray, as a part of the area.
const FOLLOW_MARGIN: f32 = 0.25;
const MAX_CELL_SIDE: f32 = 170.0;
/// Below this a cell is hard to click, so play starts zoomed in on the piece.
const MIN_PLAYABLE_CELL_SIDE: f32 = 12.0;
const INITIAL_ZOOM_CELL_SIDE: f32 = 32.0;

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct BoardViewport {
    area: Rect,
    board_size: Size,
    pixels_per_point: f32,
    /// The side of a cell, or `None` to fit the whole board.
    zoomed_cell_side: Option<f32>,
    /// The place on the board that is in the middle of the area.
    centre: Pos2,
    /// What to zoom in on at the first layout, if the whole board is too fine to play on.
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

pub fn cell_centre(cell: Cell) -> Pos2 {
    pos2(f32::from(cell.col) + 0.5, f32::from(cell.row) + 0.5)
}

impl BoardViewport {
    pub(super) fn focused_on(focus: Pos2) -> Self {
        Self { initial_focus: Some(focus), ..Self::default() }
    }

    pub(super) fn lay_out(&mut self, room: Rect, size: Size, pixels_per_point: f32) {
        let room = room.with_max_y(room.bottom() - FRAME_SIDE_HEIGHT);
        let area = Rect::from_center_size(
            room.center(),
            (room.size() - Vec2::splat(2.0 * FRAME_WIDTH)).max(Vec2::splat(MIN_AREA_SIDE)),
        );
        *self = Self {
            area: area.round_to_pixels(pixels_per_point),
            board_size: size,
            pixels_per_point,
            ..*self
        };
        self.clamp_centre();
        if let Some(focus) = self.initial_focus.take() {
            if self.cell_side() < MIN_PLAYABLE_CELL_SIDE {
                self.zoomed_cell_side = Some(INITIAL_ZOOM_CELL_SIDE);
            }
            self.follow(focus);
        }
    }

    pub fn is_laid_out(&self) -> bool {
        self.area.is_positive()
    }

    /// The part of the screen that the board may use.
    pub fn area(&self) -> Rect {
        self.area
    }

    pub fn pixels_per_point(&self) -> f32 {
        self.pixels_per_point
    }

    fn size_in_cells(&self) -> Vec2 {
        vec2(self.board_size.cols().into(), self.board_size.rows().into())
    }

    fn fitted_cell_side(&self) -> f32 {
        (self.area.size() / self.size_in_cells()).min_elem().clamp(0.001, MAX_FITTED_CELL_SIDE)
    }

    /// The side of a cell: an even number of pixels wherever tiles are large enough to have seams,
    /// as patches lie half a cell off them.
    pub fn cell_side(&self) -> f32 {
        let pixels =
            self.zoomed_cell_side.unwrap_or(0.0).max(self.fitted_cell_side()) * self.pixels_per_point;
        (if pixels >= MIN_TILE_SIDE { (pixels / 2.0).floor() * 2.0 } else { pixels }) / self.pixels_per_point
    }

    pub fn board_to_screen(&self, on_board: Pos2) -> Pos2 {
        let origin = self.area.center() - self.centre.to_vec2() * self.cell_side();
        origin.round_to_pixels(self.pixels_per_point) + on_board.to_vec2() * self.cell_side()
    }

    pub(super) fn screen_to_board(&self, point: Pos2) -> Pos2 {
        ((point - self.board_to_screen(Pos2::ZERO)) / self.cell_side()).to_pos2()
    }

    pub fn cell_rect(&self, cell: Cell) -> Rect {
        Rect::from_center_size(self.board_to_screen(cell_centre(cell)), Vec2::splat(self.cell_side()))
    }

    pub fn board_rect(&self) -> Rect {
        Rect::from_min_size(self.board_to_screen(Pos2::ZERO), self.size_in_cells() * self.cell_side())
    }

    /// The part of the board that can be seen.
    pub fn visible_rect(&self) -> Rect {
        self.board_rect().intersect(self.area)
    }

    pub fn is_whole_board_visible(&self) -> bool {
        self.area.expand(1.0).contains_rect(self.board_rect())
    }

    pub fn cell_at(&self, point: Pos2) -> Option<Cell> {
        self.visible_rect().contains(point).then(|| self.nearest_cell(point))
    }

    pub fn nearest_cell(&self, point: Pos2) -> Cell {
        let at = self.screen_to_board(point);
        self.board_size.nearest_cell(at.y as i32, at.x as i32)
    }

    /// The first and last cells in view on the straight way between two points, if it meets any.
    pub fn cells_crossed(&self, from: Pos2, to: Pos2) -> Option<[Cell; 2]> {
        let (window, way) = (self.visible_rect(), to - from);
        let (mut enters, mut leaves) = (0.0_f32, 1.0_f32);
        for axis in 0..2 {
            let (least, most) = (window.min[axis] - from[axis], window.max[axis] - from[axis]);
            if way[axis] != 0.0 {
                let (first, second) = (least / way[axis], most / way[axis]);
                enters = enters.max(first.min(second));
                leaves = leaves.min(first.max(second));
            } else if least > 0.0 || most < 0.0 {
                return None;
            }
        }
        // A point on the window's far edge belongs to a cell beyond it.
        let cell = |part: f32| self.nearest_cell(from.lerp(to, part).min(window.max - Vec2::splat(0.01)));
        (enters <= leaves).then(|| [cell(enters), cell(leaves)])
    }

    /// The rows and the columns that can be seen.
    pub fn visible_rows_and_cols(&self) -> (Range<u16>, Range<u16>) {
        let (first, last) = (self.nearest_cell(self.area.min), self.nearest_cell(self.area.max));
        (first.row..last.row + 1, first.col..last.col + 1)
    }

    pub fn visible_cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let (rows, cols) = self.visible_rows_and_cols();
        rows.flat_map(move |row| cols.clone().map(move |col| Cell::new(row, col)))
    }

    /// The cells that should have entities. `None` if one texture is to stand for them.
    pub(super) fn tiled_region(&self) -> Option<Region> {
        let (rows, cols) = self.visible_rows_and_cols();
        if !self.is_laid_out()
            || rows.len() * cols.len() > MAX_TILED_CELLS
            || self.cell_side() < MIN_TILE_SIDE
        {
            None
        } else if self.board_size.area() <= MAX_TILED_CELLS {
            Some(Region::whole(self.board_size))
        } else {
            Some(Region::between(Cell::new(rows.start, cols.start), Cell::new(rows.end - 1, cols.end - 1)))
        }
    }

    pub(super) fn figure_side(&self) -> f32 {
        if self.tiled_region().is_some() { self.cell_side() } else { self.cell_side().max(MIN_FIGURE_SIDE) }
    }

    /// A figure that is larger than its cell is nudged in from the edge, where the frame would hide it.
    pub(super) fn keep_inside_frame(&self, on_board: Pos2) -> Pos2 {
        let (window, point) = (self.visible_rect(), self.board_to_screen(on_board));
        if self.tiled_region().is_some() || !window.contains(point) {
            return on_board;
        }
        let inside = window.shrink2(Vec2::splat(self.figure_side()).min(window.size()) / 2.0);
        self.screen_to_board(point.max(inside.min).min(inside.max))
    }

    pub fn zoom_to_fit(&mut self) {
        self.zoomed_cell_side = None;
        self.clamp_centre();
    }

    /// Enlarges the board `scale` times, keeping what is at `point` there.
    pub fn zoom_about(&mut self, point: Pos2, scale: f32) {
        if !self.is_laid_out() {
            return;
        }
        let held = self.screen_to_board(point);
        let side =
            (self.zoomed_cell_side.unwrap_or(0.0).max(self.fitted_cell_side()) * scale).min(MAX_CELL_SIDE);
        self.zoomed_cell_side = Some(side).filter(|&side| side > self.fitted_cell_side() * 1.0001);
        self.centre = held - (point - self.area.center()) / self.cell_side();
        self.clamp_centre();
    }

    pub fn pan(&mut self, by: Vec2) {
        self.centre -= by / self.cell_side();
        self.clamp_centre();
    }

    /// Pans as little as keeps `on_board` well inside the area.
    pub(super) fn follow(&mut self, on_board: Pos2) {
        if !self.is_laid_out() {
            self.initial_focus = Some(on_board);
            return;
        }
        let slack = self.area.size() / self.cell_side() * FOLLOW_MARGIN;
        self.centre = self.centre.clamp(on_board - slack, on_board + slack);
        self.clamp_centre();
    }

    fn clamp_centre(&mut self) {
        let half =
            (self.area.size() / self.cell_side() / 2.0).max(Vec2::ZERO).min(self.size_in_cells() / 2.0);
        self.centre = self.centre.max(half.to_pos2()).min((self.size_in_cells() - half).to_pos2());
    }
}

#[test]
fn any_board_fits_and_zooming_keeps_the_cell_under_the_pointer() {
    let room = Rect::from_min_size(pos2(10.0, 70.0), vec2(510.0, 480.0));
    for (rows, cols) in [(1, 1), (1, 2048), (90, 3), (8, 12), (2048, 2048)] {
        let mut lens = BoardViewport::default();
        lens.lay_out(room, Size::clamped(rows, cols), 2.0);
        assert!(lens.is_whole_board_visible() && room.contains_rect(lens.board_rect()));
        let cell = Cell::new(rows / 2, cols / 2);
        let pointer = lens.cell_rect(cell).center();
        lens.zoom_about(pointer, 1.7);
        assert!(lens.nearest_cell(pointer).distance(cell) <= u32::from(cols > 1000) * 4, "{rows}×{cols}");
    }
}
