//! Moves the route players through their routes: on a command, on a click in a strip, or as time passes.

use bevy::ecs::query::QueryData;
use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::state::{Playback, RoutePlayer};
use crate::game::board::{AnimateMoves, BoardViewport, cell_centre};
use crate::game::input::RoutePlayerCommand;
use crate::game::platform::{Phase, Preferences, frame_seconds};

/// The time for which a playback shows each position, at normal animation speed.
const SECONDS_PER_LEG: f32 = 0.9;
/// The least that this time is multiplied by. Even without animation, each position must be seen.
const MIN_DURATION_FACTOR: f32 = 0.6;

pub fn plugin(app: &mut App) {
    app.add_observer(handle_route_player_command).add_observer(show_leg);
    app.add_systems(PreUpdate, advance_playbacks.in_set(Phase::Act));
}

/// Pauses every route player just before its leg with this index, or at its end if it has fewer legs.
#[derive(Event)]
pub(super) struct ShowLeg(pub usize);

/// A board that has a route player.
#[derive(QueryData)]
#[query_data(mutable)]
struct PlayerBoard {
    entity: Entity,
    player: &'static mut RoutePlayer,
    viewport: &'static mut BoardViewport,
}

impl PlayerBoardItem<'_, '_> {
    /// Shows the position before the leg with this index. A step of one leg forward is animated.
    fn go_to_leg(&mut self, index: usize, commands: &mut Commands) {
        let player = &mut *self.player;
        let cursor = player.cursor_before_leg(index);
        let is_step_forward = index == player.next_leg() + 1;
        let animated = if is_step_forward { &player.moves[player.cursor..cursor] } else { &[] };
        commands.trigger(AnimateMoves::new(self.entity, &player.level, animated));
        player.cursor = cursor;
        if let Some(next_move) = player.moves.get(cursor) {
            self.viewport.follow(cell_centre(next_move.origin()));
        }
    }
}

fn show_leg(show: On<ShowLeg>, mut boards: Query<PlayerBoard>, mut commands: Commands) {
    for mut board in &mut boards {
        board.player.playback = None;
        board.go_to_leg(show.0, &mut commands);
    }
}

fn handle_route_player_command(
    command: On<RoutePlayerCommand>,
    mut boards: Query<PlayerBoard>,
    mut commands: Commands,
) {
    // A shorter route waits at its end, so the route that is furthest on says where all of them are.
    let Some(next_leg) = boards.iter().map(|board| board.player.next_leg()).max() else { return };
    let is_playing = boards.iter().any(|board| board.player.playback.is_some());
    let is_at_end = boards.iter().all(|board| board.player.cursor == board.player.moves.len());
    match *command {
        RoutePlayerCommand::StepBack => commands.trigger(ShowLeg(next_leg.saturating_sub(1))),
        RoutePlayerCommand::StepOn => commands.trigger(ShowLeg(next_leg + 1)),
        RoutePlayerCommand::WatchRoutes => {
            for mut board in &mut boards {
                if is_at_end {
                    board.go_to_leg(0, &mut commands);
                }
                let end = board.player.moves.len();
                board.player.playback = (!is_playing).then_some(Playback { waited_seconds: 0.0, end });
            }
        }
    }
}

/// Shows the next leg of each playback that has waited long enough, and stops them when all are at their
/// ends.
fn advance_playbacks(
    mut boards: Query<PlayerBoard>,
    preferences: Res<Preferences>,
    time: Res<Time>,
    mut commands: Commands,
) {
    let seconds_per_leg = SECONDS_PER_LEG * preferences.animation.duration_factor().max(MIN_DURATION_FACTOR);
    let mut is_finished = true;
    for mut board in &mut boards {
        let Some(mut playback) = board.player.playback else { continue };
        playback.waited_seconds += frame_seconds(&time);
        if playback.waited_seconds >= seconds_per_leg {
            playback.waited_seconds = 0.0;
            board.go_to_leg(board.player.next_leg() + 1, &mut commands);
        }
        board.player.playback = Some(playback);
        is_finished &= board.player.cursor >= playback.end;
        commands.write_message(RequestRedraw);
    }
    for mut board in boards.iter_mut().filter(|board| is_finished && board.player.playback.is_some()) {
        board.player.playback = None;
    }
}
