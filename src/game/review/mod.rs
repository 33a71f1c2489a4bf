//! The result of a finished level, and the review that shows where par was lost.

mod debrief;
mod details;
mod legend;
mod marks;
mod onward;
mod panel;
mod replay;
mod strip;
mod study;
mod viewing;
mod wording;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((study::plugin, viewing::plugin, replay::plugin, onward::plugin, panel::plugin));
}
