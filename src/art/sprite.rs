//! What tiles and pieces look like.

use resvg::tiny_skia::Transform;

use super::patch::{Corner, Patch, QUARTERS};
use super::stencil::{Stencil, VIEW_BOX};
use crate::puzzle::{Figure, Gate, Piece, Roughness, Sentry, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Art {
    /// What lies on the floor, by itself. For plain floor, the floor itself.
    Tile(Tile),
    /// The floor, ice and wall where four cells meet. They are one picture, as drawing one over
    /// another is slow without a graphics card. `is_odd` sets the chequer, and turns the wall's finish.
    Ground {
        ice: Corner,
        walls: Corner,
        is_odd: bool,
    },
    /// Mud or water where four cells meet.
    Joint(Patch, Corner),
    /// What lies on each cell of a patch of mud, and of water.
    Puddle(Roughness),
    Ripple,
    /// The hatching on a cell that a sentry watches.
    Watched,
    /// The frame round the figure that is chosen.
    Spotlight,
    PulledLever,
    /// What stands for ice on the map.
    Snowflake,
    /// The flag, and its two parts.
    Goal,
    Pole,
    Pennant,
    Piece(Piece),
    Companion(u8),
}

impl Art {
    /// `piece` is what the hero is.
    pub fn of(figure: Figure, piece: Piece) -> Self {
        match figure {
            Figure::Hero => Self::Piece(piece),
            Figure::Companion(number) => Self::Companion(number),
        }
    }

    /// From the bottom up.
    pub fn stencils(self) -> Vec<Stencil> {
        let whole = Stencil::whole;
        let name = match self {
            Self::Ground { ice, walls, is_odd } => {
                let wall = (walls != Corner::default()).then(|| Patch::Wall.at(walls, is_odd));
                return QUARTERS
                    .map(|quarter| chequer(quarter, ice, is_odd))
                    .into_iter()
                    .chain(wall)
                    .collect();
            }
            Self::Joint(patch, corner) => return vec![patch.at(corner, false)],
            Self::Tile(Tile::Wall) => return vec![Patch::Wall.alone()],
            Self::Tile(Tile::Moat) => return vec![Patch::Water.alone(), whole("ripple")],
            Self::Tile(Tile::Rough(roughness)) => {
                return std::iter::once(Patch::Mud.alone())
                    .chain(Self::Puddle(roughness).stencils())
                    .collect();
            }
            Self::Puddle(roughness) => {
                let (cost, depth) = (roughness.cost(), 0.1 * roughness.cost() as f32);
                let puddle = Stencil { opacity: depth, ..whole("rough") };
                return vec![puddle, whole("mud-marks"), whole(&format!("digit-{cost}"))];
            }
            Self::Tile(Tile::OneWay(direction)) => {
                let degrees = 90.0 * (direction as u8 as f32 - 1.0);
                let place = Transform::from_rotate_at(degrees, VIEW_BOX / 2.0, VIEW_BOX / 2.0);
                return vec![Stencil { place, ..whole("one-way") }];
            }
            Self::Tile(Tile::Shrine(piece)) => {
                let inset = Transform::from_row(0.62, 0.0, 0.0, 0.62, 12.2, 11.5);
                return vec![whole("shrine"), Stencil { place: inset, ..whole(piece.keyword()) }];
            }
            Self::Goal => return vec![whole("pennant"), whole("pole")],
            Self::Companion(number) => return vec![whole(&format!("companion-{}", number + 1))],
            Self::Tile(Tile::Floor) => "floor",
            Self::Tile(Tile::Ice) => "ice",
            Self::Tile(Tile::Sentry(Sentry::Rook)) => "rook",
            Self::Tile(Tile::Sentry(Sentry::Bishop)) => "bishop",
            Self::Tile(Tile::Sentry(Sentry::Knight)) => "knight",
            Self::Watched => "watched",
            Self::Spotlight => "spotlight",
            Self::Tile(Tile::Gem) => "gem",
            Self::Ripple => "ripple",
            Self::Tile(Tile::Lever) => "lever",
            Self::Tile(Tile::Gate(Gate::Shut)) => "gate-shut",
            Self::Tile(Tile::Gate(Gate::Open)) => "gate-open",
            Self::PulledLever => "lever-pulled",
            Self::Pole => "pole",
            Self::Snowflake => "snowflake",
            Self::Pennant => "pennant",
            Self::Piece(piece) => piece.keyword(),
        };
        vec![whole(name)]
    }
}

/// One of the four cells round a corner.
fn chequer((row, col): (usize, usize), ice: Corner, is_odd: bool) -> Stencil {
    let [x, y] = [col, row].map(|half| (half as f32 - 0.5) * VIEW_BOX);
    let is_dark = !(row + col + usize::from(is_odd)).is_multiple_of(2);
    Stencil { place: Transform::from_translate(x, y), ..square(ice[row][col], is_dark) }
}

/// One cell of the chequered floor or ice.
pub(super) fn square(is_ice: bool, is_dark: bool) -> Stencil {
    let names = if is_ice { ["ice", "ice-dark"] } else { ["floor", "floor-dark"] };
    Stencil::whole(names[usize::from(is_dark)])
}
