//! The second step: what each symbol of a grid means.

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

/// Without a `G`, the first of these that the grid has are its start and goal.
const ENDPOINT_LETTER_PAIRS: [[&str; 2]; 3] = [["S", "E"], ["S", "T"], ["A", "B"]];
/// A letter of such a pair that fills more cells probably stands for something else, such as trees.
const MAX_GUESSED_GOALS: usize = 8;
/// These need no note.
const UNAMBIGUOUS_SYMBOLS: [&str; 5] = [".", "#", "X", "S", "G"];

impl GridSymbol {
    /// As a message shows it.
    fn label(&self) -> String {
        if self.text.is_empty() { "a blank".to_owned() } else { format!("`{}`", printable(&self.text, 12)) }
    }

    /// Whether its meaning, if it gets one, is a guess.
    pub fn is_guessed(&self, legend: &Legend) -> bool {
        legend.meaning(&self.text).is_none() && !UNAMBIGUOUS_SYMBOLS.iter().any(|text| self.has_text(text))
    }

    fn has_text(&self, text: &str) -> bool {
        self.text.eq_ignore_ascii_case(text)
    }

    fn standard_meaning(&self) -> Option<SymbolMeaning> {
        self.text.parse().ok().and_then(SymbolMeaning::from_standard_symbol)
    }

    fn is_number(&self) -> bool {
        self.text.parse().is_ok_and(f64::is_finite)
    }
}

impl SymbolGrid {
    /// One for each symbol; `None` for those that are left over.
    pub fn meanings(&self, legend: &Legend) -> Vec<Option<SymbolMeaning>> {
        let unnamed = || self.symbols.iter().filter(|symbol| legend.meaning(&symbol.text).is_none());
        let has = |text: &str| unnamed().any(|symbol| symbol.has_text(text));
        let is_named = |meaning| legend.entries().any(|name| name.1 == meaning);
        let has_one = |text: &str| unnamed().any(|symbol| symbol.has_text(text) && symbol.count == 1);
        let is_few = |count: usize| count == 1 || count <= MAX_GUESSED_GOALS.min(self.cells.len() / 4);
        let has_few = |text: &str| unnamed().any(|symbol| symbol.has_text(text) && is_few(symbol.count));
        let is_start = |text: &str| {
            if text == "S" { has("S") || is_named(SymbolMeaning::START) } else { has_one(text) && !has("S") }
        };
        let lacks_goal = !has("G") && !is_named(SymbolMeaning::GOAL);
        let [start, goal] = ENDPOINT_LETTER_PAIRS
            .into_iter()
            .find(|[start, goal]| lacks_goal && is_start(start) && has_few(goal))
            .unwrap_or(["S", "G"]);

        // A word or mark that will be left over is the one to blame, and not the `0` beside it.
        let fits_binary = |symbol: &GridSymbol| {
            ["0", "1", "&", "", start, goal].iter().any(|text| symbol.has_text(text))
                || symbol.standard_meaning().is_none() && !symbol.is_number()
        };
        // A blank is floor already, so a `1` beside it is the wall, as it is beside a `0`.
        let has_blank_for_zero = has("") && !is_named(SymbolMeaning::WALL);
        let has_zero = self.symbols.iter().any(|symbol| symbol.has_text("0"));
        let is_binary = (has_zero || has_blank_for_zero) && unnamed().all(fits_binary);
        let is_inverted = legend.meaning("0") == Some(SymbolMeaning::WALL)
            || legend.meaning("1") == Some(SymbolMeaning::FLOOR);
        let guess = |symbol: &GridSymbol| match symbol.text.as_str() {
            "" => Some(SymbolMeaning::FLOOR),
            "0" | "1" if is_binary => Some(if symbol.has_text("1") == is_inverted {
                SymbolMeaning::FLOOR
            } else {
                SymbolMeaning::WALL
            }),
            _ if symbol.has_text(start) => Some(SymbolMeaning::START),
            _ if symbol.has_text(goal) => Some(SymbolMeaning::GOAL),
            _ => symbol.standard_meaning(),
        };
        // A start or goal that is named takes the place of the usual one.
        let is_free =
            |guess: &SymbolMeaning| !matches!(guess, SymbolMeaning::Endpoint(_)) || !is_named(*guess);
        self.symbols
            .iter()
            .map(|symbol| legend.meaning(&symbol.text).or(guess(symbol).filter(is_free)))
            .collect()
    }

