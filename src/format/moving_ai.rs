//! Reads the `.map` files of the Moving AI Lab's pathfinding benchmarks.
//!
//! A map has the lines `type`, `height`, `width` and `map`, and then the rows. It has no start or goal.

use super::ReadError;
use super::document::{Document, FileFormat};
use super::header_reader::HeaderReader;
use super::legend::Legend;
use super::lines::Span;
use crate::puzzle::{Blueprint, Piece, Tile};
use crate::text::printable;

/// Returns whether the first word of `line` is `key`, in either letter case.
fn has_key(line: Span, key: &str) -> bool {
    line.words().next().is_some_and(|word| word.text.eq_ignore_ascii_case(key))
}

/// Returns whether `lines` begin a map or a scenario. A scenario is a list of starts and goals for a map. It
/// is recognised only so that the error can say what it is.
pub(super) fn is_moving_ai(lines: &[Span]) -> bool {
    let [first, second, ..] = *lines else { return false };
    has_key(first, "type") && (has_key(second, "height") || has_key(second, "width"))
        || scenario_map_name(first, second).is_some()
}

/// Returns the name of the map, if these are the first two lines of a scenario (a `.scen` file).
fn scenario_map_name<'a>(first: Span, second: Span<'a>) -> Option<Span<'a>> {
    second.words().find(|word| has_key(first, "version") && word.text.ends_with(".map"))
}

/// Reads the map that begins `offset` bytes into `text`, as a level for a Footman, the piece that walks one
/// cell at a time.
pub(super) fn parse(text: &str, offset: usize, legend: &Legend) -> Result<Document, ReadError> {
    let mut reader = HeaderReader::new(text, offset, legend, tile_from_symbol);
    let first = reader.read_line("the `type` line")?;
    if let Some(map) = reader.peek_line().and_then(|second| scenario_map_name(first, second)) {
        let cause = format!(
            "this is a Moving AI scenario, which lists routes and has no board; open its map, `{}`, with \
             --from ROW,COL and --to ROW,COL. A scenario gives the column before the row",
            printable(map.text, 80)
        );
        return Err(reader.error_at(map.offset, cause));
    }
    let (mut height, mut width) = (None, None);
    let size = loop {
        let key = reader.read_word("the `map` line")?;
        match (height, width) {
            (None, _) if has_key(key, "height") => height = Some(reader.read_number("the height")?),
            (_, None) if has_key(key, "width") => width = Some(reader.read_number("the width")?),
            (Some(rows), Some((cols, _))) if has_key(key, "map") => break reader.check_size(rows, cols)?,
            _ => return Err(reader.error_at(key.offset, "expected the lines `height`, `width` and `map`")),
        }
    };
    let board = reader.read_board(size, "`.`, `G`, `S` for floor and `@`, `O`, `T`, `W` for walls")?;
    reader.finish(FileFormat::MovingAi, Blueprint { piece: Piece::Footman, ..Blueprint::new(board) })
}

fn tile_from_symbol(symbol: char) -> Option<Tile> {
    match symbol.to_ascii_uppercase() {
        '.' | 'G' | 'S' => Some(Tile::Floor),
        '@' | 'O' | 'T' | 'W' => Some(Tile::Wall),
        _ => None,
    }
}
