//! Tests that fences follow the edits of a draft.

use proptest::prelude::*;

use super::{Draft, MirrorMode, Region, lines_round_area};
use crate::puzzle::BoardTransform::{FlipHorizontal, FlipVertical, RotateLeft, RotateRight};
use crate::puzzle::{Cell, Direction, Fence, Level, Piece, Tile};
use crate::testing::{any_level, fence_rows, level, seeded_config, with_any_fences, with_fences};

fn draft(grid: &str, fences: &str) -> Draft {
    Draft::new(with_fences(level(Piece::Castle, grid), fences).blueprint().clone())
}

fn fences(draft: &Draft) -> String {
    fence_rows(&draft.blueprint().board)
}

/// Returns a draft in which the cells (1, 1) and (1, 2) are selected. They are a room that is open on the
/// right, and has a fence between its cells.
fn draft_with_selected_room() -> Draft {
    let mut draft = draft("S..../...../...../....G", ".__../|J_../...../.....");
    draft.select(Some(Region::between(Cell::new(1, 1), Cell::new(1, 2))));
    draft
}

#[test]
fn a_selected_room_moves_and_turns_with_the_fences_round_it() {
    let mut draft = draft_with_selected_room();
    draft.move_selection(1, 1);
    assert_eq!(fences(&draft), "...../..__./.|J_./.....");
    draft.transform(FlipHorizontal);
    assert_eq!(fences(&draft), "...../..__./..JJ./.....");
    draft.move_selection(-1, -1);
    draft.transform(RotateLeft);
    assert_eq!(fences(&draft), "._.../|J.../||.../.....");
}

#[test]
fn a_room_keeps_the_fences_that_lay_on_the_edge_of_the_board_while_it_moved() {
    let mut draft = draft_with_selected_room();
    let before = fences(&draft);
    draft.move_selection(-1, -1);
    assert_eq!(fences(&draft), "J_.../...../...../.....");
    draft.move_selection(1, 1);
    assert_eq!(fences(&draft), before);
}

#[test]
fn clearing_a_selection_removes_the_fences_in_it_and_round_it() {
    let mut draft = draft_with_selected_room();
    draft.set_fences([Fence::new(Cell::new(0, 1), Direction::Right)], true, MirrorMode::Off);
    draft.clear_selection();
    assert_eq!(fences(&draft), ".|.../...../...../.....");
}

#[test]
fn a_paste_replaces_the_fences_between_its_cells_and_keeps_those_round_it() {
    let mut draft = draft_with_selected_room();
    let mut open = level(Piece::Castle, "SG").blueprint().clone();
    (open.start, open.goal) = (None, None);
    draft.paste(&open.into(), Cell::new(1, 1));
    assert_eq!(fences(&draft), ".__../|__../...../.....");
}

#[test]
fn a_fill_stops_at_fences_and_they_are_among_the_lines_round_its_area() {
    let mut draft = draft("..S/.~G", "|../...");
    let board = draft.blueprint().board.clone();
    draft.fill(Cell::new(0, 0), Tile::Ice);
    assert_eq!(Vec::from_iter(draft.blueprint().board.rows()), ["_..", "_~."]);
    draft.set_fences(lines_round_area(&board, Cell::new(0, 0)), true, MirrorMode::Off);
    assert_eq!(fences(&draft), "|../|..");
}

#[test]
fn a_mirror_draws_the_images_of_a_fence() {
    for (mirror, drawn) in [
        (MirrorMode::LeftRight, "J.|_/..../...."),
        (MirrorMode::TopBottom, "J.../_.../|..."),
        (MirrorMode::FourWays, "J.|_/_.._/|.|."),
        (MirrorMode::HalfTurn, "J.../..._/..|."),
    ] {
        let mut draft = draft("S.../..../...G", "");
        draft.set_fences(Direction::ALL.map(|side| Fence::new(Cell::new(0, 0), side)), true, mirror);
        assert_eq!(fences(&draft), drawn, "{mirror:?}");
    }
}

#[test]
fn a_board_with_only_fences_is_not_blank_and_its_fences_count_in_the_history() {
    let (open, fenced) = (draft("S.G", ""), draft("S.G", "|.."));
    assert!(open.is_blank() && !fenced.is_blank());
    assert_eq!([open, fenced].map(|draft| draft.current.board_bytes()), [3, 6]);
}

fn any_fenced_level() -> impl Strategy<Value = Level> {
    with_any_fences(any_level(7, "....#>"))
}

proptest! {
    #![proptest_config(seeded_config(300))]

    #[test]
    fn turns_and_flips_that_cancel_out_keep_every_fence(level in any_fenced_level()) {
        let mut draft = Draft::new(level.blueprint().clone());
        for transform in [RotateRight, FlipHorizontal, RotateLeft, FlipVertical] {
            draft.transform(transform);
            prop_assert_eq!(draft.blueprint().board.fence_count(), level.board().fence_count());
        }
        prop_assert_eq!(draft.blueprint(), level.blueprint());
    }

    #[test]
    fn a_board_that_grows_and_shrinks_again_is_unchanged(level in any_fenced_level(), edge in 0..4_usize) {
        let mut draft = Draft::new(level.blueprint().clone());
        draft.resize(Direction::ALL[edge], 2);
        prop_assert_eq!(draft.blueprint().board.fence_count(), level.board().fence_count());
        draft.resize(Direction::ALL[edge], -2);
        prop_assert_eq!(draft.blueprint(), level.blueprint());
    }

    #[test]
    fn a_selection_that_is_cut_and_pasted_in_place_is_unchanged_and_a_crop_equals_its_copy(
        level in any_fenced_level(),
        corners in [0..49_usize, 0..49],
    ) {
        let [first, second] = corners.map(|index| level.size().cell(index % level.size().area()));
        let (mut draft, region) = (Draft::new(level.blueprint().clone()), Region::between(first, second));
        draft.select(Some(region));
        let clip = draft.copy_clip();
        draft.clear_selection();
        draft.paste(&clip, region.top_left);
        prop_assert_eq!(draft.blueprint(), level.blueprint());
        draft.crop();
        prop_assert_eq!(fences(&draft), fence_rows(&clip.blueprint.board));
    }
}
