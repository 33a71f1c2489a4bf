//! The chart of the player's rating in Endless, with one step for each puzzle.

use bevy_egui::egui::{self, Align2, FontId, Rect, Sense, Ui, pos2, remap, vec2};

use crate::game::library::format_date;
use crate::game::ui::{Palette, TextStyleExt, gap, text};
use crate::store::{History, RatingChange};
use crate::text::count_with_noun;

/// The height of the chart. All sizes are in points.
const HEIGHT: f32 = 150.0;
/// The room at the left of the chart for the ratings, and below it for the dates.
const AXIS_WIDTH: f32 = 42.0;
const AXIS_HEIGHT: f32 = 22.0;
/// The ratings at the bottom and the top of the chart are multiples of this.
const AXIS_STEP: u32 = 200;
/// Each result gets a dot, unless there are more results than this.
const MAX_DOTS: usize = 60;
const DOT_RADIUS: f32 = 3.5;

/// Shows a heading, and the chart if any puzzle has been rated.
pub fn rating_chart_ui(ui: &mut Ui, history: &History) {
    let changes: Vec<RatingChange> = history.rating_changes().collect();
    ui.label("Your rating in Endless".caption());
    let (Some(first), Some(last)) = (changes.first(), changes.last()) else {
        ui.label("Play Endless, and your rating is drawn here.".dim());
        return;
    };
    let ratings = std::iter::once(first.before).chain(changes.iter().map(|change| change.after));
    let ratings: Vec<u32> = ratings.map(|rating| rating.0).collect();
    let highest = ratings.iter().copied().max().unwrap_or(0);
    let puzzles = count_with_noun(changes.len(), "puzzle");
    ui.label(format!("{} after {puzzles}. Your highest is {highest}.", last.after).body());

    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::hover());
    let plot = Rect::from_min_max(
        rect.min + vec2(AXIS_WIDTH, gap::MEDIUM),
        rect.max - vec2(gap::MEDIUM, AXIS_HEIGHT),
    );
    paint_ratings(ui, plot, &ratings);
    let dates =
        [(first.day, plot.left(), Align2::LEFT_BOTTOM), (last.day, plot.right(), Align2::RIGHT_BOTTOM)];
    for (day, x, align) in dates {
        paint_axis_label(ui, pos2(x, rect.bottom()), align, format_date(day));
    }
}

/// Paints `ratings` as a line across `plot`, over three horizontal lines with their ratings.
fn paint_ratings(ui: &Ui, plot: Rect, ratings: &[u32]) {
    let (palette, painter) = (Palette::of(ui.ctx()), ui.painter());
    let bottom = ratings.iter().min().map_or(0, |lowest| lowest / AXIS_STEP * AXIS_STEP);
    let top = ratings.iter().max().map_or(0, |highest| (highest / AXIS_STEP + 1).saturating_mul(AXIS_STEP));
    let y_of = |rating: u32| remap(rating as f32, bottom as f32..=top as f32, plot.bottom()..=plot.top());
    for rating in [bottom, bottom.midpoint(top), top] {
        painter.hline(plot.x_range(), y_of(rating), (gap::THIN_LINE, palette.hovered));
        let at = pos2(plot.left() - gap::MEDIUM, y_of(rating));
        paint_axis_label(ui, at, Align2::RIGHT_CENTER, rating.to_string());
    }
    let x_of = |index: usize| remap(index as f32, 0.0..=(ratings.len() - 1) as f32, plot.x_range());
    let points: Vec<_> = ratings.iter().enumerate().map(|(index, &it)| pos2(x_of(index), y_of(it))).collect();
    for &point in points.iter().filter(|_| ratings.len() <= MAX_DOTS) {
        painter.circle_filled(point, DOT_RADIUS, palette.accent);
    }
    painter.line(points, (gap::LINE, palette.accent));
}

fn paint_axis_label(ui: &Ui, at: egui::Pos2, align: Align2, label: String) {
    ui.painter().text(at, align, label, FontId::proportional(text::SMALL), Palette::of(ui.ctx()).dim_text);
}
