//! Fuzzes the readers of line drawings. The bytes are used as they are, and also below the top of a drawing
//! in each style, because random text is seldom recognised as one.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for top in ["", "+--+--+\n|", "┌─┬─┐\n│", " _ _\n|", "D13B\nBC2A\n"] {
        castle_grid_fuzz::read(&[top.as_bytes(), bytes].concat());
    }
});
