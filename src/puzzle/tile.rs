//! The tiles that a board is made of, with their names and their characters in a *map* (a board written as
//! text). What they allow is in `rules/tiles.rs`.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Cost, Direction, Piece, Sentry};

/// What lies on one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Tile {
    /// `.`
    Floor,
    /// `#`: cannot be entered.
    Wall,
    /// `2` to `9`: a Footman pays this number to enter. The other pieces treat it as floor.
    Rough(Roughness),
    /// `*`: the hero picks it up by entering the cell, even without stopping.
    Gem,
    /// `~`: a move may cross it, but not end on it.
    Moat,
    /// `^`, `v`, `<`, `>`: entered and left only in this direction, and never by a jump.
    OneWay(Direction),
    /// `!`: a move that ends here swaps all shut and open gates.
    Lever,
    /// `+`, `-`: acts as a wall while shut, and as floor while open. The value is its state at the start.
    Gate(Gate),
    /// `C`, `W`, `F`: the hero becomes this piece by stopping here.
    Shrine(Piece),
    /// `_`: a slide ends here only if it can go no further. Steps and jumps treat it as floor.
    Ice,
    /// `R`, `B`, `N`: a guard. After a move, the hero must not be on a cell that the guard watches (would
    /// attack in chess). The hero takes (removes) the guard by stopping here.
    Sentry(Sentry),
}

/// The cost of rough ground, from 2 to 9.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Roughness(u8);

impl Roughness {
    /// Returns what a Footman pays to enter.
    pub const fn cost(self) -> Cost {
        self.0 as Cost
    }
}

/// The state of a gate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Gate {
    /// Blocks like a wall.
    Shut,
    /// Lets figures through like floor.
    Open,
}

impl Gate {
    /// Returns the state of a gate that started in this state. `swapped` says that levers have left every
    /// gate in the opposite of its starting state.
    #[inline]
    pub(crate) const fn current_state(self, swapped: bool) -> Self {
        let started_shut = matches!(self, Self::Shut);
        if started_shut == swapped { Self::Open } else { Self::Shut }
    }
}

impl Tile {
    /// Returns the tile that a map character stands for. Letter case does not matter.
    pub const fn from_symbol(symbol: char) -> Option<Self> {
        Some(match symbol.to_ascii_uppercase() {
            '.' | '1' => Self::Floor,
            '#' | 'X' => Self::Wall,
            '2'..='9' => Self::Rough(Roughness(symbol as u8 - b'0')),
            '*' => Self::Gem,
            '~' => Self::Moat,
            '^' => Self::OneWay(Direction::Up),
            '>' => Self::OneWay(Direction::Right),
            'V' => Self::OneWay(Direction::Down),
            '<' => Self::OneWay(Direction::Left),
            '!' => Self::Lever,
            '+' => Self::Gate(Gate::Shut),
            '-' => Self::Gate(Gate::Open),
            'C' => Self::Shrine(Piece::Castle),
            'W' => Self::Shrine(Piece::Wizard),
            'F' => Self::Shrine(Piece::Footman),
            '_' => Self::Ice,
            'R' => Self::Sentry(Sentry::Rook),
            'B' => Self::Sentry(Sentry::Bishop),
            'N' => Self::Sentry(Sentry::Knight),
            _ => return None,
        })
    }

    /// Returns the character that is written for this tile in a map.
    pub const fn symbol(self) -> char {
        match self {
            Self::Floor => '.',
            Self::Wall => '#',
            Self::Rough(roughness) => (b'0' + roughness.0) as char,
            Self::Gem => '*',
            Self::Moat => '~',
            Self::OneWay(Direction::Up) => '^',
            Self::OneWay(Direction::Right) => '>',
            Self::OneWay(Direction::Down) => 'v',
            Self::OneWay(Direction::Left) => '<',
            Self::Lever => '!',
            Self::Gate(Gate::Shut) => '+',
            Self::Gate(Gate::Open) => '-',
            Self::Shrine(Piece::Castle) => 'C',
            Self::Shrine(Piece::Wizard) => 'W',
            Self::Shrine(Piece::Footman) => 'F',
            Self::Ice => '_',
            Self::Sentry(Sentry::Rook) => 'R',
            Self::Sentry(Sentry::Bishop) => 'B',
            Self::Sentry(Sentry::Knight) => 'N',
        }
    }

