//! Which of the solver's results are drawn on the board. Each kind of result is called an overlay.

use bevy::prelude::*;

use crate::game::input::{Command, OverlayCommand};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OverlaySettings>().add_observer(toggle_overlay);
}

/// The overlays that are shown. An overlay is identified by the command that shows and hides it.
#[derive(Resource)]
pub struct OverlaySettings(Vec<Command>);

impl Default for OverlaySettings {
    fn default() -> Self {
        Self(vec![Command::ShowRoute])
    }
}

impl OverlaySettings {
    /// The command of every overlay, in the order of the report panel.
    pub const COMMANDS: [Command; 5] = [
        Command::ShowRoute,
        Command::ShowWhatIf,
        Command::ShowCostToGo,
        Command::ShowDeadEnds,
        Command::ShowIdle,
    ];

    /// Returns whether the overlay is shown. It is `false` for a command that has no overlay.
    pub fn is_shown(&self, overlay: Command) -> bool {
        self.0.contains(&overlay)
    }

    /// Shows or hides the overlay.
    pub fn set_shown(&mut self, overlay: Command, is_shown: bool) {
        self.0.retain(|&other| other != overlay);
        self.0.extend(is_shown.then_some(overlay));
    }
}

fn toggle_overlay(command: On<OverlayCommand>, mut overlays: ResMut<OverlaySettings>) {
    let overlay = Command::from(*command);
    let was_shown = overlays.is_shown(overlay);
    overlays.set_shown(overlay, !was_shown);
}
