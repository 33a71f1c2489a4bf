//! The checks that the fuzz targets share. They must hold for any input at all.

/// Checks that `bytes` give a level that can be written and read back, or else a short and printable error.
pub fn read(bytes: &[u8]) {
    let outcome = castle_grid::read(bytes, "input").and_then(|document| {
        let written = castle_grid::to_ron(&document.blueprint);
        assert_eq!(castle_grid::read(written.as_bytes(), "input").unwrap().blueprint, document.blueprint);
        document.into_level()
    });
    if let Err(error) = outcome {
        check_message(&error);
    }
}

/// Checks that each share code in `bytes` can be written again as a code that is read back unchanged, or else
/// gives a short and printable error.
pub fn read_codes(bytes: &[u8]) {
    for outcome in castle_grid::internal::reissue_share_codes(bytes) {
        match outcome {
            Ok(code) => assert_eq!(castle_grid::internal::reissue_share_codes(code.as_bytes()), [Ok(code)]),
            Err(error) => check_message(&error),
        }
    }
}

/// Checks that `error` has at most three lines and no control characters.
fn check_message(error: &castle_grid::ReadError) {
    let message = error.to_string();
    assert!(message.len() < 2000 && message.lines().count() <= 3, "{message}");
    assert!(!message.contains(|c: char| c.is_control() && c != '\n'), "{message:?}");
}
