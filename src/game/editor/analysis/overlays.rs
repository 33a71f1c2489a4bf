//! Which of the solver's findings are drawn on the board.

use bevy::prelude::*;

use crate::game::input::{Command, OverlayCommand};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OverlaySettings>().add_observer(toggle_overlay);
}

#[derive(Resource, Clone, Copy)]
pub struct OverlaySettings {
    pub is_route_shown: bool,
    pub is_what_if_shown: bool,
    pub is_cost_to_go_shown: bool,
    pub is_dead_ends_shown: bool,
    pub is_idle_shown: bool,
}

impl Default for OverlaySettings {
    fn default() -> Self {
        Self {
            is_route_shown: true,
            is_what_if_shown: false,
            is_cost_to_go_shown: false,
            is_dead_ends_shown: false,
            is_idle_shown: false,
        }
    }
}

impl OverlaySettings {
    /// Each one's command, and whether it is on.
    pub const fn toggles(self) -> [(Command, bool); 5] {
        [
            (Command::ShowRoute, self.is_route_shown),
            (Command::ShowWhatIf, self.is_what_if_shown),
            (Command::ShowCostToGo, self.is_cost_to_go_shown),
            (Command::ShowDeadEnds, self.is_dead_ends_shown),
            (Command::ShowIdle, self.is_idle_shown),
        ]
    }
}

fn toggle_overlay(command: On<OverlayCommand>, mut overlays: ResMut<OverlaySettings>) {
    match *command {
        OverlayCommand::ShowRoute => overlays.is_route_shown ^= true,
        OverlayCommand::ShowWhatIf => overlays.is_what_if_shown ^= true,
        OverlayCommand::ShowCostToGo => overlays.is_cost_to_go_shown ^= true,
        OverlayCommand::ShowDeadEnds => overlays.is_dead_ends_shown ^= true,
        OverlayCommand::ShowIdle => overlays.is_idle_shown ^= true,
    }
}
