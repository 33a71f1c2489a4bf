//! The order of work in a frame.

use bevy::input::InputSystems;
use bevy::prelude::*;
use bevy_egui::EguiPreUpdateSet;

pub(super) fn plugin(app: &mut App) {
    let changes = (Phase::Input, Phase::Collect, Phase::Act).chain();
    app.configure_sets(
        PreUpdate,
        changes.after(InputSystems).after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass),
    )
    .configure_sets(Update, (Phase::Solve, Phase::Show, Phase::Animate).chain());
}

/// Whatever can change the screen runs in `PreUpdate`. Bevy changes states straight after that, so
/// the rest of the frame sees one screen with all that belongs to it.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// Keys, the pointer and buttons become events, on which observers act at once.
    Input,
    /// What other threads have finished arrives.
    Collect,
    /// What time or the outside world changes.
    Act,
    /// Searches start for whatever has changed. From here on it is `Update`.
    Solve,
    /// Each feature says what its boards are to show.
    Show,
    /// Figures and effects move on. egui's pass comes next, and last the boards' sprites and cameras.
    Animate,
}
