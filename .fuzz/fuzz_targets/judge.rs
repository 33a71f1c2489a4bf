//! Fuzzes the readers of HackerRank's and AtCoder's inputs, by putting their headers before the bytes.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    castle_grid_fuzz::read(&[b"2\n.X.", bytes].concat());
    castle_grid_fuzz::read(&[b"2\n.X\n", bytes].concat());
    castle_grid_fuzz::read(&[b"2 3\n1 1\n", bytes].concat());
});
