//! Showing moves: each sets going the entities that it concerns.

use bevy::prelude::*;

use super::bursts::Burst;
use super::motion::Motion;
use super::parts::{Actor, GridCell, Lever, Portcullis};
use crate::game::platform::Preferences;
use crate::puzzle::{Cell, Effect, Move, MoveKind};

/// A lever may swing thousands of gates.
const MOST_GATE_BURSTS: usize = 64;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(move_actors).add_observer(set_off_bursts);
}

#[derive(EntityEvent)]
pub struct Animate {
    /// The board.
    pub entity: Entity,
    pub moves: Vec<Move>,
    /// Each with the cell where its move ended.
    pub effects: Vec<(Cell, Effect)>,
}

impl Animate {
    /// Only ends the last motion.
    pub fn nothing(board: Entity) -> Self {
        Self { entity: board, moves: Vec::new(), effects: Vec::new() }
    }
}

fn move_actors(
    animate: On<Animate>,
    actors: Query<(Entity, &ChildOf, &Actor)>,
    preferences: Res<Preferences>,
    mut commands: Commands,
) {
    for (entity, _, actor) in actors.iter().filter(|(_, board, _)| board.parent() == animate.entity) {
        let own = animate.moves.iter().copied().filter(|step| step.figure == actor.0).collect();
        commands.entity(entity).insert(Motion::new(own, preferences.animation));
    }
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
