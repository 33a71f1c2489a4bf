//! A chapter's side path on the map: a narrow path that leaves the road, with a dot for each of its levels.

use std::f32::consts::FRAC_1_SQRT_2;

use bevy_egui::egui::{self, Align2, Pos2, Rect, Sense, Ui, WidgetInfo, WidgetType};

use super::{MARKER_SIZE, ROAD_COLOUR, ROAD_EDGE_COLOUR};
use crate::game::input::UiActions;
use crate::game::landscape::map_to_screen;
use crate::game::library::{Library, LibraryLevel, ListedPack};
use crate::game::nav::StartLevel;
use crate::game::ui::{Palette, bold_font, for_window_width, gap};

/// The diameter of a dot, in points: in a narrow window, and in a wide one.
const DOT_SIZE: [f32; 2] = [11.0, 17.0];
/// The distance between the centres of two dots, as a multiple of their diameter.
const DOT_SPACING: f32 = 1.4;
/// The font size of the star on a dot, as a fraction of the dot's diameter.
const STAR_SIZE: f32 = 0.6;
/// About the width of a chapter's label, as a multiple of the diameter of its disc.
const MARKER_WIDTH_RATIO: f32 = 2.2;
/// The width of the path, as a fraction of a dot's diameter.
const PATH_WIDTH: f32 = 0.3;

/// Shows the side path of the chapter `pack`. The keyboard reaches its levels through the chapter's marker.
pub fn side_path_ui(ui: &Ui, actions: &UiActions, library: &Library, pack: ListedPack) {
    let Some(chapter) = pack.chapter else { return };
    let (size, start) = (for_window_width(ui, DOT_SIZE), map_to_screen(ui.max_rect(), chapter.map_position));
    let direction = egui::Vec2::angled(-chapter.side_path_degrees.to_radians());
    // The first dot lies just above or beside the rectangle in which a click opens the chapter.
    let half_marker = for_window_width(ui, MARKER_SIZE) * egui::vec2(MARKER_WIDTH_RATIO, 1.0) / 2.0;
    let first_distance = ((half_marker + egui::Vec2::splat(size)) / direction.abs()).min_elem();
    let centre = |index: usize| start + direction * (first_distance + index as f32 * size * DOT_SPACING);
    let levels: Vec<_> = library.side_path(pack).collect();
    let Some(last) = levels.len().checked_sub(1) else { return };
    for stroke in [(size * PATH_WIDTH + gap::TIGHT, ROAD_EDGE_COLOUR), (size * PATH_WIDTH, ROAD_COLOUR)] {
        ui.painter().line_segment([start, centre(last)], stroke);
    }
    for (index, level) in levels.into_iter().enumerate() {
        dot_ui(ui, actions, level, centre(index), size);
    }
}

/// Shows the dot of one level, which opens that level. It gets a star when the level is won.
fn dot_ui(ui: &Ui, actions: &UiActions, level: LibraryLevel, centre: Pos2, size: f32) {
    let (palette, Some(playable)) = (Palette::of(ui.ctx()), level.playable()) else { return };
    // Squares of this size do not overlap, whichever way the path goes.
    let rect = Rect::from_center_size(centre, egui::Vec2::splat(size * DOT_SPACING * FRAC_1_SQRT_2));
    let description = format!("Side path: {}, ★ {}", playable.level.blueprint().name, level.stars());
    let response = ui.interact(rect, egui::Id::new(level.entity), Sense::CLICK).on_hover_text(&description);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, &description));
    let fill = if level.best.is_some() { palette.accent } else { palette.floor };
    let radius = size / 2.0 + if response.hovered() { gap::THIN_LINE } else { -gap::THIN_LINE };
    ui.painter().circle(centre, radius, fill, (gap::LINE, palette.ink));
    if level.best.is_some() {
        ui.painter().text(centre, Align2::CENTER_CENTER, "★", bold_font(size * STAR_SIZE), palette.ink);
    }
    if response.clicked() {
        actions.send(StartLevel::new(playable.clone(), level.source.clone()));
    }
}
