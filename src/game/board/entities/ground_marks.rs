//! The marks that are drawn under the figures: the stripes on cells that sentries watch, and the frame round
//! the selected figure. They are sprites, because what egui paints always lies on top of the figures.

use std::collections::HashSet;

use bevy::prelude::*;

use super::tiles::ViewChanged;
use super::{BoardSprite, DrawOrder, GridCell, GroundMark};
use crate::art::SpriteKind;
use crate::game::board::{BoardScene, BoardViewport, viewport::cell_centre};
use crate::puzzle::limits::MAX_SENTRIES;
use crate::puzzle::{Board, Cell, Tile};

/// The board that was last searched for sentries, and the cells of the sentries on it.
///
/// Finding them means looking at every cell, so it is done only when the tiles change.
#[derive(Component, Default)]
pub struct SentryCellCache(Option<(Board, Vec<Cell>)>);

impl SentryCellCache {
    fn sentry_cells(&mut self, board: &Board) -> &[Cell] {
        self.0.take_if(|(cached_board, _)| cached_board != board);
        let find = || {
            let sentries = board.tiles().filter(|(_, tile)| matches!(tile, Tile::Sentry(_)));
            (board.clone(), sentries.map(|(cell, _)| cell).take(MAX_SENTRIES).collect())
        };
        &self.0.get_or_insert_with(find).1
    }
}

/// Spawns the marks that each board lacks, and despawns those that it should not have.
///
/// A board that is shown as an overview (one image in flat colours) has no marks.
pub fn spawn_ground_marks(
    mut boards: Query<(Entity, &BoardScene, &BoardViewport, &mut SentryCellCache, &Children), ViewChanged>,
    marks: Query<(Entity, &GridCell, &BoardSprite), With<GroundMark>>,
    mut commands: Commands,
) {
    for (board, scene, viewport, mut cache, children) in &mut boards {
        let mut missing: HashSet<(Cell, SpriteKind)> = HashSet::new();
        if let Some(region) = viewport.tiled_region() {
            for &sentry in cache.sentry_cells(&scene.tiles.board) {
                let watched = scene.watched_from(sentry).into_iter().filter(|&cell| region.contains(cell));
                missing.extend(watched.map(|cell| (cell, SpriteKind::WatchedCell)));
            }
            missing.extend(scene.selected_cell.map(|cell| (cell, SpriteKind::SelectionFrame)));
        }
        for (entity, cell, sprite) in marks.iter_many(children) {
            if !missing.remove(&(cell.0, sprite.0)) {
                commands.entity(entity).despawn();
            }
        }
        for (cell, kind) in missing {
            let (name, order) = match kind {
                SpriteKind::WatchedCell => ("Watched cell", DrawOrder::WatchedCell),
                _ => ("Selection frame", DrawOrder::SelectionFrame),
            };
            let sprite = (BoardSprite(kind), order.transform_at(cell_centre(cell)));
            commands.spawn((Name::new(name), GroundMark, GridCell(cell), sprite, ChildOf(board)));
        }
    }
}
