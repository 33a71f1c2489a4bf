//! Reads and writes the game's own level file, which is in RON (Rusty Object Notation).

use ron::error::{Error, Position, SpannedError};
use ron::extensions::Extensions;
use serde::Deserialize;
use strsim::damerau_levenshtein;

use super::ReadError;
use super::document::{Document, FieldLocations, FileFormat};
use super::error::TextLocation;
use super::fence_symbols;
use super::legend::Legend;
use super::ron_cell::RonCell;
use super::ron_edit::{set_field, to_ron_string};
use super::ron_outline::{RonOutline, comment_length, word_length};
use super::version::{NEWEST_LEVEL_VERSION, level_version};
use crate::puzzle::limits::check_route_length;
use crate::puzzle::{Blueprint, Board, Cell, Land, Piece, Size, Tile};
use crate::text::{count_with_noun, printable};

/// The list of tiles in the error for an unknown map symbol. A test checks that it is complete.
const TILE_SYMBOLS: &str = ". # 2-9 * ~ ^ v < > ! + - C W F _ R B N";

/// The fields of a level file, as serde reads them.
#[derive(Deserialize)]
#[serde(rename = "Level", deny_unknown_fields)]
struct LevelFile {
    /// Not used here. The version is checked before parsing, so that a newer file is reported as newer and
    /// not as having unknown fields.
    #[serde(default, rename = "version")]
    _version: u64,
    #[serde(default)]
    name: String,
    #[serde(default)]
    author: String,
    /// A line of text that introduces the level's idea to the player.
    #[serde(default)]
    teaching: String,
    /// A line of text that is shown only when the player asks for a hint.
    #[serde(default)]
    hint: String,
    scenery: Option<Land>,
    #[serde(default)]
    piece: Piece,
    start: Option<RonCell>,
    goal: Option<RonCell>,
    #[serde(default)]
    companions: Vec<RonCell>,
    /// The rows of the board, with one symbol for each tile.
    map: Vec<String>,
    /// The rows of the board again, with one symbol for the fences of each cell.
    fences: Option<Vec<String>>,
    /// The author's own solution, in the form that `Level::replay` takes.
    #[serde(default)]
    intended: Vec<RonCell>,
}

/// Returns whether `text` looks like a level file: it begins like `(field:`, `Name(field:` or `#![enable`. A
/// grid that is written as a tuple never does.
pub(super) fn is_ron(text: &str) -> bool {
    let text = skip_whitespace_and_comments(text);
    let after_name = skip_whitespace_and_comments(&text[word_length(text)..]);
    let Some(inside) = after_name.strip_prefix('(').map(skip_whitespace_and_comments) else {
        return text.starts_with("#![enable");
    };
    let (field, rest) = inside.split_at(word_length(inside));
    // A level whose first colon is missing is still a level, but a title such as "(version 2)" is not.
    let lacks_colon = ["version", "name", "map"].contains(&field)
        && rest.split([',', '\n']).next().is_some_and(|value| !value.contains(')'));
    !field.is_empty() && skip_whitespace_and_comments(rest).starts_with(':') || lacks_colon
}

fn skip_whitespace_and_comments(mut text: &str) -> &str {
    text = text.trim_start();
    while let Some(length) = comment_length(text) {
        text = text[length..].trim_start();
    }
    text
}

