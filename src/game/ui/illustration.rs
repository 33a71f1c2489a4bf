//! SVG art, drawn at exactly the size that it is shown at, so that it is sharp at every zoom.

use std::collections::HashMap;
use std::hash::Hash;

use bevy_egui::egui::{
    self, Color32, ColorImage, Id, Painter, Rect, TextureHandle, TextureOptions, emath::GuiRounding,
};
use include_dir::{Dir, include_dir};
use resvg::tiny_skia::{Pixmap, PixmapPaint, Transform};
use resvg::usvg;

use super::palette::Contrast;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/art");

/// The side of every picture's view box.
pub const VIEW_BOX: f32 = 64.0;
/// Resizing a window asks for ever new sizes, so the cache starts again past this many.
const MAX_TEXTURES: usize = 400;

/// One layer of a picture.
pub struct Stencil {
    /// A file in `assets/art`, without its extension.
    pub name: String,
    pub place: Transform,
    pub opacity: f32,
}

impl Stencil {
    pub fn whole(name: &str) -> Self {
        Self { name: name.to_owned(), place: Transform::identity(), opacity: 1.0 }
    }
}

pub trait Illustration: Copy + Eq + Hash + Send + Sync + 'static {
    /// From the bottom up.
    fn layers(self) -> Vec<Stencil>;

    /// `side` × `side` pixels of RGBA, not premultiplied.
    fn pixels(self, side: u32, contrast: Contrast) -> Vec<u8> {
        let text =
            |name: &str| FILES.get_file(name).and_then(|file| file.contents_utf8()).unwrap_or_default();
        let style_sheet = (contrast == Contrast::High).then(|| text("high-contrast.css").to_owned());
        let options = usvg::Options { style_sheet, ..usvg::Options::default() };
        let Some(blank) = Pixmap::new(side, side) else { return Vec::new() };
        let mut picture = blank.clone();
        for Stencil { name, place, opacity } in self.layers() {
            let Ok(tree) =
                usvg::Tree::from_str(text(&format!("{name}.svg")), &options, &usvg::Resolvers::default())
            else {
                continue;
            };
            let (mut layer, scale) = (blank.clone(), side as f32 / VIEW_BOX);
            resvg::render(&tree, place.post_scale(scale, scale), &mut layer.as_mut());
            let paint = PixmapPaint { opacity, ..PixmapPaint::default() };
            picture.draw_pixmap(0, 0, layer.as_ref(), &paint, Transform::identity(), None);
        }
        picture.take_demultiplied()
    }

    /// Draws the picture in a square of a panel.
    fn paint(self, painter: &Painter, square: Rect) {
        let (ctx, scale) = (painter.ctx(), painter.pixels_per_point());
        let side = (square.width() * scale).round().max(1.0);
        let key = (self, side as u32, Contrast::of(ctx));
        let known = ctx.data_mut(|data| {
            data.get_temp_mut_or_default::<Cache<Self>>(Id::NULL).get(&key).map(TextureHandle::id)
        });
        let texture = known.unwrap_or_else(|| {
            let image = ColorImage::from_rgba_unmultiplied([side as usize; 2], &self.pixels(key.1, key.2));
            let handle = ctx.load_texture("art", image, TextureOptions::LINEAR);
            let id = handle.id();
            ctx.data_mut(|data| {
                let cache = data.get_temp_mut_or_default::<Cache<Self>>(Id::NULL);
                if cache.len() >= MAX_TEXTURES {
                    // This frame may have drawn with them already, so they live one round more.
                    let retired = std::mem::take(cache);
                    data.insert_temp(Id::new("retired art"), retired);
                }
                data.get_temp_mut_or_default::<Cache<Self>>(Id::NULL).insert(key, handle);
            });
            id
        });
        let on_pixels =
            Rect::from_min_size(square.min.round_to_pixels(scale), egui::Vec2::splat(side / scale));
        painter.image(texture, on_pixels, Rect::from_x_y_ranges(0.0..=1.0, 0.0..=1.0), Color32::WHITE);
    }
}

type Cache<T> = HashMap<(T, u32, Contrast), TextureHandle>;

/// The pictures of the interface itself.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Symbol {
    Star,
    EmptyStar,
    Icon,
}

impl Illustration for Symbol {
    fn layers(self) -> Vec<Stencil> {
        vec![Stencil::whole(match self {
            Self::Star => "star",
            Self::EmptyStar => "star-empty",
            Self::Icon => "icon",
        })]
    }
}
