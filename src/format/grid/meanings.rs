//! The second step of reading a bare grid (rows of symbols without a header): giving each symbol a meaning,
//! and making a level of the result. The [`Legend`] has the meanings that the user gave.

use super::goals::choose_goal;
use super::number_lines::are_column_labels;
use super::symbol_grid::{GridSymbol, SymbolGrid};
use crate::format::ReadError;
use crate::format::document::{Document, FieldLocations, FileFormat, GuessKind};
use crate::format::error::TextLocation;
use crate::format::legend::{Legend, SymbolMeaning};
use crate::puzzle::limits::MAX_COMPANIONS;
use crate::puzzle::{Blueprint, Board, Cell, Piece, Size, Tile};
use crate::text::{count_with_noun, printable, to_sentence};

/// Other common letters for the start and the goal. A grid without a `G` uses the first pair that it has.
pub(crate) const ENDPOINT_LETTER_PAIRS: [[&str; 2]; 3] = [["S", "E"], ["S", "T"], ["A", "B"]];
/// How many cells a guessed goal letter may fill. If it fills more, it probably stands for something else, as
/// `T` does for trees.
const MAX_GUESSED_GOALS: usize = 8;
/// The symbols whose usual meaning is so certain that the user gets no note about them.
const UNAMBIGUOUS_SYMBOLS: [&str; 5] = [".", "#", "X", "S", "G"];

/// The meaning of each symbol of a grid, as [`SymbolGrid::meanings`] returns it.
type Meanings = [Option<SymbolMeaning>];

impl GridSymbol {
    /// Returns the symbol as a message shows it.
    fn label(&self) -> String {
        if self.text.is_empty() { "a blank".to_owned() } else { format!("`{}`", printable(&self.text, 12)) }
    }

    /// Returns whether any meaning that this symbol gets is a guess, which the user should be told.
    pub fn is_guessed(&self, legend: &Legend) -> bool {
        legend.meaning(&self.text).is_none() && !UNAMBIGUOUS_SYMBOLS.iter().any(|text| self.has_text(text))
    }

    /// Returns whether this symbol is `text`, in either letter case.
    fn has_text(&self, text: &str) -> bool {
        self.text.eq_ignore_ascii_case(text)
    }

    /// Returns what this symbol means in the grids that the game itself writes.
    fn standard_meaning(&self) -> Option<SymbolMeaning> {
        self.text.parse().ok().and_then(SymbolMeaning::from_standard_symbol)
    }

    fn is_number(&self) -> bool {
        self.text.parse().is_ok_and(f64::is_finite)
    }
}

impl SymbolGrid {
    /// Returns the meaning of each of `self.symbols`, or `None` for an unknown symbol.
    ///
    /// A meaning in the legend is always used. For the other symbols, this guesses which letters are the
    /// start and the goal, and whether `0` and `1` are floor and wall. All remaining symbols have their
    /// standard meanings.
    pub fn meanings(&self, legend: &Legend) -> Vec<Option<SymbolMeaning>> {
        let unnamed = || self.symbols.iter().filter(|symbol| legend.meaning(&symbol.text).is_none());
        let has = |text: &str| unnamed().any(|symbol| symbol.has_text(text));
        let has_one = |text: &str| unnamed().any(|symbol| symbol.has_text(text) && symbol.count == 1);
        let is_few = |count: usize| count == 1 || count <= MAX_GUESSED_GOALS.min(self.cells.len() / 4);
        let has_few = |text: &str| unnamed().any(|symbol| symbol.has_text(text) && is_few(symbol.count));
        let has_start = has("S") || legend.names(SymbolMeaning::START);
        let is_start = |text: &str| if text == "S" { has_start } else { has_one(text) && !has("S") };
        let lacks_goal = !has("G") && !legend.names(SymbolMeaning::GOAL);
        let is_used = |[start, goal]: &[&str; 2]| lacks_goal && is_start(start) && has_few(goal);
        let [start, goal] = ENDPOINT_LETTER_PAIRS.into_iter().find(is_used).unwrap_or(["S", "G"]);

        // An unknown symbol still allows a grid of 0 and 1, so that the error names it and not the `0`.
        let fits_binary = |symbol: &GridSymbol| {
            ["0", "1", "&", "", start, goal].iter().any(|text| symbol.has_text(text))
                || symbol.standard_meaning().is_none() && !symbol.is_number()
        };
        // A blank is already floor, so `1` is a wall in a grid with blanks, as in a grid with `0`.
        let has_blank_for_zero = has("") && !legend.names(SymbolMeaning::WALL);
        let has_zero = self.symbols.iter().any(|symbol| symbol.has_text("0"));
        let is_binary = (has_zero || has_blank_for_zero) && unnamed().all(fits_binary);
        let is_inverted = legend.meaning("0") == Some(SymbolMeaning::WALL)
            || legend.meaning("1") == Some(SymbolMeaning::FLOOR);
        let wall_digit = if is_inverted { "0" } else { "1" };
        let guess = |symbol: &GridSymbol| match symbol.text.as_str() {
            "" => Some(SymbolMeaning::FLOOR),
            "0" | "1" if is_binary && symbol.has_text(wall_digit) => Some(SymbolMeaning::WALL),
            "0" | "1" if is_binary => Some(SymbolMeaning::FLOOR),
            _ if symbol.has_text(start) => Some(SymbolMeaning::START),
            _ if symbol.has_text(goal) => Some(SymbolMeaning::GOAL),
            _ => symbol.standard_meaning(),
        };
        // If the legend names a start or a goal, no other symbol is guessed to be one.
        let is_free =
            |guess: &SymbolMeaning| !matches!(guess, SymbolMeaning::Endpoint(_)) || !legend.names(*guess);
        let meaning = |symbol: &GridSymbol| legend.meaning(&symbol.text).or(guess(symbol).filter(is_free));
        self.symbols.iter().map(meaning).collect()
    }

