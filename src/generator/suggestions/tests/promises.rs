//! The checks that a suggestion does what its aim and its request promise, and a property test of them.

use proptest::prelude::*;

use super::{AIMS, suggestions};
use crate::generator::suggestions::edit::Movable;
use crate::generator::suggestions::edit::apply_edits;
use crate::generator::{Aim, Edit, NoSuggestions, Suggestion, SuggestionRequest};
use crate::puzzle::{Cell, Cost, Direction, Fence, Level, Tile, stops_of, total_cost};
use crate::solver::analysis::{Difficulty, count_best_routes, idle_cells, idle_fences, is_idle_tile};
use crate::solver::{CancelToken, CostToGo};
use crate::testing::{any_level, seeded_config, with_any_companions};

/// Returns by how much the intended route is over `par`, or `None` unless there is one that wins.
fn intended_over_par(level: &Level, par: Cost) -> Option<Cost> {
    let stops = Some(&level.blueprint().intended).filter(|stops| !stops.is_empty())?;
    Some(total_cost(&level.replay_win(stops)?) - par)
}

/// Checks `suggestion` against full tables of both levels, which the search itself does not use.
pub fn assert_keeps_promises(request: &SuggestionRequest, suggestion: &Suggestion, is_last: bool) {
    let (old, new, cancel) = (&request.level, &suggestion.level, &CancelToken::default());
    let (old_table, new_table) = (CostToGo::new(old), CostToGo::new(new));
    let (old_par, par) = (old_table.search_par(cancel).exact().unwrap(), suggestion.par);
    assert_eq!(apply_edits(old, &suggestion.edits).as_ref(), Some(new));
    assert_eq!(new_table.search_par(cancel).exact(), Some(par));
    assert_eq!(count_best_routes(&new_table, cancel), suggestion.best_routes);
    assert_eq!(Difficulty::new(&new_table, cancel), suggestion.difficulty);
    if let Some(area) = request.area {
        assert_is_unchanged_outside(area, old, new);
    }
    if let Some(before) = intended_over_par(old, old_par).filter(|_| request.keeps_route) {
        assert!(intended_over_par(new, par).unwrap() <= before);
    }
    let (old_routes, routes) =
        (count_best_routes(&old_table, cancel).number(), suggestion.best_routes.number());
    match request.aim {
        Aim::Harder => {
            assert!(suggestion.difficulty.unwrap() > Difficulty::new(&old_table, cancel).unwrap());
            assert_nothing_becomes_idle(old, old_par, suggestion);
        }
        Aim::OneBestRoute => assert!(routes < old_routes && par >= old_par),
        Aim::CloseShortcut => assert_eq!(intended_over_par(new, par), Some(0)),
        Aim::RemoveUnneeded => assert!(par == old_par && (routes <= old_routes || is_last)),
    }
}

fn assert_is_unchanged_outside([first, last]: [Cell; 2], old: &Level, new: &Level) {
    let is_outside = |cell: &Cell| {
        cell.row < first.row || cell.row > last.row || cell.col < first.col || cell.col > last.col
    };
    let contents = |level: &Level, cell: Cell| {
        let fences =
            Direction::ALL.map(|side| is_outside(&cell.step(side)) && level.board().has_fence(cell, side));
        let has_companion = level.blueprint().companions.contains(&cell);
        (level.board().tile(cell), fences, has_companion, level.start().cell == cell, level.goal() == cell)
    };
    for cell in old.size().cells().filter(is_outside) {
        assert_eq!(contents(old, cell), contents(new, cell));
    }
}

fn assert_nothing_becomes_idle(old: &Level, old_par: Cost, suggestion: &Suggestion) {
    let (new, cancel) = (&suggestion.level, &CancelToken::default());
    let idle_before: Vec<Cell> = idle_cells(old, old_par, cancel).collect();
    for cell in idle_cells(new, suggestion.par, cancel) {
        let moved_there = |&from: &Cell| {
            suggestion.edits.contains(&Edit::Move { what: Movable::Companion, from, to: cell })
        };
        // `idle_cells` lists no ice on a board that is mostly ice, and an edit can change which is more.
        let was_idle_ice = old.board().tile(cell) == Tile::Ice && is_idle_tile(old, old_par, cell, cancel);
        assert!(idle_before.contains(&cell) || idle_before.iter().any(moved_there) || was_idle_ice);
    }
    let idle_before: Vec<Fence> = idle_fences(old, old_par, cancel).collect();
    for fence in idle_fences(new, suggestion.par, cancel) {
        assert!(idle_before.contains(&fence) || !old.board().contains_fence(fence));
    }
}

/// Returns `level` with an intended route that makes the moves with these numbers, and then best moves.
fn with_random_intended(level: Level, choices: &[usize]) -> Level {
    let (table, mut moves) = (CostToGo::new(&level), Vec::new());
    for &choice in choices {
        let mut options = level.moves(level.position_after(&moves));
        options.retain(|step| table.loss(*step).is_some());
        moves.extend(options.get(choice % options.len().max(1)));
    }
    moves.extend(table.route(level.position_after(&moves)));
    level.edited(|blueprint| blueprint.intended = stops_of(&moves)).unwrap()
}

proptest! {
    #![proptest_config(seeded_config(80))]

    #[test]
    fn every_suggestion_keeps_its_promises(
        level in with_any_companions(
            prop_oneof![any_level(5, "................##3*~>!+WRN__"), any_level(5, "__________#.")],
            300,
        ),
        choices in prop::collection::vec(0..100_usize, 0..3),
        keeps_route in any::<bool>(),
        corner in prop::option::of((0..2_u16, 0..2_u16)),
    ) {
        let level = with_random_intended(level, &choices);
        let area = corner.map(|corner| [Cell::from(corner), Cell::from(corner).offset((2, 2))]);
        for aim in AIMS {
            let result = suggestions(&SuggestionRequest { level: level.clone(), aim, keeps_route, area });
            let is_unlimited = area.is_none() && !keeps_route;
            if is_unlimited && result.err() == Some(NoSuggestions::EverythingIsNeeded) {
                let (par, cancel) = (CostToGo::new(&level).par().exact().unwrap(), &CancelToken::default());
                prop_assert_eq!(idle_cells(&level, par, cancel).next(), None);
                prop_assert_eq!(idle_fences(&level, par, cancel).next(), None);
            }
        }
    }
}
