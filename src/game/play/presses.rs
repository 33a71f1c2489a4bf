//! What one press of an arrow does. A slider's presses along one line are all one move.

use crate::puzzle::{Attempt, Cell, Direction, Figure, Level, Move, MoveKind, Position, Refusal, Slide};

pub(super) enum Press {
    Moves(Vec<Move>),
    /// This slide takes the place of the last one.
    Amends(Move),
    /// The last slide is taken back.
    Withdraws,
    /// With the cell that the figure could not get to.
    Refused(Refusal, Cell),
}

/// Where the chosen figure stands, for the keys.
#[derive(Clone, Copy)]
pub(super) struct Stance<'a> {
    pub attempt: &'a Attempt,
    pub figure: Figure,
    /// The last move, if it is a slide that the keys can still change.
    pub open_slide: Option<Move>,
}

impl Stance<'_> {
    pub fn press(self, direction: Direction) -> Press {
        let (level, here) = (self.attempt.level(), self.attempt.position());
        // A slide that ended on a lever or a sentry may have cleared the way for a new one.
        let afresh = next_stop(level, here, self.figure, direction, here.cell_of(self.figure));
        let amended = self.open_slide.and_then(|slide| match slide.kind {
            MoveKind::Slide(way) if way == direction => longer(level, slide).map(Press::Amends),
            MoveKind::Slide(way) if way == direction.opposite() => step_back(level, slide, way, afresh.ok()),
            MoveKind::Slide(_) | MoveKind::Step(_) | MoveKind::Jump => None,
        });
        amended.unwrap_or(match afresh {
            Ok(step) => Press::Moves(vec![step]),
            Err((refusal, cell)) => Press::Refused(refusal, cell),
        })
    }

    /// As far as one slide or one straight run goes, or to the flag if that wins.
    pub fn press_all_the_way(self, direction: Direction) -> Press {
        let level = self.attempt.level();
        let furthest =
            |slide| std::iter::successors(Some(slide), |&slide| longer(level, slide)).last().unwrap_or(slide);
        let onward = |step: &Move| {
            let goes_on = !level.tile_at(step.from, step.target()).acts_on_stop();
            level.move_to(step.to, step.target().step(direction)).ok().filter(|_| goes_on)
        };
        let open_slide = self.open_slide.filter(|slide| slide.kind == MoveKind::Slide(direction));
        match (Self { open_slide, ..self }).press(direction) {
            Press::Amends(slide) => Press::Amends(furthest(slide)),
            Press::Moves(moves) if moves[0].kind == MoveKind::Slide(direction) => {
                Press::Moves(vec![furthest(moves[0])])
            }
            Press::Moves(moves) => Press::Moves(std::iter::successors(Some(moves[0]), onward).collect()),
            other @ (Press::Withdraws | Press::Refused(..)) => other,
        }
    }

    /// The direction in which another press would lengthen the last slide.
    pub fn free_way_on(self) -> Option<Direction> {
        let further = longer(self.attempt.level(), self.open_slide?)?;
        further.origin().direction_to(further.target())
    }

    /// The last slide, if it is on a lever or shrine that has yet to act.
    pub fn poised_slide(self) -> Option<Move> {
        self.open_slide.filter(|&slide| is_poised(self.attempt.level(), slide))
    }
}

/// Whether a slide is on a lever or shrine, and could go on past it.
pub(super) fn is_poised(level: &Level, slide: Move) -> bool {
    slide.to != slide.passing() && longer(level, slide).is_some()
}

fn longer(level: &Level, slide: Move) -> Option<Move> {
    let MoveKind::Slide(direction) = slide.kind else { return None };
    next_stop(level, slide.from, slide.figure, direction, slide.target())
        .ok()
        .filter(|_| !level.is_won(slide.to))
}

/// Whoever turns back from a gem, lever, shrine or sentry came for it, and so makes a new move.
/// `reverse` is that move.
fn step_back(level: &Level, slide: Move, way: Direction, reverse: Option<Move>) -> Option<Press> {
    let mut shorter = None;
    level.visit_moves_along(slide.from, slide.figure, way, |stop| {
        if stop == slide {
            return Slide::Stop;
        }
        shorter = Some(stop);
        Slide::GoOn
    });
    let given_up = shorter.map_or(slide, |shorter| slide.beyond(shorter));
    match shorter {
        _ if given_up.effects(level).next().is_some() => None,
        Some(shorter) => Some(Press::Amends(shorter)),
        // On ice the way back may lead on past where the slide began.
        None => reverse.is_some_and(|reverse| reverse.target() == slide.origin()).then_some(Press::Withdraws),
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
