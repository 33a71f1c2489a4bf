//! Examples of each aim. Every suggestion in them is also checked by `promises.rs`.

mod promises;

use promises::assert_keeps_promises;

use super::{
    Aim, Edit, Movable, NoSuggestions, Suggestion, SuggestionRequest, edits_in_words, suggest,
    why_no_suggestions,
};
use crate::puzzle::Piece::{Castle, Wizard};
use crate::puzzle::{Cell, Direction, Fence, Level, Tile};
use crate::solver::CancelToken;
use crate::solver::analysis::RouteCount;
use crate::testing::{large_level, level, on_ice, with_fences};

const AIMS: [Aim; 4] = [Aim::Harder, Aim::OneBestRoute, Aim::CloseShortcut, Aim::RemoveUnneeded];

fn request(level: &Level, aim: Aim) -> SuggestionRequest {
    SuggestionRequest { level: level.clone(), aim, keeps_route: true, area: None }
}

fn with_intended(level: Level, stops: &[(u16, u16)]) -> Level {
    level.edited(|blueprint| blueprint.intended = stops.iter().copied().map(Cell::from).collect()).unwrap()
}

/// Returns the suggestions for `request`, after checking that the list only grew and that each is right.
fn suggestions(request: &SuggestionRequest) -> Result<Vec<Suggestion>, NoSuggestions> {
    let mut list: Vec<Suggestion> = Vec::new();
    let result = suggest(request, &CancelToken::default(), |longer| {
        assert!(longer.len() > list.len() && longer.len() <= 5);
        assert!(list.iter().zip(longer).all(|(old, new)| old.edits == new.edits));
        list = longer.to_vec();
    });
    assert_eq!(result.is_ok(), !list.is_empty());
    for (index, suggestion) in list.iter().enumerate() {
        assert_keeps_promises(request, suggestion, index + 1 == list.len());
        assert!(list[..index].iter().all(|earlier| earlier.level != suggestion.level));
    }
    result.map(|()| list)
}

fn words(request: &SuggestionRequest) -> Vec<String> {
    suggestions(request).unwrap().iter().map(|suggestion| edits_in_words(&suggestion.edits)).collect()
}

#[test]
fn a_harder_level_gets_the_obstacle_that_it_is_drawn_with_first() {
    let with_walls = level(Castle, ".S.......G/........#./.########./..........");
    let with_fences = with_fences(level(Castle, ".S.....G/......../........"), "......../._____J./........");
    for (level, used, other) in [(with_walls, "wall", "fence"), (with_fences, "fence", "wall")] {
        let first = &words(&request(&level, Aim::Harder))[0];
        assert!(first.contains(used) && !first.contains(other), "{first}");
    }
}

#[test]
fn one_best_route_is_left_and_it_can_be_the_intended_one() {
    let open = with_intended(level(Castle, "S.../..../...G"), &[(0, 3), (2, 3)]);
    let found = suggestions(&request(&open, Aim::OneBestRoute)).unwrap();
    assert!(found.iter().all(|suggestion| suggestion.best_routes == RouteCount::Few(1)));
    assert_eq!(found[0].edits.len(), 1);
}

#[test]
fn fewer_best_routes_are_offered_if_the_selection_cannot_leave_one() {
    let three_ways = level(Castle, "S...#/#...#/#...G");
    let area = Some([Cell::new(1, 2); 2]);
    let found = suggestions(&SuggestionRequest { area, ..request(&three_ways, Aim::OneBestRoute) }).unwrap();
    assert_eq!(found[0].best_routes, RouteCount::Few(2));
}

#[test]
fn the_many_shortcuts_of_an_open_floor_are_closed_with_a_few_walls() {
    let rows = "S.........../......#...../............/..#........./............/.........#../............";
    let open = level(Castle, &format!("{rows}/...........G"));
    let staircase = with_intended(open, &[(0, 4), (4, 4), (4, 8), (7, 8), (7, 11)]);
    let first = &suggestions(&request(&staircase, Aim::CloseShortcut)).unwrap()[0];
    assert_eq!((first.par, edits_in_words(&first.edits).as_str()), (5, "Add 4 walls"));
}

#[test]
fn a_shortcut_on_ice_is_closed_by_removing_what_it_stops_against() {
    let icy = on_ice(level(Castle, "S..#/..../..G./...."));
    let stops = [(2, 2), (3, 2)].map(Cell::from);
    let icy = icy.edited(|blueprint| stops.iter().for_each(|&cell| blueprint.board.set(cell, Tile::Floor)));
    let long_way = with_intended(icy.unwrap(), &[(3, 0), (3, 2), (2, 2)]);
    let area = Some([Cell::new(0, 3); 2]);
    let request = SuggestionRequest { area, ..request(&long_way, Aim::CloseShortcut) };
    assert_eq!(words(&request), ["Remove a wall at (0, 3)"]);
}

#[test]
fn a_wizards_shortcut_is_closed() {
    let islands = level(Wizard, "S#.#G/#####/.###./#####/##.##");
    let long_way = with_intended(islands, &[(2, 0), (4, 2), (2, 4), (0, 4)]);
    assert_eq!(words(&request(&long_way, Aim::CloseShortcut))[0], "Add a wall at (0, 2)");
}

#[test]
fn parts_that_are_each_unneeded_are_not_removed_together_if_one_is_needed() {
    let two_walls = level(Castle, "S##G/....");
    assert_eq!(words(&request(&two_walls, Aim::RemoveUnneeded)), ["Remove a wall at (0, 1)"]);
}

