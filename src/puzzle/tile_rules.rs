//! What each tile allows and does. No match here has a wildcard, so a new tile has to answer them all.

use super::{Cell, Cost, Direction, Gate, Piece, Refusal, Tile};

/// What happens when a move ends on a tile, and not when one passes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum OnStop {
    SwapGates,
    Become(Piece),
}

/// How a figure can be on a tile.
#[derive(Clone, Copy)]
pub(crate) enum Footing {
    Firm,
    /// It may be crossed, but no move ends here.
    Water,
    OneWay(Direction),
    Wall,
    ShutGate,
}

impl Footing {
    /// Whether a slide or step in `direction` may enter `cell`, or leave it.
    #[inline]
    pub(super) fn pass(self, cell: Cell, direction: Direction) -> Result<(), Refusal> {
        match self {
            Self::Wall => Err(Refusal::Wall(cell)),
            Self::ShutGate => Err(Refusal::ShutGate(cell)),
            Self::OneWay(way) if way != direction => Err(Refusal::OneWay(cell, way)),
            Self::OneWay(_) | Self::Firm | Self::Water => Ok(()),
        }
    }

    /// Whether a move may end on `cell`.
    #[inline]
    pub(crate) fn rest(self, cell: Cell) -> Result<(), Refusal> {
        match self {
            Self::Wall => Err(Refusal::Wall(cell)),
            Self::ShutGate => Err(Refusal::ShutGate(cell)),
            Self::Water => Err(Refusal::Moat(cell)),
            Self::OneWay(_) | Self::Firm => Ok(()),
        }
    }

    /// Whether a jump may start or end on `cell`.
    #[inline]
    pub(super) fn jump(self, cell: Cell) -> Result<(), Refusal> {
        match self {
            Self::OneWay(_) => Err(Refusal::JumpOnOneWay(cell)),
            Self::Firm | Self::Water | Self::Wall | Self::ShutGate => self.rest(cell),
        }
    }
}

impl Tile {
    #[inline]
    pub(crate) const fn footing(self, swapped: bool) -> Footing {
        match self {
            Self::Wall => Footing::Wall,
            Self::Gate(gate) => match gate.after(swapped) {
                Gate::Shut => Footing::ShutGate,
                Gate::Open => Footing::Firm,
            },
            Self::Moat => Footing::Water,
            Self::OneWay(way) => Footing::OneWay(way),
            Self::Floor | Self::Rough(_) | Self::Gem | Self::Lever | Self::Shrine(_) => Footing::Firm,
        }
    }

    #[inline]
    pub(super) const fn on_stop(self) -> Option<OnStop> {
        match self {
            Self::Lever => Some(OnStop::SwapGates),
            Self::Shrine(piece) => Some(OnStop::Become(piece)),
            Self::Floor | Self::Wall | Self::Rough(_) | Self::Gem | Self::Moat => None,
            Self::OneWay(_) | Self::Gate(_) => None,
        }
    }

    /// Whether stopping here differs from passing through.
    #[inline]
    pub(crate) const fn acts_on_stop(self) -> bool {
        self.on_stop().is_some()
    }

    /// What a Footman pays to enter.
    #[inline]
    pub(crate) const fn step_cost(self) -> Cost {
        match self {
            Self::Rough(roughness) => roughness.cost(),
            Self::Floor | Self::Wall | Self::Gem | Self::Moat | Self::OneWay(_) => 1,
            Self::Lever | Self::Gate(_) | Self::Shrine(_) => 1,
        }
    }

    /// Whether a start or goal may lie here.
    pub(crate) const fn is_ground(self) -> bool {
        match self {
            Self::Floor | Self::Rough(_) => true,
            Self::Wall | Self::Gem | Self::Moat | Self::OneWay(_) => false,
            Self::Lever | Self::Gate(_) | Self::Shrine(_) => false,
        }
    }

    /// Whether the fast searches know this tile. They take every other for floor, so a board with
    /// one that is not plain never reaches them.
    pub(crate) const fn is_plain(self) -> bool {
        match self {
            Self::Floor | Self::Wall | Self::Rough(_) => true,
            Self::Gem | Self::Moat | Self::OneWay(_) | Self::Lever | Self::Gate(_) | Self::Shrine(_) => false,
        }
    }
}
