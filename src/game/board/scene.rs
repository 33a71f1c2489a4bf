//! What a board is to show. A feature keeps this up to date, and the board's entities follow it.

use bevy::prelude::Component;

use super::animation::figure_animation::Pose;
use crate::art::SpriteKind;
use crate::puzzle::limits::MAX_COMPANIONS;
use crate::puzzle::{Blueprint, Board, Cell, Figure, Level, Piece, Position, Tile, cells_watched_from};

/// A draft may have too many companions, and the designer has to see them to take one away.
const MAX_DRAWN_COMPANIONS: usize = 64;

#[derive(Component, Clone, PartialEq)]
pub struct BoardScene {
    pub(super) tiles: CurrentTiles,
    pub(super) goal: Option<Cell>,
    pub(super) hero: Option<(Cell, Piece)>,
    companions: Vec<Cell>,
    /// The cell of the figure that the player has chosen.
    pub(super) selected_cell: Option<Cell>,
    /// Whether the board has entities of its own for those figures.
    has_figure_entities: bool,
}

/// The tiles as play has left them.
#[derive(Clone, PartialEq)]
pub(super) struct CurrentTiles {
    pub board: Board,
    pub has_swapped_gates: bool,
    /// Where gems and sentries were.
    pub taken_cells: Vec<Cell>,
}

impl BoardScene {
    /// A level as it is before the first move, finished or not.
    pub fn from_blueprint(plan: &Blueprint) -> Self {
        Self {
            tiles: CurrentTiles {
                board: plan.board.clone(),
                has_swapped_gates: false,
                taken_cells: Vec::new(),
            },
            goal: plan.goal,
            hero: plan.start.map(|start| (start, plan.piece)),
            companions: plan.companions.iter().copied().take(MAX_DRAWN_COMPANIONS).collect(),
            selected_cell: None,
            has_figure_entities: true,
        }
    }

    pub fn from_position(level: &Level, position: Position) -> Self {
        let gems = level.gems().iter().filter(|&&gem| position.collected_gems.contains(level.gem_at(gem)));
        let sentries =
            level.sentries().iter().filter(|&&post| position.taken_sentries.contains(level.sentry_at(post)));
        Self {
            tiles: CurrentTiles {
                board: level.board().clone(),
                has_swapped_gates: position.has_swapped_gates,
                taken_cells: gems.chain(sentries).copied().collect(),
            },
            goal: Some(level.goal()),
            hero: Some((position.cell, position.piece)),
            companions: position.companions().collect(),
            selected_cell: None,
            has_figure_entities: true,
        }
    }

    pub fn with_selected_cell(self, spotlight: Option<Cell>) -> Self {
        Self { selected_cell: spotlight, ..self }
    }

    /// For a feature that puts figures of its own on the board.
    pub fn without_figures(self) -> Self {
        Self { has_figure_entities: false, ..self }
    }

    /// Each figure that has an entity, with its cell and how it looks at rest there.
    pub(super) fn figures(&self) -> impl Iterator<Item = (Figure, Cell, Pose)> {
        let hero = self
            .hero
            .map(|(cell, piece)| (Figure::Hero, cell, Pose::resting(cell, SpriteKind::Piece(piece))));
        let companion = |(number, &cell)| {
            (
                Figure::Companion(number),
                cell,
                Pose::resting(cell, SpriteKind::Companion(number % MAX_COMPANIONS as u8)),
            )
        };
        hero.into_iter()
            .chain((0..).zip(&self.companions).map(companion))
            .filter(|_| self.has_figure_entities)
    }

    pub(super) fn watched_from(&self, post: Cell) -> Vec<Cell> {
        cells_watched_from(post, |cell| self.tiles.tile(cell), &self.companions)
    }
}

impl CurrentTiles {
    pub fn tile(&self, cell: Cell) -> Tile {
        if self.taken_cells.contains(&cell) {
            Tile::Floor
        } else {
            self.board.tile(cell).with_gate_state(self.has_swapped_gates)
        }
    }
}
