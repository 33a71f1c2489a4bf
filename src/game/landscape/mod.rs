//! The world that a board stands in: its lands, what is behind the screen, and what moves by itself.

mod ambience;
mod backdrop;
mod canvas;
mod confetti;
mod land;
mod weather;

use bevy::prelude::*;

pub(super) use ambience::AmbientClock;
pub(super) use backdrop::{Backdrop, map_to_screen};
pub(super) use canvas::BackdropHole;
pub(super) use confetti::Confetti;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((canvas::plugin, ambience::plugin, weather::plugin, confetti::plugin));
}
