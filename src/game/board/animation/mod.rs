//! Animates moves on a board. A feature triggers one of the events in this file. Their observers give each
//! figure a [`FigureAnimation`], and spawn a [`Burst`] (a ring with sparks) on each cell where something
//! happened, such as a gem being collected.

pub mod bursts;
pub mod figure_animation;

use bevy::prelude::*;
use bevy_egui::egui;

use super::entities::{BoardFigure, GridCell, tiles::GateOrLever};
use crate::game::platform::Preferences;
use crate::puzzle::{Cell, Figure, Level, Move, MoveEffect, MoveKind, effects_of};
use bursts::Burst;
use figure_animation::{EndAnimation, FigureAnimation};

/// The most gates and levers that get a burst when a lever is pulled. A board may have thousands of gates.
const MAX_GATE_BURSTS: usize = 64;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start_move_animations).add_observer(spawn_bursts).add_observer(start_bump_animation);
}

/// Asks a board to animate moves that have just been made. It replaces any running animation of the figures.
#[derive(EntityEvent)]
pub struct AnimateMoves {
    /// The board.
    pub entity: Entity,
    pub moves: Vec<Move>,
    /// What the moves caused. Each effect is paired with the cell where its move ended.
    pub effects: Vec<(Cell, MoveEffect)>,
    /// Whether the level is won after these moves, in which case every figure cheers.
    pub is_win: bool,
}

/// Asks a board to show that a move was refused: the figure leans toward a cell and springs back.
#[derive(EntityEvent)]
pub struct AnimateBump {
    /// The board.
    pub entity: Entity,
    pub figure: Figure,
    pub toward: Cell,
}

impl AnimateMoves {
    /// Returns the event for `moves`, with the effects that they have in `level`.
    pub fn new(board: Entity, level: &Level, moves: &[Move]) -> Self {
        let is_win = moves.last().is_some_and(|step| level.is_won(step.to));
        Self { entity: board, moves: moves.to_vec(), effects: effects_of(moves, level), is_win }
    }

    /// Returns an event without moves. Its only effect is to stop the animations of the figures.
    pub fn nothing(board: Entity) -> Self {
        Self { entity: board, moves: Vec::new(), effects: Vec::new(), is_win: false }
    }
}

fn start_move_animations(
    event: On<AnimateMoves>,
    figures: Query<(Entity, &ChildOf, &BoardFigure)>,
    preferences: Res<Preferences>,
    mut commands: Commands,
) {
    for (entity, _, figure) in figures.iter().filter(|(_, child_of, _)| child_of.parent() == event.entity) {
        let moves: Vec<Move> = event.moves.iter().copied().filter(|step| step.figure == figure.0).collect();
        let settle = |last: &Move| EndAnimation::Settle(unit_vector_between(last.origin(), last.target()));
        let ending = if event.is_win { Some(EndAnimation::Cheer) } else { moves.last().map(settle) };
        commands.entity(entity).insert(FigureAnimation::new(moves, ending, preferences.animation));
    }
}

fn start_bump_animation(
    bump: On<AnimateBump>,
    figures: Query<(Entity, &ChildOf, &BoardFigure, &GridCell)>,
    preferences: Res<Preferences>,
    mut commands: Commands,
) {
    for (entity, child_of, figure, cell) in &figures {
        if child_of.parent() == bump.entity && figure.0 == bump.figure {
            let ending = Some(EndAnimation::Bump(unit_vector_between(cell.0, bump.toward)));
            commands.entity(entity).insert(FigureAnimation::new(Vec::new(), ending, preferences.animation));
        }
    }
}

/// Returns the direction from one cell to another, with x along a row and y downward.
///
/// `to` may lie above or left of the board. Its unsigned coordinates have then wrapped round, so the
/// subtraction wraps too.
fn unit_vector_between(from: Cell, to: Cell) -> egui::Vec2 {
    let difference = |from: u16, to: u16| f32::from(to.wrapping_sub(from).cast_signed());
    egui::vec2(difference(from.col, to.col), difference(from.row, to.row)).normalized()
}

/// Spawns a burst where each jump lands, and on the cells that each effect concerns.
fn spawn_bursts(
    event: On<AnimateMoves>,
    gates_and_levers: Query<(&ChildOf, &GridCell), GateOrLever>,
    mut commands: Commands,
) {
    let board = event.entity;
    let mut spawn = |burst: Burst, cell| _ = commands.spawn((burst, GridCell(cell), ChildOf(board)));
    for jump in event.moves.iter().filter(|step| step.kind == MoveKind::Jump) {
        spawn(Burst::Jump, jump.to.cell);
    }
    for &(stop, effect) in &event.effects {
        match effect {
            MoveEffect::GemCollected(cell) => spawn(Burst::Gem, cell),
            MoveEffect::SentryTaken(cell) => spawn(Burst::Capture, cell),
            MoveEffect::PieceChanged(_) => spawn(Burst::Shrine, stop),
            MoveEffect::GatesSwapped => {
                let on_board = gates_and_levers.iter().filter(|(child_of, _)| child_of.parent() == board);
                for (_, cell) in on_board.take(MAX_GATE_BURSTS) {
                    spawn(Burst::Gate, cell.0);
                }
            }
        }
    }
}
