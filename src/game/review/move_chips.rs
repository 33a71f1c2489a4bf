//! The rows of chips in the review's panel. A chip is a small numbered button for one of the player's moves.
//!
//! A move's "loss" is how much it raised the best score that was still possible. The chip of a move with a
//! loss is highlighted, and has the loss written under it.

use bevy_egui::egui::{Align2, Rect, Sense, StrokeKind, Ui, WidgetInfo, WidgetType, vec2};

use super::wording;
use crate::game::ui::{Palette, bold_font, gap, radius, text};
use crate::puzzle::{Cost, Move};

const MAX_CHIP_WIDTH: f32 = 34.0;
const CHIP_HEIGHT: f32 = 26.0;
/// The height of the text under a chip that gives the move's loss.
const LOSS_HEIGHT: f32 = 16.0;
const CHIPS_PER_ROW: usize = 10;
/// The most chips that are shown at once.
const MAX_CHIPS: usize = 3 * CHIPS_PER_ROW;

/// Returns a chip for each move that has a cost or a loss, as the index of the move and the number on the
/// chip. That number counts only the moves that have a cost.
///
/// If there are more than [`MAX_CHIPS`], only the moves with a loss get chips. These are divided into pages
/// of [`MAX_CHIPS`], and the page for the move at index `selected` is returned.
fn visible_chips(route: &[Move], losses: &[Cost], selected: usize) -> Vec<(usize, usize)> {
    let (mut chips, mut number) = (Vec::new(), 1);
    for (index, (step, &loss)) in route.iter().zip(losses).enumerate() {
        chips.extend((step.cost > 0 || loss > 0).then_some((index, number)));
        number += usize::from(step.cost > 0);
    }
    if chips.len() > MAX_CHIPS {
        chips.retain(|&(index, _)| losses[index] > 0);
        let page = chips.partition_point(|&(index, _)| index < selected) / MAX_CHIPS;
        chips = chips.chunks(MAX_CHIPS).nth(page).unwrap_or_default().to_vec();
    }
    chips
}

/// Draws the chips for `route`, and returns the index of the move whose chip was clicked.
pub(super) fn move_chips_ui(ui: &mut Ui, route: &[Move], losses: &[Cost], selected: usize) -> Option<usize> {
    let (palette, chips) = (Palette::of(ui.ctx()), visible_chips(route, losses, selected));
    // Use as few rows as possible, and share the chips evenly between them.
    let row_count = chips.len().div_ceil(CHIPS_PER_ROW).max(1);
    let column_count = chips.len().div_ceil(row_count).max(1);
    let mut clicked = None;
    let old_spacing = std::mem::replace(&mut ui.spacing_mut().item_spacing.y, gap::SMALL);
    for row in chips.chunks(column_count) {
        let has_loss = row.iter().any(|&(index, _)| losses[index] > 0);
        let loss_height = if has_loss { LOSS_HEIGHT - gap::TIGHT } else { 0.0 };
        let row_size = vec2(ui.available_width(), CHIP_HEIGHT + loss_height);
        let (row_rect, _) = ui.allocate_exact_size(row_size, Sense::hover());
        let column_width = ((row_rect.width() + gap::TIGHT) / column_count as f32).min(MAX_CHIP_WIDTH);
        for (column, &(index, number)) in row.iter().enumerate() {
            let corner = row_rect.min + vec2(column as f32 * column_width, 0.0);
            let rect = Rect::from_min_size(corner, vec2(column_width - gap::TIGHT, CHIP_HEIGHT));
            // A chip does not take the keyboard focus, because Previous and Next already go through the moves
            // with a loss.
            let response = ui.interact(rect, ui.id().with(index), Sense::CLICK);
            let (painter, loss) = (ui.painter(), losses[index]);
            let description = || wording::move_chip(number, loss);
            response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, description()));
            let plain_fill = if response.hovered() { palette.hovered } else { palette.button };
            painter.rect_filled(rect, radius::FIELD, if loss > 0 { palette.player } else { plain_fill });
            let font = bold_font(if number < 100 { text::SMALL } else { text::LEAST });
            painter.text(rect.center(), Align2::CENTER_CENTER, number, font, palette.text_on_mark);
            if loss > 0 {
                let (label, font) = (format!("+{loss}"), bold_font(text::NOTE));
                painter.text(rect.center_bottom(), Align2::CENTER_TOP, label, font, palette.accent);
            }
            if selected == index {
                painter.rect_stroke(rect, radius::FIELD, (gap::LINE, palette.text), StrokeKind::Inside);
            }
            clicked = clicked.or(response.clicked().then_some(index));
        }
    }
    ui.spacing_mut().item_spacing.y = old_spacing;
    ui.add_space(old_spacing - gap::SMALL);
    clicked
}