    /// The level as far as it is known, and a note if its goal was chosen from several.
    ///
    /// A symbol that is left over is floor, and of two starts the first counts.
    pub fn to_blueprint(&self, legend: &Legend) -> (Blueprint, Option<String>) {
        let (meanings, size) = (self.meanings(legend), self.size());
        let tiles: Vec<Tile> =
            meanings.iter().map(|meaning| meaning.map_or(Tile::Floor, SymbolMeaning::tile)).collect();
        let cells = |meaning| {
            self.first_cells_with_meaning(&meanings, meaning).into_iter().map(|(index, _)| size.cell(index))
        };
        let mut plan = Blueprint {
            piece: self.piece(legend),
            start: legend.start.or(cells(SymbolMeaning::START).next()),
            goal: legend.goal,
            companions: cells(SymbolMeaning::Companion).take(MAX_COMPANIONS).collect(),
            ..Blueprint::new(Board::from_fn(size, |cell| tiles[self.symbol_index_at(cell)]))
        };
        if plan.goal.is_some() {
            return (plan, None);
        }
        let is_goal = |&cell: &Cell| meanings[self.symbol_index_at(cell)] == Some(SymbolMeaning::GOAL);
        let note = choose_goal(&mut plan, &size.cells().filter(is_goal).collect::<Vec<_>>());
        (plan, note)
    }

    /// The piece that the user named, or else a Footman on rough ground and a Castle elsewhere.
    pub fn piece(&self, legend: &Legend) -> Piece {
        let is_rough = self
            .meanings(legend)
            .iter()
            .any(|meaning| matches!(meaning, Some(SymbolMeaning::Tile(Tile::Rough(_)))));
        legend.piece.unwrap_or(if is_rough { Piece::Footman } else { Piece::Castle })
    }

    pub fn to_document(&self, legend: &Legend) -> Result<Document, ReadError> {
        let meanings = self.meanings(legend);
        let faults = self
            .unknown_symbols_error(&meanings)
            .into_iter()
            .chain(self.extra_figure_error(&meanings))
            .chain(self.error.clone());
        if let Some(first) = faults.min_by_key(ReadError::position) {
            return Err(first);
        }
        let place = |meaning| {
            self.first_cells_with_meaning(&meanings, meaning)
                .first()
                .map(|&(_, offset)| TextLocation::at(&self.text, offset))
        };
        let [start, goal, companions] =
            [SymbolMeaning::START, SymbolMeaning::GOAL, SymbolMeaning::Companion].map(place);
        let board = self.symbols.first().map(|symbol| TextLocation::at(&self.text, symbol.first_cells[0].1));
        let (plan, goal_note) = self.to_blueprint(legend);
        let mut document =
            Document::new(FileFormat::BareGrid, plan, FieldLocations { start, goal, companions, board });
        document.notes = self.notes.iter().cloned().chain(goal_note).collect();
        let guesses = self.guess_notes(legend, &meanings);
        document.guess_kind = match guesses.is_empty() {
            true => (!document.notes.is_empty()).then_some(GuessKind::Layout),
            false => Some(GuessKind::Symbols),
        };
        document.notes.extend(guesses);
        for (text, meaning) in
            legend.entries().filter(|(text, _)| !self.symbols.iter().any(|symbol| symbol.has_text(text)))
        {
            let article = match meaning {
                SymbolMeaning::Endpoint(_) => "the",
                _ => "a",
            };
            let absence = format!(
                "`{}` is named as {article} {}, but is not in the grid",
                printable(text, 12),
                meaning.to_string().to_lowercase()
            );
            match meaning {
                SymbolMeaning::Endpoint(_) => return Err(ReadError::new(absence)),
                SymbolMeaning::Tile(_) | SymbolMeaning::Companion => document.notes.push(absence + "."),
            }
        }
        Ok(document)
    }

    /// Its place among the symbols.
    pub fn symbol_index_at(&self, cell: Cell) -> usize {
        self.cells[self.size().index(cell)].into()
    }

