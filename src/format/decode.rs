//! From the bytes that editors save to text with LF line ends.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use super::ReadError;

pub(crate) fn decode(bytes: &[u8]) -> Result<String, ReadError> {
    let encoding = if str::from_utf8(bytes).is_ok() { UTF_8 } else { code_page(bytes) };
    // A byte order mark overrules that, and is removed.
    let (text, _, _) = encoding.decode(bytes);
    if text.contains('\0') {
        return Err(ReadError::new(
            "this is not a text file, or it is UTF-16 without a byte order mark; save it as UTF-8",
        ));
    }
    // DOS programs end a file with Ctrl+Z.
    let text = text.trim_end_matches('\u{1A}');
    Ok(if text.contains('\n') { text.replace('\r', "") } else { text.replace('\r', "\n") })
}

fn code_page(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(None, Utf8Detection::Deny)
}
