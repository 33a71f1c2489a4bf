//! SVG art in egui panels. Each picture is rendered at exactly the size at which it is shown, so that it is
//! sharp at every zoom, and the result is cached.

use std::collections::HashMap;
use std::hash::Hash;

use bevy_egui::egui::emath::GuiRounding;
use bevy_egui::egui::{Color32, ColorImage, Context, Id, Painter, Rect, TextureHandle, TextureOptions, vec2};

use crate::art::{self, SvgLayer};
use crate::game::ui::{Contrast, OpacityExt};

/// The most textures that are cached for one type of picture. Resizing the window asks for many new sizes,
/// so the cache is emptied when it is full.
const MAX_TEXTURES: usize = 400;

/// A value that stands for a picture made of SVG layers. The value is also the key of the picture's cache.
pub trait Illustration: Copy + Eq + Hash + Send + Sync + 'static {
    /// Returns the layers of the picture, from the bottom up.
    fn layers(self) -> Vec<SvgLayer>;

    /// Returns the height of the picture at the given width. Both are in pixels.
    fn height(self, width: u32) -> u32 {
        width
    }

    /// Renders the picture in the colours of a CSS style sheet, as RGBA bytes that are not premultiplied.
    ///
    /// An empty style sheet keeps the colours of the SVG files. With high contrast, `style_sheet` is ignored
    /// and the high-contrast style sheet is used.
    fn pixels_in(self, style_sheet: &str, width: u32, contrast: Contrast) -> Vec<u8> {
        let css = if contrast == Contrast::High { art::high_contrast_style_sheet() } else { style_sheet };
        let pixmap = art::rasterise(self.layers(), css, [width, self.height(width)]);
        pixmap.map(|pixmap| pixmap.take_demultiplied()).unwrap_or_default()
    }

    /// Paints the picture at the top of `rect`, and as wide as `rect`.
    fn paint(self, painter: &Painter, rect: Rect) {
        self.paint_scaled(painter, rect, 1.0);
    }

    /// Paints the picture like [`Self::paint`], and stretches it about its centre by `scale`.
    ///
    /// Animations use this, so that the picture is not rendered again for every size that it passes through.
    fn paint_scaled(self, painter: &Painter, rect: Rect, scale: f32) {
        paint_picture(self, painter, rect, scale, Color32::WHITE);
    }

    /// Paints a white picture like [`Self::paint`], in `colour`.
    fn paint_tinted(self, painter: &Painter, rect: Rect, colour: Color32) {
        paint_picture(self, painter, rect, 1.0, colour);
    }

    /// Paints the picture like [`Self::paint`], with an `opacity` from 0 to 1.
    fn paint_transparent(self, painter: &Painter, rect: Rect, opacity: f32) {
        paint_picture(self, painter, rect, 1.0, Color32::WHITE.opacity(opacity));
    }
}

/// Paints `picture` at the top of `rect`, stretched about its centre by `scale` and multiplied by `tint`.
fn paint_picture(picture: impl Illustration, painter: &Painter, rect: Rect, scale: f32, tint: Color32) {
    let pixels_per_point = painter.pixels_per_point();
    let width = (rect.width() * pixels_per_point).round().max(1.0) as u32;
    let size = vec2(width as f32, picture.height(width) as f32) / pixels_per_point;
    let rect = Rect::from_min_size(rect.min.round_to_pixels(pixels_per_point), size);
    let texture = cached_texture(painter.ctx(), picture, width);
    let whole_texture = Rect::from_x_y_ranges(0.0..=1.0, 0.0..=1.0);
    painter.image(texture.id(), rect.scale_from_center(scale), whole_texture, tint);
}

/// The textures for one type of picture, by picture, width in pixels and contrast. It is stored in egui's
/// context.
type TextureCache<T> = HashMap<(T, u32, Contrast), TextureHandle>;

/// Returns the texture of `picture` at `width` pixels, and renders it first if it is not in the cache.
fn cached_texture<T: Illustration>(ctx: &Context, picture: T, width: u32) -> TextureHandle {
    let contrast = Contrast::current(ctx);
    let key = (picture, width, contrast);
    let cached =
        ctx.data_mut(|data| data.get_temp_mut_or_default::<TextureCache<T>>(Id::NULL).get(&key).cloned());
    if let Some(texture) = cached {
        return texture;
    }
    let size = [width as usize, picture.height(width) as usize];
    let image = ColorImage::from_rgba_unmultiplied(size, &picture.pixels_in("", width, contrast));
    let texture = ctx.load_texture("art", image, TextureOptions::LINEAR);
    ctx.data_mut(|data| {
        let cache = data.get_temp_mut_or_default::<TextureCache<T>>(Id::NULL);
        if cache.len() >= MAX_TEXTURES {
            // This frame may have drawn with the old textures, so keep them until the cache is full again.
            let old_textures = std::mem::take(cache);
            data.insert_temp(Id::new("old textures"), old_textures);
        }
        data.get_temp_mut_or_default::<TextureCache<T>>(Id::NULL).insert(key, texture.clone());
    });
    texture
}

/// The pictures of the interface, as opposed to the art of tiles and pieces.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum UiImage {
    Star,
    EmptyStar,
    /// The icon of the window.
    Icon,
    Logo,
    /// The ribbon that marks the cell of a position that the player has bookmarked.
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
