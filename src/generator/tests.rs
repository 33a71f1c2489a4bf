use super::error::NotFoundReason;
use super::quality::longest_forced_run;
use super::{
    Challenge, Day, EndlessRequest, GenerateError, GenerateRequest, KeptRegion, Mechanic, PresetRequest,
    Rating, generate, suggest_harder_edits,
};
use crate::puzzle::{Cell, Level, Piece, Size, Tile, TileKind};
use crate::solver::analysis::{
    Difficulty, DifficultyBand, fewest_detours, idle_cells, idle_companions, idle_kinds, is_idle_tile,
};
use crate::solver::{CancelToken, CostToGo, count_rivals};
use crate::testing::level;

fn run(request: &GenerateRequest) -> Result<Level, GenerateError> {
    generate(request, &CancelToken::default(), |_| {})
}

fn small(piece: Piece, par: u32, tiles: &[TileKind]) -> GenerateRequest {
    GenerateRequest {
        size: Size::clamped(6, 7),
        par,
        tiles: tiles.to_vec(),
        ..GenerateRequest::new(3, piece)
    }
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
        assert!(fewest_detours(&table, &CancelToken::default()) > Some(0));
        assert_eq!(idle_kinds(&level, request.par, &CancelToken::default()), []);
        assert!(
            TileKind::SPECIAL
                .into_iter()
                .all(|kind| level.has_tile_kind(kind) == request.has_tile_kind(kind))
        );
    }
}

#[test]
fn every_companion_sentry_and_lever_matters() {
    for (companions, tiles) in
        [(2, [TileKind::Ice].as_slice()), (1, &[TileKind::Sentry]), (1, &[TileKind::Gate, TileKind::Ice])]
    {
        let request =
            GenerateRequest { size: Size::clamped(5, 5), companions, ..small(Piece::Castle, 8, tiles) };
        let (level, cancel) = (run(&request).unwrap(), &CancelToken::default());
        assert_eq!((CostToGo::new(&level).par(), level.start().companions().count()), (Some(8), companions));
        assert_eq!(idle_companions(&level, 8, cancel).count(), 0);
        let mut parts =
            level.board().tiles().filter(|(_, tile)| matches!(tile, Tile::Lever | Tile::Sentry(_)));
        assert!(parts.all(|(cell, _)| !is_idle_tile(&level, 8, cell, cancel)), "{level:?}");
        assert!(count_rivals(&level, 8, cancel) > 200, "{level:?}");
    }
}

/// Players compare their daily puzzles, so a change here is a change that they will notice.
#[test]
fn a_seed_or_a_day_always_gives_the_same_level() {
    let picture = |level: Level| crate::format::grid::to_grid(level.blueprint()).replace('\n', "/");
    let icy = GenerateRequest {
        size: Size::clamped(5, 5),
        companions: 1,
        ..small(Piece::Castle, 7, &[TileKind::Ice])
    };
    let daily = Day(20_812).puzzle_request().generate(&CancelToken::default(), |_| {});
    assert_eq!(
        [run(&small(Piece::Castle, 6, &[])), run(&icy), daily].map(|level| picture(level.unwrap())),
        [
            "......./..#..../.#...../.S#...#/....#../.....#G/",
            "_____/__G__/#S_&_/_____/_____/",
            ".G#...##./.#...N#../.##B#..../.###.#.../.&#####../###....#./S##....../"
        ]
    );
}

#[test]
fn puzzles_for_players_vary_and_use_every_new_thing() {
    let requests: Vec<GenerateRequest> =
        (20_800..20_860).map(|day| Day(day).puzzle_request().to_generate_request()).collect();
    let distinct = |key: fn(&GenerateRequest) -> u32| {
        requests.iter().map(key).collect::<std::collections::BTreeSet<_>>().len()
    };
    assert!(distinct(|request| request.par) >= 8 && distinct(|request| request.size.area() as u32) >= 6);
    assert_eq!(distinct(|request| request.companions as u32), 3);
    for kind in [TileKind::Ice, TileKind::Sentry, TileKind::Shrine] {
        assert!(requests.iter().any(|request| request.has_tile_kind(kind)), "{kind:?}");
    }
}

#[test]
fn a_puzzle_for_a_player_is_never_a_forced_chain() {
    let chain = level(Piece::Castle, "S__/##_/G__");
    assert_eq!(
        longest_forced_run(&chain, &CostToGo::new(&chain).route(chain.start()).collect::<Vec<_>>()),
        3
    );
    for piece in Piece::ALL {
        let level = PresetRequest { piece, challenge: Challenge::Easy, seed: 1 }
            .generate(&CancelToken::default(), |_| {})
            .unwrap();
        let table = CostToGo::new(&level);
        assert!(longest_forced_run(&level, &table.route(level.start()).collect::<Vec<_>>()) <= 2);
        assert!(count_rivals(&level, table.par().unwrap(), &CancelToken::default()) >= 30);
    }
}

