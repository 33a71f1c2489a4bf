//! Parses the values of options: keywords, cells and sizes.

use std::sync::LazyLock;

use clap::ValueEnum;
use clap::builder::PossibleValue;

use crate::puzzle::{Cell, Piece, Size, TileKind};
use crate::solver::Algorithm;
use crate::solver::analysis::DifficultyBand;

/// A value that the user chooses by its keyword, such as a piece. The wrapper implements clap's `ValueEnum`,
/// so that the library's public types do not depend on clap.
#[derive(Clone, Copy)]
pub(super) struct KeywordValue<T>(pub T);

/// Implements `ValueEnum` for `KeywordValue<$type>`. Each of `$values` is accepted under its `keyword()`.
macro_rules! impl_value_enum {
    ($type:ty, $values:expr) => {
        impl ValueEnum for KeywordValue<$type> {
            fn value_variants<'a>() -> &'a [Self] {
                static VALUES: LazyLock<Vec<KeywordValue<$type>>> =
                    LazyLock::new(|| $values.into_iter().map(KeywordValue).collect());
                &VALUES
            }

            fn to_possible_value(&self) -> Option<PossibleValue> {
                Some(PossibleValue::new(self.0.keyword()))
            }
        }
    };
}

impl_value_enum!(Piece, Piece::ALL);
impl_value_enum!(TileKind, TileKind::SPECIAL);
impl_value_enum!(DifficultyBand, DifficultyBand::ALL);
impl_value_enum!(Algorithm, Algorithm::ALL);

fn parse_pair<T: std::str::FromStr>(text: &str, separators: &[char]) -> Option<(T, T)> {
    let (first, second) = text.split_once(separators)?;
    Some((first.trim().parse().ok()?, second.trim().parse().ok()?))
}

/// Parses a cell that is written as `3,4` or `(3, 4)`.
pub(super) fn parse_cell(text: &str) -> Result<Cell, &'static str> {
    let numbers: Option<(u16, u16)> = parse_pair(text.trim_matches(['(', ')']), &[',']);
    numbers.map(Cell::from).ok_or("expected ROW,COL, each from 0 to 2047, such as 3,4")
}

/// Parses a size that is written as `10x12`.
pub(super) fn parse_size(text: &str) -> Result<Size, String> {
    let (rows, cols) = parse_pair(text, &['x', 'X', '×']).ok_or("expected ROWSxCOLS, such as 10x12")?;
    Size::new(rows, cols).map_err(|limit| limit.to_string())
}

#[test]
fn every_kind_of_tile_but_walls_can_be_named_with_the_tiles_option() {
    let kinds = crate::puzzle::Tile::all().filter_map(|tile| tile.kind());
    for keyword in kinds.filter(|&kind| kind != TileKind::Wall).map(TileKind::keyword) {
        assert!(KeywordValue::<TileKind>::from_str(keyword, false).is_ok(), "--tiles refuses {keyword}");
    }
}
