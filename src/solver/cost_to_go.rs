//! The table that answers the player: what remains to pay from every position.

use super::Cancel;
use super::buckets::Buckets;
use crate::puzzle::{Cost, Level, Move, Position, Slide};

const DEAD_END: Cost = Cost::MAX;

/// The cheapest way to win from each position of a level, found by one search back from the goal.
///
/// ```
/// let level = castle_grid::read(b"*.S.G", "errand")?.into_level()?;
/// let table = castle_grid::CostToGo::new(&level);
/// assert_eq!(table.cost(level.start()), Some(2));
/// # Ok::<(), castle_grid::ReadError>(())
/// ```
pub struct CostToGo {
    level: Level,
    costs: Vec<Cost>,
    /// The position to move to. Costs alone cannot say, since free steps tie and could circle.
    next: Vec<u32>,
}

impl CostToGo {
    /// Searches all of `level`, in time and memory that grow in step with its positions.
    pub fn new(level: &Level) -> Self {
        Self::cancellable(level, &Cancel::default())
    }

    pub(crate) fn cancellable(level: &Level, cancel: &Cancel) -> Self {
        let mut costs = vec![DEAD_END; level.position_count()];
        let mut next = vec![0; level.position_count()];
        let mut buckets = Buckets::new();
        for won in level.won_positions() {
            costs[level.index(won)] = 0;
            buckets.push(won, 0);
        }
        while let Some((position, here)) = buckets.pop().filter(|_| !cancel.is_cancelled()) {
            let index = level.index(position);
            if here > costs[index] {
                continue;
            }
            level.visit_origins(position, |origin, step| {
                let slot = level.index(origin);
                let known = costs[slot];
                if here + step < known {
                    costs[slot] = here + step;
                    next[slot] = index as u32;
                    buckets.push(origin, here + step);
                }
                if known <= here { Slide::Stop } else { Slide::GoOn }
            });
        }
        Self { level: level.clone(), costs, next }
    }

    /// What remains to pay from a position of this level, or `None` at a dead end.
    #[inline]
    pub fn cost(&self, position: Position) -> Option<Cost> {
        self.costs.get(self.level.index(position)).copied().filter(|&cost| cost != DEAD_END)
    }

    pub(crate) fn level(&self) -> &Level {
        &self.level
    }

    pub(crate) fn par(&self) -> Option<Cost> {
        self.cost(self.level.start())
    }

    /// A cheapest way to win from `from`. Empty at a dead end.
    pub(crate) fn route(&self, from: Position) -> impl Iterator<Item = Move> {
        std::iter::successors(self.best_move(from), |step| self.best_move(step.to))
    }

    fn best_move(&self, from: Position) -> Option<Move> {
        self.cost(from)?;
        let to = self.level.position(self.next[self.level.index(from)] as usize);
        self.level.move_to(from, to.cell).ok()
    }

    /// How much dearer `step` makes the cheapest finish. `None` if it leads to a dead end.
    pub(crate) fn loss(&self, step: Move) -> Option<Cost> {
        Some(step.cost + self.cost(step.to)? - self.cost(step.from)?)
    }

    /// Calls `visit` with each move from `from` that loses nothing.
    pub(crate) fn visit_best_moves(&self, from: Position, mut visit: impl FnMut(Move)) {
        self.level.visit_moves(from, |step| {
            if self.loss(step) == Some(0) {
                visit(step);
            }
            Slide::GoOn
        });
    }
}
