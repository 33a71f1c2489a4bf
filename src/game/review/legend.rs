//! What the lines on the review's board stand for.

use bevy_egui::egui::{self, Sense, Ui, vec2};

use crate::game::board::RouteStyle;
use crate::game::ui::{TextStyleExt, gap, text};

const LINE_SAMPLE_SIZE: egui::Vec2 = vec2(28.0, 14.0);

pub(super) fn legend_ui(ui: &mut Ui, lines: &[(RouteStyle, &str)]) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = gap::SNUG;
        for (style, label) in lines {
            let (line, _) = ui.allocate_exact_size(LINE_SAMPLE_SIZE, Sense::hover());
            style.paint_sample(ui.painter(), [line.left_center(), line.right_center()]);
            ui.label(label.body().size(text::NOTE));
            ui.add_space(gap::SMALL);
        }
    });
}