    pub fn size(&self) -> Size {
        Size::clamped((self.cells.len() / self.cols) as u16, self.cols as u16)
    }

    /// The index and offset of the first few cells with this meaning.
    fn first_cells_with_meaning(
        &self,
        meanings: &[Option<SymbolMeaning>],
        meaning: SymbolMeaning,
    ) -> Vec<(usize, usize)> {
        let symbols = self.symbols.iter().zip(meanings).filter(|(_, own)| **own == Some(meaning));
        let mut cells: Vec<_> = symbols.flat_map(|(symbol, _)| symbol.first_cells.clone()).collect();
        cells.sort();
        cells
    }

    fn unknown_symbols_error(&self, meanings: &[Option<SymbolMeaning>]) -> Option<ReadError> {
        let unknown: Vec<&GridSymbol> = self
            .symbols
            .iter()
            .zip(meanings)
            .filter_map(|(symbol, meaning)| meaning.is_none().then_some(symbol))
            // What `0` means depends on the whole board, so it is not judged by a part.
            .filter(|symbol| self.error.is_none() || !symbol.has_text("0"))
            .collect();
        let labels: Vec<String> = unknown.iter().map(|symbol| symbol.label()).collect();
        let (verdict, what) = match unknown.len() {
            1 => ("is not a tile", "what it is"),
            _ => ("are not tiles", "what they are, one at a time,"),
        };
        let is_cost = unknown.iter().any(|symbol| symbol.is_number());
        let first_cells = self.cells.iter().take(self.cols.min(3));
        let top: String = first_cells.map(|&place| self.symbols[usize::from(place)].text.as_str()).collect();
        let advice = match (are_column_labels(&top), is_cost) {
            (true, _) => ". If the first row only labels the columns, take it away instead",
            (false, true) => ". A cost is a whole number from 1 to 9",
            (false, false) => "",
        };
        let cause = format!(
            "{} {verdict}; tell `castle solve` or `convert` {what} with --wall, --floor, --start or --goal{advice}",
            printable(&labels.join(", "), 250)
        );
        let error = ReadError::at(&self.text, unknown.first()?.first_cells[0].1, cause);
        Some(if self.error.is_none() { error.with_missing_legend() } else { error })
    }

    /// The first start or companion that is one too many.
    fn extra_figure_error(&self, meanings: &[Option<SymbolMeaning>]) -> Option<ReadError> {
        let limits = [(SymbolMeaning::START, 1), (SymbolMeaning::Companion, MAX_COMPANIONS)];
        let extras = limits.into_iter().filter_map(|(meaning, most)| {
            Some((*self.first_cells_with_meaning(meanings, meaning).get(most)?, meaning, most))
        });
        let ((index, offset), meaning, most) = extras.min_by_key(|extra| extra.0)?;
        let (label, limit) = (
            self.symbols[usize::from(self.cells[index])].label(),
            count_with_noun(most, &meaning.to_string().to_lowercase()),
        );
        let cause =
            format!("{label} goes past the limit of {limit} here; take it away, or give it another meaning");
        Some(ReadError::at(&self.text, offset, cause))
    }

    fn guess_notes(&self, legend: &Legend, meanings: &[Option<SymbolMeaning>]) -> Vec<String> {
        let (mut notes, mut costs) = (Vec::new(), Vec::new());
        for (symbol, meaning) in
            self.symbols.iter().zip(meanings).filter(|(symbol, _)| symbol.is_guessed(legend))
        {
            match meaning {
                Some(SymbolMeaning::Tile(Tile::Rough(_))) => costs.push(symbol.label()),
                Some(meaning) => {
                    let (meaning, cells) =
                        (meaning.to_string().to_lowercase(), count_with_noun(symbol.count, "cell"));
                    notes.push(to_sentence(&format!(
                        "{} is taken to mean {meaning} ({cells})",
                        symbol.label()
                    )));
                }
                None => {}
            }
        }
        costs.sort();
        let piece = if legend.piece.is_none() { ", and so the piece is a Footman" } else { "" };
        notes.extend(
            (!costs.is_empty())
                .then(|| format!("Digits are taken to mean rough ground ({}){piece}.", costs.join(", "))),
        );
        notes
    }
}
