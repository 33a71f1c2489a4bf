//! An unfinished attempt as it is stored, and the small edits that keep it up to date.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use crate::puzzle::{Attempt, Cell, Level, Move, Turn, stops_of};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum SavedTurn {
    Play(Vec<(u16, u16)>),
    TakeBack(usize),
}

/// How much help an attempt has had. A later variant is more help.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum HelpUsed {
    None,
    /// A hint that does not show the way, or an earlier sight of the best route.
    Helped,
    /// A hint has shown which way to go.
    Guided,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SavedAttempt {
    turns: Vec<SavedTurn>,
    cursor: usize,
    /// Whether it has had any help.
    aided: bool,
    /// Whether that help was [`HelpUsed::Guided`]. Progress before version 4 does not say.
    #[serde(default, skip_serializing_if = "Not::not")]
    guided: bool,
}

/// An attempt without its first turns, which are stored already.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct AttemptUpdate {
    keep: usize,
    turns: Vec<SavedTurn>,
    cursor: usize,
    aided: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    guided: bool,
}

pub(super) fn stored_stops(moves: &[Move]) -> Vec<(u16, u16)> {
    stops_of(moves).into_iter().map(Cell::into).collect()
}

impl AttemptUpdate {
    /// What brings the store up to `attempt`, if it has the first `keep` turns.
    pub fn new(attempt: &Attempt, keep: usize, aid: HelpUsed) -> Self {
        let (turns, cursor) = attempt.history();
        let save = |turn: &Turn| match turn {
            Turn::Play(moves) => SavedTurn::Play(stored_stops(moves)),
            Turn::Rewind(moves) => SavedTurn::TakeBack(moves.len()),
        };
        let turns = turns.iter().skip(keep).map(save).collect();
        Self { keep, turns, cursor, aided: aid > HelpUsed::None, guided: aid == HelpUsed::Guided }
    }
}

impl SavedAttempt {
    pub fn help_used(&self) -> HelpUsed {
        match (self.aided, self.guided) {
            (false, _) => HelpUsed::None,
            (true, false) => HelpUsed::Helped,
            (true, true) => HelpUsed::Guided,
        }
    }

    pub fn turn_count(&self) -> usize {
        self.turns.len()
    }

    pub(super) fn apply_update(
        &mut self,
        AttemptUpdate { keep, turns, cursor, aided, guided }: AttemptUpdate,
    ) {
        self.turns.truncate(keep);
        self.turns.extend(turns);
        self.cursor = cursor;
        self.aided = aided;
        self.guided = guided;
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