    /// Returns the level as far as it is known, and a note if its goal was chosen from several.
    ///
    /// This never fails, so that the import dialog can show a preview. An unknown symbol becomes floor, and
    /// of two starts the first is used.
    pub fn to_blueprint(&self, legend: &Legend) -> (Blueprint, Option<String>) {
        let (meanings, size) = (self.meanings(legend), self.size());
        let tile = |cell| meanings[self.symbol_index_at(cell)].map_or(Tile::Floor, SymbolMeaning::tile);
        let cells =
            |meaning| self.first_cells(&meanings, meaning).into_iter().map(|(index, _)| size.cell(index));
        let mut blueprint = Blueprint {
            piece: self.piece(legend),
            start: legend.start.or(cells(SymbolMeaning::START).next()),
            goal: legend.goal,
            companions: cells(SymbolMeaning::Companion).take(MAX_COMPANIONS).collect(),
            ..Blueprint::new(Board::from_fn(size, tile))
        };
        if blueprint.goal.is_some() {
            return (blueprint, None);
        }
        let is_goal = |&cell: &Cell| meanings[self.symbol_index_at(cell)] == Some(SymbolMeaning::GOAL);
        let note = choose_goal(&mut blueprint, &size.cells().filter(is_goal).collect::<Vec<_>>());
        (blueprint, note)
    }

    /// Returns the piece (the hero's way of moving) that the legend names. The default is a Footman if there
    /// is rough ground (the digits 2 to 9, which are costs), and otherwise a Castle.
    pub fn piece(&self, legend: &Legend) -> Piece {
        let mut tiles = self.meanings(legend).into_iter().flatten().map(SymbolMeaning::tile);
        let has_rough = tiles.any(|tile| matches!(tile, Tile::Rough(_)));
        legend.piece.unwrap_or(if has_rough { Piece::Footman } else { Piece::Castle })
    }

    /// Returns the level with a note on every guess, or the error that comes first in the text.
    pub fn to_document(&self, legend: &Legend) -> Result<Document, ReadError> {
        let meanings = self.meanings(legend);
        let errors =
            [self.unknown_symbols_error(&meanings), self.extra_figure_error(&meanings), self.error.clone()];
        if let Some(first) = errors.into_iter().flatten().min_by_key(ReadError::position) {
            return Err(first);
        }
        let locate = |&(_, offset): &(usize, usize)| TextLocation::at(&self.text, offset);
        let [start, goal, companions] = [SymbolMeaning::START, SymbolMeaning::GOAL, SymbolMeaning::Companion]
            .map(|meaning| self.first_cells(&meanings, meaning).first().map(locate));
        let board = self.symbols.first().map(|symbol| locate(&symbol.first_cells[0]));
        let locations = FieldLocations { start, goal, companions, board };
        let (blueprint, goal_note) = self.to_blueprint(legend);
        let mut document = Document::new(FileFormat::BareGrid, blueprint, locations);
        document.notes = self.notes.iter().cloned().chain(goal_note).collect();
        let guess_notes = self.guess_notes(legend, &meanings);
        if !guess_notes.is_empty() {
            document.guess_kind = Some(GuessKind::Symbols);
        } else if !document.notes.is_empty() {
            document.guess_kind = Some(GuessKind::Layout);
        }
        document.notes.extend(guess_notes);
        let is_present = |text: &str| self.symbols.iter().any(|symbol| symbol.has_text(text));
        document.notes.extend(legend.absent_symbol_notes("grid", is_present)?);
        Ok(document)
    }

