//! Share codes: a level, a pack or a reply as one word. `docs/formats.md` gives the layouts.

mod bytes;
mod envelope;
mod level;
mod pack;
mod reply;
#[cfg(test)]
mod tests;

pub(super) use envelope::recognises;
pub use envelope::{Kind, seal};
pub(crate) use level::{SharedLevel, encode};
pub(crate) use pack::SharedPack;
pub(crate) use reply::{Claim, Reply};

use super::{Document, ReadError};
use bytes::Allowance;
use envelope::{Sealed, Squeezed, damaged};

/// Many chat programs cut off a message that has more characters than this.
pub(crate) const LONGEST_IN_CHAT: usize = 2000;

/// What one code holds.
#[derive(Clone, Debug)]
pub(crate) enum Delivery {
    Level(Box<Document>),
    Pack(SharedPack),
    Reply(Reply),
}

/// The level of the first code in `text`.
pub(super) fn parse(text: &str) -> Result<Document, ReadError> {
    let text = Squeezed::new(text);
    let codes = text.codes();
    let first = codes.first().ok_or_else(beginning_is_missing)?;
    match open(first, &mut Allowance::default())? {
        Delivery::Level(mut document) => {
            let note = format!("There are {} share codes here, and only the first was read.", codes.len());
            document.notes.extend((codes.len() > 1).then_some(note));
            Ok(*document)
        }
        Delivery::Pack(_) => Err(ReadError::new(
            "this is a whole pack, and one level is needed; open it by itself in the game, or with `castle check`",
        )),
        Delivery::Reply(_) => Err(Reply::is_no_level()),
    }
}

pub(super) fn is_one_level(text: &str) -> bool {
    matches!(Squeezed::new(text).codes()[..], [Sealed { kind: Kind::Level, .. }])
}

/// Every code in `text`. Together they are under the limits of one.
pub(super) fn parse_all(text: &str) -> Vec<Result<Delivery, ReadError>> {
    let text = Squeezed::new(text);
    let (codes, mut allowance, mut deliveries) = (text.codes(), Allowance::default(), Vec::new());
    for (number, code) in (1..).zip(&codes) {
        let delivery = open(code, &mut allowance);
        let numbered = |error: ReadError| match codes.len() {
            1 => error,
            count if allowance.is_spent() => ReadError::new(format_args!(
                "only the first {} of the {count} codes were read, so add the others separately; with code {number}, {}",
                number - 1,
                error.cause()
            )),
            count => ReadError::new(format_args!("code {number} of {count}: {}", error.cause())),
        };
        deliveries.push(delivery.map_err(numbered));
        if allowance.is_spent() {
            break;
        }
    }
    if text.has_code_without_beginning() {
        deliveries.push(Err(beginning_is_missing()));
    }
    deliveries
}

fn beginning_is_missing() -> ReadError {
    damaged("its beginning is cut off or changed; a code begins with `castle`")
}

fn open(code: &Sealed, allowance: &mut Allowance) -> Result<Delivery, ReadError> {
    allowance.take_code()?;
    let (version, payload) = code.open(allowance)?;
    Ok(match code.kind {
        Kind::Level => {
            Delivery::Level(Box::new(SharedLevel::unpack(&payload, version, allowance)?.document()))
        }
        Kind::Pack => Delivery::Pack(SharedPack::unpack(&payload, allowance)?),
        Kind::Reply => Delivery::Reply(Reply::unpack(&payload)?),
    })
}
