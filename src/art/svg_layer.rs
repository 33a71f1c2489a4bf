//! The SVG files in `assets/art`, as layers of a picture.

use include_dir::{Dir, include_dir};
use resvg::tiny_skia::{Pixmap, PixmapPaint, Transform};
use resvg::usvg;

static ART_FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/art");

/// The width of every picture's view box.
pub const CELL_UNITS: f32 = 64.0;

/// One layer of a picture.
pub struct SvgLayer {
    pub svg: String,
    pub transform: Transform,
    pub opacity: f32,
}

impl SvgLayer {
    /// A file in `assets/art`, without its extension.
    pub fn from_asset(name: &str) -> Self {
        Self {
            svg: asset_text(&format!("{name}.svg")).to_owned(),
            transform: Transform::identity(),
            opacity: 1.0,
        }
    }

    /// As a group inside another SVG. Its ids get `prefix`, so that they stay its own.
    pub(super) fn to_svg_group(&self, prefix: &str) -> String {
        let inside = self.svg.split_once('>').and_then(|(_, rest)| rest.rsplit_once("</svg>"));
        let mut inside = inside.unwrap_or_default().0.to_owned();
        for mention in [" id=\"", "href=\"#", "url(#"] {
            inside = inside.replace(mention, &format!("{mention}{prefix}"));
        }
        let Self { transform: Transform { sx, ky, kx, sy, tx, ty }, opacity, .. } = self;
        // `opacity` would make a viewer draw the group on a canvas of its own, which is slow. The only
        // layer that is not opaque is a single filled shape, for which the two look the same.
        format!(
            r#"<g transform="matrix({sx} {ky} {kx} {sy} {tx} {ty})" fill-opacity="{opacity}">{inside}</g>"#
        )
    }
}

fn asset_text(name: &str) -> &'static str {
    ART_FILES.get_file(name).and_then(|file| file.contents_utf8()).unwrap_or_default()
}

pub fn high_contrast_style_sheet() -> &'static str {
    asset_text("high-contrast.css")
}

/// Draws `layers` from the bottom up, in the colours of `style_sheet`. `None` for a size of nothing.
pub fn rasterise(layers: Vec<SvgLayer>, style_sheet: &str, [width, height]: [u32; 2]) -> Option<Pixmap> {
    let blank = Pixmap::new(width, height)?;
    let (mut picture, scale) = (blank.clone(), width as f32 / CELL_UNITS);
    for SvgLayer { svg, transform: place, opacity } in layers {
        let mut layer = blank.clone();
        draw_svg(&svg, style_sheet, place.post_scale(scale, scale), &mut layer);
        let paint = PixmapPaint { opacity, ..PixmapPaint::default() };
        picture.draw_pixmap(0, 0, layer.as_ref(), &paint, Transform::identity(), None);
    }
    Some(picture)
}

pub(super) fn draw_svg(svg: &str, style_sheet: &str, place: Transform, onto: &mut Pixmap) {
    let options = usvg::Options { style_sheet: Some(style_sheet.to_owned()), ..usvg::Options::default() };
    if let Ok(tree) = usvg::Tree::from_str(svg, &options, &usvg::Resolvers::default()) {
        resvg::render(&tree, place, &mut onto.as_mut());
    }
}
