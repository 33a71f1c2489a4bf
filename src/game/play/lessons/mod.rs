//! Lessons: when the player meets a companion, ice, a sentry, a lever or a fence, the board shows what it
//! does, until the player has used it once. This file chooses the lesson, and `painting` shows it.

mod painting;

use bevy::prelude::*;

use super::state::{EndSlide, PlayState};
use crate::game::nav::Screen;
use crate::game::platform::{Phase, Storage};
use crate::game::round::{Round, TurnTaken};
use crate::puzzle::{Cell, Fence, Figure, Level, Move, MoveKind, Position, Tile};
use crate::store::{Lesson, ProgressChange};
pub(super) use painting::{lesson_sentence, lesson_ui, loop_progress};

/// The most cells of a board that shows lessons. On a larger board the cells are too small to show one.
const MAX_LESSON_CELLS: usize = 32 * 32;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, choose_lesson.in_set(Phase::Solve).run_if(in_state(Screen::Play)));
    app.add_observer(clear_lesson::<TurnTaken>).add_observer(clear_lesson::<EndSlide>);
}

/// What the board shows in the current position, if anything. It is a component of the level in play.
#[derive(Component)]
pub(super) struct CurrentLesson(pub Option<Example>);

/// The thing on the board with which a lesson is shown.
#[derive(Clone, Copy)]
pub(super) enum Example {
    /// A move that a companion can make.
    Companion(Move),
    /// A slide that ends on ice.
    Ice(Move),
    /// All the sentries, so that every striped cell is shown alike.
    Sentries,
    Lever(Cell),
    Fence(Fence),
}

fn clear_lesson<E: Event>(_: On<E>, round: Single<Round>, mut commands: Commands) {
    commands.entity(round.entity).remove::<CurrentLesson>();
}

/// Stores the lessons that the attempt has used, and chooses the first of the others that this position can
/// show.
fn choose_lesson(
    play: Single<PlayState, Without<CurrentLesson>>,
    mut storage: ResMut<Storage>,
    mut commands: Commands,
) {
    let (round, level) = (&play.round, play.round.level());
    let mut example = None;
    if level.size().area() <= MAX_LESSON_CELLS && !round.is_playtest() {
        // A slide that may still pass over a lever has not pulled it yet.
        let route = round.attempt.route();
        let finished_moves = &route[..route.len() - usize::from(play.arrow_keys().pending_stop().is_some())];
        for lesson in Lesson::ALL {
            if storage.progress().learnt.contains(&lesson) {
                continue;
            } else if finished_moves.iter().any(|&step| is_used_by(lesson, step, level)) {
                storage.record(ProgressChange::Learnt(lesson));
            } else {
                example = example.or_else(|| find_example(lesson, level, round.attempt.position()));
            }
        }
    }
    commands.entity(round.entity).insert(CurrentLesson(example.filter(|_| !round.attempt.is_won())));
}

/// Returns whether a player who makes `step` has used what `lesson` teaches. Sentries and fences are mostly
/// used by keeping away from them, so a win counts for those too.
fn is_used_by(lesson: Lesson, step: Move, level: &Level) -> bool {
    let is_watched = |cell| level.check_unwatched(step.from.with_figure_on(Figure::Hero, cell)).is_err();
    match lesson {
        Lesson::Companion => step.figure != Figure::Hero,
        Lesson::Ice => {
            matches!(step.kind, MoveKind::Slide(_)) && level.board().tile(step.target()) == Tile::Ice
        }
        Lesson::Lever => step.pulls_lever(),
        Lesson::Sentry => {
            step.from.taken_sentries != step.to.taken_sentries
                || step.figure == Figure::Hero && step.path().any(is_watched)
                || level.is_won(step.to) && !level.sentries().is_empty()
        }
        Lesson::Fence => {
            matches!(step.kind, MoveKind::Slide(direction) if level.board().has_fence(step.target(), direction))
                || level.is_won(step.to) && level.board().has_fences()
        }
    }
}

/// Returns the clearest example of `lesson` in `position`: the longest slide, or the thing nearest to the
/// hero.
fn find_example(lesson: Lesson, level: &Level, position: Position) -> Option<Example> {
    let longest_move = || {
        let moves = level.moves(position).into_iter().filter(|&step| is_used_by(lesson, step, level));
        moves.max_by_key(|step| step.origin().distance(step.target()))
    };
    let nearest_cell = |is_wanted: fn(Tile) -> bool| {
        let cells = level.size().cells().filter(|&cell| is_wanted(level.tile_at(position, cell)));
        cells.min_by_key(|cell| cell.distance(position.cell))
    };
    match lesson {
        Lesson::Companion => longest_move().map(Example::Companion),
        Lesson::Ice => longest_move().map(Example::Ice),
        Lesson::Sentry => nearest_cell(|tile| matches!(tile, Tile::Sentry(_))).map(|_| Example::Sentries),
        Lesson::Lever => nearest_cell(|tile| tile == Tile::Lever).map(Example::Lever),
        Lesson::Fence => {
            let distance = |fence: &Fence| fence.cells().map(|cell| cell.distance(position.cell));
            level.board().fences().min_by_key(distance).map(Example::Fence)
        }
    }
}
