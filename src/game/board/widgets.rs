//! Widgets that several screens share: the choice of a [`Piece`] (the way in which the hero moves), and the
//! thumbnail of a level.

use bevy_egui::egui::{Color32, Mesh, Painter, Rect, Ui, Vec2, emath::GuiRounding, vec2};

use super::tile_art::{TileLook, flat_colour, shade_for_fences};
use super::viewport::corner_point;
use crate::art::{FenceRun, Land, SpriteKind, fence_runs};
use crate::game::ui::{Contrast, Illustration, Palette, choice_ui};
use crate::puzzle::limits::MAX_COMPANIONS;
use crate::puzzle::{Blueprint, Board, Cell, Piece, Tile};

/// The most squares that a thumbnail has along a side. On a larger board, each stands for several cells.
const MAX_SAMPLES_PER_SIDE: u16 = 64;
/// The largest side of a cell in a thumbnail, in points.
const MAX_CELL_SIDE: f32 = 34.0;
/// The smallest cell side, in points, that is rounded down to a whole number of pixels.
const MIN_PIXEL_ALIGNED_SIDE: f32 = 4.0;
/// The smallest cell side, in points, at which objects such as gems get their picture and not a flat colour.
const MIN_SPRITE_SIDE: f32 = 8.0;
/// The smallest side of the figures and the flag, in points.
const MIN_FIGURE_SIDE: f32 = 13.0;
/// The smallest cell side, in pixels, at which fences are lines. On smaller cells they darken their cell.
const MIN_FENCED_SIDE_PIXELS: f32 = 2.0;
/// The width of a fence, as a fraction of the side of a cell.
const FENCE_WIDTH_FRACTION: f32 = 0.16;

/// Shows a button for each piece, and returns whether the user chose another piece.
pub fn piece_choice_ui(ui: &mut Ui, piece: &mut Piece) -> bool {
    choice_ui(ui, piece, &Piece::ALL.map(|piece| (piece, piece.name())))
}

/// Paints a small picture of a level in the centre of `rect`, and returns the rectangle that it covers.
///
/// `land` is the visual theme that gives floor, walls and fences their colours. The picture is painted by
/// egui alone, so it needs no board entity.
pub fn paint_thumbnail(painter: &Painter, rect: Rect, blueprint: &Blueprint, land: Land) -> Rect {
    let (size, scale) = (blueprint.board.size(), painter.pixels_per_point());
    let size_in_cells = vec2(size.cols().into(), size.rows().into());
    let side = (rect.size() / size_in_cells).min_elem().min(MAX_CELL_SIDE);
    let side = if side >= MIN_PIXEL_ALIGNED_SIDE { (side * scale).floor() / scale } else { side };
    let corner = (rect.center() - size_in_cells * side / 2.0).round_to_pixels(scale);
    let board_rect = Rect::from_min_size(corner, size_in_cells * side);
    let square = |cell: Cell, cells: f32| {
        Rect::from_min_size(corner + vec2(cell.col.into(), cell.row.into()) * side, Vec2::splat(side * cells))
    };

    let (palette, land_colours) = (Palette::of(painter.ctx()), land.colours());
    let colour_of = |tile| match (tile, Contrast::current(painter.ctx())) {
        (Tile::Wall, Contrast::Normal) => land_colours.wall[1].into(),
        (Tile::Floor, Contrast::Normal) => land_colours.floor[0].into(),
        _ => flat_colour(tile, palette),
    };
    let stride = size.rows().max(size.cols()).div_ceil(MAX_SAMPLES_PER_SIDE);
    let fence_colour = match Contrast::current(painter.ctx()) {
        Contrast::Normal => land_colours.fence.into(),
        Contrast::High => palette.fence,
    };
    let has_fence_lines = stride == 1 && side * scale >= MIN_FENCED_SIDE_PIXELS;
    let (mut mesh, mut pictures) = (Mesh::default(), Vec::new());
    for row in (0..size.rows()).step_by(stride.into()) {
        for cell in (0..size.cols()).step_by(stride.into()).map(|col| Cell::new(row, col)) {
            let tile = blueprint.board.tile(cell);
            let is_object = matches!(TileLook::of(tile), TileLook::Object | TileLook::MovingObject);
            let has_picture = is_object && side >= MIN_SPRITE_SIDE;
            pictures.extend(has_picture.then_some((cell, SpriteKind::Tile(tile))));
            let mut colour = colour_of(if has_picture { Tile::Floor } else { tile });
            if !has_fence_lines {
                colour = shade_for_fences(colour, fence_colour, &blueprint.board, cell);
            }
            mesh.add_colored_rect(square(cell, stride.into()).intersect(board_rect), colour);
        }
    }
    painter.add(mesh);
    for (cell, kind) in pictures {
        kind.paint(painter, square(cell, 1.0));
    }
    if has_fence_lines {
        paint_fence_lines(painter, board_rect, &blueprint.board, fence_colour);
    }

    let goal = blueprint.goal.map(|cell| (cell, SpriteKind::Goal));
    let hero = blueprint.start.map(|cell| (cell, SpriteKind::Piece(blueprint.piece)));
    let companions = blueprint.companions.iter().copied().zip((0..).map(SpriteKind::Companion));
    let figures = goal.into_iter().chain(hero).chain(companions.take(MAX_COMPANIONS));
    let figure_size = Vec2::splat(side.max(MIN_FIGURE_SIDE));
    for (cell, kind) in figures.filter(|&(cell, _)| size.contains(cell)) {
        kind.paint(painter, Rect::from_center_size(square(cell, 1.0).center(), figure_size));
    }
    board_rect
}

/// Paints the fences of `board`, which covers `board_rect`, as lines that lie on whole pixels.
fn paint_fence_lines(painter: &Painter, board_rect: Rect, board: &Board, colour: Color32) {
    let (side, scale) = (board_rect.width() / f32::from(board.size().cols()), painter.pixels_per_point());
    let thickness = Vec2::splat((side * FENCE_WIDTH_FRACTION * scale).round().max(1.0) / scale);
    let top_left_of_post = |corner: Cell| {
        (board_rect.min + corner_point(corner).to_vec2() * side - thickness / 2.0).round_to_pixels(scale)
    };
    let mut mesh = Mesh::default();
    for FenceRun { start, end } in fence_runs(board) {
        let line = Rect::from_min_max(top_left_of_post(start), top_left_of_post(end) + thickness);
        mesh.add_colored_rect(line.intersect(board_rect), colour);
    }
    painter.add(mesh);
}
