//! Where a board is on the screen. Screen places are egui points; board places are in cells, with
//! x along a row and the first cell's centre at (0.5, 0.5).

use std::ops::Range;

use bevy::prelude::Component;
use bevy_egui::egui::{Pos2, Rect, Vec2, emath::GuiRounding, pos2, vec2};

use crate::draft::Region;
use crate::puzzle::{Cell, Size};

/// The width of the frame around the board.
pub const FRAME: f32 = 13.0;
/// How much of its side shows below that.
pub const THICKNESS: f32 = FRAME;
/// With more cells than this in view, one texture stands for them all.
const MAX_TILED_CELLS: usize = 2600;
/// Below this side a tile's picture cannot be made out.
const SMALLEST_TILE: f32 = 6.0;
/// The piece and the goal stay this large, however small the cells are.
const SMALLEST_FIGURE: f32 = 22.0;
const LARGEST_FITTED_CELL: f32 = 140.0;
const SMALLEST_AREA: f32 = 8.0;
/// How far from the middle a followed piece may stray, as a part of the area.
const SLACK: f32 = 0.25;
const LARGEST_CELL: f32 = 170.0;
/// Below this a cell is hard to click, so play starts zoomed in on the piece.
const SMALLEST_PLAYABLE_CELL: f32 = 12.0;
const COMFORTABLE_CELL: f32 = 32.0;

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Lens {
    area: Rect,
    size: Size,
    pixels_per_point: f32,
    /// The side of a cell, or `None` to fit the whole board.
    zoom: Option<f32>,
    /// The place on the board that is in the middle of the area.
    centre: Pos2,
    /// What to zoom in on at the first layout, if the whole board is too fine to play on.
    opening: Option<Pos2>,
}

impl Default for Lens {
    fn default() -> Self {
        Self {
            area: Rect::NOTHING,
            size: Size::clamped(1, 1),
            pixels_per_point: 1.0,
            zoom: None,
            centre: Pos2::ZERO,
            opening: None,
        }
    }
}

pub fn centre_of(cell: Cell) -> Pos2 {
    pos2(f32::from(cell.col) + 0.5, f32::from(cell.row) + 0.5)
}

impl Lens {
    pub(super) fn opening_on(focus: Pos2) -> Self {
        Self { opening: Some(focus), ..Self::default() }
    }

