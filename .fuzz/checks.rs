//! What must hold for any bytes at all.

/// The input is refused in a few clean lines, or gives a level that can be written and read back.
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

/// Each code is refused in a few clean lines, or can be written again as a code that reads as itself.
pub fn read_codes(bytes: &[u8]) {
    for outcome in castle_grid::internal::reissue_share_codes(bytes) {
        match outcome {
            Ok(code) => assert_eq!(castle_grid::internal::reissue_share_codes(code.as_bytes()), [Ok(code)]),
            Err(error) => check_message(&error),
        }
    }
}

fn check_message(error: &castle_grid::ReadError) {
    let message = error.to_string();
    assert!(message.len() < 2000 && message.lines().count() <= 3, "{message}");
    assert!(!message.contains(|c: char| c.is_control() && c != '\n'), "{message:?}");
}
