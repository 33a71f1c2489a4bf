//! What must hold for any bytes at all.

/// The input is refused in a few clean lines, or gives a level that can be written and read back.
pub fn read(bytes: &[u8]) {
    let outcome = castle_grid::read(bytes, "input").and_then(|document| {
        let written = castle_grid::to_ron(&document.blueprint);
        assert_eq!(castle_grid::read(written.as_bytes(), "input").unwrap().blueprint, document.blueprint);
        document.into_level()
    });
    if let Err(error) = outcome {
        let message = error.to_string();
        assert!(message.len() < 2000 && message.lines().count() <= 3, "{message}");
        assert!(!message.contains(|c: char| c.is_control() && c != '\n'), "{message:?}");
    }
}
