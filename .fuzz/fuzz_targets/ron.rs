//! Fuzzes the readers of level files and of pack indexes.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    castle_grid_fuzz::read(&[b"(name:", bytes].concat());
    _ = castle_grid::internal::PackIndex::parse(bytes);
});
