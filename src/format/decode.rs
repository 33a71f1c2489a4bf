//! Turns the bytes of a text file, in any common encoding, into a string with LF line ends.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::ReadError;

/// The text of a file, with a warning if it may have been decoded wrongly.
pub(super) struct DecodedText {
    pub text: String,
    /// Tells the user that some letters may be wrong, because the file is not valid Unicode.
    pub note: Option<String>,
}

/// Returns the text in `bytes`, without any note on its encoding.
pub(crate) fn decode(bytes: &[u8]) -> Result<String, ReadError> {
    decode_with_note(bytes).map(|decoded| decoded.text)
}

/// Returns the text in `bytes`. If they are not UTF-8 and have no byte order mark, the encoding is guessed.
pub(super) fn decode_with_note(bytes: &[u8]) -> Result<DecodedText, ReadError> {
    let encoding = if str::from_utf8(bytes).is_ok() { UTF_8 } else { guess_encoding(bytes) };
    // `decode` removes a byte order mark, and uses the encoding that the mark names instead.
    let (text, encoding, has_errors) = encoding.decode(bytes);
    if text.contains('\0') {
        let cause = "this is not a text file, or it is UTF-16 without a byte order mark; save it as UTF-8";
        return Err(ReadError::new(cause));
    }
    // DOS programs end a file with Ctrl+Z.
    let text = text.trim_end_matches('\u{1A}');
    let text = if text.contains('\n') { text.replace('\r', "") } else { text.replace('\r', "\n") };
    let name = encoding.name();
    let note = if ![UTF_8, UTF_16LE, UTF_16BE].contains(&encoding) {
        let advice = "If any letters are wrong, save it as UTF-8.";
        Some(format!("The file is not valid UTF-8, and was read as {name}. {advice}"))
    } else {
        let advice = "Correct them, and save the file as UTF-8.";
        has_errors.then(|| format!("Some bytes are not valid {name}, and were replaced. {advice}"))
    };
    Ok(DecodedText { text, note })
}

fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(None, Utf8Detection::Deny)
}
