//! Tests that a grid with several goals gets the cheapest one.

use proptest::prelude::*;

use crate::format::tests::document;
use crate::format::{Legend, grid, read_with_legend};
use crate::puzzle::{Cell, Piece};
use crate::solver::solve;
use crate::testing::{any_level, seeded_config};

#[test]
fn the_cheapest_of_several_goals_is_chosen_with_a_note() {
    let goal = |text: &str, piece, start: Option<(u16, u16)>| {
        let legend = Legend { piece: Some(piece), start: start.map(Cell::from), ..Legend::default() };
        read_with_legend(text.as_bytes(), "", &legend).unwrap().blueprint.goal.map(<(u16, u16)>::from)
    };
    assert_eq!(goal("S....G\n.G....", Piece::Castle, None), Some((0, 5)));
    assert_eq!(goal("S....G\n.G....", Piece::Footman, None), Some((1, 1)));
    assert_eq!(goal("S....G\n.G....", Piece::Footman, Some((1, 5))), Some((0, 5)));
    assert_eq!(goal("GS..*G", Piece::Footman, None), Some((0, 5)));
    assert_eq!(goal("E..S.E\n......", Piece::Footman, None), Some((0, 5)));
    assert_eq!(document("G#S.G").notes, ["The grid has 2 goals. The cheapest to reach, at (0, 4), is used."]);
    assert!(document("G#S#G").notes[0].contains("no route to any of them"));
}

proptest! {
    #![proptest_config(seeded_config(200))]

    #[test]
    fn the_chosen_goal_is_cheapest(level in any_level(5, "......###3*~W!+_R"), other in 0..25_usize) {
        let other = level.size().cell(other % level.size().area());
        let plain = grid::to_grid(level.blueprint());
        let at = usize::from(other.row) * (usize::from(level.size().cols()) + 1) + usize::from(other.col);
        prop_assume!(plain.contains('G') && plain[at..].starts_with('.'));
        let both = document(format!("{}G{}", &plain[..at], &plain[at + 1..])).into_level().unwrap();
        let par_with = |goal| solve(&both.edited(|blueprint| blueprint.goal = Some(goal)).unwrap()).par();
        prop_assert_eq!(solve(&both).par(), [level.goal(), other].into_iter().filter_map(par_with).min());
    }
}
