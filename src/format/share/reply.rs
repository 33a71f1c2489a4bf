//! The code in which a player sends their bests back. It holds routes, and never a score.

use super::bytes::{Allowance, Reader, Writer, malformed};
use super::envelope::{Kind, seal};
use crate::format::ReadError;
use crate::puzzle::{Cell, Fingerprint};

const VERSION: u64 = 1;
const UNAIDED: u8 = b'U';
const HELPED: u8 = b'H';

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Reply {
    /// The player's name. May be empty.
    pub from: String,
    /// The title of the pack that they played.
    pub pack: String,
    pub claims: Vec<Claim>,
}

/// A best, which is not believed until its route has been replayed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Claim {
    pub level: Fingerprint,
    /// Says which level it was, if that has changed since.
    pub name: String,
    /// Only the player's word for it.
    pub unaided: bool,
    pub route: Vec<Cell>,
}

impl Reply {
    pub fn code(&self) -> String {
        let mut payload = Writer::default();
        payload.text(&self.from);
        payload.text(&self.pack);
        for claim in &self.claims {
            payload.section(|out| {
                out.0.extend(claim.level.to_bytes());
                out.0.push(if claim.unaided { UNAIDED } else { HELPED });
                out.text(&claim.name);
                out.cells(&claim.route);
            });
        }
        seal(Kind::Reply, VERSION, &payload.0)
    }

    pub fn is_no_level() -> ReadError {
        ReadError::new("this is a player's reply, not a level; paste it in the game to see its scores")
    }

    /// Decodes a reply. The limits on levels and routes apply to each reply separately, so many can be pasted at once.
    pub(super) fn unpack(payload: &[u8]) -> Result<Self, ReadError> {
        let mut allowance = Allowance::default();
        let mut reader = Reader(payload);
        let mut reply = Self { from: reader.text()?, pack: reader.text()?, claims: Vec::new() };
        while let Some(mut section) = reader.section()?.map(Reader) {
            let level = Fingerprint::from_bytes(section.array()?);
            let unaided = match section.array()? {
                [UNAIDED] => true,
                [HELPED] => false,
                _ => return Err(malformed()),
            };
            let (name, route) = (section.text()?, section.remaining_cells()?);
            allowance.take_level(&route)?;
            reply.claims.push(Claim { level, name, unaided, route });
        }
        if reply.claims.is_empty() { Err(malformed()) } else { Ok(reply) }
    }
}
