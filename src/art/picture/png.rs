//! Drawing a picture as pixels. Each kind of sprite is rasterised once, however often it is on the board.

use std::collections::HashMap;
use std::io;

use resvg::tiny_skia::{Color, Paint, Pixmap, PixmapPaint, Rect, Transform};

use super::{ColourStrip, FRAME_PIXELS, LevelPicture, PlacedSprite};
use crate::art::svg_layer::{draw_svg, rasterise};
use crate::art::{FenceRun, Rgb};

impl LevelPicture {
    /// Returns the picture as the bytes of a PNG file.
    pub fn to_png(&self) -> io::Result<Vec<u8>> {
        self.to_pixmap()?.encode_png().map_err(io::Error::other)
    }

    /// Returns the picture as pixels.
    pub fn to_pixmap(&self) -> io::Result<Pixmap> {
        let blank = |[width, height]: [u32; 2]| Pixmap::new(width, height).ok_or(io::ErrorKind::InvalidInput);
        let (mut board, mut picture) = (blank(self.board_pixels())?, blank(self.picture_pixels())?);
        self.paint_tiles(&mut board);
        let edge = FRAME_PIXELS as i32;
        picture.draw_pixmap(edge, edge, board.as_ref(), &PixmapPaint::default(), Transform::identity(), None);
        let overlay = self.svg_document(&(self.frame_svg() + &self.route_svg()));
        draw_svg(&overlay, "", Transform::identity(), &mut picture);
        Ok(picture)
    }

    /// Draws the tiles, the fences, the flag and the figures on `board`, which has no frame.
    fn paint_tiles(&self, board: &mut Pixmap) {
        let cell = self.cell_pixels() as f32;
        board.fill(opaque_colour(self.land.colours().floor[0]));
        for ColourStrip { first, length, colour } in self.colour_strips() {
            let mut paint = Paint { anti_alias: false, ..Paint::default() };
            paint.set_color(opaque_colour(colour));
            if let Some(strip) = Rect::from_xywh(first.col.into(), first.row.into(), length as f32, 1.0) {
                board.fill_rect(strip, &paint, Transform::from_scale(cell, cell), None);
            }
        }
        self.paint_fence_lines(board);
        let (style, paint, mut drawn) = (self.land.style_sheet(), PixmapPaint::default(), HashMap::new());
        for PlacedSprite { kind, centre, side_cells } in self.sprites() {
            let side = (side_cells * cell).round();
            let [x, y] = centre.map(|middle| (middle / self.units_per_pixel() - side / 2.0).round() as i32);
            let draw = || rasterise(kind.svg_layers(), &style, [side as u32; 2]);
            if let Some(sprite) = drawn.entry(kind).or_insert_with(draw) {
                board.draw_pixmap(x, y, sprite.as_ref(), &paint, Transform::identity(), None);
            }
        }
    }

    fn paint_fence_lines(&self, board: &mut Pixmap) {
        let mut paint = Paint { anti_alias: false, ..Paint::default() };
        paint.set_color(opaque_colour(self.land.colours().fence));
        let (width, before) = self.fence_pixels();
        let near_edge = |cells: u16| (u32::from(cells) * self.cell_pixels()) as f32 - before as f32;
        for FenceRun { start, end } in self.fence_lines() {
            let [left, top] = [start.col, start.row].map(near_edge);
            let [right, bottom] = [end.col, end.row].map(|cells| near_edge(cells) + width as f32);
            if let Some(line) = Rect::from_ltrb(left, top, right, bottom) {
                board.fill_rect(line, &paint, Transform::identity(), None);
            }
        }
    }
}

fn opaque_colour(Rgb(hex): Rgb) -> Color {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color::from_rgba8(red, green, blue, u8::MAX)
}
