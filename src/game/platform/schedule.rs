//! The order of work in a frame.

use bevy::input::InputSystems;
use bevy::prelude::*;
use bevy_egui::EguiPreUpdateSet;

pub(super) fn plugin(app: &mut App) {
    let pre_update = (Phase::Input, Phase::Collect, Phase::Act).chain();
    let after_input = pre_update.after(InputSystems).after(EguiPreUpdateSet::ProcessInput);
    app.configure_sets(PreUpdate, after_input.before(EguiPreUpdateSet::BeginPass))
        .configure_sets(Update, (Phase::Solve, Phase::Show, Phase::Animate).chain());
}

/// The steps of a frame, in order. The first three are in `PreUpdate`, and the others in `Update`.
///
/// Whatever can switch to another screen runs in `PreUpdate`. Bevy changes states straight after that, so
/// the rest of the frame sees one screen, with all the entities that belong to it.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// Keys, the pointer and buttons become events, on which observers act at once.
    Input,
    /// The outputs of background jobs arrive.
    Collect,
    /// The game reacts to the passing of time, and to dropped or changed files.
    Act,
    /// Background jobs start for whatever has changed. Most of them are the solver's searches.
    Solve,
    /// Each screen updates the `BoardScene` of its boards. Sounds play, and changed settings and drafts are
    /// saved.
    Show,
    /// Animations advance. After this phase egui draws, and then the boards' sprites and cameras are updated.
    Animate,
}
