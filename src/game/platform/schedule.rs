//! The order of work in a frame.

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(Update, (Phase::Input, Phase::Act, Phase::Solve, Phase::Show).chain());
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// Raw events become actions.
    Input,
    /// Actions change attempts and drafts.
    Act,
    /// Searches start, and their results are collected.
    Solve,
    /// Boards, sounds and the store follow the new state.
    Show,
}
