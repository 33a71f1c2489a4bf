//! Tests of the generator. A tile or companion is *idle* if par is the same
//! without it. For *detour* see [`fewest_detours`], and for *rival* see [`count_rivals`].

use super::quality::longest_forced_run;
use super::{GenerateError, GenerateRequest, KeptRegion, NotFoundReason, generate};
use crate::format::grid::to_grid;
use crate::puzzle::Piece::{Castle, Footman, Wizard};
use crate::puzzle::TileKind::{Fence, Gate, Gem, Ice, Moat, OneWay, Rough, Sentry, Shrine};
use crate::puzzle::{Cell, Level, Piece, Size, TileKind};
use crate::solver::analysis::{
    Difficulty, DifficultyBand, fewest_detours, idle_companions, idle_kinds, is_idle_tile,
};
use crate::solver::{CancelToken, CostToGo, count_rivals};
use crate::testing::level;

fn run(request: &GenerateRequest) -> Result<Level, GenerateError> {
    generate(request, &no_cancel(), |_| {})
}

/// Returns a token that is never cancelled.
fn no_cancel() -> CancelToken {
    CancelToken::default()
}

/// Returns a request for a 6×7 level with a fixed seed.
fn small(piece: Piece, par: u32, tiles: &[TileKind]) -> GenerateRequest {
    let (size, tiles) = (Size::clamped(6, 7), tiles.to_vec());
    GenerateRequest { size, par, tiles, ..GenerateRequest::new(3, piece) }
}

#[test]
fn levels_have_their_par_a_detour_and_no_idle_kind() {
    for request in [
        small(Castle, 7, &[Gem, Moat]),
        small(Castle, 6, &[Shrine]),
        small(Wizard, 4, &[Gate]),
        small(Castle, 6, &[Fence]),
        small(Wizard, 4, &[Fence]),
        small(Footman, 20, &[Fence]),
        small(Footman, 18, &[Rough, OneWay]),
    ] {
        let level = run(&request).unwrap();
        let table = CostToGo::new(&level);
        assert_eq!((table.par().exact(), level.size()), (Some(request.par), request.size));
        assert!(fewest_detours(&table, &no_cancel()) > Some(0));
        assert_eq!(idle_kinds(&level, request.par, &no_cancel()), []);
        for kind in TileKind::SPECIAL {
            assert_eq!(level.has_tile_kind(kind), request.has_tile_kind(kind));
        }
    }
}

#[test]
fn every_companion_sentry_and_lever_matters() {
    for (companions, tiles) in [(2, [Ice].as_slice()), (1, &[Sentry]), (1, &[Gate, Ice])] {
        let request = GenerateRequest { size: Size::clamped(5, 5), companions, ..small(Castle, 8, tiles) };
        let (level, cancel) = (run(&request).unwrap(), &no_cancel());
        assert_eq!(
            (CostToGo::new(&level).par().exact(), level.start().companions().count()),
            (Some(8), companions)
        );
        assert_eq!(idle_companions(&level, 8, cancel).count(), 0);
        let mut parts = level.board().tiles().filter(|(_, tile)| tile.has_stop_effect());
        assert!(parts.all(|(cell, _)| !is_idle_tile(&level, 8, cell, cancel)), "{level:?}");
        assert!(count_rivals(&level, 8, cancel) > Some(200), "{level:?}");
    }
}

#[test]
fn a_large_level_of_ice_and_fences_needs_each_of_its_companions() {
    let request =
        GenerateRequest { size: Size::clamped(12, 12), companions: 3, ..small(Castle, 8, &[Ice, Fence]) };
    let level = run(&request).unwrap();
    assert!(level.is_large() && level.tile_kinds().eq([Ice, Fence]));
    assert_eq!((crate::solve(&level).par(), idle_companions(&level, 8, &no_cancel()).count()), (Some(8), 0));
}

