//! Which of the solver's findings are drawn on the board.

use bevy::prelude::*;

use crate::game::input::{Command, OverlayCommand};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Overlays>().add_observer(switch);
}

#[derive(Resource, Clone, Copy)]
pub(super) struct Overlays {
    pub route: bool,
    pub what_if: bool,
    pub cost_to_go: bool,
    pub dead_ends: bool,
    pub idle: bool,
}

impl Default for Overlays {
    fn default() -> Self {
        Self { route: true, what_if: false, cost_to_go: false, dead_ends: false, idle: false }
    }
}

impl Overlays {
    /// Each one's command, and whether it is on.
    pub const fn switches(self) -> [(Command, bool); 5] {
        [
            (Command::ShowRoute, self.route),
            (Command::ShowWhatIf, self.what_if),
            (Command::ShowCostToGo, self.cost_to_go),
            (Command::ShowDeadEnds, self.dead_ends),
            (Command::ShowIdle, self.idle),
        ]
    }
}

fn switch(command: On<OverlayCommand>, mut overlays: ResMut<Overlays>) {
    match *command {
        OverlayCommand::ShowRoute => overlays.route ^= true,
        OverlayCommand::ShowWhatIf => overlays.what_if ^= true,
        OverlayCommand::ShowCostToGo => overlays.cost_to_go ^= true,
        OverlayCommand::ShowDeadEnds => overlays.dead_ends ^= true,
        OverlayCommand::ShowIdle => overlays.idle ^= true,
    }
}
