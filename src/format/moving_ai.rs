//! The `.map` files of the Moving AI Lab's pathfinding benchmarks.

use super::ReadError;
use super::document::{Document, Format, Places};
use super::lines::{Line, Reader};
use crate::puzzle::{Blueprint, Piece, Tile};

fn is_key(line: Line, key: &str) -> bool {
    line.words().next().is_some_and(|word| word.text.eq_ignore_ascii_case(key))
}

pub(super) fn recognises(lines: &[Line]) -> bool {
    matches!(*lines, [first, second, ..] if is_key(first, "type") && (is_key(second, "height") || is_key(second, "width")))
}

pub(super) fn parse(text: &str, offset: usize) -> Result<Document, ReadError> {
    let mut reader = Reader::new(text, offset);
    reader.line("the `type` line")?;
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
    reader.end()?;
    let blueprint = Blueprint { piece: Piece::Footman, ..Blueprint::new(board) };
    Ok(Document::new(Format::MovingAi, blueprint, Places::default()))
}

fn tile(symbol: char) -> Option<Tile> {
    match symbol.to_ascii_uppercase() {
        '.' | 'G' | 'S' => Some(Tile::Floor),
        '@' | 'O' | 'T' | 'W' => Some(Tile::Wall),
        _ => None,
    }
}
