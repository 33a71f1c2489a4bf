//! Showing moves: each sets going the entities that it concerns.

pub(super) mod bursts;
pub(super) mod figure_animation;

use bevy::prelude::*;
use bevy_egui::egui;

use super::entities::{BoardFigure, GateSprite, GridCell, LeverSprite};
use crate::game::platform::Preferences;
use crate::puzzle::{Cell, Figure, Move, MoveEffect, MoveKind};
use bursts::Burst;
use figure_animation::{EndAnimation, FigureAnimation};

/// A lever may swing thousands of gates.
const MAX_GATE_BURSTS: usize = 64;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start_move_animations).add_observer(spawn_bursts).add_observer(start_bump_animation);
}

#[derive(EntityEvent)]
pub struct AnimateMoves {
    /// The board.
    pub entity: Entity,
    pub moves: Vec<Move>,
    /// Each with the cell where its move ended.
    pub effects: Vec<(Cell, MoveEffect)>,
    pub is_win: bool,
}

/// A figure tries to go toward a cell, and cannot.
#[derive(EntityEvent)]
pub struct AnimateBump {
    /// The board.
    pub entity: Entity,
    pub figure: Figure,
    pub toward: Cell,
}

impl AnimateMoves {
    /// Only ends the last motion.
    pub fn nothing(board: Entity) -> Self {
        Self { entity: board, moves: Vec::new(), effects: Vec::new(), is_win: false }
    }
}

fn start_move_animations(
    animate: On<AnimateMoves>,
    actors: Query<(Entity, &ChildOf, &BoardFigure)>,
    preferences: Res<Preferences>,
    mut commands: Commands,
) {
    for (entity, _, actor) in actors.iter().filter(|(_, board, _)| board.parent() == animate.entity) {
        let own: Vec<Move> = animate.moves.iter().copied().filter(|step| step.figure == actor.0).collect();
        let flourish = match own.last() {
            _ if animate.is_win => Some(EndAnimation::Cheer),
            last => last.map(|step| EndAnimation::Settle(unit_vector_between(step.origin(), step.target()))),
        };
        commands.entity(entity).insert(FigureAnimation::new(own, flourish, preferences.animation));
    }
}

fn start_bump_animation(
    bump: On<AnimateBump>,
    actors: Query<(Entity, &ChildOf, &BoardFigure, &GridCell)>,
    preferences: Res<Preferences>,
    mut commands: Commands,
) {
    for (entity, board, actor, cell) in &actors {
        if (board.parent(), actor.0) == (bump.entity, bump.figure) {
            let flourish = EndAnimation::Bump(unit_vector_between(cell.0, bump.toward));
            commands.entity(entity).insert(FigureAnimation::new(
                Vec::new(),
                Some(flourish),
                preferences.animation,
            ));
        }
    }
}

/// A cell above or left of the board has wrapped round, so the difference is taken the same way.
fn unit_vector_between(from: Cell, to: Cell) -> egui::Vec2 {
    let apart = |from: u16, to: u16| f32::from(to.wrapping_sub(from).cast_signed());
    egui::vec2(apart(from.col, to.col), apart(from.row, to.row)).normalized()
}

type GateOrLever = Or<(With<GateSprite>, With<LeverSprite>)>;

fn spawn_bursts(
    animate: On<AnimateMoves>,
    works: Query<(&ChildOf, &GridCell), GateOrLever>,
    mut commands: Commands,
) {
    let board = animate.entity;
    let mut burst = |kind: Burst, cell| _ = commands.spawn((kind, GridCell(cell), ChildOf(board)));
    for jump in animate.moves.iter().filter(|step| step.kind == MoveKind::Jump) {
        burst(Burst::Jump, jump.to.cell);
    }
    for &(stop, effect) in &animate.effects {
        match effect {
            MoveEffect::GemCollected(gem) => burst(Burst::Gem, gem),
            MoveEffect::SentryTaken(post) => burst(Burst::Capture, post),
            MoveEffect::PieceChanged(_) => burst(Burst::Shrine, stop),
            MoveEffect::GatesSwapped => {
                for (_, cell) in works.iter().filter(|(of, _)| of.parent() == board).take(MAX_GATE_BURSTS) {
                    burst(Burst::Gate, cell.0);
                }
            }
        }
    }
}
