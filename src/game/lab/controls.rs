//! Playing the searches, and changing what they search.

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::experiment::{Lab, Method, Playback, Run, longest};
use crate::game::board::{CellPointer, Gesture};
use crate::game::input::LabCommand;
use crate::game::platform::{Job, Phase, frame_seconds};
use crate::puzzle::{Cell, Endpoint, Piece};
use crate::solver::Algorithm;

/// The longer search plays in about this many seconds, unless it is very short.
const SECONDS_TO_PLAY: f64 = 9.0;
const FEWEST_STEPS_A_SECOND: f64 = 6.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(obey)
        .add_observer(adjust)
        .add_observer(drag)
        .add_systems(PreUpdate, run_clock.in_set(Phase::Act));
}

#[derive(Event, Clone, Copy)]
pub(super) enum Adjust {
    Method { side: Entity, method: Algorithm },
    Piece(Piece),
    Place(Dragged, Cell),
    Clock(f64),
}

/// What is being dragged on a board.
#[derive(Component, Clone, Copy)]
pub(super) enum Dragged {
    Endpoint(Endpoint),
    /// By its place in the level's list.
    Companion(usize),
}

fn obey(
    command: On<LabCommand>,
    lab: Single<(&Lab, &mut Playback)>,
    runs: Query<&Run>,
    mut commands: Commands,
) {
    let (lab, mut playback) = lab.into_inner();
    let end = longest(runs);
    let now = playback.clock.min(end).floor();
    *playback = match *command {
        LabCommand::Back => return commands.set_state(lab.home),
        LabCommand::PlayPause => {
            Playback { clock: if now >= end { 0.0 } else { now }, is_playing: !playback.is_playing }
        }
        LabCommand::StepOn => Playback::paused_at(now + 1.0),
        LabCommand::StepBack => Playback::paused_at((now - 1.0).max(0.0)),
        LabCommand::ToStart => Playback::paused_at(0.0),
    };
}

fn adjust(adjust: On<Adjust>, lab: Single<(&mut Lab, &mut Playback)>, mut commands: Commands) {
    let (mut lab, mut playback) = lab.into_inner();
    let edited = match *adjust {
        Adjust::Clock(clock) => return *playback = Playback::paused_at(clock),
        Adjust::Method { side, method } => {
            commands.entity(side).insert(Method(method));
            return *playback = Playback::FROM_THE_START;
        }
        Adjust::Piece(piece) => lab.level.edited(|plan| plan.piece = piece),
        Adjust::Place(Dragged::Endpoint(which), cell) => {
            lab.level.edited(|plan| plan.set_endpoint(which, cell))
        }
        Adjust::Place(Dragged::Companion(place), cell) => {
            lab.level.edited(|plan| plan.companions[place] = cell)
        }
    };
    // A change that would spoil the level, such as a start on a wall, is passed over.
    if let Some(level) = edited.ok().filter(|level| *level != lab.level) {
        lab.level = level;
        // Someone who has watched to the end wants to see the new end as they drag.
        playback.clock = if playback.is_playing { 0.0 } else { f64::INFINITY };
    }
}

fn drag(pointer: On<CellPointer>, lab: Single<&Lab>, dragged: Query<&Dragged>, mut commands: Commands) {
    let CellPointer { entity: board, gesture, cell, .. } = *pointer;
    match gesture {
        Gesture::Press => {
            let plan = lab.level.blueprint();
            let companion = plan.companions.iter().position(|&at| at == cell).map(Dragged::Companion);
            if let Some(held) = companion.or(plan.endpoint_at(cell).map(Dragged::Endpoint)) {
                commands.entity(board).insert(held);
            }
        }
        Gesture::Drag { .. } => {
            if let Ok(&held) = dragged.get(board) {
                commands.trigger(Adjust::Place(held, cell));
            }
        }
        Gesture::Release { .. } | Gesture::Cancel => _ = commands.entity(board).remove::<Dragged>(),
    }
}

fn run_clock(
    mut playback: Single<&mut Playback>,
    runs: Query<&Run>,
    searching: Query<(), With<Job<Run>>>,
    time: Res<Time>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if !playback.is_playing || !searching.is_empty() {
        return;
    }
    redraw.write(RequestRedraw);
    // In the frame that opens the lab, no search has been started yet.
    if !runs.is_empty() {
        let end = longest(runs);
        let speed = (end / SECONDS_TO_PLAY).max(FEWEST_STEPS_A_SECOND);
        playback.clock = (playback.clock + speed * f64::from(frame_seconds(&time))).min(end);
        playback.is_playing = playback.clock < end;
    }
}
