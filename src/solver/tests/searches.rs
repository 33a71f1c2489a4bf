//! Every search gives the true par, and a route that the rules accept.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::naive;
use crate::puzzle::Piece::{Castle, Footman, Wizard};
use crate::puzzle::{Cell, Cost, Level, Slide, total_cost};
use crate::solver::{Algorithm, Cancel, CellState, CostToGo, Recording, solve, solve_with};
use crate::testing::{ALL_TILES, any_level, level, seeded};

fn assert_all_find(level: &Level, par: Option<Cost>) {
    for algorithm in Algorithm::ALL {
        let Ok(solution) = solve_with(level, algorithm) else { continue };
        assert_eq!(solution.par(), par, "{algorithm} on {level:?}");
        if let Some(route) = solution.route {
            assert_eq!(route.cells[0], level.start().cell);
            assert_eq!(
                level.replay_win(&route.cells[1..]).map(|moves| total_cost(&moves)),
                par,
                "{algorithm}"
            );
        }
    }
    let table = CostToGo::new(level);
    assert_eq!(table.par(), par);
    let stops: Vec<Cell> = table.route(level.start()).map(|step| step.to.cell).collect();
    assert_eq!(level.replay_win(&stops).map(|moves| total_cost(&moves)), par);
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
    ] {
        assert_all_find(&level(piece, grid), par);
    }
}

#[test]
fn the_usual_mistakes_are_not_made() {
    assert_all_find(&level(Castle, "S.#/..G/..."), Some(2));
    assert_all_find(&level(Castle, "S../.../#G."), Some(2));
    assert_all_find(&level(Footman, "S#.../.#.#./.#G#./.###./....."), Some(16));
    for piece in [Castle, Wizard, Footman] {
        let at_home = level(piece, "S.G").edited(|plan| plan.goal = plan.start).unwrap();
        assert_all_find(&at_home, Some(0));
    }
}

#[test]
fn each_algorithm_applies_exactly_where_it_is_exact() {
    let applying = |piece, grid| {
        let level = level(piece, grid);
        let names = Algorithm::ALL.into_iter().filter(|&algorithm| solve_with(&level, algorithm).is_ok());
        names.map(Algorithm::keyword).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(applying(Castle, "S3#G"), "auto bfs rook zero-one dijkstra astar");
    assert_eq!(applying(Castle, "S*.G"), "auto bfs zero-one dijkstra astar");
    assert_eq!(applying(Castle, "SW.G"), "auto zero-one dijkstra astar");
    assert_eq!(applying(Castle, "SF3G"), "auto dijkstra astar");
    assert_eq!(applying(Footman, "S..G"), "auto bfs zero-one dijkstra astar dp manhattan");
    assert_eq!(applying(Footman, "S.3G"), "auto dijkstra astar dp");
}

#[test]
fn no_position_is_expanded_twice() {
    let walled_in = format!(
        "S{}/{}{}#/{}#G",
        ".".repeat(39),
        format!("{}/", ".".repeat(40)).repeat(37),
        ".".repeat(39),
        ".".repeat(38)
    );
    for algorithm in
        [Algorithm::Auto, Algorithm::Bfs, Algorithm::ZeroOne, Algorithm::Dijkstra, Algorithm::AStar]
    {
        assert_eq!(solve_with(&level(Castle, &walled_in), algorithm).unwrap().expanded, 40 * 40 - 3);
    }
}

#[test]
fn a_recording_replays_the_real_search() {
    let level = level(Footman, "S.3G");
    let recording = Recording::new(&level, Algorithm::Dijkstra, &Cancel::default()).unwrap();
    assert_eq!(recording.solution, solve_with(&level, Algorithm::Dijkstra).unwrap());
    let states = [1, 2, 3].map(|time| recording.state(Cell::new(0, 2), time));
    assert_eq!(states, [None, Some(CellState::Frontier(4)), Some(CellState::Settled(4))]);
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn every_search_agrees_with_the_naive_one(level in any_level(7, ALL_TILES)) {
        assert_all_find(&level, naive::par(&level));
    }

    #[test]
    fn plain_boards_agree_with_the_naive_search(level in any_level(10, ".....##29")) {
        assert_all_find(&level, naive::par(&level));
    }

    #[test]
    fn tuned_searches_agree_across_blocks(
        level in prop_oneof![any_level(40, "."), any_level(40, "........#"), any_level(40, "..#"), any_level(40, ".##"), any_level(40, ".#2459")],
    ) {
        assert_all_find(&level, solve_with(&level, Algorithm::Dijkstra).unwrap().par());
    }

    #[test]
    fn watching_changes_no_answer(level in any_level(12, "...#4")) {
        prop_assert_eq!(Recording::new(&level, Algorithm::Auto, &Cancel::default()).unwrap().solution, solve(&level));
    }

    #[test]
    fn the_backward_rules_give_the_same_moves(level in any_level(5, ALL_TILES)) {
        let can_stand = |&position: &crate::puzzle::Position| {
            level.board().tile(position.cell).footing(position.swapped).rest(position.cell).is_ok() && position.gems.contains(level.gem_at(position.cell))
        };
        let (mut forward, mut backward) = (BTreeSet::new(), BTreeSet::new());
        for position in (0..level.position_count()).map(|index| level.position(index)).filter(can_stand) {
            let index = level.index(position);
            forward.extend(level.moves(position).iter().map(|step| (index, level.index(step.to), step.cost)));
            level.visit_origins(position, |origin, cost| {
                backward.extend((!level.is_won(origin)).then(|| (level.index(origin), index, cost)));
                Slide::GoOn
            });
        }
        prop_assert_eq!(forward, backward);
    }
}
