//! Helpers for tests: levels written as text, and random levels for property tests.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::puzzle::{Blueprint, Board, Cell, Direction, Fence, Level, Move, MoveKind, Piece, Size, Tile};

/// The characters of the tiles for random levels. A character is repeated to make its tile more common.
pub const ALL_TILES: &str = "..............####37*~~^>v<!!++-CWF______RBN";
/// Tiles for boards that are mostly ice, on which the hero and the companions often block each other's
/// slides.
const ICY_TILES: &str = "______________.##~*!+->RBN";

/// Returns the level for a grid of tile characters (see [`Tile::from_symbol`]) whose rows are joined by `/`.
pub fn level(piece: Piece, grid: &str) -> Level {
    let mut document = crate::format::read(grid.replace('/', "\n").as_bytes(), "Test").unwrap();
    document.blueprint.piece = piece;
    document.into_level().unwrap()
}

/// Returns `level` with fences added. `fences` has the rows of a level file's `fences`, joined by `/`.
pub fn with_fences(level: Level, fences: &str) -> Level {
    let symbols = fences.chars().filter(|&symbol| symbol != '/');
    let add_fences = |blueprint: &mut Blueprint| {
        for (cell, symbol) in level.size().cells().zip(symbols) {
            blueprint.board.set_fence(Fence::new(cell, Direction::Right), "|J".contains(symbol));
            blueprint.board.set_fence(Fence::new(cell, Direction::Down), "_J".contains(symbol));
        }
    };
    level.edited(add_fences).unwrap()
}

/// Returns the fences of `board` in the form that [`with_fences`] takes.
pub fn fence_rows(board: &Board) -> String {
    let symbol =
        |cell| match (board.has_fence(cell, Direction::Right), board.has_fence(cell, Direction::Down)) {
            (false, false) => '.',
            (true, false) => '|',
            (false, true) => '_',
            (true, true) => 'J',
        };
    let row_text = |row| (0..board.size().cols()).map(|col| symbol(Cell::new(row, col))).collect();
    (0..board.size().rows()).map(row_text).collect::<Vec<String>>().join("/")
}

/// Asserts that a list has a value for each of the patterns. It does not compile unless the patterns cover
/// the whole enum, so a new variant must be added to the test, and then to the list.
macro_rules! assert_has_every_variant {
    ($list:expr, $($pattern:pat_param)|+) => {
        for item in $list {
            let ($($pattern)|+) = item;
        }
        $(assert!(
            $list.into_iter().any(|item| matches!(item, $pattern)),
            concat!(stringify!($list), " lacks ", stringify!($pattern))
        );)+
    };
}
pub(crate) use assert_has_every_variant;

/// Returns settings for a property test that tries the same `cases` random cases on every run.
pub fn seeded_config(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..Default::default() }
}

/// The most positions of a random level with companions. It is few enough for a naive search, or for a test
/// that goes through every position.
const MAX_POSITIONS_WITH_COMPANIONS: usize = 12_000;

/// Generates levels of up to `side` × `side` cells, with any tiles, fences and any number of companions.
pub fn any_level_with_companions(side: u16) -> impl Strategy<Value = Level> {
    with_any_companions(
        prop_oneof![any_level(side, ALL_TILES), any_level(side, ICY_TILES)],
        MAX_POSITIONS_WITH_COMPANIONS,
    )
}

/// Generates the same levels as `levels`, with fences and as many as four companions. A companion is left out
/// if it would make more than `max_positions`.
pub fn with_any_companions(
    levels: impl Strategy<Value = Level>,
    max_positions: usize,
) -> impl Strategy<Value = Level> {
    (with_any_fences(levels), prop::collection::vec(any::<prop::sample::Index>(), 0..=5)).prop_map(
        move |(mut level, indices)| {
            for index in indices {
                let cell = level.size().cell(index.index(level.size().area()));
                if let Ok(edited) = level.edited(|blueprint| blueprint.companions.push(cell))
                    && edited.position_count() <= max_positions
                {
                    level = edited;
                }
            }
            level
        },
    )
}

/// Generates the same levels as `levels`, and adds fences to two in three of them.
pub fn with_any_fences(levels: impl Strategy<Value = Level>) -> impl Strategy<Value = Level> {
    let symbols = prop::sample::select(vec![".", "..........|_J", "...|_J"]);
    (levels, symbols, any::<u64>()).prop_map(|(level, symbols, seed)| {
        let mut random = oorandom::Rand32::new(seed);
        let symbol =
            |_: Cell| char::from(symbols.as_bytes()[random.rand_range(0..symbols.len() as u32) as usize]);
        let fences: String = level.size().cells().map(symbol).collect();
        with_fences(level, &fences)
    })
}

/// Generates levels of up to `side` × `side` cells, with no companions and with tiles picked from `tiles`.
pub fn any_level(side: u16, tiles: &'static str) -> impl Strategy<Value = Level> {
    let tile = prop::sample::select(tiles.chars().filter_map(Tile::from_symbol).collect::<Vec<_>>());
    let board = (1..=side, 1..=side).prop_flat_map(move |(rows, cols)| {
        let size = Size::clamped(rows, cols);
        (Just(size), prop::collection::vec(tile.clone(), size.area()), 0..size.area(), 0..size.area())
    });
    let piece = prop::sample::select(Piece::ALL.to_vec());
    (board, piece).prop_filter_map("past a limit", |((size, mut tiles, start, goal), piece)| {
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

/// Returns `level` with all its floor replaced by ice. A grid alone cannot put ice under the figures and the
/// goal.
pub fn on_ice(level: Level) -> Level {
    let board = level.board().map_tiles(|tile| if tile == Tile::Floor { Tile::Ice } else { tile });
    level.edited(|blueprint| blueprint.board = board).unwrap()
}

/// A 16 × 16 level of ice and fences with three companions and par 8. It has too many positions for a table.
pub const LARGE_LEVEL: &str = include_str!("../tests/levels/large.ron");

/// Returns the level in [`LARGE_LEVEL`].
pub fn large_level() -> Level {
    crate::format::read(LARGE_LEVEL.as_bytes(), "Test").unwrap().into_level().unwrap()
}

/// Returns the cells to click to make the moves of one leg, once their figure is chosen. That is the cell
/// where the moves end. If steps lead to a jump, the cell where the jump starts comes first.
pub fn cells_to_click(leg: &[Move]) -> Vec<Cell> {
    match leg {
        [] => Vec::new(),
        [_, .., last] if last.kind == MoveKind::Jump => vec![last.origin(), last.target()],
        [.., last] => vec![last.target()],
    }
}
