//! Share codes: a level, a pack or a reply as one word. `docs/formats.md` gives the layouts.

mod envelope;
mod level;
mod pack;
mod payload;
mod reply;
#[cfg(test)]
mod tests;

pub(super) use envelope::has_share_codes;
pub use envelope::{ShareCodeKind, encode_payload};
pub(crate) use level::{SharedLevel, encode_level};
pub(crate) use pack::SharedPack;
pub(crate) use reply::{Reply, ReplyRoute};

use super::{Document, ReadError};
use envelope::{NormalisedText, RawCode, damaged_code_error};
use payload::SizeBudget;

/// Many chat programs cut off a message that has more characters than this.
pub(crate) const MAX_CHAT_MESSAGE_CHARS: usize = 2000;

/// What one code holds.
#[derive(Clone, Debug)]
pub(crate) enum SharedItem {
    Level(Box<Document>),
    Pack(SharedPack),
    Reply(Reply),
}

/// The level of the first code in `text`.
pub(super) fn parse(text: &str) -> Result<Document, ReadError> {
    let text = NormalisedText::new(text);
    let codes = text.find_codes();
    let first = codes.first().ok_or_else(missing_beginning_error)?;
    match decode_item(first, &mut SizeBudget::default())? {
        SharedItem::Level(mut document) => {
            let note = format!("There are {} share codes here, and only the first was read.", codes.len());
            document.notes.extend((codes.len() > 1).then_some(note));
            Ok(*document)
        }
        SharedItem::Pack(_) => Err(ReadError::new(
            "this is a whole pack, and one level is needed; open it by itself in the game, or with `castle check`",
        )),
        SharedItem::Reply(_) => Err(Reply::not_a_level_error()),
    }
}

pub(super) fn is_one_level(text: &str) -> bool {
    matches!(NormalisedText::new(text).find_codes()[..], [RawCode { kind: ShareCodeKind::Level, .. }])
}

/// Every code in `text`. Together they are under the limits of one.
pub(super) fn parse_all(text: &str) -> Vec<Result<SharedItem, ReadError>> {
    let text = NormalisedText::new(text);
    let (codes, mut allowance, mut deliveries) = (text.find_codes(), SizeBudget::default(), Vec::new());
    for (number, code) in (1..).zip(&codes) {
        let delivery = decode_item(code, &mut allowance);
        let numbered = |error: ReadError| match codes.len() {
            1 => error,
            count if allowance.is_exceeded() => ReadError::new(format_args!(
                "only the first {} of the {count} codes were read, so add the others separately; with code {number}, {}",
                number - 1,
                error.cause()
            )),
            count => ReadError::new(format_args!("code {number} of {count}: {}", error.cause())),
        };
        deliveries.push(delivery.map_err(numbered));
        if allowance.is_exceeded() {
            break;
        }
    }
    if text.has_code_without_beginning() {
        deliveries.push(Err(missing_beginning_error()));
    }
    deliveries
}

fn missing_beginning_error() -> ReadError {
    damaged_code_error("its beginning is cut off or changed; a code begins with `castle`")
}

fn decode_item(code: &RawCode, allowance: &mut SizeBudget) -> Result<SharedItem, ReadError> {
    allowance.count_code()?;
    let (version, payload) = code.decode_payload(allowance)?;
    Ok(match code.kind {
        ShareCodeKind::Level => SharedItem::Level(Box::new(
            SharedLevel::from_payload(&payload, version, allowance)?.to_document(),
        )),
        ShareCodeKind::Pack => SharedItem::Pack(SharedPack::from_payload(&payload, version, allowance)?),
        ShareCodeKind::Reply => SharedItem::Reply(Reply::from_payload(&payload)?),
    })
}
