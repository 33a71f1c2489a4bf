//! Tests of the generator, its presets and its suggestions. A tile or companion is *idle* if par is the same
//! without it. For *detour* see [`fewest_detours`], and for *rival* see [`count_rivals`].

use std::collections::BTreeSet;

use super::quality::longest_forced_run;
use super::{Challenge, Day, EndlessRequest, KeptRegion, Mechanic, PresetRequest, Rating};
use super::{GenerateError, GenerateRequest, NotFoundReason, generate};
use crate::format::grid::to_grid;
use crate::puzzle::Piece::{Castle, Footman, Wizard};
use crate::puzzle::TileKind::{Fence, Gate, Gem, Ice, Moat, OneWay, Rough, Sentry, Shrine, Wall};
use crate::puzzle::{Cell, Level, Piece, Size, TileKind};
use crate::solver::analysis::{
    Difficulty, DifficultyBand, fewest_detours, idle_companions, idle_kinds, is_idle_tile,
};
use crate::solver::{CancelToken, CostToGo, count_rivals};
use crate::testing::{assert_has_every_variant, level};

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

/// Players compare their daily puzzles, so a change here is a change that they will notice.
#[test]
fn a_seed_or_a_day_always_gives_the_same_level() {
    let grid = |level: Result<Level, _>| to_grid(level.unwrap().blueprint()).replace('\n', "/");
    let icy = GenerateRequest { size: Size::clamped(5, 5), companions: 1, ..small(Castle, 7, &[Ice]) };
    let daily = Day(20_812).puzzle_request().generate(&no_cancel(), |_| {});
    assert_eq!(grid(run(&small(Castle, 6, &[]))), "......./..#..../.#...../.S#...#/....#../.....#G/");
    assert_eq!(grid(run(&icy)), "_____/__G__/#S_&_/_____/_____/");
    assert_eq!(grid(daily), ".G#...##./.#...N#../.##B#..../.###.#.../.&#####../###....#./S##....../");
}

#[test]
fn puzzles_for_players_vary_and_use_companions_ice_sentries_and_shrines() {
    let requests =
        Vec::from_iter((20_800..20_860).map(|day| Day(day).puzzle_request().to_generate_request()));
    let distinct = |key: fn(&GenerateRequest) -> u32| BTreeSet::from_iter(requests.iter().map(key)).len();
    assert!(distinct(|request| request.par) >= 8 && distinct(|request| request.size.area() as u32) >= 6);
    assert_eq!(distinct(|request| request.companions as u32), 3);
    for kind in [Ice, Sentry, Shrine] {
        assert!(requests.iter().any(|request| request.has_tile_kind(kind)), "{kind:?}");
    }
}

#[test]
fn a_puzzle_for_a_player_has_no_long_run_of_forced_moves() {
    let forced_run = |level: &Level| {
        let route: Vec<_> = CostToGo::new(level).route(level.start()).collect();
        longest_forced_run(level, &route)
    };
    assert_eq!(forced_run(&level(Castle, "S__/##_/G__")), 3);
    for piece in Piece::ALL {
        let request = PresetRequest { piece, challenge: Challenge::Easy, seed: 1 };
        let level = request.generate(&no_cancel(), |_| {}).unwrap();
        assert!(forced_run(&level) <= 2);
        assert!(count_rivals(&level, CostToGo::new(&level).par().exact().unwrap(), &no_cancel()) >= Some(30));
    }
}

#[test]
fn an_endless_puzzle_has_only_what_was_chosen_and_grows_with_the_rating() {
    let mechanics = [Mechanic::Castle, Mechanic::Gems].into();
    let request = EndlessRequest { rating: Rating::INITIAL, mechanics };
    let mut progress = Vec::new();
    let level = request.generate(1, &no_cancel(), |done| progress.push(done)).unwrap();
    assert!(progress.len() > 1 && progress.is_sorted());
    assert!(level.tile_kinds().filter(|&kind| kind != Wall).eq([Gem]));
    assert!(level.start().piece == Castle && !level.has_companions());

    let request = EndlessRequest { mechanics: Mechanic::ALL.into(), ..request };
    for seed in 0..200 {
        let [easy, hard] =
            [Rating::MIN, Rating::HARDEST].map(|rating| request.to_generate_request(rating, seed));
        assert!(easy.par + 4 <= hard.par && easy.check().is_ok() && hard.check().is_ok(), "{seed}");
    }
}

#[test]
fn every_piece_and_special_tile_is_a_listed_mechanic() {
    use Mechanic as M;
    assert_has_every_variant!(
        Mechanic::ALL,
        M::Castle
            | M::Wizard
            | M::Footman
            | M::Ice
            | M::Companions
            | M::Sentries
            | M::Levers
            | M::Gems
            | M::Shrines
            | M::Moats
            | M::OneWays
            | M::Mud
    );
    assert!(Piece::ALL.iter().all(|&piece| Mechanic::ALL.map(Mechanic::piece).contains(&Some(piece))));
    let kinds = Mechanic::ALL.map(Mechanic::tile_kind);
    assert!(TileKind::SPECIAL.iter().all(|&kind| kind == Fence || kinds.contains(&Some(kind))));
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
    let (difficulty, max_work) = (Some(DifficultyBand::Hard), 1_000_000);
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
        let level = run(&GenerateRequest { difficulty: Some(band), ..small(Castle, 5, &[Gem]) }).unwrap();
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
fn a_streak_lasts_until_a_whole_day_is_missed() {
    let solved = [3, 5, 6].map(Day).into();
    assert_eq!([6, 7, 8].map(|today| Day(today).streak(&solved)), [2, 2, 0]);
}
