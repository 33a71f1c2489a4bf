//! Parses the values of options: keywords, cells and sizes.

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::puzzle::{Cell, Size};

/// Returns a parser that accepts each of `values` under its `keyword`. It is used instead of clap's
/// `ValueEnum`, so that the library's public types do not depend on clap.
pub(super) fn one_of<T: Copy + Send + Sync + 'static, const N: usize>(
    values: [T; N],
    keyword: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(values.map(keyword)).try_map(move |text| {
        values.into_iter().find(|&value| keyword(value).eq_ignore_ascii_case(&text)).ok_or("unknown keyword")
    })
}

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
