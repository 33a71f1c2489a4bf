//! The three sentries, and the cells that each watches. A sentry's *post* is the cell on which it stands.

use std::fmt;

use super::{Cell, Tile};

/// A guard that never moves, and watches the cells that it would attack in chess. A move is illegal if the
/// hero is on such a cell after it. The hero *takes* (removes) a sentry by stopping on its cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Sentry {
    /// Watches its row and column.
    Rook,
    /// Watches its diagonals.
    Bishop,
    /// Watches the cells a knight's move away.
    Knight,
}

impl Sentry {
    /// Every sentry. A test checks that none is missing.
    pub(crate) const ALL: [Self; 3] = [Self::Rook, Self::Bishop, Self::Knight];

    /// Returns the rows and columns from the post to the first watched cell in each direction.
    const fn sight_offsets(self) -> &'static [(i16, i16)] {
        match self {
            Self::Rook => &[(-1, 0), (0, 1), (1, 0), (0, -1)],
            Self::Bishop => &[(-1, -1), (-1, 1), (1, 1), (1, -1)],
            Self::Knight => &[(-2, -1), (-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2), (-1, -2)],
        }
    }

    /// Returns whether this sentry watches along lines, which something can block.
    pub(crate) const fn has_sight_lines(self) -> bool {
        match self {
            Self::Rook | Self::Bishop => true,
            Self::Knight => false,
        }
    }

    /// Returns the cells that this sentry watches from `post`. A line ends with the first cell for which
    /// `blocks` is true. `blocks` must be true for every cell off the board.
    pub(crate) fn watched_cells(
        self,
        post: Cell,
        blocks: impl Fn(Cell) -> bool + Copy,
    ) -> impl Iterator<Item = Cell> {
        self.sight_offsets().iter().flat_map(move |&offset| {
            let next =
                move |&cell: &Cell| (self.has_sight_lines() && !blocks(cell)).then(|| cell.offset(offset));
            std::iter::successors(Some(post.offset(offset)), next)
        })
    }

    /// Returns whether `cell` is among [`Self::watched_cells`]. This is faster, as it follows at most one
    /// line.
    pub(crate) fn can_see(self, post: Cell, cell: Cell, blocks: impl Fn(Cell) -> bool) -> bool {
        let (rows, cols) = (cell.row as i16 - post.row as i16, cell.col as i16 - post.col as i16);
        let distance = if self.has_sight_lines() { rows.abs().max(cols.abs()) } else { 1 };
        self.sight_offsets().iter().any(|&(down, right)| {
            distance > 0
                && (down * distance, right * distance) == (rows, cols)
                && (1..distance).all(|steps| !blocks(post.offset((down * steps, right * steps))))
        })
    }

    /// Returns a short explanation of this sentry for players.
    pub(crate) const fn rule_text(self) -> &'static str {
        match self {
            Self::Rook => "Watches its row and column. Stop on it to take it.",
            Self::Bishop => "Watches its diagonals. Stop on it to take it.",
            Self::Knight => "Watches cells an L away, over anything. Stop on it to take it.",
        }
    }
}

/// Returns the cells on which the hero may not stop because of a sentry on `post`, for showing on a board.
/// `tile` gives each tile in its current state. The hero does not block a line, since it would have moved
/// away.
pub(crate) fn cells_watched_from(post: Cell, tile: impl Fn(Cell) -> Tile, companions: &[Cell]) -> Vec<Cell> {
    let Tile::Sentry(sentry) = tile(post) else { return Vec::new() };
    let blocks = |cell| tile(cell).blocks_sight(false) || companions.contains(&cell);
    let could_stop = |&cell: &Cell| tile(cell).passability(false).check_stop(cell).is_ok();
    sentry.watched_cells(post, blocks).filter(could_stop).collect()
}

impl fmt::Display for Sentry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Rook => "rook",
            Self::Bishop => "bishop",
            Self::Knight => "knight",
        })
    }
}

#[test]
fn can_see_agrees_with_watched_cells() {
    let level = crate::testing::level(super::Piece::Castle, "S...#./.#..../....#./..#.../.....G");
    let blocks = |cell| level.board().tile(cell) == Tile::Wall;
    for sentry in Sentry::ALL {
        for post in level.size().cells() {
            let watched: Vec<Cell> = sentry.watched_cells(post, blocks).collect();
            for cell in level.size().cells() {
                assert_eq!(sentry.can_see(post, cell, blocks), watched.contains(&cell));
            }
        }
    }
}
