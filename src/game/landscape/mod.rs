//! The world that a board stands in: its lands, what is behind the screen, and what moves by itself.

mod ambient_clock;
mod backdrop;
mod backdrop_mesh;
mod confetti;
mod land;
mod weather;

use bevy::prelude::*;

pub(super) use ambient_clock::AmbientClock;
pub(super) use backdrop::{Backdrop, map_to_screen};
pub(super) use backdrop_mesh::BackdropHole;
pub(super) use confetti::Confetti;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((backdrop_mesh::plugin, ambient_clock::plugin, weather::plugin, confetti::plugin));
}
