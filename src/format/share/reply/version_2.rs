//! The payload of a reply code of version 2. An optional field begins with a tag, and a small number takes
//! one byte, so that the code stays short.

use super::{AIDED_TAG, PlayTotals, Reply, ReplyLevel, ReplyOutcome, ReplyRoute, UNAIDED_TAG};
use crate::format::ReadError;
use crate::format::share::Edition;
use crate::format::share::payload::{PayloadReader, PayloadWriter, SizeBudget, malformed_error};
use crate::puzzle::{Cell, Fingerprint};

const EDITION_TAG: u8 = b'E';
const LEVEL_TAG: u8 = b'L';
const UNSOLVED_TAG: u8 = b'N';
const FIRST_ROUTE_TAG: u8 = b'F';
/// Stands for a first route that is the same as the best route.
const FIRST_IS_BEST_TAG: u8 = b'B';
const SCORE_TAG: u8 = b'S';
const TOTALS_TAG: u8 = b'T';
const INTENDED_SCORE_TAG: u8 = b'I';
const COMMENT_TAG: u8 = b'C';
/// The bit that is set in every byte of a number except its last.
const MORE_BYTES_BIT: u8 = 0x80;

pub(super) fn encode(reply: &Reply) -> PayloadWriter {
    let mut out = PayloadWriter::default();
    out.write_text(&reply.player_name);
    out.write_text(&reply.pack_title);
    if let Some(edition) = reply.edition {
        out.0.push(EDITION_TAG);
        edition.write_payload(&mut out);
    }
    for level in &reply.levels {
        out.0.push(LEVEL_TAG);
        write_level(&mut out, level);
    }
    out
}

pub(super) fn decode(payload: &[u8]) -> Result<Reply, ReadError> {
    let (mut reader, mut budget) = (PayloadReader(payload), SizeBudget::default());
    let (player_name, pack_title) = (reader.read_text()?, reader.read_text()?);
    let edition = read_optional(&mut reader, EDITION_TAG, Edition::decode)?;
    let mut levels = Vec::new();
    while let Some(level) = read_optional(&mut reader, LEVEL_TAG, read_level)? {
        budget.count_level(&all_stops(&level.outcome))?;
        levels.push(level);
    }
    if !reader.0.is_empty() {
        return Err(malformed_error());
    }
    Ok(Reply { player_name, pack_title, edition, levels })
}

/// Returns the stops of all the routes of `outcome`, one route after the other.
fn all_stops(outcome: &ReplyOutcome) -> Vec<Cell> {
    match outcome {
        ReplyOutcome::Solved { best, first: Some(first), .. } => [&best.stops[..], &first.stops].concat(),
        ReplyOutcome::Solved { best: route, .. } | ReplyOutcome::Unsolved(route) => route.stops.clone(),
    }
}

fn write_level(out: &mut PayloadWriter, level: &ReplyLevel) {
    out.0.extend(level.fingerprint.to_bytes());
    out.write_text(&level.name);
    write_outcome(out, &level.outcome);
    if let Some(PlayTotals { seconds, attempts, hints }) = level.totals {
        out.0.push(TOTALS_TAG);
        for number in [seconds, attempts, hints] {
            write_number(out, number);
        }
    }
    if let Some(score) = level.intended_score {
        out.0.push(INTENDED_SCORE_TAG);
        write_number(out, score);
    }
    if !level.comment.is_empty() {
        out.0.push(COMMENT_TAG);
        out.write_text(&level.comment);
    }
}

fn read_level(reader: &mut PayloadReader) -> Result<ReplyLevel, ReadError> {
    let fingerprint = Fingerprint::from_bytes(reader.read_array()?);
    let (name, outcome) = (reader.read_text()?, read_outcome(reader)?);
    let totals = read_optional(reader, TOTALS_TAG, read_totals)?;
    let intended_score = read_optional(reader, INTENDED_SCORE_TAG, read_number)?;
    let comment = read_optional(reader, COMMENT_TAG, PayloadReader::read_text)?.unwrap_or_default();
    if comment.chars().count() > ReplyLevel::MAX_COMMENT_CHARS {
        return Err(malformed_error());
    }
    Ok(ReplyLevel { fingerprint, name, outcome, totals, intended_score, comment })
}

