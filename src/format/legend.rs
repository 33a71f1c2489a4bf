//! The legend, in which the user says what the symbols in a file mean.

use std::borrow::Cow;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::ReadError;
use crate::puzzle::{Cell, Endpoint, Piece, Tile};
use crate::text::printable;

/// What a symbol in a grid stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum SymbolMeaning {
    Tile(Tile),
    /// The start or the goal, on floor.
    Endpoint(Endpoint),
    /// A companion, on floor.
    Companion,
}

impl SymbolMeaning {
    pub const FLOOR: Self = Self::Tile(Tile::Floor);
    pub const WALL: Self = Self::Tile(Tile::Wall);
    pub const START: Self = Self::Endpoint(Endpoint::Start);
    pub const GOAL: Self = Self::Endpoint(Endpoint::Goal);

    /// Returns what `symbol` means in the bare grids (rows of symbols without a header) that this game
    /// writes. Letter case does not matter.
    pub(super) fn from_standard_symbol(symbol: char) -> Option<Self> {
        match symbol.to_ascii_uppercase() {
            'S' => Some(Self::START),
            'G' => Some(Self::GOAL),
            '&' => Some(Self::Companion),
            other => Tile::from_symbol(other).map(Self::Tile),
        }
    }

    /// Returns the name of this meaning in lower case, for use inside a sentence.
    pub fn noun(self) -> String {
        self.to_string().to_lowercase()
    }

    /// Returns the tile of a cell that has this meaning.
    pub fn tile(self) -> Tile {
        if let Self::Tile(tile) = self { tile } else { Tile::Floor }
    }
}

impl fmt::Display for SymbolMeaning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Tile(tile) => tile.fmt(f),
            Self::Endpoint(Endpoint::Start) => f.write_str("Start"),
            Self::Endpoint(Endpoint::Goal) => f.write_str("Goal"),
            Self::Companion => f.write_str("Companion"),
        }
    }
}

/// The user's instructions for reading a file, from command line options or the import dialog. They override
/// both what the file says and what the reader would guess.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Legend {
    /// The hero's piece (its way of moving) at the start, in place of the piece that the file has.
    pub piece: Option<Piece>,
    /// The cell to start on, in place of the start that the file has.
    pub start: Option<Cell>,
    /// The cell to end on, in place of the goal that the file has.
    pub goal: Option<Cell>,
    /// The symbols that the user has named, each with its meaning. Add to them with [`Self::set_meaning`].
    pub entries: Vec<(String, SymbolMeaning)>,
}

impl Legend {
    /// Gives `symbol` a meaning, and returns the meaning that it had before.
    pub fn set_meaning(&mut self, symbol: &str, meaning: SymbolMeaning) -> Option<SymbolMeaning> {
        let symbol = normalise_symbol(symbol.trim()).into_owned();
        let earlier = self.entries.iter().position(|(named, _)| *named == symbol);
        self.entries.push((symbol, meaning));
        earlier.map(|index| self.entries.remove(index).1)
    }

    /// Forgets every symbol that has `meaning`.
    pub fn remove_meaning(&mut self, meaning: SymbolMeaning) {
        self.entries.retain(|&(_, other)| other != meaning);
    }

    /// Returns whether the user has named a symbol for `meaning`.
    pub(super) fn names(&self, meaning: SymbolMeaning) -> bool {
        self.entries.iter().any(|&(_, other)| other == meaning)
    }

    /// Returns the meaning that the user gave `symbol`. Letter case matters only if both cases are named.
    pub fn meaning(&self, symbol: &str) -> Option<SymbolMeaning> {
        let exact = self.entries.iter().find(|(named, _)| named == symbol);
        let in_any_case = || self.entries.iter().find(|(named, _)| named.eq_ignore_ascii_case(symbol));
        exact.or_else(in_any_case).map(|&(_, meaning)| meaning)
    }

    /// Returns a note for each named symbol for which `is_present` is false. For the symbol of the start or
    /// the goal, that is an error. `place` says what was searched, such as "grid".
    pub(super) fn absent_symbol_notes(
        &self,
        place: &str,
        is_present: impl Fn(&str) -> bool,
    ) -> Result<Vec<String>, ReadError> {
        let note = |(symbol, meaning): &(String, SymbolMeaning)| {
            let (symbol, noun) = (printable(symbol, 12), meaning.noun());
            if let SymbolMeaning::Endpoint(_) = meaning {
                return Err(ReadError::new(format!(
                    "`{symbol}` is named as the {noun}, but is not in the {place}"
                )));
            }
            Ok(format!("`{symbol}` is named as a {noun}, but is not in the {place}."))
        };
        self.entries.iter().filter(|(symbol, _)| !is_present(symbol)).map(note).collect()
    }

    /// Returns the tile that the user gave `symbol`. This is for formats that have one character for each
    /// cell, and give the start and goal as coordinates.
    pub(super) fn tile(&self, symbol: char) -> Option<Tile> {
        self.meaning(symbol.encode_utf8(&mut [0; 4])).map(SymbolMeaning::tile)
    }
}

/// Returns whether a bare grid can use `c` without a legend. That includes `0`, for grids in which `0` is
/// floor and `1` is a wall.
pub(super) fn is_standard_symbol(c: char) -> bool {
    c == '0' || SymbolMeaning::from_standard_symbol(c).is_some()
}

/// Returns the usual spelling of a symbol that has several. `2.`, `2.0` and `2,0` become `2`, and an emoji
/// loses the variation selector that only chooses its style.
pub(super) fn normalise_symbol(symbol: &str) -> Cow<'_, str> {
    let is_number =
        symbol.len() > 1 && symbol.trim_start_matches('-').starts_with(|c: char| c.is_ascii_digit());
    match is_number.then(|| symbol.strip_suffix(",0").unwrap_or(symbol).parse::<f64>()) {
        Some(Ok(number)) if number.fract() == 0.0 && symbol.contains(['.', ',', 'e', 'E']) => {
            // Adding zero turns -0 into 0.
            (number + 0.0).to_string().into()
        }
        _ => symbol.trim_end_matches(['\u{FE0E}', '\u{FE0F}']).into(),
    }
}
