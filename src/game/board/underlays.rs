//! The marks that lie under the figures: on the cells that sentries watch, and round the chosen one.

use std::collections::HashSet;

use bevy::prelude::*;

use super::lens::{Lens, centre_of};
use super::parts::{Depth, GridCell, Picture, Underlay};
use super::scene::Scene;
use super::tiles::Moved;
use crate::art::Art;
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

pub(super) fn lay_underlays(
    mut boards: Query<(Entity, &Scene, &Lens, &mut Posts, &Children), Moved>,
    underlays: Query<(Entity, &GridCell, &Picture), With<Underlay>>,
    mut commands: Commands,
) {
    for (board, scene, lens, mut posts, children) in &mut boards {
        let mut missing: HashSet<(Cell, Art)> = HashSet::new();
        if let Some(region) = lens.tiled_region() {
            let watched = posts.on(&scene.terrain.board).iter().flat_map(|&post| scene.watched_from(post));
            missing.extend(watched.filter(|&cell| region.contains(cell)).map(|cell| (cell, Art::Watched)));
            missing.extend(scene.spotlight.map(|cell| (cell, Art::Spotlight)));
        }
        for (entity, cell, picture) in underlays.iter_many(children) {
            if !missing.remove(&(cell.0, picture.0)) {
                commands.entity(entity).despawn();
            }
        }
        for (cell, art) in missing {
            let (name, depth) = if art == Art::Watched {
                ("Watched", Depth::Hatching)
            } else {
                ("Spotlight", Depth::Spotlight)
            };
            let transform = depth.transform_at(centre_of(cell));
            commands.spawn((
                Name::new(name),
                Underlay,
                GridCell(cell),
                Picture(art),
                transform,
                ChildOf(board),
            ));
        }
    }
}
