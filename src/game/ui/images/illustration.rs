//! SVG art, drawn at exactly the size that it is shown at, so that it is sharp at every zoom.

use std::collections::HashMap;
use std::hash::Hash;

use bevy_egui::egui::{
    self, Color32, ColorImage, Id, Painter, Rect, TextureHandle, TextureOptions, emath::GuiRounding,
};

use crate::art::{self, SvgLayer};
use crate::game::ui::style::palette::Contrast;

/// Resizing a window asks for ever new sizes, so the cache starts again past this many.
const MAX_TEXTURES: usize = 400;

pub trait Illustration: Copy + Eq + Hash + Send + Sync + 'static {
    /// From the bottom up.
    fn layers(self) -> Vec<SvgLayer>;

    /// In pixels.
    fn height(self, width: u32) -> u32 {
        width
    }

    /// RGBA, not premultiplied.
    fn pixels(self, width: u32, contrast: Contrast) -> Vec<u8> {
        self.pixels_in("", width, contrast)
    }

    /// The same in other colours, which `dress` gives as CSS. High contrast has its own.
    fn pixels_in(self, dress: &str, width: u32, contrast: Contrast) -> Vec<u8> {
        let style_sheet = if contrast == Contrast::High { art::high_contrast_style_sheet() } else { dress };
        let picture = art::rasterise(self.layers(), style_sheet, [width, self.height(width)]);
        picture.map(|picture| picture.take_demultiplied()).unwrap_or_default()
    }

    /// Draws the picture in a panel, as wide as `room` and from its top.
    fn paint(self, painter: &Painter, room: Rect) {
        self.paint_scaled(painter, room, 1.0);
    }

    /// The same, stretched about its middle. An animation would otherwise draw it at every size.
    fn paint_scaled(self, painter: &Painter, room: Rect, stretch: f32) {
        let (ctx, scale) = (painter.ctx(), painter.pixels_per_point());
        let width = (room.width() * scale).round().max(1.0) as u32;
        let size = [width, self.height(width)];
        let key = (self, width, Contrast::current(ctx));
        let known = ctx.data_mut(|data| {
            data.get_temp_mut_or_default::<TextureCache<Self>>(Id::NULL).get(&key).map(TextureHandle::id)
        });
        let texture = known.unwrap_or_else(|| {
            let image = ColorImage::from_rgba_unmultiplied(
                size.map(|side| side as usize),
                &self.pixels(key.1, key.2),
            );
            let handle = ctx.load_texture("art", image, TextureOptions::LINEAR);
            let id = handle.id();
            ctx.data_mut(|data| {
                let cache = data.get_temp_mut_or_default::<TextureCache<Self>>(Id::NULL);
                if cache.len() >= MAX_TEXTURES {
                    // This frame may have drawn with them already, so they live one round more.
                    let retired = std::mem::take(cache);
                    data.insert_temp(Id::new("retired art"), retired);
                }
                data.get_temp_mut_or_default::<TextureCache<Self>>(Id::NULL).insert(key, handle);
            });
            id
        });
        let on_pixels = Rect::from_min_size(
            room.min.round_to_pixels(scale),
            egui::Vec2::from(size.map(|side| side as f32)) / scale,
        )
        .scale_from_center(stretch);
        painter.image(texture, on_pixels, Rect::from_x_y_ranges(0.0..=1.0, 0.0..=1.0), Color32::WHITE);
    }
}

type TextureCache<T> = HashMap<(T, u32, Contrast), TextureHandle>;

/// The pictures of the interface itself.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum UiImage {
    Star,
    EmptyStar,
    Icon,
    Logo,
    Bookmark,
}

impl Illustration for UiImage {
    fn layers(self) -> Vec<SvgLayer> {
        vec![SvgLayer::from_asset(match self {
            Self::Star => "star",
            Self::EmptyStar => "star-empty",
            Self::Icon => "icon",
            Self::Logo => "logo",
            Self::Bookmark => "bookmark",
        })]
    }

    fn height(self, width: u32) -> u32 {
        if self == Self::Logo { width.div_ceil(2) } else { width }
    }
}
