//! Everything that can be reached from the start, in order of cost.

use super::Cancel;
use super::buckets::Buckets;
use super::search::tree::Tree;
use crate::puzzle::{Cell, Cost, Level, Position, Size};

/// A cell first reached with so many gems.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Arrival {
    pub cost: Cost,
    pub gems: u32,
}

pub(crate) struct Spread {
    size: Size,
    /// Sorted by cell and then by cost. Each arrival on a cell has more gems than the one before.
    arrivals: Vec<(Cell, Arrival)>,
}

impl Spread {
    /// Also calls `visit` with each position that can be reached and its cost, cheapest first.
    pub fn new(level: &Level, mut cancel: &Cancel, mut visit: impl FnMut(Position, Cost)) -> Self {
        let size = level.size();
        let mut most_gems: Vec<Option<u8>> = vec![None; size.area()];
        let mut arrivals = Vec::new();
        let stop = cancel.clone();
        let mut tree = Tree::new(level, &mut cancel);
        let mut buckets = Buckets::new();
        buckets.push(level.start(), 0);
        while let Some((position, cost)) = buckets.pop().filter(|_| !stop.is_cancelled()) {
            if cost == tree.cost(position) {
                visit(position, cost);
                let (most, gems) = (&mut most_gems[size.index(position.cell)], position.gems.count());
                if *most < Some(gems as u8) {
                    *most = Some(gems as u8);
                    arrivals.push((position.cell, Arrival { cost, gems }));
                }
                tree.expand(position, |next, cost| buckets.push(next, cost));
            }
        }
        arrivals.sort_by_key(|&(cell, _)| cell);
        Self { size, arrivals }
    }

    /// The arrival on `cell` with the most gems that costs at most `budget`.
    pub fn best_within(&self, cell: Cell, budget: Cost) -> Option<Arrival> {
        let end = self.arrivals.partition_point(|&(at, arrival)| (at, arrival.cost) <= (cell, budget));
        self.arrivals[..end].last().filter(|&&(at, _)| at == cell).map(|&(_, arrival)| arrival)
    }

    /// Whether the piece can ever rest on `cell`.
    pub fn reaches(&self, cell: Cell) -> bool {
        self.size.contains(cell) && self.best_within(cell, Cost::MAX).is_some()
    }
}
