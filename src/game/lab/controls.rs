//! Handles the solver lab's controls: the playback, the choice of algorithms and piece, and dragging on a
//! board.
//!
//! The playback shows two recorded searches side by side. Its time is counted in "expansions": a search
//! expands a position when it looks at the moves from it.

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::state::{LabLevel, LabSide, Playback, SearchResult, max_expansions};
use crate::game::board::{CellGesture, CellPointerEvent};
use crate::game::input::LabCommand;
use crate::game::nav::GoBack;
use crate::game::platform::{Job, Phase, frame_seconds};
use crate::puzzle::{Cell, Endpoint, Piece};
use crate::solver::Algorithm;

/// How long the playback of the longer search takes. A very short search is over sooner.
const PLAYBACK_SECONDS: f64 = 9.0;
const MIN_EXPANSIONS_PER_SECOND: f64 = 6.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(handle_lab_command).add_observer(change_lab).add_observer(drag_figure_or_goal);
    app.add_systems(PreUpdate, advance_playback.in_set(Phase::Act));
}

/// A change that the player makes with the lab's widgets or by dragging.
#[derive(Event, Clone, Copy)]
pub(super) enum ChangeLab {
    /// Changes the algorithm of the left or right board, which is given by its entity.
    Algorithm(Entity, Algorithm),
    /// Makes the hero start as this piece.
    Piece(Piece),
    /// Moves a figure or the goal to this cell.
    Place(Dragged, Cell),
    /// Pauses the playback after this many expansions.
    Seek(f64),
}

/// What the player is dragging. It is on the board's entity for as long as the drag lasts.
#[derive(Component, Clone, Copy)]
pub(super) enum Dragged {
    /// The hero's start, or the goal.
    Endpoint(Endpoint),
    /// The companion with this index in the blueprint.
    Companion(usize),
}

fn handle_lab_command(
    command: On<LabCommand>,
    mut playback: Single<&mut Playback>,
    results: Query<&SearchResult>,
    mut commands: Commands,
) {
    let end = max_expansions(results);
    let (shown, is_playing) = (playback.expansions.min(end).floor(), playback.is_playing);
    **playback = match *command {
        LabCommand::Back => return commands.trigger(GoBack),
        LabCommand::PlayPause if shown >= end => Playback { expansions: 0.0, is_playing: !is_playing },
        LabCommand::PlayPause => Playback { expansions: shown, is_playing: !is_playing },
        LabCommand::StepOn => Playback::paused_at(shown + 1.0),
        LabCommand::StepBack => Playback::paused_at((shown - 1.0).max(0.0)),
        LabCommand::ToStart => Playback::paused_at(0.0),
    };
}

fn change_lab(change: On<ChangeLab>, lab: Single<(&mut LabLevel, &mut Playback)>, mut commands: Commands) {
    let (mut level, mut playback) = lab.into_inner();
    let edited = match *change {
        ChangeLab::Seek(expansions) => return *playback = Playback::paused_at(expansions),
        ChangeLab::Algorithm(side, algorithm) => {
            commands.entity(side).insert(LabSide(algorithm));
            return *playback = Playback::START;
        }
        ChangeLab::Piece(piece) => level.0.edited(|blueprint| blueprint.piece = piece),
        ChangeLab::Place(target, cell) => level.0.edited(|blueprint| match target {
            Dragged::Endpoint(endpoint) => blueprint.set_endpoint(endpoint, cell),
            Dragged::Companion(index) => blueprint.companions[index] = cell,
        }),
    };
    // A change that would make the level invalid, such as a start on a wall, is ignored.
    if let Some(edited) = edited.ok().filter(|edited| *edited != level.0) {
        level.0 = edited;
        // If the playback is paused or over, show the end of each new search, so that the result changes
        // during the drag.
        playback.expansions = if playback.is_playing { 0.0 } else { f64::INFINITY };
    }
}

fn drag_figure_or_goal(
    pointer: On<CellPointerEvent>,
    level: Single<&LabLevel>,
    dragged: Query<&Dragged>,
    mut commands: Commands,
) {
    let CellPointerEvent { entity: board, gesture, cell, .. } = *pointer;
    match gesture {
        CellGesture::Press => {
            let blueprint = level.0.blueprint();
            let companion = blueprint.companions.iter().position(|&at| at == cell).map(Dragged::Companion);
            if let Some(target) = companion.or(blueprint.endpoint_at(cell).map(Dragged::Endpoint)) {
                commands.entity(board).insert(target);
            }
        }
        CellGesture::Drag { .. } => {
            let Ok(&target) = dragged.get(board) else { return };
            commands.trigger(ChangeLab::Place(target, cell));
        }
        CellGesture::Release { .. } | CellGesture::Cancel => _ = commands.entity(board).remove::<Dragged>(),
    }
}

/// Advances the playback while it is playing, but only once both searches have finished.
fn advance_playback(
    mut playback: Single<&mut Playback>,
    results: Query<&SearchResult>,
    searching: Query<(), With<Job<SearchResult>>>,
    time: Res<Time>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if !playback.is_playing || !searching.is_empty() {
        return;
    }
    redraw.write(RequestRedraw);
    // In the frame that opens the lab no search has started yet, and the playback must not end there.
    if !results.is_empty() {
        let end = max_expansions(results);
        let speed = (end / PLAYBACK_SECONDS).max(MIN_EXPANSIONS_PER_SECOND);
        playback.expansions = (playback.expansions + speed * f64::from(frame_seconds(&time))).min(end);
        playback.is_playing = playback.expansions < end;
    }
}
