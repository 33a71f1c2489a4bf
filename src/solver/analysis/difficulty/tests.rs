//! Tests of the measure, mostly on levels whose order is beyond doubt.

use proptest::prelude::*;

use super::{Difficulty, DifficultyBand};
use crate::puzzle::Piece::{self, Castle, Footman, Wizard};
use crate::puzzle::{Level, Tile};
use crate::solver::{CancelToken, CostToGo};
use crate::testing::{any_level_with_companions, level, seeded_config, with_any_fences};

fn measure(table: &CostToGo) -> Option<Difficulty> {
    Difficulty::new(table, &CancelToken::default())
}

fn difficulty(level: &Level) -> Difficulty {
    measure(&CostToGo::new(level)).unwrap()
}

/// Returns the grid of a corridor that winds through 7 rows of this `width`. `middle` is in the middle of
/// each of those rows. The walls between them are too thick for a jump.
fn winding_corridor(width: usize, middle: char) -> String {
    let row = format!("{0}{middle}{0}", ".".repeat(width / 2));
    let wall = "#".repeat(row.len() - 1);
    let mut rows = vec![row.replacen('.', "S", 1)];
    for turn in 0..6 {
        let bend = if turn % 2 == 0 { format!("{wall}.") } else { format!(".{wall}") };
        rows.extend([bend.clone(), bend, row.clone()]);
    }
    let mut grid = rows.join("/");
    grid.pop();
    grid + "G"
}

/// Returns a level with `hero` at the start, whose empty cells are ice.
fn ice_level(hero: Piece, grid: &str) -> Level {
    let ice = |tile| if tile == Tile::Floor { Tile::Ice } else { tile };
    level(hero, grid).edited(|blueprint| blueprint.board = blueprint.board.map_tiles(ice)).unwrap()
}

#[test]
fn a_corridor_has_no_difficulty_for_any_piece_however_long_it_is() {
    for piece in Piece::ALL {
        for width in [5, 9, 61] {
            assert_eq!(difficulty(&level(piece, &winding_corridor(width, '.'))).tenths, 0, "{piece} {width}");
            assert_eq!(difficulty(&level(piece, &winding_corridor(width, '5'))).tenths, 0, "{piece} {width}");
            let with_gems = difficulty(&level(piece, &winding_corridor(width, '*')));
            assert_eq!(with_gems.band(), DifficultyBand::Gentle, "{piece} {width}");
        }
    }
    assert_eq!(difficulty(&ice_level(Castle, &winding_corridor(9, '.'))).tenths, 0);
    assert_eq!(difficulty(&level(Wizard, &winding_corridor(9, '#'))).tenths, 0);
    assert_eq!(difficulty(&level(Wizard, &format!("S{}#G", "#.".repeat(20)))).tenths, 0);
}

#[test]
fn crossing_an_empty_board_is_gentle_however_large_it_is() {
    for piece in Piece::ALL {
        for side in [4, 40] {
            let empty_rows = format!("{}/", ".".repeat(side)).repeat(side);
            let grid = format!("S{0}/{empty_rows}{0}G", ".".repeat(side - 1));
            assert_eq!(difficulty(&level(piece, &grid)).band(), DifficultyBand::Gentle, "{piece} {side}");
        }
    }
}

#[test]
fn forced_moves_before_a_choice_add_nothing() {
    for piece in [Castle, Footman] {
        let choice = "........#G/.#.#..#.#./...#....#./.########./..........";
        let [short, long] = ["#S########", "###...#..S/#...#...##/#.########"]
            .map(|corridor| difficulty(&level(piece, &format!("{corridor}/{choice}"))));
        assert!(short.tenths > 0 && short.tenths.abs_diff(long.tenths) <= 1, "{piece}: {short:?}, {long:?}");
    }
}

