//! The screen on which a level is played.
//!
//! `controls` converts keys and clicks into moves, `scene` updates the board, and `panel` draws the screen,
//! or `phone_panel` on a phone. `hints` helps a player who asks, and `lessons` shows a new player what each
//! thing does. `checkpoints` and `ghosts` help the player to plan.

mod arrow_keys;
mod checkpoints;
mod controls;
mod ghosts;
mod hints;
mod lessons;
mod marks;
mod panel;
mod phone_panel;
mod scene;
mod score;
mod state;
mod status_card;
mod touch;

use bevy::prelude::*;

#[cfg(test)]
pub(super) use hints::CurrentHint;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((state::plugin, controls::plugin, hints::plugin, lessons::plugin));
    app.add_plugins((scene::plugin, checkpoints::plugin, ghosts::plugin, panel::plugin, touch::plugin));
}
