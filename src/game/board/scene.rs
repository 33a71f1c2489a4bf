//! What a board is to show. A feature keeps this up to date, and the board's entities follow it.

use bevy::prelude::Component;

use super::motion::Pose;
use crate::art::Art;
use crate::puzzle::limits::MAX_COMPANIONS;
use crate::puzzle::{Blueprint, Board, Cell, Figure, Level, Piece, Position, Tile, watched_from};

/// A draft may have too many companions, and the designer has to see them to take one away.
const MOST_DRAWN: usize = 64;

#[derive(Component, Clone, PartialEq)]
pub struct Scene {
    pub(super) terrain: Terrain,
    pub(super) goal: Option<Cell>,
    pub(super) hero: Option<(Cell, Piece)>,
    companions: Vec<Cell>,
    /// The cell of the figure that the player has chosen.
    pub(super) spotlight: Option<Cell>,
    /// Whether the board has entities of its own for those figures.
    has_actors: bool,
}

/// The tiles as play has left them.
#[derive(Clone, PartialEq)]
pub(super) struct Terrain {
    pub board: Board,
    pub swapped: bool,
    /// Where gems and sentries were.
    pub taken: Vec<Cell>,
}

impl Scene {
    /// A level as it is before the first move, finished or not.
    pub fn of_plan(plan: &Blueprint) -> Self {
        Self {
            terrain: Terrain { board: plan.board.clone(), swapped: false, taken: Vec::new() },
            goal: plan.goal,
            hero: plan.start.map(|start| (start, plan.piece)),
            companions: plan.companions.iter().copied().take(MOST_DRAWN).collect(),
            spotlight: None,
            has_actors: true,
        }
    }

    pub fn at(level: &Level, position: Position) -> Self {
        let gems = level.gems().iter().filter(|&&gem| position.gems.contains(level.gem_at(gem)));
        let sentries =
            level.sentries().iter().filter(|&&post| position.taken.contains(level.sentry_at(post)));
        Self {
            terrain: Terrain {
                board: level.board().clone(),
                swapped: position.swapped,
                taken: gems.chain(sentries).copied().collect(),
            },
            goal: Some(level.goal()),
            hero: Some((position.cell, position.piece)),
            companions: position.companions().collect(),
            spotlight: None,
            has_actors: true,
        }
    }

    pub fn with_spotlight(self, spotlight: Option<Cell>) -> Self {
        Self { spotlight, ..self }
    }

    /// For a feature that puts figures of its own on the board.
    pub fn without_actors(self) -> Self {
        Self { has_actors: false, ..self }
    }

    /// Each figure that has an entity, with its cell and how it looks at rest there.
    pub(super) fn actors(&self) -> impl Iterator<Item = (Figure, Cell, Pose)> {
        let hero =
            self.hero.map(|(cell, piece)| (Figure::Hero, cell, Pose::resting(cell, Art::Piece(piece))));
        let companion = |(number, &cell)| {
            (
                Figure::Companion(number),
                cell,
                Pose::resting(cell, Art::Companion(number % MAX_COMPANIONS as u8)),
            )
        };
        hero.into_iter().chain((0..).zip(&self.companions).map(companion)).filter(|_| self.has_actors)
    }

    pub(super) fn watched_from(&self, post: Cell) -> Vec<Cell> {
        watched_from(post, |cell| self.terrain.tile(cell), &self.companions)
    }
}

impl Terrain {
    pub fn tile(&self, cell: Cell) -> Tile {
        if self.taken.contains(&cell) { Tile::Floor } else { self.board.tile(cell).with_gates(self.swapped) }
    }
}
