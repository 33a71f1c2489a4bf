//! What play and its review show alike: the level's heading, the way out, and the trail.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Align, Layout, Rect, Ui, UiBuilder};

use super::state::RoundItem;
use crate::game::board::{Overlay, RouteStyle};
use crate::game::input::{Command, Menu};
use crate::game::library::{Library, Source, date};
use crate::game::platform::Storage;
use crate::game::ui::{Heading, SHOWN_AUTHOR, Stage, stage};
use crate::puzzle::{Level, Move};
use crate::text::printable;

const FOOTER_BUTTON: f32 = 140.0;
/// How many of the last moves leave a trail. Only in a maze does the whole route help; elsewhere
/// it comes back over itself, and is soon a tangle.
const TRAIL: usize = 8;
const TRAIL_IN_COMPANY: usize = 2;
const TRAIL_OPACITY: f32 = 0.55;

#[derive(SystemParam)]
pub struct Setting<'w, 's> {
    pub library: Library<'w, 's>,
    pub storage: Res<'w, Storage>,
}

impl Setting<'_, '_> {
    /// Writes the level's name and teaching text, and shares out the rest of the screen.
    pub fn stage(&self, ui: &mut Ui, round: &RoundItem) -> Stage {
        let (plan, size) = (round.level().blueprint(), round.level().size());
        let caption = &match plan.author.as_str() {
            "" => self.place(round.source),
            author => format!("{} · by {}", self.place(round.source), printable(author, SHOWN_AUTHOR)),
        };
        let extent = egui::vec2(size.cols().into(), size.rows().into());
        stage(ui, Heading { caption, name: &plan.name, line: &plan.teaching }, extent)
    }

    /// Whether to see a best route would still cost the player something.
    pub fn is_route_secret(&self, round: &RoundItem) -> bool {
        !round.is_playtest() && !self.storage.progress().has_seen_route(round.fingerprint)
    }

    fn place(&self, source: &Source) -> String {
        if let Some((pack, place)) = self.library.find(source) {
            return format!("{} · {} of {}", pack.name, place + 1, pack.levels.len());
        }
        let ladder = &self.storage.progress().ladder;
        match source {
            Source::Endless => format!("Endless · rating {} · streak {}", ladder.rating, ladder.streak),
            Source::Daily(day) => format!("Daily puzzle · {}", date(*day)),
            Source::Playtest => "Playtest".to_owned(),
            Source::Shared | Source::Unstored { .. } => "Shared level".to_owned(),
            Source::Campaign(_) | Source::File(_) => "From a file".to_owned(),
        }
    }
}

/// The way back, and after it `others`, from the bottom left corner of `room`.
pub fn footer(ui: &mut Ui, menu: &Menu, room: Rect, source: &Source, others: &[Command]) {
    let home = match source {
        Source::Campaign(_) | Source::File(_) | Source::Unstored { .. } => "Levels",
        Source::Playtest => "Editor",
        Source::Shared => "Menu",
        Source::Endless => "Endless",
        Source::Daily(_) => "Calendar",
    };
    let is_row = room.width() > 3.0 * FOOTER_BUTTON;
    let layout = if is_row { Layout::left_to_right(Align::Max) } else { Layout::bottom_up(Align::Min) };
    let ui = &mut ui.new_child(UiBuilder::new().id_salt("footer").max_rect(room).layout(layout));
    menu.button(Command::Back).label(home).width(FOOTER_BUTTON).show(ui);
    for &command in others {
        menu.button(command).width(FOOTER_BUTTON).show(ui);
    }
}

pub fn paint_trail(overlay: &Overlay, level: &Level, route: &[Move]) {
    let length = if level.has_companions() { TRAIL_IN_COMPANY } else { TRAIL };
    let first = if level.is_plain() { 0 } else { route.len().saturating_sub(length) };
    overlay.route(&route[first..], RouteStyle::player(overlay.palette).faded(TRAIL_OPACITY));
}
