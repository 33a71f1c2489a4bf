//! Spawning the tiles, and showing what play has done to gems, sentries, gates and levers.

use bevy::prelude::*;

use super::art::Art;
use super::lens::{Lens, centre_of};
use super::parts::{Depth, Gem, GridCell, Guard, Lever, Picture, Portcullis, Scenery};
use super::scene::Scene;
use crate::draft::Region;
use crate::puzzle::{Board, Cell, Direction, Tile};

/// The tiles that have entities, and where. On a board of ordinary size that is all of them for as
/// long as it lasts. On a larger one it is those in view, if they are few enough.
#[derive(Component, Default)]
pub(super) struct Laid(Option<(Board, Region)>);

/// All that decides which entities a cell has.
#[derive(Clone, Copy, PartialEq)]
struct Look {
    tile: Tile,
    /// A wall with open ground below it.
    is_faced: bool,
    is_shaded: bool,
}

impl Laid {
    fn look(&self, cell: Cell) -> Option<Look> {
        let (board, _) = self.0.as_ref().filter(|(_, region)| region.contains(cell))?;
        let is_wall = |cell| board.tile(cell) == Tile::Wall;
        Some(Look {
            tile: board.tile(cell),
            is_faced: is_wall(cell) && !is_wall(cell.step(Direction::Down)),
            is_shaded: !is_wall(cell) && cell.row > 0 && is_wall(cell.step(Direction::Up)),
        })
    }
}

pub(super) type Moved = Or<(Changed<Scene>, Changed<Lens>)>;

pub(super) fn lay_tiles(
    mut boards: Query<(Entity, &Scene, &Lens, &mut Laid, &Children), Moved>,
    scenery: Query<(Entity, &GridCell), With<Scenery>>,
    mut commands: Commands,
) {
    for (board, scene, lens, mut laid, children) in &mut boards {
        let wanted = Laid(lens.tiled_region().map(|region| (scene.terrain.board.clone(), region)));
        if wanted.0 == laid.0 {
            continue;
        }
        let is_outdated = |cell| wanted.look(cell) != laid.look(cell);
        for (entity, _) in scenery.iter_many(children).filter(|(_, cell)| is_outdated(cell.0)) {
            commands.entity(entity).despawn();
        }
        for cell in wanted.0.iter().flat_map(|(_, region)| region.cells()).filter(|&cell| is_outdated(cell)) {
            if let Some(look) = wanted.look(cell) {
                spawn_cell(&mut commands, board, cell, look);
            }
        }
        *laid = wanted;
    }
}

fn spawn_cell(commands: &mut Commands, board: Entity, cell: Cell, look: Look) {
    let part = |name: &'static str, art, depth: Depth| {
        (
            Name::new(name),
            Scenery,
            GridCell(cell),
            Picture(art),
            depth.transform_at(centre_of(cell)),
            ChildOf(board),
        )
    };
    let feature = |name| part(name, Art::Tile(look.tile), Depth::Feature);
    let chequered =
        |light, dark| if (cell.row + cell.col).is_multiple_of(2) { Art::Tile(light) } else { dark };
    let mut ground = chequered(Tile::Floor, Art::DarkFloor);
    match look.tile {
        Tile::Floor => {}
        Tile::Ice => ground = chequered(Tile::Ice, Art::DarkIce),
        Tile::Sentry(_) => _ = commands.spawn((feature("Sentry"), Guard)),
        Tile::Wall if look.is_faced => ground = Art::FacedWall,
        Tile::Wall | Tile::Moat => ground = Art::Tile(look.tile),
        Tile::Gem => _ = commands.spawn((feature("Gem"), Gem)),
        Tile::Gate(gate) => _ = commands.spawn((feature("Gate"), Portcullis(gate))),
        Tile::Lever => _ = commands.spawn((feature("Lever"), Lever)),
        Tile::Rough(_) => _ = commands.spawn(feature("Rough ground")),
        Tile::OneWay(_) => _ = commands.spawn(feature("One-way")),
        Tile::Shrine(_) => _ = commands.spawn(feature("Shrine")),
    }
    commands.spawn(part("Tile", ground, Depth::Ground));
    if look.is_shaded {
        commands.spawn(part("Shadow", Art::Shadow, Depth::Shadow));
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