#[test]
fn everything_unneeded_is_removed_first_and_then_each_kind_alone() {
    let expected = ["Remove a companion and 2 moats", "Remove a companion at (0, 4)", "Remove 2 moats"];
    assert_eq!(words(&request(&level(Castle, "S~G~&"), Aim::RemoveUnneeded)), expected);
}

#[test]
fn a_removal_that_adds_best_routes_comes_last() {
    let found = suggestions(&request(&level(Castle, "S.#/.~./..G"), Aim::RemoveUnneeded)).unwrap();
    let counts: Vec<_> = found.iter().map(|suggestion| suggestion.best_routes).collect();
    assert_eq!(counts, [RouteCount::Few(1), RouteCount::Few(2)]);
}

#[test]
fn a_large_level_gets_suggestions() {
    let large = large_level();
    let mut pars = Vec::new();
    let area = Some([Cell::new(0, 0), Cell::new(7, 7)]);
    let request = SuggestionRequest { area, ..request(&large, Aim::RemoveUnneeded) };
    let cancel = CancelToken::default();
    let result = suggest(&request, &cancel, |list| {
        pars.push(list[0].par);
        cancel.cancel();
    });
    assert_eq!((result, pars), (Ok(()), vec![8]));
}

#[test]
fn the_reason_for_no_suggestions_is_given() {
    let reason = |level: &Level, aim| suggestions(&request(level, aim)).unwrap_err();
    let line = level(Castle, "S.G");
    assert_eq!(reason(&level(Castle, "S#G"), Aim::Harder), NoSuggestions::NoRoute);
    let huge = level(Castle, &vec![".".repeat(300); 300].join("/").replacen("..", "SG", 1));
    assert_eq!(reason(&huge, Aim::Harder), NoSuggestions::TooSlow);
    assert_eq!(reason(&line, Aim::OneBestRoute), NoSuggestions::AlreadyOneBestRoute);
    assert_eq!(reason(&line, Aim::RemoveUnneeded), NoSuggestions::EverythingIsNeeded);
    assert_eq!(reason(&line, Aim::CloseShortcut), NoSuggestions::NoIntendedRoute);
    let shortcut_reason = |stops| reason(&with_intended(line.clone(), stops), Aim::CloseShortcut);
    assert_eq!(shortcut_reason(&[(0, 1)]), NoSuggestions::IntendedRouteBroken);
    assert_eq!(shortcut_reason(&[(0, 2)]), NoSuggestions::NoShortcut);
    assert_eq!(shortcut_reason(&[(0, 1), (0, 2)]), NoSuggestions::NoneFound);
}

#[test]
fn the_advice_names_only_the_limits_that_apply() {
    let advice = |request| why_no_suggestions(NoSuggestions::NoneFound, &request);
    let line = level(Castle, "S.G");
    assert!(!advice(request(&line, Aim::Harder)).contains("Keep my route"));
    assert!(advice(request(&with_intended(line.clone(), &[(0, 2)]), Aim::Harder)).contains("Keep my route"));
    let area = Some([Cell::new(0, 1); 2]);
    assert!(advice(SuggestionRequest { area, ..request(&line, Aim::Harder) }).contains("larger area"));
}

#[test]
fn a_cancelled_search_adds_nothing_more() {
    let open = with_intended(level(Castle, "S..../.#.../....G"), &[(0, 2), (2, 2), (2, 4)]);
    for aim in AIMS {
        let (cancel, mut calls) = (CancelToken::default(), 0);
        let request = SuggestionRequest { keeps_route: false, ..request(&open, aim) };
        let result = suggest(&request, &cancel, |_| {
            calls += 1;
            cancel.cancel();
        });
        assert_eq!((result, calls), (Ok(()), 1), "{aim:?}");
        assert_eq!(suggest(&request, &cancel, |_| calls += 1), Err(NoSuggestions::NoneFound));
        assert_eq!(calls, 1);
    }
}

#[test]
fn edits_are_put_into_words() {
    let (cell, other) = (Cell::new(2, 3), Cell::new(2, 4));
    let add = |new| Edit::SetTile { cell: other, old: Tile::Floor, new };
    let remove = |old| Edit::SetTile { cell, old, new: Tile::Floor };
    let fence = Fence::new(cell, Direction::Up);
    let companion = Edit::Move { what: Movable::Companion, from: cell, to: other };
    let unfence = Edit::RemoveFence(fence);
    let many_tiles = [Tile::Gem, Tile::Moat, Tile::Lever, Tile::Wall].map(remove);
    for (edits, expected) in [
        (&[add(Tile::Wall)][..], "Add a wall at (2, 4)"),
        (&[add(Tile::Ice)], "Add ice at (2, 4)"),
        (&[remove(Tile::Ice)], "Remove ice at (2, 3)"),
        (&[unfence], "Remove a fence below (1, 3)"),
        (&[remove(Tile::Gem), add(Tile::Gem)], "Move a gem to (2, 4)"),
        (&[Edit::AddFence(fence), companion], "Add a fence and move a companion"),
        (&[unfence, unfence, remove(Tile::Wall), unfence], "Remove 3 fences and a wall"),
        (&[add(Tile::Wall), companion, add(Tile::Gem)], "Add a wall and a gem; move a companion"),
        (&many_tiles, "Remove 3 tiles and a wall"),
    ] {
        assert_eq!(edits_in_words(edits), expected);
    }
}
