//! Checks that every search finds the true par, and a route that the rules accept.

use proptest::prelude::*;
use proptest::strategy::Union;

use super::{cost_of_win, naive, play};
use crate::puzzle::Piece::{self, Castle, Footman, Wizard};
use crate::puzzle::{Cell, Cost, Direction, Level, Move, Refusal, stops_of};
use crate::solver::analysis::count_best_routes;
use crate::solver::{
    Algorithm, CancelToken, CellSearchState, CostToGo, Effort, RivalSearch, SearchRecording, count_rivals,
    has_par, solve, solve_with,
};
use crate::testing::{
    ALL_TILES, any_level, any_level_with_companions, level, seeded_config, with_any_fences, with_fences,
};

/// Asserts that the cost-to-go table and every algorithm that applies find a legal route that costs `par`.
fn assert_all_find(level: &Level, par: Option<Cost>) {
    for algorithm in Algorithm::ALL {
        let Ok(solution) = solve_with(level, algorithm) else { continue };
        assert_eq!(solution.par(), par, "{algorithm} on {level:?}");
        if let Some(route) = solution.route {
            assert_eq!(route.cells[0], level.start().cell);
            assert_eq!(cost_of_win(level, &route.stops), par, "{algorithm}");
        }
    }
    let table = CostToGo::new(level);
    assert_eq!(table.cost(level.start()), par);
    let stops = stops_of(&table.route(level.start()).collect::<Vec<Move>>());
    assert_eq!(cost_of_win(level, &stops), par);
}

#[test]
fn the_worked_examples_have_their_par() {
    for (piece, grid, par) in [
        (Castle, "#S###/#..../#.##./....G/.####", Some(2)),
        (Wizard, "..../.S../..G./....", Some(0)),
        (Wizard, "S.#./..#./.#../.#.G", Some(1)),
        (Footman, "S../.../..G", Some(4)),
        (Footman, "S....2G/.......", Some(7)),
        (Castle, "*.S.G", Some(2)),
        (Castle, "S~~G", Some(1)),
        (Wizard, "S~~G", None),
        (Castle, "S<G/...", Some(3)),
        (Castle, "S!+G", Some(2)),
        (Castle, "SW#G", Some(2)),
        (Castle, "S+G/!##/&##", Some(2)),
        (Castle, "SBG", Some(2)),
        (Castle, "S.G/.../..R", None),
        (Wizard, "S.G/.../..R", Some(1)),
        (Castle, "S.G/&../..R", Some(2)),
        (Castle, "S.G./..../B.../..N.", Some(7)),
        (Castle, ".B..../G#...#/#B..#&/N...../...R.#/S.....", Some(12)),
        // Simple searches get these wrong.
        (Castle, "S.#/..G/...", Some(2)),
        (Castle, "S../.../#G.", Some(2)),
        (Footman, "S#.../.#.#./.#G#./.###./.....", Some(16)),
    ] {
        assert_all_find(&level(piece, grid), par);
    }
}

fn on_ice(piece: Piece, grid: &str) -> Level {
    crate::testing::on_ice(level(piece, grid))
}

#[test]
fn the_worked_examples_with_fences_have_their_par() {
    for (level, fences, par) in [
        (level(Castle, "S.G/..."), ".|./...", Some(3)),
        (on_ice(Castle, "S_G_"), "..|.", Some(1)),
        (level(Wizard, "SG"), "|.", Some(1)),
        (level(Footman, "SG"), "|.", None),
        (level(Castle, "S.G/.../..R"), ".../.._/...", Some(1)),
        (level(Castle, "SG/B."), "_./|.", None),
    ] {
        assert_all_find(&with_fences(level, fences), par);
    }
}

#[test]
fn a_refusal_names_the_fence_and_manhattan_refuses_fences() {
    let fenced = with_fences(level(Footman, "S.G"), "|..");
    assert_eq!(
        fenced.move_to(fenced.start(), Cell::new(0, 1)),
        Err(Refusal::Fence(Cell::new(0, 0), Direction::Right))
    );
    assert!(solve_with(&fenced, Algorithm::Manhattan).unwrap_err().to_string().ends_with("has fences"));
}

#[test]
fn the_worked_examples_on_ice_have_their_par() {
    assert_all_find(&on_ice(Castle, "S_G_"), None);
    assert_all_find(&on_ice(Footman, "S_G_"), Some(2));
    assert_all_find(&on_ice(Castle, "S_G~#"), Some(1));
    assert_all_find(&on_ice(Castle, "S&G_"), Some(2));
    let lake = on_ice(Castle, "______/#_____/___G__/#_____/______/&___&S");
    assert_all_find(&lake, Some(12));
    assert_eq!(count_rivals(&lake, 12, &CancelToken::default()), Some(5168));
}

#[test]
fn a_figure_on_a_gate_that_shuts_is_held_there_and_can_be_watched() {
    let held = level(Wizard, "S-.G/&!##");
    let shut = play(&held, &[(0, 1), (1, 0), (1, 1)])[1].to;
    assert!(held.moves(shut).iter().all(|step| step.to.cell == shut.cell));
    assert_eq!(held.move_to(shut, Cell::new(0, 2)), Err(Refusal::ShutIn(shut.cell)));
    let exposed = level(Castle, "S-+R/&!#G");
    assert!(exposed.replay(&[(0, 1), (1, 0), (1, 1)].map(Cell::from)).is_err_and(|(legal, _)| legal == 1));
}

#[test]
fn a_cost_that_outgrows_one_byte_or_two_is_still_exact() {
    let (row, turn) = ("9".repeat(2000), "#".repeat(1999));
    let winding = format!("S{}/{turn}9/*{}/{turn}#/{row}", &row[1..], &row[1..]).replacen("S9", "SG", 1);
    assert_all_find(&level(Footman, &winding), Some(71_967));
    assert_all_find(&level(Footman, &format!("*{}S.{}G", "9".repeat(40), "9".repeat(5))), Some(769));
    assert_all_find(&level(Footman, &format!("&S{}G", "9".repeat(40))), Some(361));
}

