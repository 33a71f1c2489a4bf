//! The components that the play screen adds to the round (the entity for the level in play), and the
//! [`PlayState`] query that reads them.
//!
//! All of them except [`ChosenFigure`], [`Checkpoints`] and [`Ghosts`] describe the current position, so they
//! are removed after every turn. The clickable cells are computed again when they are missing.

use std::collections::BTreeMap;

use bevy::ecs::query::QueryData;
use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::arrow_keys::ArrowKeys;
use super::hints::HintState;
use super::lessons::CurrentLesson;
use super::scene::{CelebrationSkipped, WinCelebration};
use crate::game::nav::Screen;
use crate::game::platform::{Job, JobContext, JobPriority, JobRequest, Phase};
use crate::game::round::{CurrentAttempt, Needs, Round, StopConfirmed, TurnOutcome, TurnTaken};
use crate::puzzle::{Cell, Figure, Level, Move, Piece, Position, ReachableCells, Refusal, effects_of};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(clear_position_state).add_observer(clear_figure_state).add_observer(end_slide);
    app.add_systems(Update, find_clickable_cells.in_set(Phase::Solve).run_if(in_state(Screen::Play)));
}

/// The figure that keys and clicks move. If this component is missing, they move the hero.
#[derive(Component)]
pub(super) struct ChosenFigure(pub Figure);

/// The cell of the "aim": a cursor with which the player chooses a target cell by keys. While there is one,
/// the arrow keys move the aim and not the figure.
#[derive(Component)]
pub(super) struct AimedCell(pub Cell);

/// Marks that the last move is a slide made with the arrow keys, which another press can lengthen or shorten.
#[derive(Component)]
pub(super) struct SlideInProgress;

/// Ends the [`SlideInProgress`], if there is one, so that the next press of an arrow key starts a new move.
#[derive(Event)]
pub(super) struct EndSlide;

/// The route to each checkpoint, oldest first. A checkpoint is a position that the player has saved in order
/// to return to it. The screen calls a checkpoint a "bookmark".
#[derive(Component)]
pub(super) struct Checkpoints(pub Vec<Vec<Move>>);

impl Checkpoints {
    /// Returns the index of the checkpoint whose route is exactly `route`.
    pub fn index_of(&self, route: &[Move]) -> Option<usize> {
        self.0.iter().position(|checkpoint| checkpoint == route)
    }

    /// Returns the index of the checkpoint to which the command `ReturnToMark` leads when the player has
    /// played `route`.
    ///
    /// That is the newest checkpoint. If the player is at a checkpoint and an older one exists, it is the
    /// next older one, so that repeated presses visit them all.
    pub fn next_index_from(&self, route: &[Move]) -> Option<usize> {
        self.index_of(route).filter(|&index| index > 0).unwrap_or(self.0.len()).checked_sub(1)
    }
}

/// The reason why the rules refused the last move that the player tried.
#[derive(Component)]
pub(super) struct LastRefusal(pub Refusal);

/// The cells that the chosen figure can reach with one click.
#[derive(Component, Deref, Serialize, Deserialize)]
pub(super) struct ClickableCells(pub ReachableCells);

/// The cells on which the player has put a ghost (a transparent picture of a figure), each with its figure.
#[derive(Component, Clone, Default)]
pub(super) struct Ghosts(pub BTreeMap<Cell, Figure>);

/// Marks that the next cell that the player chooses gets a ghost, and is not moved to.
#[derive(Component)]
pub(super) struct PlacingGhost;

/// A read-only query for the round together with what the play screen adds to it.
#[derive(QueryData)]
pub(super) struct PlayState {
    pub round: Round,
    chosen_figure: Option<&'static ChosenFigure>,
    aimed_cell: Option<&'static AimedCell>,
    pub is_sliding: Has<SlideInProgress>,
    last_refusal: Option<&'static LastRefusal>,
    pub clickable_cells: Option<&'static ClickableCells>,
    pub hints: HintState,
    pub lesson: Option<&'static CurrentLesson>,
    pub ghosts: Option<&'static Ghosts>,
    pub is_placing_ghost: Has<PlacingGhost>,
    pub checkpoints: Option<&'static Checkpoints>,
}

