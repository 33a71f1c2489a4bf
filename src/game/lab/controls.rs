//! Playing the searches, and changing what they search.

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::state::{LabAlgorithm, LabPlayback, LabSearchResult, LabState, max_expansions};
use crate::game::board::{CellGesture, CellPointerEvent};
use crate::game::input::LabCommand;
use crate::game::nav::GoBack;
use crate::game::platform::{Job, Phase, frame_seconds};
use crate::puzzle::{Cell, Endpoint, Piece};
use crate::solver::Algorithm;

/// The longer search plays in about this many seconds, unless it is very short.
const PLAYBACK_SECONDS: f64 = 9.0;
const MIN_STEPS_PER_SECOND: f64 = 6.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(apply_lab_command)
        .add_observer(apply_lab_change)
        .add_observer(drag_figure_or_goal)
        .add_systems(PreUpdate, advance_playback.in_set(Phase::Act));
}

#[derive(Event, Clone, Copy)]
pub(super) enum ChangeLab {
    Algorithm { side: Entity, method: Algorithm },
    Piece(Piece),
    Place(LabDragTarget, Cell),
    Seek(f64),
}

/// What is being dragged on a board.
#[derive(Component, Clone, Copy)]
pub(super) enum LabDragTarget {
    Endpoint(Endpoint),
    /// By its place in the level's list.
    Companion(usize),
}

fn apply_lab_command(
    command: On<LabCommand>,
    mut playback: Single<&mut LabPlayback>,
    runs: Query<&LabSearchResult>,
    mut commands: Commands,
) {
    let end = max_expansions(runs);
    let now = playback.expansions.min(end).floor();
    **playback = match *command {
        LabCommand::Back => return commands.trigger(GoBack),
        LabCommand::PlayPause => {
            LabPlayback { expansions: if now >= end { 0.0 } else { now }, is_playing: !playback.is_playing }
        }
        LabCommand::StepOn => LabPlayback::paused_at(now + 1.0),
        LabCommand::StepBack => LabPlayback::paused_at((now - 1.0).max(0.0)),
        LabCommand::ToStart => LabPlayback::paused_at(0.0),
    };
}

fn apply_lab_change(
    adjust: On<ChangeLab>,
    lab: Single<(&mut LabState, &mut LabPlayback)>,
    mut commands: Commands,
) {
    let (mut lab, mut playback) = lab.into_inner();
    let edited = match *adjust {
        ChangeLab::Seek(clock) => return *playback = LabPlayback::paused_at(clock),
        ChangeLab::Algorithm { side, method } => {
            commands.entity(side).insert(LabAlgorithm(method));
            return *playback = LabPlayback::FROM_THE_START;
        }
        ChangeLab::Piece(piece) => lab.level.edited(|plan| plan.piece = piece),
        ChangeLab::Place(LabDragTarget::Endpoint(which), cell) => {
            lab.level.edited(|plan| plan.set_endpoint(which, cell))
        }
        ChangeLab::Place(LabDragTarget::Companion(place), cell) => {
            lab.level.edited(|plan| plan.companions[place] = cell)
        }
    };
    // A change that would spoil the level, such as a start on a wall, is passed over.
    if let Some(level) = edited.ok().filter(|level| *level != lab.level) {
        lab.level = level;
        // Someone who has watched to the end wants to see the new end as they drag.
        playback.expansions = if playback.is_playing { 0.0 } else { f64::INFINITY };
    }
}

fn drag_figure_or_goal(
    pointer: On<CellPointerEvent>,
    lab: Single<&LabState>,
    dragged: Query<&LabDragTarget>,
    mut commands: Commands,
) {
    let CellPointerEvent { entity: board, gesture, cell, .. } = *pointer;
    match gesture {
        CellGesture::Press => {
            let plan = lab.level.blueprint();
            let companion = plan.companions.iter().position(|&at| at == cell).map(LabDragTarget::Companion);
            if let Some(held) = companion.or(plan.endpoint_at(cell).map(LabDragTarget::Endpoint)) {
                commands.entity(board).insert(held);
            }
        }
        CellGesture::Drag { .. } => {
            if let Ok(&held) = dragged.get(board) {
                commands.trigger(ChangeLab::Place(held, cell));
            }
        }
        CellGesture::Release { .. } | CellGesture::Cancel => {
            _ = commands.entity(board).remove::<LabDragTarget>()
        }
    }
}

fn advance_playback(
    mut playback: Single<&mut LabPlayback>,
    runs: Query<&LabSearchResult>,
    searching: Query<(), With<Job<LabSearchResult>>>,
    time: Res<Time>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if !playback.is_playing || !searching.is_empty() {
        return;
    }
    redraw.write(RequestRedraw);
    // In the frame that opens the lab, no search has been started yet.
    if !runs.is_empty() {
        let end = max_expansions(runs);
        let speed = (end / PLAYBACK_SECONDS).max(MIN_STEPS_PER_SECOND);
        playback.expansions = (playback.expansions + speed * f64::from(frame_seconds(&time))).min(end);
        playback.is_playing = playback.expansions < end;
    }
}