#[test]
fn a_level_that_starts_on_its_goal_has_par_0() {
    for piece in [Castle, Wizard, Footman] {
        let at_home = level(piece, "S.G").edited(|blueprint| blueprint.goal = blueprint.start).unwrap();
        assert_all_find(&at_home, Some(0));
    }
}

#[test]
fn each_algorithm_applies_where_it_is_exact_and_otherwise_says_why() {
    let applying = |piece, grid| {
        let level = level(piece, grid);
        let names = Algorithm::ALL.into_iter().filter(|&algorithm| solve_with(&level, algorithm).is_ok());
        names.map(Algorithm::keyword).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(applying(Castle, "S3#G"), "auto bfs rook zero-one dijkstra astar");
    assert_eq!(applying(Castle, "S.G&"), "auto bfs zero-one dijkstra astar");
    assert_eq!(applying(Footman, "S.G&"), "auto bfs zero-one dijkstra astar");
    assert_eq!(applying(Castle, "S*.G"), "auto bfs zero-one dijkstra astar");
    assert_eq!(applying(Castle, "SW.G"), "auto zero-one dijkstra astar");
    assert_eq!(applying(Castle, "SF3G"), "auto dijkstra astar");
    assert_eq!(applying(Footman, "S..G"), "auto bfs zero-one dijkstra astar dp manhattan");
    assert_eq!(applying(Footman, "S.3G"), "auto dijkstra astar dp");
    let error = solve_with(&level(Footman, "S#G"), Algorithm::Manhattan).unwrap_err().to_string();
    assert!(error.ends_with("apply: it needs a Footman on nothing but floor, and this board has wall tiles"));
}

#[test]
fn no_position_is_expanded_twice() {
    use Algorithm::{AStar, Auto, Bfs, Dijkstra, ZeroOne};
    let floor = |count| ".".repeat(count);
    let middle_rows = format!("{}/", floor(40)).repeat(37);
    let walled_in = format!("S{0}/{middle_rows}{0}#/{1}#G", floor(39), floor(38));
    for algorithm in [Auto, Bfs, ZeroOne, Dijkstra, AStar] {
        assert_eq!(solve_with(&level(Castle, &walled_in), algorithm).unwrap().expanded, 40 * 40 - 3);
    }
}

#[test]
fn a_recording_replays_the_real_search() {
    let level = level(Footman, "S.3G");
    let recording = SearchRecording::new(&level, Algorithm::Dijkstra, &CancelToken::default()).unwrap();
    assert_eq!(recording.route, solve_with(&level, Algorithm::Dijkstra).unwrap().route);
    let states = [1, 2, 3].map(|time| recording.state(Cell::new(0, 2), time));
    assert_eq!(states, [None, Some(CellSearchState::Frontier(4)), Some(CellSearchState::Settled(4))]);
}

#[test]
fn a_recording_shows_the_cheapest_position_on_each_cell() {
    let level = level(Castle, "S.G/&../..R");
    for algorithm in [Algorithm::Dijkstra, Algorithm::Auto] {
        let recording = SearchRecording::new(&level, algorithm, &CancelToken::default()).unwrap();
        let state = recording.state(Cell::new(0, 0), recording.expanded);
        assert_eq!(state, Some(CellSearchState::Settled(0)));
    }
}

/// Generates levels of only floor, walls and rough ground, with few or many walls. Most are larger than the
/// blocks of 8×8 cells that the fast searches use.
fn any_large_plain_level() -> impl Strategy<Value = Level> {
    Union::new([".", "........#", "..#", ".##", ".#2459"].map(|tiles| any_level(40, tiles)))
}

proptest! {
    #![proptest_config(seeded_config(600))]

    #[test]
    fn every_search_agrees_with_the_naive_one(level in with_any_fences(any_level(7, ALL_TILES))) {
        assert_all_find(&level, naive::par(&level));
    }

    #[test]
    fn every_search_agrees_with_the_naive_one_with_companions(level in any_level_with_companions(5)) {
        assert_all_find(&level, naive::par(&level));
    }

    #[test]
    fn plain_boards_agree_with_the_naive_search(level in with_any_fences(any_level(10, ".....##29"))) {
        assert_all_find(&level, naive::par(&level));
    }

    #[test]
    fn tuned_searches_agree_across_blocks(level in with_any_fences(any_large_plain_level())) {
        assert_all_find(&level, solve_with(&level, Algorithm::Dijkstra).unwrap().par());
    }

    #[test]
    fn recording_changes_no_answer(level in with_any_fences(any_level(12, "...#4"))) {
        let recording = SearchRecording::new(&level, Algorithm::Auto, &CancelToken::default()).unwrap();
        let solution = solve(&level);
        prop_assert_eq!((recording.route, recording.expanded), (solution.route, solution.expanded));
    }

    #[test]
    fn rivals_and_best_routes_are_the_same_by_every_count(level in any_level_with_companions(5)) {
        let (cancel, whole) = (&CancelToken::default(), CostToGo::new(&level));
        let search = RivalSearch::new(&level, Cost::MAX, cancel);
        assert_eq!(count_best_routes(&search.best_routes(cancel), cancel), count_best_routes(&whole, cancel));
        prop_assert_eq!(search.par.map(|par| (par, search.rivals)), naive::search(&level));
        for expected in 0..6 {
            let is_par = whole.par().exact() == Some(expected);
            prop_assert_eq!(has_par(&level, expected, Effort::Full, cancel), is_par);
        }
    }
}
