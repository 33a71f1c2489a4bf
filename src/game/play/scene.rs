//! What the board shows during play, and the moment of winning.

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::state::{CelebrationSkipped, Steering, WinCelebration};
use crate::game::board::{AnimateMoves, BoardScene, Burst, CameraFollow, GridCell};
use crate::game::landscape::Confetti;
use crate::game::nav::Screen;
use crate::game::platform::{Phase, Preferences, frame_seconds};
use crate::game::round::{
    CurrentAttempt, LevelWon, MoveRefused, Round, StopConfirmed, TurnOutcome, TurnTaken,
};
use crate::puzzle::Move;

/// How long the winning move stays on the board before the result.
const CELEBRATION_SECONDS: f32 = 0.8;
const CONFETTI_COUNT_FOR_PAR: usize = 90;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(animate_turn)
        .add_observer(animate_stop)
        .add_observer(show_refusal)
        .add_systems(OnEnter(Screen::Play), start_tracking)
        .add_systems(OnEnter(Screen::Review), stop_tracking)
        .add_systems(PreUpdate, celebrate_win.in_set(Phase::Act).run_if(in_state(Screen::Play)))
        .add_systems(Update, update_scene.in_set(Phase::Show).run_if(in_state(Screen::Play)));
}

fn start_tracking(round: Single<Round>, mut commands: Commands) {
    commands.entity(round.entity).insert_if_new(CameraFollow::default());
}

fn stop_tracking(round: Single<Round>, mut commands: Commands) {
    commands.entity(round.entity).remove::<CameraFollow>();
}

fn update_scene(round: Single<(&CurrentAttempt, Steering, &mut BoardScene, &mut CameraFollow)>) {
    let (attempt, steering, mut scene, mut tracking) = round.into_inner();
    let (level, poised) = (attempt.level(), steering.stance(attempt).pending_stop());
    let position = poised.map_or(attempt.position(), Move::position_before_stop_effect);
    let chosen = level.has_companions().then(|| position.cell_of(steering.figure()));
    scene.set_if_neq(BoardScene::from_position(level, position).with_selected_cell(chosen));
    tracking.figure = steering.figure();
    tracking.cell = steering.aim();
}

fn animate_turn(turn: On<TurnTaken>, attempt: Single<&CurrentAttempt>, mut commands: Commands) {
    commands.trigger(match &turn.outcome {
        TurnOutcome::Moved { moves, effects } => AnimateMoves {
            entity: turn.entity,
            moves: moves.clone(),
            effects: effects.clone(),
            is_win: attempt.is_won(),
        },
        TurnOutcome::UndoneOrRedone(_) | TurnOutcome::Nothing => AnimateMoves::nothing(turn.entity),
    });
}

fn animate_stop(stop: On<StopConfirmed>, mut commands: Commands) {
    commands.trigger(AnimateMoves { effects: stop.effects.clone(), ..AnimateMoves::nothing(stop.entity) });
}

fn show_refusal(refused: On<MoveRefused>, mut commands: Commands) {
    let cell = refused.refusal.blocking_cell().unwrap_or(refused.cell);
    commands.spawn((Burst::Refusal, GridCell(cell), ChildOf(refused.entity)));
}

/// The result needs par, so a large level that is won early waits here, asleep.
fn celebrate_win(
    round: Single<(Round, Option<&WinCelebration>, Has<CelebrationSkipped>)>,
    preferences: Res<Preferences>,
    time: Res<Time>,
    mut screen: ResMut<NextState<Screen>>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut commands: Commands,
) {
    let (round, triumph, is_hurried) = &*round;
    if !round.attempt.is_won() || round.par().is_none() {
        return;
    }
    if triumph.is_none() {
        let burst = if round.is_at_par() { Burst::Par } else { Burst::Finish };
        commands.spawn((burst, GridCell(round.level().goal()), ChildOf(round.entity)));
        if round.is_at_par() {
            commands.spawn((Confetti::new(CONFETTI_COUNT_FOR_PAR), ChildOf(round.entity)));
        }
        commands.trigger(LevelWon { entity: round.entity, is_par: round.is_at_par() });
    }
    let seconds = triumph.map_or(0.0, |triumph| triumph.0) + frame_seconds(&time);
    commands.entity(round.entity).insert(WinCelebration(seconds));
    if (*is_hurried || seconds >= CELEBRATION_SECONDS * preferences.animation.duration_factor())
        && matches!(*screen, NextState::Unchanged)
    {
        screen.set(Screen::Review);
    }
    redraw.write(RequestRedraw);
}
