//! Tests of fences and of a fourth companion in level files and share codes.

use super::*;
use crate::format::replace_level_name;
use crate::format::share::MAX_CHAT_MESSAGE_CHARS;
use crate::puzzle::{Figure, MoveKind};
use crate::testing::with_fences;

/// Returns a level file of 2 × 3 cells whose `fences` field, on line 8, has `rows` in it.
fn keep_with_fences(rows: &str) -> String {
    KEEP.replace("],\n", &format!("],\n  fences: [{rows}],\n"))
}

#[test]
fn a_version_3_level_and_share_code_open_whole() {
    let sample = Level::new(parse(LEVEL_V3)).unwrap();
    assert_eq!((sample.board().fence_count(), sample.blueprint().companions.len()), (6, 4));
    let moves = sample.replay_win(&sample.blueprint().intended).unwrap();
    assert_eq!((moves[0].figure, moves[2].kind), (Figure::Companion(3), MoveKind::Jump));
    assert_eq!(to_ron(sample.blueprint()), LEVEL_V3.replace("\r\n", "\n"));

    let shared = document(SHARE_V3);
    assert_eq!(shared.challenge_route.as_ref(), Some(&sample.blueprint().intended));
    assert_eq!(shared.blueprint, Blueprint { intended: Vec::new(), ..sample.blueprint().clone() });
}

#[test]
fn fences_are_read_in_any_version_and_letter_case_and_written_as_version_3() {
    let written = to_ron(&parse(keep_with_fences(r#""j.. ", ".|.""#)));
    assert!(written.starts_with("(\n    version: 3,"), "{written}");
    assert!(written.ends_with("],\n    fences: [\n        \"J..\",\n        \".|.\",\n    ],\n)\n"));
}

#[test]
fn fences_on_the_outer_edge_change_nothing() {
    assert_eq!(to_ron(&parse(keep_with_fences(r#""..|", "__J""#))), to_ron(&parse(KEEP)));
}

#[test]
fn a_mistake_in_the_fences_is_pointed_at() {
    assert_refused(&keep_with_fences(r#""...", ".-.""#), (8, 21), "`-` is not a symbol for fences");
    assert_refused(&keep_with_fences(r#""...", "..""#), (8, 22), "has 2 cells, but the rows of `map` have 3");
    assert_refused(&keep_with_fences(r#""....", "...""#), (8, 16), "has 4 cells");
    assert_refused(&keep_with_fences(r#""...""#), (8, 3), "`fences` has 1 row, but `map` has 2");
    assert_refused(&keep_with_fences(r#""...", "...", "...""#), (8, 27), "has 3 rows");
    assert_refused(&keep_with_fences("").replace("fences", "fense"), (8, 3), "did you mean `fences`?");
    assert!(cause(keep_with_fences(&"\"\",".repeat(3000))).contains("limit of 2048 × 2048"));
}

#[test]
fn renaming_a_level_keeps_its_fences() {
    let renamed = parse(replace_level_name(LEVEL_V3.to_owned(), "Other"));
    assert_eq!(renamed, Blueprint { name: "Other".to_owned(), ..parse(LEVEL_V3) });
}

#[test]
fn the_code_of_a_16_by_16_board_full_of_fences_is_short() {
    let mut random = oorandom::Rand32::new(1);
    let fences: String = (0..256).map(|_| ['.', '|', '_', 'J'][random.rand_range(0..4) as usize]).collect();
    let ice = format!("SG{}", "_".repeat(14)) + &format!("/{}", "_".repeat(16)).repeat(15);
    let code = share::encode_level(&with_fences(level(Piece::Castle, &ice), &fences), None);
    assert!(code.len() < MAX_CHAT_MESSAGE_CHARS / 6, "{code}");
}
