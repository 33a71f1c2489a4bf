//! What the play screen adds to the level in play. All of it is about one position, and goes with it.

use bevy::ecs::query::QueryData;
use bevy::prelude::*;

use crate::game::platform::Job;
use crate::game::round::TurnTaken;
use crate::puzzle::{Cell, Direction, Reach, Refusal};
use crate::solver::Hint;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(forget_position);
}

/// The cell that the keys are aiming at.
#[derive(Component)]
pub(super) struct Aim(pub Cell);

/// The way of a keyboard slide that another press would lengthen.
#[derive(Component)]
pub(super) struct Sliding(pub Direction);

/// Why the last move that was tried was not made.
#[derive(Component)]
pub(super) struct Refused(pub Refusal);

/// The cells that one click reaches.
#[derive(Component, Deref)]
pub(super) struct Reachable(pub Reach);

#[derive(Component, Deref)]
pub(crate) struct Advice(pub Hint);

/// The seconds since the level was won.
#[derive(Component)]
pub(super) struct Triumph(pub f32);

/// How much a hint gives away. Each press goes one rung up.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rung {
    Status,
    Direction,
    Cell,
    Route,
}

impl Rung {
    pub fn next(self) -> Self {
        match self {
            Self::Status => Self::Direction,
            Self::Direction => Self::Cell,
            Self::Cell | Self::Route => Self::Route,
        }
    }
}

#[derive(QueryData)]
pub(super) struct Steering {
    aim: Option<&'static Aim>,
    sliding: Option<&'static Sliding>,
    refused: Option<&'static Refused>,
    pub reach: Option<&'static Reachable>,
    pub advice: Option<&'static Advice>,
    pub rung: Option<&'static Rung>,
}

impl SteeringItem<'_, '_> {
    pub fn aim(&self) -> Option<Cell> {
        self.aim.map(|aim| aim.0)
    }

    pub fn sliding(&self) -> Option<Direction> {
        self.sliding.map(|sliding| sliding.0)
    }

    pub fn refusal(&self) -> Option<Refusal> {
        self.refused.map(|refused| refused.0)
    }
}

fn forget_position(turn: On<TurnTaken>, mut commands: Commands) {
    commands
        .entity(turn.entity)
        .remove::<(Aim, Sliding, Refused, Reachable, Job<Reachable>, Advice, Rung, Triumph)>();
}
