//! Fuzzes level codes. The bytes are used as the text of a code, and also as a payload with a correct
//! checksum, because random text would never pass that check.

#![no_main]

use castle_grid::internal::{CodeKind, seal_share_code};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    castle_grid_fuzz::read(&[b"castle1-", bytes].concat());
    for version in 1..=CodeKind::Level.newest_version() {
        castle_grid_fuzz::read(seal_share_code(CodeKind::Level, version, bytes).as_bytes());
    }
});
