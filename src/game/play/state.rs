//! What the play screen adds to the level in play. All but the choice of figure is about one
//! position, and goes with it.

use bevy::ecs::query::QueryData;
use bevy::prelude::*;

use crate::game::platform::Job;
use crate::game::round::{CurrentAttempt, TurnTaken, Upshot};
use crate::puzzle::{Cell, Direction, Figure, Level, Reach, Refusal};
use crate::solver::Hint;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(forget_position).add_observer(choose);
}

/// The figure that keys and clicks move. Without this it is the hero.
#[derive(Component)]
pub(super) struct Chosen(pub Figure);

#[derive(EntityEvent)]
pub(super) struct Choose {
    pub entity: Entity,
    pub figure: Figure,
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
    /// Only where there is more than one.
    Figure,
    Direction,
    Cell,
    Route,
}

impl Rung {
    pub fn next(self, level: &Level) -> Self {
        match self {
            Self::Status if level.has_companions() => Self::Figure,
            Self::Status | Self::Figure => Self::Direction,
            Self::Direction => Self::Cell,
            Self::Cell | Self::Route => Self::Route,
        }
    }
}

#[derive(QueryData)]
pub(super) struct Steering {
    chosen: Option<&'static Chosen>,
    aim: Option<&'static Aim>,
    sliding: Option<&'static Sliding>,
    refused: Option<&'static Refused>,
    pub reach: Option<&'static Reachable>,
    pub advice: Option<&'static Advice>,
    pub rung: Option<&'static Rung>,
}

impl SteeringItem<'_, '_> {
    pub fn figure(&self) -> Figure {
        self.chosen.map_or(Figure::Hero, |chosen| chosen.0)
    }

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

fn choose(choice: On<Choose>, mut commands: Commands) {
    commands.entity(choice.entity).insert(Chosen(choice.figure)).remove::<(
        Aim,
        Sliding,
        Refused,
        Reachable,
        Job<Reachable>,
    )>();
}

fn forget_position(turn: On<TurnTaken>, attempt: Single<&CurrentAttempt>, mut commands: Commands) {
    if let Upshot::Retraced(Some(figure)) = turn.upshot {
        commands.entity(turn.entity).insert(Chosen(figure));
    } else if attempt.route().is_empty() {
        commands.entity(turn.entity).remove::<Chosen>();
    }
    commands
        .entity(turn.entity)
        .remove::<(Aim, Sliding, Refused, Reachable, Job<Reachable>, Advice, Rung, Triumph)>();
}
