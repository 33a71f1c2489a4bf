//! The `.map` files of the Moving AI Lab's pathfinding benchmarks.

use super::ReadError;
use super::document::{Document, Format, Places};
use super::legend::Legend;
use super::lines::{Line, Reader};
use crate::puzzle::{Blueprint, Piece, Tile};
use crate::text::printable;

fn is_key(line: Line, key: &str) -> bool {
    line.words().next().is_some_and(|word| word.text.eq_ignore_ascii_case(key))
}

pub(super) fn recognises(lines: &[Line]) -> bool {
    let [first, second, ..] = *lines else { return false };
    is_key(first, "type") && (is_key(second, "height") || is_key(second, "width"))
        || scenarios_map(first, second).is_some()
}

/// The map that a `.scen` file names, given its first two lines.
fn scenarios_map<'a>(first: Line, second: Line<'a>) -> Option<Line<'a>> {
    second.words().find(|word| is_key(first, "version") && word.text.ends_with(".map"))
}

pub(super) fn parse(text: &str, offset: usize, legend: &Legend) -> Result<Document, ReadError> {
    let mut reader = Reader::new(text, offset, legend);
    let first = reader.line("the `type` line")?;
    if let Some(map) = reader.peek_line().and_then(|second| scenarios_map(first, second)) {
        let cause = format!(
            "this is a Moving AI scenario, which lists routes and has no board; open its map, `{}`, with \
             --from ROW,COL and --to ROW,COL. A scenario gives the column before the row",
            printable(map.text, 80)
        );
        return Err(reader.error(map.offset, cause));
    }
    let (mut height, mut width) = (None, None);
    let size = loop {
        let key = reader.word("the `map` line")?;
        match (height, width) {
            (None, _) if is_key(key, "height") => height = Some(reader.number("the height")?),
            (_, None) if is_key(key, "width") => width = Some(reader.number("the width")?),
            (Some(height), Some(width)) if is_key(key, "map") => break reader.size(height, width.0)?,
            _ => return Err(reader.error(key.offset, "expected the lines `height`, `width` and `map`")),
        }
    };
    let board = reader.board(size, tile, "`.`, `G`, `S` for floor and `@`, `O`, `T`, `W` for walls")?;
    let blueprint = Blueprint { piece: Piece::Footman, ..Blueprint::new(board) };
    let mut document = Document::new(Format::MovingAi, blueprint, Places::default());
    document.notes = reader.end(tile)?;
    Ok(document)
}

fn tile(symbol: char) -> Option<Tile> {
    match symbol.to_ascii_uppercase() {
        '.' | 'G' | 'S' => Some(Tile::Floor),
        '@' | 'O' | 'T' | 'W' => Some(Tile::Wall),
        _ => None,
    }
}
