//! Decides which format version a level is written as, in a level file and in a share code.
//!
//! A level is written as the oldest version that has all its features. An older release of the game then
//! opens every level that it can play, and for any other level it asks the user to update the game.
//!
//! To add a tile or a piece, raise [`NEWEST_LEVEL_VERSION`] and give the tile or piece that version. Never
//! add anything to a version that has been released. The matches here have no wildcard, so that a new tile or
//! piece does not compile until it has a version.

use crate::puzzle::{Blueprint, Gate, Piece, Sentry, Tile};

/// The newest version of level files and levels' share codes that this release reads.
pub(super) const NEWEST_LEVEL_VERSION: u64 = 3;
/// The version that introduced companions.
pub(super) const COMPANIONS_VERSION: u64 = 2;
/// The version that introduced fences.
pub(super) const FENCES_VERSION: u64 = 3;
/// The version that introduced the designer's hint and choice of scenery.
pub(super) const HINT_AND_SCENERY_VERSION: u64 = 3;

/// Returns the oldest version of a level file or level code that can hold `blueprint`.
pub(super) fn level_version(blueprint: &Blueprint) -> u64 {
    let companions_version = match blueprint.companions.len() {
        0 => 1,
        1..=3 => COMPANIONS_VERSION,
        4.. => 3,
    };
    let fences_version = if blueprint.board.has_fences() { FENCES_VERSION } else { 1 };
    let has_hint_or_scenery = !blueprint.hint.is_empty() || blueprint.scenery.is_some();
    let details_version = if has_hint_or_scenery { HINT_AND_SCENERY_VERSION } else { 1 };
    let version =
        piece_version(blueprint.piece).max(companions_version).max(fences_version).max(details_version);
    blueprint.board.distinct_tiles().into_iter().map(tile_version).fold(version, u64::max)
}

/// Returns the version that introduced `tile`.
fn tile_version(tile: Tile) -> u64 {
    match tile {
        Tile::Floor | Tile::Wall | Tile::Rough(_) | Tile::Gem | Tile::Moat | Tile::OneWay(_) => 1,
        Tile::Lever | Tile::Gate(Gate::Shut | Gate::Open) => 1,
        Tile::Shrine(piece) => piece_version(piece),
        Tile::Ice | Tile::Sentry(Sentry::Rook | Sentry::Bishop | Sentry::Knight) => 2,
    }
}

/// Returns the version that introduced `piece`.
fn piece_version(piece: Piece) -> u64 {
    match piece {
        Piece::Castle | Piece::Wizard | Piece::Footman => 1,
    }
}

#[test]
fn a_released_version_never_gains_a_tile() {
    const SYMBOLS_BY_VERSION: [&str; NEWEST_LEVEL_VERSION as usize] = [".#23456789*~^>v<!+-CWF", "_RBN", ""];
    for tile in Tile::all() {
        let symbols = SYMBOLS_BY_VERSION.get(tile_version(tile) as usize - 1);
        let is_listed = symbols.is_some_and(|symbols| symbols.contains(tile.symbol()));
        assert!(is_listed, "{tile} needs a new `NEWEST_LEVEL_VERSION`, with its own entry in this test");
    }
}

#[test]
fn every_version_of_a_level_has_a_sample_file_and_a_sample_code() {
    for version in 1..=NEWEST_LEVEL_VERSION {
        for name in [format!("level-v{version}.ron"), format!("share-v{version}.txt")] {
            let path = format!("{}/tests/samples/{name}", env!("CARGO_MANIFEST_DIR"));
            let sample = std::fs::read(path).unwrap_or_else(|_| panic!("add tests/samples/{name}"));
            assert_eq!(level_version(&super::read(&sample, &name).unwrap().blueprint), version, "{name}");
        }
    }
}
