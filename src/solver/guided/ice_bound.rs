//! The lower bound for a Castle and its companions on ice.
//!
//! A *wall stop* is a slide that a wall, a fence or the edge ends. A figure's *unrestricted distance* to a
//! cell is the number of slides that it would need if it could stop anywhere.
//!
//! A route may have only wall stops of the hero. Every other route has a first and a last slide in which the
//! hero stops against a companion, and that companion must first get to the cell where it is needed. That
//! gives two bounds:
//!
//! - *first*: wall stops up to the first such slide, and then the unrestricted distance to the goal;
//! - *last*: the unrestricted distance to the last such slide, and then wall stops to the goal.
//!
//! Each adds the companion's unrestricted distance to its cell, and takes the cheapest choice of that cell.
//! Each is at most the cost of the route with only wall stops. Both are worked out for every pair of a hero's
//! cell and one companion's cell.
//!
//! The first and the last stop may be against different companions. So each of the two bounds takes its own
//! cheapest companion, and only then is the higher of the two chosen.

use super::ice_board::{IceBoard, IceCell};
use crate::puzzle::Direction;

/// The value that means that the goal cannot be reached.
pub const NO_ROUTE: u8 = u8::MAX;
/// The highest bound. A higher cost is stored as this, which is still a lower bound.
const MAX_BOUND: u8 = NO_ROUTE - 1;

/// The two bounds for one cell of the hero and one cell of a companion.
#[derive(Clone, Copy)]
pub struct BoundPair {
    first: u8,
    last: u8,
}

impl BoundPair {
    pub const NO_ROUTE: Self = Self { first: NO_ROUTE, last: NO_ROUTE };

    /// Combines the bounds for two companions.
    #[inline(always)]
    pub fn min(self, other: Self) -> Self {
        Self { first: self.first.min(other.first), last: self.last.min(other.last) }
    }

    /// Returns the lower bound, once all the companions have been combined.
    #[inline(always)]
    pub fn bound(self) -> u8 {
        self.first.max(self.last)
    }
}

/// The bounds for every pair of cells of one level.
pub struct IceBound {
    area: usize,
    /// A row for each cell of the hero, with an entry for each cell of a companion.
    pairs: Vec<BoundPair>,
}

impl IceBound {
    pub fn new(board: &IceBoard, goal: IceCell) -> Self {
        let (area, segments) = (board.area(), &segments(board));
        let mut unrestricted_to_goal = CostRows::new(area, 1);
        unrestricted_to_goal.row_mut(goal.into())[0] = 0;
        let mut walls_to_goal = unrestricted_to_goal.clone();
        unrestricted_to_goal.add_unrestricted_slides(segments);
        walls_to_goal.add_wall_stops(segments);

        // At first a column stands for the cell on which the companion is needed.
        let mut first = CostRows::after_stop_against_companion(board, &unrestricted_to_goal);
        first.add_wall_stops(segments);
        let mut last = CostRows::after_stop_against_companion(board, &walls_to_goal);
        last.add_unrestricted_slides(segments);
        // Now a column becomes the cell on which the companion starts.
        let [first, last] = [first, last].map(|by_hero| {
            let mut by_companion = by_hero.transposed();
            by_companion.add_unrestricted_slides(segments);
            by_companion
        });

        let mut pairs = Vec::with_capacity(area * area);
        for (hero, &alone) in walls_to_goal.costs.iter().enumerate() {
            let pair = |(first, last): (&[u8], &[u8])| BoundPair {
                first: first[hero].min(alone),
                last: last[hero].min(alone),
            };
            pairs.extend(first.rows().zip(last.rows()).map(pair));
        }
        Self { area, pairs }
    }

    /// Returns the bound that is always 0.
    pub fn zero(area: usize) -> Self {
        Self { area, pairs: vec![BoundPair { first: 0, last: 0 }; area * area] }
    }

    /// Returns the bounds for each cell of a companion.
    #[inline(always)]
    pub fn for_hero_on(&self, hero: IceCell) -> &[BoundPair] {
        &self.pairs[usize::from(hero) * self.area..][..self.area]
    }

    /// Returns the lower bound for a position, or [`NO_ROUTE`].
    #[inline(always)]
    pub fn of(&self, hero: IceCell, companions: &[IceCell]) -> u8 {
        let row = self.for_hero_on(hero);
        companions
            .iter()
            .map(|&cell| row[usize::from(cell)])
            .fold(BoundPair::NO_ROUTE, BoundPair::min)
            .bound()
    }
}

