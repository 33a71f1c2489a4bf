//! What the play screen adds to the level in play. All but the choice of figure and the
//! bookmarks is about one position, and goes with it.

use bevy::ecs::query::QueryData;
use bevy::prelude::*;

use super::presses::Stance;
use crate::game::platform::Job;
use crate::game::round::{CurrentAttempt, StopMade, TurnTaken, Upshot};
use crate::puzzle::{Attempt, Cell, Figure, Move, Reach, Refusal};
use crate::solver::{Hint, Idea};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(forget_position).add_observer(choose).add_observer(end_slide);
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

/// The last move is a slide by keys, which another press can still change.
#[derive(Component)]
pub(super) struct Sliding;

/// Such a slide stays as it is.
#[derive(Event)]
pub(super) struct EndSlide;

/// The route to each position that is bookmarked, the latest last.
#[derive(Component)]
pub(super) struct Waymarks(pub Vec<Vec<Move>>);

impl Waymarks {
    pub fn place_of(&self, route: &[Move]) -> Option<usize> {
        self.0.iter().position(|mark| mark == route)
    }

    /// The latest, or from one of them the one before it.
    pub fn next_from(&self, route: &[Move]) -> Option<usize> {
        self.place_of(route).filter(|&place| place > 0).unwrap_or(self.0.len()).checked_sub(1)
    }
}

/// Why the last move that was tried was not made.
#[derive(Component)]
pub(super) struct Refused(pub Refusal);

/// The cells that one click reaches.
#[derive(Component, Deref)]
pub(super) struct Reachable(pub Reach);

#[derive(Component, Deref)]
pub(crate) struct Advice(pub Hint);

/// The most telling idea of the best finishes from here, if they have one.
#[derive(Component)]
pub(super) struct Inkling(pub Option<Idea>);

/// The seconds since the level was won.
#[derive(Component)]
pub(super) struct Triumph(pub f32);

/// The player does not want to wait for the result.
#[derive(Component)]
pub(super) struct Hurried;

/// How much a hint gives away. Each press goes one rung up.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rung {
    Status,
    /// Only where there is one.
    Idea,
    /// Only where there is more than one.
    Figure,
    Direction,
    Cell,
    Route,
}

#[derive(QueryData)]
pub(super) struct Steering {
    chosen: Option<&'static Chosen>,
    aim: Option<&'static Aim>,
    is_sliding: Has<Sliding>,
    refused: Option<&'static Refused>,
    pub reach: Option<&'static Reachable>,
    pub advice: Option<&'static Advice>,
    pub inkling: Option<&'static Inkling>,
    pub rung: Option<&'static Rung>,
    pub marks: Option<&'static Waymarks>,
}

impl SteeringItem<'_, '_> {
    pub fn figure(&self) -> Figure {
        self.chosen.map_or(Figure::Hero, |chosen| chosen.0)
    }

    pub fn aim(&self) -> Option<Cell> {
        self.aim.map(|aim| aim.0)
    }

    pub fn stance<'a>(&self, attempt: &'a Attempt) -> Stance<'a> {
        let open_slide = attempt.route().last().copied().filter(|_| self.is_sliding);
        Stance { attempt, figure: self.figure(), open_slide }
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

fn end_slide(_: On<EndSlide>, round: Single<(Entity, &CurrentAttempt, Steering)>, mut commands: Commands) {
    let (entity, attempt, steering) = round.into_inner();
    if let Some(slide) = steering.stance(attempt).poised_slide() {
        let stop = Move { from: slide.passing(), ..slide };
        let effects = stop.effects(attempt.level()).map(|effect| (slide.target(), effect)).collect();
        commands.trigger(StopMade { entity, effects });
    }
    commands.entity(entity).remove::<Sliding>();
}

fn forget_position(turn: On<TurnTaken>, attempt: Single<&CurrentAttempt>, mut commands: Commands) {
    if let Upshot::Retraced(Some(figure)) = turn.upshot {
        commands.entity(turn.entity).insert(Chosen(figure));
    } else if attempt.route().is_empty() {
        commands.entity(turn.entity).remove::<Chosen>();
    }
    commands.entity(turn.entity).remove::<(
        Aim,
        Sliding,
        Refused,
        Reachable,
        Job<Reachable>,
        Advice,
        Inkling,
        Job<Inkling>,
        Rung,
        Triumph,
        Hurried,
    )>();
}
