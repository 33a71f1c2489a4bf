use super::{Day, GenerateError, Request, generate, suggest_harder_edit};
use crate::puzzle::{Level, Piece, Size, TileKind};
use crate::solver::analysis::{Difficulty, fewest_detours, idle_kinds};
use crate::solver::{Cancel, CostToGo};
use crate::testing::level;

fn run(request: &Request) -> Result<Level, GenerateError> {
    generate(request, &Cancel::default(), |_| {})
}

fn small(piece: Piece, par: u32, tiles: &[TileKind]) -> Request {
    Request { size: Size::clamped(6, 7), par, tiles: tiles.to_vec(), ..Request::new(3, piece) }
}

#[test]
fn levels_have_their_par_a_detour_and_no_idle_kind() {
    for request in [
        small(Piece::Castle, 7, &[TileKind::Gem, TileKind::Moat]),
        small(Piece::Castle, 6, &[TileKind::Shrine]),
        small(Piece::Wizard, 4, &[TileKind::Gate]),
        small(Piece::Footman, 18, &[TileKind::Rough, TileKind::OneWay]),
    ] {
        let level = run(&request).unwrap();
        let table = CostToGo::new(&level);
        assert_eq!((table.par(), level.size()), (Some(request.par), request.size));
        assert!(fewest_detours(&table, &Cancel::default()) > Some(0));
        assert_eq!(idle_kinds(&level, request.par, &Cancel::default()), []);
        assert!(TileKind::SPECIAL.into_iter().all(|kind| level.has(kind) == request.wants(kind)));
    }
}

/// Players compare their daily puzzles, so a change here is a change that they will notice.
#[test]
fn a_seed_always_gives_the_same_level() {
    let level = run(&small(Piece::Castle, 6, &[])).unwrap();
    assert_eq!(
        crate::format::grid::to_grid(level.blueprint()).replace('\n', "/"),
        "#...#S./....#../.#..##./.##..#./..#..../G.#...#/"
    );
}

#[test]
fn an_impossible_request_is_refused() {
    for request in [
        small(Piece::Castle, 5, &[TileKind::Rough]),
        small(Piece::Castle, 0, &[]),
        small(Piece::Castle, 500, &[]),
    ] {
        assert!(matches!(run(&request), Err(GenerateError::Impossible(_))));
    }
}

#[test]
fn a_cancelled_search_says_so() {
    let cancel = Cancel::default();
    cancel.cancel();
    assert_eq!(generate(&small(Piece::Castle, 6, &[]), &cancel, |_| {}), Err(GenerateError::Cancelled));
}

#[test]
fn a_suggested_edit_is_harder_and_still_solvable() {
    let easy = level(Piece::Castle, "S..G/..../....");
    let edit = suggest_harder_edit(&easy, &Cancel::default(), |_| {}).unwrap();
    let table = CostToGo::new(&easy.edited(|plan| plan.board.set(edit.cell, edit.tile)).unwrap());
    assert_eq!((table.par(), Difficulty::new(&table, &Cancel::default())), (Some(3), Some(edit.difficulty)));
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    let solved = [3, 5, 6].map(Day).into();
    assert_eq!([6, 7, 8].map(|today| Day(today).streak(&solved)), [2, 2, 0]);
}
