//! Writing a picture as SVG.
//!
//! A viewer draws each mask, and each group that is not opaque, on a separate canvas of the picture's full
//! size, which is slow. So nothing that is repeated for many cells may have either, and all the walls are one
//! shape.

use std::collections::BTreeMap;
use std::fmt::Write;

use super::{ColourStrip, FRAME_PIXELS, LevelPicture, PlacedSprite};
use crate::art::sprite::ground_cell_layer;
use crate::art::svg_layer::CELL_UNITS;
use crate::art::{CellAppearance, FenceRun, PatchKind, Rgb, SpriteKind};
use crate::text::printable;

/// The radius of the board's rounded corners.
const CORNER_RADIUS_PIXELS: f32 = 8.0;
const MAX_TITLE_CHARS: usize = 200;
/// A cell of ground is drawn this many times its size. Without the overlap, viewers show thin lines between
/// cells.
const GROUND_SCALE: f32 = 1.02;

impl LevelPicture {
    /// Returns the picture as the text of an SVG file.
    pub fn to_svg(&self) -> String {
        let title = escape_title(&self.level.blueprint().name);
        let head = format!("<title>{title}</title>\n<style>{}</style>\n", self.land.style_sheet());
        let outline = self.rounded_outline(0.0, 0.0);
        let floor = format!(r#"<path d="{outline}" fill="{}"/>"#, self.land.colours().floor[0]);
        let ground = if self.has_flat_colours() { self.strips_svg() } else { self.ground_svg() };
        let tiles = ground + &self.fence_lines_svg() + &sprites_svg(&self.sprites());
        let clip = format!(r#"<clipPath id="window"><path d="{outline}"/></clipPath>"#);
        let board = format!("{floor}\n{clip}\n<g clip-path=\"url(#window)\">\n{tiles}</g>\n");
        self.svg_document(&format!("{head}{}{board}{}", self.frame_svg(), self.route_svg()))
    }

    /// Returns the elements for the floor or ice of every cell, and for the walls, mud and water on top.
    fn ground_svg(&self) -> String {
        let (board, default_ground) = (self.level.board(), self.level.board().default_ground());
        let id = |is_ice: bool, is_dark: bool| format!("ground{}{}", u8::from(is_ice), u8::from(is_dark));
        let mut svg = "<defs>\n".to_owned();
        for (is_ice, is_dark) in [(false, false), (false, true), (true, false), (true, true)] {
            let (id, square) = (id(is_ice, is_dark), ground_cell_layer(is_ice, is_dark).to_svg_group(""));
            _ = writeln!(svg, r#"<g id="{id}" transform="scale({GROUND_SCALE})">{square}</g>"#);
        }
        svg += "</defs>\n";
        for cell in board.size().cells() {
            // Of the four cells round its top left corner, the cell itself is at the bottom right.
            let corner = CellAppearance::of(board, default_ground, cell).ground;
            if let SpriteKind::Ground { ice: [_, [_, is_ice]], is_odd, .. } = corner {
                let [x, y] = [cell.col, cell.row].map(|cells| f32::from(cells) * CELL_UNITS);
                _ = writeln!(svg, r##"<use href="#{}" x="{x}" y="{y}"/>"##, id(is_ice, is_odd));
            }
        }
        let patches = [(PatchKind::Wall, "wall-"), (PatchKind::Mud, "mud-"), (PatchKind::Water, "water-")];
        for (patch, prefix) in patches {
            svg.extend(patch.whole_board_layer(board).map(|layer| layer.to_svg_group(prefix) + "\n"));
        }
        svg
    }

    /// Returns the elements for a board that is too large for sprites, on which each cell has a single
    /// colour.
    fn strips_svg(&self) -> String {
        // There is a path for each row and colour, because viewers refuse a single path of many megabytes.
        let mut paths: BTreeMap<(u16, Rgb), String> = BTreeMap::new();
        for ColourStrip { first, length, colour } in self.colour_strips() {
            let path = paths.entry((first.row, colour)).or_default();
            _ = write!(path, "M{} {}h{length}v1h-{length}z", first.col, first.row);
        }
        let start = format!(r#"<path transform="scale({CELL_UNITS})" shape-rendering="crispEdges""#);
        paths
            .iter()
            .map(|((_, colour), path)| format!("{start} fill=\"{colour}\" d=\"{path}\"/>\n"))
            .collect()
    }

    /// Returns the elements for the fences of a board that is too large for sprites.
    fn fence_lines_svg(&self) -> String {
        let runs = self.fence_lines();
        if runs.is_empty() {
            return String::new();
        }
        let [width, before] =
            <[u32; 2]>::from(self.fence_pixels()).map(|pixels| pixels as f32 / self.cell_pixels() as f32);
        let (shift, colour) = (width / 2.0 - before, self.land.colours().fence);
        let mut svg = format!(
            "<g transform=\"scale({CELL_UNITS}) translate({shift} {shift})\" fill=\"none\" \
             stroke=\"{colour}\" stroke-width=\"{width}\" stroke-linecap=\"square\">\n"
        );
        // There is a path for each line of the grid. Distances along it are shorter to write than positions.
        let grid_line = |run: &FenceRun| match run.start.row == run.end.row {
            true => (Some(run.start.row), None),
            false => (None, Some(run.start.col)),
        };
        for line in runs.chunk_by(|first, second| grid_line(first) == grid_line(second)) {
            let mut last_end = line[0].start;
            _ = write!(svg, "<path d=\"M{} {}", last_end.col, last_end.row);
            for &FenceRun { start, end } in line {
                let (gap, length) = (last_end.distance(start), start.distance(end));
                _ = match start.row == end.row {
                    true => write!(svg, "m{gap} 0h{length}"),
                    false => write!(svg, "m0 {gap}v{length}"),
                };
                last_end = end;
            }
            svg += "\"/>\n";
        }
        svg + "</g>\n"
    }

    /// Returns an SVG document of the picture's size that holds `contents`. The board's top left corner is at
    /// 0, 0.
    pub(super) fn svg_document(&self, contents: &str) -> String {
        let ([width, height], unit) = (self.picture_pixels(), self.units_per_pixel());
        let (edge, across, down) = (FRAME_PIXELS as f32 * unit, width as f32 * unit, height as f32 * unit);
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"-{edge} -{edge} {across} {down}\" \
             stroke-linejoin=\"round\" stroke-linecap=\"round\">\n{contents}</svg>\n"
        )
    }

    /// Returns the elements for the frame and its side. They have a hole where the board is.
    pub(super) fn frame_svg(&self) -> String {
        let ([top, side], frame) = (self.land.colours().frame, FRAME_PIXELS as f32);
        let ring = |extra_below: f32, colour: Rgb| {
            let outlines = self.rounded_outline(frame, extra_below) + &self.rounded_outline(0.0, 0.0);
            format!("<path d=\"{outlines}\" fill-rule=\"evenodd\" fill=\"{colour}\"/>\n")
        };
        ring(frame, side) + &ring(0.0, top)
    }

    /// Returns the path data of a rounded rectangle that lies `margin` pixels outside the board, and
    /// `extra_below` pixels further at the bottom.
    fn rounded_outline(&self, margin: f32, extra_below: f32) -> String {
        let ([width, height], unit) = (self.board_pixels(), self.units_per_pixel());
        let corner = CORNER_RADIUS_PIXELS.min(width.min(height) as f32 / 2.0);
        let [start, r] = [corner * unit, (corner + margin) * unit];
        let [across, down] =
            [width as f32, height as f32 + extra_below].map(|side| (side - 2.0 * corner) * unit);
        let turn = format!("a{r} {r} 0 0 1");
        format!(
            "M{start} {}h{across}{turn} {r} {r}v{down}{turn} -{r} {r}\
             h-{across}{turn} -{r} -{r}v-{down}{turn} {r} -{r}Z",
            start - r
        )
    }
}

fn escape_title(text: &str) -> String {
    let text = printable(text, MAX_TITLE_CHARS).replace(['\u{FFFE}', '\u{FFFF}'], "\u{FFFD}");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// Returns the elements for all the sprites except those that [`LevelPicture::ground_svg`] replaces: floor,
/// ice, walls, mud and water. Each kind is defined once, and then used for each cell.
fn sprites_svg(sprites: &[PlacedSprite]) -> String {
    let (mut known, mut groups, mut uses) = (Vec::new(), String::new(), String::new());
    let is_ground = |kind| matches!(kind, SpriteKind::Ground { .. } | SpriteKind::PatchCorner(..));
    let above_ground = sprites.iter().filter(|sprite| !is_ground(sprite.kind));
    for &PlacedSprite { kind, centre, side_cells: side } in above_ground {
        let number = known.iter().position(|&other| other == kind).unwrap_or(known.len());
        if number == known.len() {
            known.push(kind);
            let layers = kind.svg_layers().into_iter().enumerate();
            let layers: String =
                layers.map(|(index, layer)| layer.to_svg_group(&format!("a{number}-{index}-"))).collect();
            _ = writeln!(groups, r#"<g id="a{number}">{layers}</g>"#);
        }
        let [x, y] = centre.map(|middle| middle - side * CELL_UNITS / 2.0);
        _ = writeln!(uses, r##"<use href="#a{number}" transform="matrix({side} 0 0 {side} {x} {y})"/>"##);
    }
    format!("<defs>\n{groups}</defs>\n{uses}")
}
