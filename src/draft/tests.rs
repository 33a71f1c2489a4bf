//! Tests of the edits of a draft and of its undo history.

use proptest::prelude::*;

use super::{Draft, MirrorMode, Region, edit_side_effect, line_cells};
use crate::format::grid::to_grid;
use crate::puzzle::BoardTransform::{self, FlipHorizontal, FlipVertical, RotateLeft, RotateRight};
use crate::puzzle::{Cell, Direction, Endpoint, Fence, Level, LevelError, Piece, Tile};
use crate::solver::solve;
use crate::testing::{any_level_with_companions, level, seeded_config, with_any_fences};

const TRANSFORMS: [BoardTransform; 4] = [RotateRight, RotateLeft, FlipHorizontal, FlipVertical];

fn draft(grid: &str) -> Draft {
    Draft::new(level(Piece::Castle, grid).blueprint().clone())
}

fn select(draft: &mut Draft, from: (u16, u16), to: (u16, u16)) {
    draft.select(Some(Region::between(from.into(), to.into())));
}

/// Returns the draft's map, with its rows joined by `/`.
fn grid(draft: &Draft) -> String {
    to_grid(draft.blueprint()).trim_end().replace('\n', "/")
}

#[test]
fn a_fill_stays_in_its_region_and_keeps_the_start() {
    let mut draft = draft("S.#./..#G");
    draft.fill(Cell::new(1, 1), Tile::Moat);
    assert_eq!(grid(&draft), "S~#./~~#G");
}

#[test]
fn a_resize_that_cut_off_the_goal_is_undone_whole() {
    let mut draft = draft("S.#G");
    draft.resize(Direction::Right, -1);
    assert_eq!(grid(&draft), "S.G");
    draft.undo();
    assert_eq!(grid(&draft), "S.#G");
    draft.resize(Direction::Up, 1);
    assert_eq!(grid(&draft), "..../S.#G");
}

#[test]
fn one_ways_turn_with_the_board() {
    let mut draft = draft("S>G");
    draft.transform(RotateRight);
    assert_eq!(grid(&draft), "S/v/G");
}

#[test]
fn a_selection_moves_with_its_start_and_a_large_paste_grows_the_board() {
    let mut draft = draft("S#../...G");
    select(&mut draft, (0, 0), (0, 1));
    draft.move_selection(1, 1);
    assert_eq!(grid(&draft), "..../.S#G");
    draft.paste(&level(Piece::Castle, "G/~/S").blueprint().clone().into(), Cell::new(1, 0));
    assert_eq!(grid(&draft), "G.../~.#./S...");
}

#[test]
fn a_moving_selection_restores_the_cells_that_it_passes_over() {
    let mut draft = draft("*#S~.G");
    select(&mut draft, (0, 0), (0, 0));
    (0..4).for_each(|_| draft.move_selection(0, 1));
    assert_eq!(grid(&draft), ".#S~*G");
}

#[test]
fn companions_go_with_a_selection_and_come_back_when_it_has_passed() {
    let mut draft = draft("S&.&.G");
    draft.paint([Cell::new(0, 1)], Tile::Wall);
    select(&mut draft, (0, 1), (0, 1));
    (0..3).for_each(|_| draft.move_selection(0, 1));
    assert_eq!(grid(&draft), "S..&&G");
    draft.clear_selection();
    draft.resize(Direction::Left, 1);
    assert_eq!(grid(&draft), ".S..&.G");
}

#[test]
fn an_icy_board_grows_and_is_cleared_with_ice() {
    let mut draft = draft("S_#__G");
    draft.resize(Direction::Right, 1);
    select(&mut draft, (0, 2), (0, 2));
    draft.clear_selection();
    assert_eq!(grid(&draft), "S____G_");
}

#[test]
fn a_companion_keeps_its_number_when_its_selection_moves_or_turns() {
    let mut draft = draft("&...&/.S.G.");
    select(&mut draft, (0, 0), (0, 1));
    draft.move_selection(0, 1);
    draft.transform(FlipHorizontal);
    assert_eq!(draft.blueprint().companions, [Cell::new(0, 2), Cell::new(0, 4)]);
}

