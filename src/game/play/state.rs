//! What the play screen adds to the level in play. All but the choice of figure and the
//! bookmarks is about one position, and goes with it.

use bevy::ecs::query::QueryData;
use bevy::prelude::*;

use super::arrow_keys::ArrowKeyState;
use crate::game::platform::Job;
use crate::game::round::{CurrentAttempt, StopConfirmed, TurnOutcome, TurnTaken};
use crate::puzzle::{Attempt, Cell, Figure, Move, ReachableCells, Refusal};
use crate::solver::{Hint, Idea};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(clear_position_state).add_observer(choose_figure).add_observer(end_slide);
}

/// The figure that keys and clicks move. Without this it is the hero.
#[derive(Component)]
pub(super) struct ChosenFigure(pub Figure);

#[derive(EntityEvent)]
pub(super) struct ChooseFigure {
    pub entity: Entity,
    pub figure: Figure,
}

/// The cell that the keys are aiming at.
#[derive(Component)]
pub(super) struct AimedCell(pub Cell);

/// The last move is a slide by keys, which another press can still change.
#[derive(Component)]
pub(super) struct SlideInProgress;

/// Such a slide stays as it is.
#[derive(Event)]
pub(super) struct EndSlide;

/// The route to each position that is bookmarked, the latest last.
#[derive(Component)]
pub(super) struct Checkpoints(pub Vec<Vec<Move>>);

impl Checkpoints {
    pub fn index_of(&self, route: &[Move]) -> Option<usize> {
        self.0.iter().position(|mark| mark == route)
    }

    /// The latest, or from one of them the one before it.
    pub fn next_index_from(&self, route: &[Move]) -> Option<usize> {
        self.index_of(route).filter(|&place| place > 0).unwrap_or(self.0.len()).checked_sub(1)
    }
}

/// Why the last move that was tried was not made.
#[derive(Component)]
pub(super) struct LastRefusal(pub Refusal);

/// The cells that one click reaches.
#[derive(Component, Deref)]
pub(super) struct ClickableCells(pub ReachableCells);

#[derive(Component, Deref)]
pub(crate) struct CurrentHint(pub Hint);

/// The most telling idea of the best finishes from here, if they have one.
#[derive(Component)]
pub(super) struct HintIdea(pub Option<Idea>);

/// The seconds since the level was won.
#[derive(Component)]
pub(super) struct WinCelebration(pub f32);

/// The player does not want to wait for the result.
#[derive(Component)]
pub(super) struct CelebrationSkipped;

/// How much a hint gives away. Each press goes one rung up.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum HintLevel {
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
    chosen: Option<&'static ChosenFigure>,
    aim: Option<&'static AimedCell>,
    is_sliding: Has<SlideInProgress>,
    last_refusal: Option<&'static LastRefusal>,
    pub clickable_cells: Option<&'static ClickableCells>,
    pub hint: Option<&'static CurrentHint>,
    pub hint_idea: Option<&'static HintIdea>,
    pub hint_level: Option<&'static HintLevel>,
    pub checkpoints: Option<&'static Checkpoints>,
}

impl SteeringItem<'_, '_> {
    pub fn figure(&self) -> Figure {
        self.chosen.map_or(Figure::Hero, |chosen| chosen.0)
    }

    pub fn aim(&self) -> Option<Cell> {
        self.aim.map(|aim| aim.0)
    }

    pub fn stance<'a>(&self, attempt: &'a Attempt) -> ArrowKeyState<'a> {
        let open_slide = attempt.route().last().copied().filter(|_| self.is_sliding);
        ArrowKeyState { attempt, figure: self.figure(), slide_in_progress: open_slide }
    }

    pub fn refusal(&self) -> Option<Refusal> {
        self.last_refusal.map(|refused| refused.0)
    }
}

fn choose_figure(choice: On<ChooseFigure>, mut commands: Commands) {
    commands.entity(choice.entity).insert(ChosenFigure(choice.figure)).remove::<(
        AimedCell,
        SlideInProgress,
        LastRefusal,
        ClickableCells,
        Job<ClickableCells>,
    )>();
}

fn end_slide(_: On<EndSlide>, round: Single<(Entity, &CurrentAttempt, Steering)>, mut commands: Commands) {
    let (entity, attempt, steering) = round.into_inner();
    if let Some(slide) = steering.stance(attempt).pending_stop() {
        let stop = Move { from: slide.position_before_stop_effect(), ..slide };
        let effects = stop.effects(attempt.level()).map(|effect| (slide.target(), effect)).collect();
        commands.trigger(StopConfirmed { entity, effects });
    }
    commands.entity(entity).remove::<SlideInProgress>();
}

fn clear_position_state(turn: On<TurnTaken>, attempt: Single<&CurrentAttempt>, mut commands: Commands) {
    if let TurnOutcome::UndoneOrRedone(Some(figure)) = turn.outcome {
        commands.entity(turn.entity).insert(ChosenFigure(figure));
    } else if attempt.route().is_empty() {
        commands.entity(turn.entity).remove::<ChosenFigure>();
    }
    commands.entity(turn.entity).remove::<(
        AimedCell,
        SlideInProgress,
        LastRefusal,
        ClickableCells,
        Job<ClickableCells>,
        CurrentHint,
        HintIdea,
        Job<HintIdea>,
        HintLevel,
        WinCelebration,
        CelebrationSkipped,
    )>();
}
