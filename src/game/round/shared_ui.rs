//! What play and its review show alike: the level's heading, the way out, and the trail.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Align, Layout, Rect, Ui, UiBuilder};

use super::state::RoundItem;
use crate::game::board::{BoardOverlay, RouteStyle};
use crate::game::input::{Command, UiActions};
use crate::game::library::{LevelSource, Library, format_date};
use crate::game::platform::Storage;
use crate::game::ui::{LevelHeading, MAX_SHOWN_AUTHOR_CHARS, PlayLayout, play_layout_ui};
use crate::puzzle::{Level, Move};
use crate::text::printable;

const FOOTER_BUTTON_WIDTH: f32 = 140.0;
/// How many of the last moves leave a trail. Only in a maze does the whole route help; elsewhere
/// it comes back over itself, and is soon a tangle.
const TRAIL_MOVES: usize = 8;
const TRAIL_MOVES_WITH_COMPANIONS: usize = 2;
const TRAIL_OPACITY: f32 = 0.55;

#[derive(SystemParam)]
pub struct LevelHeader<'w, 's> {
    pub library: Library<'w, 's>,
    pub storage: Res<'w, Storage>,
}

impl LevelHeader<'_, '_> {
    /// Writes the level's name and teaching text, and shares out the rest of the screen.
    pub fn header_ui(&self, ui: &mut Ui, round: &RoundItem) -> PlayLayout {
        let (plan, size) = (round.level().blueprint(), round.level().size());
        let caption = &match plan.author.as_str() {
            "" => self.source_caption(round.source),
            author => format!(
                "{} · by {}",
                self.source_caption(round.source),
                printable(author, MAX_SHOWN_AUTHOR_CHARS)
            ),
        };
        let extent = egui::vec2(size.cols().into(), size.rows().into());
        play_layout_ui(ui, LevelHeading { caption, name: &plan.name, description: &plan.teaching }, extent)
    }

    /// Whether to see a best route would still cost the player something.
    pub fn is_route_secret(&self, round: &RoundItem) -> bool {
        !round.is_playtest() && !self.storage.progress().has_seen_route(round.fingerprint)
    }

    fn source_caption(&self, source: &LevelSource) -> String {
        if let Some((pack, place)) = self.library.find(source) {
            return format!("{} · {} of {}", pack.name, place + 1, pack.levels.len());
        }
        let ladder = &self.storage.progress().ladder;
        match source {
            LevelSource::Endless => format!("Endless · rating {} · streak {}", ladder.rating, ladder.streak),
            LevelSource::Daily(day) => format!("Daily puzzle · {}", format_date(*day)),
            LevelSource::Playtest => "Playtest".to_owned(),
            LevelSource::Shared | LevelSource::Unstored { .. } => "Shared level".to_owned(),
            LevelSource::Campaign(_) | LevelSource::File(_) => "From a file".to_owned(),
        }
    }
}

/// The way back, and after it `others`, from the bottom left corner of `room`.
pub fn footer_ui(ui: &mut Ui, menu: &UiActions, room: Rect, source: &LevelSource, others: &[Command]) {
    let home = match source {
        LevelSource::Campaign(_) | LevelSource::File(_) | LevelSource::Unstored { .. } => "Levels",
        LevelSource::Playtest => "Editor",
        LevelSource::Shared => "Menu",
        LevelSource::Endless => "Endless",
        LevelSource::Daily(_) => "Calendar",
    };
    let is_row = room.width() > 3.0 * FOOTER_BUTTON_WIDTH;
    let layout = if is_row { Layout::left_to_right(Align::Max) } else { Layout::bottom_up(Align::Min) };
    let ui = &mut ui.new_child(UiBuilder::new().id_salt("footer").max_rect(room).layout(layout));
    menu.button(Command::Back).label(home).width(FOOTER_BUTTON_WIDTH).show(ui);
    for &command in others {
        menu.button(command).width(FOOTER_BUTTON_WIDTH).show(ui);
    }
}

pub fn paint_trail(overlay: &BoardOverlay, level: &Level, route: &[Move]) {
    let length = if level.has_companions() { TRAIL_MOVES_WITH_COMPANIONS } else { TRAIL_MOVES };
    let first = if level.is_plain() { 0 } else { route.len().saturating_sub(length) };
    overlay.paint_route(&route[first..], RouteStyle::player(overlay.palette).faded(TRAIL_OPACITY));
}
