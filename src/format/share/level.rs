//! The code of one level.

use super::bytes::{Allowance, Reader, Writer, malformed};
use super::envelope::{Kind, seal};
use crate::format::ReadError;
use crate::format::document::{Document, Format, Places};
use crate::format::ron_file::version_for;
use crate::puzzle::{Blueprint, Board, Cell, Level, Piece, Size, Tile};

const HAS_ROUTE: u8 = b'R';

pub(crate) fn encode(level: &Level, route: Option<&[Cell]>) -> String {
    SharedLevel { level: level.clone(), route: route.map(<[Cell]>::to_vec) }.code()
}

/// A level as it travels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SharedLevel {
    pub level: Level,
    /// The sender's route, whose score is the one to beat.
    pub route: Option<Vec<Cell>>,
}

impl SharedLevel {
    /// With the intended route, if that wins.
    pub fn of(level: Level) -> Self {
        let intended = &level.blueprint().intended;
        let route = (!intended.is_empty() && level.replay_win(intended).is_some()).then(|| intended.clone());
        Self { level, route }
    }

    /// One that came with a route passes that on.
    pub fn passed_on(level: Level, challenge: Option<&[Cell]>) -> Self {
        let own = Self::of(level);
        Self { route: challenge.map(<[_]>::to_vec).or(own.route), ..own }
    }

    pub fn of_document(document: &Document) -> Result<Self, ReadError> {
        Ok(Self::passed_on(document.level()?, document.challenge.as_deref()))
    }

    pub fn code(&self) -> String {
        let (version, mut payload) = (version_for(self.level.blueprint()), Writer::default());
        self.write(version, &mut payload);
        seal(Kind::Level, version, &payload.0)
    }

    pub fn document(&self) -> Document {
        let mut document =
            Document::new(Format::ShareCode, self.level.blueprint().clone(), Places::default());
        if self.route.as_ref().is_some_and(|route| self.level.replay_win(route).is_none()) {
            document
                .notes
                .push("The sender's route does not win this level, so its score is left out.".to_owned());
        } else {
            document.challenge = self.route.clone();
        }
        document
    }

    pub(super) fn write(&self, version: u64, out: &mut Writer) {
        let (plan, size) = (self.level.blueprint(), self.level.size());
        out.0.push(letter_of(plan.piece));
        out.cells(&[Cell::new(size.rows(), size.cols()), self.level.start().cell, self.level.goal()]);
        if version > 1 {
            out.0.push(plan.companions.len() as u8);
            out.cells(&plan.companions);
        }
        out.0.extend(plan.board.symbols());
        for text in [&plan.name, &plan.author, &plan.teaching] {
            out.text(text);
        }
        if let Some(route) = &self.route {
            out.0.push(HAS_ROUTE);
            out.cells(route);
        }
    }

    pub(super) fn unpack(payload: &[u8], version: u64, allowance: &mut Allowance) -> Result<Self, ReadError> {
        let mut reader = Reader(payload);
        let [letter] = reader.array()?;
        let piece = Piece::ALL.into_iter().find(|&piece| letter_of(piece) == letter).ok_or_else(malformed)?;
        let extent = reader.cell()?;
        let size = Size::new(extent.row.into(), extent.col.into()).map_err(ReadError::new)?;
        let (start, goal) = (Some(reader.cell()?), Some(reader.cell()?));
        let [companions] = if version > 1 { reader.array()? } else { [0] };
        let companions = (0..companions).map(|_| reader.cell()).collect::<Result<_, _>>()?;
        let tiles = reader.take(size.area())?.iter().map(|&symbol| Tile::from_symbol(symbol.into()));
        let tiles: Vec<Tile> = tiles.collect::<Option<_>>().ok_or_else(malformed)?;
        let (name, author, teaching) = (reader.text()?, reader.text()?, reader.text()?);
        let route = match reader.0 {
            [] => None,
            [HAS_ROUTE, stops @ ..] => Some(Reader(stops).remaining_cells()?),
            _ => return Err(malformed()),
        };
        allowance.take_level(route.as_deref().unwrap_or_default())?;
        let board = Board::from_fn(size, |cell| tiles[size.index(cell)]);
        let plan =
            Blueprint { name, author, teaching, piece, start, goal, companions, ..Blueprint::new(board) };
        Ok(Self { level: Level::new(plan).map_err(ReadError::new)?, route })
    }
}

const fn letter_of(piece: Piece) -> u8 {
    Tile::Shrine(piece).symbol() as u8
}
