//! The two screens on which a designer sees how players did on the designer's levels.
//!
//! A reply is a share code that a player sends back. `loading` stores new replies and builds a
//! [`Scoreboard`](crate::scoreboard::Scoreboard) from all of them, and `state` holds it. The first screen is
//! `overview`, with a `level_row` for each level, or else the `players`. The second is `level_screen`, with a
//! `route_list` and the `route_board` that shows the `selection`.

mod card;
mod level_row;
mod level_screen;
mod loading;
mod overview;
mod players;
mod route_board;
mod route_list;
mod selection;
mod state;
mod wording;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((loading::plugin, state::plugin, overview::plugin, players::plugin));
    app.add_plugins((route_board::plugin, level_screen::plugin));
}
