//! Marks on single cells. A size here is a part of a cell's side, unless it is said to be in points.

use bevy_egui::egui::{Align2, Color32, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

use super::BoardOverlay;
use crate::draft::Region;
use crate::game::ui::{Illustration, OpacityExt, UiImage, bold_font, gap, radius, text};
use crate::puzzle::{Cell, Direction};
use crate::solver::Idea;

/// In points.
const MIN_LINE_WIDTH: f32 = 2.0;

impl BoardOverlay {
    /// A dot on a cell that a click reaches, or a diamond if it takes a jump. It keeps to the
    /// corner of a cell that has a picture.
    pub fn paint_legal_stop(&self, cell: Cell, is_jump: bool, has_picture: bool) {
        const CORNER: Vec2 = vec2(-0.36, -0.34);
        const SHRUNK: f32 = 0.75;
        const DIAMOND: f32 = 0.17;
        const DOT: f32 = 0.1;
        const DOT_OPACITY: f32 = 0.36;
        let (shift, size) =
            if has_picture { (CORNER, SHRUNK * self.cell_side()) } else { (Vec2::ZERO, self.cell_side()) };
        let centre = self.cell_centre(cell) + shift * self.cell_side();
        if is_jump {
            self.paint_diamond(centre, size * DIAMOND, self.palette.magic);
        } else {
            // The edge shows it on mud.
            let edge = (if has_picture { MIN_LINE_WIDTH } else { 0.0 }, self.palette.text_on_mark);
            self.painter.circle(centre, size * DOT, self.palette.ink.opacity(DOT_OPACITY), edge);
        }
    }

    /// A row of small gems along the top of `cell`.
    pub fn paint_gem_count(&self, cell: Cell, gems: u32) {
        const FIRST: Vec2 = vec2(0.34, -0.33);
        const ROW: f32 = 0.8;
        const WIDEST_PITCH: f32 = 0.22;
        const GEM: f32 = 0.1;
        let pitch = (ROW / gems as f32).min(WIDEST_PITCH);
        for place in 0..gems {
            let at = self.cell_centre(cell) + (FIRST - vec2(pitch * place as f32, 0.0)) * self.cell_side();
            self.paint_diamond(at, self.cell_side() * GEM, self.palette.gem);
        }
    }

    fn paint_diamond(&self, centre: Pos2, radius: f32, fill: Color32) {
        const EDGE_TO_RADIUS: f32 = 0.15;
        let corners = [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT].map(|out| centre + out * radius);
        let edge = Stroke::new((radius * EDGE_TO_RADIUS).max(1.0), self.palette.text_on_mark);
        self.painter.add(Shape::convex_polygon(corners.to_vec(), fill, edge));
    }

    pub fn paint_cell_border(&self, cell: Cell, colour: Color32) {
        const LINE: f32 = 0.06;
        const INSET_TO_LINE: f32 = 0.7;
        const CORNER: f32 = 0.16;
        let square = self.mark_rect(cell);
        let width = (square.width() * LINE).max(MIN_LINE_WIDTH);
        let inside = square.shrink(width * INSET_TO_LINE);
        self.painter.rect_stroke(inside, square.width() * CORNER, (width, colour), StrokeKind::Inside);
    }

    pub fn paint_circle(&self, cell: Cell, colour: Color32) {
        const RADIUS: f32 = 0.36;
        const LINE: f32 = 0.05;
        let side = self.mark_rect(cell).width();
        self.painter.circle_stroke(
            self.cell_centre(cell),
            side * RADIUS,
            ((side * LINE).max(MIN_LINE_WIDTH), colour),
        );
    }

    pub fn paint_cross(&self, cell: Cell, colour: Color32) {
        const SPAN: f32 = 0.42;
        const LINE_TO_SPAN: f32 = 0.2;
        let square = self.mark_rect(cell).scale_from_center(SPAN);
        for ends in [[square.left_top(), square.right_bottom()], [square.right_top(), square.left_bottom()]] {
            self.painter.line_segment(ends, ((square.width() * LINE_TO_SPAN).max(MIN_LINE_WIDTH), colour));
        }
    }

    /// An arrowhead just outside `cell`.
    pub fn paint_arrowhead(&self, cell: Cell, direction: Direction, colour: Color32) {
        const BASE: f32 = 0.6;
        const HALF_WIDTH: f32 = 0.24;
        const LENGTH: f32 = 0.34;
        const EDGE_IN_POINTS: f32 = 1.5;
        let (rows, cols) = direction.delta();
        let out = vec2(cols.into(), rows.into()) * self.mark_rect(cell).width();
        let (base, across) = (self.cell_centre(cell) + out * BASE, out.rot90() * HALF_WIDTH);
        let corners = vec![base - across, base + across, base + out * LENGTH];
        self.painter.add(Shape::convex_polygon(
            corners,
            colour,
            Stroke::new(EDGE_IN_POINTS, self.palette.text_on_mark),
        ));
    }

    /// Rings the cells that an idea is about, and numbers them if they are several.
    pub fn paint_idea(&self, idea: Idea) {
        let cells = idea.tactic.cells();
        for (number, &cell) in (1..).zip(&cells) {
            self.paint_cell_border(cell, self.palette.magic);
            self.paint_badge(
                cell,
                &if cells.len() > 1 { format!("{number}") } else { "★".to_owned() },
                self.palette.magic,
            );
        }
    }

    /// A ribbon in the top left corner of `cell`.
    pub fn paint_checkpoint(&self, cell: Cell) {
        const SIZE: f32 = 0.3;
        const LEAST_IN_POINTS: f32 = 16.0;
        let size = Vec2::splat((self.cell_side() * SIZE).max(LEAST_IN_POINTS));
        UiImage::Bookmark.paint(&self.painter, Rect::from_min_size(self.mark_rect(cell).min, size));
    }

    /// Picks out the cells that a sentry on `post` watches.
    pub fn paint_watched_cells(&self, post: Cell) {
        for cell in self.scene.watched_from(post).into_iter().filter(|&cell| self.is_visible(cell)) {
            self.paint_cell_border(cell, self.palette.sentry);
        }
    }

    /// A sentry's look, from its post to the cell where it would see the hero.
    pub fn paint_line_of_sight(&self, post: Cell, seen: Cell) {
        const CLEAR: f32 = 0.42;
        const LINE: f32 = 0.05;
        let (from, to, side) = (self.cell_centre(post), self.cell_centre(seen), self.mark_rect(post).width());
        let clear = (to - from).normalized() * side * CLEAR;
        let stroke = Stroke::new((side * LINE).max(MIN_LINE_WIDTH), self.palette.sentry);
        self.painter.line_segment([from + clear, to - clear], stroke);
        self.paint_cell_border(post, self.palette.sentry);
    }

    pub fn paint_region(&self, region: Region, colour: Color32) {
        const FILL_OPACITY: f32 = 0.18;
        const EDGE_IN_POINTS: f32 = 2.5;
        let rect =
            self.viewport.cell_rect(region.top_left).union(self.viewport.cell_rect(region.bottom_right));
        self.painter.rect(
            rect,
            0,
            colour.opacity(FILL_OPACITY),
            (EDGE_IN_POINTS, colour),
            StrokeKind::Inside,
        );
    }

    /// The lines in which a mirror reflects: the upright one, the level one, or else the middle.
    pub fn paint_mirror_axes(&self, is_upright: bool, is_level: bool) {
        const DASH_IN_POINTS: f32 = 9.0;
        let (board, stroke) = (self.viewport.board_rect(), Stroke::new(MIN_LINE_WIDTH, self.palette.magic));
        let (seen, middle) = (board.intersect(self.viewport.visible_rect()), board.center());
        let upright =
            is_upright.then_some([Pos2::new(middle.x, seen.top()), Pos2::new(middle.x, seen.bottom())]);
        let level = is_level.then_some([Pos2::new(seen.left(), middle.y), Pos2::new(seen.right(), middle.y)]);
        for ends in upright.into_iter().chain(level) {
            self.painter.extend(Shape::dashed_line(&ends, stroke, DASH_IN_POINTS, DASH_IN_POINTS));
        }
        self.painter.circle_stroke(middle, DASH_IN_POINTS, stroke);
    }

    /// A short text on a coloured tab, in the cell's top right corner.
    pub fn paint_badge(&self, cell: Cell, label: &str, fill: Color32) {
        const LETTERS: f32 = 0.2;
        const INSET: f32 = 0.04;
        const PADDING_TO_HEIGHT: f32 = 0.6;
        let font = bold_font((self.cell_side() * LETTERS).clamp(text::LEAST, text::BODY).round());
        let galley = self.painter.layout_no_wrap(label.to_owned(), font, self.palette.text_on_mark);
        let corner = self.mark_rect(cell).shrink(self.cell_side() * INSET).right_top();
        let padding = vec2(galley.size().y * PADDING_TO_HEIGHT, gap::LINE);
        let tab = Align2::RIGHT_TOP.anchor_size(corner, galley.size() + padding);
        self.painter.rect_filled(tab, radius::TAB, fill);
        self.painter.galley(tab.center() - galley.size() / 2.0, galley, self.palette.text_on_mark);
    }

    /// A number in the cell's bottom left corner, where no picture reaches.
    pub fn paint_number(&self, cell: Cell, digits: &str) {
        const LETTERS: f32 = 0.33;
        const ALL_LETTERS: f32 = 1.5;
        const INSET: Vec2 = vec2(0.07, 0.02);
        let fitting = self.cell_side() * ALL_LETTERS / digits.len() as f32;
        let size = (self.cell_side() * LETTERS).clamp(text::LEAST, text::HEADING).min(fitting).round();
        let corner = self.viewport.cell_rect(cell).shrink2(INSET * self.cell_side()).left_bottom();
        self.painter.text(corner, Align2::LEFT_BOTTOM, digits, bold_font(size), self.palette.ink);
    }
}
