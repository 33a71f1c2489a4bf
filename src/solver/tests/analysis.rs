//! Hints, reviews and the designer's analysis.

use std::collections::HashMap;

use proptest::prelude::*;

use crate::puzzle::Piece::{self, Castle, Footman, Wizard};
use crate::puzzle::{Attempt, Cell, Cost, Level, Move, ReachableCells, TileKind, stops_of, total_cost};
use crate::solver::analysis::{
    CellAnalysis, Difficulty, ParChange, RouteCount, count_best_routes, fewest_detours, has_idle_levers,
    idle_companions, idle_kinds, what_if, with_wall_toggled,
};
use crate::solver::{CancelToken, CellsWithinCost, CostToGo, Hint, Review, solve};
use crate::testing::{any_level_with_companions, level, seeded_config};
use crate::wording::why_no_route;

pub fn table(piece: Piece, grid: &str) -> CostToGo {
    CostToGo::new(&level(piece, grid))
}

pub fn play(table: &CostToGo, stops: &[(u16, u16)]) -> Vec<Move> {
    table.level().replay(&stops.iter().copied().map(Cell::from).collect::<Vec<_>>()).unwrap()
}

/// Makes random moves that keep the level winnable, then follows the hints by clicking.
pub fn wander_then_follow_hints(table: &CostToGo, choices: &[usize]) -> (Attempt, Hint) {
    let level = table.level();
    let mut attempt = Attempt::new(level.clone());
    for choice in choices {
        let mut moves = level.moves(attempt.position());
        moves.retain(|step| table.cost(step.to).is_some());
        attempt.play(moves.get(choice % moves.len().max(1)).copied().into_iter().collect());
    }
    let first = Hint::new(table, attempt.route());
    for _ in 0..level.position_count() {
        let hint = Hint::new(table, attempt.route());
        let Some(figure) = hint.figure() else { break };
        for cell in hint.cells_to_click() {
            attempt.play(ReachableCells::new(level, attempt.position(), figure).moves_to(cell).unwrap());
        }
    }
    (attempt, first)
}

#[test]
fn a_hint_offers_the_last_position_that_had_par() {
    let table = table(Castle, "S.../..../...G");
    let hint = Hint::new(&table, &play(&table, &[(0, 3), (1, 3), (1, 2)]));
    assert_eq!((hint.remaining_cost, hint.over_par, hint.rewind_to), (Some(2), 3, Some(1)));
}

#[test]
fn a_dead_end_offers_the_last_position_that_could_win() {
    let table = table(Castle, "G.S>..");
    let hint = Hint::new(&table, &play(&table, &[(0, 1), (0, 4), (0, 5)]));
    assert_eq!((hint.remaining_cost, hint.rewind_to), (None, Some(1)));
}

#[test]
fn a_wizards_hint_points_to_the_next_jump() {
    assert_eq!(
        Hint::new(&table(Wizard, "S..#..G"), &[]).cells_to_click(),
        [Cell::new(0, 2), Cell::new(0, 4)]
    );
}

#[test]
fn hints_lead_a_wizard_off_a_lever_and_back_on() {
    let (attempt, _) = wander_then_follow_hints(&table(Wizard, "S!.--G"), &[]);
    assert_eq!((attempt.is_won(), attempt.score()), (true, 0));
}

#[test]
fn the_closest_best_route_differs_only_where_it_mattered() {
    let table = table(Castle, "S.../..../...G");
    for (played, corner) in [([(0, 3), (1, 3), (2, 3)], (0, 3)), ([(2, 0), (2, 1), (2, 3)], (2, 0))] {
        let review = Review::new(&table, &play(&table, &played), &CancelToken::default());
        assert_eq!(review.losses, [0, 1, 0]);
        assert_eq!(review.closest_best_route, play(&table, &[corner, (2, 3)]));
    }
}

#[test]
fn free_steps_do_not_make_routes_different() {
    let count =
        |piece, grid| count_best_routes(&table(piece, grid), &CancelToken::default()).number().unwrap();
    assert_eq!(count(Castle, "S../.../..G"), 2);
    assert_eq!(count(Footman, "S../.../..G"), 6);
    assert_eq!(count(Wizard, "S.#../*.#.*/..#.G"), 1);
    assert_eq!(count(Wizard, "##.##/S###G/##.##"), 2);
    assert_eq!(count(Castle, "S#G"), 0);
}

#[test]
fn routes_are_counted_only_within_the_limit_and_a_review_still_has_a_best_one() {
    let open = |side: usize| {
        let rows = vec![".".repeat(side); side].join("/");
        table(Footman, &format!("S{}G", &rows[1..rows.len() - 1]))
    };
    assert_eq!(count_best_routes(&open(13), &CancelToken::default()), RouteCount::Many(2_704_156));

    let table = open(520);
    let wasted = [(0, 1), (0, 0)].map(Cell::from);
    let best = table.route(table.level().start()).map(|step| step.to.cell);
    let played = table.level().replay(&wasted.into_iter().chain(best).collect::<Vec<_>>()).unwrap();
    let review = Review::new(&table, &played, &CancelToken::default());
    assert_eq!((review.best_route_count, review.closest_best_route.len()), (RouteCount::Uncounted, 1038));
}

