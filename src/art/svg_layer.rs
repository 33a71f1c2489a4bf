//! Loading the SVG files in `assets/art` as layers of a picture, and drawing them as pixels.

use include_dir::{Dir, include_dir};
use resvg::tiny_skia::{Pixmap, PixmapPaint, Transform};
use resvg::usvg;

/// The files of `assets/art`, which are embedded in the program.
static ART_FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/art");

/// The side of a cell in SVG units, which is the width of every sprite's view box.
pub const CELL_UNITS: f32 = 64.0;

/// One layer of a picture: an SVG document, with its placement and opacity.
pub struct SvgLayer {
    pub svg: String,
    pub transform: Transform,
    pub opacity: f32,
}

impl SvgLayer {
    /// Returns the layer for the file `assets/art/NAME.svg`. It is empty if there is no such file.
    pub fn from_asset(name: &str) -> Self {
        let svg = asset_text(&format!("{name}.svg")).to_owned();
        Self { svg, transform: Transform::identity(), opacity: 1.0 }
    }

    /// Returns the layer as a `<g>` element for use in another SVG document. `prefix` is added to its ids, so
    /// that they differ from those of other layers.
    pub(super) fn to_svg_group(&self, prefix: &str) -> String {
        let inside = self.svg.split_once('>').and_then(|(_, rest)| rest.rsplit_once("</svg>"));
        let mut inside = inside.unwrap_or_default().0.to_owned();
        for marker in [" id=\"", "href=\"#", "url(#"] {
            inside = inside.replace(marker, &format!("{marker}{prefix}"));
        }
        let Self { transform: Transform { sx, ky, kx, sy, tx, ty }, opacity, .. } = self;
        let matrix = format!("matrix({sx} {ky} {kx} {sy} {tx} {ty})");
        // `opacity` would make a viewer draw the group on a canvas of its own, which is slow. The only
        // layer that is not opaque is a single filled shape, for which the two look the same.
        format!(r#"<g transform="{matrix}" fill-opacity="{opacity}">{inside}</g>"#)
    }
}

fn asset_text(name: &str) -> &'static str {
    ART_FILES.get_file(name).and_then(|file| file.contents_utf8()).unwrap_or_default()
}

/// Returns the CSS that gives the art its high-contrast colours.
pub fn high_contrast_style_sheet() -> &'static str {
    asset_text("high-contrast.css")
}

/// Draws `layers` from the bottom up, in the colours of `style_sheet`. The size is in pixels, and one cell
/// fills the width. Returns `None` if a side is 0.
pub fn rasterise(layers: Vec<SvgLayer>, style_sheet: &str, [width, height]: [u32; 2]) -> Option<Pixmap> {
    let blank = Pixmap::new(width, height)?;
    let (mut picture, scale) = (blank.clone(), width as f32 / CELL_UNITS);
    for SvgLayer { svg, transform, opacity } in layers {
        let mut layer = blank.clone();
        draw_svg(&svg, style_sheet, transform.post_scale(scale, scale), &mut layer);
        let paint = PixmapPaint { opacity, ..PixmapPaint::default() };
        picture.draw_pixmap(0, 0, layer.as_ref(), &paint, Transform::identity(), None);
    }
    Some(picture)
}

/// Draws an SVG document on `pixmap`. Draws nothing if the document cannot be parsed.
pub(super) fn draw_svg(svg: &str, style_sheet: &str, transform: Transform, pixmap: &mut Pixmap) {
    let options = usvg::Options { style_sheet: Some(style_sheet.to_owned()), ..usvg::Options::default() };
    if let Ok(tree) = usvg::Tree::from_str(svg, &options, &usvg::Resolvers::default()) {
        resvg::render(&tree, transform, &mut pixmap.as_mut());
    }
}
