//! Routes as they are written down, and playing them back through the rules.
//!
//! A route is a list of *stops*. The hero's move is the cell where it ends. A companion's is two:
//! the cell where it stands, and the cell where it ends. No move ends on a figure, so the two
//! cannot be confused.

use super::{Cell, Figure, Level, Move, Position, Refusal};

pub(crate) fn stops_of(moves: &[Move]) -> Vec<Cell> {
    let stops = |step: &Move| [(step.figure != Figure::Hero).then(|| step.origin()), Some(step.target())];
    moves.iter().flat_map(stops).flatten().collect()
}

/// As much of a route as is legal.
pub(crate) struct PartialReplay {
    pub moves: Vec<Move>,
    /// The stop that could not be made, and why.
    pub refused: Option<(Cell, Refusal)>,
}

impl Level {
    /// Plays from the start through the cells where each move ends. The hero makes the move,
    /// unless the cell of a companion comes first.
    ///
    /// The error holds the number of moves that were legal, and what was wrong with the next.
    pub fn replay(&self, stops: &[Cell]) -> Result<Vec<Move>, (usize, Refusal)> {
        self.replay_from(self.start(), stops)
    }

    pub(crate) fn replay_from(
        &self,
        position: Position,
        stops: &[Cell],
    ) -> Result<Vec<Move>, (usize, Refusal)> {
        match self.replay_until_refused(position, stops) {
            PartialReplay { moves, refused: None } => Ok(moves),
            PartialReplay { moves, refused: Some((_, refusal)) } => Err((moves.len(), refusal)),
        }
    }

    pub(crate) fn replay_until_refused(&self, mut position: Position, mut stops: &[Cell]) -> PartialReplay {
        let mut moves = Vec::new();
        while let Some((&first, rest)) = stops.split_first() {
            let companion = position.figure_at(first).filter(|&figure| figure != Figure::Hero);
            let (figure, target, rest) = match (companion, rest) {
                (Some(companion), [target, rest @ ..]) => (companion, *target, rest),
                _ => (Figure::Hero, first, rest),
            };
            match self.move_figure(position, figure, target) {
                Ok(step) => {
                    position = step.to;
                    moves.push(step);
                }
                Err(refusal) => return PartialReplay { moves, refused: Some((target, refusal)) },
            }
            stops = rest;
        }
        PartialReplay { moves, refused: None }
    }

    /// The moves from `from` through `positions`, each of which is one move from the last.
    pub(crate) fn moves_through(
        &self,
        mut from: Position,
        positions: impl Iterator<Item = Position>,
    ) -> Vec<Move> {
        positions.map_while(|to| self.move_between(from, to).inspect(|step| from = step.to)).collect()
    }

    /// The moves through `stops`, if they are legal and win.
    pub(crate) fn replay_win(&self, stops: &[Cell]) -> Option<Vec<Move>> {
        self.replay(stops).ok().filter(|moves| self.is_won(self.position_after(moves)))
    }

    /// Where a route from the start ends.
    pub(crate) fn position_after(&self, moves: &[Move]) -> Position {
        moves.last().map_or(self.start(), |step| step.to)
    }
}

#[test]
fn a_companions_move_is_written_as_two_stops() {
    let level = crate::testing::level(super::Piece::Castle, "S+G/!##/&##");
    let stops = [(2, 0), (1, 0), (0, 2)].map(Cell::from);
    let moves = level.replay_win(&stops).unwrap();
    assert_eq!(
        moves.iter().map(|step| step.figure).collect::<Vec<_>>(),
        [Figure::Companion(0), Figure::Hero]
    );
    assert_eq!(stops_of(&moves), stops);
    assert_eq!(level.replay(&stops[..1]), Err((0, Refusal::Figure(stops[0]))));
}