fn read_totals(reader: &mut PayloadReader) -> Result<PlayTotals, ReadError> {
    let (seconds, attempts, hints) = (read_number(reader)?, read_number(reader)?, read_number(reader)?);
    Ok(PlayTotals { seconds, attempts, hints })
}

fn write_outcome(out: &mut PayloadWriter, outcome: &ReplyOutcome) {
    match outcome {
        ReplyOutcome::Solved { best, is_unaided, first } => {
            out.0.push(if *is_unaided { UNAIDED_TAG } else { AIDED_TAG });
            write_route(out, best);
            match first {
                Some(first) if first == best => out.0.push(FIRST_IS_BEST_TAG),
                Some(first) => {
                    out.0.push(FIRST_ROUTE_TAG);
                    write_route(out, first);
                }
                None => {}
            }
        }
        ReplyOutcome::Unsolved(route) => {
            out.0.push(UNSOLVED_TAG);
            write_route(out, route);
        }
    }
}

fn read_outcome(reader: &mut PayloadReader) -> Result<ReplyOutcome, ReadError> {
    let is_unaided = match reader.read_array()? {
        [UNAIDED_TAG] => true,
        [AIDED_TAG] => false,
        [UNSOLVED_TAG] => return read_route(reader).map(ReplyOutcome::Unsolved),
        _ => return Err(malformed_error()),
    };
    let best = read_route(reader)?;
    let first = if reader.skip_tag(FIRST_IS_BEST_TAG) {
        Some(best.clone())
    } else {
        read_optional(reader, FIRST_ROUTE_TAG, read_route)?
    };
    Ok(ReplyOutcome::Solved { best, is_unaided, first })
}

fn write_route(out: &mut PayloadWriter, route: &ReplyRoute) {
    write_number(out, route.stops.len() as u32);
    for cell in &route.stops {
        write_number(out, cell.row.into());
        write_number(out, cell.col.into());
    }
    if let Some(score) = route.claimed_score {
        out.0.push(SCORE_TAG);
        write_number(out, score);
    }
}

fn read_route(reader: &mut PayloadReader) -> Result<ReplyRoute, ReadError> {
    let stop_count = read_number(reader)?;
    let mut read_index = || u16::try_from(read_number(reader)?).map_err(|_| malformed_error());
    let stops = (0..stop_count).map(|_| Ok(Cell::new(read_index()?, read_index()?)));
    let stops = stops.collect::<Result<_, ReadError>>()?;
    Ok(ReplyRoute { stops, claimed_score: read_optional(reader, SCORE_TAG, read_number)? })
}

/// Writes `number` as LEB128: seven bits in each byte, the lowest first.
fn write_number(out: &mut PayloadWriter, mut number: u32) {
    while number >= MORE_BYTES_BIT.into() {
        out.0.push(number as u8 | MORE_BYTES_BIT);
        number >>= 7;
    }
    out.0.push(number as u8);
}

fn read_number(reader: &mut PayloadReader) -> Result<u32, ReadError> {
    let mut number = 0_u64;
    for shift in (0..u32::BITS).step_by(7) {
        let [byte] = reader.read_array()?;
        number |= u64::from(byte & !MORE_BYTES_BIT) << shift;
        if byte & MORE_BYTES_BIT == 0 {
            return number.try_into().map_err(|_| malformed_error());
        }
    }
    Err(malformed_error())
}

/// Reads a field with `read` if the next byte is `tag`.
fn read_optional<'a, T>(
    reader: &mut PayloadReader<'a>,
    tag: u8,
    read: impl FnOnce(&mut PayloadReader<'a>) -> Result<T, ReadError>,
) -> Result<Option<T>, ReadError> {
    reader.skip_tag(tag).then(|| read(reader)).transpose()
}