#[test]
fn a_crop_keeps_the_selection_and_reports_a_removed_companion() {
    let mut draft = draft("&..../.S#../..~G./.....");
    let before = draft.blueprint().clone();
    select(&mut draft, (1, 1), (2, 3));
    draft.crop();
    assert_eq!(grid(&draft), "S#./.~G");
    assert!(edit_side_effect(&before, draft.blueprint()).unwrap().contains("companion"));
}

#[test]
fn a_mirror_paints_the_images_of_a_cell_and_turns_one_ways() {
    for (mirror, painted) in [
        (MirrorMode::LeftRight, ">.S.</...../..G.."),
        (MirrorMode::TopBottom, ">.S../...../>.G.."),
        (MirrorMode::FourWays, ">.S.</...../>.G.<"),
        (MirrorMode::HalfTurn, ">.S../...../..G.<"),
    ] {
        let mut draft = draft("..S../...../..G..");
        draft.paint_mirrored([Cell::new(0, 0)], Tile::OneWay(Direction::Right), mirror);
        assert_eq!(grid(&draft), painted);
    }
}

/// Makes the edit that four random numbers pick: the first picks its kind, and the others its arguments.
fn edit(draft: &mut Draft, [kind, a, b, c]: [usize; 4]) {
    let size = draft.size();
    let (from, to) = (size.cell(a % size.area()), size.cell(b % size.area()));
    let tile = Tile::all().cycle().nth(c).unwrap();
    match kind % 13 {
        0 => draft.paint(line_cells(from, to), tile),
        1 => draft.fill(from, tile),
        2 => draft.place_endpoint(Endpoint::BOTH[c % 2], from),
        3 => draft.resize(Direction::ALL[a % 4], (b % 7) as i16 - 3),
        4 => draft.select(Some(Region::between(from, to))),
        5 => draft.move_selection(a as i32 % 5 - 2, b as i32 % 5 - 2),
        6 => draft.paste(&draft.copy_clip(), from),
        7 => draft.transform(TRANSFORMS[a % 4]),
        8 => draft.clear_selection(),
        9 => draft.place_companion(draft.blueprint().companions.get(c % 4).copied(), from),
        10 => draft.crop(),
        11 => draft.set_fences([Fence::new(from, Direction::ALL[b % 4])], c % 3 > 0, MirrorMode::FourWays),
        _ => draft.blueprint_mut().name.push('x'),
    }
}

proptest! {
    #![proptest_config(seeded_config(300))]

    #[test]
    fn any_run_of_edits_undone_gives_back_the_first_level(
        level in with_any_fences(any_level_with_companions(6)),
        edits in prop::collection::vec([0..100_usize, 0..100, 0..100, 0..100], 0..25),
    ) {
        let mut draft = Draft::new(level.blueprint().clone());
        for &choice in &edits {
            edit(&mut draft, choice);
            draft.end_gesture();
            prop_assert!(matches!(Level::new(draft.blueprint().clone()), Ok(_) | Err(LevelError::Limit(_))));
        }
        let last = draft.blueprint().clone();
        edits.iter().for_each(|_| draft.undo());
        prop_assert_eq!(draft.blueprint(), level.blueprint());
        edits.iter().for_each(|_| draft.redo());
        prop_assert_eq!(draft.blueprint(), &last);
    }

    #[test]
    fn turning_or_flipping_a_level_keeps_its_par(
        level in with_any_fences(any_level_with_companions(7)),
        index in 0..4_usize,
    ) {
        let mut draft = Draft::new(level.blueprint().clone());
        draft.transform(TRANSFORMS[index]);
        prop_assert_eq!(solve(&Level::new(draft.blueprint().clone()).unwrap()).par(), solve(&level).par());
    }

    #[test]
    fn a_line_has_no_gaps(from in (0..30_u16, 0..30_u16), to in (0..30_u16, 0..30_u16)) {
        let cells: Vec<Cell> = line_cells(from.into(), to.into()).collect();
        prop_assert_eq!((cells[0], cells[cells.len() - 1]), (from.into(), to.into()));
        prop_assert!(cells.windows(2).all(|pair| pair[0].distance(pair[1]) == 1));
    }
}
