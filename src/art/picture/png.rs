//! A picture as pixels. Each of the art's pictures is drawn once, however often the board has it.

use std::collections::HashMap;
use std::io;

use resvg::tiny_skia::{Color, Paint, Pixmap, PixmapPaint, Rect, Transform};

use super::{FRAME, Picture, Sprite, Strip};
use crate::art::Rgb;
use crate::art::stencil::{draw, rasterise};

impl Picture {
    pub fn to_png(&self) -> io::Result<Vec<u8>> {
        self.to_pixels()?.encode_png().map_err(io::Error::other)
    }

    pub fn to_pixels(&self) -> io::Result<Pixmap> {
        let blank = |[width, height]: [u32; 2]| Pixmap::new(width, height).ok_or(io::ErrorKind::InvalidInput);
        let (mut board, mut picture) = (blank(self.board_pixels())?, blank(self.pixels())?);
        self.paint_tiles(&mut board);
        let edge = FRAME as i32;
        picture.draw_pixmap(edge, edge, board.as_ref(), &PixmapPaint::default(), Transform::identity(), None);
        draw(&self.document(&(self.slab() + &self.route())), "", Transform::identity(), &mut picture);
        Ok(picture)
    }

    fn paint_tiles(&self, board: &mut Pixmap) {
        let cell = self.cell_pixels() as f32;
        board.fill(solid(self.land.materials().floor[0]));
        for Strip { first, length, colour } in self.strips() {
            let mut paint = Paint { anti_alias: false, ..Paint::default() };
            paint.set_color(solid(colour));
            if let Some(strip) = Rect::from_xywh(first.col.into(), first.row.into(), length as f32, 1.0) {
                board.fill_rect(strip, &paint, Transform::from_scale(cell, cell), None);
            }
        }
        let (dress, mut drawn) = (self.land.style_sheet(), HashMap::new());
        for Sprite { art, at, side } in self.sprites() {
            let side = (side * cell).round();
            let [x, y] = at.map(|middle| (middle / self.units_to_a_pixel() - side / 2.0).round() as i32);
            if let Some(sprite) =
                drawn.entry(art).or_insert_with(|| rasterise(art.stencils(), &dress, [side as u32; 2]))
            {
                board.draw_pixmap(
                    x,
                    y,
                    sprite.as_ref(),
                    &PixmapPaint::default(),
                    Transform::identity(),
                    None,
                );
            }
        }
    }
}

fn solid(Rgb(hex): Rgb) -> Color {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color::from_rgba8(red, green, blue, u8::MAX)
}