/// Reads the level file that begins `offset` bytes into `text`.
pub(super) fn parse(text: &str, offset: usize, legend: &Legend) -> Result<Document, ReadError> {
    let outline = RonOutline::new(text, offset)?;
    let newest = NEWEST_LEVEL_VERSION;
    if let Some((0, at)) = outline.version {
        let cause = format!("level file version 0 does not exist (it reads versions 1 to {newest})");
        return Err(ReadError::at(text, at, cause));
    } else if let Some((version, at)) = outline.version.filter(|&(version, _)| version > newest) {
        let cause = format!(
            "level file version {version} is newer than this game reads; update the game \
             (it reads versions 1 to {newest})"
        );
        return Err(ReadError::at(text, at, cause));
    }
    let options = ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
    let parsed = options.from_str(&text[offset..]);
    let file: LevelFile = parsed.map_err(|error| explain_ron_error(text, offset, &outline, error))?;

    let mut board = parse_map(text, &outline, &file.map, legend)?;
    if let Some(rows) = &file.fences {
        add_fences(text, &outline, rows, &mut board)?;
    }
    let cell = |RonCell(cell)| cell;
    let blueprint = Blueprint {
        board,
        name: file.name,
        author: file.author,
        teaching: file.teaching,
        hint: file.hint,
        scenery: file.scenery,
        piece: file.piece,
        start: file.start.map(cell),
        goal: file.goal.map(cell),
        companions: file.companions.into_iter().map(cell).collect(),
        intended: file.intended.into_iter().map(cell).collect(),
    };
    check_route_length(&blueprint.intended)
        .map_err(|limit| ReadError::at(text, outline.field_offset("intended").unwrap_or(offset), limit))?;
    let [start, goal, companions, board] = ["start", "goal", "companions", "map"]
        .map(|name| outline.field_offset(name).map(|at| TextLocation::at(text, at)));
    let locations = FieldLocations { start, goal, companions, board };
    let has_comments = outline.has_comments || !text[..offset].trim().is_empty();
    Ok(Document { has_comments, ..Document::new(FileFormat::Ron, blueprint, locations) })
}

/// Turns the strings of the `map` field into a board. `text` and `outline` are for locating errors.
fn parse_map(text: &str, outline: &RonOutline, map: &[String], legend: &Legend) -> Result<Board, ReadError> {
    let start = outline.field_offset("map").unwrap_or(0);
    let cols = map.first().map_or(0, |row| row.trim_end().chars().count());
    let size = Size::new(map.len() as u64, cols as u64).map_err(|limit| ReadError::at(text, start, limit))?;
    let mut tiles = Vec::new();
    for (index, row) in map.iter().map(|row| row.trim_end()).enumerate() {
        let offset = outline.map_row_offsets.get(index).copied().unwrap_or(start);
        for (at, c) in row.char_indices().take(cols) {
            let Some(tile) = legend.tile(c).or(Tile::from_symbol(c)) else {
                let cause = format!("`{c}` is not a tile; the tiles are {TILE_SYMBOLS}");
                return Err(ReadError::at(text, offset + at, cause));
            };
            tiles.push(tile);
        }
        let length = row.chars().count();
        if length != cols {
            let cells = count_with_noun(length, "cell");
            let cause = format!("this row has {cells}, but the first has {cols}; make the rows equally long");
            return Err(ReadError::at(text, offset + length.min(cols), cause));
        }
    }
    Ok(Board::from_fn(size, |cell| tiles[size.index(cell)]))
}

/// Adds the fences in `rows`, which are the strings of the `fences` field, to `board`. `text` and `outline`
/// are for locating errors.
fn add_fences(text: &str, outline: &RonOutline, rows: &[String], board: &mut Board) -> Result<(), ReadError> {
    let start = outline.field_offset("fences").unwrap_or(0);
    let (map_rows, map_cols) = (board.size().rows(), board.size().cols());
    if rows.len() != usize::from(map_rows) {
        let found = count_with_noun(rows.len(), "row");
        let cause = format!("`fences` has {found}, but `map` has {map_rows}; give both the same size");
        let first_extra_row = outline.fence_row_offsets.get(usize::from(map_rows));
        return Err(ReadError::at(text, first_extra_row.copied().unwrap_or(start), cause));
    }
    for (row, symbols) in (0..map_rows).zip(rows) {
        let symbols = symbols.trim_end();
        let offset = outline.fence_row_offsets.get(usize::from(row)).copied().unwrap_or(start);
        for (col, (at, symbol)) in (0..map_cols).zip(symbols.char_indices()) {
            let Some(fences) = fence_symbols::fences_of(symbol, Cell::new(row, col)) else {
                let cause = format!("`{symbol}` is not a symbol for fences; {}", fence_symbols::EXPLANATION);
                return Err(ReadError::at(text, offset + at, cause));
            };
            fences.for_each(|fence| board.set_fence(fence, true));
        }
        let length = symbols.chars().count();
        if length != usize::from(map_cols) {
            let cells = count_with_noun(length, "cell");
            let cause = format!(
                "this row of `fences` has {cells}, but the rows of `map` have {map_cols}; give both the same \
                 size"
            );
            return Err(ReadError::at(text, offset + length.min(map_cols.into()), cause));
        }
    }
    Ok(())
}

