//! Share codes: as text, and behind a true checksum, which chance alone would never pass.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    castle_grid_fuzz::read(&[b"castle1-", bytes].concat());
    for version in 1..=2 {
        castle_grid_fuzz::read(castle_grid::internal::seal_share_code(castle_grid::internal::CodeKind::Level, version, bytes).as_bytes());
    }
});
