//! Writes a level as a line drawing, or says why a drawing cannot hold it.

use std::fmt;

use super::level::PIECE;
use crate::puzzle::{Blueprint, Cell, Direction, Piece, Tile};

/// The parts of a level that a line drawing cannot show. It displays as a list in words.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct UndrawableParts {
    /// The level's piece, if it is not the piece of a drawing.
    piece: Option<Piece>,
    /// The first tile that is not floor, with its cell.
    tile: Option<(Cell, Tile)>,
    has_companions: bool,
}

impl fmt::Display for UndrawableParts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts = [
            self.piece.map(|piece| format!("a piece other than the {PIECE} (this level has a {piece})")),
            self.tile
                .map(|(cell, tile)| format!("tiles other than floor (`{}` is at {cell})", tile.symbol())),
            self.has_companions.then(|| "companions".to_owned()),
        ];
        f.write_str(&parts.into_iter().flatten().collect::<Vec<_>>().join(", or "))
    }
}

/// Returns the level as a drawing in the style `+--+`, if reading that gives a level that plays the same.
///
/// A cell is two characters wide, so that it has room for both `S` and `G`, and so that the drawing of the
/// largest board is within the limit on the size of a file.
pub(crate) fn to_drawing(blueprint: &Blueprint) -> Result<String, UndrawableParts> {
    let (board, size) = (&blueprint.board, blueprint.board.size());
    let undrawable = UndrawableParts {
        piece: (blueprint.piece != PIECE).then_some(blueprint.piece),
        tile: board.tiles().find(|&(_, tile)| tile != Tile::Floor),
        has_companions: !blueprint.companions.is_empty(),
    };
    if undrawable.piece.is_some() || undrawable.tile.is_some() || undrawable.has_companions {
        return Err(undrawable);
    }

    let has_wall = |cell: Cell, side| board.has_fence(cell, side) || !size.contains(cell.step(side));
    let mut text = format!("+{}\n", "--+".repeat(size.cols().into()));
    for row in 0..size.rows() {
        let (mut cells, mut posts) = (String::from("|"), String::from("+"));
        for cell in (0..size.cols()).map(|col| Cell::new(row, col)) {
            cells += match (blueprint.start == Some(cell), blueprint.goal == Some(cell)) {
                (true, true) => "SG",
                (true, false) => "S ",
                (false, true) => "G ",
                (false, false) => "  ",
            };
            cells.push(if has_wall(cell, Direction::Right) { '|' } else { ' ' });
            posts += if has_wall(cell, Direction::Down) { "--+" } else { "  +" };
        }
        text += &format!("{cells}\n{posts}\n");
    }
    Ok(text)
}
