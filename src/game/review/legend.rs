//! What the lines on the review's board stand for.

use bevy_egui::egui::{self, Sense, Ui, vec2};

use crate::game::board::RouteStyle;
use crate::game::ui::{Palette, Typeset, text};
use crate::puzzle::{Figure, Level};

const LEGEND_LINE: egui::Vec2 = vec2(40.0, 14.0);

pub(super) fn legend(ui: &mut Ui, style: RouteStyle, label: &str) {
    ui.horizontal(|ui| {
        let (line, _) = ui.allocate_exact_size(LEGEND_LINE, Sense::hover());
        style.sample(ui.painter(), Figure::Hero, [line.left_center(), line.right_center()]);
        ui.label(label.body().size(text::DETAIL));
    });
}

/// A piece of each companion's line.
pub(super) fn companions_legend(ui: &mut Ui, level: &Level) {
    let companions: Vec<Figure> = level.start().figures().skip(1).collect();
    ui.horizontal(|ui| {
        for &companion in &companions {
            let (line, _) =
                ui.allocate_exact_size(LEGEND_LINE / vec2(companions.len() as f32, 1.0), Sense::hover());
            RouteStyle::player(Palette::of(ui.ctx())).sample(
                ui.painter(),
                companion,
                [line.left_center(), line.right_center()],
            );
        }
        ui.label(
            if companions.len() == 1 { "The companion" } else { "The companions" }.body().size(text::DETAIL),
        );
    });
}
