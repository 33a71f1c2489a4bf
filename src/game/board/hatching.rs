//! The marks on the cells that sentries watch.

use std::collections::HashSet;

use bevy::prelude::*;

use super::art::Art;
use super::lens::{Lens, centre_of};
use super::parts::{Depth, GridCell, Hatching, Picture};
use super::scene::Scene;
use crate::puzzle::limits::MAX_SENTRIES;
use crate::puzzle::{Board, Cell, Tile};

/// Where the sentries stand on a board. Finding them takes a look at every cell, so they are kept.
#[derive(Component, Default)]
pub(super) struct Posts(Option<(Board, Vec<Cell>)>);

impl Posts {
    fn on(&mut self, board: &Board) -> &[Cell] {
        self.0.take_if(|(known, _)| known != board);
        let find = || {
            let posts =
                board.tiles().filter(|(_, tile)| matches!(tile, Tile::Sentry(_))).map(|(cell, _)| cell);
            (board.clone(), posts.take(MAX_SENTRIES).collect())
        };
        &self.0.get_or_insert_with(find).1
    }
}

type Moved = Or<(Changed<Scene>, Changed<Lens>)>;

pub(super) fn hatch_watched_cells(
    mut boards: Query<(Entity, &Scene, &Lens, &mut Posts, &Children), Moved>,
    hatchings: Query<(Entity, &GridCell), With<Hatching>>,
    mut commands: Commands,
) {
    for (board, scene, lens, mut posts, children) in &mut boards {
        let mut bare: HashSet<Cell> = HashSet::new();
        if let Some(region) = lens.tiled_region() {
            let watched = posts.on(&scene.terrain.board).iter().flat_map(|&post| scene.watched_from(post));
            bare.extend(watched.filter(|&cell| region.contains(cell)));
        }
        for (entity, cell) in hatchings.iter_many(children) {
            if !bare.remove(cell) {
                commands.entity(entity).despawn();
            }
        }
        for cell in bare {
            let transform = Depth::Hatching.transform_at(centre_of(cell));
            commands.spawn((
                Name::new("Watched"),
                Hatching,
                GridCell(cell),
                Picture(Art::Watched),
                transform,
                ChildOf(board),
            ));
        }
    }
}
