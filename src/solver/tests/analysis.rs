//! Tests of the measurements and checks in `analysis/`.

use std::collections::{HashMap, HashSet};

use proptest::prelude::*;

use super::{play, table};
use crate::puzzle::Piece::{Castle, Footman, Wizard};
use crate::puzzle::{Cell, Cost, TileKind, stops_of};
use crate::solver::analysis::{
    CellAnalysis, IntendedRoute, ParChange, RouteComparison, RouteCount, count_best_routes, fewest_detours,
    has_idle_levers, idle_companions, idle_fences, idle_kinds, what_if, with_wall_toggled,
};
use crate::solver::closest_route::closest_best_route;
use crate::solver::{CancelToken, CellsWithinCost, CostToGo, Review, solve};
use crate::testing::{any_level_with_companions, level, seeded_config, with_fences};
use crate::wording::why_no_route;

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
    let mut played = play(table.level(), &[(0, 1), (0, 0)]);
    played.extend(table.route(table.level().start()));
    let review = Review::new(&table, &played, &CancelToken::default(), |_| {}).unwrap();
    assert_eq!(review.best_route_count, RouteCount::Uncounted);
    assert_eq!(closest_best_route(&table, played[0].from, &played, &CancelToken::default()).len(), 1038);
}

#[test]
fn a_detour_counts_only_if_every_best_route_makes_it() {
    assert_eq!(fewest_detours(&table(Castle, "S../.../..G"), &CancelToken::default()), Some(0));
    assert_eq!(fewest_detours(&table(Castle, "S#G/..."), &CancelToken::default()), Some(1));
}

#[test]
fn tiles_levers_and_companions_are_idle_if_par_is_the_same_without_them() {
    let cancel = &CancelToken::default();
    assert_eq!(idle_kinds(&level(Castle, "S*<G/~..."), 4, cancel), [TileKind::Gem, TileKind::Moat]);
    let needed = level(Castle, "S+G/!#&/&##");
    assert_eq!(idle_companions(&needed, 2, cancel).collect::<Vec<_>>(), [Cell::new(1, 2)]);
    assert!(!has_idle_levers(&needed, 2, cancel));
    assert!(has_idle_levers(&level(Castle, "S+G/.../!##"), 3, cancel));
    assert_eq!(idle_companions(&level(Castle, "S.G/&../..R"), 2, cancel).count(), 0);
}

#[test]
fn a_fence_is_idle_if_par_is_the_same_without_it() {
    let (cancel, fenced) =
        (&CancelToken::default(), with_fences(level(Castle, "S.G/.../..."), ".|./.../|.."));
    assert!(idle_fences(&fenced, 3, cancel).map(|fence| fence.cells()[0]).eq([Cell::new(2, 0)]));
    assert_eq!(idle_kinds(&fenced, 3, cancel), []);
    assert_eq!(idle_kinds(&with_fences(level(Castle, "S.G/..."), ".../|.."), 1, cancel), [TileKind::Fence]);
}

#[test]
fn the_cell_analysis_names_what_cannot_be_reached() {
    let analyse = |grid| CellAnalysis::new(&table(Castle, grid), &CancelToken::default()).unwrap();
    let reason = |grid| why_no_route(&analyse(grid).unreachable.unwrap());
    assert_eq!(reason("*#S.G"), "the gem at (0, 0) cannot be reached");
    assert_eq!(reason("S#G"), "the goal at (0, 2) cannot be reached");
    assert!(reason("*<S.G").contains("not all in one route"));
    assert_eq!([1, 4].map(|col| analyse("G.S>.").is_dead_end(Cell::new(0, col))), [false, true]);
}

#[test]
fn the_cell_analysis_takes_gems_that_are_free_to_collect() {
    let cells =
        CellAnalysis::new(&table(Wizard, "*.S#..*#.#G/...#...#.#."), &CancelToken::default()).unwrap();
    let lower_row = [0, 2, 4, 6, 8, 10].map(|col| cells.cost_to_go(Cell::new(1, col)));
    assert_eq!(lower_row, [3, 3, 2, 2, 1, 0].map(Some));
}

#[test]
fn the_goal_is_reached_with_every_gem_at_par() {
    let reachable =
        CellsWithinCost::new(&level(Castle, "*.S.G"), Cost::MAX, &CancelToken::default()).unwrap();
    let gems_on_goal = [0, 1, 2]
        .map(|budget| reachable.best_arrival_within(Cell::new(0, 4), budget).map(|arrival| arrival.gems));
    assert_eq!(gems_on_goal, [None, Some(0), Some(1)]);
}

#[test]
fn a_route_follows_avoids_or_beats_the_intended_one() {
    use RouteComparison::{Avoids, Beats, Follows};
    let open = (Castle, "S../.../..G", &[(0, 1), (2, 1), (2, 2)][..]);
    let islands = (Wizard, "S#../.#.G", &[(1, 2), (1, 3)][..]);
    for ((piece, grid, intended), route, comparison, departure) in [
        (open, &[(0, 1), (2, 1), (2, 2)][..], Follows, None),
        (open, &[(0, 1), (1, 1), (2, 1), (2, 2)], Follows, Some(2)),
        (open, &[(1, 0), (1, 2), (2, 2)], Avoids, Some(1)),
        (open, &[(0, 2), (2, 2)], Beats, Some(1)),
        // A jump to another cell of the same region counts as the same jump.
        (islands, &[(1, 0), (0, 2), (0, 3), (1, 3)], Follows, None),
    ] {
        let level = level(piece, grid);
        let level = level.edited(|blueprint| blueprint.intended = stops_of(&play(&level, intended))).unwrap();
        let (intended, route) = (IntendedRoute::new(&level).unwrap(), play(&level, route));
        assert_eq!(intended.compare(&route), comparison);
        assert_eq!(intended.departure(&route).map(|departure| departure.move_number), departure);
    }
}

proptest! {
    #![proptest_config(seeded_config(300))]

    #[test]
    fn cell_costs_count_down_along_the_best_route(level in any_level_with_companions(6)) {
        let table = CostToGo::new(&level);
        let cells = CellAnalysis::new(&table, &CancelToken::default()).unwrap();
        prop_assert_eq!(cells.cost_to_go(level.start().cell), table.par().exact());
        let mut visited = HashSet::from([level.start().cell]);
        for step in table.route(level.start()).filter(|step| visited.insert(step.to.cell)) {
            prop_assert_eq!(cells.cost_to_go(step.to.cell), table.cost(step.to));
        }
    }

    #[test]
    fn what_if_agrees_with_solving_after_toggling_each_wall(level in any_level_with_companions(6)) {
        let table = CostToGo::new(&level);
        let mut reported = HashMap::new();
        what_if(&table, &CancelToken::default(), |cell, change| _ = reported.insert(cell, change));
        for cell in level.size().cells() {
            let predicted = match reported.get(&cell) {
                None => table.par().exact(),
                Some(&ParChange::By(by)) => {
                    table.par().exact().and_then(|par| par.checked_add_signed(by as i32))
                }
                Some(&ParChange::GainsRoute(par)) => Some(par),
                Some(ParChange::LosesRoute) => None,
                Some(ParChange::Unknown) => panic!("no search of a small level gives up"),
            };
            let toggled = with_wall_toggled(&level, cell);
            prop_assert_eq!(predicted, toggled.map_or(table.par().exact(), |other| solve(&other).par()));
        }
    }
}
