//! Holds the guided search, its lower bounds and the answers that rest on it to the full table.

use proptest::collection::vec;
use proptest::prelude::*;

use super::cost_of_win;
use super::graph::reachable_positions;
use crate::puzzle::{Cost, Level, Move, Piece, Position, stops_of, total_cost};
use crate::solver::analysis::{count_best_routes, fewest_detours};
use crate::solver::closest_route::closest_best_route;
use crate::solver::guided::{BoundKind, GuidedSearch, StopAt, space_for};
use crate::solver::observer::NoObserver;
use crate::solver::{
    Algorithm, CancelToken, CostToGo, CostWithoutTactic, Distance, Effort, Hint, Review, SearchLimits,
    SearchRecording, cheapest_goal, count_rivals, find_ideas, par, solve, solve_with, try_solve,
};
use crate::testing::{
    any_level, any_level_with_companions, large_level, level, on_ice, seeded_config, with_any_companions,
};

/// Generates levels with every kind of tile, and as many levels for the fast space of ice.
fn any_level_for_either_space() -> impl Strategy<Value = Level> {
    let as_castle = |level: Level| on_ice(level.edited(|blueprint| blueprint.piece = Piece::Castle).unwrap());
    let ice = with_any_companions(any_level(6, "___________#").prop_map(as_castle), 60_000);
    prop_oneof![any_level_with_companions(5), ice]
}

/// Makes one move for each of the random numbers `choices`, for as long as there is a move.
fn wander(level: &Level, choices: &[usize]) -> Vec<Move> {
    let mut played: Vec<Move> = Vec::new();
    for choice in choices {
        let moves = level.moves(level.position_after(&played));
        played.extend(moves.get(choice % moves.len().max(1)));
    }
    played
}

/// Asserts that the route which `costs` knows from `from` is legal, wins, and costs what `costs` says.
fn assert_route_matches(costs: &CostToGo, from: Position) {
    let route: Vec<Move> = costs.route(from).collect();
    let is_won = costs.level().is_won(route.last().map_or(from, |step| step.to));
    assert_eq!(is_won.then(|| total_cost(&route)), costs.known(from).exact());
}

proptest! {
    #![proptest_config(seeded_config(500))]

    #[test]
    fn the_bound_is_consistent_and_never_too_high(level in any_level_for_either_space()) {
        let (table, space) = (CostToGo::new(&level), space_for(&level, BoundKind::Best));
        let bound = |position| space.lower_bound(position).unwrap_or(Cost::MAX);
        for position in reachable_positions(&level) {
            prop_assert_eq!(space.position(space.key(position)), position);
            prop_assert!(bound(position) <= table.cost(position).unwrap_or(Cost::MAX));
            for step in level.moves(position) {
                prop_assert!(bound(position) <= bound(step.to).saturating_add(step.cost));
            }
        }
    }

    #[test]
    fn searches_and_what_they_remember_agree_with_the_table(
        level in any_level_for_either_space(),
        choices in vec(0..99_usize, 0..8),
        max_cost in 0..6_u32,
    ) {
        let (table, searched) = (CostToGo::new(&level), CostToGo::without_table(&level));
        let cancel = &CancelToken::default();
        for position in wander(&level, &choices).iter().rev().map(|step| step.to).chain([level.start()]) {
            let cost = table.cost(position);
            match searched.search(position, SearchLimits { effort: Effort::Full, max_cost }, cancel) {
                Distance::AtLeast(bound) => {
                    prop_assert!(bound > max_cost && cost.is_none_or(|cost| bound <= cost));
                }
                answer @ (Distance::Exactly(_) | Distance::NoRoute) => {
                    prop_assert_eq!(answer, table.known(position));
                }
            }
            prop_assert_eq!(searched.distance(position), table.known(position));
            assert_route_matches(&searched, position);
        }
    }

    #[test]
    fn hints_and_reviews_agree_with_the_table(
        level in any_level_for_either_space(),
        choices in vec(0..99_usize, 0..6),
    ) {
        let (table, cancel) = (CostToGo::new(&level), &CancelToken::default());
        let mut played = wander(&level, &choices);
        let expected = Hint::new(&table, &played, cancel);
        let hint = Hint::new(&CostToGo::without_table(&level), &played, cancel);
        prop_assert_eq!((hint.remaining, hint.over_par), (expected.remaining, expected.over_par));
        prop_assert_eq!(hint.rewind_to, expected.rewind_to);
        if hint.remaining.exact().is_some() {
            played.extend(hint.route);
            let review = |costs: &CostToGo| Review::new(costs, &played, cancel, |_| {}).unwrap();
            let (expected, review) = (review(&table), review(&CostToGo::without_table(&level)));
            prop_assert_eq!(review.losses, expected.losses);
            let closest = |costs: &CostToGo| closest_best_route(costs, level.start(), &played, cancel);
            prop_assert_eq!(closest(&CostToGo::without_table(&level)), closest(&table));
            prop_assert_eq!(review.other_best_routes, expected.other_best_routes);
        }
    }

    #[test]
    fn best_routes_rivals_and_ideas_agree_with_the_table(level in any_level_for_either_space()) {
        let (table, searched) = (CostToGo::new(&level), CostToGo::without_table(&level));
        let cancel = &CancelToken::default();
        prop_assert_eq!(count_best_routes(&searched, cancel), count_best_routes(&table, cancel));
        prop_assert_eq!(fewest_detours(&searched, cancel), fewest_detours(&table, cancel));
        for idea in find_ideas(&searched, level.start(), cancel).unwrap() {
            let exact = super::ideas::cost_without(&level, &idea);
            prop_assert_ne!(exact, table.par().exact());
            let exact = exact.map_or(CostWithoutTactic::NoRoute, CostWithoutTactic::Exactly);
            prop_assert!([exact, CostWithoutTactic::Higher].contains(&idea.cost_without));
        }
        if let Distance::Exactly(par @ 1..) = table.par() {
            let (space, start) = (space_for(&level, BoundKind::Zero), level.start());
            let limits = SearchLimits { effort: Effort::Full, max_cost: par - 1 };
            let search = GuidedSearch::run(&*space, start, limits, StopAt::EndOfRound, &mut NoObserver);
            prop_assert_eq!(Some(search.stored_count() as u32), count_rivals(&level, par, cancel));
        }
    }
}

