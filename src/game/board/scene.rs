//! The description of what a board shows. A feature keeps it up to date, and the board's entities follow it.

use bevy::prelude::Component;

use crate::art::SpriteKind;
use crate::puzzle::limits::MAX_COMPANIONS;
use crate::puzzle::{Blueprint, Board, Cell, Figure, Level, Piece, Position, Tile, cells_watched_from};

/// The most companions that are drawn. It is more than a level allows, because a level in the editor may have
/// too many, and the designer has to see them in order to remove one.
const MAX_DRAWN_COMPANIONS: usize = 64;

/// Everything that a board shows: its tiles, its goal and its figures.
#[derive(Component, Clone, PartialEq)]
pub struct BoardScene {
    pub(super) tiles: CurrentTiles,
    pub(super) goal: Option<Cell>,
    pub(super) hero: Option<(Cell, Piece)>,
    /// The cell of each companion.
    companions: Vec<Cell>,
    /// The cell of the figure that the player has selected. A frame is drawn on it.
    pub(super) selected_cell: Option<Cell>,
}

/// A board's tiles, together with the changes that play has made to them.
#[derive(Clone, PartialEq)]
pub(super) struct CurrentTiles {
    /// The tiles as they are before the first move.
    pub board: Board,
    /// Whether levers have opened the gates that were shut at the start, and shut those that were open.
    pub has_swapped_gates: bool,
    /// The cells of the gems that have been collected and of the sentries that the hero has captured.
    pub taken_cells: Vec<Cell>,
}

impl BoardScene {
    /// Returns the scene of a level before its first move. The level may be unfinished.
    pub fn from_blueprint(blueprint: &Blueprint) -> Self {
        let board = blueprint.board.clone();
        Self {
            tiles: CurrentTiles { board, has_swapped_gates: false, taken_cells: Vec::new() },
            goal: blueprint.goal,
            hero: blueprint.start.map(|start| (start, blueprint.piece)),
            companions: blueprint.companions.iter().copied().take(MAX_DRAWN_COMPANIONS).collect(),
            selected_cell: None,
        }
    }

    /// Returns the scene of `level` when play has reached `position`.
    pub fn from_position(level: &Level, position: Position) -> Self {
        let gems = level.gems().iter().filter(|&&cell| position.collected_gems.contains(level.gem_at(cell)));
        let sentries =
            level.sentries().iter().filter(|&&cell| position.taken_sentries.contains(level.sentry_at(cell)));
        let mut scene = Self::from_blueprint(level.blueprint());
        scene.tiles.taken_cells = gems.chain(sentries).copied().collect();
        scene.tiles.has_swapped_gates = position.has_swapped_gates;
        let hero = Some((position.cell, position.piece));
        Self { hero, companions: position.companions().collect(), ..scene }
    }

    /// Returns the scene with the selection frame on this cell, or without one for `None`.
    pub fn with_selected_cell(self, selected_cell: Option<Cell>) -> Self {
        Self { selected_cell, ..self }
    }

    /// Returns each figure, with its cell and its picture.
    pub(super) fn figures(&self) -> impl Iterator<Item = (Figure, Cell, SpriteKind)> {
        let hero = self.hero.map(|(cell, piece)| (Figure::Hero, cell, SpriteKind::Piece(piece)));
        // A level in the editor may have more companions than there are pictures, so pictures repeat.
        let companions = (0..).zip(&self.companions).map(|(number, &cell)| {
            (Figure::Companion(number), cell, SpriteKind::Companion(number % MAX_COMPANIONS as u8))
        });
        hero.into_iter().chain(companions)
    }

    /// Returns the cells that the sentry on the cell `sentry` watches, where the hero may not stop. There are
    /// none if no sentry stands on that cell.
    pub(super) fn watched_from(&self, sentry: Cell) -> Vec<Cell> {
        cells_watched_from(&self.tiles.board, sentry, |cell| self.tiles.tile(cell), &self.companions)
    }
}

impl CurrentTiles {
    /// Returns the tile on `cell` as it is now: floor where a gem or sentry is gone, and a gate in its
    /// current state.
    pub fn tile(&self, cell: Cell) -> Tile {
        let tile = if self.taken_cells.contains(&cell) { Tile::Floor } else { self.board.tile(cell) };
        tile.with_gate_state(self.has_swapped_gates)
    }
}
