//! What one press of an arrow does. A slider's presses along one line are all one move.

use crate::puzzle::{
    Attempt, Cell, Direction, Figure, Level, Move, MoveKind, Position, Refusal, SlideControl,
};

pub(super) enum ArrowPressResult {
    Moves(Vec<Move>),
    /// This slide takes the place of the last one.
    ReplaceSlide(Move),
    /// The last slide is taken back.
    UndoSlide,
    /// With the cell that the figure could not get to.
    Refused(Refusal, Cell),
}

/// Where the chosen figure stands, for the keys.
#[derive(Clone, Copy)]
pub(super) struct ArrowKeyState<'a> {
    pub attempt: &'a Attempt,
    pub figure: Figure,
    /// The last move, if it is a slide that the keys can still change.
    pub slide_in_progress: Option<Move>,
}

impl ArrowKeyState<'_> {
    pub fn press(self, direction: Direction) -> ArrowPressResult {
        let (level, here) = (self.attempt.level(), self.attempt.position());
        // A slide that ended on a lever or a sentry may have cleared the way for a new one.
        let afresh = next_stop(level, here, self.figure, direction, here.cell_of(self.figure));
        let amended = self.slide_in_progress.and_then(|slide| match slide.kind {
            MoveKind::Slide(way) if way == direction => {
                extend_slide(level, slide).map(ArrowPressResult::ReplaceSlide)
            }
            MoveKind::Slide(way) if way == direction.opposite() => {
                shorten_slide(level, slide, way, afresh.ok())
            }
            MoveKind::Slide(_) | MoveKind::Step(_) | MoveKind::Jump => None,
        });
        amended.unwrap_or(match afresh {
            Ok(step) => ArrowPressResult::Moves(vec![step]),
            Err((refusal, cell)) => ArrowPressResult::Refused(refusal, cell),
        })
    }

    /// As far as one slide or one straight run goes, or to the flag if that wins.
    pub fn press_all_the_way(self, direction: Direction) -> ArrowPressResult {
        let level = self.attempt.level();
        let furthest = |slide| {
            std::iter::successors(Some(slide), |&slide| extend_slide(level, slide)).last().unwrap_or(slide)
        };
        let onward = |step: &Move| {
            let goes_on = !level.tile_at(step.from, step.target()).has_stop_effect();
            level.move_to(step.to, step.target().step(direction)).ok().filter(|_| goes_on)
        };
        let open_slide = self.slide_in_progress.filter(|slide| slide.kind == MoveKind::Slide(direction));
        match (Self { slide_in_progress: open_slide, ..self }).press(direction) {
            ArrowPressResult::ReplaceSlide(slide) => ArrowPressResult::ReplaceSlide(furthest(slide)),
            ArrowPressResult::Moves(moves) if moves[0].kind == MoveKind::Slide(direction) => {
                ArrowPressResult::Moves(vec![furthest(moves[0])])
            }
            ArrowPressResult::Moves(moves) => {
                ArrowPressResult::Moves(std::iter::successors(Some(moves[0]), onward).collect())
            }
            other @ (ArrowPressResult::UndoSlide | ArrowPressResult::Refused(..)) => other,
        }
    }

    /// The direction in which another press would lengthen the last slide.
    pub fn extension_direction(self) -> Option<Direction> {
        let further = extend_slide(self.attempt.level(), self.slide_in_progress?)?;
        further.origin().direction_to(further.target())
    }

    /// The last slide, if it is on a lever or shrine that has yet to act.
    pub fn pending_stop(self) -> Option<Move> {
        self.slide_in_progress.filter(|&slide| is_stop_pending(self.attempt.level(), slide))
    }
}

/// Whether a slide is on a lever or shrine, and could go on past it.
pub(super) fn is_stop_pending(level: &Level, slide: Move) -> bool {
    slide.to != slide.position_before_stop_effect() && extend_slide(level, slide).is_some()
}

fn extend_slide(level: &Level, slide: Move) -> Option<Move> {
    let MoveKind::Slide(direction) = slide.kind else { return None };
    next_stop(level, slide.from, slide.figure, direction, slide.target())
        .ok()
        .filter(|_| !level.is_won(slide.to))
}

/// Whoever turns back from a gem, lever, shrine or sentry came for it, and so makes a new move.
/// `reverse` is that move.
fn shorten_slide(
    level: &Level,
    slide: Move,
    way: Direction,
    reverse: Option<Move>,
) -> Option<ArrowPressResult> {
    let mut shorter = None;
    level.visit_moves_along(slide.from, slide.figure, way, |stop| {
        if stop == slide {
            return SlideControl::Stop;
        }
        shorter = Some(stop);
        SlideControl::Continue
    });
    let given_up = shorter.map_or(slide, |shorter| slide.continued_from(shorter));
    match shorter {
        _ if given_up.effects(level).next().is_some() => None,
        Some(shorter) => Some(ArrowPressResult::ReplaceSlide(shorter)),
        // On ice the way back may lead on past where the slide began.
        None => reverse
            .is_some_and(|reverse| reverse.target() == slide.origin())
            .then_some(ArrowPressResult::UndoSlide),
    }
}

/// The shortest move from `from` in `direction` that goes past `reached`. If there is none, a sentry
/// that forbids one is the most useful thing to know, and after that whatever comes first.
fn next_stop(
    level: &Level,
    from: Position,
    figure: Figure,
    direction: Direction,
    reached: Cell,
) -> Result<Move, (Refusal, Cell)> {
    let origin = from.cell_of(figure);
    let (mut found, mut watched) = (None, None);
    _ = level.visit_line(from, figure, direction, |cell, stop| {
        match stop {
            _ if origin.distance(cell) <= origin.distance(reached) => {}
            Ok(step) => found = Some(step),
            Err(refusal @ Refusal::Watched { .. }) => watched = watched.or(Some((refusal, cell))),
            Err(_) => {}
        }
        if found.is_some() { SlideControl::Stop } else { SlideControl::Continue }
    });
    let next = reached.step(direction);
    match (found, watched) {
        (Some(step), _) => Ok(step),
        (None, Some(watched)) => Err(watched),
        (None, None) => level.move_figure(from, figure, next).map_err(|refusal| (refusal, next)),
    }
}
