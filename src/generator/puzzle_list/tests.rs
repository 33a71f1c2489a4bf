//! Tests of the built-in lists of puzzles, and of the daily puzzle.

use std::collections::BTreeSet;

use super::{DAILY_PUZZLES, ENDLESS_RESERVE, RatedPuzzle};
use crate::generator::{Day, Rating};
use crate::puzzle::TileKind;
use crate::solver::analysis::Difficulty;
use crate::solver::{CancelToken, CostToGo};

#[test]
fn every_listed_puzzle_is_different_and_has_the_rating_that_the_measure_gives_it() {
    let (mut seen, mut wrong, cancel) = (BTreeSet::new(), Vec::new(), &CancelToken::default());
    for list in [DAILY_PUZZLES, ENDLESS_RESERVE] {
        assert_eq!(list.entries().count(), list.0.lines().count());
        for RatedPuzzle { level, rating } in list.entries().map(|entry| entry.puzzle().unwrap()) {
            let difficulty = Difficulty::new(&CostToGo::table_if_quick(&level, cancel), cancel).unwrap();
            let puzzle = RatedPuzzle { level: level.clone(), rating: Rating::of_puzzle(difficulty) };
            wrong.extend((puzzle.rating != rating).then(|| puzzle.to_line()));
            assert!(seen.insert(level.fingerprint()));
        }
    }
    assert!(wrong.is_empty(), "these lines have the right ratings:\n{}", wrong.concat());
}

#[test]
fn every_week_of_daily_puzzles_rises_from_monday_to_sunday() {
    let ratings: Vec<Rating> = DAILY_PUZZLES.entries().map(|entry| entry.rating).collect();
    assert_eq!(ratings.len(), 371);
    assert!(ratings.chunks(7).all(|week| week.is_sorted_by(|earlier, later| earlier < later)));
}

/// Players with different releases compare their results, so this checksum may never change.
#[test]
fn the_daily_puzzles_are_those_that_were_released() {
    let first_monday = Day(20_815);
    assert_eq!(first_monday.puzzle(), DAILY_PUZZLES.entries().next().unwrap().puzzle().map(|it| it.level));
    let days = (-400..3000).step_by(3).map(|days| Day(first_monday.0 + days));
    let fingerprints: Vec<u8> = days.flat_map(|day| day.puzzle().unwrap().fingerprint().to_bytes()).collect();
    assert_eq!(crc32fast::hash(&fingerprints), 2_209_059_031);
}

#[test]
fn no_daily_puzzle_comes_again_for_eight_years() {
    for first in [20_815, 20_818, 21_185] {
        let puzzles = (0..8).map(|year| Day(first + 371 * year).puzzle().unwrap().fingerprint());
        assert_eq!(puzzles.collect::<BTreeSet<_>>().len(), 8);
    }
}

#[test]
fn the_hardest_puzzles_of_the_reserve_include_full_size_boards_with_fences() {
    let hardest = ENDLESS_RESERVE.entries().filter(|entry| entry.rating.0 + 100 >= Rating::HARDEST.0);
    let mut levels = hardest.map(|entry| entry.puzzle().unwrap().level);
    assert!(levels.any(|level| level.size().rows() >= 12 && level.has_tile_kind(TileKind::Fence)));
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    let solved = [3, 5, 6].map(Day).into();
    assert_eq!([6, 7, 8].map(|today| Day(today).streak(&solved)), [2, 2, 0]);
}
