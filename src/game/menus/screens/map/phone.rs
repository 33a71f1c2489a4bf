//! The map on a phone. The whole picture would be too small there, so the road winds down a page that
//! scrolls. The side paths are left to the chapters' own screens.

use bevy_egui::egui::{self, Pos2, Rect, ScrollArea, Sense, Ui, vec2};

use super::{MAP_TITLE, other_pack_buttons, road_ui};
use crate::game::input::{Command, UiActions};
use crate::game::library::{Library, StarCount};
use crate::game::ui::{button_row_ui, page_ui, scroll_to_new_selection};

/// The least width that a chapter gets, which its label needs. Sizes are in points.
const MIN_CHAPTER_WIDTH: f32 = 150.0;
const ROW_HEIGHT: f32 = 104.0;
/// How far below the top of its row the centre of a chapter's disc is.
const DISC_OFFSET: f32 = 42.0;

/// Draws the screen. `current` is the chapter that the player is at.
pub(super) fn phone_map_ui(ui: &mut Ui, actions: &UiActions, library: &Library, current: Option<usize>) {
    let stars = StarCount::of(library.campaign_levels()).to_string();
    page_ui(ui, actions.button(Command::Back), MAP_TITLE, &stars, |ui| {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            let chapter_count = library.chapters().count();
            let columns = ((ui.available_width() / MIN_CHAPTER_WIDTH) as usize).max(1);
            let size = vec2(ui.available_width(), chapter_count.div_ceil(columns) as f32 * ROW_HEIGHT);
            let (area, _) = ui.allocate_exact_size(size, Sense::hover());
            let points = Vec::from_iter((0..chapter_count).map(|index| point_on_road(area, columns, index)));
            road_ui(ui, actions, library, &points, current);
            if let Some(&point) = current.and_then(|index| points.get(index)) {
                let surroundings = Rect::from_center_size(point, vec2(0.0, 2.0 * ROW_HEIGHT));
                scroll_to_new_selection(ui, egui::Id::new(current), surroundings);
            }
            button_row_ui(ui, other_pack_buttons(actions, library));
        });
    });
}

/// Returns where the chapter with this `index` is. The rows go to the right and to the left in turn.
fn point_on_road(area: Rect, columns: usize, index: usize) -> Pos2 {
    let (row, step) = (index / columns, index % columns);
    let column = if row % 2 == 0 { step } else { columns - 1 - step };
    area.min
        + vec2((column as f32 + 0.5) * area.width() / columns as f32, row as f32 * ROW_HEIGHT + DISC_OFFSET)
}
