//! What the board shows during play, and the moment of winning.

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::state::{Hurried, Steering, Triumph};
use crate::game::board::{Animate, Burst, GridCell, Scene, Tracking};
use crate::game::landscape::Confetti;
use crate::game::nav::Screen;
use crate::game::platform::{Phase, Preferences, frame_seconds};
use crate::game::round::{CurrentAttempt, LevelWon, MoveRefused, Round, StopMade, TurnTaken, Upshot};
use crate::puzzle::Move;

/// How long the winning move stays on the board before the result.
const SECONDS_OF_TRIUMPH: f32 = 0.8;
const SCRAPS_FOR_PAR: usize = 90;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(animate_turn)
        .add_observer(animate_stop)
        .add_observer(show_refusal)
        .add_systems(OnEnter(Screen::Play), start_tracking)
        .add_systems(OnEnter(Screen::Review), stop_tracking)
        .add_systems(PreUpdate, celebrate.in_set(Phase::Act).run_if(in_state(Screen::Play)))
        .add_systems(Update, show_position.in_set(Phase::Show).run_if(in_state(Screen::Play)));
}

fn start_tracking(round: Single<Round>, mut commands: Commands) {
    commands.entity(round.entity).insert_if_new(Tracking::default());
}

fn stop_tracking(round: Single<Round>, mut commands: Commands) {
    commands.entity(round.entity).remove::<Tracking>();
}

fn show_position(round: Single<(&CurrentAttempt, Steering, &mut Scene, &mut Tracking)>) {
    let (attempt, steering, mut scene, mut tracking) = round.into_inner();
    let (level, poised) = (attempt.level(), steering.stance(attempt).poised_slide());
    let position = poised.map_or(attempt.position(), Move::passing);
    let chosen = level.has_companions().then(|| position.cell_of(steering.figure()));
    scene.set_if_neq(Scene::at(level, position).with_spotlight(chosen));
    tracking.figure = steering.figure();
    tracking.cell = steering.aim();
}

fn animate_turn(turn: On<TurnTaken>, attempt: Single<&CurrentAttempt>, mut commands: Commands) {
    commands.trigger(match &turn.upshot {
        Upshot::Moved { moves, effects } => Animate {
            entity: turn.entity,
            moves: moves.clone(),
            effects: effects.clone(),
            is_win: attempt.is_won(),
        },
        Upshot::Retraced(_) | Upshot::Nothing => Animate::nothing(turn.entity),
    });
}

fn animate_stop(stop: On<StopMade>, mut commands: Commands) {
    commands.trigger(Animate { effects: stop.effects.clone(), ..Animate::nothing(stop.entity) });
}

fn show_refusal(refused: On<MoveRefused>, mut commands: Commands) {
    let cell = refused.refusal.culprit().unwrap_or(refused.cell);
    commands.spawn((Burst::Refusal, GridCell(cell), ChildOf(refused.entity)));
}

/// The result needs par, so a large level that is won early waits here, asleep.
fn celebrate(
    round: Single<(Round, Option<&Triumph>, Has<Hurried>)>,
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
            commands.spawn((Confetti::of(SCRAPS_FOR_PAR), ChildOf(round.entity)));
        }
        commands.trigger(LevelWon { entity: round.entity, is_par: round.is_at_par() });
    }
    let seconds = triumph.map_or(0.0, |triumph| triumph.0) + frame_seconds(&time);
    commands.entity(round.entity).insert(Triumph(seconds));
    if (*is_hurried || seconds >= SECONDS_OF_TRIUMPH * preferences.animation.stretch())
        && matches!(*screen, NextState::Unchanged)
    {
        screen.set(Screen::Review);
    }
    redraw.write(RequestRedraw);
}
