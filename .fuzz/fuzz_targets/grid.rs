//! Fuzzes bare grids, text decoding and the detection of formats.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    castle_grid_fuzz::read(bytes);
});
