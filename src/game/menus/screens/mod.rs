//! The screens on which the player chooses what to play.

mod calendar;
mod continue_target;
mod endless;
mod history;
mod level_cards;
mod level_select;
mod map;
mod milestone;
mod title;
mod too_small;

use bevy::{ecs::system::ScheduleSystem, prelude::*};
use bevy_egui::EguiPrimaryContextPass;

use crate::game::{nav::Screen, ui::UiLayer};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        title::plugin,
        too_small::plugin,
        continue_target::plugin,
        map::plugin,
        level_select::plugin,
    ))
    .add_plugins((milestone::plugin, endless::plugin, calendar::plugin, history::plugin));
}

/// Adds the system that draws `screen`. It runs in egui's pass while that screen is open.
fn add_screen_ui<M>(app: &mut App, screen: Screen, system: impl IntoScheduleConfigs<ScheduleSystem, M>) {
    app.add_systems(EguiPrimaryContextPass, system.in_set(UiLayer::Screen).run_if(in_state(screen)));
}
