//! What one press of an arrow does. A slider's presses in one direction are all one move.

use super::state::SteeringItem;
use crate::puzzle::{Attempt, Cell, Direction, Figure, Level, Move, Position, Refusal, Slide};

pub(super) enum Press {
    Moves(Move),
    /// This slide takes the place of the last one.
    Lengthens(Move),
    /// With the cell that the figure could not get to.
    Refused(Refusal, Cell),
}

pub(super) fn press(attempt: &Attempt, figure: Figure, direction: Direction, is_sliding_on: bool) -> Press {
    let (level, here) = (attempt.level(), attempt.position());
    let slide = attempt.route().last().filter(|_| is_sliding_on);
    if let Some(Ok(longer)) =
        slide.map(|slide| next_stop(level, slide.from, figure, direction, slide.target()))
    {
        return Press::Lengthens(longer);
    }
    // A slide that ended on a lever or a sentry may have cleared the way for a new one.
    match next_stop(level, here, figure, direction, here.cell_of(figure)) {
        Ok(step) => Press::Moves(step),
        Err((refusal, cell)) => Press::Refused(refusal, cell),
    }
}

/// The direction in which another press would lengthen the last slide.
pub(super) fn free_way_on(attempt: &Attempt, steering: &SteeringItem) -> Option<Direction> {
    steering
        .sliding()
        .filter(|&way| matches!(press(attempt, steering.figure(), way, true), Press::Lengthens(_)))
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
    _ = level.travel(from, figure, direction, |cell, stop| {
        match stop {
            _ if origin.distance(cell) <= origin.distance(reached) => {}
            Ok(step) => found = Some(step),
            Err(refusal @ Refusal::Watched { .. }) => watched = watched.or(Some((refusal, cell))),
            Err(_) => {}
        }
        if found.is_some() { Slide::Stop } else { Slide::GoOn }
    });
    let next = reached.step(direction);
    match (found, watched) {
        (Some(step), _) => Ok(step),
        (None, Some(watched)) => Err(watched),
        (None, None) => level.move_figure(from, figure, next).map_err(|refusal| (refusal, next)),
    }
}
