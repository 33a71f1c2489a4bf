//! Fuzzes reply codes. The bytes are used as a payload with a correct checksum, and as the text of a second
//! code.

#![no_main]

use castle_grid::internal::{CodeKind, seal_share_code};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for version in 1..=CodeKind::Reply.newest_version() {
        let code = seal_share_code(CodeKind::Reply, version, bytes);
        castle_grid_fuzz::read_codes(code.as_bytes());
        castle_grid_fuzz::read_codes(&[code.as_bytes(), b" castle-reply1-", bytes].concat());
    }
});
