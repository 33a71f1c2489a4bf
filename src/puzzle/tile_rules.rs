//! What each tile allows and does. No match here has a wildcard, so a new tile has to answer them all.

use super::{Cell, Cost, Direction, Gate, Piece, Refusal, Tile};

/// What happens when a move ends on a tile, and not when one passes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OnStop {
    SwapGates,
    Become(Piece),
    TakeSentry,
}

/// How a figure can be on a tile.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Footing {
    Firm,
    /// A slide ends here only if no later cell of it could hold the figure.
    Slippery,
    /// It may be crossed, but no move ends here.
    Water,
    OneWay(Direction),
    Wall,
    ShutGate,
}

impl Footing {
    /// Whether a slide or step in `direction` may enter `cell`, or leave it.
    #[inline]
    pub(crate) fn pass(self, cell: Cell, direction: Direction) -> Result<(), Refusal> {
        match self {
            Self::Wall => Err(Refusal::Wall(cell)),
            Self::ShutGate => Err(Refusal::ShutGate(cell)),
            Self::OneWay(way) if way != direction => Err(Refusal::OneWay(cell, way)),
            Self::OneWay(_) | Self::Firm | Self::Slippery | Self::Water => Ok(()),
        }
    }

    /// Whether a move may end on `cell`.
    #[inline]
    pub(crate) fn rest(self, cell: Cell) -> Result<(), Refusal> {
        match self {
            Self::Wall => Err(Refusal::Wall(cell)),
            Self::ShutGate => Err(Refusal::ShutGate(cell)),
            Self::Water => Err(Refusal::Moat(cell)),
            Self::OneWay(_) | Self::Firm | Self::Slippery => Ok(()),
        }
    }

    /// Whether a jump may start or end on `cell`.
    #[inline]
    pub(crate) fn jump(self, cell: Cell) -> Result<(), Refusal> {
        match self {
            Self::OneWay(_) => Err(Refusal::JumpOnOneWay(cell)),
            Self::Firm | Self::Slippery | Self::Water | Self::Wall | Self::ShutGate => self.rest(cell),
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
            Self::Sentry(_) => Footing::Firm,
            Self::Ice => Footing::Slippery,
        }
    }

    #[inline]
    pub(crate) const fn on_stop(self) -> Option<OnStop> {
        match self {
            Self::Lever => Some(OnStop::SwapGates),
            Self::Shrine(piece) => Some(OnStop::Become(piece)),
            Self::Sentry(_) => Some(OnStop::TakeSentry),
            Self::Floor | Self::Wall | Self::Rough(_) | Self::Gem | Self::Moat => None,
            Self::OneWay(_) | Self::Gate(_) | Self::Ice => None,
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
            Self::Lever | Self::Gate(_) | Self::Shrine(_) | Self::Ice | Self::Sentry(_) => 1,
        }
    }

    /// Whether a sentry's line ends here.
    #[inline]
    pub(crate) const fn blocks_sight(self, swapped: bool) -> bool {
        match self.footing(swapped) {
            Footing::Wall | Footing::ShutGate => true,
            Footing::Firm | Footing::Slippery | Footing::Water | Footing::OneWay(_) => {
                matches!(self, Self::Sentry(_))
            }
        }
    }

    /// Whether a figure could stand here, with the gates one way or the other.
    pub(crate) const fn can_ever_hold(self) -> bool {
        match self.footing(false) {
            Footing::Wall | Footing::Water => false,
            Footing::Firm | Footing::Slippery | Footing::OneWay(_) | Footing::ShutGate => true,
        }
    }

    /// Whether the goal, or a figure at the start, may be here.
    pub(crate) const fn is_ground(self) -> bool {
        match self {
            Self::Floor | Self::Rough(_) | Self::Ice => true,
            Self::Wall | Self::Gem | Self::Moat | Self::OneWay(_) => false,
            Self::Lever | Self::Gate(_) | Self::Shrine(_) | Self::Sentry(_) => false,
        }
    }

    /// Whether the searches for plain boards know this tile. They take every other for floor, so a board with
    /// one that is not plain never reaches them.
    pub(crate) const fn is_plain(self) -> bool {
        match self {
            Self::Floor | Self::Wall | Self::Rough(_) => true,
            Self::Gem | Self::Moat | Self::OneWay(_) | Self::Lever | Self::Gate(_) | Self::Shrine(_) => false,
            Self::Ice | Self::Sentry(_) => false,
        }
    }
}
