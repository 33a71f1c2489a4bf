//! The entities that show a scene. Only what can be seen has one, so their number is bounded.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, egui};

use super::art::Art;
use super::atlas::{Atlas, overview};
use super::lens::Lens;
use super::motion::Pose;
use super::{BoardView, Scene};
use crate::game::ui::Contrast;
use crate::puzzle::{Cell, Tile};

/// With more cells than this in view, one overview sprite stands for them all.
const MAX_TILED_CELLS: usize = 2600;
/// The piece and the goal stay this large, in points, however small the cells are.
const SMALLEST_FIGURE: f32 = 22.0;

/// What a view's sprites show now, and the entities to reuse.
#[derive(Component, Default)]
pub(super) struct Drawn {
    shown: Option<(Scene, Lens, Contrast, Vec2)>,
    atlas: Option<Atlas>,
    overview: Option<(Scene, Contrast, Handle<Image>)>,
    tiles: Vec<Entity>,
    figures: Vec<Entity>,
}

/// Places pictures, which are given in egui's points, in the camera's world.
struct Stage {
    clip: egui::Rect,
    units_per_point: f32,
    window: Vec2,
}

impl Stage {
    /// `source` of `image` drawn over `target`, cut to what the view may show.
    fn sprite(
        &self,
        image: &Handle<Image>,
        source: Rect,
        target: egui::Rect,
        depth: f32,
    ) -> Option<(Sprite, Transform)> {
        let seen = Some(target.intersect(self.clip)).filter(egui::Rect::is_positive)?;
        let texel = |point: egui::Pos2| {
            source.min + source.size() * Vec2::from(<[f32; 2]>::from((point - target.min) / target.size()))
        };
        let sprite = Sprite {
            image: image.clone(),
            rect: Some(Rect::from_corners(texel(seen.min), texel(seen.max))),
            custom_size: Some(Vec2::new(seen.width(), seen.height()) * self.units_per_point),
            ..default()
        };
        let centre = Vec2::new(seen.center().x, seen.center().y) * self.units_per_point - self.window / 2.0;
        Some((sprite, Transform::from_xyz(centre.x, -centre.y, depth)))
    }
}

pub(super) fn show_scenes(
    mut views: Query<(Entity, &BoardView, &mut Drawn)>,
    window: Single<&Window>,
    mut contexts: EguiContexts,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    let contrast = contexts.ctx_mut().map(|ctx| Contrast::of(ctx)).unwrap_or_default();
    for (entity, view, drawn) in views.iter_mut().filter(|(_, view, _)| view.lens.is_laid_out()) {
        let (BoardView { scene, lens, .. }, drawn) = (view, drawn.into_inner());
        let stage = Stage {
            clip: lens.window(),
            units_per_point: lens.pixels_per_point() / window.scale_factor(),
            window: window.size(),
        };
        let (rows, cols) = lens.visible();
        let is_tiled = rows.len() * cols.len() <= MAX_TILED_CELLS && lens.cell_side() >= 6.0;
        let figure_side = if is_tiled { lens.cell_side() } else { lens.cell_side().max(SMALLEST_FIGURE) };
        let atlas = Atlas::refresh(
            &mut drawn.atlas,
            (figure_side * lens.pixels_per_point()).round() as u32,
            contrast,
            &mut images,
        );

        let wanted = Some((scene.clone(), *lens, contrast, window.size()));
        if drawn.shown != wanted {
            let tiles: Vec<_> = if is_tiled {
                let layers =
                    |cell| pictures(scene, cell).zip(0_u8..).map(move |(art, depth)| (cell, art, depth));
                let place = |(cell, art, depth): (Cell, Art, u8)| {
                    stage.sprite(&atlas.image, atlas.rect(art), lens.cell_rect(cell), depth.into())
                };
                lens.visible_cells().flat_map(layers).filter_map(place).collect()
            } else {
                drawn.overview.take_if(|(shown, shade, _)| (&*shown, *shade) != (scene, contrast));
                let (.., image) = drawn
                    .overview
                    .get_or_insert_with(|| (scene.clone(), contrast, images.add(overview(scene, contrast))));
                let whole =
                    Rect::new(0.0, 0.0, scene.board.size().cols().into(), scene.board.size().rows().into());
                stage.sprite(image, whole, lens.board_rect(), 0.0).into_iter().collect()
            };
            reuse(&mut commands, entity, "Tile", &mut drawn.tiles, tiles);
            drawn.shown = wanted;
        }

        // A figure larger than its cell is nudged in from the edge, where the frame would hide it.
        let inside = stage.clip.shrink2(egui::Vec2::splat(figure_side).min(stage.clip.size()) / 2.0);
        let nudged = |at: egui::Pos2| {
            if !is_tiled && stage.clip.contains(at) { at.max(inside.min).min(inside.max) } else { at }
        };
        let figure = |art, at: egui::Pos2, scale: egui::Vec2, depth| {
            stage.sprite(
                &atlas.image,
                atlas.rect(art),
                egui::Rect::from_center_size(nudged(at), scale * figure_side),
                depth,
            )
        };
        let goal = scene
            .goal
            .and_then(|goal| figure(Art::Goal, lens.cell_rect(goal).center(), egui::Vec2::ONE, 5.0));
        let pieces =
            view.pieces.iter().zip(6_u8..).filter_map(|(&Pose { at, piece, scale, tint }, depth)| {
                let (sprite, transform) = figure(Art::Piece(piece), lens.point(at), scale, depth.into())?;
                Some((Sprite { color: Color::srgb_u8(tint.r(), tint.g(), tint.b()), ..sprite }, transform))
            });
        reuse(&mut commands, entity, "Figure", &mut drawn.figures, goal.into_iter().chain(pieces).collect());
    }
}

/// The pictures on one cell, from the bottom up.
fn pictures(scene: &Scene, cell: Cell) -> impl Iterator<Item = Art> {
    let tile = scene.tile(cell);
    let floor = if (cell.row + cell.col).is_multiple_of(2) { Art::Tile(Tile::Floor) } else { Art::DarkFloor };
    let (ground, feature) = match tile {
        Tile::Wall if scene.tile(cell.offset((1, 0))) != Tile::Wall => (Art::FacedWall, None),
        Tile::Wall | Tile::Moat => (Art::Tile(tile), None),
        Tile::Floor => (floor, None),
        Tile::Lever if scene.swapped => (floor, Some(Art::PulledLever)),
        _ => (floor, Some(Art::Tile(tile))),
    };
    let is_shaded = tile != Tile::Wall && cell.row > 0 && scene.tile(cell.offset((-1, 0))) == Tile::Wall;
    [Some(ground), is_shaded.then_some(Art::Shadow), feature].into_iter().flatten()
}

/// Makes `pool` show exactly `sprites`, spawning and despawning only the difference.
fn reuse(
    commands: &mut Commands,
    view: Entity,
    name: &'static str,
    pool: &mut Vec<Entity>,
    sprites: Vec<(Sprite, Transform)>,
) {
    for spare in pool.drain(sprites.len().min(pool.len())..) {
        commands.entity(spare).despawn();
    }
    while pool.len() < sprites.len() {
        pool.push(commands.spawn((Name::new(name), ChildOf(view))).id());
    }
    commands.insert_batch(pool.iter().copied().zip(sprites).collect::<Vec<_>>());
}
