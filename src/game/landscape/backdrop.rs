//! The picture behind the screen. It is drawn afresh, in the background, for each size of window.

use bevy::image::ImageSampler;
use bevy::prelude::*;
use bevy_egui::egui;
use resvg::tiny_skia::{self, Pixmap};
use resvg::usvg;

use crate::art::Land;
use crate::game::ui::texture_from_rgba;

/// The view box of every picture here.
const PICTURE_SIZE: Vec2 = Vec2::new(1280.0, 720.0);

/// The screen that is open sets this.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Backdrop {
    #[default]
    Plain,
    Land(Land),
    Map,
}

impl Backdrop {
    fn svg(self) -> Option<&'static str> {
        Some(match self {
            Self::Plain => return None,
            Self::Map => include_str!("../../../assets/lands/map.svg"),
            Self::Land(Land::Meadow) => include_str!("../../../assets/lands/meadow.svg"),
            Self::Land(Land::Lake) => include_str!("../../../assets/lands/lake.svg"),
            Self::Land(Land::Marches) => include_str!("../../../assets/lands/marches.svg"),
            Self::Land(Land::Wood) => include_str!("../../../assets/lands/wood.svg"),
            Self::Land(Land::Peaks) => include_str!("../../../assets/lands/peaks.svg"),
            Self::Land(Land::Fen) => include_str!("../../../assets/lands/fen.svg"),
            Self::Land(Land::Keep) => include_str!("../../../assets/lands/keep.svg"),
        })
    }

    /// The scale and the corner of the picture in a window. A land fills it, and the map is all in it.
    fn scale_and_offset(self, window: Vec2) -> (f32, Vec2) {
        let scale = if self == Self::Map {
            (window / PICTURE_SIZE).min_element()
        } else {
            (window / PICTURE_SIZE).max_element()
        };
        (scale, (window - PICTURE_SIZE * scale) / 2.0)
    }

    pub(super) fn draw(self, size: UVec2) -> Option<Image> {
        let tree =
            usvg::Tree::from_str(self.svg()?, &usvg::Options::default(), &usvg::Resolvers::default()).ok()?;
        let (mut picture, (scale, corner)) =
            (Pixmap::new(size.x, size.y)?, self.scale_and_offset(size.as_vec2()));
        let place = tiny_skia::Transform::from_scale(scale, scale).post_translate(corner.x, corner.y);
        resvg::render(&tree, place, &mut picture.as_mut());
        Some(texture_from_rgba(size, picture.take(), ImageSampler::nearest()))
    }
}

/// Where a point of the map's picture is in `window`.
pub fn map_to_screen(window: egui::Rect, point: egui::Pos2) -> egui::Pos2 {
    let (scale, corner) = Backdrop::Map.scale_and_offset(Vec2::new(window.width(), window.height()));
    window.min + egui::vec2(corner.x, corner.y) + point.to_vec2() * scale
}

#[test]
fn every_backdrop_is_its_own_picture_and_fills_any_window() {
    let backdrops = Land::ALL.map(Backdrop::Land).into_iter().chain([Backdrop::Map]);
    let mut seen = std::collections::HashSet::new();
    for (backdrop, size) in backdrops.flat_map(|backdrop| [(backdrop, [80, 60]), (backdrop, [210, 60])]) {
        let pixels = backdrop.draw(size.into()).unwrap().data.unwrap();
        assert!(pixels.chunks(4).all(|pixel| pixel[3] > 250), "{backdrop:?} at {size:?}");
        assert!(seen.insert(pixels));
    }
}
