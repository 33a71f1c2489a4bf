//! Spawning the tiles, and showing what play has done to gems, sentries, gates and levers.

use bevy::prelude::*;

use super::ambient_motion::AmbientMotion;
use super::{BoardSprite, DrawOrder, GateSprite, GemSprite, GridCell, LeverSprite, SentrySprite, TileSprite};
use crate::art::{CellAppearance, CornerMask, PatchKind, SpriteKind};
use crate::draft::Region;
use crate::game::board::scene::BoardScene;
use crate::game::board::viewport::{BoardViewport, cell_centre};
use crate::puzzle::{Board, Cell, Tile};

/// The tiles that have entities, and where. On a board of ordinary size that is all of them for as
/// long as it lasts. On a larger one it is those in view, if they are few enough.
#[derive(Component, Default)]
pub struct SpawnedTiles(Option<TiledRegion>);

#[derive(PartialEq)]
struct TiledRegion {
    board: Board,
    region: Region,
    /// What shows round the edges of walls and water.
    ground: Tile,
}

impl TiledRegion {
    fn with_corners(&self) -> Region {
        Region::between(self.region.top_left, self.region.bottom_right.offset((1, 1)))
    }

    fn appearance(&self, cell: Cell) -> Option<CellAppearance> {
        let look = || CellAppearance::of(&self.board, self.ground, cell);
        let is_outside = !self.region.contains(cell);
        self.with_corners().contains(cell).then(|| if is_outside { look().without_tile() } else { look() })
    }
}

pub type SceneOrViewportChanged = Or<(Changed<BoardScene>, Changed<BoardViewport>)>;

pub fn spawn_tiles(
    mut boards: Query<
        (Entity, &BoardScene, &BoardViewport, &mut SpawnedTiles, &Children),
        SceneOrViewportChanged,
    >,
    scenery: Query<(Entity, &GridCell), With<TileSprite>>,
    mut commands: Commands,
) {
    for (board, scene, lens, mut laid, children) in &mut boards {
        let tiles = &scene.tiles.board;
        let ground = laid.0.as_ref().filter(|old| old.board == *tiles).map(|old| old.ground);
        let wanted = lens.tiled_region().map(|region| TiledRegion {
            board: tiles.clone(),
            region,
            ground: ground.unwrap_or_else(|| tiles.default_ground()),
        });
        if wanted == laid.0 {
            continue;
        }
        let look = |paving: &Option<TiledRegion>, cell| paving.as_ref()?.appearance(cell);
        let is_outdated = |cell| look(&wanted, cell) != look(&laid.0, cell);
        for (entity, _) in scenery.iter_many(children).filter(|(_, cell)| is_outdated(cell.0)) {
            commands.entity(entity).despawn();
        }
        for cell in
            wanted.iter().flat_map(|paving| paving.with_corners().cells()).filter(|&cell| is_outdated(cell))
        {
            if let Some(look) = look(&wanted, cell) {
                spawn_cell(&mut commands, board, cell, look);
            }
        }
        laid.0 = wanted;
    }
}

fn spawn_cell(commands: &mut Commands, board: Entity, cell: Cell, look: CellAppearance) {
    let placed = |name: &'static str, art, transform: Transform| {
        (Name::new(name), TileSprite, GridCell(cell), BoardSprite(art), transform, ChildOf(board))
    };
    let at_corner =
        |name, art, depth: DrawOrder| placed(name, art, depth.transform_at(cell_centre(cell).floor()));
    commands.spawn(at_corner("Ground", look.ground, DrawOrder::Ground));
    for (name, patch, corner) in [("Mud", PatchKind::Mud, look.mud), ("Water", PatchKind::Water, look.water)]
    {
        if corner != CornerMask::default() {
            commands.spawn(at_corner(name, SpriteKind::PatchCorner(patch, corner), DrawOrder::Patch));
        }
    }

    let Some(tile) = look.tile else { return };
    let part = |name, art, depth: DrawOrder| placed(name, art, depth.transform_at(cell_centre(cell)));
    let feature = |name| part(name, SpriteKind::Tile(tile), DrawOrder::Object);
    match tile {
        Tile::Floor | Tile::Ice | Tile::Wall => {}
        Tile::Moat => {
            _ = commands
                .spawn((part("Ripple", SpriteKind::Ripple, DrawOrder::PatchSurface), AmbientMotion::Ripple))
        }
        Tile::Rough(roughness) => {
            _ = commands.spawn(part("Puddle", SpriteKind::Puddle(roughness), DrawOrder::PatchSurface))
        }
        Tile::Sentry(_) => _ = commands.spawn((feature("Sentry"), SentrySprite)),
        Tile::Gem => _ = commands.spawn((feature("Gem"), GemSprite, AmbientMotion::Gem)),
        Tile::Gate(gate) => _ = commands.spawn((feature("Gate"), GateSprite(gate))),
        Tile::Lever => _ = commands.spawn((feature("Lever"), LeverSprite)),
        Tile::OneWay(_) => _ = commands.spawn(feature("One-way")),
        Tile::Shrine(_) => _ = commands.spawn(feature("Shrine")),
    }
}

type SceneOrTilesChanged = Or<(Changed<BoardScene>, Changed<SpawnedTiles>)>;

type GemOrSentry = Or<(With<GemSprite>, With<SentrySprite>)>;

pub fn hide_taken_tiles(
    boards: Query<&BoardScene, SceneOrTilesChanged>,
    mut spoils: Query<(&ChildOf, &GridCell, &mut Visibility), GemOrSentry>,
) {
    for (board, cell, mut visibility) in &mut spoils {
        if let Ok(scene) = boards.get(board.parent()) {
            let is_taken = scene.tiles.taken_cells.contains(cell);
            visibility.set_if_neq(if is_taken { Visibility::Hidden } else { Visibility::Inherited });
        }
    }
}

pub fn update_gate_sprites(
    boards: Query<&BoardScene, SceneOrTilesChanged>,
    mut gates: Query<(&ChildOf, &GateSprite, &mut BoardSprite)>,
) {
    for (board, gate, mut picture) in &mut gates {
        if let Ok(scene) = boards.get(board.parent()) {
            picture.set_if_neq(BoardSprite(SpriteKind::Tile(Tile::Gate(
                gate.0.current_state(scene.tiles.has_swapped_gates),
            ))));
        }
    }
}

pub fn update_lever_sprites(
    boards: Query<&BoardScene, SceneOrTilesChanged>,
    mut levers: Query<(&ChildOf, &mut BoardSprite), With<LeverSprite>>,
) {
    for (board, mut picture) in &mut levers {
        if let Ok(scene) = boards.get(board.parent()) {
            picture.set_if_neq(BoardSprite(if scene.tiles.has_swapped_gates {
                SpriteKind::PulledLever
            } else {
                SpriteKind::Tile(Tile::Lever)
            }));
        }
    }
}
