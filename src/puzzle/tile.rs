//! What a cell can hold, and the character that stands for it in a map.

use std::fmt;

use super::{Cost, Direction, Piece, Sentry};

/// What lies on one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Tile {
    /// `.`
    Floor,
    /// `#`: cannot be entered.
    Wall,
    /// `2` to `9`: what a Footman pays to enter. Floor to the others.
    Rough(Roughness),
    /// `*`: picked up on being entered, in passing too.
    Gem,
    /// `~`: may be crossed, but no move ends here.
    Moat,
    /// `^`, `v`, `<`, `>`: entered and left only this way, and never by a jump.
    OneWay(Direction),
    /// `!`: a move that ends here swaps all shut and open gates.
    Lever,
    /// `+`, `-`: a wall while shut, floor while open. Holds its state at the start.
    Gate(Gate),
    /// `C`, `W`, `F`: a move that ends here changes the piece.
    Shrine(Piece),
    /// `_`: a slide ends here only if it can go no further. Floor to steps and jumps.
    Ice,
    /// `R`, `B`, `N`: no move may leave the hero watched. The hero takes it by stopping here.
    Sentry(Sentry),
}

/// The cost of rough ground, from 2 to 9.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Roughness(u8);

impl Roughness {
    /// What a Footman pays to enter.
    pub const fn cost(self) -> Cost {
        self.0 as Cost
    }
}

/// The state of a gate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Gate {
    /// Blocks like a wall.
    Shut,
    /// Lets through like floor.
    Open,
}

impl Gate {
    /// How a gate that starts like this stands once the gates are `swapped` or not.
    #[inline]
    pub(crate) const fn current_state(self, swapped: bool) -> Self {
        match (self, swapped) {
            (Self::Shut, false) | (Self::Open, true) => Self::Shut,
            (Self::Open, false) | (Self::Shut, true) => Self::Open,
        }
    }
}

impl Tile {
    /// The tile that a map character stands for. Letter case does not matter.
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

    /// The character that is written for this tile.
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

    /// Every tile, in the order of the editor's palette.
    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        ".#_~*RBN^>v<!+-CWF23456789".chars().filter_map(Self::from_symbol)
    }

    /// Rough ground of the nearest cost that exists.
    pub(crate) fn rough(cost: Cost) -> Self {
        Self::Rough(Roughness(cost.clamp(2, 9) as u8))
    }

    /// The tile as it stands once the gates are `swapped` or not.
    pub(crate) const fn with_gate_state(self, swapped: bool) -> Self {
        if let Self::Gate(gate) = self { Self::Gate(gate.current_state(swapped)) } else { self }
    }

    /// `None` for floor.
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

    /// What it does, in one sentence for players.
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

/// A family of tiles that carries one idea. Levers and gates are one kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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
}

impl TileKind {
    /// The kinds that the generator can be asked for besides walls.
    pub(crate) const SPECIAL: [Self; 8] =
        [Self::Gem, Self::Moat, Self::OneWay, Self::Gate, Self::Shrine, Self::Rough, Self::Ice, Self::Sentry];

    /// Its name on the command line and in JSON.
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
        }
    }
}

#[test]
fn every_tile_that_can_be_read_is_in_the_palette_and_in_the_property_tests() {
    let tested: Vec<Tile> = crate::testing::ALL_TILES.chars().filter_map(Tile::from_symbol).collect();
    for tile in ('!'..='~').filter_map(Tile::from_symbol) {
        assert!(Tile::all().any(|listed| listed == tile), "{tile} is not in `Tile::all`");
        let is_rough = tile.kind() == Some(TileKind::Rough);
        assert!(is_rough || tested.contains(&tile), "{tile} is not in `ALL_TILES`");
    }
}
