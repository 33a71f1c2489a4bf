//! What the user says that a file's symbols mean. It wins over everything that would be guessed.

use std::borrow::Cow;
use std::fmt;

use crate::puzzle::{Cell, Endpoint, Piece, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SymbolMeaning {
    Tile(Tile),
    /// On floor, as a companion is.
    Endpoint(Endpoint),
    Companion,
}

impl SymbolMeaning {
    pub const FLOOR: Self = Self::Tile(Tile::Floor);
    pub const WALL: Self = Self::Tile(Tile::Wall);
    pub const START: Self = Self::Endpoint(Endpoint::Start);
    pub const GOAL: Self = Self::Endpoint(Endpoint::Goal);

    /// What a character means in the bare grids that this game writes.
    pub(super) fn from_standard_symbol(symbol: char) -> Option<Self> {
        match symbol.to_ascii_uppercase() {
            'S' => Some(Self::START),
            'G' => Some(Self::GOAL),
            '&' => Some(Self::Companion),
            other => Tile::from_symbol(other).map(Self::Tile),
        }
    }

    pub fn tile(self) -> Tile {
        match self {
            Self::Tile(tile) => tile,
            Self::Endpoint(_) | Self::Companion => Tile::Floor,
        }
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

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Legend {
    pub piece: Option<Piece>,
    /// The cell to start on, in place of the start that the file has.
    pub start: Option<Cell>,
    /// The cell to end on, in place of the goal that the file has.
    pub goal: Option<Cell>,
    entries: Vec<(String, SymbolMeaning)>,
}

impl Legend {
    /// Gives the meaning that `symbol` had before, if it had one.
    pub fn set_meaning(&mut self, symbol: &str, meaning: SymbolMeaning) -> Option<SymbolMeaning> {
        let symbol = normalise_symbol(symbol.trim()).into_owned();
        let earlier = self.entries.iter().position(|(named, _)| *named == symbol);
        self.entries.push((symbol, meaning));
        earlier.map(|place| self.entries.remove(place).1)
    }

    /// Takes `meaning` from whichever symbols have it.
    pub fn remove_meaning(&mut self, meaning: SymbolMeaning) {
        self.entries.retain(|name| name.1 != meaning);
    }

    pub(super) fn entries(&self) -> impl Iterator<Item = (&str, SymbolMeaning)> {
        self.entries.iter().map(|(symbol, meaning)| (symbol.as_str(), *meaning))
    }

    /// Letter case matters only where both cases are named.
    pub fn meaning(&self, symbol: &str) -> Option<SymbolMeaning> {
        let exact = self.entries().find(|(named, _)| *named == symbol);
        exact
            .or_else(|| self.entries().find(|(named, _)| named.eq_ignore_ascii_case(symbol)))
            .map(|name| name.1)
    }

    /// For a format that has one character to a cell, and gives its start and goal in another way.
    pub(super) fn tile(&self, symbol: char) -> Option<Tile> {
        self.meaning(symbol.encode_utf8(&mut [0; 4])).map(SymbolMeaning::tile)
    }
}

pub(super) fn is_standard_symbol(c: char) -> bool {
    c == '0' || SymbolMeaning::from_standard_symbol(c).is_some()
}

/// One way to write what has several: `2.`, `2.0` and `2,0` are `2`, and an emoji has no selector of style.
pub(super) fn normalise_symbol(symbol: &str) -> Cow<'_, str> {
    let is_number =
        symbol.len() > 1 && symbol.trim_start_matches('-').starts_with(|c: char| c.is_ascii_digit());
    match is_number.then(|| symbol.strip_suffix(",0").unwrap_or(symbol).parse::<f64>()) {
        Some(Ok(number)) if number.fract() == 0.0 && symbol.contains(['.', ',', 'e', 'E']) => {
            (number + 0.0).to_string().into()
        }
        _ => symbol.trim_end_matches(['\u{FE0E}', '\u{FE0F}']).into(),
    }
}
