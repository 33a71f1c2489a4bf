//! Makes the board show the current position, starts the animation of each turn, and celebrates a win.

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::state::PlayState;
use crate::game::board::{AnimateMoves, BoardScene, Burst, CameraFollow, GridCell};
use crate::game::landscape::Confetti;
use crate::game::nav::Screen;
use crate::game::platform::{Phase, Preferences, frame_seconds};
use crate::game::round::{LevelWon, Round, StopConfirmed, TurnOutcome, TurnTaken};
use crate::game::route_player::RoutePlayer;
use crate::puzzle::Move;

/// How long the board is shown after the winning move before the review opens, at normal animation speed.
const CELEBRATION_SECONDS: f32 = 0.8;
const CONFETTI_COUNT_FOR_PAR: usize = 90;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(animate_turn).add_observer(animate_stop);
    app.add_systems(OnEnter(Screen::Play), start_camera_follow)
        .add_systems(OnEnter(Screen::Review), stop_camera_follow)
        .add_systems(PreUpdate, celebrate_win.in_set(Phase::Act).run_if(in_state(Screen::Play)))
        .add_systems(Update, update_scene.in_set(Phase::Show).run_if(in_state(Screen::Play)));
}

/// The time since the win was announced, in seconds.
#[derive(Component)]
pub(super) struct WinCelebration(pub f32);

/// Marks that the player wants to see the result at once, without waiting for the celebration to end.
#[derive(Component)]
pub(super) struct CelebrationSkipped;

fn start_camera_follow(round: Single<Round>, mut commands: Commands) {
    commands.entity(round.entity).insert_if_new(CameraFollow::default());
}

fn stop_camera_follow(round: Single<Round>, mut commands: Commands) {
    commands.entity(round.entity).remove::<CameraFollow>();
}

/// Tells the board which position to show, and tells its camera what to follow.
fn update_scene(round: Single<(PlayState, &mut BoardScene, &mut CameraFollow)>) {
    let (play, mut scene, mut follow) = round.into_inner();
    let (level, pending_stop) = (play.round.level(), play.arrow_keys().pending_stop());
    // The effect of a lever or shrine is not shown until the player confirms that the slide ends there.
    let position = pending_stop.map_or(play.round.attempt.position(), Move::position_before_stop_effect);
    let selected_cell = level.has_companions().then(|| position.cell_of(play.figure()));
    let own_scene = || BoardScene::from_position(level, position).with_selected_cell(selected_cell);
    scene.set_if_neq(play.hints.preview().map_or_else(own_scene, RoutePlayer::scene));
    follow.figure = play.figure();
    follow.cell = play.aim();
}

fn animate_turn(turn: On<TurnTaken>, round: Single<Round>, mut commands: Commands) {
    let (moves, effects, is_win) = match &turn.outcome {
        TurnOutcome::Moved { moves, effects } => (moves.clone(), effects.clone(), round.attempt.is_won()),
        _ => return commands.trigger(AnimateMoves::nothing(round.entity)),
    };
    commands.trigger(AnimateMoves { entity: round.entity, moves, effects, is_win });
}

/// Shows the effect of a lever or shrine, once the player has confirmed stopping on it.
fn animate_stop(stop: On<StopConfirmed>, round: Single<Round>, mut commands: Commands) {
    commands.trigger(AnimateMoves { effects: stop.0.clone(), ..AnimateMoves::nothing(round.entity) });
}

/// Announces a win, lets the celebration run, and then opens the review.
///
/// The result depends on par. If a large level is won before par is known, this system does nothing and
/// requests no redraw until the search for par has ended.
fn celebrate_win(
    round: Single<(Round, Option<&WinCelebration>, Has<CelebrationSkipped>)>,
    preferences: Res<Preferences>,
    time: Res<Time>,
    mut screen: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    let (round, celebration, is_skipped) = &*round;
    if !round.attempt.is_won() || round.is_waiting_for_par() {
        return;
    }
    if celebration.is_none() {
        let burst = if round.is_at_par() { Burst::Par } else { Burst::Finish };
        commands.spawn((burst, GridCell(round.level().goal()), ChildOf(round.entity)));
        if round.is_at_par() {
            commands.spawn((Confetti::new(CONFETTI_COUNT_FOR_PAR), ChildOf(round.entity)));
        }
        commands.trigger(LevelWon { is_par: round.is_at_par() });
    }
    let seconds = celebration.map_or(0.0, |celebration| celebration.0) + frame_seconds(&time);
    commands.entity(round.entity).insert(WinCelebration(seconds));
    let is_over = *is_skipped || seconds >= CELEBRATION_SECONDS * preferences.animation.duration_factor();
    // If the player has asked for another screen in this frame, that screen opens instead.
    if is_over && matches!(*screen, NextState::Unchanged) {
        screen.set(Screen::Review);
    }
    commands.write_message(RequestRedraw);
}
