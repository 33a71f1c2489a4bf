//! The share code of one level: a long word that can be sent in a chat. The *payload* is the bytes in it.

use serde::{Deserialize, Serialize};

use super::envelope::{ShareCodeKind, encode_payload};
use super::payload::{PayloadReader, PayloadWriter, SizeBudget, malformed_error};
use crate::format::ReadError;
use crate::format::document::{Document, FieldLocations, FileFormat};
use crate::format::fence_symbols;
use crate::format::version::{COMPANIONS_VERSION, FENCES_VERSION, HINT_AND_SCENERY_VERSION, level_version};
use crate::puzzle::{Blueprint, Board, Cell, Land, Level, Piece, Size, Tile};

/// The byte that says that a hint follows the teaching text in a payload.
const HINT_TAG: u8 = b'H';
/// The byte that says that the name of a land follows the texts in a payload.
const SCENERY_TAG: u8 = b'S';
/// The byte that says that a route follows the level in a payload.
const ROUTE_TAG: u8 = b'R';

/// Returns the share code of `level`. `route` is a route for the receiver to beat, as *stops*: the list of
/// cells that [`Level::replay`] takes.
pub(crate) fn encode_level(level: &Level, route: Option<&[Cell]>) -> String {
    SharedLevel { level: level.clone(), route: route.map(<[Cell]>::to_vec) }.to_code()
}

/// Returns the level in a share code that the game has stored itself, or `None` if the code is damaged.
pub(crate) fn decode_level(code: &str) -> Option<Level> {
    super::parse(code).and_then(Document::into_level).ok()
}

/// The contents of a level's share code.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SharedLevel {
    pub level: Level,
    /// The stops of the sender's route, whose cost is the score to beat. It has not been checked.
    pub route: Option<Vec<Cell>>,
}

impl SharedLevel {
    /// Pairs `level` with its intended route (the author's own solution), if it has one and that route wins.
    pub fn with_intended_route(level: Level) -> Self {
        let intended = &level.blueprint().intended;
        let route = (!intended.is_empty() && level.replay_win(intended).is_some()).then(|| intended.clone());
        Self { level, route }
    }

    /// Pairs `level` with `challenge`, the route that it was received with, or else with its intended route.
    pub fn with_challenge_route(level: Level, challenge: Option<&[Cell]>) -> Self {
        let shared = Self::with_intended_route(level);
        Self { route: challenge.map(<[_]>::to_vec).or(shared.route), ..shared }
    }

    /// Returns the level of `document` with its route, ready to be encoded. Fails if that is not a valid
    /// level.
    pub fn from_document(document: &Document) -> Result<Self, ReadError> {
        Ok(Self::with_challenge_route(document.to_level()?, document.challenge_route.as_deref()))
    }

    /// Returns the share code, in the oldest format version that can store the level.
    pub fn to_code(&self) -> String {
        let (version, mut payload) = (level_version(self.level.blueprint()), PayloadWriter::default());
        self.write_payload(version, &mut payload);
        encode_payload(ShareCodeKind::Level, version, &payload.0)
    }

    /// Returns the level as a document. A route that does not win is left out, with a note.
    pub fn to_document(&self) -> Document {
        let blueprint = self.level.blueprint().clone();
        let mut document = Document::new(FileFormat::ShareCode, blueprint, FieldLocations::default());
        if self.route.as_ref().is_some_and(|route| self.level.replay_win(route).is_none()) {
            let note = "The sender's route does not win this level, so its score is left out.";
            document.notes.push(note.to_owned());
        } else {
            document.challenge_route = self.route.clone();
        }
        document
    }

