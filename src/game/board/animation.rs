//! Showing moves: each sets going the entities that it concerns.

use bevy::prelude::*;
use bevy_egui::egui;

use super::bursts::Burst;
use super::motion::{Flourish, Motion};
use super::parts::{Actor, GridCell, Lever, Portcullis};
use crate::game::platform::Preferences;
use crate::puzzle::{Cell, Effect, Figure, Move, MoveKind};

/// A lever may swing thousands of gates.
const MOST_GATE_BURSTS: usize = 64;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(move_actors).add_observer(set_off_bursts).add_observer(bump);
}

#[derive(EntityEvent)]
pub struct Animate {
    /// The board.
    pub entity: Entity,
    pub moves: Vec<Move>,
    /// Each with the cell where its move ended.
    pub effects: Vec<(Cell, Effect)>,
    pub is_win: bool,
}

/// A figure tries to go toward a cell, and cannot.
#[derive(EntityEvent)]
pub struct Bump {
    /// The board.
    pub entity: Entity,
    pub figure: Figure,
    pub toward: Cell,
}

impl Animate {
    /// Only ends the last motion.
    pub fn nothing(board: Entity) -> Self {
        Self { entity: board, moves: Vec::new(), effects: Vec::new(), is_win: false }
    }
}

fn move_actors(
    animate: On<Animate>,
    actors: Query<(Entity, &ChildOf, &Actor)>,
    preferences: Res<Preferences>,
    mut commands: Commands,
) {
    for (entity, _, actor) in actors.iter().filter(|(_, board, _)| board.parent() == animate.entity) {
        let own: Vec<Move> = animate.moves.iter().copied().filter(|step| step.figure == actor.0).collect();
        let flourish = match own.last() {
            _ if animate.is_win => Some(Flourish::Cheer),
            last => last.map(|step| Flourish::Settle(way(step.origin(), step.target()))),
        };
        commands.entity(entity).insert(Motion::new(own, flourish, preferences.animation));
    }
}

fn bump(
    bump: On<Bump>,
    actors: Query<(Entity, &ChildOf, &Actor, &GridCell)>,
    preferences: Res<Preferences>,
    mut commands: Commands,
) {
    for (entity, board, actor, cell) in &actors {
        if (board.parent(), actor.0) == (bump.entity, bump.figure) {
            let flourish = Flourish::Bump(way(cell.0, bump.toward));
            commands.entity(entity).insert(Motion::new(Vec::new(), Some(flourish), preferences.animation));
        }
    }
}

/// A cell above or left of the board has wrapped round, so the difference is taken the same way.
fn way(from: Cell, to: Cell) -> egui::Vec2 {
    let apart = |from: u16, to: u16| f32::from(to.wrapping_sub(from).cast_signed());
    egui::vec2(apart(from.col, to.col), apart(from.row, to.row)).normalized()
}

type Works = Or<(With<Portcullis>, With<Lever>)>;

fn set_off_bursts(animate: On<Animate>, works: Query<(&ChildOf, &GridCell), Works>, mut commands: Commands) {
    let board = animate.entity;
    let mut burst = |kind: Burst, cell| _ = commands.spawn((kind, GridCell(cell), ChildOf(board)));
    for jump in animate.moves.iter().filter(|step| step.kind == MoveKind::Jump) {
        burst(Burst::Blink, jump.to.cell);
    }
    for &(stop, effect) in &animate.effects {
        match effect {
            Effect::GemTaken(gem) => burst(Burst::Gem, gem),
            Effect::SentryTaken(post) => burst(Burst::Capture, post),
            Effect::Became(_) => burst(Burst::Shrine, stop),
            Effect::GatesSwapped => {
                for (_, cell) in works.iter().filter(|(of, _)| of.parent() == board).take(MOST_GATE_BURSTS) {
                    burst(Burst::Gate, cell.0);
                }
            }
        }
    }
}
