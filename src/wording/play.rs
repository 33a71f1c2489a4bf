//! The words for a player's score, and for the time that they played.

use crate::puzzle::{Cost, Level, Piece, TileKind};
use crate::text::count_with_noun;

/// Returns the word for what the score counts in `level`, in the singular and in the plural.
pub(crate) fn score_nouns(level: &Level) -> (&'static str, &'static str) {
    if level.pieces() == [Piece::Wizard] && !level.has_companions() {
        ("jump", "jumps")
    } else if level.pieces().contains(&Piece::Footman) && level.has_tile_kind(TileKind::Rough) {
        // One step into mud costs more than 1, so the score is not a number of moves.
        ("point", "points")
    } else {
        ("move", "moves")
    }
}

/// Returns a score on `level` with its noun, such as "3 moves" or "1 jump".
pub(crate) fn format_score(level: &Level, score: Cost) -> String {
    count_with_noun(score, score_nouns(level).0)
}

/// Returns a time such as "45 s", "3 min 5 s", "14 min" or "1 h 20 min".
pub(crate) fn format_duration(seconds: u32) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, 0, seconds) => format!("{seconds} s"),
        (0, minutes, 0) | (0, minutes @ 10.., _) => format!("{minutes} min"),
        (0, minutes, seconds) => format!("{minutes} min {seconds} s"),
        (hours, minutes, _) => format!("{hours} h {minutes} min"),
    }
}

/// Returns how much a level was played, such as "3 attempts, 2 min 10 s, no hints".
pub(crate) fn format_play_totals(attempts: u32, seconds: u32, hints: u32) -> String {
    let count =
        |number, noun| if number == 0 { format!("no {noun}s") } else { count_with_noun(number, noun) };
    format!("{}, {}, {}", count(attempts, "attempt"), format_duration(seconds), count(hints, "hint"))
}

#[test]
fn a_time_has_at_most_two_units() {
    assert_eq!(
        [0, 60, 185, 850, 4859].map(format_duration),
        ["0 s", "1 min", "3 min 5 s", "14 min", "1 h 20 min"]
    );
}