/// Turns an error of the RON parser into one that a level's author can understand. The parser began `offset`
/// bytes into `text`.
fn explain_ron_error(text: &str, offset: usize, outline: &RonOutline, error: SpannedError) -> ReadError {
    let offset_of = |position: Position| {
        let lines_above = text[offset..].split_inclusive('\n').take(position.line - 1);
        let line = offset + lines_above.map(str::len).sum::<usize>();
        let column: usize = text[line..].chars().take(position.col - 1).map(char::len_utf8).sum();
        text.len() - skip_whitespace_and_comments(&text[line + column..]).len()
    };
    let (at, is_at_end) = (offset_of(error.span.start), offset_of(error.span.end) == text.len());
    let unknown = |what: &str, found: &str, known: &[&str]| {
        let found = printable(found, 40);
        let distance = |name: &&str| damerau_levenshtein(&name.to_lowercase(), &found.to_lowercase());
        let nearest = known.iter().copied().min_by_key(distance).unwrap_or_default();
        format!("unknown {what} `{found}`; did you mean `{nearest}`?")
    };
    let (at, cause) = match &error.code {
        Error::NoSuchStructField { expected, found, .. } => {
            (outline.field_offset(found).unwrap_or(at), unknown("field", found, expected))
        }
        Error::NoSuchEnumVariant { expected, found, outer } => {
            let what = if outer.as_deref() == Some("Land") { "scenery" } else { "piece" };
            (at, unknown(what, found, expected))
        }
        Error::IntegerOutOfBounds => {
            (at, "this number is off any board; rows and columns run from 0 to 2047".to_owned())
        }
        Error::Eof | Error::ExpectedComma | Error::ExpectedString | Error::ExpectedIdentifier
            if is_at_end =>
        {
            let cause =
                "the file ends before the level does; it is cut off, or a closing `]` or `)` is missing";
            (text.trim_end().len(), cause.to_owned())
        }
        other => (at.min(text.trim_end().len()), other.to_string()),
    };
    ReadError::at(text, at, cause)
}

/// Returns the level file `text` with another name, and with its comments and layout unchanged.
pub(crate) fn replace_level_name(mut text: String, name: &str) -> String {
    set_field(&mut text, "name", &to_ron_string(name));
    text
}

/// Returns the text of a level file, with LF line ends and each row of the map on its own line.
pub fn to_ron(blueprint: &Blueprint) -> String {
    let mut lines = vec![format!("version: {},", level_version(blueprint))];
    lines.push(format!("name: {},", to_ron_string(&blueprint.name)));
    let Blueprint { author, teaching, hint, .. } = blueprint;
    for (field, text) in [("author", author), ("teaching", teaching), ("hint", hint)] {
        lines.extend((!text.is_empty()).then(|| format!("{field}: {},", to_ron_string(text))));
    }
    lines.extend(blueprint.scenery.map(|land| format!("scenery: {},", land.stored_name())));
    lines.push(format!("piece: {},", blueprint.piece.stored_name()));
    let fields = |Cell { row, col }| format!("(row: {row}, col: {col})");
    for (field, cell) in [("start", blueprint.start), ("goal", blueprint.goal)] {
        lines.extend(cell.map(|cell| format!("{field}: {},", fields(cell))));
    }
    if !blueprint.companions.is_empty() {
        let cells: Vec<String> = blueprint.companions.iter().copied().map(fields).collect();
        lines.push(format!("companions: [{}],", cells.join(", ")));
    }
    lines.extend(rows_field_lines("map", blueprint.board.rows()));
    if blueprint.board.has_fences() {
        lines.extend(rows_field_lines("fences", fence_symbols::rows(&blueprint.board)));
    }
    if !blueprint.intended.is_empty() {
        let stops: Vec<String> = blueprint.intended.iter().map(Cell::to_string).collect();
        lines.push(format!("intended: [{}],", stops.join(", ")));
    }
    format!("(\n    {}\n)\n", lines.join("\n    "))
}

/// Returns the lines of a field that has one string for each row of the board.
fn rows_field_lines(field: &str, rows: impl Iterator<Item = String>) -> Vec<String> {
    let mut lines = vec![format!("{field}: [")];
    lines.extend(rows.map(|row| format!("    \"{row}\",")));
    lines.push("],".to_owned());
    lines
}