    /// Returns the index in `self.symbols` of the symbol at `cell`.
    pub fn symbol_index_at(&self, cell: Cell) -> usize {
        self.cells[self.size().index(cell)].into()
    }

    /// Returns the size of the grid. An incomplete last row does not count.
    pub fn size(&self) -> Size {
        Size::clamped((self.cells.len() / self.cols) as u16, self.cols as u16)
    }

    /// Returns the cell index and byte offset of the first few cells that have `meaning`, in reading order.
    fn first_cells(&self, meanings: &Meanings, meaning: SymbolMeaning) -> Vec<(usize, usize)> {
        let symbols = self.symbols.iter().zip(meanings).filter(|(_, other)| **other == Some(meaning));
        let mut cells: Vec<_> = symbols.flat_map(|(symbol, _)| symbol.first_cells.clone()).collect();
        cells.sort();
        cells
    }

    /// Returns an error that lists the symbols without a meaning and points at the first, if there are any.
    fn unknown_symbols_error(&self, meanings: &Meanings) -> Option<ReadError> {
        // What `0` means depends on the whole board, so it is not reported when only a part was read.
        let is_reported = |symbol: &&GridSymbol| self.error.is_none() || !symbol.has_text("0");
        let unknown = self.symbols.iter().zip(meanings).filter(|(_, meaning)| meaning.is_none());
        let unknown: Vec<&GridSymbol> = unknown.map(|(symbol, _)| symbol).filter(is_reported).collect();
        let labels: Vec<String> = unknown.iter().map(|symbol| symbol.label()).collect();
        let labels = printable(&labels.join(", "), 250);
        let mut cause = match unknown.len() {
            1 => format!(
                "{labels} is not a tile; tell `castle solve` or `convert` what it is with --wall, --floor, \
                 --start or --goal"
            ),
            _ => format!(
                "{labels} are not tiles; tell `castle solve` or `convert` what they are, one at a time, \
                 with --wall, --floor, --start or --goal"
            ),
        };
        let first_cells = self.cells.iter().take(self.cols.min(3));
        let top: String = first_cells.map(|&index| self.symbols[usize::from(index)].text.as_str()).collect();
        if are_column_labels(&top) {
            cause += ". If the first row only labels the columns, take it away instead";
        } else if unknown.iter().any(|symbol| symbol.is_number()) {
            cause += ". A cost is a whole number from 1 to 9";
        }
        let mut error = ReadError::at(&self.text, unknown.first()?.first_cells[0].1, cause);
        error.is_missing_legend = self.error.is_none();
        Some(error)
    }

    /// Returns an error if there are too many starts or companions. It points at the first that is over the
    /// limit.
    fn extra_figure_error(&self, meanings: &Meanings) -> Option<ReadError> {
        let limits = [(SymbolMeaning::START, 1), (SymbolMeaning::Companion, MAX_COMPANIONS)];
        let extras = limits.into_iter().filter_map(|(meaning, max)| {
            Some((*self.first_cells(meanings, meaning).get(max)?, meaning, max))
        });
        let ((index, offset), meaning, max) = extras.min_by_key(|extra| extra.0)?;
        let label = self.symbols[usize::from(self.cells[index])].label();
        let limit = count_with_noun(max, &meaning.noun());
        let cause =
            format!("{label} goes past the limit of {limit} here; take it away, or give it another meaning");
        Some(ReadError::at(&self.text, offset, cause))
    }

    /// Returns a note for each symbol whose meaning was guessed. All digits of rough ground share one note.
    fn guess_notes(&self, legend: &Legend, meanings: &Meanings) -> Vec<String> {
        let (mut notes, mut costs) = (Vec::new(), Vec::new());
        for (symbol, meaning) in self.symbols.iter().zip(meanings) {
            let Some(meaning) = meaning.filter(|_| symbol.is_guessed(legend)) else { continue };
            let (label, noun) = (symbol.label(), meaning.noun());
            if let Tile::Rough(_) = meaning.tile() {
                costs.push(label);
            } else {
                let cells = count_with_noun(symbol.count, "cell");
                notes.push(to_sentence(&format!("{label} is taken to mean {noun} ({cells})")));
            }
        }
        costs.sort();
        let list = costs.join(", ");
        notes.extend((!costs.is_empty()).then(|| match legend.piece {
            None => format!("Digits are taken to mean rough ground ({list}), and so the piece is a Footman."),
            Some(_) => format!("Digits are taken to mean rough ground ({list})."),
        }));
        notes
    }
}
