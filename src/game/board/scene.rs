//! What a board is to show. A feature keeps this up to date, and the board's entities follow it.

use bevy::prelude::Component;

use crate::puzzle::{Blueprint, Board, Cell, Level, Piece, Position, Tile};

#[derive(Component, Clone, PartialEq)]
pub struct Scene {
    pub(super) terrain: Terrain,
    pub(super) goal: Option<Cell>,
    pub(super) hero: Option<(Cell, Piece)>,
}

/// The tiles as play has left them.
#[derive(Clone, PartialEq)]
pub(super) struct Terrain {
    pub board: Board,
    pub swapped: bool,
    pub taken_gems: Vec<Cell>,
}

impl Scene {
    /// A level as it is before the first move, finished or not.
    pub fn of_plan(plan: &Blueprint) -> Self {
        Self {
            terrain: Terrain { board: plan.board.clone(), swapped: false, taken_gems: Vec::new() },
            goal: plan.goal,
            hero: plan.start.map(|start| (start, plan.piece)),
        }
    }

    pub fn at(level: &Level, position: Position) -> Self {
        let taken = level.gems().iter().copied().filter(|&gem| position.gems.contains(level.gem_at(gem)));
        Self {
            terrain: Terrain {
                board: level.board().clone(),
                swapped: position.swapped,
                taken_gems: taken.collect(),
            },
            goal: Some(level.goal()),
            hero: Some((position.cell, position.piece)),
        }
    }

    /// For a feature that puts figures of its own on the board.
    pub fn without_hero(self) -> Self {
        Self { hero: None, ..self }
    }
}

impl Terrain {
    pub fn tile(&self, cell: Cell) -> Tile {
        if self.taken_gems.contains(&cell) {
            Tile::Floor
        } else {
            self.board.tile(cell).with_gates(self.swapped)
        }
    }
}