    /// Writes the level in the layout of `version`. The size is written as if it were a cell.
    pub(super) fn write_payload(&self, version: u64, out: &mut PayloadWriter) {
        let (blueprint, size) = (self.level.blueprint(), self.level.size());
        out.0.push(piece_letter(blueprint.piece));
        out.write_cells(&[Cell::new(size.rows(), size.cols()), self.level.start().cell, self.level.goal()]);
        if version >= COMPANIONS_VERSION {
            out.0.push(blueprint.companions.len() as u8);
            out.write_cells(&blueprint.companions);
        }
        out.0.extend(blueprint.board.symbols());
        if version >= FENCES_VERSION {
            out.0.extend(fence_symbols::rows(&blueprint.board).flat_map(String::into_bytes));
        }
        for text in [&blueprint.name, &blueprint.author, &blueprint.teaching] {
            out.write_text(text);
        }
        if version >= HINT_AND_SCENERY_VERSION && !blueprint.hint.is_empty() {
            out.0.push(HINT_TAG);
            out.write_text(&blueprint.hint);
        }
        if let Some(land) = blueprint.scenery.filter(|_| version >= HINT_AND_SCENERY_VERSION) {
            out.0.push(SCENERY_TAG);
            out.write_text(land.stored_name());
        }
        if let Some(route) = &self.route {
            out.0.push(ROUTE_TAG);
            out.write_cells(route);
        }
    }

    /// Reads what [`Self::write_payload`] wrote, and counts the level in `budget`.
    pub(super) fn decode(payload: &[u8], version: u64, budget: &mut SizeBudget) -> Result<Self, ReadError> {
        let mut reader = PayloadReader(payload);
        let [letter] = reader.read_array()?;
        let piece = Piece::ALL.into_iter().find(|&piece| piece_letter(piece) == letter);
        let piece = piece.ok_or_else(malformed_error)?;
        let extent = reader.read_cell()?;
        let size = Size::new(extent.row.into(), extent.col.into()).map_err(ReadError::new)?;
        let (start, goal) = (Some(reader.read_cell()?), Some(reader.read_cell()?));
        let [companions] = if version >= COMPANIONS_VERSION { reader.read_array()? } else { [0] };
        let companions = (0..companions).map(|_| reader.read_cell()).collect::<Result<_, _>>()?;
        let tiles = reader.read_bytes(size.area())?.iter().map(|&symbol| Tile::from_symbol(symbol.into()));
        let tiles: Vec<Tile> = tiles.collect::<Option<_>>().ok_or_else(malformed_error)?;
        let mut board = Board::from_fn(size, |cell| tiles[size.index(cell)]);
        if version >= FENCES_VERSION {
            for (cell, &symbol) in size.cells().zip(reader.read_bytes(size.area())?) {
                let fences = fence_symbols::fences_of(symbol.into(), cell).ok_or_else(malformed_error)?;
                fences.for_each(|fence| board.set_fence(fence, true));
            }
        }
        let (name, author, teaching) = (reader.read_text()?, reader.read_text()?, reader.read_text()?);
        let has_hint = version >= HINT_AND_SCENERY_VERSION && reader.skip_tag(HINT_TAG);
        let hint = if has_hint { reader.read_text()? } else { String::new() };
        let has_scenery = version >= HINT_AND_SCENERY_VERSION && reader.skip_tag(SCENERY_TAG);
        let scenery = if has_scenery { Some(read_land(&mut reader)?) } else { None };
        let route = match reader.0 {
            [] => None,
            [ROUTE_TAG, stops @ ..] => Some(PayloadReader(stops).read_remaining_cells()?),
            _ => return Err(malformed_error()),
        };
        budget.count_level(route.as_deref().unwrap_or_default())?;
        let bare = Blueprint { scenery, ..Blueprint::new(board) };
        let blueprint = Blueprint { name, author, teaching, hint, piece, start, goal, companions, ..bare };
        Ok(Self { level: Level::new(blueprint).map_err(ReadError::new)?, route })
    }
}

fn read_land(reader: &mut PayloadReader) -> Result<Land, ReadError> {
    let name = reader.read_text()?;
    Land::ALL.into_iter().find(|land| land.stored_name() == name).ok_or_else(malformed_error)
}

/// Returns the byte that stands for `piece` in a payload, which is the symbol of its shrine (the tile that
/// changes the hero into that piece).
const fn piece_letter(piece: Piece) -> u8 {
    Tile::Shrine(piece).symbol() as u8
}
