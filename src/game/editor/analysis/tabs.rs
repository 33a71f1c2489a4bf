//! The tabs above the board. Each draws one kind of the solver's results on the board, and only one is shown
//! at a time.

use bevy::prelude::*;

use super::ShowIdea;
use crate::game::editor::board::EditorBoard;
use crate::game::input::{Command, TabCommand};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<BoardTab>().add_observer(choose_tab);
}

/// What is drawn on the board. As a resource, it is the chosen tab.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum BoardTab {
    /// A best route, in the route player.
    #[default]
    BestRoute,
    /// The intended route (the solution that the designer recorded). It shares its tab with the best route.
    IntendedRoute,
    /// How par would change if a cell were switched between wall and ground.
    WhatIf,
    /// The lowest cost of winning from each cell.
    MovesLeft,
    DeadEnds,
    /// The tiles, fences and companions that make no difference to par.
    NotNeeded,
}

impl BoardTab {
    /// The command of each tab, from left to right.
    pub const COMMANDS: [Command; 5] = [
        Command::ShowRoute,
        Command::ShowWhatIf,
        Command::ShowCostToGo,
        Command::ShowDeadEnds,
        Command::ShowIdle,
    ];

    /// Returns the command of the tab that is highlighted while this is shown.
    pub const fn command(self) -> Command {
        match self {
            Self::BestRoute | Self::IntendedRoute => Command::ShowRoute,
            Self::WhatIf => Command::ShowWhatIf,
            Self::MovesLeft => Command::ShowCostToGo,
            Self::DeadEnds => Command::ShowDeadEnds,
            Self::NotNeeded => Command::ShowIdle,
        }
    }
}

fn choose_tab(
    command: On<TabCommand>,
    board: Single<Entity, With<EditorBoard>>,
    mut tab: ResMut<BoardTab>,
    mut commands: Commands,
) {
    commands.entity(*board).remove::<ShowIdea>();
    *tab = match *command {
        TabCommand::ShowRoute => BoardTab::BestRoute,
        TabCommand::ShowIntended => BoardTab::IntendedRoute,
        TabCommand::ShowWhatIf => BoardTab::WhatIf,
        TabCommand::ShowCostToGo => BoardTab::MovesLeft,
        TabCommand::ShowDeadEnds => BoardTab::DeadEnds,
        TabCommand::ShowIdle => BoardTab::NotNeeded,
    };
}
