//! Why a move is not legal, in words for the player. Legality itself is decided in `rules`.

use super::{Cell, Direction, Gate, Level, Piece, Position, Tile};

/// Why no move leads to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The level is over.
    #[error("The level is already won.")]
    Won,
    /// The piece is on that cell.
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
    /// A one-way points another way.
    #[error("That one-way only leads {1}.")]
    OneWay(Cell, Direction),
    /// A jump would start or end on a one-way.
    #[error("No jump starts or ends on a one-way.")]
    JumpOnOneWay(Cell),
    /// A run of steps would pass through a cell where something happens.
    #[error("The run ends at the marked cell: something happens there.")]
    RunEnds(Cell),
    /// The piece does not move like that.
    #[error("{}", out_of_reach(*.0))]
    OutOfReach(Piece),
}

fn out_of_reach(piece: Piece) -> &'static str {
    match piece {
        Piece::Castle => "A Castle slides only along its row or column.",
        Piece::Wizard => "Too far: a Wizard jumps at most two cells each way.",
        Piece::Footman => "A Footman steps only along its row or column.",
    }
}

impl Refusal {
    /// The cell that is to blame, if one is.
    pub(crate) fn culprit(self) -> Option<Cell> {
        match self {
            Self::Wall(cell)
            | Self::ShutGate(cell)
            | Self::Moat(cell)
            | Self::OneWay(cell, _)
            | Self::RunEnds(cell)
            | Self::JumpOnOneWay(cell) => Some(cell),
            Self::Won | Self::SameCell | Self::OffBoard | Self::OutOfReach(_) => None,
        }
    }
}

impl Level {
    pub(super) fn explain_refusal(&self, from: Position, to: Cell) -> Refusal {
        let tile = |cell| self.board().tile(cell).with_gates(from.swapped);
        let obstacle = |cell, direction: Option<Direction>| match tile(cell) {
            Tile::Wall => Some(Refusal::Wall(cell)),
            Tile::Gate(Gate::Shut) => Some(Refusal::ShutGate(cell)),
            Tile::Moat if cell == to => Some(Refusal::Moat(cell)),
            Tile::OneWay(way) if direction.is_some_and(|d| d != way) => Some(Refusal::OneWay(cell, way)),
            _ => None,
        };
        let along = from.cell.direction_to(to);
        let along = along.filter(|_| from.piece == Piece::Castle || from.cell.distance(to) == 1);

        let cause = if self.is_won(from) {
            Some(Refusal::Won)
        } else if !self.size().contains(to) {
            Some(Refusal::OffBoard)
        } else if to == from.cell {
            Some(Refusal::SameCell)
        } else if let Some(direction) = along {
            let line =
                std::iter::successors(Some(from.cell), |&cell| (cell != to).then(|| cell.step(direction)));
            line.into_iter().find_map(|cell| obstacle(cell, along))
        } else if from.piece == Piece::Wizard && from.cell.is_in_jump_range(to) {
            let one_way = [from.cell, to].into_iter().find(|&cell| matches!(tile(cell), Tile::OneWay(_)));
            obstacle(to, None).or(one_way.map(Refusal::JumpOnOneWay))
        } else {
            obstacle(to, None)
        };
        cause.unwrap_or(Refusal::OutOfReach(from.piece))
    }
}
