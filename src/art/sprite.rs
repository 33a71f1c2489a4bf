//! The sprites of the game, and the art files that each is made from.

use resvg::tiny_skia::Transform;

use super::fence::{FencePost, fence_icon_layer};
use super::patch::{CELLS_AT_CORNER, CornerMask, PatchKind};
use super::svg_layer::{CELL_UNITS, SvgLayer};
use crate::puzzle::{Figure, Gate, Piece, Roughness, Sentry, Tile};

/// A picture of the size of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SpriteKind {
    /// A single tile, without the floor under it. For floor and ice, it is the ground itself.
    Tile(Tile),
    /// The floor, ice and walls where four cells meet. They are one picture, because drawing several over
    /// each other is slow without a graphics card. `is_odd` alternates from corner to corner: it picks which
    /// cells are dark, and whether the wall's details are rotated by 180°.
    Ground {
        ice: CornerMask,
        walls: CornerMask,
        is_odd: bool,
    },
    /// Mud (rough ground) or water (moat) where four cells meet.
    PatchCorner(PatchKind, CornerMask),
    /// A post and half of each of its rails, where four cells meet.
    FencePost(FencePost),
    /// A short fence that fits into one cell, for the editor's palette and the help.
    FenceIcon,
    /// The puddle on each cell of mud, with the digit that shows its cost.
    Puddle(Roughness),
    /// The ripple on each cell of water.
    Ripple,
    /// The stripes on a cell that a sentry watches, where the hero may not stop.
    WatchedCell,
    /// The frame round the hero or companion that is selected.
    SelectionFrame,
    /// A lever while the gates are in the opposite of their starting state.
    PulledLever,
    /// The emblem of a chapter about ice.
    Snowflake,
    /// The whole flag on the goal.
    Goal,
    /// The flag's pole.
    Pole,
    /// The flag's cloth.
    Pennant,
    Piece(Piece),
    /// The companion that has this number, counted from 0.
    Companion(u8),
}

impl SpriteKind {
    /// Returns the sprite of `figure`. `piece` is the hero's current piece.
    pub fn of_figure(figure: Figure, piece: Piece) -> Self {
        match figure {
            Figure::Hero => Self::Piece(piece),
            Figure::Companion(number) => Self::Companion(number),
        }
    }

    /// Returns the layers of this sprite, from the bottom up.
    pub fn svg_layers(self) -> Vec<SvgLayer> {
        let asset = SvgLayer::from_asset;
        let name = match self {
            Self::Ground { ice, walls, is_odd } => {
                let ground = CELLS_AT_CORNER.map(|quarter| ground_quarter_layer(quarter, ice, is_odd));
                let has_walls = walls != CornerMask::default();
                let wall = has_walls.then(|| PatchKind::Wall.corner_layer(walls, is_odd));
                return ground.into_iter().chain(wall).collect();
            }
            Self::PatchCorner(patch, corner) => return vec![patch.corner_layer(corner, false)],
            Self::FencePost(post) => return vec![post.layer()],
            Self::FenceIcon => return vec![fence_icon_layer()],
            Self::Tile(Tile::Wall) => return vec![PatchKind::Wall.single_cell_layer()],
            Self::Tile(Tile::Moat) => return vec![PatchKind::Water.single_cell_layer(), asset("ripple")],
            Self::Tile(Tile::Rough(roughness)) => {
                let mud = PatchKind::Mud.single_cell_layer();
                return std::iter::once(mud).chain(Self::Puddle(roughness).svg_layers()).collect();
            }
            Self::Puddle(roughness) => {
                let (cost, depth) = (roughness.cost(), 0.1 * roughness.cost() as f32);
                let puddle = SvgLayer { opacity: depth, ..asset("rough") };
                return vec![puddle, asset("mud-marks"), asset(&format!("digit-{cost}"))];
            }
            Self::Tile(Tile::OneWay(direction)) => {
                // The art points to the right, which is direction 1.
                let degrees = 90.0 * (direction as u8 as f32 - 1.0);
                let transform = Transform::from_rotate_at(degrees, CELL_UNITS / 2.0, CELL_UNITS / 2.0);
                return vec![SvgLayer { transform, ..asset("one-way") }];
            }
            Self::Tile(Tile::Shrine(piece)) => {
                let inset = Transform::from_row(0.62, 0.0, 0.0, 0.62, 12.2, 11.5);
                return vec![asset("shrine"), SvgLayer { transform: inset, ..asset(piece.keyword()) }];
            }
            Self::Goal => return vec![asset("pennant"), asset("pole")],
            Self::Companion(number) => return vec![asset(&format!("companion-{}", number + 1))],
            Self::Tile(Tile::Floor) => "floor",
            Self::Tile(Tile::Ice) => "ice",
            Self::Tile(Tile::Sentry(Sentry::Rook)) => "rook",
            Self::Tile(Tile::Sentry(Sentry::Bishop)) => "bishop",
            Self::Tile(Tile::Sentry(Sentry::Knight)) => "knight",
            Self::WatchedCell => "watched",
            Self::SelectionFrame => "spotlight",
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
        vec![asset(name)]
    }
}

/// Returns the ground of one of the four cells round a corner, moved to its place.
fn ground_quarter_layer((row, col): (usize, usize), ice: CornerMask, is_odd: bool) -> SvgLayer {
    let [x, y] = [col, row].map(|half| (half as f32 - 0.5) * CELL_UNITS);
    let is_dark = !(row + col + usize::from(is_odd)).is_multiple_of(2);
    SvgLayer { transform: Transform::from_translate(x, y), ..ground_cell_layer(ice[row][col], is_dark) }
}

/// Returns one cell of the chequered floor or ice.
pub(super) fn ground_cell_layer(is_ice: bool, is_dark: bool) -> SvgLayer {
    let names = if is_ice { ["ice", "ice-dark"] } else { ["floor", "floor-dark"] };
    SvgLayer::from_asset(names[usize::from(is_dark)])
}