#[test]
fn every_algorithm_that_applies_solves_a_large_level() {
    let on_floor = level(
        Piece::Castle,
        &format!("S*&#G{0}/.&.&&{0}{1}", ".".repeat(27), "/".to_owned() + &".".repeat(32)),
    );
    for (level, par) in [(large_level(), 8), (on_floor, 6)] {
        assert!(level.is_large());
        for algorithm in
            [Algorithm::Auto, Algorithm::AStar].into_iter().chain((par == 8).then_some(Algorithm::Bfs))
        {
            let route = try_solve(&level, algorithm).unwrap().route.unwrap();
            assert_eq!((route.cost, cost_of_win(&level, &route.stops)), (par, Some(par)), "{algorithm}");
        }
        assert!(solve_with(&level, Algorithm::Rook).is_err());
        let costs = CostToGo::new(&level);
        assert_eq!((solve(&level).par(), costs.cost(level.start())), (Some(par), Some(par)));
        assert_eq!(
            cost_of_win(&level, &stops_of(&costs.route(level.start()).collect::<Vec<_>>())),
            Some(par)
        );
    }
}

/// Returns a large level that has no route, although the lower bound cannot show that: a knight watches the
/// goal, and two knights guard each other.
fn level_that_is_too_hard() -> Level {
    let rows = ["G", "..N", "", "...N", "", "", "......S&&&"].map(|row| format!("{row:.<32}"));
    level(Piece::Castle, &rows.join("/"))
}

#[test]
fn a_search_that_gives_up_says_at_least_and_never_no_route() {
    let (level, cancel) = (level_that_is_too_hard(), &CancelToken::default());
    assert!(matches!(par(&level, Effort::Tiny, cancel), Distance::AtLeast(3..)));
    let costs = CostToGo::new(&level);
    assert_eq!(costs.par(), Distance::AtLeast(2));
    let answer = costs.search(level.start(), Effort::Tiny, cancel);
    assert!(matches!(answer, Distance::AtLeast(3..)) && costs.par() == answer);
    assert!(matches!(
        SearchRecording::new(&level, Algorithm::Bfs, cancel).unwrap().par,
        Distance::AtLeast(2..)
    ));
}

#[test]
fn a_goal_that_is_too_hard_does_not_hide_an_easy_one() {
    let (level, easy) = (level_that_is_too_hard(), crate::puzzle::Cell::new(6, 0));
    let cheapest = cheapest_goal(&level, &[level.goal(), easy], &CancelToken::default());
    assert_eq!((cheapest.cell, cheapest.has_given_up), (Some(easy), false));
    assert!(cheapest_goal(&level, &[level.goal()], &CancelToken::default()).has_given_up);
}

#[test]
fn a_level_without_a_route_has_nothing_to_rewind_to() {
    let level = level(Piece::Castle, "S.#G");
    let hint = Hint::new(&CostToGo::new(&level), &wander(&level, &[0]), &CancelToken::default());
    assert_eq!((hint.remaining, hint.rewind_to), (Distance::NoRoute, None));
}

#[test]
fn a_cancelled_search_proves_nothing_false_and_can_be_run_again() {
    let (costs, cancel) = (CostToGo::new(&large_level()), CancelToken::default());
    cancel.cancel();
    assert!(matches!(costs.search_par(&cancel), Distance::AtLeast(..=8)));
    assert!(!costs.search_best_routes(costs.level().start(), &cancel));
    assert_eq!(costs.search_par(&CancelToken::default()), Distance::Exactly(8));
    assert!(costs.search_best_routes(costs.level().start(), &CancelToken::default()));
}

#[test]
fn a_large_level_has_a_cheapest_goal_and_may_have_no_route() {
    let (level, cancel) = (large_level(), &CancelToken::default());
    let near = level.moves(level.start())[0].target();
    let goals = [near.min(level.goal()), near.max(level.goal())];
    assert_eq!(cheapest_goal(&level, &goals, cancel).cell, Some(near));
    let walls = crate::puzzle::Direction::ALL.map(|side| crate::puzzle::Fence::new(level.goal(), side));
    let shut =
        level.edited(|blueprint| walls.into_iter().for_each(|fence| blueprint.board.set_fence(fence, true)));
    assert_eq!(par(&shut.unwrap(), Effort::Tiny, cancel), Distance::NoRoute);
}

#[test]
fn the_cost_to_go_can_still_be_shared_between_threads_and_across_a_panic() {
    fn assert_traits<T: Send + Sync + std::panic::UnwindSafe + std::panic::RefUnwindSafe>(costs: T) -> T {
        costs
    }
    assert_eq!(assert_traits(CostToGo::new(&level(Piece::Castle, "S.G"))).par(), Distance::Exactly(1));
}
