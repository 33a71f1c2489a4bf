//! The payload of a reply code of version 1, which has only the best route of each solved level.

use super::{AIDED_TAG, Reply, ReplyLevel, ReplyOutcome, ReplyRoute, UNAIDED_TAG};
use crate::format::ReadError;
use crate::format::share::payload::{PayloadReader, PayloadWriter, SizeBudget, malformed_error};
use crate::puzzle::Fingerprint;

/// Returns the payload of `reply`, or `None` if it has something that this version cannot store.
pub(super) fn encode(reply: &Reply) -> Option<PayloadWriter> {
    if reply.edition.is_some() {
        return None;
    }
    let mut payload = PayloadWriter::default();
    payload.write_text(&reply.player_name);
    payload.write_text(&reply.pack_title);
    for level in &reply.levels {
        let ReplyLevel { fingerprint, name, outcome, totals: None, intended_score: None, comment } = level
        else {
            return None;
        };
        let ReplyOutcome::Solved { best, is_unaided, first: None } = outcome else { return None };
        let ReplyRoute { stops, claimed_score: None } = best else { return None };
        if !comment.is_empty() {
            return None;
        }
        payload.write_section(|out| {
            out.0.extend(fingerprint.to_bytes());
            out.0.push(if *is_unaided { UNAIDED_TAG } else { AIDED_TAG });
            out.write_text(name);
            out.write_cells(stops);
        });
    }
    Some(payload)
}

pub(super) fn decode(payload: &[u8]) -> Result<Reply, ReadError> {
    let mut budget = SizeBudget::default();
    let mut reader = PayloadReader(payload);
    let (player_name, pack_title, mut levels) = (reader.read_text()?, reader.read_text()?, Vec::new());
    while let Some(mut section) = reader.read_section()?.map(PayloadReader) {
        let fingerprint = Fingerprint::from_bytes(section.read_array()?);
        let is_unaided = match section.read_array()? {
            [UNAIDED_TAG] => true,
            [AIDED_TAG] => false,
            _ => return Err(malformed_error()),
        };
        let (name, stops) = (section.read_text()?, section.read_remaining_cells()?);
        budget.count_level(&stops)?;
        levels.push(ReplyLevel::from_best_route(fingerprint, name, stops, is_unaided));
    }
    Ok(Reply { player_name, pack_title, edition: None, levels })
}
