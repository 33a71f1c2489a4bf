//! What tiles and pieces look like.

use bevy_egui::egui::{Color32, Painter, Rect};
use resvg::tiny_skia::Transform;

use super::patch::{Corner, Patch, QUARTERS};
use crate::game::ui::{Illustration, Palette, Stencil, VIEW_BOX};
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

    /// Draws the picture lying on floor, as a board shows it.
    pub fn paint_on_floor(self, painter: &Painter, square: Rect) {
        Self::Tile(Tile::Floor).paint(painter, square);
        self.paint(painter, square);
    }
}

impl Illustration for Art {
    fn layers(self) -> Vec<Stencil> {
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
                return std::iter::once(Patch::Mud.alone()).chain(Self::Puddle(roughness).layers()).collect();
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
    let names = if ice[row][col] { ["ice", "ice-dark"] } else { ["floor", "floor-dark"] };
    let [x, y] = [col, row].map(|half| (half as f32 - 0.5) * VIEW_BOX);
    Stencil {
        place: Transform::from_translate(x, y),
        ..Stencil::whole(names[(row + col + usize::from(is_odd)) % 2])
    }
}

/// The one colour of a tile that is drawn too small for its picture.
pub(super) fn flat_colour(tile: Tile, palette: &Palette) -> Color32 {
    match tile {
        Tile::Floor => palette.floor,
        Tile::Wall => palette.wall,
        Tile::Rough(roughness) => palette.floor.lerp_to_gamma(palette.wood, roughness.cost() as f32 / 10.0),
        Tile::Gem => palette.gem,
        Tile::Moat => palette.moat,
        Tile::OneWay(_) | Tile::Gate(Gate::Open) => palette.floor.lerp_to_gamma(palette.wood, 0.5),
        Tile::Lever => palette.error,
        Tile::Gate(Gate::Shut) => palette.wood,
        Tile::Shrine(_) => palette.magic,
        Tile::Ice => palette.ice,
        Tile::Sentry(_) => palette.sentry,
    }
}

#[test]
fn every_picture_on_a_board_differs_from_the_others_in_greyscale() {
    use crate::game::landscape::Land;
    use crate::game::ui::Contrast;
    let dresses = Land::ALL.map(|land| (land.style_sheet(), Contrast::Normal));
    for (dress, contrast) in dresses.into_iter().chain([(String::new(), Contrast::High)]) {
        let grey = |art: Art| -> Vec<f32> {
            let over_floor = |p: &[u8]| {
                let (luma, alpha) = (
                    0.3 * f32::from(p[0]) + 0.59 * f32::from(p[1]) + 0.11 * f32::from(p[2]),
                    f32::from(p[3]) / 255.0,
                );
                luma * alpha + 226.0 * (1.0 - alpha)
            };
            art.pixels_in(&dress, 32, contrast).chunks(4).map(over_floor).collect()
        };
        let others = [Art::Watched, Art::Spotlight, Art::PulledLever, Art::Goal];
        let figures = Piece::ALL.map(Art::Piece).into_iter().chain((0..3).map(Art::Companion));
        let arts: Vec<Art> = Tile::all().map(Art::Tile).chain(others).chain(figures).collect();
        let pictures: Vec<Vec<f32>> = arts.iter().copied().map(grey).collect();
        for a in 0..arts.len() {
            for b in 0..a {
                let unlike =
                    pictures[a].iter().zip(&pictures[b]).filter(|(x, y)| (*x - *y).abs() > 40.0).count();
                assert!(unlike >= 12, "{:?} and {:?} differ in only {unlike} pixels", arts[a], arts[b]);
            }
        }
    }
}
