//! The solver lab: a screen that runs two search algorithms on one level, and plays them back side by side.
//!
//! Time in the playback is counted in expansions. A search "expands" a position when it takes that position
//! from its frontier (the queue of positions still to try) and looks at the moves from it.

mod controls;
mod panel;
mod state;
mod wording;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((state::plugin, controls::plugin, panel::plugin));
}
