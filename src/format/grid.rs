//! Bare grids: rows of tile characters, perhaps pasted from source code or a spreadsheet.

use super::ReadError;
use super::document::{Document, Format, Places};
use super::error::Place;
use super::lines::is_separator;
use super::title::grid_start;
use crate::puzzle::limits::{MAX_COMPANIONS, MAX_SIDE};
use crate::puzzle::{Blueprint, Board, Endpoint, Piece, Size, Tile};
use crate::text::counted;

pub(super) fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '`' | '“' | '”' | '‘' | '’' | '„' | '«' | '»')
}

pub(super) fn is_cell(c: char) -> bool {
    Tile::from_symbol(c).is_some() || matches!(c, '0' | 'S' | 's' | 'G' | 'g' | '&' | '…')
}

pub(super) fn belongs_in_grid(c: char) -> bool {
    is_cell(c) || is_quote(c) || is_separator(c) || "[](){}".contains(c)
}

pub(super) fn unknown_tile(c: char) -> String {
    format!("`{c}` is not a tile; the tiles are . # 2-9 * ~ ^ v < > ! + - C W F _ R B N")
}

/// Gathers cells into rows of equal length.
#[derive(Default)]
struct Rows {
    symbols: Vec<u8>,
    cols: usize,
    row_start: usize,
    /// The index and the offset of the start and of the goal.
    endpoints: [Option<(usize, usize)>; 2],
    /// The index and the offset of each companion.
    companions: Vec<(usize, usize)>,
    first_zero: Option<usize>,
    /// The offsets of the first cell and just past the last.
    span: (usize, usize),
}

impl Rows {
    fn row_length(&self) -> usize {
        self.symbols.len() - self.row_start
    }

    fn push(&mut self, text: &str, offset: usize, c: char) -> Result<(), ReadError> {
        let fail = |cause: String| Err(ReadError::at(text, offset, cause));
        let side = usize::from(MAX_SIDE);
        if self.row_length() == side || self.cols > 0 && self.row_start == side * self.cols {
            return fail(format!("the board goes past the limit of {side} × {side} here"));
        }
        let symbol = c.to_ascii_uppercase();
        if let Some(which) = "SG".find(symbol)
            && self.endpoints[which].replace((self.symbols.len(), offset)).is_some()
        {
            return fail(format!("this is a second `{symbol}`; a level has one start and one goal"));
        }
        if c == '&' {
            if self.companions.len() == MAX_COMPANIONS {
                return fail(format!("this `&` goes past the limit of {MAX_COMPANIONS} companions"));
            }
            self.companions.push((self.symbols.len(), offset));
        }
        self.first_zero = self.first_zero.or((c == '0').then_some(offset));
        self.span = (if self.symbols.is_empty() { offset } else { self.span.0 }, offset + 1);
        self.symbols.push(symbol as u8);
        Ok(())
    }

    fn end_row(&mut self, text: &str) -> Result<(), ReadError> {
        match (self.row_length(), self.cols) {
            (0, _) => {}
            (length, 0) => self.cols = length,
            (length, cols) if length == cols => {}
            (length, cols) => {
                let cause = format!("this row has {}, but the first has {cols}", counted(length, "cell"));
                return Err(ReadError::at(text, self.span.1 - usize::from(length > cols), cause));
            }
        }
        self.row_start = self.symbols.len();
        Ok(())
    }
}

fn scan(text: &str) -> Result<Rows, ReadError> {
    let mut rows = Rows::default();
    let (mut depth, mut quote_start) = (0_usize, None);
    let mut offset = grid_start(text);
    while let Some(c) = text[offset..].chars().next() {
        let rest = &text[offset..];
        let mut length = c.len_utf8();
        match c {
            'v' if rest.starts_with("vec![") => length = "vec!".len(),
            '/' if rest.starts_with("//") => length = rest.find('\n').unwrap_or(rest.len()),
            // Spreadsheets and NumPy write whole numbers with a point.
            '.' if rest.starts_with(".0")
                && text[..offset].ends_with(|c: char| c.is_ascii_digit())
                && !rest[2..].starts_with(is_cell) =>
            {
                length = 2
            }
            // Word processors turn three dots into one character.
            '…' => (0..3).try_for_each(|_| rows.push(text, offset, '.'))?,
            _ if is_cell(c) => rows.push(text, offset, c)?,
            '[' | '(' | '{' => depth += 1,
            ']' | ')' | '}' => {
                depth = depth.saturating_sub(1);
                // `[.][#][.]` brackets single cells, where `[[.], [#]]` brackets rows.
                if depth > 0
                    || rows.row_length() > 1 && !text[..offset].trim_end_matches(is_cell).ends_with("][")
                {
                    rows.end_row(text)?;
                }
            }
            // Inside a row's own brackets a line break is only layout.
            '\n' if depth < 2 => {
                quote_start = None;
                rows.end_row(text)?;
            }
            _ if is_quote(c) => match quote_start.take() {
                Some(start) if rows.symbols.len() > start + 1 => rows.end_row(text)?,
                Some(_) => {}
                None => quote_start = Some(rows.symbols.len()),
            },
            _ if is_separator(c) => {}
            _ => return Err(ReadError::at(text, offset, unknown_tile(c))),
        }
        offset += length;
    }
    rows.end_row(text)?;
    Ok(rows)
}