/// The cells of a part of a row or column that lies between two obstacles, in order.
type Segment = Vec<usize>;

/// Returns every segment that has at least two cells.
fn segments(board: &IceBoard) -> Vec<Segment> {
    let starts = |direction: Direction| {
        let is_first = move |&cell: &usize| board.slide_cells(cell, direction.opposite()).len() == 1;
        (0..board.area()).filter(is_first).map(move |cell| board.slide_cells(cell, direction))
    };
    let lines = starts(Direction::Right).chain(starts(Direction::Down));
    lines.filter(|line| line.len() > 1).map(Iterator::collect).collect()
}

/// A row of costs for each cell of the board. The columns are separate problems on the same board, which are
/// solved together because the processor can handle many bytes in one instruction.
#[derive(Clone)]
struct CostRows {
    width: usize,
    costs: Vec<u8>,
}

impl CostRows {
    fn new(area: usize, width: usize) -> Self {
        Self { width, costs: vec![NO_ROUTE; area * width] }
    }

    /// Returns the cost of one slide that ends against a companion, plus the cost in `rest` from where it
    /// ends. A row is for the cell on which the slide starts, and a column for the companion's cell.
    fn after_stop_against_companion(board: &IceBoard, rest: &Self) -> Self {
        let area = board.area();
        let mut table = Self::new(area, area);
        for (from, direction) in (0..area).flat_map(|cell| Direction::ALL.map(|direction| (cell, direction)))
        {
            let stops = board.slide_cells(from, direction).skip(1);
            for (stop, companion) in stops.clone().zip(stops.skip(1)) {
                table.row_mut(from)[companion] = plus_one(rest.costs[stop]);
            }
        }
        table
    }

    fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.costs.chunks_exact(self.width)
    }

    fn row_mut(&mut self, cell: usize) -> &mut [u8] {
        &mut self.costs[cell * self.width..][..self.width]
    }

    /// Returns the table with its rows and columns swapped. It must be square.
    fn transposed(&self) -> Self {
        let mut costs = Vec::with_capacity(self.costs.len());
        for column in 0..self.width {
            costs.extend(self.rows().map(|row| row[column]));
        }
        Self { width: self.width, costs }
    }

    /// Lowers the costs by letting the figure first make any number of slides that may stop anywhere.
    fn add_unrestricted_slides(&mut self, segments: &[Segment]) {
        self.add_slides(segments, |segment| segment.iter().copied());
    }

    /// Lowers the costs by letting the figure first make any number of wall stops.
    fn add_wall_stops(&mut self, segments: &[Segment]) {
        self.add_slides(segments, |segment| [segment[0], segment[segment.len() - 1]].into_iter());
    }

    /// Lowers the costs by one slide at a time, until none changes. `stops` gives the cells of a segment on
    /// which a slide may stop.
    fn add_slides<'a, S: Iterator<Item = usize>>(
        &mut self,
        segments: &'a [Segment],
        stops: impl Fn(&'a Segment) -> S,
    ) {
        let mut best = vec![NO_ROUTE; self.width];
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for segment in segments {
                has_changed |= self.lower_by_one_slide(segment, stops(segment), &mut best);
            }
        }
    }

    /// Lowers the costs of `starts`, from each of which one slide leads to any of `stops`. Returns whether a
    /// cost has changed. `best` is only space to work in.
    fn lower_by_one_slide(
        &mut self,
        starts: &[usize],
        stops: impl Iterator<Item = usize>,
        best: &mut [u8],
    ) -> bool {
        best.fill(NO_ROUTE);
        for stop in stops {
            best.iter_mut().zip(self.row_mut(stop)).for_each(|(best, cost)| *best = (*best).min(*cost));
        }
        best.iter_mut().for_each(|best| *best = plus_one(*best));
        let mut changed_bits = 0;
        for &start in starts {
            for (cost, &best) in self.row_mut(start).iter_mut().zip(&*best) {
                changed_bits |= cost.saturating_sub(best);
                *cost = best.min(*cost);
            }
        }
        changed_bits != 0
    }
}

/// Adds 1 to a cost, unless it is [`MAX_BOUND`] or [`NO_ROUTE`].
#[inline(always)]
fn plus_one(cost: u8) -> u8 {
    cost + u8::from(cost < MAX_BOUND)
}
