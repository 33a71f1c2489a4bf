//! An unfinished attempt at a level as it is stored, and the small updates to it that are written to the
//! journal (the file of recent changes to progress).
//!
//! The names of the fields and variants that derive `Serialize` are stored, so they must not change.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use crate::puzzle::{Attempt, Cell, Level, Move, Turn, stops_of};

/// A [`Turn`] (one step of the undo history) as it is stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum SavedTurn {
    /// Moves were played.
    Play(StoredStops),
    /// A restart or a rewind removed this many moves from the end of the route.
    TakeBack(usize),
}

/// How much help an attempt has had. A later variant is more help.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum HelpUsed {
    None,
    /// The player used a hint that names no move, or the best route was seen earlier.
    Helped,
    /// A hint has shown which figure to move, or where to move it. Reaching par then counts as seeing a best
    /// route.
    Guided,
}

/// An unfinished [`Attempt`] as it is stored, with its undo history.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SavedAttempt {
    turns: Vec<SavedTurn>,
    /// How many of the turns are applied. The rest have been undone.
    cursor: usize,
    /// Whether it has had any help.
    aided: bool,
    /// Whether that help was [`HelpUsed::Guided`]. It is left out if it is false, and before version 4.
    #[serde(default, skip_serializing_if = "Not::not")]
    guided: bool,
}

/// An update to a [`SavedAttempt`]. It leaves out the turns that are stored already.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct AttemptUpdate {
    /// How many of the stored turns stay. `turns` replaces the rest. The other fields replace those of the
    /// same name in [`SavedAttempt`].
    keep: usize,
    turns: Vec<SavedTurn>,
    cursor: usize,
    aided: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    guided: bool,
}

/// A route as it is stored: the row and column of each *stop*. The stops are the cells where the moves end. A
/// companion's move also has a stop for the cell where it begins.
pub(super) type StoredStops = Vec<(u16, u16)>;

/// Converts each row and column in `stops` to a [`Cell`].
pub(super) fn stops_to_cells(stops: &StoredStops) -> Vec<Cell> {
    stops.iter().copied().map(Cell::from).collect()
}

/// Returns the stops of `moves` in the form that is stored.
pub(super) fn stored_stops(moves: &[Move]) -> StoredStops {
    stops_of(moves).into_iter().map(Cell::into).collect()
}

impl AttemptUpdate {
    /// Creates the update that stores `attempt`, given that its first `keep` turns are stored already.
    pub fn new(attempt: &Attempt, keep: usize, help: HelpUsed) -> Self {
        let (turns, cursor) = attempt.history();
        let save = |turn: &Turn| match turn {
            Turn::Play(moves) => SavedTurn::Play(stored_stops(moves)),
            Turn::Rewind(moves) => SavedTurn::TakeBack(moves.len()),
        };
        let turns = turns.iter().skip(keep).map(save).collect();
        Self { keep, turns, cursor, aided: help > HelpUsed::None, guided: help == HelpUsed::Guided }
    }
}

impl SavedAttempt {
    /// Returns how much help the attempt has had.
    pub fn help_used(&self) -> HelpUsed {
        match (self.aided, self.guided) {
            (false, _) => HelpUsed::None,
            (true, false) => HelpUsed::Helped,
            (true, true) => HelpUsed::Guided,
        }
    }

    /// Returns how many turns are stored, including those that were undone.
    pub fn turn_count(&self) -> usize {
        self.turns.len()
    }

    pub(super) fn apply(&mut self, update: AttemptUpdate) {
        self.turns.truncate(update.keep);
        self.turns.extend(update.turns);
        (self.cursor, self.aided, self.guided) = (update.cursor, update.aided, update.guided);
    }

    /// Rebuilds the attempt by playing its turns on `level`.
    ///
    /// It stops at the first turn that is not legal, so no file can produce an impossible position.
    pub fn resume(&self, level: Level) -> Attempt {
        let mut attempt = Attempt::new(level);
        for turn in &self.turns {
            match turn {
                SavedTurn::TakeBack(moves) => attempt.rewind_to(attempt.route().len().saturating_sub(*moves)),
                SavedTurn::Play(stops) => {
                    let stops = stops_to_cells(stops);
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

#[test]
fn a_stored_attempt_keeps_a_jump_over_a_fence_and_a_move_of_the_fourth_companion() {
    let sample = include_bytes!("../../tests/samples/level-v3.ron");
    let level = crate::format::read(sample, "").unwrap().into_level().unwrap();
    let mut attempt = Attempt::new(level.clone());
    attempt.play(level.replay_win(&level.blueprint().intended).unwrap());
    let stored = ron::to_string(&AttemptUpdate::new(&attempt, 0, HelpUsed::None)).unwrap();
    let mut saved = SavedAttempt::default();
    saved.apply(ron::from_str(&stored).unwrap());
    assert_eq!(saved.resume(level).route(), attempt.route());
}
