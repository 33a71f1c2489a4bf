//! The reasons why a move is not legal. The sentence that the player reads for each is here, and nowhere
//! else.

use serde::{Deserialize, Serialize};

use crate::puzzle::{Cell, Direction, Piece, Sentry};

/// The reason why no move leads to a cell. It displays as a whole sentence for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Refusal {
    /// The level is over.
    #[error("The level is already won.")]
    Won,
    /// The figure (the hero or a companion) is already on that cell.
    #[error("The piece is already there.")]
    SameCell,
    /// The cell is outside the board.
    #[error("That is the edge of the board.")]
    OffBoard,
    /// A wall is on the cell or on the way.
    #[error("A wall is in the way.")]
    Wall(Cell),
    /// A shut gate is on the cell or on the way.
    #[error("That gate is shut. A lever opens it.")]
    ShutGate(Cell),
    /// The move would end in a moat.
    #[error("No move may end in the moat.")]
    Moat(Cell),
    /// A one-way on the path points in another direction.
    #[error("That one-way only leads {1}.")]
    OneWay(Cell, Direction),
    /// A jump would start or end on a one-way.
    #[error("No jump starts or ends on a one-way.")]
    JumpOnOneWay(Cell),
    /// The straight line of steps that one click asks for would pass through this cell, on which stopping has
    /// an effect, such as a lever.
    #[error("The run ends at the marked cell: something happens there.")]
    RunEnds(Cell),
    /// The piece cannot reach that cell in one move, even on an empty board.
    #[error("{}", out_of_reach_sentence(*.0))]
    OutOfReach(Piece),
    /// Another figure is on the cell or on the way.
    #[error("Another figure is in the way.")]
    Figure(Cell),
    /// A slide would end on ice although it could continue.
    #[error("A slide stops on ice only when something is in its way.")]
    Ice(Cell),
    /// A slide would pass a sentry, or a companion would enter a sentry's cell.
    #[error("No slide passes a sentry, and only the hero can take one.")]
    Sentry(Cell),
    /// The figure stands on a gate that has shut.
    #[error("A figure on a shut gate cannot move until it opens.")]
    ShutIn(Cell),
    /// After the move, the hero would be on a cell that a [`Sentry`] watches.
    #[error("The {sentry} would be watching the hero.")]
    #[non_exhaustive]
    Watched {
        /// The sentry that would watch the hero.
        sentry: Sentry,
        /// Where that sentry stands.
        post: Cell,
        /// Where the hero would be.
        hero: Cell,
    },
    /// A fence is in the way, on this side of this cell.
    #[error("A fence is in the way.")]
    Fence(Cell, Direction),
}

fn out_of_reach_sentence(piece: Piece) -> &'static str {
    match piece {
        Piece::Castle => "A slide goes only along a row or column.",
        Piece::Wizard => "Too far: a Wizard jumps at most two cells each way.",
        Piece::Footman => "A Footman steps only along its row or column.",
    }
}

impl Refusal {
    /// Returns the cell that causes the refusal, if a single cell does.
    pub(crate) fn blocking_cell(self) -> Option<Cell> {
        match self {
            Self::Wall(cell) | Self::ShutGate(cell) | Self::Moat(cell) | Self::Ice(cell) => Some(cell),
            Self::OneWay(cell, _) | Self::JumpOnOneWay(cell) | Self::RunEnds(cell) => Some(cell),
            Self::Figure(cell) | Self::ShutIn(cell) | Self::Fence(cell, _) => Some(cell),
            Self::Sentry(cell) | Self::Watched { hero: cell, .. } => Some(cell),
            Self::Won | Self::SameCell | Self::OffBoard | Self::OutOfReach(_) => None,
        }
    }
}

#[test]
fn a_refusal_names_the_first_thing_in_the_way() {
    use Piece::{Castle, Footman, Wizard};
    let at = |col| Cell::new(0, col);
    for (piece, grid, to, refusal) in [
        (Castle, "S~+#G", at(4), Refusal::ShutGate(at(2))),
        (Castle, "S~~.G", at(2), Refusal::Moat(at(2))),
        (Castle, "S>^.G", at(4), Refusal::OneWay(at(2), Direction::Up)),
        (Castle, "S..G", at(4), Refusal::OffBoard),
        (Castle, "S..G", at(0), Refusal::SameCell),
        (Castle, "S./.G", Cell::new(1, 1), Refusal::OutOfReach(Castle)),
        (Wizard, "S.>G", at(2), Refusal::JumpOnOneWay(at(2))),
        (Wizard, "S.#G", at(2), Refusal::Wall(at(2))),
        (Wizard, "S..G", at(3), Refusal::OutOfReach(Wizard)),
        (Footman, "S~.G", at(1), Refusal::Moat(at(1))),
        (Footman, "S..G", at(2), Refusal::OutOfReach(Footman)),
        (Castle, "S.&.G", at(4), Refusal::Figure(at(2))),
        (Wizard, "S.&.G", at(2), Refusal::Figure(at(2))),
        (Castle, "S_~_G", at(1), Refusal::Ice(at(1))),
        (Castle, "S_N.G", at(1), Refusal::Ice(at(1))),
        (Castle, "S.N.G", at(4), Refusal::Sentry(at(2))),
        (Castle, "S.~RG", at(1), Refusal::Watched { sentry: Sentry::Rook, post: at(3), hero: at(1) }),
    ] {
        let level = crate::testing::level(piece, grid);
        assert_eq!(level.move_to(level.start(), to), Err(refusal), "{piece} on {grid}");
    }
}
