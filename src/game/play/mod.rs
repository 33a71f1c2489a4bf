//! The screen on which a level is played.
//!
//! `controls` converts keys and clicks into moves, `hints` computes the hints, `scene` updates the board, and
//! `panel` draws the screen.

mod arrow_keys;
mod checkpoints;
mod controls;
mod hints;
mod marks;
mod panel;
mod scene;
mod state;
mod status_card;
mod wording;

use bevy::prelude::*;

#[cfg(test)]
pub(super) use state::CurrentHint;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((state::plugin, controls::plugin, hints::plugin));
    app.add_plugins((scene::plugin, checkpoints::plugin, panel::plugin));
}
