//! Tests of subgoals, which are the cells that figures have to reach in a route.

use proptest::prelude::*;

use crate::puzzle::Piece::{Castle, Footman};
use crate::puzzle::{Level, Move, Tile};
use crate::solver::{CostToGo, subgoals_from_the_end};
use crate::testing::{any_level_with_companions, level, seeded_config};
use crate::wording::subgoal_hint;

/// Returns a Castle's level in which all floor is ice, also under the figures and the goal.
pub fn on_ice(grid: &str) -> Level {
    let freeze = |tile| if tile == Tile::Floor { Tile::Ice } else { tile };
    level(Castle, grid).edited(|blueprint| blueprint.board = blueprint.board.map_tiles(freeze)).unwrap()
}

fn best_route(level: &Level) -> Vec<Move> {
    CostToGo::new(level).route(level.start()).collect()
}

/// Returns the hint for each subgoal of a best route, with the coordinates of its cell.
fn hints(level: &Level) -> Vec<String> {
    let subgoals = subgoals_from_the_end(level, &best_route(level)).into_iter();
    subgoals
        .map(|goal| subgoal_hint(goal, level).replace("the marked cell", &goal.cell.to_string()))
        .collect()
}

#[test]
fn each_purpose_is_found_and_worded() {
    for (level, expected) in [
        (on_ice("S_G_/###&"), "Get the companion to (0, 3), so that the Castle can stop on the flag."),
        (level(Castle, "S.G/&../#.R"), "Get the companion to (1, 2), so that it blocks the rook’s view."),
        (level(Castle, "S&G/#.#"), "Get the companion to (1, 1), so that it is out of the way."),
        (level(Castle, "S!+G"), "Get the Castle to (0, 1), so that the lever opens a gate."),
        (on_ice("S!G-"), "Get the Castle to (0, 1), so that the lever shuts a gate to stop against."),
        (
            level(Castle, "S!G/##-/##R"),
            "Get the Castle to (0, 1), so that a gate shuts and blocks the rook’s view.",
        ),
        (level(Castle, "SB.G"), "Get the Castle to (0, 1), so that it takes the bishop."),
        (level(Castle, "S*./##G"), "Get the Castle to (0, 1), so that it picks up the gem."),
        (level(Castle, "SW#G"), "Get the Castle to (0, 1), so that it becomes a Wizard."),
        (level(Footman, "S../##./##G"), "Get the Footman to (0, 2), on its way to the flag."),
    ] {
        assert_eq!(hints(&level), [expected]);
    }
}

#[test]
fn subgoals_go_backward_from_the_end_of_the_route() {
    let cells = |level: &Level| {
        let subgoals = subgoals_from_the_end(level, &best_route(level));
        subgoals.iter().map(|subgoal| subgoal.cell.into()).collect::<Vec<(u16, u16)>>()
    };
    assert_eq!(cells(&level(Castle, "SN.B.G")), [(0, 3), (0, 1)]);
    assert_eq!(cells(&level(Castle, "S.##/#..#/##.G")), [(2, 2), (1, 2)]);
}

proptest! {
    #![proptest_config(seeded_config(400))]

    #[test]
    fn the_route_reaches_each_of_its_subgoals(level in any_level_with_companions(5)) {
        let route = best_route(&level);
        for subgoal in subgoals_from_the_end(&level, &route) {
prop_assert!(route.iter().any(|&step| step.figure == subgoal.figure && subgoal.is_reached_by(step)));
}}}
