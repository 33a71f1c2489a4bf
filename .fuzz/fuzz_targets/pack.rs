//! The code of a pack: as text, and behind a true checksum, alone and beside other text.

#![no_main]

use castle_grid::internal::{CodeKind, seal_share_code};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let sealed = seal_share_code(CodeKind::Pack, CodeKind::Pack.newest_version(), bytes);
    castle_grid_fuzz::read_codes(sealed.as_bytes());
    castle_grid_fuzz::read_codes(&[sealed.as_bytes(), b" castle-pack1-", bytes].concat());
});
