//! The screen that follows a win: the result, and the review that shows which moves made the score worse than
//! par.
//!
//! A move's "loss" is how much it raised the best score that was still possible. A "mistake" is a move with a
//! loss. `searches` compares the routes, `controls` chooses what is shown, and `boards` puts the routes on
//! the boards. `result_panel` draws the screen with one board, and `comparison_panel` the screen with two.
//! `wording` has all of their words.

mod boards;
mod comparison_panel;
mod controls;
mod leaving;
mod result_panel;
mod searches;
mod state;
mod why_par;
mod wording;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::game::nav::Screen;
use crate::game::ui::UiLayer;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((searches::plugin, controls::plugin, boards::plugin, leaving::plugin));
    let screens = (result_panel::result_screen_ui, comparison_panel::comparison_screen_ui);
    app.add_systems(EguiPrimaryContextPass, screens.in_set(UiLayer::Screen).run_if(in_state(Screen::Review)));
}
