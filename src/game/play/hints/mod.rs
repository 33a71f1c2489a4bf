//! The hints. Each press of Hint reveals a little more. Advice stays on the screen until it has been carried
//! out or is no longer true.
//!
//! `state` has the hints that have been given, and says which comes next. `searches` asks the solver about
//! each new position. `giving` handles the commands, and `route` the route player for the whole route and for
//! "Show me". `card` draws the card beside the board, `marks` paints on the board, and `wording` has the
//! words.

mod card;
mod giving;
mod marks;
mod route;
mod searches;
mod state;
mod wording;

use bevy::prelude::*;

pub(super) use card::{hint_button, hint_card_ui};
pub(super) use marks::paint_hint;
pub(super) use route::{EndPreview, strip_button};
#[cfg(test)]
pub(crate) use state::CurrentHint;
pub(super) use state::HintState;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((searches::plugin, giving::plugin, route::plugin));
}
