//! An unfinished attempt as it is stored, and the small edits that keep it up to date.

use serde::{Deserialize, Serialize};

use crate::puzzle::{Attempt, Cell, Level, Move, Turn, stops_of};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum SavedTurn {
    Play(Vec<(u16, u16)>),
    TakeBack(usize),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SavedAttempt {
    turns: Vec<SavedTurn>,
    cursor: usize,
    pub aided: bool,
}

/// An attempt without its first turns, which are stored already.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Amendment {
    keep: usize,
    turns: Vec<SavedTurn>,
    cursor: usize,
    aided: bool,
}

pub(super) fn stops(moves: &[Move]) -> Vec<(u16, u16)> {
    stops_of(moves).into_iter().map(Cell::into).collect()
}

impl Amendment {
    /// What brings the store up to `attempt`, if it has the first `keep` turns.
    pub fn new(attempt: &Attempt, keep: usize, aided: bool) -> Self {
        let (turns, cursor) = attempt.history();
        let save = |turn: &Turn| match turn {
            Turn::Play(moves) => SavedTurn::Play(stops(moves)),
            Turn::TakeBack(moves) => SavedTurn::TakeBack(moves.len()),
        };
        Self { keep, turns: turns.iter().skip(keep).map(save).collect(), cursor, aided }
    }
}

impl SavedAttempt {
    pub fn turn_count(&self) -> usize {
        self.turns.len()
    }

    pub(super) fn amend(&mut self, Amendment { keep, turns, cursor, aided }: Amendment) {
        self.turns.truncate(keep);
        self.turns.extend(turns);
        self.cursor = cursor;
        self.aided = aided;
    }

    /// Plays the turns through the rules, as far as they are legal: no file can make an illegal state.
    pub fn resume(&self, level: Level) -> Attempt {
        let mut attempt = Attempt::new(level);
        for turn in &self.turns {
            match turn {
                SavedTurn::TakeBack(moves) => attempt.rewind_to(attempt.route().len().saturating_sub(*moves)),
                SavedTurn::Play(stops) => {
                    let stops: Vec<Cell> = stops.iter().copied().map(Cell::from).collect();
                    let Ok(moves) = attempt.level().replay_from(attempt.position(), &stops) else { break };
                    attempt.play(moves);
                }
            }
        }
        while attempt.history().1 > self.cursor {
            attempt.undo();
        }
        attempt
    }
}
