//! The board as it is read so far.

use bevy_egui::egui::{Align2, Color32, Rect, Sense, StrokeKind, Ui, Vec2, vec2};

use super::state::Preview;
use crate::art::Land;
use crate::format::grid::Grid;
use crate::game::board::paint_thumbnail;
use crate::game::ui::{Palette, bold, gap, radius, text};
use crate::puzzle::Cell;
use crate::text::printable;

/// Of a longer side, only some cells are marked.
const MOST_MARKED: u16 = 64;
/// As a part of a cell's side.
const LETTERS: f32 = 0.55;

/// By its place among the symbols.
pub(super) fn colour_of_unknown(palette: &Palette, symbol: usize) -> Color32 {
    palette.rivals[symbol % palette.rivals.len()]
}

/// A cell without a meaning shows its symbol, and each of the symbol `in_view` has a ring.
pub(super) fn picture(ui: &mut Ui, height: f32, grid: &Grid, preview: &Preview, in_view: Option<usize>) {
    let (room, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    let (palette, painter, size) = (Palette::of(ui.ctx()), ui.painter(), grid.size());
    painter.rect_filled(room, radius::CARD, palette.backdrop);
    let board = paint_thumbnail(painter, room.shrink(gap::WIDE), &preview.plan, Land::Marches);

    let side = board.width() / f32::from(size.cols());
    let stride = size.rows().max(size.cols()).div_ceil(MOST_MARKED);
    for row in (0..size.rows()).step_by(stride.into()) {
        for col in (0..size.cols()).step_by(stride.into()) {
            let symbol = grid.symbol_at(Cell::new(row, col));
            let corner = board.min + vec2(col.into(), row.into()) * side;
            let square = Rect::from_min_size(corner, Vec2::splat(side * f32::from(stride))).intersect(board);
            if preview.meanings[symbol].is_none() {
                painter.rect_filled(square, 0.0, colour_of_unknown(palette, symbol));
                if side >= text::LEAST {
                    let letters = printable(&grid.symbols[symbol].text, 2).replace('…', "");
                    let font = bold((side * LETTERS).floor());
                    painter.with_clip_rect(square).text(
                        square.center(),
                        Align2::CENTER_CENTER,
                        letters,
                        font,
                        palette.ink,
                    );
                }
            }
            if in_view == Some(symbol) {
                painter.rect_stroke(square, 0.0, (gap::LINE, palette.ink), StrokeKind::Inside);
            }
        }
    }
}
