//! The code in which a player sends their bests back. It holds routes, and never a score.

use super::envelope::{ShareCodeKind, encode_payload};
use super::payload::{PayloadReader, PayloadWriter, SizeBudget, malformed_payload_error};
use crate::format::ReadError;
use crate::puzzle::{Cell, Fingerprint};

pub(super) const VERSION: u64 = 1;
const UNAIDED_TAG: u8 = b'U';
const AIDED_TAG: u8 = b'H';

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Reply {
    /// The player's name. May be empty.
    pub player_name: String,
    /// The title of the pack that they played.
    pub pack_title: String,
    pub routes: Vec<ReplyRoute>,
}

/// A best, which is not believed until its route has been replayed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ReplyRoute {
    pub fingerprint: Fingerprint,
    /// Says which level it was, if that has changed since.
    pub level_name: String,
    /// Only the player's word for it.
    pub is_unaided: bool,
    pub stops: Vec<Cell>,
}

impl Reply {
    pub fn to_code(&self) -> String {
        let mut payload = PayloadWriter::default();
        payload.write_text(&self.player_name);
        payload.write_text(&self.pack_title);
        for claim in &self.routes {
            payload.write_section(|out| {
                out.0.extend(claim.fingerprint.to_bytes());
                out.0.push(if claim.is_unaided { UNAIDED_TAG } else { AIDED_TAG });
                out.write_text(&claim.level_name);
                out.write_cells(&claim.stops);
            });
        }
        encode_payload(ShareCodeKind::Reply, VERSION, &payload.0)
    }

    pub fn not_a_level_error() -> ReadError {
        ReadError::new("this is a player's reply, not a level; paste it in the game to see its scores")
    }

    /// Decodes a reply. The limits on levels and routes apply to each reply separately, so many can be pasted at once.
    pub(super) fn from_payload(payload: &[u8]) -> Result<Self, ReadError> {
        let mut allowance = SizeBudget::default();
        let mut reader = PayloadReader(payload);
        let mut reply =
            Self { player_name: reader.read_text()?, pack_title: reader.read_text()?, routes: Vec::new() };
        while let Some(mut section) = reader.read_section()?.map(PayloadReader) {
            let level = Fingerprint::from_bytes(section.read_array()?);
            let unaided = match section.read_array()? {
                [UNAIDED_TAG] => true,
                [AIDED_TAG] => false,
                _ => return Err(malformed_payload_error()),
            };
            let (name, route) = (section.read_text()?, section.read_remaining_cells()?);
            allowance.count_level(&route)?;
            reply.routes.push(ReplyRoute {
                fingerprint: level,
                level_name: name,
                is_unaided: unaided,
                stops: route,
            });
        }
        if reply.routes.is_empty() { Err(malformed_payload_error()) } else { Ok(reply) }
    }
}
