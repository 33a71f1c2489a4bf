//! A numbered chip for each move. One that lost something is lit, and says how much.

use bevy_egui::egui::{Align2, Rect, Sense, StrokeKind, Ui, WidgetInfo, WidgetType, vec2};

use crate::game::ui::{Palette, bold_font, gap, radius, text};
use crate::puzzle::{Cost, Move};

const MAX_CHIP_WIDTH: f32 = 34.0;
const CHIP_HEIGHT: f32 = 26.0;
const LOSS_HEIGHT: f32 = 16.0;
const CHIPS_PER_ROW: usize = 10;
/// Of a longer route only the moves that lost something are shown, and those round the one in view.
const MAX_CHIPS: usize = 3 * CHIPS_PER_ROW;

#[derive(Clone, Copy)]
struct MoveChip {
    /// The move's place in the route.
    index: usize,
    number: usize,
    loss: Cost,
}

fn visible_chips(route: &[Move], losses: &[Cost], selected: usize) -> Vec<MoveChip> {
    let (mut chips, mut number) = (Vec::new(), 1);
    for (index, (step, &loss)) in route.iter().zip(losses).enumerate() {
        chips.extend((step.cost > 0 || loss > 0).then_some(MoveChip { index, number, loss }));
        number += usize::from(step.cost > 0);
    }
    if chips.len() > MAX_CHIPS {
        chips.retain(|chip| chip.loss > 0);
        let page = chips.partition_point(|chip| chip.index < selected) / MAX_CHIPS;
        chips = chips.chunks(MAX_CHIPS).nth(page).unwrap_or_default().to_vec();
    }
    chips
}

/// Returns the index of the move that was clicked.
pub(super) fn move_chips_ui(ui: &mut Ui, route: &[Move], losses: &[Cost], selected: usize) -> Option<usize> {
    let (palette, chips) = (Palette::of(ui.ctx()), visible_chips(route, losses, selected));
    let columns = chips.len().div_ceil(chips.len().div_ceil(CHIPS_PER_ROW).max(1)).max(1);
    let mut clicked = None;
    let between = std::mem::replace(&mut ui.spacing_mut().item_spacing.y, gap::SMALL);
    for row in chips.chunks(columns) {
        let below = if row.iter().any(|chip| chip.loss > 0) { LOSS_HEIGHT - gap::TIGHT } else { 0.0 };
        let (line, _) =
            ui.allocate_exact_size(vec2(ui.available_width(), CHIP_HEIGHT + below), Sense::hover());
        let pitch = ((line.width() + gap::TIGHT) / columns as f32).min(MAX_CHIP_WIDTH);
        for (column, &MoveChip { index, number, loss }) in row.iter().enumerate() {
            let chip = Rect::from_min_size(
                line.min + vec2(column as f32 * pitch, 0.0),
                vec2(pitch - gap::TIGHT, CHIP_HEIGHT),
            );
            // The keyboard steps through the forks by command, not by focus.
            let response = ui.interact(chip, ui.id().with(index), Sense::CLICK);
            response.widget_info(|| {
                WidgetInfo::labeled(WidgetType::Button, true, format!("Move {number} lost {loss}"))
            });
            let painter = ui.painter();
            let plain = if response.hovered() { palette.hovered } else { palette.button };
            painter.rect_filled(chip, radius::FIELD, if loss > 0 { palette.player } else { plain });
            let font = bold_font(if number < 100 { text::SMALL } else { text::LEAST });
            painter.text(chip.center(), Align2::CENTER_CENTER, number, font, palette.text_on_mark);
            if loss > 0 {
                painter.text(
                    chip.center_bottom(),
                    Align2::CENTER_TOP,
                    format!("+{loss}"),
                    bold_font(text::NOTE),
                    palette.accent,
                );
            }
            if selected == index {
                painter.rect_stroke(chip, radius::FIELD, (gap::LINE, palette.text), StrokeKind::Inside);
            }
            clicked = clicked.or(response.clicked().then_some(index));
        }
    }
    ui.spacing_mut().item_spacing.y = between;
    ui.add_space(between - gap::SMALL);
    clicked
}
