//! The words that say which level this is, and where it came from.

use bevy_egui::egui::{Rect, Ui};

use super::state::RoundItem;
use crate::game::library::{Library, Source, date};
use crate::game::ui::{SHOWN_AUTHOR, board_stage};
use crate::text::printable;

/// Writes the level's name and teaching text, and gives the room that is left for its board.
pub fn show_heading(ui: &mut Ui, round: &RoundItem, library: &Library) -> Rect {
    let plan = round.level().blueprint();
    let caption = match plan.author.as_str() {
        "" => place(round.source, library),
        author => format!("{} · by {}", place(round.source, library), printable(author, SHOWN_AUTHOR)),
    };
    board_stage(ui, &caption, &plan.name, &plan.teaching)
}

fn place(source: &Source, library: &Library) -> String {
    if let Some((pack, place)) = library.find(source) {
        return format!("{} · {} of {}", pack.name, place + 1, pack.levels.len());
    }
    match source {
        Source::Endless(piece, challenge) => format!("Endless · {piece} · {}", challenge.name()),
        Source::Daily(day) => format!("Daily puzzle · {}", date(*day)),
        Source::Playtest => "Playtest".to_owned(),
        Source::Shared => "Shared level".to_owned(),
        Source::Campaign(_) | Source::File(_) => "From a file".to_owned(),
    }
}

/// What the way back is called.
pub fn home_label(source: &Source) -> &'static str {
    match source {
        Source::Campaign(_) | Source::File(_) => "Levels",
        Source::Playtest => "Editor",
        Source::Shared | Source::Endless(..) | Source::Daily(_) => "Menu",
    }
}
