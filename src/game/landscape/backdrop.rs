//! The pictures that fill the window behind a screen, and the job that draws one at the size of the window.

use bevy::image::ImageSampler;
use bevy::prelude::*;
use bevy_egui::egui;
use resvg::tiny_skia::{self, Pixmap};
use resvg::usvg;
use serde::{Deserialize, Serialize};

use crate::art::{CELL_UNITS, Land, SvgLayer};
use crate::game::platform::{JobContext, JobRequest};
use crate::game::ui::{Illustration, texture_from_rgba};

/// The size of the SVG view box, which is the same in every backdrop's picture.
const PICTURE_SIZE: Vec2 = Vec2::new(1280.0, 720.0);

/// What is shown behind the current screen. Set this resource to change the picture.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Backdrop {
    /// No picture, only the background colour.
    #[default]
    Plain,
    /// The landscape picture of one [`Land`], which is a visual theme.
    Land(Land),
    /// The same picture, with no weather and no moving water.
    StillLand(Land),
    /// The map of the campaign.
    Map,
}

impl Backdrop {
    fn svg(self) -> Option<&'static str> {
        match self {
            Self::Plain => None,
            Self::Map => Some(include_str!("../../../assets/lands/map.svg")),
            Self::Land(land) | Self::StillLand(land) => Some(landscape_svg(land)),
        }
    }

    /// Returns the scale of the picture in a window, and where its top left corner is.
    ///
    /// A landscape covers the whole window and may be cropped. The map is scaled so that all of it fits.
    fn scale_and_offset(self, window_size: Vec2) -> (f32, Vec2) {
        let ratios = window_size / PICTURE_SIZE;
        let scale = if self == Self::Map { ratios.min_element() } else { ratios.max_element() };
        (scale, (window_size - PICTURE_SIZE * scale) / 2.0)
    }

    /// Returns the RGBA pixels of the picture for a window of `size` pixels. Returns `None` for `Plain` or an
    /// empty window.
    fn draw(self, size: UVec2) -> Option<Vec<u8>> {
        let tree = usvg::Tree::from_str(self.svg()?, &default(), &default()).ok()?;
        let mut pixmap = Pixmap::new(size.x, size.y)?;
        let (scale, offset) = self.scale_and_offset(size.as_vec2());
        let transform = tiny_skia::Transform::from_scale(scale, scale).post_translate(offset.x, offset.y);
        resvg::render(&tree, transform, &mut pixmap.as_mut());
        Some(pixmap.take())
    }
}

const fn landscape_svg(land: Land) -> &'static str {
    match land {
        Land::Meadow => include_str!("../../../assets/lands/meadow.svg"),
        Land::Lake => include_str!("../../../assets/lands/lake.svg"),
        Land::Marches => include_str!("../../../assets/lands/marches.svg"),
        Land::Wood => include_str!("../../../assets/lands/wood.svg"),
        Land::Peaks => include_str!("../../../assets/lands/peaks.svg"),
        Land::Fen => include_str!("../../../assets/lands/fen.svg"),
        Land::Keep => include_str!("../../../assets/lands/keep.svg"),
    }
}

/// The landscape of a land, as a small picture in a panel.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct LandPicture(pub Land);

impl LandPicture {
    pub const HEIGHT_PER_WIDTH: f32 = PICTURE_SIZE.y / PICTURE_SIZE.x;
}

impl Illustration for LandPicture {
    fn layers(self) -> Vec<SvgLayer> {
        let scale = CELL_UNITS / PICTURE_SIZE.x;
        let transform = tiny_skia::Transform::from_scale(scale, scale);
        vec![SvgLayer { svg: landscape_svg(self.0).to_owned(), transform, opacity: 1.0 }]
    }

    fn height(self, width: u32) -> u32 {
        (width as f32 * Self::HEIGHT_PER_WIDTH).ceil() as u32
    }
}

/// The request to draw a backdrop for a window of `size` pixels.
///
/// As a component of the backdrop's entity, it is the most recent request.
#[derive(Component, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct DrawBackdrop {
    pub backdrop: Backdrop,
    pub size: [u32; 2],
}

/// The output of [`DrawBackdrop`].
#[derive(Component, Serialize, Deserialize)]
pub(super) struct BackdropImage {
    size: [u32; 2],
    /// It is empty if drawing failed, and after [`Self::take_image`].
    #[serde(with = "crate::serde_with::number_block")]
    pixels: Vec<u8>,
}

impl BackdropImage {
    /// Moves the pixels into an image, unless there are none.
    pub fn take_image(&mut self) -> Option<Image> {
        let pixels = Some(std::mem::take(&mut self.pixels)).filter(|pixels| !pixels.is_empty())?;
        Some(texture_from_rgba(self.size.into(), pixels, ImageSampler::nearest()))
    }
}

impl JobRequest for DrawBackdrop {
    type Output = BackdropImage;

    fn run(self, _: &JobContext) -> BackdropImage {
        BackdropImage { size: self.size, pixels: self.backdrop.draw(self.size.into()).unwrap_or_default() }
    }
}

/// Converts a point in the view box of the map's picture to a point in `window`.
pub fn map_to_screen(window: egui::Rect, point: egui::Pos2) -> egui::Pos2 {
    let (scale, offset) = Backdrop::Map.scale_and_offset(Vec2::new(window.width(), window.height()));
    window.min + egui::vec2(offset.x, offset.y) + point.to_vec2() * scale
}

#[test]
fn every_backdrop_is_its_own_picture_and_fills_any_window() {
    let backdrops = Land::ALL.map(Backdrop::Land).into_iter().chain([Backdrop::Map]);
    let mut seen = std::collections::HashSet::new();
    for (backdrop, size) in backdrops.flat_map(|backdrop| [(backdrop, [80, 60]), (backdrop, [210, 60])]) {
        let pixels = backdrop.draw(size.into()).unwrap();
        assert!(pixels.chunks(4).all(|pixel| pixel[3] > 250), "{backdrop:?} at {size:?}");
        assert!(seen.insert(pixels));
    }
}