#[test]
fn an_endless_puzzle_has_only_what_was_chosen_and_grows_with_the_rating() {
    let wish =
        EndlessRequest { rating: Rating::INITIAL, mechanics: [Mechanic::Castle, Mechanic::Gems].into() };
    let mut progress = Vec::new();
    let level = wish.generate(1, &CancelToken::default(), |done| progress.push(done)).unwrap();
    assert!(progress.len() > 1 && progress.is_sorted());
    assert!(level.tile_kinds().filter(|&kind| kind != TileKind::Wall).eq([TileKind::Gem]));
    assert!(level.start().piece == Piece::Castle && !level.has_companions());

    let wish = EndlessRequest { mechanics: Mechanic::ALL.into(), ..wish };
    for seed in 0..200 {
        let [easy, hard] =
            [Rating::MIN, Rating::HARDEST].map(|rating| wish.to_generate_request(rating, seed));
        assert!(easy.par + 4 <= hard.par && easy.check().is_ok() && hard.check().is_ok(), "{seed}");
    }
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
fn a_search_that_finds_nothing_says_which_way_to_change_the_request() {
    let shortfall = |request| match run(&request) {
        Err(GenerateError::NotFound(shortfall)) => shortfall,
        other => panic!("{other:?}"),
    };
    let tiny = GenerateRequest { size: Size::clamped(2, 2), ..small(Piece::Castle, 3, &[]) };
    assert_eq!(shortfall(tiny), NotFoundReason::Par(2));
    let hard = GenerateRequest {
        difficulty: Some(DifficultyBand::Hard),
        max_work: 1_000_000,
        ..small(Piece::Wizard, 4, &[])
    };
    assert!(matches!(shortfall(hard), NotFoundReason::Difficulty { highest: 1..36, wanted: 36 }));
    let crowded =
        GenerateRequest { max_work: 1_000_000, ..small(Piece::Castle, 1, &[TileKind::Gem, TileKind::Gate]) };
    assert_eq!(shortfall(crowded), NotFoundReason::Other);
}

#[test]
fn a_cancelled_search_says_so() {
    let cancel = CancelToken::default();
    cancel.cancel();
    assert_eq!(generate(&small(Piece::Castle, 6, &[]), &cancel, |_| {}), Err(GenerateError::Cancelled));
}

#[test]
fn three_suggested_edits_are_harder_and_still_solvable() {
    let easy = level(Piece::Castle, "S...G/...../.....");
    let edits = suggest_harder_edits(&easy, &CancelToken::default(), |_| {});
    assert_eq!(edits.len(), 3);
    for edit in edits {
        let table = CostToGo::new(&easy.edited(|plan| plan.board.set(edit.cell, edit.tile)).unwrap());
        assert_eq!(
            (table.par(), Difficulty::new(&table, &CancelToken::default())),
            (Some(3), Some(edit.difficulty))
        );
    }
}

proptest::proptest! {
    #![proptest_config(crate::testing::seeded_config(60))]

    #[test]
    fn no_suggested_edit_makes_a_tile_pointless(level in crate::testing::any_level(5, "..........##*~>!+")) {
        let cancel = &CancelToken::default();
        for edit in suggest_harder_edits(&level, cancel, |_| {}) {
            let before: Vec<Cell> = idle_cells(&level, CostToGo::new(&level).par().unwrap(), cancel).collect();
            let changed = level.edited(|plan| plan.board.set(edit.cell, edit.tile)).unwrap();
            proptest::prop_assert!(idle_cells(&changed, edit.par, cancel).all(|cell| before.contains(&cell)));
        }
    }
}

#[test]
fn a_level_has_the_difficulty_asked_for() {
    for band in [DifficultyBand::Gentle, DifficultyBand::Easy, DifficultyBand::Medium] {
        let level =
            run(&GenerateRequest { difficulty: Some(band), ..small(Piece::Castle, 5, &[TileKind::Gem]) })
                .unwrap();
        assert_eq!(Difficulty::new(&CostToGo::new(&level), &CancelToken::default()).unwrap().band(), band);
    }
}

#[test]
fn what_is_kept_stays_as_it_is() {
    let part = crate::format::read(b"S#~\n.*.", "").unwrap().blueprint;
    let kept = Some(KeptRegion { content: part, top_left: Cell::new(2, 3) });
    let level = run(&GenerateRequest { kept_region: kept.clone(), ..small(Piece::Castle, 7, &[]) }).unwrap();
    let grid = crate::format::grid::to_grid(level.blueprint());
    let inside: Vec<&str> = grid.lines().skip(2).take(2).map(|row| &row[3..6]).collect();
    assert_eq!((inside, CostToGo::new(&level).par()), (vec!["S#~", ".*."], Some(7)));
    let too_small =
        GenerateRequest { kept_region: kept, size: Size::clamped(3, 9), ..small(Piece::Castle, 7, &[]) };
    assert!(matches!(run(&too_small), Err(GenerateError::Impossible(_))));
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    let solved = [3, 5, 6].map(Day).into();
    assert_eq!([6, 7, 8].map(|today| Day(today).streak(&solved)), [2, 2, 0]);
}