    /// Returns every tile, in the order of the editor's palette. A test checks that none is missing.
    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        ".#_~*RBN^>v<!+-CWF23456789".chars().filter_map(Self::from_symbol)
    }

    /// Returns rough ground of `cost`, which is clamped to the range from 2 to 9.
    pub(crate) fn rough(cost: Cost) -> Self {
        Self::Rough(Roughness(cost.clamp(2, 9) as u8))
    }

    /// Returns the tile in its current state, given whether the gates are `swapped`. Only gates change.
    pub(crate) const fn with_gate_state(self, swapped: bool) -> Self {
        if let Self::Gate(gate) = self { Self::Gate(gate.current_state(swapped)) } else { self }
    }

    /// Returns the kind that this tile belongs to. Floor has no kind.
    pub(crate) const fn kind(self) -> Option<TileKind> {
        Some(match self {
            Self::Floor => return None,
            Self::Wall => TileKind::Wall,
            Self::Rough(_) => TileKind::Rough,
            Self::Gem => TileKind::Gem,
            Self::Moat => TileKind::Moat,
            Self::OneWay(_) => TileKind::OneWay,
            Self::Lever | Self::Gate(_) => TileKind::Gate,
            Self::Shrine(_) => TileKind::Shrine,
            Self::Ice => TileKind::Ice,
            Self::Sentry(_) => TileKind::Sentry,
        })
    }

    /// Returns a short explanation of this tile for players.
    pub(crate) const fn rule_text(self) -> &'static str {
        match self {
            Self::Floor => "Open ground.",
            Self::Wall => "Cannot be entered. A Wizard can jump over it.",
            Self::Rough(_) => "A Footman pays its number to enter. Floor to the others.",
            Self::Gem => "Picked up even in passing. You need them all to win.",
            Self::Moat => "Slide or jump across it. No move may end here.",
            Self::OneWay(_) => "Entered and left only the way it points, and never by a jump.",
            Self::Lever => "Stop here to swap all shut and open gates.",
            Self::Gate(Gate::Shut) => "A wall until a lever opens it.",
            Self::Gate(Gate::Open) => "Floor until a lever shuts it.",
            Self::Shrine(_) => "Stop here to become the piece it shows.",
            Self::Ice => "A slide stops on ice only when something is in its way.",
            Self::Sentry(sentry) => sentry.rule_text(),
        }
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Floor => write!(f, "Floor"),
            Self::Wall => write!(f, "Wall"),
            Self::Rough(roughness) => write!(f, "Rough ground {}", roughness.0),
            Self::Gem => write!(f, "Gem"),
            Self::Moat => write!(f, "Moat"),
            Self::OneWay(direction) => write!(f, "One-way {direction}"),
            Self::Lever => write!(f, "Lever"),
            Self::Gate(Gate::Shut) => write!(f, "Shut gate"),
            Self::Gate(Gate::Open) => write!(f, "Open gate"),
            Self::Shrine(piece) => write!(f, "{piece} shrine"),
            Self::Ice => write!(f, "Ice"),
            Self::Sentry(Sentry::Rook) => write!(f, "Rook sentry"),
            Self::Sentry(Sentry::Bishop) => write!(f, "Bishop sentry"),
            Self::Sentry(Sentry::Knight) => write!(f, "Knight sentry"),
        }
    }
}

/// A group of tiles that share one rule, such as all four one-ways. Levers and gates are one kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum TileKind {
    /// Walls.
    Wall,
    /// Gems.
    Gem,
    /// Moats.
    Moat,
    /// One-ways in any direction.
    OneWay,
    /// Levers and gates.
    Gate,
    /// Shrines of any piece.
    Shrine,
    /// Rough ground of any cost.
    Rough,
    /// Ice.
    Ice,
    /// Sentries of any sort.
    Sentry,
    /// Fences. They stand between cells, so no [`Tile`] has this kind.
    Fence,
}

impl TileKind {
    /// Every kind except walls. The generator can be asked for any of them.
    pub(crate) const SPECIAL: [Self; 9] = [
        Self::Gem,
        Self::Moat,
        Self::OneWay,
        Self::Gate,
        Self::Shrine,
        Self::Rough,
        Self::Ice,
        Self::Sentry,
        Self::Fence,
    ];

    /// Returns the kind's name on the command line and in JSON, which must never change.
    pub(crate) const fn keyword(self) -> &'static str {
        match self {
            Self::Wall => "wall",
            Self::Gem => "gem",
            Self::Moat => "moat",
            Self::OneWay => "one-way",
            Self::Gate => "gate",
            Self::Shrine => "shrine",
            Self::Rough => "rough",
            Self::Ice => "ice",
            Self::Sentry => "sentry",
            Self::Fence => "fence",
        }
    }
}

#[test]
fn the_lists_of_tiles_are_complete() {
    use crate::testing::{ALL_TILES, assert_has_every_variant};
    {
        use Tile::*;
        assert_has_every_variant!(
            Tile::all(),
            Floor | Wall | Rough(_) | Gem | Moat | OneWay(_) | Lever | Gate(_) | Shrine(_) | Ice | Sentry(_)
        );
    }
    let (shrines, sentries) = (Piece::ALL.map(Tile::Shrine), Sentry::ALL.map(Tile::Sentry));
    let readable = ('!'..='~').filter_map(Tile::from_symbol);
    for tile in readable.chain(shrines).chain(sentries) {
        assert_eq!(Tile::from_symbol(tile.symbol()), Some(tile), "{tile} cannot be read back");
        assert!(Tile::all().any(|listed| listed == tile), "{tile} is not in `Tile::all`");
        let is_rough = tile.kind() == Some(TileKind::Rough);
        assert!(is_rough || ALL_TILES.contains(tile.symbol()), "{tile} is not in `ALL_TILES`");
        let special_kind = tile.kind().filter(|&kind| kind != TileKind::Wall);
        assert!(special_kind.is_none_or(|kind| TileKind::SPECIAL.contains(&kind)), "{tile}: see `SPECIAL`");
    }
    assert_has_every_variant!(Piece::ALL, Piece::Castle | Piece::Wizard | Piece::Footman);
    assert_has_every_variant!(Sentry::ALL, Sentry::Rook | Sentry::Bishop | Sentry::Knight);
}