impl<'w> PlayStateItem<'w, '_> {
    /// Returns the figure that keys and clicks move.
    pub fn figure(&self) -> Figure {
        self.chosen_figure.map_or(Figure::Hero, |chosen| chosen.0)
    }

    /// Returns the chosen figure's [`Piece`], which decides how it moves.
    pub fn piece(&self) -> Piece {
        self.round.attempt.position().piece_of(self.figure())
    }

    /// Returns the cell at which the player is aiming, if any.
    pub fn aim(&self) -> Option<Cell> {
        self.aimed_cell.map(|aim| aim.0)
    }

    /// Returns the single move that takes the chosen figure to the aimed cell, if there is one.
    pub fn aimed_move(&self) -> Option<Move> {
        self.round.level().move_figure(self.round.attempt.position(), self.figure(), self.aim()?).ok()
    }

    /// Returns the state that decides what an arrow key does.
    pub fn arrow_keys(&self) -> ArrowKeys<'w> {
        let slide_in_progress = self.round.attempt.route().last().copied().filter(|_| self.is_sliding);
        ArrowKeys { attempt: self.round.attempt, figure: self.figure(), slide_in_progress }
    }

    /// Returns why the last move that the player tried was refused, if it was.
    pub fn refusal(&self) -> Option<Refusal> {
        self.last_refusal.map(|refusal| refusal.0)
    }
}

/// The components that are out of date when another figure is chosen, or when the position changes.
type FigureComponents =
    (AimedCell, PlacingGhost, SlideInProgress, LastRefusal, ClickableCells, Job<ClickableCells>);

fn clear_figure_state(choice: On<Insert, ChosenFigure>, mut commands: Commands) {
    commands.entity(choice.entity).remove::<FigureComponents>();
}

/// Ends the slide in progress. If it stops on a lever or shrine that has not been shown acting yet, triggers
/// [`StopConfirmed`].
fn end_slide(_: On<EndSlide>, play: Single<PlayState>, mut commands: Commands) {
    if let Some(slide) = play.arrow_keys().pending_stop() {
        // The effects on the way have been shown already. Only those of the lever or shrine are left.
        let stop = Move { from: slide.position_before_stop_effect(), ..slide };
        commands.trigger(StopConfirmed(effects_of(&[stop], play.round.level())));
    }
    commands.entity(play.round.entity).remove::<SlideInProgress>();
}

/// Removes everything that described the position before the turn, and updates the chosen figure.
fn clear_position_state(turn: On<TurnTaken>, attempt: Single<&CurrentAttempt>, mut commands: Commands) {
    let mut round = commands.entity(turn.entity);
    if let TurnOutcome::UndoneOrRedone(Some(figure)) = turn.outcome {
        round.insert(ChosenFigure(figure));
    } else if attempt.route().is_empty() {
        round.remove::<ChosenFigure>();
    }
    round.remove::<(FigureComponents, WinCelebration, CelebrationSkipped)>();
}

/// A request to find the cells that the figure can reach from the position with one click.
#[derive(Serialize, Deserialize)]
struct FindClickableCells(Level, Position, Figure);

impl JobRequest for FindClickableCells {
    type Output = ClickableCells;

    fn run(self, _: &JobContext) -> ClickableCells {
        ClickableCells(ReachableCells::new(&self.0, self.1, self.2))
    }
}

fn find_clickable_cells(play: Single<PlayState, Needs<ClickableCells>>, mut commands: Commands) {
    let (level, position) = (play.round.level(), play.round.attempt.position());
    let priority = JobPriority::for_position_count(level.size().area());
    let request = FindClickableCells(level.clone(), position, play.figure());
    commands.entity(play.round.entity).insert(Job::new(priority, request));
}
