//! Numbering the regions in which the moves of routes end.
//!
//! A Wizard's steps are *free*: they cost 0. Every other move is *paid*. A *region* is a set of positions
//! that free steps join, so two routes that differ only in free steps end their paid moves in the same
//! regions.

use std::collections::hash_map::{Entry, HashMap};

use serde::{Deserialize, Serialize};

use crate::puzzle::{Level, Move, Position, SlideControl};

/// The regions of one level that have been found so far.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Regions {
    region_of_position: HashMap<Position, usize>,
}

impl Regions {
    /// Returns the region in which each paid move of `route` ends. Two routes count as the same if these are
    /// equal.
    pub fn number_route(&mut self, level: &Level, route: &[Move]) -> Vec<usize> {
        route.iter().filter(|step| step.cost > 0).map(|step| self.number_region(level, step.to)).collect()
    }

    /// Returns the region of `position`, or `None` if no route that was numbered has a move that ends there.
    pub(super) fn region_of(&self, position: Position) -> Option<usize> {
        self.region_of_position.get(&position).copied()
    }

    fn number_region(&mut self, level: &Level, start: Position) -> usize {
        // Every new region adds a position, so no region has this number yet.
        let new_region = self.region_of_position.len();
        let mut waiting = vec![start];
        while let Some(position) = waiting.pop() {
            let Entry::Vacant(entry) = self.region_of_position.entry(position) else { continue };
            entry.insert(new_region);
            level.visit_moves(position, |next| {
                waiting.extend((next.cost == 0).then_some(next.to));
                SlideControl::Continue
            });
        }
        self.region_of_position[&start]
    }
}
