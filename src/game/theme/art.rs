//! The SVG art, drawn at exactly the size that it is shown at, so that it is sharp at every zoom.

use std::collections::HashMap;

use bevy_egui::egui::{
    self, Color32, ColorImage, Id, Painter, Rect, TextureHandle, TextureOptions, emath::GuiRounding,
};
use include_dir::{Dir, include_dir};
use resvg::tiny_skia::{Pixmap, PixmapPaint, Transform};
use resvg::usvg;

use super::Contrast;
use crate::puzzle::{Gate, Piece, Tile};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/art");

/// The side of every picture's view box.
const UNITS: f32 = 64.0;
/// Resizing a window asks for ever new sizes, so the cache starts again past this many.
const MAX_TEXTURES: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Art {
    /// What lies on the floor. For plain floor, the floor itself.
    Tile(Tile),
    DarkFloor,
    PulledLever,
    /// A wall with open ground below it.
    FacedWall,
    Shadow,
    Goal,
    Piece(Piece),
    Star,
    EmptyStar,
    Icon,
}

/// A file's name, where it goes, and how opaque it is.
type Layer = (String, Transform, f32);

impl Art {
    /// Everything that a board can show.
    pub fn on_boards() -> impl Iterator<Item = Self> {
        let others = [Self::DarkFloor, Self::PulledLever, Self::FacedWall, Self::Shadow, Self::Goal];
        Tile::all().map(Self::Tile).chain(others).chain(Piece::ALL.map(Self::Piece))
    }

    fn layers(self) -> Vec<Layer> {
        let whole = |name: &str| (name.to_owned(), Transform::identity(), 1.0);
        let name = match self {
            Self::Tile(Tile::Rough(roughness)) => {
                let depth = 0.24 + 0.07 * roughness.cost() as f32;
                return vec![
                    ("rough".into(), Transform::identity(), depth),
                    whole(&format!("digit-{}", roughness.cost())),
                ];
            }
            Self::Tile(Tile::OneWay(direction)) => {
                let degrees = 90.0 * (direction as u8 as f32 - 1.0);
                return vec![(
                    "one-way".into(),
                    Transform::from_rotate_at(degrees, UNITS / 2.0, UNITS / 2.0),
                    1.0,
                )];
            }
            Self::Tile(Tile::Shrine(piece)) => {
                let inset = Transform::from_row(0.62, 0.0, 0.0, 0.62, 12.2, 11.5);
                return vec![whole("shrine"), (piece.keyword().into(), inset, 1.0)];
            }
            Self::FacedWall => return vec![whole("wall"), whole("wall-face")],
            Self::Tile(Tile::Floor) => "floor",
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
            Self::Star => "star",
            Self::EmptyStar => "star-empty",
            Self::Icon => "icon",
        };
        vec![whole(name)]
    }

    /// `side` × `side` pixels of RGBA, not premultiplied.
    pub fn pixels(self, side: u32, contrast: Contrast) -> Vec<u8> {
        let text =
            |name: &str| FILES.get_file(name).and_then(|file| file.contents_utf8()).unwrap_or_default();
        let style_sheet = (contrast == Contrast::High).then(|| text("high-contrast.css").to_owned());
        let options = usvg::Options { style_sheet, ..usvg::Options::default() };
        let Some(blank) = Pixmap::new(side, side) else { return Vec::new() };
        let mut picture = blank.clone();
        for (name, place, opacity) in self.layers() {
            let Ok(tree) =
                usvg::Tree::from_str(text(&format!("{name}.svg")), &options, &usvg::Resolvers::default())
            else {
                continue;
            };
            let (mut layer, scale) = (blank.clone(), side as f32 / UNITS);
            resvg::render(&tree, place.post_scale(scale, scale), &mut layer.as_mut());
            let paint = PixmapPaint { opacity, ..PixmapPaint::default() };
            picture.draw_pixmap(0, 0, layer.as_ref(), &paint, Transform::identity(), None);
        }
        picture.take_demultiplied()
    }

    /// Draws the picture in a square of a panel.
    pub fn paint(self, painter: &Painter, square: Rect) {
        let (ctx, scale) = (painter.ctx(), painter.pixels_per_point());
        let side = (square.width() * scale).round().max(1.0);
        let key = (self, side as u32, Contrast::of(ctx));
        type Cache = HashMap<(Art, u32, Contrast), TextureHandle>;
        let known = ctx.data_mut(|data| {
            data.get_temp_mut_or_default::<Cache>(Id::NULL).get(&key).map(TextureHandle::id)
        });
        let texture = known.unwrap_or_else(|| {
            let image = ColorImage::from_rgba_unmultiplied([side as usize; 2], &self.pixels(key.1, key.2));
            let handle = ctx.load_texture("art", image, TextureOptions::LINEAR);
            let id = handle.id();
            ctx.data_mut(|data| {
                let cache = data.get_temp_mut_or_default::<Cache>(Id::NULL);
                if cache.len() >= MAX_TEXTURES {
                    // This frame may have drawn with them already, so they live one round more.
                    let retired = std::mem::take(cache);
                    data.insert_temp(Id::new("retired art"), retired);
                }
                data.get_temp_mut_or_default::<Cache>(Id::NULL).insert(key, handle);
            });
            id
        });
        let on_pixels =
            Rect::from_min_size(square.min.round_to_pixels(scale), egui::Vec2::splat(side / scale));
        painter.image(texture, on_pixels, Rect::from_x_y_ranges(0.0..=1.0, 0.0..=1.0), Color32::WHITE);
    }

    /// Draws the picture lying on floor, as a board shows it.
    pub fn paint_on_floor(self, painter: &Painter, square: Rect) {
        Self::Tile(Tile::Floor).paint(painter, square);
        self.paint(painter, square);
    }
}

#[test]
fn every_picture_on_a_board_differs_from_the_others_in_greyscale() {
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
            .filter(|art| !matches!(art, Art::DarkFloor | Art::Shadow | Art::FacedWall))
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
