//! The form in which routes are stored, and replaying them through the rules.
//!
//! A stored route is a list of cells, called *stops*. A move of the hero is one stop: the cell where it ends.
//! A move of a companion is two stops: the cell where the companion stands, and the cell where it ends. No
//! move ends on a cell where a companion stands, so the two forms cannot be confused.

use super::{Cell, Figure, Level, Move, Position, Refusal};

/// Returns the stops that describe `moves`.
pub(crate) fn stops_of(moves: &[Move]) -> Vec<Cell> {
    let companion_origin = |step: &Move| (step.figure != Figure::Hero).then(|| step.origin());
    moves.iter().flat_map(|step| companion_origin(step).into_iter().chain([step.target()])).collect()
}

/// The result of replaying a route up to its first illegal move.
pub(crate) struct PartialReplay {
    /// The legal moves at the start of the route.
    pub moves: Vec<Move>,
    /// The stop that could not be reached, and why. It is `None` if the whole route is legal.
    pub refused: Option<(Cell, Refusal)>,
}

impl Level {
    /// Plays a route from the start, and returns its moves. Each stop is the cell where a move ends. The hero
    /// makes the move, unless the stop before it is the cell of a companion.
    ///
    /// The error holds the number of moves that were legal, and the reason why the next was refused.
    pub fn replay(&self, stops: &[Cell]) -> Result<Vec<Move>, (usize, Refusal)> {
        self.replay_from(self.start(), stops)
    }

    /// Does the same as [`Self::replay`], from any position.
    pub(crate) fn replay_from(&self, from: Position, stops: &[Cell]) -> Result<Vec<Move>, (usize, Refusal)> {
        match self.replay_until_refused(from, stops) {
            PartialReplay { moves, refused: None } => Ok(moves),
            PartialReplay { moves, refused: Some((_, refusal)) } => Err((moves.len(), refusal)),
        }
    }

    /// Plays `stops` from the position `from` for as long as the moves are legal.
    pub(crate) fn replay_until_refused(&self, from: Position, mut stops: &[Cell]) -> PartialReplay {
        let mut moves: Vec<Move> = Vec::new();
        while let Some((&first, rest)) = stops.split_first() {
            let position = moves.last().map_or(from, |step| step.to);
            let companion = position.figure_at(first).filter(|&figure| figure != Figure::Hero);
            let (figure, target, rest) = match (companion, rest) {
                (Some(companion), [target, rest @ ..]) => (companion, *target, rest),
                _ => (Figure::Hero, first, rest),
            };
            match self.move_figure(position, figure, target) {
                Ok(step) => moves.push(step),
                Err(refusal) => return PartialReplay { moves, refused: Some((target, refusal)) },
            }
            stops = rest;
        }
        PartialReplay { moves, refused: None }
    }

    /// Returns the moves from `from` through the positions `via`. Each must be one move after the previous
    /// position. The result ends early where that is not true.
    pub(crate) fn moves_through(&self, mut from: Position, via: impl Iterator<Item = Position>) -> Vec<Move> {
        via.map_while(|to| self.move_between(from, to).inspect(|step| from = step.to)).collect()
    }

    /// Returns the moves through `stops`, if they are all legal and win the level.
    pub(crate) fn replay_win(&self, stops: &[Cell]) -> Option<Vec<Move>> {
        self.replay(stops).ok().filter(|moves| self.is_won(self.position_after(moves)))
    }

    /// Returns the position after `moves`, which must begin at the start.
    pub(crate) fn position_after(&self, moves: &[Move]) -> Position {
        moves.last().map_or(self.start(), |step| step.to)
    }
}

#[test]
fn a_companions_move_is_written_as_two_stops() {
    let level = crate::testing::level(super::Piece::Castle, "S+G/!##/&##");
    let stops = [(2, 0), (1, 0), (0, 2)].map(Cell::from);
    let moves = level.replay_win(&stops).unwrap();
    assert!(moves.iter().map(|step| step.figure).eq([Figure::Companion(0), Figure::Hero]));
    assert_eq!(stops_of(&moves), stops);
    assert_eq!(level.replay(&stops[..1]), Err((0, Refusal::Figure(stops[0]))));
}
