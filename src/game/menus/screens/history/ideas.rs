//! The table of the kinds of idea that the player finds and misses.

use bevy_egui::egui::{Layout, Sense, Ui, vec2};

use crate::game::ui::{Palette, TextStyleExt, gap, radius, text};
use crate::solver::IdeaTopic;
use crate::store::{History, IdeaCount};

/// The height of a bar, in points.
const BAR_HEIGHT: f32 = 10.0;

/// Shows a row for each topic of which the recent puzzles had an idea. The most often missed come first.
pub fn idea_counts_ui(ui: &mut Ui, history: &History) {
    ui.label("Ideas in your recent puzzles".caption());
    let mut counts = Vec::from_iter(history.idea_counts());
    ui.label("An idea is something that every best route does. A level has up to three.".dim());
    counts.sort_by(|(_, a), (_, b)| fraction_found(*a).total_cmp(&fraction_found(*b)));
    ui.spacing_mut().item_spacing.y = gap::GROUP;
    for (topic, count) in counts {
        ui.columns(3, |columns| {
            columns[0]
                .with_layout(Layout::default(), |ui| ui.label(topic_name(topic).body().size(text::DETAIL)));
            bar_ui(&mut columns[1], fraction_found(count));
            columns[2].label(format!("{} found, {} missed", count.found, count.missed).dim());
        });
    }
}

fn fraction_found(IdeaCount { found, missed }: IdeaCount) -> f32 {
    found as f32 / (found + missed) as f32
}

/// Shows a bar that is filled up to `fraction` of its width.
fn bar_ui(ui: &mut Ui, fraction: f32) {
    let palette = Palette::of(ui.ctx());
    let (row, _) = ui.allocate_exact_size(vec2(ui.available_width(), text::HEADING), Sense::hover());
    let bar = row.shrink2(vec2(0.0, (row.height() - BAR_HEIGHT) / 2.0));
    ui.painter().rect_filled(bar, radius::BAR, palette.hovered);
    ui.painter().rect_filled(
        bar.with_max_x(bar.left() + bar.width() * fraction),
        radius::BAR,
        palette.accent,
    );
}

fn topic_name(topic: IdeaTopic) -> &'static str {
    match topic {
        IdeaTopic::CompanionAsStopper => "Stopping against a companion",
        IdeaTopic::StopperForCompanion => "Stopping a companion",
        IdeaTopic::Timing => "Waiting, or moving aside",
        IdeaTopic::Shields => "Hiding from a sentry",
        IdeaTopic::Sentries => "Taking or leaving sentries",
        IdeaTopic::Gates => "Using levers and gates",
        IdeaTopic::Shrines => "Changing piece at a shrine",
        IdeaTopic::Route => "Finding the right way",
    }
}
