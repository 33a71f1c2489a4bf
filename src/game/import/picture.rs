//! The picture of the board in the import dialog, in which the user can drag the endpoints (the start and the
//! goal).

use bevy_egui::egui::{self, Align2, Color32, Pos2, Rect, Response, Ui, Vec2, WidgetInfo, WidgetType, vec2};

use super::preview::ImportPreview;
use super::state::ImportItem;
use crate::art::Land;
use crate::game::board::paint_thumbnail;
use crate::game::ui::{Palette, bold_font, gap, radius, text};
use crate::puzzle::{Cell, Endpoint};
use crate::text::printable;

/// The most marks (coloured squares and outlines) along a side of the board. On a larger board, each mark
/// covers a square of several cells.
const MAX_MARKS_PER_SIDE: u16 = 64;
/// The font size of a symbol, as a fraction of a cell's side.
const FONT_SIZE_FRACTION: f32 = 0.55;

/// Returns the colour that marks an unknown symbol, given its index among the grid's symbols.
pub(super) fn unknown_symbol_colour(palette: &Palette, symbol: usize) -> Color32 {
    palette.unknown_symbols[symbol % palette.unknown_symbols.len()]
}

/// Shows the board, and returns the endpoint that is being dragged, with the cell to move it to.
///
/// A cell whose symbol is unknown shows that symbol. The cells of the symbol with the index `highlighted` get
/// an outline.
pub(super) fn picture_ui(
    ui: &mut Ui,
    height: f32,
    import: &ImportItem,
    highlighted: Option<usize>,
) -> Option<(Endpoint, Cell)> {
    let (grid, preview) = (&import.request.grid, import.preview);
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), egui::Sense::DRAG);
    let (palette, painter, size) = (Palette::of(ui.ctx()), ui.painter(), grid.size());
    painter.rect_filled(rect, radius::CARD, palette.backdrop);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, "The board"));
    let board = paint_thumbnail(painter, rect.shrink(gap::WIDE), &preview.blueprint, Land::Marches);

    let cell_side = board.width() / f32::from(size.cols());
    let stride = size.rows().max(size.cols()).div_ceil(MAX_MARKS_PER_SIDE);
    let mark_size = Vec2::splat(cell_side * f32::from(stride));
    for row in (0..size.rows()).step_by(stride.into()) {
        for col in (0..size.cols()).step_by(stride.into()) {
            let symbol = grid.symbol_index_at(Cell::new(row, col));
            let corner = board.min + vec2(col.into(), row.into()) * cell_side;
            let square = Rect::from_min_size(corner, mark_size).intersect(board);
            if preview.meanings[symbol].is_none() {
                painter.rect_filled(square, 0.0, unknown_symbol_colour(palette, symbol));
                if cell_side >= text::LEAST {
                    let letters = printable(&grid.symbols[symbol].text, 2).replace('…', "");
                    let font = bold_font((cell_side * FONT_SIZE_FRACTION).floor());
                    let painter = painter.with_clip_rect(square);
                    painter.text(square.center(), Align2::CENTER_CENTER, letters, font, palette.ink);
                }
            }
            if highlighted == Some(symbol) {
                painter.rect_stroke(square, 0.0, (gap::LINE, palette.ink), egui::StrokeKind::Inside);
            }
        }
    }
    dragged_endpoint(response, board, preview)
}

/// Returns the endpoint that is being dragged and the cell under the pointer, if it can go on that cell.
///
/// A drag takes the nearest movable endpoint, because the cells of a large board are too small to aim at.
fn dragged_endpoint(response: Response, board: Rect, preview: &ImportPreview) -> Option<(Endpoint, Cell)> {
    let (blueprint, size) = (&preview.blueprint, preview.blueprint.board.size());
    let cell_at = |point: Pos2| {
        let at = (point - board.min) * f32::from(size.cols()) / board.width();
        Cell::new((at.y as u16).min(size.rows() - 1), (at.x as u16).min(size.cols() - 1))
    };
    if preview.movable_endpoints.is_empty() {
        return None;
    }
    let response = response.on_hover_cursor(egui::CursorIcon::Grab);
    let cell = cell_at(response.interact_pointer_pos()?);
    if response.drag_started() {
        let pressed = response.ctx.input(|input| input.pointer.press_origin()).map_or(cell, cell_at);
        let (nearest, _) = preview.movable_endpoint_cells().min_by_key(|(_, cell)| cell.distance(pressed))?;
        // Remember which endpoint this drag moves.
        response.ctx.data_mut(|data| data.insert_temp(response.id, nearest));
    }
    let endpoint = response.ctx.data(|data| data.get_temp(response.id))?;
    let is_free = blueprint.board.tile(cell).is_ground() && blueprint.endpoint_at(cell).is_none();
    is_free.then_some((endpoint, cell))
}
