//! What each tile allows and does. No match here has a wildcard, so a new tile has to answer them all.

use crate::puzzle::{Cell, Cost, Direction, Gate, Piece, Refusal, Tile};

/// What happens when a move ends on a tile, and not when one passes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StopEffect {
    SwapGates,
    ChangePiece(Piece),
    TakeSentry,
}

/// How a figure can be on a tile.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Passability {
    Normal,
    /// A slide ends here only if no later cell of it could hold the figure.
    Slippery,
    /// It may be crossed, but no move ends here.
    Water,
    OneWay(Direction),
    Wall,
    ShutGate,
}

impl Passability {
    /// Whether a slide or step in `direction` may enter `cell`, or leave it.
    #[inline]
    pub(crate) fn check_pass(self, cell: Cell, direction: Direction) -> Result<(), Refusal> {
        match self {
            Self::Wall => Err(Refusal::Wall(cell)),
            Self::ShutGate => Err(Refusal::ShutGate(cell)),
            Self::OneWay(way) if way != direction => Err(Refusal::OneWay(cell, way)),
            Self::OneWay(_) | Self::Normal | Self::Slippery | Self::Water => Ok(()),
        }
    }

    /// Whether a move may end on `cell`.
    #[inline]
    pub(crate) fn check_stop(self, cell: Cell) -> Result<(), Refusal> {
        match self {
            Self::Wall => Err(Refusal::Wall(cell)),
            Self::ShutGate => Err(Refusal::ShutGate(cell)),
            Self::Water => Err(Refusal::Moat(cell)),
            Self::OneWay(_) | Self::Normal | Self::Slippery => Ok(()),
        }
    }

    /// Whether a jump may start or end on `cell`.
    #[inline]
    pub(crate) fn check_jump(self, cell: Cell) -> Result<(), Refusal> {
        match self {
            Self::OneWay(_) => Err(Refusal::JumpOnOneWay(cell)),
            Self::Normal | Self::Slippery | Self::Water | Self::Wall | Self::ShutGate => {
                self.check_stop(cell)
            }
        }
    }
}

impl Tile {
    #[inline]
    pub(crate) const fn passability(self, swapped: bool) -> Passability {
        match self {
            Self::Wall => Passability::Wall,
            Self::Gate(gate) => match gate.current_state(swapped) {
                Gate::Shut => Passability::ShutGate,
                Gate::Open => Passability::Normal,
            },
            Self::Moat => Passability::Water,
            Self::OneWay(way) => Passability::OneWay(way),
            Self::Floor | Self::Rough(_) | Self::Gem | Self::Lever | Self::Shrine(_) => Passability::Normal,
            Self::Sentry(_) => Passability::Normal,
            Self::Ice => Passability::Slippery,
        }
    }

    #[inline]
    pub(crate) const fn stop_effect(self) -> Option<StopEffect> {
        match self {
            Self::Lever => Some(StopEffect::SwapGates),
            Self::Shrine(piece) => Some(StopEffect::ChangePiece(piece)),
            Self::Sentry(_) => Some(StopEffect::TakeSentry),
            Self::Floor | Self::Wall | Self::Rough(_) | Self::Gem | Self::Moat => None,
            Self::OneWay(_) | Self::Gate(_) | Self::Ice => None,
        }
    }

    /// Whether stopping here differs from passing through.
    #[inline]
    pub(crate) const fn has_stop_effect(self) -> bool {
        self.stop_effect().is_some()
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
        match self.passability(swapped) {
            Passability::Wall | Passability::ShutGate => true,
            Passability::Normal | Passability::Slippery | Passability::Water | Passability::OneWay(_) => {
                matches!(self, Self::Sentry(_))
            }
        }
    }

    /// Whether a figure could stand here, with the gates one way or the other.
    pub(crate) const fn can_hold_figure(self) -> bool {
        match self.passability(false) {
            Passability::Wall | Passability::Water => false,
            Passability::Normal | Passability::Slippery | Passability::OneWay(_) | Passability::ShutGate => {
                true
            }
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
