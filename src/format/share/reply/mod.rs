//! The share code of a reply, in which a player tells the designer of a pack how they did on its levels.

#[cfg(test)]
mod tests;
mod version_1;
mod version_2;

use serde::{Deserialize, Serialize};

use super::Edition;
use super::envelope::{ShareCodeKind, encode_payload};
use super::payload::{PayloadWriter, malformed_error};
use crate::format::ReadError;
use crate::puzzle::{Cell, Cost, Fingerprint, Move, stops_of, total_cost};

/// The newest version of a reply code. A reply has no tiles in it, so a new kind of tile needs no new
/// version.
pub(super) const VERSION: u64 = 2;
/// The byte that marks a best route that was found without help, such as a hint.
const UNAIDED_TAG: u8 = b'U';
/// The byte that marks a best route that was found with help.
const AIDED_TAG: u8 = b'H';

/// What a player tells the designer of a pack.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Reply {
    /// The player's name. May be empty.
    pub player_name: String,
    /// The title of the pack that they played.
    pub pack_title: String,
    /// The edition that they played, if their copy of the pack has one.
    pub edition: Option<Edition>,
    /// The levels that they have opened. There is at least one.
    pub levels: Vec<ReplyLevel>,
}

/// How a player did on one level.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ReplyLevel {
    /// Identifies the board that was played. It is a hash of everything in the level that affects play.
    pub fingerprint: Fingerprint,
    /// The name of the level, which still identifies it after an edit has changed its fingerprint.
    pub name: String,
    pub outcome: ReplyOutcome,
    /// It is `None` if the player's game did not record them.
    pub totals: Option<PlayTotals>,
    /// The score of the designer's intended route on the board that was played, if that came with the level.
    /// It still tells whether a route was a shortcut after the designer has changed the board.
    pub intended_score: Option<Cost>,
    /// May be empty. It has at most [`Self::MAX_COMMENT_CHARS`] characters.
    pub comment: String,
}

/// Whether a player solved a level, with the routes that show it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum ReplyOutcome {
    Solved {
        best: ReplyRoute,
        /// Whether the player says that they had no help with the best route. This cannot be checked.
        is_unaided: bool,
        /// The route with which they first finished the level, if their game recorded it.
        first: Option<ReplyRoute>,
    },
    /// It holds the moves of the unfinished attempt. There may be none.
    Unsolved(ReplyRoute),
}

/// A player's route. It must be replayed before it is trusted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ReplyRoute {
    /// The list of cells that `Level::replay` takes.
    pub stops: Vec<Cell>,
    /// The score that the reply gives for the route. Use it only if the board that was played is gone, so
    /// that the route cannot be replayed on it.
    pub claimed_score: Option<Cost>,
}

/// How much a player has played one level. The names of the fields are stored in the player's progress.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct PlayTotals {
    pub seconds: u32,
    /// How many times the player started or restarted the level, and then made a move.
    pub attempts: u32,
    pub hints: u32,
}

impl PlayTotals {
    /// Returns the sum of these totals and `more`.
    pub fn plus(self, more: Self) -> Self {
        Self {
            seconds: self.seconds.saturating_add(more.seconds),
            attempts: self.attempts.saturating_add(more.attempts),
            hints: self.hints.saturating_add(more.hints),
        }
    }
}

impl ReplyRoute {
    /// Creates the route of `moves`, with their score.
    pub fn new(moves: &[Move]) -> Self {
        Self { stops: stops_of(moves), claimed_score: Some(total_cost(moves)) }
    }
}

impl ReplyLevel {
    /// The most characters in a comment.
    pub const MAX_COMMENT_CHARS: usize = 200;

    /// Creates a solved level of which only the best route is known.
    pub fn from_best_route(
        fingerprint: Fingerprint,
        name: String,
        stops: Vec<Cell>,
        is_unaided: bool,
    ) -> Self {
        let best = ReplyRoute { stops, claimed_score: None };
        let outcome = ReplyOutcome::Solved { best, is_unaided, first: None };
        Self { fingerprint, name, outcome, totals: None, intended_score: None, comment: String::new() }
    }

    /// Returns the best route, or `None` if the level was left unsolved.
    pub fn best_route(&self) -> Option<&ReplyRoute> {
        match &self.outcome {
            ReplyOutcome::Solved { best, .. } => Some(best),
            ReplyOutcome::Unsolved(_) => None,
        }
    }

    /// Returns the first finished route, if there is one and it is known.
    pub fn first_route(&self) -> Option<&ReplyRoute> {
        match &self.outcome {
            ReplyOutcome::Solved { first, .. } => first.as_ref(),
            ReplyOutcome::Unsolved(_) => None,
        }
    }
}

impl Reply {
    /// Returns the share code, in the oldest version that can store the whole reply. So a code of version 1
    /// that is read and written stays the same, and the inbox recognises it when it comes again.
    pub fn to_code(&self) -> String {
        let (version, PayloadWriter(payload)) = match version_1::encode(self) {
            Some(payload) => (1, payload),
            None => (2, version_2::encode(self)),
        };
        encode_payload(ShareCodeKind::Reply, version, &payload)
    }

    /// Returns the error for a reply that was given where a level is needed.
    pub fn not_a_level_error() -> ReadError {
        ReadError::new("this is a player's reply, not a level; paste it in the game to see its scores")
    }

    /// Reads the `payload` (the decompressed bytes) of a reply code of `version`. The limits on levels and
    /// routes apply to each reply separately, so that many replies can be pasted at once.
    pub(super) fn decode(payload: &[u8], version: u64) -> Result<Self, ReadError> {
        let reply = if version == 1 { version_1::decode(payload)? } else { version_2::decode(payload)? };
        if reply.levels.is_empty() { Err(malformed_error()) } else { Ok(reply) }
    }
}
