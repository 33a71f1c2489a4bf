//! The route that the editor's board shows with its route player: a best route, the intended route (the
//! solution that the designer recorded), or the route of an idea.

use bevy::prelude::*;

use super::{BoardTab, DraftAnalysis, DraftAnalysisItem};
use crate::game::board::{CellGesture, CellPointerEvent};
use crate::game::editor::board::EditorBoard;
use crate::game::editor::state::EditorState;
use crate::game::library::{LevelSource, PlayableLevel};
use crate::game::nav::StartLevel;
use crate::game::round::TakeTurn;
use crate::game::route_player::{RouteOwner, RoutePlayer};
use crate::puzzle::{Level, Move};
use crate::solver::Idea;
use crate::solver::analysis::IntendedRouteStatus::{Broken, Wins};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(show_idea).add_observer(playtest_from_here).add_observer(show_start_on_press);
}

/// Marks the idea of the draft that has this index, and plays its moment. It stays on the board as a
/// component until the draft changes or another route is chosen.
#[derive(Event, Component, Clone, Copy)]
pub struct ShowIdea(pub usize);

/// Starts a playtest at the position that the route player shows.
#[derive(Event)]
pub struct PlaytestFromHere;

impl DraftAnalysisItem<'_, '_> {
    /// Returns the idea that is marked on the board.
    pub fn shown_idea(&self) -> Option<&Idea> {
        self.ideas?.get(self.show_idea?.0)
    }

    /// Returns the moves that the route player should have, and whose they are.
    fn wanted_route(&self, tab: BoardTab) -> Option<(&[Move], RouteOwner)> {
        match (tab, &self.checked.intended) {
            _ if let Some(idea) = self.shown_idea() => Some((&idea.route, RouteOwner::Solver)),
            (BoardTab::IntendedRoute, Wins(moves) | Broken(moves, _)) => Some((moves, RouteOwner::Person)),
            (BoardTab::BestRoute | BoardTab::IntendedRoute, _) => {
                Some((self.shown_route()?.moves, RouteOwner::Solver))
            }
            (BoardTab::WhatIf | BoardTab::MovesLeft | BoardTab::DeadEnds | BoardTab::NotNeeded, _) => None,
        }
    }
}

/// Gives the board a new route player whenever another route should be shown.
pub(super) fn update_route_player(
    board: Single<(Entity, DraftAnalysis)>,
    tab: Res<BoardTab>,
    mut commands: Commands,
) {
    let (entity, analysis) = &*board;
    let wanted = analysis.wanted_route(*tab).filter(|(moves, _)| !moves.is_empty());
    match (wanted, &analysis.checked.level) {
        (Some((moves, owner)), _)
            if analysis.route_player.is_some_and(|player| player.shows(moves, owner)) => {}
        (Some((moves, owner)), Ok(level)) => {
            commands.entity(*entity).insert(RoutePlayer::new(level, level.start(), moves, owner));
        }
        _ => _ = commands.entity(*entity).remove::<RoutePlayer>(),
    }
}

fn show_idea(
    show: On<ShowIdea>,
    board: Single<(Entity, DraftAnalysis)>,
    mut tab: ResMut<BoardTab>,
    mut commands: Commands,
) {
    let (entity, analysis) = &*board;
    let (Some(idea), Ok(level)) =
        (analysis.ideas.and_then(|ideas| ideas.get(show.0)), &analysis.checked.level)
    else {
        return;
    };
    *tab = BoardTab::BestRoute;
    let player = RoutePlayer::new(level, level.start(), &idea.route, RouteOwner::Solver);
    commands.entity(*entity).insert((*show, player.playing(idea.moment.clone())));
}

fn playtest_from_here(
    _: On<PlaytestFromHere>,
    player: Single<&RoutePlayer, With<EditorBoard>>,
    editor: Res<EditorState>,
    mut commands: Commands,
) {
    let Ok(level) = Level::new(editor.blueprint().clone()) else { return };
    commands.trigger(StartLevel::new(PlayableLevel::new(level), LevelSource::Playtest));
    commands.trigger(TakeTurn::GoTo(player.moves_so_far().to_vec()));
}

/// Returns to the start of the route when the board is pressed, because the tools act on the level's start.
fn show_start_on_press(
    pointer: On<CellPointerEvent>,
    board: Single<Entity, With<EditorBoard>>,
    mut commands: Commands,
) {
    if pointer.gesture == CellGesture::Press {
        commands.entity(*board).remove::<(RoutePlayer, ShowIdea)>();
    }
}
