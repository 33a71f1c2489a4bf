//! Decides what a press of an arrow key does.
//!
//! A piece that steps makes one move for each press. A piece that slides goes to the next cell where it may
//! stop, and further presses along the same line lengthen or shorten that slide, so that they all count as
//! one move.

use std::iter::successors;

use self::ArrowAction::{Play, Refuse, ReplaceSlide, UndoSlide};
use crate::puzzle::{
    Attempt, Cell, Direction, Figure, Level, Move, MoveKind, Position, Refusal, SlideControl,
};

/// What the game should do for a press of an arrow key.
pub(super) enum ArrowAction {
    /// Play these new moves. There is at least one.
    Play(Vec<Move>),
    /// Replace the slide in progress with this longer or shorter slide.
    ReplaceSlide(Move),
    /// Undo the slide in progress.
    UndoSlide,
    /// Tell the player why the figure cannot go to this cell.
    Refuse(Refusal, Cell),
}

/// A move, or else the reason why the rules refuse it, with the cell that the figure cannot go to.
type MoveResult = Result<Move, (Refusal, Cell)>;

/// The state that decides what an arrow key does.
#[derive(Clone, Copy)]
pub(super) struct ArrowKeys<'a> {
    pub attempt: &'a Attempt,
    /// The figure that the keys move.
    pub figure: Figure,
    /// The last move, if it is a slide that the keys can still change.
    pub slide_in_progress: Option<Move>,
}

impl ArrowKeys<'_> {
    /// Returns the action for an ordinary press: change the slide in progress, or else make a new move.
    pub fn press(self, direction: Direction) -> ArrowAction {
        let (level, position) = (self.attempt.level(), self.attempt.position());
        // A slide that cannot be lengthened may still be followed by a new slide in the same direction,
        // because pulling a lever or capturing a sentry can clear the way.
        let new_move = next_stop(level, position, self.figure, direction, position.cell_of(self.figure));
        let slide_change = self.slide_in_progress.and_then(|slide| match slide.kind {
            MoveKind::Slide(way) if way == direction => extend_slide(level, slide).map(ReplaceSlide),
            MoveKind::Slide(way) if way == direction.opposite() => shorten_slide(level, slide, way, new_move),
            MoveKind::Slide(_) | MoveKind::Step(_) | MoveKind::Jump => None,
        });
        slide_change.unwrap_or(match new_move {
            Ok(step) => Play(vec![step]),
            Err((refusal, cell)) => Refuse(refusal, cell),
        })
    }

    /// Returns the action for going as far as one slide or one straight run of steps can go.
    ///
    /// The figure stops early on the goal if that wins. A run of steps also stops on a lever or shrine.
    pub fn press_all_the_way(mut self, direction: Direction) -> ArrowAction {
        let level = self.attempt.level();
        let longest =
            |slide| successors(Some(slide), |&slide| extend_slide(level, slide)).last().unwrap_or(slide);
        let next_step = |step: &Move| {
            let must_stop = level.tile_at(step.from, step.target()).has_stop_effect();
            let next = level.move_to(step.to, step.target().step(direction)).ok();
            next.filter(|next| !must_stop && next.kind != MoveKind::Jump)
        };
        // Going all the way backward is a new move. It does not shorten the slide in progress.
        self.slide_in_progress.take_if(|slide| slide.kind != MoveKind::Slide(direction));
        match self.press(direction) {
            ReplaceSlide(slide) => ReplaceSlide(longest(slide)),
            Play(moves) if moves[0].kind == MoveKind::Slide(direction) => Play(vec![longest(moves[0])]),
            Play(moves) => Play(successors(Some(moves[0]), next_step).collect()),
            other @ (UndoSlide | Refuse(..)) => other,
        }
    }

    /// Returns the direction in which another press would lengthen the slide in progress, if any.
    pub fn extension_direction(self) -> Option<Direction> {
        let longer = extend_slide(self.attempt.level(), self.slide_in_progress?)?;
        longer.origin().direction_to(longer.target())
    }

    /// Returns the slide in progress if it ends on a lever or shrine, and the stop is not yet confirmed.
    pub fn pending_stop(self) -> Option<Move> {
        self.slide_in_progress.filter(|&slide| is_stop_pending(self.attempt.level(), slide))
    }
}

/// Returns whether `slide` ends on a lever or shrine that changes something, and could also go on past it.
pub(super) fn is_stop_pending(level: &Level, slide: Move) -> bool {
    slide.to != slide.position_before_stop_effect() && extend_slide(level, slide).is_some()
}

/// Returns `slide` lengthened to its next possible stop. A slide that wins the level is never lengthened.
fn extend_slide(level: &Level, slide: Move) -> Option<Move> {
    let MoveKind::Slide(direction) = slide.kind else { return None };
    let longer = next_stop(level, slide.from, slide.figure, direction, slide.target());
    longer.ok().filter(|_| !level.is_won(slide.to))
}

/// Returns the action that takes back the last part of `slide`, which goes in the direction `way`.
///
/// `reverse` is the new move that the same press would make. `None` means that this new move should be made
/// instead: a player who turns back from a gem, lever, shrine or sentry went there on purpose.
fn shorten_slide(level: &Level, slide: Move, way: Direction, reverse: MoveResult) -> Option<ArrowAction> {
    let mut shorter = None;
    level.visit_moves_along(slide.from, slide.figure, way, |stop| {
        if stop == slide {
            return SlideControl::Stop;
        }
        shorter = Some(stop);
        SlideControl::Continue
    });
    let last_part = shorter.map_or(slide, |shorter| slide.continued_from(shorter));
    match shorter {
        _ if last_part.effects(level).next().is_some() => None,
        Some(shorter) => Some(ReplaceSlide(shorter)),
        // On ice, the move back may go past the cell where the slide began. Then it is not an undo.
        None => (reverse.ok()?.target() == slide.origin()).then_some(UndoSlide),
    }
}

/// Returns the shortest move of `figure` in the direction `way` that ends beyond the cell `passed`.
///
/// If there is none, returns a refusal and the cell that it is about. A sentry that watches a cell on the way
/// is the most useful reason to give. Without such a sentry, the refusal is for the first cell beyond
/// `passed`.
fn next_stop(level: &Level, from: Position, figure: Figure, way: Direction, passed: Cell) -> MoveResult {
    let origin = from.cell_of(figure);
    let mut result = None;
    _ = level.visit_line(from, figure, way, |cell, stop| {
        match stop {
            _ if origin.distance(cell) <= origin.distance(passed) => {}
            Ok(step) => result = Some(Ok(step)),
            Err(refusal @ Refusal::Watched { .. }) => result = result.or(Some(Err((refusal, cell)))),
            Err(_) => {}
        }
        if matches!(result, Some(Ok(_))) { SlideControl::Stop } else { SlideControl::Continue }
    });
    let next = passed.step(way);
    result.unwrap_or_else(|| match level.move_figure(from, figure, next) {
        // A Wizard's arrow keys are for steps, which are free. A jump over a fence has to be aimed.
        Ok(step) if step.kind == MoveKind::Jump => Err((Refusal::Fence(passed, way), next)),
        other => other.map_err(|refusal| (refusal, next)),
    })
}
