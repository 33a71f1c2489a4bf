//! Share codes, which write a level, a pack or a reply as one long word that can be sent in a chat. A *reply*
//! tells the designer of a pack how a player did on it. `docs/formats.md` gives the layout of each kind.

mod edition;
mod envelope;
mod level;
mod link;
mod pack;
mod payload;
mod reply;
#[cfg(test)]
mod tests;

pub(crate) use edition::{Edition, EditionStamp, PackIdentity};
pub(super) use envelope::has_share_codes;
pub use envelope::{ShareCodeKind, encode_payload};
pub(crate) use level::{SharedLevel, decode_level, encode_level};
pub(crate) use link::{SiteAddress, code_in_link};
pub(crate) use pack::SharedPack;
pub(crate) use reply::{PlayTotals, Reply, ReplyLevel, ReplyOutcome, ReplyRoute};

use super::{Document, ReadError};
use envelope::{NormalisedText, RawCode, damage_error};
use payload::SizeBudget;

/// Many chat programs cut off a message that has more characters than this.
pub(crate) const MAX_CHAT_MESSAGE_CHARS: usize = 2000;

/// What errors call a link.
pub(crate) const LINK_SOURCE: &str = "Link";

/// The decoded content of one share code. `format::read_all` also returns a level in any other format as one.
#[derive(Clone, Debug)]
pub(crate) enum SharedItem {
    Level(Box<Document>),
    Pack(SharedPack),
    Reply(Reply),
}

/// Reads the first code in `text`, which must be the code of a level.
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
            "this is a whole pack, and one level is needed; open it by itself in the game, or with \
             `castle check`",
        )),
        SharedItem::Reply(_) => Err(Reply::not_a_level_error()),
    }
}

/// Returns whether `text` has exactly one code, and that is the code of a level.
pub(super) fn is_one_level(text: &str) -> bool {
    matches!(NormalisedText::new(text).find_codes()[..], [RawCode { kind: ShareCodeKind::Level, .. }])
}

/// Reads every code in `text`. The codes share one [`SizeBudget`], and reading stops when it is exceeded.
pub(super) fn parse_all(text: &str) -> Vec<Result<SharedItem, ReadError>> {
    let text = NormalisedText::new(text);
    let (codes, mut budget, mut items) = (text.find_codes(), SizeBudget::default(), Vec::new());
    for (number, code) in (1..).zip(&codes) {
        let item = decode_item(code, &mut budget);
        let is_over_budget = budget.check().is_err();
        let numbered = |error: ReadError| match codes.len() {
            1 => error,
            count if is_over_budget => ReadError::new(format_args!(
                "only the first {} of the {count} codes were read, so add the others separately; \
                 with code {number}, {}",
                number - 1,
                error.cause()
            )),
            count => ReadError::new(format_args!("code {number} of {count}: {}", error.cause())),
        };
        items.push(item.map_err(numbered));
        if is_over_budget {
            break;
        }
    }
    if text.has_code_without_beginning() {
        items.push(Err(missing_beginning_error()));
    }
    items
}

/// Reads the text after the `#` of a link. Only share codes belong there. Returns at least one result.
pub(crate) fn read_link(text: &str) -> Vec<Result<SharedItem, ReadError>> {
    let mut items = parse_all(text);
    if items.is_empty() {
        items.push(Err(damage_error("the text after the # is not a whole code")));
    }
    items.into_iter().map(|item| super::complete_item(item, LINK_SOURCE)).collect()
}

fn missing_beginning_error() -> ReadError {
    damage_error("its beginning is cut off or changed; a code begins with `castle`")
}

fn decode_item(code: &RawCode, budget: &mut SizeBudget) -> Result<SharedItem, ReadError> {
    budget.count_code()?;
    let (version, payload) = code.decode_payload(budget)?;
    Ok(match code.kind {
        ShareCodeKind::Level => {
            SharedItem::Level(Box::new(SharedLevel::decode(&payload, version, budget)?.to_document()))
        }
        ShareCodeKind::Pack => SharedItem::Pack(SharedPack::decode(&payload, version, budget)?),
        ShareCodeKind::Reply => SharedItem::Reply(Reply::decode(&payload, version)?),
    })
}
