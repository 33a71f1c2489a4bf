//! The screens on which the player chooses what to play.

pub(super) mod calendar;
pub(super) mod continue_target;
pub(super) mod endless;
pub(super) mod level_cards;
pub(super) mod level_select;
pub(super) mod map;
pub(super) mod milestone;
pub(super) mod title;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        title::plugin,
        continue_target::plugin,
        map::plugin,
        level_select::plugin,
        milestone::plugin,
        endless::plugin,
        calendar::plugin,
    ));
}
