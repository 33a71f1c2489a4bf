//! The marks that lie under the figures: on the cells that sentries watch, and round the chosen one.

use std::collections::HashSet;

use bevy::prelude::*;

use super::tiles::SceneOrViewportChanged;
use super::{BoardSprite, DrawOrder, GridCell, GroundMark};
use crate::art::SpriteKind;
use crate::game::board::scene::BoardScene;
use crate::game::board::viewport::{BoardViewport, cell_centre};
use crate::puzzle::limits::MAX_SENTRIES;
use crate::puzzle::{Board, Cell, Tile};

/// Where the sentries stand on a board. Finding them takes a look at every cell, so they are kept.
#[derive(Component, Default)]
pub struct SentryCellCache(Option<(Board, Vec<Cell>)>);

impl SentryCellCache {
    fn sentry_cells(&mut self, board: &Board) -> &[Cell] {
        self.0.take_if(|(known, _)| known != board);
        let find = || {
            let posts =
                board.tiles().filter(|(_, tile)| matches!(tile, Tile::Sentry(_))).map(|(cell, _)| cell);
            (board.clone(), posts.take(MAX_SENTRIES).collect())
        };
        &self.0.get_or_insert_with(find).1
    }
}

pub fn spawn_ground_marks(
    mut boards: Query<
        (Entity, &BoardScene, &BoardViewport, &mut SentryCellCache, &Children),
        SceneOrViewportChanged,
    >,
    underlays: Query<(Entity, &GridCell, &BoardSprite), With<GroundMark>>,
    mut commands: Commands,
) {
    for (board, scene, lens, mut posts, children) in &mut boards {
        let mut missing: HashSet<(Cell, SpriteKind)> = HashSet::new();
        if let Some(region) = lens.tiled_region() {
            let watched =
                posts.sentry_cells(&scene.tiles.board).iter().flat_map(|&post| scene.watched_from(post));
            missing.extend(
                watched.filter(|&cell| region.contains(cell)).map(|cell| (cell, SpriteKind::WatchedCell)),
            );
            missing.extend(scene.selected_cell.map(|cell| (cell, SpriteKind::SelectionFrame)));
        }
        for (entity, cell, picture) in underlays.iter_many(children) {
            if !missing.remove(&(cell.0, picture.0)) {
                commands.entity(entity).despawn();
            }
        }
        for (cell, art) in missing {
            let (name, depth) = if art == SpriteKind::WatchedCell {
                ("Watched", DrawOrder::WatchedCell)
            } else {
                ("Spotlight", DrawOrder::SelectionFrame)
            };
            let transform = depth.transform_at(cell_centre(cell));
            commands.spawn((
                Name::new(name),
                GroundMark,
                GridCell(cell),
                BoardSprite(art),
                transform,
                ChildOf(board),
            ));
        }
    }
}
