//! The parts that the play screen and the review both draw: the level's heading, and the buttons in the
//! footer.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Align, Layout, Rect, Ui, UiBuilder};

use super::state::RoundItem;
use crate::game::input::{Command, UiActions};
use crate::game::library::{LevelSource, Library, format_date};
use crate::game::platform::Storage;
use crate::game::ui::{
    Button, LevelHeading, MAX_SHOWN_AUTHOR_CHARS, PhoneHeader, PlayLayout, play_layout_ui,
};
use crate::store::EndlessProgress;
use crate::text::{printable, short_name};

const FOOTER_BUTTON_WIDTH: f32 = 140.0;

/// The system parameters that are needed to draw the level's heading.
#[derive(SystemParam)]
pub struct LevelHeader<'w, 's> {
    pub library: Library<'w, 's>,
    pub storage: Res<'w, Storage>,
}

impl LevelHeader<'_, '_> {
    /// Draws the level's caption, name and teaching text, and returns the layout of the rest of the screen.
    pub fn header_ui(&self, ui: &mut Ui, round: &RoundItem) -> PlayLayout {
        let (blueprint, size) = (round.level().blueprint(), round.level().size());
        let caption = &self.caption(round);
        let heading = LevelHeading { caption, name: &blueprint.name, description: &blueprint.teaching };
        play_layout_ui(ui, heading, egui::vec2(size.cols().into(), size.rows().into()))
    }

    /// Draws the header of a phone in `rect`, with the level's name and caption, Back and the button `more`.
    pub fn phone_header_ui(
        &self,
        ui: &mut Ui,
        actions: &UiActions,
        round: &RoundItem,
        rect: Rect,
        more: Button,
    ) {
        let (title, subtitle) = (&short_name(&round.level().blueprint().name), &self.caption(round));
        PhoneHeader { back: back_button(actions, round.source), title, subtitle, more: Some(more) }
            .show(ui, rect);
    }

    /// Returns the words that say where the level came from, and who made it.
    fn caption(&self, round: &RoundItem) -> String {
        let source = self.source_caption(round.source);
        match round.level().blueprint().author.as_str() {
            "" => source,
            author => format!("{source} · by {}", printable(author, MAX_SHOWN_AUTHOR_CHARS)),
        }
    }

    /// Returns whether the player has not yet seen a best route. Seeing one would make their later scores
    /// count as made with help. It is false in a playtest of the editor's level.
    pub fn is_route_secret(&self, round: &RoundItem) -> bool {
        !round.is_playtest() && !self.storage.progress().has_seen_route(round.fingerprint)
    }

    /// Returns the words that say where the level came from.
    fn source_caption(&self, source: &LevelSource) -> String {
        if let Some((pack, index)) = self.library.find(source) {
            let main_length = pack.main_path_length();
            return match index.checked_sub(main_length) {
                None => format!("{} · {} of {main_length}", pack.name, index + 1),
                Some(index) => {
                    format!(
                        "{} · side path · {} of {}",
                        pack.name,
                        index + 1,
                        pack.levels.len() - main_length
                    )
                }
            };
        }
        let EndlessProgress { rating, streak, .. } = &self.storage.progress().endless;
        match source {
            LevelSource::Endless => format!("Endless · rating {rating} · streak {streak}"),
            LevelSource::Daily(day) => format!("Daily puzzle · {}", format_date(*day)),
            LevelSource::History => "From your history".to_owned(),
            LevelSource::Practice(_) => "Practice · turned or mirrored".to_owned(),
            LevelSource::Playtest | LevelSource::Replies => "Playtest".to_owned(),
            LevelSource::Shared | LevelSource::Unstored { .. } => "Shared level".to_owned(),
            LevelSource::Campaign(_) | LevelSource::File(_) => "From a file".to_owned(),
        }
    }
}

/// Draws the Back button and then a button for each of `others`, from the bottom left corner of `rect`.
pub fn footer_ui(ui: &mut Ui, actions: &UiActions, rect: Rect, source: &LevelSource, others: &[Command]) {
    let is_row = rect.width() > 3.0 * FOOTER_BUTTON_WIDTH;
    let layout = if is_row { Layout::left_to_right(Align::Max) } else { Layout::bottom_up(Align::Min) };
    let ui = &mut ui.new_child(UiBuilder::new().id_salt("footer").max_rect(rect).layout(layout));
    back_button(actions, source).width(FOOTER_BUTTON_WIDTH).show(ui);
    for &command in others {
        actions.button(command).width(FOOTER_BUTTON_WIDTH).show(ui);
    }
}

/// Returns the Back button for a level that came from `source`. Its label says where it leads.
pub fn back_button<'a>(actions: &'a UiActions, source: &LevelSource) -> Button<'a> {
    actions.button(Command::Back).label(match source {
        LevelSource::Campaign(_) | LevelSource::File(_) | LevelSource::Unstored { .. } => "Levels",
        LevelSource::Playtest => "Editor",
        LevelSource::Replies => "Replies",
        LevelSource::Shared => "Menu",
        LevelSource::Endless => "Endless",
        LevelSource::Daily(_) => "Calendar",
        LevelSource::History | LevelSource::Practice(_) => "History",
    })
}
