//! What tiles and pieces look like.

use resvg::tiny_skia::Transform;

use super::patch::{CELLS_AT_CORNER, CornerMask, PatchKind};
use super::svg_layer::{CELL_UNITS, SvgLayer};
use crate::puzzle::{Figure, Gate, Piece, Roughness, Sentry, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SpriteKind {
    /// What lies on the floor, by itself. For plain floor, the floor itself.
    Tile(Tile),
    /// The floor, ice and wall where four cells meet. They are one picture, as drawing one over
    /// another is slow without a graphics card. `is_odd` sets the chequer, and turns the wall's finish.
    Ground {
        ice: CornerMask,
        walls: CornerMask,
        is_odd: bool,
    },
    /// Mud or water where four cells meet.
    PatchCorner(PatchKind, CornerMask),
    /// What lies on each cell of a patch of mud, and of water.
    Puddle(Roughness),
    Ripple,
    /// The hatching on a cell that a sentry watches.
    WatchedCell,
    /// The frame round the figure that is chosen.
    SelectionFrame,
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

impl SpriteKind {
    /// `piece` is what the hero is.
    pub fn of_figure(figure: Figure, piece: Piece) -> Self {
        match figure {
            Figure::Hero => Self::Piece(piece),
            Figure::Companion(number) => Self::Companion(number),
        }
    }

    /// From the bottom up.
    pub fn svg_layers(self) -> Vec<SvgLayer> {
        let whole = SvgLayer::from_asset;
        let name = match self {
            Self::Ground { ice, walls, is_odd } => {
                let wall =
                    (walls != CornerMask::default()).then(|| PatchKind::Wall.corner_layer(walls, is_odd));
                return CELLS_AT_CORNER
                    .map(|quarter| ground_quarter_layer(quarter, ice, is_odd))
                    .into_iter()
                    .chain(wall)
                    .collect();
            }
            Self::PatchCorner(patch, corner) => return vec![patch.corner_layer(corner, false)],
            Self::Tile(Tile::Wall) => return vec![PatchKind::Wall.single_cell_layer()],
            Self::Tile(Tile::Moat) => return vec![PatchKind::Water.single_cell_layer(), whole("ripple")],
            Self::Tile(Tile::Rough(roughness)) => {
                return std::iter::once(PatchKind::Mud.single_cell_layer())
                    .chain(Self::Puddle(roughness).svg_layers())
                    .collect();
            }
            Self::Puddle(roughness) => {
                let (cost, depth) = (roughness.cost(), 0.1 * roughness.cost() as f32);
                let puddle = SvgLayer { opacity: depth, ..whole("rough") };
                return vec![puddle, whole("mud-marks"), whole(&format!("digit-{cost}"))];
            }
            Self::Tile(Tile::OneWay(direction)) => {
                let degrees = 90.0 * (direction as u8 as f32 - 1.0);
                let place = Transform::from_rotate_at(degrees, CELL_UNITS / 2.0, CELL_UNITS / 2.0);
                return vec![SvgLayer { transform: place, ..whole("one-way") }];
            }
            Self::Tile(Tile::Shrine(piece)) => {
                let inset = Transform::from_row(0.62, 0.0, 0.0, 0.62, 12.2, 11.5);
                return vec![whole("shrine"), SvgLayer { transform: inset, ..whole(piece.keyword()) }];
            }
            Self::Goal => return vec![whole("pennant"), whole("pole")],
            Self::Companion(number) => return vec![whole(&format!("companion-{}", number + 1))],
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
        vec![whole(name)]
    }
}

/// One of the four cells round a corner.
fn ground_quarter_layer((row, col): (usize, usize), ice: CornerMask, is_odd: bool) -> SvgLayer {
    let [x, y] = [col, row].map(|half| (half as f32 - 0.5) * CELL_UNITS);
    let is_dark = !(row + col + usize::from(is_odd)).is_multiple_of(2);
    SvgLayer { transform: Transform::from_translate(x, y), ..ground_cell_layer(ice[row][col], is_dark) }
}

/// One cell of the chequered floor or ice.
pub(super) fn ground_cell_layer(is_ice: bool, is_dark: bool) -> SvgLayer {
    let names = if is_ice { ["ice", "ice-dark"] } else { ["floor", "floor-dark"] };
    SvgLayer::from_asset(names[usize::from(is_dark)])
}
