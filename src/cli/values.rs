//! How option values are spelt.

use clap::ValueEnum;
use clap::builder::PossibleValue;

use crate::puzzle::{Cell, Piece, Size, TileKind};
use crate::solver::Algorithm;
use crate::solver::analysis::DifficultyBand;

/// Keeps clap out of the library's public types.
#[derive(Clone, Copy)]
pub(super) struct KeywordValue<T>(pub T);

/// Gives clap the values of `KeywordValue<$type>`, and the name of each.
macro_rules! named_values {
    ($type:ty, $values:expr) => {
        impl ValueEnum for KeywordValue<$type> {
            fn value_variants<'a>() -> &'a [Self] {
                static NAMED: std::sync::LazyLock<Vec<KeywordValue<$type>>> =
                    std::sync::LazyLock::new(|| $values.into_iter().map(KeywordValue).collect());
                &NAMED
            }

            fn to_possible_value(&self) -> Option<PossibleValue> {
                Some(PossibleValue::new(self.0.keyword()))
            }
        }
    };
}

named_values!(Piece, Piece::ALL);
named_values!(TileKind, TileKind::SPECIAL);
named_values!(DifficultyBand, DifficultyBand::ALL);
named_values!(Algorithm, Algorithm::ALL);

fn parse_pair<T: std::str::FromStr>(text: &str, separators: &[char]) -> Option<(T, T)> {
    let (first, second) = text.split_once(separators)?;
    Some((first.trim().parse().ok()?, second.trim().parse().ok()?))
}

pub(super) fn parse_cell(text: &str) -> Result<Cell, &'static str> {
    let numbers: Option<(u16, u16)> = parse_pair(text.trim_matches(['(', ')']), &[',']);
    numbers.map(Cell::from).ok_or("expected ROW,COL, each from 0 to 2047, such as 3,4")
}

pub(super) fn parse_size(text: &str) -> Result<Size, String> {
    let (rows, cols) = parse_pair(text, &['x', 'X', '×']).ok_or("expected ROWSxCOLS, such as 10x12")?;
    Size::new(rows, cols).map_err(|limit| limit.to_string())
}
