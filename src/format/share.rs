//! Share codes: a whole level, and perhaps the sender's route, as one word.
//!
//! `docs/formats.md` gives the layout.

use data_encoding::BASE32_NOPAD;
use miniz_oxide::{deflate, inflate};

use super::document::{Document, Format, Places};
use super::ron_file::version_for;
use super::{MAX_FILE_BYTES, ReadError};
use crate::puzzle::limits::check_route;
use crate::puzzle::{Blueprint, Board, Cell, Level, Piece, Size, Tile};

const PREFIX: &str = "castle";
/// Base 32 has no 0, so this marks the end even when words follow the code.
const END: char = '0';

pub(crate) fn encode(level: &Level, route: Option<&[Cell]>) -> String {
    let (plan, size) = (level.blueprint(), level.size());
    let pair = |cell: Cell| [cell.row, cell.col].map(u16::to_le_bytes).concat();
    let mut bytes = vec![Tile::Shrine(plan.piece).symbol() as u8];
    bytes.extend(
        [Cell::new(size.rows(), size.cols()), level.start().cell, level.goal()].into_iter().flat_map(pair),
    );
    let version = version_for(plan);
    if version > 1 {
        bytes.push(plan.companions.len() as u8);
        bytes.extend(plan.companions.iter().copied().flat_map(pair));
    }
    bytes.extend(plan.board.symbols());
    for text in [&plan.name, &plan.author, &plan.teaching] {
        // No UTF-8 text holds this byte.
        bytes.extend(text.bytes().chain([0xFF]));
    }
    if let Some(route) = route {
        bytes.push(b'R');
        bytes.extend(route.iter().copied().flat_map(pair));
    }
    seal(version, &bytes)
}

/// Packs, checksums and spells out a payload.
pub fn seal(version: u64, bytes: &[u8]) -> String {
    let mut packed = deflate::compress_to_vec(bytes, 9);
    packed.extend(crc32fast::hash(&packed).to_le_bytes());
    format!("{PREFIX}{version}-{}{END}", BASE32_NOPAD.encode(&packed).to_ascii_lowercase())
}

/// The text without what chat programs add, in lower case.
fn squeezed(text: &str) -> impl Iterator<Item = char> {
    let is_added =
        |c: char| c.is_whitespace() || matches!(c, '>' | '\u{AD}' | '\u{200B}'..='\u{200D}' | '\u{2060}');
    text.chars().filter(move |&c| !is_added(c)).map(|c| c.to_ascii_lowercase())
}

/// The version of the first code in `text`, and what follows its dash.
fn find(text: &str) -> Option<(&str, &str)> {
    // A title such as "Castle 1 - easy" starts the same way.
    let is_long_word = |body: &str| body.bytes().take(16).filter(u8::is_ascii_alphanumeric).count() == 16;
    text.match_indices(PREFIX).find_map(|(at, _)| {
        let rest = &text[at + PREFIX.len()..];
        let (version, body) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
        body.strip_prefix('-')
            .filter(|body| !version.is_empty() && is_long_word(body))
            .map(|body| (version, body))
    })
}

pub(super) fn recognises(text: &str) -> bool {
    find(&squeezed(text).take(2000).collect::<String>()).is_some()
}

pub(super) fn parse(text: &str) -> Result<Document, ReadError> {
    let damaged =
        |how: &str| ReadError::new(format_args!("the share code is damaged: {how}. Ask for it again"));
    let text: String = squeezed(text).collect();
    let (version, rest) = find(&text).ok_or_else(|| damaged("its beginning is missing"))?;
    let lists_companions = match version {
        "1" => false,
        "2" => true,
        _ => {
            return Err(ReadError::new(
                "the share code is from a newer version of the game; update the game",
            ));
        }
    };
    let (body, _) = rest.split_once(END).ok_or_else(|| damaged("its end is cut off"))?;
    let changed = || damaged("some letters are missing or changed");
    let decoded = BASE32_NOPAD.decode(body.to_ascii_uppercase().as_bytes()).map_err(|_| changed())?;
    let checked =
        decoded.split_last_chunk().filter(|(packed, sum)| crc32fast::hash(packed).to_le_bytes() == **sum);
    let bytes =
        inflate::decompress_to_vec_with_limit(checked.ok_or_else(changed)?.0, MAX_FILE_BYTES as usize)
            .map_err(|_| damaged("it does not unpack to a level within the limit of 32 MiB"))?;

    let (blueprint, route) =
        unpack(&bytes, lists_companions).ok_or_else(|| damaged("it holds no level"))??;
    let mut document = Document::new(Format::ShareCode, blueprint, Places::default());
    let level = document.level()?;
    check_route(route.as_deref().unwrap_or_default()).map_err(ReadError::new)?;
    if route.as_ref().is_some_and(|route| level.replay_win(route).is_none()) {
        document
            .notes
            .push("The sender's route does not win this level, so its score is left out.".to_owned());
    } else {
        document.challenge = route;
    }
    Ok(document)
}

type Unpacked = (Blueprint, Option<Vec<Cell>>);

/// `None` if the bytes are malformed, an error if they are past a limit.
fn unpack(bytes: &[u8], lists_companions: bool) -> Option<Result<Unpacked, ReadError>> {
    let (&piece, rest) = bytes.split_first()?;
    let piece = Piece::ALL.into_iter().find(|&known| Tile::Shrine(known).symbol() as u8 == piece)?;
    let (header, rest) = rest.split_at_checked(12)?;
    let [extent, start, goal] = cells(header)?.try_into().ok()?;
    let size = match Size::new(extent.row.into(), extent.col.into()) {
        Ok(size) => size,
        Err(limit) => return Some(Err(ReadError::new(limit))),
    };
    let (&count, rest) = if lists_companions { rest.split_first()? } else { (&0, rest) };
    let (companions, rest) = rest.split_at_checked(4 * usize::from(count))?;
    let (symbols, rest) = rest.split_at_checked(size.area())?;
    let tiles: Vec<Tile> =
        symbols.iter().map(|&symbol| Tile::from_symbol(symbol.into())).collect::<Option<_>>()?;

    let mut parts = rest.splitn(4, |&byte| byte == 0xFF);
    let mut text = || String::from_utf8(parts.next()?.to_vec()).ok();
    let (name, author, teaching) = (text()?, text()?, text()?);
    let route = match parts.next()? {
        [] => None,
        [b'R', stops @ ..] => Some(cells(stops)?),
        _ => return None,
    };
    let board = Board::from_fn(size, |cell| tiles[size.index(cell)]);
    let blueprint = Blueprint {
        name,
        author,
        teaching,
        piece,
        start: Some(start),
        goal: Some(goal),
        companions: cells(companions)?,
        ..Blueprint::new(board)
    };
    Some(Ok((blueprint, route)))
}

fn cells(bytes: &[u8]) -> Option<Vec<Cell>> {
    let (pairs, rest) = bytes.as_chunks();
    let cell = |&[a, b, c, d]: &[u8; 4]| Cell::new(u16::from_le_bytes([a, b]), u16::from_le_bytes([c, d]));
    rest.is_empty().then(|| pairs.iter().map(cell).collect())
}
