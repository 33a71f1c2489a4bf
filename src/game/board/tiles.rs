//! Spawning the tiles, and showing what play has done to gems, sentries, gates and levers.

use bevy::prelude::*;

use super::lens::{Lens, centre_of};
use super::parts::{Depth, Gem, GridCell, Guard, Lever, Picture, Portcullis, Scenery};
use super::scene::Scene;
use super::sway::Sway;
use crate::art::{Art, Corner, Look, Patch};
use crate::draft::Region;
use crate::puzzle::{Board, Cell, Tile};

/// The tiles that have entities, and where. On a board of ordinary size that is all of them for as
/// long as it lasts. On a larger one it is those in view, if they are few enough.
#[derive(Component, Default)]
pub(super) struct Laid(Option<Paving>);

#[derive(PartialEq)]
struct Paving {
    board: Board,
    region: Region,
    /// What shows round the edges of walls and water.
    ground: Tile,
}

impl Paving {
    fn with_corners(&self) -> Region {
        Region::between(self.region.top_left, self.region.bottom_right.offset((1, 1)))
    }

    fn look(&self, cell: Cell) -> Option<Look> {
        let look = || Look::of(&self.board, self.ground, cell);
        let is_outside = !self.region.contains(cell);
        self.with_corners().contains(cell).then(|| if is_outside { look().without_tile() } else { look() })
    }
}

pub(super) type Moved = Or<(Changed<Scene>, Changed<Lens>)>;

pub(super) fn lay_tiles(
    mut boards: Query<(Entity, &Scene, &Lens, &mut Laid, &Children), Moved>,
    scenery: Query<(Entity, &GridCell), With<Scenery>>,
    mut commands: Commands,
) {
    for (board, scene, lens, mut laid, children) in &mut boards {
        let tiles = &scene.terrain.board;
        let ground = laid.0.as_ref().filter(|old| old.board == *tiles).map(|old| old.ground);
        let wanted = lens.tiled_region().map(|region| Paving {
            board: tiles.clone(),
            region,
            ground: ground.unwrap_or_else(|| tiles.open_ground()),
        });
        if wanted == laid.0 {
            continue;
        }
        let look = |paving: &Option<Paving>, cell| paving.as_ref()?.look(cell);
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

fn spawn_cell(commands: &mut Commands, board: Entity, cell: Cell, look: Look) {
    let placed = |name: &'static str, art, transform: Transform| {
        (Name::new(name), Scenery, GridCell(cell), Picture(art), transform, ChildOf(board))
    };
    let at_corner = |name, art, depth: Depth| placed(name, art, depth.transform_at(centre_of(cell).floor()));
    commands.spawn(at_corner("Ground", look.ground, Depth::Ground));
    for (name, patch, corner) in [("Mud", Patch::Mud, look.mud), ("Water", Patch::Water, look.water)] {
        if corner != Corner::default() {
            commands.spawn(at_corner(name, Art::Joint(patch, corner), Depth::Patch));
        }
    }

    let Some(tile) = look.tile else { return };
    let part = |name, art, depth: Depth| placed(name, art, depth.transform_at(centre_of(cell)));
    let feature = |name| part(name, Art::Tile(tile), Depth::Feature);
    match tile {
        Tile::Floor | Tile::Ice | Tile::Wall => {}
        Tile::Moat => _ = commands.spawn((part("Ripple", Art::Ripple, Depth::Surface), Sway::Ripple)),
        Tile::Rough(roughness) => _ = commands.spawn(part("Puddle", Art::Puddle(roughness), Depth::Surface)),
        Tile::Sentry(_) => _ = commands.spawn((feature("Sentry"), Guard)),
        Tile::Gem => _ = commands.spawn((feature("Gem"), Gem, Sway::Bob)),
        Tile::Gate(gate) => _ = commands.spawn((feature("Gate"), Portcullis(gate))),
        Tile::Lever => _ = commands.spawn((feature("Lever"), Lever)),
        Tile::OneWay(_) => _ = commands.spawn(feature("One-way")),
        Tile::Shrine(_) => _ = commands.spawn(feature("Shrine")),
    }
}

type Changes = Or<(Changed<Scene>, Changed<Laid>)>;

type Takeable = Or<(With<Gem>, With<Guard>)>;

pub(super) fn hide_what_is_taken(
    boards: Query<&Scene, Changes>,
    mut spoils: Query<(&ChildOf, &GridCell, &mut Visibility), Takeable>,
) {
    for (board, cell, mut visibility) in &mut spoils {
        if let Ok(scene) = boards.get(board.parent()) {
            let is_taken = scene.terrain.taken.contains(cell);
            visibility.set_if_neq(if is_taken { Visibility::Hidden } else { Visibility::Inherited });
        }
    }
}

pub(super) fn swing_gates(
    boards: Query<&Scene, Changes>,
    mut gates: Query<(&ChildOf, &Portcullis, &mut Picture)>,
) {
    for (board, gate, mut picture) in &mut gates {
        if let Ok(scene) = boards.get(board.parent()) {
            picture.set_if_neq(Picture(Art::Tile(Tile::Gate(gate.0.after(scene.terrain.swapped)))));
        }
    }
}

pub(super) fn throw_levers(
    boards: Query<&Scene, Changes>,
    mut levers: Query<(&ChildOf, &mut Picture), With<Lever>>,
) {
    for (board, mut picture) in &mut levers {
        if let Ok(scene) = boards.get(board.parent()) {
            picture.set_if_neq(Picture(if scene.terrain.swapped {
                Art::PulledLever
            } else {
                Art::Tile(Tile::Lever)
            }));
        }
    }
}