pub(super) fn parse(text: &str) -> Result<Document, ReadError> {
    let rows = scan(text)?;
    let height = rows.symbols.len().checked_div(rows.cols).unwrap_or(0);
    let size = Size::new(height as u64, rows.cols as u64).map_err(|_| {
        ReadError::at(
            text,
            0,
            "no level found: this is not a share code, RON, a judge's input, a Moving AI map or a grid of tiles",
        )
    })?;
    let is_binary = rows.first_zero.is_some() && rows.symbols.iter().all(|symbol| b"01SG&".contains(symbol));
    if let Some(offset) = rows.first_zero.filter(|_| !is_binary) {
        return Err(ReadError::at(text, offset, "`0` is a tile only in a grid of nothing but 0 and 1"));
    }
    let board = Board::from_fn(size, |cell| match rows.symbols[size.index(cell)] {
        b'1' if is_binary => Tile::Wall,
        symbol => Tile::from_symbol(char::from(symbol)).unwrap_or(Tile::Floor),
    });

    let is_rough = rows.symbols.iter().any(|symbol| (b'2'..=b'9').contains(symbol));
    let [start, goal] = rows.endpoints.map(|found| found.map(|(index, _)| size.cell(index)));
    let piece = if is_rough { Piece::Footman } else { Piece::Castle };
    let companions = rows.companions.iter().map(|&(index, _)| size.cell(index)).collect();
    let blueprint = Blueprint { piece, start, goal, companions, ..Blueprint::new(board) };
    let [start, goal] = rows.endpoints.map(|found| found.map(|(_, offset)| Place::at(text, offset)));
    let companions = rows.companions.first().map(|&(_, offset)| Place::at(text, offset));
    let places = Places { start, goal, companions, board: Some(Place::at(text, rows.span.0)) };
    let mut document = Document::new(Format::BareGrid, blueprint, places);
    document.notes.extend(is_binary.then(|| "The grid has only 0 and 1, so 1 is read as a wall.".to_owned()));
    if text
        .lines()
        .any(|line| [",,", ";;", "\t\t"].iter().any(|gap| line.trim_matches(is_separator).contains(gap)))
    {
        document.notes.push("Empty cells are passed over; write `.` for floor.".to_owned());
    }
    Ok(document)
}

/// The board as a bare grid, with `S` and `G` for the start and goal and `&` for a companion.
pub(crate) fn to_grid(blueprint: &Blueprint) -> String {
    let size = blueprint.board.size();
    let mut rows: Vec<String> = blueprint.board.rows().collect();
    let companions = blueprint.companions.iter().map(|&cell| (Some(cell), "&"));
    for (cell, mark) in companions.chain([(blueprint.goal, "G"), (blueprint.start, "S")]) {
        if let Some(cell) = cell.filter(|&cell| size.contains(cell)) {
            let col = usize::from(cell.col);
            rows[usize::from(cell.row)].replace_range(col..=col, mark);
        }
    }
    rows.join("\n") + "\n"
}

/// Whether a bare grid would lose ice or rough ground that lies under the goal or a figure.
pub(crate) fn hides_ground(blueprint: &Blueprint) -> bool {
    let mut covered = blueprint.companions.iter().chain(&blueprint.start).chain(&blueprint.goal);
    covered.any(|&cell| blueprint.board.tile(cell) != Tile::Floor)
}

/// What a bare grid cannot hold that changes how the level plays.
pub(crate) fn losses(blueprint: &Blueprint) -> Vec<String> {
    let Ok(back) = parse(&to_grid(blueprint)).map(|document| document.blueprint) else { return Vec::new() };
    let mut losses = Vec::new();
    if back.piece != blueprint.piece {
        losses.push(format!(
            "A bare grid names no piece: it will open for a {}, not a {}.",
            back.piece, blueprint.piece
        ));
    }
    if back.goal != blueprint.goal {
        losses.push("A bare grid cannot put the goal on the start: it has no goal.".to_owned());
    }
    if back.companions.len() < blueprint.companions.len() {
        losses.push("A bare grid cannot put a companion on the goal: that companion is left out.".to_owned());
    }
    if back.companions.iter().any(|&cell| back.board.tile(cell) != blueprint.board.tile(cell)) {
        losses.push("A bare grid cannot show what lies under a companion: it becomes floor.".to_owned());
    }
    for which in [Endpoint::Start, Endpoint::Goal] {
        if blueprint.endpoint(which).is_some_and(|cell| back.board.tile(cell) != blueprint.board.tile(cell)) {
            losses.push(format!("A bare grid cannot show what lies under the {which}: it becomes floor."));
        }
    }
    losses
}
