//! A player's attempt at a level, with undo and redo.

use super::{Cell, Cost, Level, Move, Position, stops_of, total_cost};

/// One step of an attempt's history, which one undo takes back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Turn {
    /// The moves of one click or key press.
    Play(Vec<Move>),
    /// The moves that a restart or a rewind removed from the end of the route.
    Rewind(Vec<Move>),
}

/// A level and the turns that the player has taken in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Attempt {
    level: Level,
    turns: Vec<Turn>,
    /// The number of turns that are in effect. Later turns were undone, and can be redone.
    cursor: usize,
    /// The moves that result from the turns before the cursor.
    route: Vec<Move>,
}

impl Attempt {
    /// Starts an attempt with no turns.
    pub fn new(level: Level) -> Self {
        Self { level, turns: Vec::new(), cursor: 0, route: Vec::new() }
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    /// Returns the moves from the start to the current position.
    pub fn route(&self) -> &[Move] {
        &self.route
    }

    /// Returns the route as a list of cells, which is the form in which it is stored. See [`stops_of`].
    pub fn stops(&self) -> Vec<Cell> {
        stops_of(&self.route)
    }

    /// Returns the current position.
    pub fn position(&self) -> Position {
        self.level.position_after(&self.route)
    }

    /// Returns the cost of the route so far.
    pub fn score(&self) -> Cost {
        total_cost(&self.route)
    }

    pub fn is_won(&self) -> bool {
        self.level.is_won(self.position())
    }

    /// Returns every turn, and how many of them are in effect.
    pub fn history(&self) -> (&[Turn], usize) {
        (&self.turns, self.cursor)
    }

    pub fn can_undo(&self) -> bool {
        self.cursor > 0
    }

    pub fn can_redo(&self) -> bool {
        self.cursor < self.turns.len()
    }

    /// Plays `moves` as one turn. Does nothing unless they start from the current position.
    pub fn play(&mut self, moves: Vec<Move>) {
        if moves.first().is_some_and(|first| first.from == self.position()) {
            self.push(Turn::Play(moves));
        }
    }

    /// Shortens the route to its first `keep` moves. This is a turn, so it can be undone.
    pub fn rewind_to(&mut self, keep: usize) {
        if keep < self.route.len() {
            self.push(Turn::Rewind(self.route[keep..].to_vec()));
        }
    }

    /// Makes `route`, which is from the start, the route of this attempt. It rewinds to the last move that
    /// the two share, and then plays each remaining leg as one turn.
    pub fn go_to(&mut self, route: &[Move]) {
        let shared_len = super::count_shared_moves(route, &self.route);
        self.rewind_to(shared_len);
        for leg in super::split_into_legs(&route[shared_len..]) {
            self.play(leg.to_vec());
        }
    }

    /// Takes back the last turn that is in effect, if there is any.
    pub fn undo(&mut self) {
        if self.can_undo() {
            self.cursor -= 1;
            match &self.turns[self.cursor] {
                Turn::Play(moves) => self.route.truncate(self.route.len() - moves.len()),
                Turn::Rewind(moves) => self.route.extend(moves),
            }
        }
    }

    /// Repeats the turn that was last undone, if there is any.
    pub fn redo(&mut self) {
        match self.turns.get(self.cursor) {
            Some(Turn::Play(moves)) => self.route.extend(moves),
            Some(Turn::Rewind(moves)) => self.route.truncate(self.route.len() - moves.len()),
            None => return,
        }
        self.cursor += 1;
    }

    /// Adds `turn` and carries it out. The turns that were undone are dropped.
    fn push(&mut self, turn: Turn) {
        self.turns.truncate(self.cursor);
        self.turns.push(turn);
        self.redo();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Piece;
    use crate::testing::level;

    fn play(attempt: &mut Attempt, to: (u16, u16)) {
        attempt.play(vec![attempt.level().move_to(attempt.position(), to.into()).unwrap()]);
    }

    #[test]
    fn a_restart_can_be_undone_even_after_more_moves() {
        let mut attempt = Attempt::new(level(Piece::Castle, "S../..G"));
        play(&mut attempt, (0, 1));
        play(&mut attempt, (1, 1));
        attempt.rewind_to(0);
        play(&mut attempt, (1, 0));
        assert_eq!(attempt.score(), 1);
        attempt.undo();
        attempt.undo();
        assert_eq!(attempt.stops(), [Cell::new(0, 1), Cell::new(1, 1)]);
        attempt.redo();
        assert_eq!(attempt.score(), 0);
    }

    #[test]
    fn a_new_move_drops_what_was_undone() {
        let mut attempt = Attempt::new(level(Piece::Castle, "S../..G"));
        play(&mut attempt, (0, 1));
        attempt.undo();
        play(&mut attempt, (0, 2));
        assert!(!attempt.can_redo());
    }
}
