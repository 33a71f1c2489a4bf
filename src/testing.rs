//! Levels for tests.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::puzzle::{Blueprint, Board, Level, Piece, Size, Tile};

/// Tile characters, repeated to weight them.
pub const ALL_TILES: &str = "..............####37*~~^>v<!!++-CWF______RBN";
/// Boards on which figures have much to do with one another.
pub const ICY_TILES: &str = "______________.##~*!+->RBN";

/// A level from a bare grid whose rows are joined by `/`.
pub fn level(piece: Piece, grid: &str) -> Level {
    let mut document = crate::format::read(grid.replace('/', "\n").as_bytes(), "Test").unwrap();
    document.blueprint.piece = piece;
    document.into_level().unwrap()
}

/// The same cases on every run.
pub fn seeded_config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(2026),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn any_piece() -> impl Strategy<Value = Piece> {
    prop::sample::select(Piece::ALL.to_vec())
}

/// Small enough for a naive search, or for a test that goes through every position.
const MAX_POSITIONS_WITH_COMPANIONS: usize = 12_000;

/// Levels with every tile, and with any number of companions.
pub fn any_level_with_companions(side: u16) -> impl Strategy<Value = Level> {
    let level = prop_oneof![any_level(side, ALL_TILES), any_level(side, ICY_TILES)];
    (level, prop::collection::vec(any::<prop::sample::Index>(), 0..=4)).prop_map(|(mut level, places)| {
        for place in places {
            let cell = level.size().cell(place.index(level.size().area()));
            let joined = level.edited(|plan| plan.companions.push(cell));
            level = joined
                .ok()
                .filter(|level| level.position_count() <= MAX_POSITIONS_WITH_COMPANIONS)
                .unwrap_or(level);
        }
        level
    })
}

/// Levels for a hero alone, of any shape up to `side` × `side`, drawn from the characters of `tiles`.
pub fn any_level(side: u16, tiles: &'static str) -> impl Strategy<Value = Level> {
    let tile = prop::sample::select(tiles.chars().filter_map(Tile::from_symbol).collect::<Vec<_>>());
    let board = (1..=side, 1..=side).prop_flat_map(move |(rows, cols)| {
        let size = Size::clamped(rows, cols);
        (Just(size), prop::collection::vec(tile.clone(), size.area()), 0..size.area(), 0..size.area())
    });
    (board, any_piece()).prop_filter_map("past a limit", |((size, mut tiles, start, goal), piece)| {
        for index in [start, goal] {
            if !tiles[index].is_ground() {
                tiles[index] = Tile::Floor;
            }
        }
        let board = Board::from_fn(size, |cell| tiles[size.index(cell)]);
        let (start, goal) = (Some(size.cell(start)), Some(size.cell(goal)));
        Level::new(Blueprint { name: "Test".into(), piece, start, goal, ..Blueprint::new(board) }).ok()
    })
}
