//! The share code of a reply, in which a player sends their best routes back to the author of a pack.

use super::envelope::{ShareCodeKind, encode_payload};
use super::payload::{PayloadReader, PayloadWriter, SizeBudget, malformed_error};
use crate::format::ReadError;
use crate::puzzle::{Cell, Fingerprint};

/// The version of every reply code. A reply has no tiles in it, so a new kind of tile needs no new version.
pub(super) const VERSION: u64 = 1;
/// The byte that marks a route that was found without help, such as a hint.
const UNAIDED_TAG: u8 = b'U';
/// The byte that marks a route that was found with help.
const AIDED_TAG: u8 = b'H';

/// A player's best routes for the levels of a pack. It holds no scores: those come from replaying the routes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Reply {
    /// The player's name. May be empty.
    pub player_name: String,
    /// The title of the pack that they played.
    pub pack_title: String,
    pub routes: Vec<ReplyRoute>,
}

/// A player's best route for one level. It must be replayed before it is trusted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ReplyRoute {
    /// Identifies the level that was played. It is a hash of everything in the level that affects play.
    pub fingerprint: Fingerprint,
    /// The name of the level, which still identifies it after an edit has changed its fingerprint.
    pub level_name: String,
    /// Whether the player says that they had no help. This cannot be checked.
    pub is_unaided: bool,
    /// The route, as the list of cells that `Level::replay` takes.
    pub stops: Vec<Cell>,
}

impl Reply {
    /// Returns the share code.
    pub fn to_code(&self) -> String {
        let mut payload = PayloadWriter::default();
        payload.write_text(&self.player_name);
        payload.write_text(&self.pack_title);
        for route in &self.routes {
            payload.write_section(|out| {
                out.0.extend(route.fingerprint.to_bytes());
                out.0.push(if route.is_unaided { UNAIDED_TAG } else { AIDED_TAG });
                out.write_text(&route.level_name);
                out.write_cells(&route.stops);
            });
        }
        encode_payload(ShareCodeKind::Reply, VERSION, &payload.0)
    }

    /// Returns the error for a reply that was given where a level is needed.
    pub fn not_a_level_error() -> ReadError {
        ReadError::new("this is a player's reply, not a level; paste it in the game to see its scores")
    }

    /// Reads the `payload` (the decompressed bytes) of a reply code. The limits on levels and routes apply to
    /// each reply separately, so that many replies can be pasted at once.
    pub(super) fn decode(payload: &[u8]) -> Result<Self, ReadError> {
        let mut budget = SizeBudget::default();
        let mut reader = PayloadReader(payload);
        let (player_name, pack_title, mut routes) = (reader.read_text()?, reader.read_text()?, Vec::new());
        while let Some(mut section) = reader.read_section()?.map(PayloadReader) {
            let fingerprint = Fingerprint::from_bytes(section.read_array()?);
            let is_unaided = match section.read_array()? {
                [UNAIDED_TAG] => true,
                [AIDED_TAG] => false,
                _ => return Err(malformed_error()),
            };
            let (level_name, stops) = (section.read_text()?, section.read_remaining_cells()?);
            budget.count_level(&stops)?;
            routes.push(ReplyRoute { fingerprint, level_name, is_unaided, stops });
        }
        if routes.is_empty() { Err(malformed_error()) } else { Ok(Self { player_name, pack_title, routes }) }
    }
}
