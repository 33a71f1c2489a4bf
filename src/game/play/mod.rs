//! The screen on which a level is played.

mod advice;
mod controls;
mod hints;
mod marks;
mod panel;
mod presses;
mod solver;
mod staging;
mod state;
mod waymarks;
mod wording;

use bevy::prelude::*;

#[cfg(test)]
pub(super) use state::CurrentHint;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        state::plugin,
        controls::plugin,
        hints::plugin,
        solver::plugin,
        staging::plugin,
        waymarks::plugin,
        panel::plugin,
    ));
}
