//! The row of pictures from which the designer chooses a level's scenery.

use bevy_egui::egui::{Align2, FontId, StrokeKind, Ui, vec2};

use crate::art::Land;
use crate::game::landscape::LandPicture;
use crate::game::ui::{Illustration, Palette, custom_button_ui, gap, text};
use crate::puzzle::Blueprint;

/// The height of a picture with the name under it, in points.
const CHOICE_HEIGHT: f32 = 54.0;

/// Shows a picture for each land, and sets the scenery of `blueprint` to the one that is clicked. The first
/// choice leaves the scenery to the game.
pub(super) fn scenery_choice_ui(ui: &mut Ui, blueprint: &mut Blueprint) {
    let automatic = Land::for_blueprint(&Blueprint { scenery: None, ..blueprint.clone() });
    let choices = Vec::from_iter(std::iter::once(None).chain(Land::ALL.map(Some)));
    let width = (ui.available_width() + gap::SMALL) / choices.len() as f32 - gap::SMALL;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = gap::SMALL;
        for choice in choices {
            let name = choice.map_or("Automatic", Land::stored_name);
            let response = custom_button_ui(ui, vec2(width, CHOICE_HEIGHT), name, false);
            if response.clicked() {
                blueprint.scenery = choice;
            }
            let (palette, rect) = (Palette::of(ui.ctx()), response.rect);
            let picture = rect.with_max_y(rect.top() + width * LandPicture::HEIGHT_PER_WIDTH);
            LandPicture(choice.unwrap_or(automatic)).paint(ui.painter(), picture);
            let is_chosen = blueprint.scenery == choice;
            if is_chosen {
                ui.painter().rect_stroke(picture, 0, (gap::TIGHT, palette.accent), StrokeKind::Middle);
            }
            let colour = if is_chosen { palette.accent } else { palette.dim_text };
            let font = FontId::proportional(text::SMALL);
            ui.painter().text(rect.center_bottom(), Align2::CENTER_BOTTOM, name, font, colour);
        }
    });
}
