//! The board that shows the selected route, the marks on it, and playing on from the position that it shows.

use bevy::prelude::*;
use bevy_egui::egui::Shape;

use super::state::RepliesState;
use crate::art::Land;
use crate::game::board::{BoardOverlay, BoardView};
use crate::game::landscape::Backdrop;
use crate::game::library::{LevelSource, PlayableLevel};
use crate::game::nav::{Screen, StartLevel};
use crate::game::platform::{Phase, Storage};
use crate::game::round::TakeTurn;
use crate::game::route_player::{RouteOwner, RoutePlayer, show_route_positions};
use crate::puzzle::Level;
use crate::scoreboard::{RouteEnd, RouteGroup};

/// The width of the dashed line of a move that fails, and the length of its dashes and gaps, in points.
const FAILED_MOVE_WIDTH: f32 = 4.0;
const DASH_LENGTH: f32 = 8.0;

pub(super) fn plugin(app: &mut App) {
    let systems = (show_selected_route, show_route_positions).chain();
    app.add_observer(play_from_here)
        .add_systems(OnEnter(Screen::LevelReplies), spawn_board)
        .add_systems(Update, systems.in_set(Phase::Show).run_if(in_state(Screen::LevelReplies)));
}

/// Marks the board of the screen that shows the replies to one level.
#[derive(Component)]
pub(super) struct RouteBoard;

/// Plays the selected level from the position that the board shows.
#[derive(Event)]
pub(super) struct PlayFromHere;

/// Spawns the board, and records that the user has seen routes for its level.
fn spawn_board(
    mut state: Single<&mut RepliesState>,
    mut storage: ResMut<Storage>,
    mut backdrop: ResMut<Backdrop>,
    mut commands: Commands,
) {
    let Some(replies) = state.level() else { return };
    let land = Land::for_level(&replies.level);
    storage.record_route_seen(&replies.level.fingerprint());
    backdrop.set_if_neq(Backdrop::Land(land));
    commands.spawn((Name::new("Route board"), RouteBoard, land, DespawnOnExit(Screen::LevelReplies)));
    // The new board needs its route, even if the selection is the same as before.
    state.set_changed();
}

fn show_selected_route(
    state: Single<&RepliesState, Changed<RepliesState>>,
    board: Single<Entity, With<RouteBoard>>,
    mut commands: Commands,
) {
    let Some(replies) = state.level() else { return };
    let (level, moves) = (&replies.level, state.selection.moves(replies));
    let player = RoutePlayer::new(level, level.start(), moves, RouteOwner::Person);
    let player = player.paused_after(state.selection.moves_before_pause(replies));
    commands.entity(*board).insert((BoardView, player.scene(), player));
}

fn play_from_here(
    _: On<PlayFromHere>,
    mut state: Single<&mut RepliesState>,
    player: Single<&RoutePlayer, With<RouteBoard>>,
    mut commands: Commands,
) {
    let Some(replies) = state.level() else { return };
    commands.trigger(StartLevel::new(PlayableLevel::new(replies.level.clone()), LevelSource::Replies));
    commands.trigger(TakeTurn::GoTo(player.moves_so_far().to_vec()));
    state.selection.paused_after = Some(player.moves_so_far().len());
}

/// Paints the marks that the text about `group` speaks of. `player` has the group's route on `level`.
pub(super) fn paint_group_marks(
    overlay: &BoardOverlay,
    level: &Level,
    group: &RouteGroup,
    player: &RoutePlayer,
) {
    let mistake_cell = group.first_mistake.map(|index| group.moves[index].origin());
    if let Some(cell) = mistake_cell.or(group.departure.map(|departure| departure.from)) {
        overlay.paint_marked_cell(cell);
    }
    let is_at_end = player.moves_so_far().len() == group.moves.len() && overlay.pending_moves == 0;
    if group.end == RouteEnd::Wins || !is_at_end {
        return;
    }
    overlay.paint_thin_arrows(&group.moves, overlay.palette.player);
    if let RouteEnd::Refused { from, to, .. } = group.end
        && level.size().contains(from)
        && level.size().contains(to)
    {
        let line = [overlay.cell_centre(from), overlay.cell_centre(to)];
        let stroke = (FAILED_MOVE_WIDTH, overlay.palette.error);
        overlay.painter.extend(Shape::dashed_line(&line, stroke, DASH_LENGTH, DASH_LENGTH));
        overlay.paint_cross(to, overlay.palette.error);
    }
}
