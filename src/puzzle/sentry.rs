//! The three sentries, and the cells that each watches. A sentry's *post* is the cell on which it stands.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Board, Cell, Fence, Tile};

/// A guard that never moves, and watches the cells that it would attack in chess. A move is illegal if the
/// hero is on such a cell after it. The hero *takes* (removes) a sentry by stopping on its cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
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
    /// `blocks` is true. `blocks` must be true for every cell off the board. A rook's line also ends at a
    /// fence of `board`.
    pub(crate) fn watched_cells(
        self,
        board: &Board,
        post: Cell,
        blocks: impl Fn(Cell) -> bool + Copy,
    ) -> impl Iterator<Item = Cell> {
        self.sight_offsets().iter().flat_map(move |&offset| {
            let beyond = move |cell: Cell| (!is_fenced(board, cell, offset)).then(|| cell.offset(offset));
            let next = move |&cell: &Cell| beyond(cell).filter(|_| self.has_sight_lines() && !blocks(cell));
            std::iter::successors(beyond(post), next)
        })
    }

    /// Returns whether `cell` is among [`Self::watched_cells`]. This is faster, as it follows at most one
    /// line.
    pub(crate) fn can_see(
        self,
        board: &Board,
        post: Cell,
        cell: Cell,
        blocks: impl Fn(Cell) -> bool,
    ) -> bool {
        let (rows, cols) = (cell.row as i16 - post.row as i16, cell.col as i16 - post.col as i16);
        let distance = if self.has_sight_lines() { rows.abs().max(cols.abs()) } else { 1 };
        self.sight_offsets().iter().any(|&(down, right)| {
            let along = |steps: i16| post.offset((down * steps, right * steps));
            distance > 0
                && (down * distance, right * distance) == (rows, cols)
                && (1..distance).all(|steps| !blocks(along(steps)))
                && (0..distance).all(|steps| !is_fenced(board, along(steps), (down, right)))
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

/// Returns whether a fence stands between `cell` and the cell that is `offset` away. Only neighbours can have
/// one between them, so bishops and knights see over fences.
fn is_fenced(board: &Board, cell: Cell, offset: (i16, i16)) -> bool {
    board.has_fences()
        && Fence::between(cell, cell.offset(offset)).is_some_and(|fence| board.contains_fence(fence))
}

/// Returns the cells on which the hero may not stop because of a sentry on `post`, for showing on a board.
/// `tile` gives each tile of `board` in its current state. The hero does not block a line, since it would
/// have moved away.
pub(crate) fn cells_watched_from(
    board: &Board,
    post: Cell,
    tile: impl Fn(Cell) -> Tile,
    companions: &[Cell],
) -> Vec<Cell> {
    let Tile::Sentry(sentry) = tile(post) else { return Vec::new() };
    let blocks = |cell| tile(cell).blocks_sight(false) || companions.contains(&cell);
    let could_stop = |&cell: &Cell| tile(cell).passability(false).check_stop(cell).is_ok();
    sentry.watched_cells(board, post, blocks).filter(could_stop).collect()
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
    let level = crate::testing::with_fences(level, "..|.../....../_...../.J..../......");
    let blocks = |cell| level.board().tile(cell) == Tile::Wall;
    for sentry in Sentry::ALL {
        for post in level.size().cells() {
            let watched: Vec<Cell> = sentry.watched_cells(level.board(), post, blocks).collect();
            for cell in level.size().cells() {
                assert_eq!(sentry.can_see(level.board(), post, cell, blocks), watched.contains(&cell));
            }
        }
    }
}
