//! The board as it is read so far.

use bevy_egui::egui::{
    Align2, Color32, CursorIcon, Pos2, Rect, Response, Sense, StrokeKind, Ui, Vec2, WidgetInfo, WidgetType,
    vec2,
};

use super::preview::ImportPreview;
use crate::art::Land;
use crate::format::grid::SymbolGrid;
use crate::game::board::paint_thumbnail;
use crate::game::ui::{Palette, bold_font, gap, radius, text};
use crate::puzzle::{Cell, Endpoint};
use crate::text::printable;

/// Of a longer side, only some cells are marked.
const MAX_MARKS_PER_SIDE: u16 = 64;
/// As a part of a cell's side.
const FONT_SIZE_FRACTION: f32 = 0.55;

/// By its place among the symbols.
pub(super) fn unknown_symbol_colour(palette: &Palette, symbol: usize) -> Color32 {
    palette.reply_routes[symbol % palette.reply_routes.len()]
}

/// A cell without a meaning shows its symbol, and each of the symbol `in_view` has a ring. Gives where a
/// start or goal has been dragged to.
pub(super) fn picture_ui(
    ui: &mut Ui,
    height: f32,
    grid: &SymbolGrid,
    preview: &ImportPreview,
    in_view: Option<usize>,
) -> Option<(Endpoint, Cell)> {
    let (room, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::DRAG);
    let (palette, painter, size) = (Palette::of(ui.ctx()), ui.painter(), grid.size());
    painter.rect_filled(room, radius::CARD, palette.backdrop);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, "The board"));
    let board = paint_thumbnail(painter, room.shrink(gap::WIDE), &preview.blueprint, Land::Marches);

    let side = board.width() / f32::from(size.cols());
    let stride = size.rows().max(size.cols()).div_ceil(MAX_MARKS_PER_SIDE);
    for row in (0..size.rows()).step_by(stride.into()) {
        for col in (0..size.cols()).step_by(stride.into()) {
            let symbol = grid.symbol_index_at(Cell::new(row, col));
            let corner = board.min + vec2(col.into(), row.into()) * side;
            let square = Rect::from_min_size(corner, Vec2::splat(side * f32::from(stride))).intersect(board);
            if preview.meanings[symbol].is_none() {
                painter.rect_filled(square, 0.0, unknown_symbol_colour(palette, symbol));
                if side >= text::LEAST {
                    let letters = printable(&grid.symbols[symbol].text, 2).replace('…', "");
                    let font = bold_font((side * FONT_SIZE_FRACTION).floor());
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
    dragged_endpoint(response, board, preview)
}

/// A press takes whichever is nearer, as the cells of a large board are too small to hit.
fn dragged_endpoint(response: Response, board: Rect, preview: &ImportPreview) -> Option<(Endpoint, Cell)> {
    let size = preview.blueprint.board.size();
    let cell_at = |point: Pos2| {
        let at = (point - board.min) * f32::from(size.cols()) / board.width();
        Cell::new((at.y as u16).min(size.rows() - 1), (at.x as u16).min(size.cols() - 1))
    };
    preview.movable_endpoints.first()?;
    let response = response.on_hover_cursor(CursorIcon::Grab);
    let cell = cell_at(response.interact_pointer_pos()?);
    if response.drag_started() {
        let pressed = response.ctx.input(|input| input.pointer.press_origin()).map_or(cell, cell_at);
        let (nearest, _) = preview.movable_endpoint_cells().min_by_key(|(_, own)| own.distance(pressed))?;
        response.ctx.data_mut(|data| data.insert_temp(response.id, nearest));
    }
    let which = response.ctx.data(|data| data.get_temp(response.id))?;
    let is_free =
        preview.blueprint.board.tile(cell).is_ground() && preview.blueprint.endpoint_at(cell).is_none();
    is_free.then_some((which, cell))
}