    pub(super) fn lay_out(&mut self, room: Rect, size: Size, pixels_per_point: f32) {
        let room = room.with_max_y(room.bottom() - THICKNESS);
        let area = Rect::from_center_size(
            room.center(),
            (room.size() - Vec2::splat(2.0 * FRAME)).max(Vec2::splat(SMALLEST_AREA)),
        );
        *self = Self { area: area.round_to_pixels(pixels_per_point), size, pixels_per_point, ..*self };
        self.keep_on_board();
        if let Some(focus) = self.opening.take() {
            if self.cell_side() < SMALLEST_PLAYABLE_CELL {
                self.zoom = Some(COMFORTABLE_CELL);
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

    fn extent(&self) -> Vec2 {
        vec2(self.size.cols().into(), self.size.rows().into())
    }

    fn fitted_cell(&self) -> f32 {
        (self.area.size() / self.extent()).min_elem().clamp(0.001, LARGEST_FITTED_CELL)
    }

    /// The side of a cell: an even number of pixels wherever tiles are large enough to have seams,
    /// as patches lie half a cell off them.
    pub fn cell_side(&self) -> f32 {
        let pixels = self.zoom.unwrap_or(0.0).max(self.fitted_cell()) * self.pixels_per_point;
        (if pixels >= SMALLEST_TILE { (pixels / 2.0).floor() * 2.0 } else { pixels }) / self.pixels_per_point
    }

    pub fn point(&self, on_board: Pos2) -> Pos2 {
        let origin = self.area.center() - self.centre.to_vec2() * self.cell_side();
        origin.round_to_pixels(self.pixels_per_point) + on_board.to_vec2() * self.cell_side()
    }

    pub(super) fn on_board(&self, point: Pos2) -> Pos2 {
        ((point - self.point(Pos2::ZERO)) / self.cell_side()).to_pos2()
    }

    pub fn cell_rect(&self, cell: Cell) -> Rect {
        Rect::from_center_size(self.point(centre_of(cell)), Vec2::splat(self.cell_side()))
    }

    pub fn board_rect(&self) -> Rect {
        Rect::from_min_size(self.point(Pos2::ZERO), self.extent() * self.cell_side())
    }

    /// The part of the board that can be seen.
    pub fn window(&self) -> Rect {
        self.board_rect().intersect(self.area)
    }

    pub fn shows_everything(&self) -> bool {
        self.area.expand(1.0).contains_rect(self.board_rect())
    }

    pub fn cell_at(&self, point: Pos2) -> Option<Cell> {
        self.window().contains(point).then(|| self.nearest_cell(point))
    }

    pub fn nearest_cell(&self, point: Pos2) -> Cell {
        let at = self.on_board(point);
        self.size.nearest(at.y as i32, at.x as i32)
    }

    /// The first and last cells in view on the straight way between two points, if it meets any.
    pub fn cells_crossed(&self, from: Pos2, to: Pos2) -> Option<[Cell; 2]> {
        let (window, way) = (self.window(), to - from);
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
    pub fn visible(&self) -> (Range<u16>, Range<u16>) {
        let (first, last) = (self.nearest_cell(self.area.min), self.nearest_cell(self.area.max));
        (first.row..last.row + 1, first.col..last.col + 1)
    }

    pub fn visible_cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let (rows, cols) = self.visible();
        rows.flat_map(move |row| cols.clone().map(move |col| Cell::new(row, col)))
    }

    /// The cells that should have entities. `None` if one texture is to stand for them.
    pub(super) fn tiled_region(&self) -> Option<Region> {
        let (rows, cols) = self.visible();
        if !self.is_laid_out()
            || rows.len() * cols.len() > MAX_TILED_CELLS
            || self.cell_side() < SMALLEST_TILE
        {
            None
        } else if self.size.area() <= MAX_TILED_CELLS {
            Some(Region::whole(self.size))
        } else {
            Some(Region::between(Cell::new(rows.start, cols.start), Cell::new(rows.end - 1, cols.end - 1)))
        }
    }

    pub(super) fn figure_side(&self) -> f32 {
        if self.tiled_region().is_some() { self.cell_side() } else { self.cell_side().max(SMALLEST_FIGURE) }
    }

    /// A figure that is larger than its cell is nudged in from the edge, where the frame would hide it.
    pub(super) fn clear_of_frame(&self, on_board: Pos2) -> Pos2 {
        let (window, point) = (self.window(), self.point(on_board));
        if self.tiled_region().is_some() || !window.contains(point) {
            return on_board;
        }
        let inside = window.shrink2(Vec2::splat(self.figure_side()).min(window.size()) / 2.0);
        self.on_board(point.max(inside.min).min(inside.max))
    }

    pub fn fit(&mut self) {
        self.zoom = None;
        self.keep_on_board();
    }

    /// Enlarges the board `scale` times, keeping what is at `point` there.
    pub fn zoom_about(&mut self, point: Pos2, scale: f32) {
        if !self.is_laid_out() {
            return;
        }
        let held = self.on_board(point);
        let side = (self.zoom.unwrap_or(0.0).max(self.fitted_cell()) * scale).min(LARGEST_CELL);
        self.zoom = Some(side).filter(|&side| side > self.fitted_cell() * 1.0001);
        self.centre = held - (point - self.area.center()) / self.cell_side();
        self.keep_on_board();
    }

    pub fn pan(&mut self, by: Vec2) {
        self.centre -= by / self.cell_side();
        self.keep_on_board();
    }

    /// Pans as little as keeps `on_board` well inside the area.
    pub(super) fn follow(&mut self, on_board: Pos2) {
        if !self.is_laid_out() {
            self.opening = Some(on_board);
            return;
        }
        let slack = self.area.size() / self.cell_side() * SLACK;
        self.centre = self.centre.clamp(on_board - slack, on_board + slack);
        self.keep_on_board();
    }

    fn keep_on_board(&mut self) {
        let half = (self.area.size() / self.cell_side() / 2.0).max(Vec2::ZERO).min(self.extent() / 2.0);
        self.centre = self.centre.max(half.to_pos2()).min((self.extent() - half).to_pos2());
    }
}

#[test]
fn any_board_fits_and_zooming_keeps_the_cell_under_the_pointer() {
    let room = Rect::from_min_size(pos2(10.0, 70.0), vec2(510.0, 480.0));
    for (rows, cols) in [(1, 1), (1, 2048), (90, 3), (8, 12), (2048, 2048)] {
        let mut lens = Lens::default();
        lens.lay_out(room, Size::clamped(rows, cols), 2.0);
        assert!(lens.shows_everything() && room.contains_rect(lens.board_rect()));
        let cell = Cell::new(rows / 2, cols / 2);
        let pointer = lens.cell_rect(cell).center();
        lens.zoom_about(pointer, 1.7);
        assert!(lens.nearest_cell(pointer).distance(cell) <= u32::from(cols > 1000) * 4, "{rows}×{cols}");
    }
}