#[test]
fn a_detour_counts_only_if_every_best_route_makes_it() {
    assert_eq!(fewest_detours(&table(Castle, "S../.../..G"), &CancelToken::default()), Some(0));
    assert_eq!(fewest_detours(&table(Castle, "S#G/..."), &CancelToken::default()), Some(1));
    assert_eq!(Difficulty::new(&table(Castle, "S#G"), &CancelToken::default()), None);
    // Three slides, one away from the goal, and a first turn that is a one-in-two guess.
    let difficulty = Difficulty::new(&table(Castle, "S#G/..."), &CancelToken::default()).unwrap();
    assert_eq!(difficulty, Difficulty { length: 3, detours: 1, surprise: 1, rivals: 4 });
}

#[test]
fn a_kind_is_idle_if_par_is_the_same_without_it() {
    assert_eq!(
        idle_kinds(&level(Castle, "S*<G/~..."), 4, &CancelToken::default()),
        [TileKind::Gem, TileKind::Moat]
    );
}

#[test]
fn levers_and_companions_are_idle_if_par_is_the_same_without_them() {
    let cancel = &CancelToken::default();
    let needed = level(Castle, "S+G/!#&/&##");
    assert_eq!(idle_companions(&needed, 2, cancel).collect::<Vec<_>>(), [Cell::new(1, 2)]);
    assert!(!has_idle_levers(&needed, 2, cancel));
    assert!(has_idle_levers(&level(Castle, "S+G/.../!##"), 3, cancel));
    assert_eq!(idle_companions(&level(Castle, "S.G/&../..R"), 2, cancel).count(), 0);
}

#[test]
fn more_rivals_make_the_same_route_harder() {
    let points = |rivals| Difficulty { length: 12, detours: 4, surprise: 24, rivals }.points();
    assert_eq!([32, 1024, 32_768].map(points), [20, 40, 60]);
}

#[test]
fn the_cell_analysis_names_what_cannot_be_reached() {
    let reason = |grid| {
        why_no_route(&CellAnalysis::new(&table(Castle, grid), &CancelToken::default()).unreachable.unwrap())
    };
    assert_eq!(reason("*#S.G"), "the gem at (0, 0) cannot be reached");
    assert_eq!(reason("S#G"), "the goal at (0, 2) cannot be reached");
    assert!(reason("*<S.G").contains("not all in one route"));
    let cells = CellAnalysis::new(&table(Castle, "G.S>."), &CancelToken::default());
    assert_eq!([1, 4].map(|col| cells.is_dead_end(Cell::new(0, col))), [false, true]);
}

#[test]
fn the_cell_analysis_takes_gems_that_are_free_to_collect() {
    let cells = CellAnalysis::new(&table(Wizard, "*.S#..*#.#G/...#...#.#."), &CancelToken::default());
    let lower_row = [0, 2, 4, 6, 8, 10].map(|col| cells.cost_to_go(Cell::new(1, col)));
    assert_eq!(lower_row, [3, 3, 2, 2, 1, 0].map(Some));
}

#[test]
fn the_goal_is_reached_with_every_gem_at_par() {
    let reachable = CellsWithinCost::new(&level(Castle, "*.S.G"), Cost::MAX, &CancelToken::default());
    let gems_on_goal = [0, 1, 2]
        .map(|budget| reachable.best_arrival_within(Cell::new(0, 4), budget).map(|arrival| arrival.gems));
    assert_eq!(gems_on_goal, [None, Some(0), Some(1)]);
}

fn solvable(level: &Level) -> Option<CostToGo> {
    Some(CostToGo::new(level)).filter(|table| table.par().is_some())
}

proptest! {
    #![proptest_config(seeded_config(300))]

    #[test]
    fn hints_win_for_what_they_promise(level in any_level_with_companions(6), choices in prop::collection::vec(0..99_usize, 0..5)) {
        let Some(table) = solvable(&level) else { return Ok(()) };
        let (attempt, hint) = wander_then_follow_hints(&table, &choices);
        prop_assert!(attempt.is_won());
        prop_assert_eq!(Some(attempt.score() - hint.over_par), table.par());

        let review = Review::new(&table, attempt.route(), &CancelToken::default());
        prop_assert_eq!(review.losses.iter().sum::<u32>(), hint.over_par);
        let stops = stops_of(&review.closest_best_route);
        prop_assert_eq!(level.replay_win(&stops).map(|moves| total_cost(&moves)), table.par());
    }

    #[test]
    fn cell_costs_count_down_along_the_best_route(level in any_level_with_companions(6)) {
        let table = CostToGo::new(&level);
        let cells = CellAnalysis::new(&table, &CancelToken::default());
        prop_assert_eq!(cells.cost_to_go(level.start().cell), table.par());
        let mut rested = vec![level.start().cell];
        for step in table.route(level.start()) {
            if !rested.contains(&step.to.cell) {
                prop_assert_eq!(cells.cost_to_go(step.to.cell), table.cost(step.to));
                rested.push(step.to.cell);
            }
        }
    }

    #[test]
    fn what_if_agrees_with_solving_after_toggling_each_wall(level in any_level_with_companions(6)) {
        let table = CostToGo::new(&level);
        let mut reported = HashMap::new();
        what_if(&table, &CancelToken::default(), |cell, change| _ = reported.insert(cell, change));
        for cell in level.size().cells() {
            let predicted = match reported.get(&cell) {
                None => table.par(),
                Some(&ParChange::By(by)) => table.par().and_then(|par| par.checked_add_signed(by as i32)),
                Some(&ParChange::GainsRoute(par)) => Some(par),
                Some(ParChange::LosesRoute) => None,
            };
            prop_assert_eq!(predicted, with_wall_toggled(&level, cell).map_or(table.par(), |other| solve(&other).par()));
        }
    }
}
