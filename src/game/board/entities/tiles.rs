//! Spawns the entities of a board's tiles, and shows what play has done to gems, sentries, gates and levers.
//!
//! Ground, mud, water and fences are drawn with sprites that are centred on the corners of cells, so that
//! neighbouring cells join up. The entities of a cell are those of its top left corner, and one for any
//! object, puddle or ripple on the cell.

use bevy::prelude::*;

use super::ambient_motion::AmbientMotion;
use super::{BoardSprite, DrawOrder, GateSprite, GemSprite, GridCell, LeverSprite, SentrySprite, TileSprite};
use crate::art::{CellAppearance, CornerMask, PatchKind, SpriteKind};
use crate::draft::Region;
use crate::game::board::viewport::{cell_centre, corner_point};
use crate::game::board::{BoardScene, BoardViewport};
use crate::puzzle::{Board, Cell, Tile};

/// A filter for the boards whose scene, zoom or pan has changed, so that they may need different entities.
pub type ViewChanged = Or<(Changed<BoardScene>, Changed<BoardViewport>)>;
/// A filter for the tiles that change when a lever is pulled.
pub type GateOrLever = Or<(With<GateSprite>, With<LeverSprite>)>;
/// A filter for the tiles that play can change: gates, levers, gems and sentries.
type ChangedByPlay = Or<(GateOrLever, With<GemSprite>, With<SentrySprite>)>;
/// A filter for the boards whose tile entities may not show the state of play yet.
type SceneOrTilesChanged = Or<(Changed<BoardScene>, Changed<SpawnedTiles>)>;

/// The tiles of a board that have entities. It is `None` while the overview (one image of the whole board) is
/// shown in their place.
///
/// On a board of ordinary size all tiles have entities. On a larger board only those in view have.
#[derive(Component, Default)]
pub struct SpawnedTiles(Option<TiledRegion>);

/// A region of a board, with all that decides how its cells look.
#[derive(PartialEq)]
struct TiledRegion {
    board: Board,
    region: Region,
    /// The tile, floor or ice, that is drawn round the edges of walls and water.
    ground: Tile,
}

impl TiledRegion {
    /// Returns the region with one more row and column, because the sprites on its bottom and right edges
    /// belong to those cells.
    fn with_corners(&self) -> Region {
        Region::between(self.region.top_left, self.region.bottom_right.offset((1, 1)))
    }

    /// Returns how `cell` looks, or `None` if it should have no entities.
    fn appearance(&self, cell: Cell) -> Option<CellAppearance> {
        self.with_corners().contains(cell).then(|| {
            let appearance = CellAppearance::of(&self.board, self.ground, cell);
            if self.region.contains(cell) { appearance } else { CellAppearance { tile: None, ..appearance } }
        })
    }
}

/// Replaces the entities of each cell whose appearance has changed, or that has entered or left the view.
pub fn spawn_tiles(
    mut boards: Query<(Entity, &BoardScene, &BoardViewport, &mut SpawnedTiles, &Children), ViewChanged>,
    sprites: Query<(Entity, &GridCell), With<TileSprite>>,
    mut commands: Commands,
) {
    for (board, scene, viewport, mut spawned, children) in &mut boards {
        let tiles = &scene.tiles.board;
        // Choosing the ground means looking at the whole board, so it is kept while the tiles stay the same.
        let ground = spawned.0.as_ref().filter(|old| old.board == *tiles).map(|old| old.ground);
        let wanted = viewport.tiled_region().map(|region| TiledRegion {
            board: tiles.clone(),
            region,
            ground: ground.unwrap_or_else(|| tiles.default_ground()),
        });
        if wanted == spawned.0 {
            continue;
        }
        let appearance = |tiled: &Option<TiledRegion>, cell| tiled.as_ref()?.appearance(cell);
        let is_outdated = |cell| appearance(&wanted, cell) != appearance(&spawned.0, cell);
        for (entity, _) in sprites.iter_many(children).filter(|(_, cell)| is_outdated(cell.0)) {
            commands.entity(entity).despawn();
        }
        let cells = wanted.iter().flat_map(|tiled| tiled.with_corners().cells());
        for cell in cells.filter(|&cell| is_outdated(cell)) {
            let Some(appearance) = appearance(&wanted, cell) else { continue };
            spawn_cell(&mut commands, board, cell, appearance);
        }
        spawned.0 = wanted;
    }
}

fn spawn_cell(commands: &mut Commands, board: Entity, cell: Cell, appearance: CellAppearance) {
    let sprite = |name: &'static str, kind, order: DrawOrder, at| {
        let transform = order.transform_at(at);
        (Name::new(name), TileSprite, GridCell(cell), BoardSprite(kind), transform, ChildOf(board))
    };
    let (centre, corner) = (cell_centre(cell), corner_point(cell));
    let CellAppearance { tile, ground, water, mud, fence } = appearance;
    commands.spawn(sprite("Ground", ground, DrawOrder::Ground, corner));
    for (name, patch, mask) in [("Mud", PatchKind::Mud, mud), ("Water", PatchKind::Water, water)] {
        if mask != CornerMask::default() {
            commands.spawn(sprite(name, SpriteKind::PatchCorner(patch, mask), DrawOrder::Patch, corner));
        }
    }
    if let Some(post) = fence {
        commands.spawn(sprite("Fence", SpriteKind::FencePost(post), DrawOrder::Fence, corner));
    }

    let Some(tile) = tile else { return };
    let surface = |name, kind| sprite(name, kind, DrawOrder::PatchSurface, centre);
    let object = |name| sprite(name, SpriteKind::Tile(tile), DrawOrder::Object, centre);
    match tile {
        Tile::Floor | Tile::Ice | Tile::Wall => return,
        Tile::Moat => commands.spawn((surface("Ripple", SpriteKind::Ripple), AmbientMotion::Ripple)),
        Tile::Rough(roughness) => commands.spawn(surface("Puddle", SpriteKind::Puddle(roughness))),
        Tile::Sentry(_) => commands.spawn((object("Sentry"), SentrySprite)),
        Tile::Gem => commands.spawn((object("Gem"), GemSprite, AmbientMotion::Gem)),
        Tile::Gate(_) => commands.spawn((object("Gate"), GateSprite)),
        Tile::Lever => commands.spawn((object("Lever"), LeverSprite)),
        Tile::OneWay(_) => commands.spawn(object("One-way")),
        Tile::Shrine(_) => commands.spawn(object("Shrine")),
    };
}

/// Hides collected gems and captured sentries, and shows each gate and lever in its current state.
pub fn update_tile_sprites(
    scenes: Query<&BoardScene, SceneOrTilesChanged>,
    mut sprites: Query<(&ChildOf, &GridCell, &mut BoardSprite, &mut Visibility), ChangedByPlay>,
) {
    for (child_of, cell, mut sprite, mut visibility) in &mut sprites {
        let Ok(BoardScene { tiles, .. }) = scenes.get(child_of.parent()) else { continue };
        let is_taken = tiles.taken_cells.contains(cell);
        visibility.set_if_neq(if is_taken { Visibility::Hidden } else { Visibility::Inherited });
        let kind = match tiles.board.tile(cell.0) {
            Tile::Lever if tiles.has_swapped_gates => SpriteKind::PulledLever,
            tile => SpriteKind::Tile(tile.with_gate_state(tiles.has_swapped_gates)),
        };
        sprite.set_if_neq(BoardSprite(kind));
    }
}