#[test]
fn a_seed_always_gives_the_same_level() {
    let grid = |level: Result<Level, _>| to_grid(level.unwrap().blueprint()).replace('\n', "/");
    let icy = GenerateRequest { size: Size::clamped(5, 5), companions: 1, ..small(Castle, 7, &[Ice]) };
    assert_eq!(grid(run(&small(Castle, 6, &[]))), "......./..#..../.#...../.S#...#/....#../.....#G/");
    assert_eq!(grid(run(&icy)), "_____/__G__/#S_&_/_____/_____/");
}

#[test]
fn a_level_can_be_limited_in_its_run_of_forced_moves() {
    let forced_run = |level: &Level| {
        let route: Vec<_> = CostToGo::new(level).route(level.start()).collect();
        longest_forced_run(level, &route)
    };
    assert_eq!(forced_run(&level(Castle, "S__/##_/G__")), 3);
    let request = GenerateRequest { max_forced_run: Some(1), ..small(Castle, 7, &[Ice]) };
    assert!(forced_run(&run(&request).unwrap()) <= 1);
}

#[test]
fn an_impossible_request_is_refused() {
    for request in [small(Castle, 5, &[Rough]), small(Castle, 0, &[]), small(Castle, 500, &[])] {
        assert!(matches!(run(&request), Err(GenerateError::Impossible(_))));
    }
}

#[test]
fn a_search_that_finds_nothing_says_which_way_to_change_the_request() {
    let reason = |request| match run(&request) {
        Err(GenerateError::NotFound(reason)) => reason,
        other => panic!("{other:?}"),
    };
    let tiny = GenerateRequest { size: Size::clamped(2, 2), ..small(Castle, 3, &[]) };
    assert_eq!(reason(tiny), NotFoundReason::Par(2));
    let (difficulty, max_work) = (Some(DifficultyBand::Hard.range()), 1_000_000);
    let hard = GenerateRequest { difficulty, max_work, ..small(Wizard, 4, &[]) };
    assert!(matches!(reason(hard), NotFoundReason::Difficulty { highest: 1..36, wanted: 36 }));
    let crowded = GenerateRequest { max_work, ..small(Castle, 1, &[Gem, Gate]) };
    assert_eq!(reason(crowded), NotFoundReason::Other);
}

#[test]
fn a_cancelled_search_says_so() {
    let cancel = CancelToken::default();
    cancel.cancel();
    assert_eq!(generate(&small(Castle, 6, &[]), &cancel, |_| {}), Err(GenerateError::Cancelled));
}

#[test]
fn a_level_has_the_difficulty_asked_for() {
    for band in [DifficultyBand::Gentle, DifficultyBand::Easy, DifficultyBand::Medium] {
        let level = run(&GenerateRequest { difficulty: Some(band.range()), ..small(Castle, 5, &[Gem, Ice]) })
            .unwrap();
        assert_eq!(Difficulty::new(&CostToGo::new(&level), &no_cancel()).unwrap().band(), band);
    }
}

#[test]
fn the_kept_region_is_not_changed() {
    let part = crate::format::read(b"S#~\n.*.", "").unwrap().blueprint;
    let kept = Some(KeptRegion { content: part, top_left: Cell::new(2, 3) });
    let level = run(&GenerateRequest { kept_region: kept.clone(), ..small(Castle, 7, &[]) }).unwrap();
    let grid = to_grid(level.blueprint());
    let inside: Vec<&str> = grid.lines().skip(2).take(2).map(|row| &row[3..6]).collect();
    assert_eq!((inside, CostToGo::new(&level).par().exact()), (vec!["S#~", ".*."], Some(7)));
    let too_small = GenerateRequest { kept_region: kept, size: Size::clamped(3, 9), ..small(Castle, 7, &[]) };
    assert!(matches!(run(&too_small), Err(GenerateError::Impossible(_))));
}

#[test]
fn a_large_level_can_be_asked_for_by_its_difficulty() {
    let (size, difficulty) = (Size::clamped(12, 12), Some(DifficultyBand::Medium.range()));
    let level = run(&GenerateRequest { size, difficulty, companions: 3, ..small(Castle, 8, &[Ice, Fence]) });
    let table = CostToGo::new(&level.unwrap());
    assert_eq!(Difficulty::new(&table, &no_cancel()).unwrap().band(), DifficultyBand::Medium);
}
