//! Tiles and pieces in panels, and where they are too small for their pictures.

use bevy_egui::egui::{Color32, Painter, Rect};

use crate::art::{SpriteKind, SvgLayer};
use crate::game::ui::{Illustration, Palette};
use crate::puzzle::{Gate, Tile};

impl SpriteKind {
    /// Draws the picture lying on floor, as a board shows it.
    pub fn paint_on_floor(self, painter: &Painter, square: Rect) {
        Self::Tile(Tile::Floor).paint(painter, square);
        self.paint(painter, square);
    }
}

impl Illustration for SpriteKind {
    fn layers(self) -> Vec<SvgLayer> {
        self.svg_layers()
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
    use crate::art::Land;
    use crate::game::ui::Contrast;
    use crate::puzzle::Piece;
    let dresses = Land::ALL.map(|land| (land.style_sheet(), Contrast::Normal));
    for (dress, contrast) in dresses.into_iter().chain([(String::new(), Contrast::High)]) {
        let grey = |art: SpriteKind| -> Vec<f32> {
            let over_floor = |p: &[u8]| {
                let (luma, alpha) = (
                    0.3 * f32::from(p[0]) + 0.59 * f32::from(p[1]) + 0.11 * f32::from(p[2]),
                    f32::from(p[3]) / 255.0,
                );
                luma * alpha + 226.0 * (1.0 - alpha)
            };
            art.pixels_in(&dress, 32, contrast).chunks(4).map(over_floor).collect()
        };
        let others =
            [SpriteKind::WatchedCell, SpriteKind::SelectionFrame, SpriteKind::PulledLever, SpriteKind::Goal];
        let figures = Piece::ALL.map(SpriteKind::Piece).into_iter().chain((0..3).map(SpriteKind::Companion));
        let arts: Vec<SpriteKind> = Tile::all().map(SpriteKind::Tile).chain(others).chain(figures).collect();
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
