//! What each tile allows and does. No match here has a wildcard, so a new tile causes a compiler error in
//! each rule that must handle it.

use crate::puzzle::{Cell, Cost, Direction, Gate, Piece, Refusal, Tile};

/// What happens when a move ends on a tile. It does not happen when a move only passes the tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StopEffect {
    /// A lever opens every shut gate and shuts every open gate.
    SwapGates,
    /// A shrine changes the hero into this piece.
    ChangePiece(Piece),
    /// The hero removes the sentry from the board.
    TakeSentry,
}

/// How a tile restricts the figures (the hero and the companions) that enter it, leave it or stop on it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Passability {
    /// There is no restriction.
    Normal,
    /// A slide may end here only if the figure could not stop on any later cell of the slide.
    Slippery,
    /// A move may cross the tile, but not end on it.
    Water,
    /// The tile may be entered and left only in this direction, and never by a jump.
    OneWay(Direction),
    /// The tile cannot be entered.
    Wall,
    /// The tile cannot be entered, and a figure that is already on it cannot leave.
    ShutGate,
}

impl Passability {
    /// Checks that a slide or step in `direction` may enter or leave `cell`.
    #[inline]
    pub(crate) fn check_pass(self, cell: Cell, direction: Direction) -> Result<(), Refusal> {
        match self {
            Self::Wall => Err(Refusal::Wall(cell)),
            Self::ShutGate => Err(Refusal::ShutGate(cell)),
            Self::OneWay(allowed) if allowed != direction => Err(Refusal::OneWay(cell, allowed)),
            Self::OneWay(_) | Self::Normal | Self::Slippery | Self::Water => Ok(()),
        }
    }

    /// Checks that a move may end on `cell`.
    #[inline]
    pub(crate) fn check_stop(self, cell: Cell) -> Result<(), Refusal> {
        match self {
            Self::Wall => Err(Refusal::Wall(cell)),
            Self::ShutGate => Err(Refusal::ShutGate(cell)),
            Self::Water => Err(Refusal::Moat(cell)),
            Self::OneWay(_) | Self::Normal | Self::Slippery => Ok(()),
        }
    }

    /// Checks that a jump may start or end on `cell`.
    #[inline]
    pub(crate) fn check_jump(self, cell: Cell) -> Result<(), Refusal> {
        match self {
            Self::OneWay(_) => Err(Refusal::JumpOnOneWay(cell)),
            Self::Water | Self::Wall | Self::ShutGate => self.check_stop(cell),
            Self::Normal | Self::Slippery => Ok(()),
        }
    }
}

impl Tile {
    /// Returns how this tile restricts figures. `swapped` says that every gate is in the opposite of its
    /// starting state.
    #[inline]
    pub(crate) const fn passability(self, swapped: bool) -> Passability {
        match self {
            Self::Wall => Passability::Wall,
            Self::Gate(gate) => match gate.current_state(swapped) {
                Gate::Shut => Passability::ShutGate,
                Gate::Open => Passability::Normal,
            },
            Self::Moat => Passability::Water,
            Self::OneWay(direction) => Passability::OneWay(direction),
            Self::Floor | Self::Rough(_) | Self::Gem | Self::Lever | Self::Shrine(_) => Passability::Normal,
            Self::Sentry(_) => Passability::Normal,
            Self::Ice => Passability::Slippery,
        }
    }

    /// Returns what happens when a move ends on this tile, if anything does.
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

    /// Returns whether stopping on this tile differs from passing through it.
    #[inline]
    pub(crate) const fn has_stop_effect(self) -> bool {
        self.stop_effect().is_some()
    }

    /// Returns what a Footman pays to enter this tile.
    #[inline]
    pub(crate) const fn step_cost(self) -> Cost {
        match self {
            Self::Rough(roughness) => roughness.cost(),
            Self::Floor | Self::Wall | Self::Gem | Self::Moat | Self::OneWay(_) => 1,
            Self::Lever | Self::Gate(_) | Self::Shrine(_) | Self::Ice | Self::Sentry(_) => 1,
        }
    }

    /// Returns whether a sentry's line of sight ends on this tile.
    #[inline]
    pub(crate) const fn blocks_sight(self, swapped: bool) -> bool {
        match self.with_gate_state(swapped) {
            Self::Wall | Self::Gate(Gate::Shut) | Self::Sentry(_) => true,
            Self::Floor | Self::Rough(_) | Self::Gem | Self::Moat | Self::OneWay(_) => false,
            Self::Lever | Self::Gate(Gate::Open) | Self::Shrine(_) | Self::Ice => false,
        }
    }

    /// Returns whether a figure could ever stand on this tile, with the gates in either state.
    pub(crate) const fn can_hold_figure(self) -> bool {
        match self.passability(false) {
            Passability::Wall | Passability::Water => false,
            Passability::Normal | Passability::Slippery => true,
            Passability::OneWay(_) | Passability::ShutGate => true,
        }
    }

    /// Returns whether the start, the goal or a companion may be placed on this tile.
    pub(crate) const fn is_ground(self) -> bool {
        match self {
            Self::Floor | Self::Rough(_) | Self::Ice => true,
            Self::Wall | Self::Gem | Self::Moat | Self::OneWay(_) => false,
            Self::Lever | Self::Gate(_) | Self::Shrine(_) | Self::Sentry(_) => false,
        }
    }

    /// Returns whether this tile connects its neighbours when the program picks a start or goal for a level
    /// that has none. Any piece can cross such a tile in both directions, and stopping on it changes no other
    /// cell.
    pub(crate) const fn is_walkable(self) -> bool {
        match self {
            Self::Floor | Self::Rough(_) | Self::Ice | Self::Gem | Self::Shrine(_) => true,
            Self::Wall | Self::Moat | Self::OneWay(_) => false,
            Self::Lever | Self::Gate(_) | Self::Sentry(_) => false,
        }
    }

    /// Returns whether this tile is *plain*: floor, a wall or rough ground. Some of the solver's searches
    /// handle only these tiles. They would mistake any other tile for floor, so a board with such a tile is
    /// never given to them.
    pub(crate) const fn is_plain(self) -> bool {
        match self {
            Self::Floor | Self::Wall | Self::Rough(_) => true,
            Self::Gem | Self::Moat | Self::OneWay(_) | Self::Lever | Self::Gate(_) | Self::Shrine(_) => false,
            Self::Ice | Self::Sentry(_) => false,
        }
    }
}