/// Each pair is a level in which the way that looks best is best, and a similar level in which it is not.
#[test]
fn a_level_that_misleads_is_harder_than_a_similar_level_that_does_not() {
    const OPEN_ROOM: &str = ".S.......G/........../.########./..........";
    const DEAD_END_ROOM: &str = ".S......#G/........#./.########./..........";
    let pairs = [
        // The room towards the goal is open, or is a dead end.
        (Footman, OPEN_ROOM, DEAD_END_ROOM),
        (Castle, OPEN_ROOM, DEAD_END_ROOM),
        // The straight way is dry, or it ends in mud that costs more than the way round.
        (Footman, "S........G/.########./..........", "S......99G/.########./.........."),
        // The island towards the goal leads on, or only the island behind the start does.
        (
            Wizard,
            "##S#.#.#.#.#G/#############/.############/#############/.#.#.#.#.#.#.",
            ".#S#.#.#.###G/#############/.###########./#############/.#.#.#.#.#.#.",
        ),
    ];
    for (piece, plain, misleading) in pairs {
        assert!(difficulty(&level(piece, plain)) < difficulty(&level(piece, misleading)), "{misleading}");
    }
}

#[test]
fn each_level_that_teaches_a_rule_is_far_easier_than_a_later_level_that_uses_it() {
    macro_rules! pairs {
        ($($easy:literal < $hard:literal,)*) => {
            [$((
                include_str!(concat!("../../../../levels/", $easy, ".ron")),
                include_str!(concat!("../../../../levels/", $hard, ".ron")),
            )),*]
        };
    }
    let pairs = pairs![
        "01-castle/02-stop-short" < "02-pastures/07-three-errands",
        "03-frozen-lake/03-a-friend-in-the-way" < "04-good-company/08-leapfrog",
        "05-the-watch/02-blind-side" < "05-the-watch/09-a-place-to-stand",
        "06-levers/02-pull-it-twice" < "06-levers/09-second-thoughts",
        "07-under-cover/01-the-shield" < "07-under-cover/09-the-moving-wall",
        "08-wizard/01-a-little-leap" < "08-wizard/08-crossfire",
        "09-nothing-to-lean-on/01-two-friends" < "09-nothing-to-lean-on/09-build-a-ladder",
        "10-footman/02-mud" < "10-footman/09-before-the-march",
        "11-shrines/03-three-trades" < "11-shrines/10-the-hidden-chapel",
    ];
    let points =
        |text: &str| difficulty(&crate::read(text.as_bytes(), "").unwrap().into_level().unwrap()).points();
    for (easy, hard) in pairs {
        assert!(points(easy) + 10 <= points(hard), "{easy} {hard}");
    }
}

#[test]
fn a_large_level_is_measured_and_is_hard_only_if_its_companions_are_needed() {
    let empty_rows = |count| "................/".repeat(count);
    let grid = |goal_row: &str| {
        format!("S..............&/{}{goal_row}/{}&......&........", empty_rows(2), empty_rows(12))
    };
    let on_the_edge = ice_level(Castle, &grid("G..............."));
    let in_the_corner = on_the_edge.edited(|blueprint| blueprint.goal = Some((1, 0).into())).unwrap();
    let in_the_open = ice_level(Castle, &grid(".G.............."));
    assert!(in_the_corner.is_large() && in_the_open.is_large());
    assert!(difficulty(&in_the_corner).points() + 10 < difficulty(&in_the_open).points());
}

#[test]
fn a_level_without_a_route_has_no_difficulty() {
    assert_eq!(measure(&CostToGo::new(&level(Castle, "S#G"))), None);
}

proptest! {
    #![proptest_config(seeded_config(300))]

    #[test]
    fn the_difficulty_is_the_same_with_a_table_and_with_a_search(level in any_level_with_companions(5)) {
        prop_assert_eq!(measure(&CostToGo::new(&level)), measure(&CostToGo::without_table(&level)));
    }

    /// Sums in another order can round differently, so one tenth of a point is allowed.
    #[test]
    fn turning_or_mirroring_a_level_keeps_its_difficulty(
        level in with_any_fences(any_level_with_companions(5)),
        orientation in 1..Level::ORIENTATIONS,
    ) {
        let tenths = |level: &Level| measure(&CostToGo::new(level)).map(|difficulty| difficulty.tenths);
        match (tenths(&level), tenths(&level.oriented(orientation))) {
            (Some(original), Some(turned)) => prop_assert!(original.abs_diff(turned) <= 1),
            (original, turned) => prop_assert_eq!(original, turned),
        }
    }
}
