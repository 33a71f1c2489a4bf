//! Fuzzes the reader of Moving AI maps.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    castle_grid_fuzz::read(&[b"type octile\nheight ", bytes].concat());
});
