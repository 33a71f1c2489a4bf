//! Sets the title of the window, which in a browser is the title of the page.

use bevy::prelude::*;

use crate::game::library::Library;
use crate::game::nav::Screen;
use crate::game::platform::{GAME_TITLE, Phase};
use crate::game::round::Round;
use crate::text::short_name;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, set_window_title.in_set(Phase::Show));
}

/// Puts the name of the level in play, or of the pack that is shown, before the name of the game.
fn set_window_title(
    screen: Res<State<Screen>>,
    round: Option<Single<Round>>,
    library: Library,
    window: Single<&mut Window>,
) {
    let name = match (round, **screen) {
        (Some(round), _) => Some(short_name(&round.level().blueprint().name)),
        (None, Screen::Levels) => library.shown_pack().map(|pack| short_name(&pack.name)),
        (None, Screen::Replies | Screen::LevelReplies) => Some("Replies".to_owned()),
        (None, _) => None,
    };
    let title = name.map_or(GAME_TITLE.to_owned(), |name| format!("{name} · {GAME_TITLE}"));
    window.into_inner().map_unchanged(|window| &mut window.title).set_if_neq(title);
}
