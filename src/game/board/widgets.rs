//! Levels and pieces in panels.

use bevy_egui::egui::{Mesh, Painter, Rect, Ui, Vec2, emath::GuiRounding, vec2};

use super::tile_art::flat_colour;
use crate::art::{Land, SpriteKind};
use crate::game::ui::{Contrast, Illustration, Palette, choice_ui};
use crate::puzzle::limits::MAX_COMPANIONS;
use crate::puzzle::{Blueprint, Cell, Piece, Tile};

/// A larger board is sampled.
const MAX_SAMPLES_PER_SIDE: u16 = 64;
const MAX_CELL_SIDE: f32 = 34.0;
/// From this side on a cell is a whole number of pixels.
const MIN_PIXEL_ALIGNED_SIDE: f32 = 4.0;
const MIN_SPRITE_SIDE: f32 = 8.0;
const MIN_FIGURE_SIDE: f32 = 13.0;

pub fn piece_choice_ui(ui: &mut Ui, piece: &mut Piece) -> bool {
    choice_ui(ui, piece, &Piece::ALL.map(|piece| (piece, piece.name())))
}

/// Gives the part of `room` that the board takes.
pub fn paint_thumbnail(painter: &Painter, room: Rect, plan: &Blueprint, land: Land) -> Rect {
    let (palette, size, scale) = (Palette::of(painter.ctx()), plan.board.size(), painter.pixels_per_point());
    let extent = vec2(size.cols().into(), size.rows().into());
    let side = (room.size() / extent).min_elem().min(MAX_CELL_SIDE);
    let side = if side >= MIN_PIXEL_ALIGNED_SIDE { (side * scale).floor() / scale } else { side };
    let corner = (room.center() - extent * side / 2.0).round_to_pixels(scale);
    let whole = Rect::from_min_size(corner, extent * side);
    let square = |cell: Cell, cells: f32| {
        Rect::from_min_size(corner + vec2(cell.col.into(), cell.row.into()) * side, Vec2::splat(side * cells))
    };

    let materials = land.colours();
    let colour = |tile| match (tile, Contrast::current(painter.ctx())) {
        (Tile::Wall, Contrast::Normal) => materials.wall[1].into(),
        (Tile::Floor, Contrast::Normal) => materials.floor[0].into(),
        _ => flat_colour(tile, palette),
    };
    let stride = size.rows().max(size.cols()).div_ceil(MAX_SAMPLES_PER_SIDE);
    let (mut mesh, mut features) = (Mesh::default(), Vec::new());
    for row in (0..size.rows()).step_by(stride.into()) {
        for cell in (0..size.cols()).step_by(stride.into()).map(|col| Cell::new(row, col)) {
            let tile = plan.board.tile(cell);
            let has_picture = side >= MIN_SPRITE_SIDE
                && !matches!(tile, Tile::Floor | Tile::Wall | Tile::Moat | Tile::Rough(_) | Tile::Ice);
            features.extend(has_picture.then_some((cell, SpriteKind::Tile(tile))));
            mesh.add_colored_rect(
                square(cell, stride.into()).intersect(whole),
                colour(if has_picture { Tile::Floor } else { tile }),
            );
        }
    }
    painter.add(mesh);
    for (cell, art) in features {
        art.paint(painter, square(cell, 1.0));
    }
    let companions =
        plan.companions.iter().copied().zip((0..).map(SpriteKind::Companion)).take(MAX_COMPANIONS);
    let ends = [plan.goal.zip(Some(SpriteKind::Goal)), plan.start.zip(Some(SpriteKind::Piece(plan.piece)))];
    for (cell, art) in ends.into_iter().flatten().chain(companions).filter(|&(cell, _)| size.contains(cell)) {
        art.paint(
            painter,
            Rect::from_center_size(square(cell, 1.0).center(), Vec2::splat(side.max(MIN_FIGURE_SIDE))),
        );
    }
    whole
}
