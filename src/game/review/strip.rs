//! A bar for each move, raised by what it lost.

use bevy_egui::egui::{Align2, Rect, Sense, StrokeKind, Ui, WidgetInfo, WidgetType, vec2};

use crate::game::ui::{Palette, bold, gap, radius, text};
use crate::puzzle::Cost;

const ROW_HEIGHT: f32 = 30.0;
const LOW_BAR: f32 = 17.0;
const WIDEST_BAR: f32 = 44.0;
const NARROWEST_LABELLED_BAR: f32 = 18.0;
/// A longer route wraps, so that every bar stays wide enough to click.
const BARS_IN_A_ROW: usize = 24;
const MOST_BARS: usize = 5 * BARS_IN_A_ROW;

#[derive(Clone, Copy)]
pub(super) struct Bar {
    /// The move's place in the route.
    pub index: usize,
    pub number: Cost,
    pub loss: Cost,
}

/// Returns the index of the move that was clicked.
pub(super) fn strip(ui: &mut Ui, mut bars: Vec<Bar>, selected: Option<usize>) -> Option<usize> {
    if bars.len() > MOST_BARS {
        bars.retain(|bar| bar.loss > 0);
        bars.truncate(MOST_BARS);
    }
    let palette = Palette::of(ui.ctx());
    let columns = bars.len().div_ceil(bars.len().div_ceil(BARS_IN_A_ROW).max(1)).max(1);
    let mut clicked = None;
    for row in bars.chunks(columns) {
        let (line, _) = ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::hover());
        let width = (line.width() / columns as f32).min(WIDEST_BAR);
        for (column, bar) in row.iter().enumerate() {
            let slot =
                Rect::from_min_size(line.min + vec2(column as f32 * width, 0.0), vec2(width, ROW_HEIGHT));
            // The keyboard steps through the moves by command, not by focus.
            let response = ui.interact(slot, ui.id().with(bar.index), Sense::CLICK);
            response.widget_info(|| {
                WidgetInfo::labeled(
                    WidgetType::Button,
                    true,
                    format!("Move {} lost {}", bar.number, bar.loss),
                )
            });
            let shape = slot
                .shrink2(vec2(1.0, 0.0))
                .with_min_y(slot.bottom() - if bar.loss > 0 { ROW_HEIGHT } else { LOW_BAR });
            let fill = if bar.loss > 0 { palette.player } else { palette.hovered };
            ui.painter().rect_filled(shape, radius::BAR, fill);
            if bar.loss > 0 && width >= NARROWEST_LABELLED_BAR {
                ui.painter().text(
                    shape.center(),
                    Align2::CENTER_CENTER,
                    format!("+{}", bar.loss),
                    bold(text::TINY),
                    palette.on_mark,
                );
            }
            if selected == Some(bar.index) || response.hovered() {
                ui.painter().rect_stroke(shape, radius::BAR, (gap::LINE, palette.text), StrokeKind::Inside);
            }
            clicked = clicked.or(response.clicked().then_some(bar.index));
        }
    }
    clicked
}
