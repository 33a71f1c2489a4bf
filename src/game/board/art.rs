//! What tiles and pieces look like.

use bevy_egui::egui::{Color32, Painter, Rect};
use resvg::tiny_skia::Transform;

use crate::game::ui::{Illustration, Palette, Stencil, VIEW_BOX};
use crate::puzzle::limits::MAX_COMPANIONS;
use crate::puzzle::{Figure, Gate, Piece, Sentry, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Art {
    /// What lies on the floor. For plain floor, the floor itself.
    Tile(Tile),
    DarkFloor,
    DarkIce,
    /// The hatching on a cell that a sentry watches.
    Watched,
    /// The frame round the figure that is chosen.
    Spotlight,
    PulledLever,
    /// A wall with open ground below it.
    FacedWall,
    Shadow,
    Goal,
    Piece(Piece),
    Companion(u8),
}

impl Art {
    /// Everything that a board can show.
    pub fn on_boards() -> impl Iterator<Item = Self> {
        let others = [
            Self::DarkFloor,
            Self::DarkIce,
            Self::Watched,
            Self::Spotlight,
            Self::PulledLever,
            Self::FacedWall,
            Self::Shadow,
            Self::Goal,
        ];
        let companions = (0..MAX_COMPANIONS as u8).map(Self::Companion);
        Tile::all().map(Self::Tile).chain(others).chain(Piece::ALL.map(Self::Piece)).chain(companions)
    }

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
            Self::Tile(Tile::Rough(roughness)) => {
                let depth = 0.24 + 0.07 * roughness.cost() as f32;
                return vec![
                    Stencil { opacity: depth, ..whole("rough") },
                    whole(&format!("digit-{}", roughness.cost())),
                ];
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
            Self::FacedWall => return vec![whole("wall"), whole("wall-face")],
            Self::Companion(number) => return vec![whole(&format!("companion-{}", number + 1))],
            Self::Tile(Tile::Floor) => "floor",
            Self::Tile(Tile::Ice) => "ice",
            Self::Tile(Tile::Sentry(Sentry::Rook)) => "rook",
            Self::Tile(Tile::Sentry(Sentry::Bishop)) => "bishop",
            Self::Tile(Tile::Sentry(Sentry::Knight)) => "knight",
            Self::DarkIce => "ice-dark",
            Self::Watched => "watched",
            Self::Spotlight => "spotlight",
            Self::Tile(Tile::Wall) => "wall",
            Self::Tile(Tile::Gem) => "gem",
            Self::Tile(Tile::Moat) => "moat",
            Self::Tile(Tile::Lever) => "lever",
            Self::Tile(Tile::Gate(Gate::Shut)) => "gate-shut",
            Self::Tile(Tile::Gate(Gate::Open)) => "gate-open",
            Self::DarkFloor => "floor-dark",
            Self::PulledLever => "lever-pulled",
            Self::Shadow => "shadow",
            Self::Goal => "goal",
            Self::Piece(piece) => piece.keyword(),
        };
        vec![whole(name)]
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
    use crate::game::ui::Contrast;
    for contrast in [Contrast::Normal, Contrast::High] {
        let grey = |art: Art| -> Vec<f32> {
            let over_floor = |p: &[u8]| {
                let (luma, alpha) = (
                    0.3 * f32::from(p[0]) + 0.59 * f32::from(p[1]) + 0.11 * f32::from(p[2]),
                    f32::from(p[3]) / 255.0,
                );
                luma * alpha + 226.0 * (1.0 - alpha)
            };
            art.pixels(32, contrast).chunks(4).map(over_floor).collect()
        };
        let arts: Vec<Art> = Art::on_boards()
            .filter(|art| !matches!(art, Art::DarkFloor | Art::DarkIce | Art::Shadow | Art::FacedWall))
            .collect();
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
