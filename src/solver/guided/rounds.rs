//! A* in rounds, which stores a position only when the search needs it.
//!
//! The *total* of a position is its cost so far plus its lower bound. Each *round* handles one total, in
//! rising order. To *expand* a position is to try its moves. Only the moves that lead to the round's total
//! are followed. The position is then *postponed* to the round of its next move, and is expanded again there.
//! So the many positions whose total is over par are never stored.
//!
//! The bound is consistent, so a position is first reached by a cheapest way, and its cost never changes.
//!
//! Positions are handled in batches. First a batch is expanded, and then the results are stored. The table
//! is divided into *shards* by the hash of the key, so both steps can use several cores without a lock. The
//! result does not depend on the number of cores.

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::SearchSpace;
use crate::puzzle::{Cost, Position};
use crate::solver::position_table::{PositionKey, PositionTable, hash};
use crate::solver::{Distance, Effort, SearchLimits, SearchObserver};

const SHARD_COUNT: usize = 32;
/// The most positions in a batch, in the fastest space.
const MAX_BATCH_SIZE: usize = 1 << 16;
/// The most parts into which a batch is divided, so that each core can expand one part at a time.
const PART_COUNT: usize = 8;
/// The fewest positions in a part, in the fastest space. Less work is not worth handing to another core.
const MIN_PART_SIZE: usize = 512;
/// The number of keys whose slots are loaded from memory together.
const PREFETCH_COUNT: usize = 32;
/// The most positions that a search keeps with [`Effort::Full`].
const MAX_POSITIONS: usize = 1 << 25;
/// The most memory for stored and waiting positions. The rest of 1 GiB is left for the current batch.
const MAX_BYTES: usize = 860 << 20;

/// When a search that finds a win ends.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StopAt {
    FirstWin,
    /// The end of the round, when the search has every position of every best route.
    EndOfRound,
}

/// A position that a move has reached.
#[derive(Clone, Copy)]
struct Reached {
    key: PositionKey,
    bound: Cost,
}

/// What the expansion of one part of a batch has found.
pub struct Successors {
    /// The positions that have the round's total, for each shard. Some of them may be stored already.
    reached: [Vec<Reached>; SHARD_COUNT],
    /// The expanded positions that have further moves. The index says by how much the estimate of their
    /// next move is higher than `estimate`.
    postponed: Vec<Vec<PositionKey>>,
    /// The estimate that is being expanded.
    estimate: Cost,
}

impl Successors {
    /// Records a move to the position `key`, whose lower bound is `bound`.
    #[inline(always)]
    pub fn reach(&mut self, key: PositionKey, bound: Cost) {
        self.reached[shard_of(key)].push(Reached { key, bound });
    }

    /// Records that the position `key` has a move with this `estimate`, which a later round must follow.
    #[inline(always)]
    pub fn postpone(&mut self, key: PositionKey, estimate: Cost) {
        let rise = (estimate - self.estimate) as usize;
        if rise >= self.postponed.len() {
            self.postponed.resize_with(rise + 1, Vec::new);
        }
        self.postponed[rise].push(key);
    }
}

#[inline(always)]
fn shard_of(key: PositionKey) -> usize {
    (hash(key) >> 56) as usize % SHARD_COUNT
}

/// One part of the table of stored positions.
struct Shard {
    /// The cost from the search's start to each position.
    costs: PositionTable,
    /// The positions that the current batch has added.
    added: Vec<Reached>,
}

impl Shard {
    /// Stores those of `reached` that are new. `total` is the round's total.
    fn store(&mut self, reached: &[Reached], total: Cost) {
        for group in reached.chunks(PREFETCH_COUNT) {
            self.costs.prefetch(group.iter().map(|position| position.key));
            for &position in group {
                if self.costs.insert_new(position.key, total - position.bound) {
                    self.added.push(position);
                }
            }
        }
    }
}

/// A search from one position, with everything that it has stored.
pub struct GuidedSearch<'a> {
    pub(super) space: &'a dyn SearchSpace,
    pub(super) start: Position,
    /// The answer, once the search has ended.
    pub distance: Distance,
    /// The won positions that were reached. Each costs exactly `distance`.
    pub(super) wins: Vec<Position>,
    /// Whether the search has every position of every best route.
    pub has_all_best_routes: bool,
    shards: Vec<Shard>,
    /// The positions to expand, by their total and then by the estimate of the moves to follow. So within a
    /// round those nearest to the goal go first, and the last round ends early.
    waiting: BTreeMap<(Cost, Cost), Vec<PositionKey>>,
    parts: Vec<Successors>,
}

impl<'a> GuidedSearch<'a> {
    /// Searches for the cheapest win from `start`.
    pub fn run(
        space: &'a dyn SearchSpace,
        start: Position,
        limits: SearchLimits,
        stop_at: StopAt,
        observer: &mut impl SearchObserver,
    ) -> Self {
        // The shards have different sizes so that they do not all double their memory at the same moment.
        let shard =
            |index| Shard { costs: PositionTable::with_slots(SHARD_COUNT + index), added: Vec::new() };
        let mut search = Self {
            space,
            start,
            distance: Distance::NoRoute,
            wins: Vec::new(),
            has_all_best_routes: false,
            shards: (0..SHARD_COUNT).map(shard).collect(),
            waiting: BTreeMap::new(),
            parts: Vec::new(),
        };
        if let Some(bound) = space.lower_bound(start) {
            let key = space.key(start);
            search.shards[shard_of(key)].store(&[Reached { key, bound }], bound);
            search.queue_added(bound, observer);
            search.distance = search.run_rounds(bound, limits, stop_at, observer);
        }
        search
    }

    /// Returns the number of positions that are stored.
    pub fn position_count(&self) -> usize {
        self.shards.iter().map(|shard| shard.costs.len()).sum()
    }

    /// Returns the lowest cost from the search's start to `position`, if that position is stored.
    pub(super) fn cost_so_far(&self, position: Position) -> Option<Cost> {
        let key = self.space.key(position);
        self.shards[shard_of(key)].costs.get(key)
    }

    /// Runs the rounds from that of `total` onward, and returns the answer.
    fn run_rounds(
        &mut self,
        mut total: Cost,
        limits: SearchLimits,
        stop_at: StopAt,
        observer: &mut impl SearchObserver,
    ) -> Distance {
        loop {
            let next = self.waiting.keys().next().copied();
            let is_round_over = next.is_none_or(|(next_total, _)| next_total > total);
            let must_stop = observer.wants_to_stop() || self.is_at_limit(limits.effort);
            if !self.wins.is_empty() && (is_round_over || must_stop || stop_at == StopAt::FirstWin) {
                self.has_all_best_routes = is_round_over;
                return Distance::Exactly(total);
            }
            let Some((next_total, estimate)) = next else { return Distance::NoRoute };
            total = next_total;
            if total > limits.max_cost || must_stop {
                return Distance::AtLeast(total);
            } else if is_round_over {
                observer.proved_at_least(total);
            }
            self.expand_batch(total, estimate);
            self.queue_added(total, observer);
        }
    }

    fn is_at_limit(&self, effort: Effort) -> bool {
        let count = self.position_count();
        match effort {
            _ if !self.space.level().is_large() => false,
            Effort::Tiny => count * self.space.slowness() > 1 << 18,
            Effort::Small => count * self.space.slowness() > 1 << 22,
            Effort::Full => count >= MAX_POSITIONS - MAX_BATCH_SIZE * 20 || self.bytes() > MAX_BYTES,
            Effort::Unlimited => false,
        }
    }

    /// Returns the memory that the stored and the waiting positions take.
    fn bytes(&self) -> usize {
        let waiting: usize = self.waiting.values().map(Vec::capacity).sum();
        let stored: usize = self.shards.iter().map(|shard| shard.costs.bytes()).sum();
        stored + waiting * size_of::<PositionKey>()
    }

    /// Expands one batch of the positions that wait for this total and estimate, and stores what it reaches.
    fn expand_batch(&mut self, total: Cost, estimate: Cost) {
        let Self { space, shards, waiting, parts, .. } = self;
        let mut keys = waiting.remove(&(total, estimate)).unwrap_or_default();
        let kept_count = keys.len().saturating_sub(MAX_BATCH_SIZE / space.slowness());
        let batch = &keys[kept_count..];
        let part_size = batch.len().div_ceil(PART_COUNT).max(MIN_PART_SIZE / space.slowness());
        let part_count = batch.len().div_ceil(part_size);
        while parts.len() < part_count {
            parts.push(Successors { reached: Default::default(), postponed: Vec::new(), estimate });
        }
        let parts = &mut parts[..part_count];

        let expand = |(part, keys): (&mut Successors, &[PositionKey])| {
            part.estimate = estimate;
            part.reached.iter_mut().for_each(Vec::clear);
            space.expand(keys, estimate, part);
        };
        if part_count > 1 {
            parts.par_iter_mut().zip(batch.par_chunks(part_size)).for_each(expand);
        } else {
            expand((&mut parts[0], batch));
        }
        let store = |(index, shard): (usize, &mut Shard)| {
            parts.iter().for_each(|part| shard.store(&part.reached[index], total));
        };
        if part_count > 1 {
            shards.par_iter_mut().enumerate().for_each(store);
        } else {
            shards.iter_mut().enumerate().for_each(store);
        }

        for (rise, postponed) in parts.iter_mut().flat_map(|part| (0..).zip(&mut part.postponed)) {
            if !postponed.is_empty() {
                waiting.entry((total + rise, estimate + rise)).or_default().append(postponed);
            }
        }
        if kept_count > 0 {
            keys.truncate(kept_count);
            waiting.insert((total, estimate), keys);
        }
    }

    /// Makes the positions that have just been stored wait for their first expansion, unless they are won.
    fn queue_added<O: SearchObserver>(&mut self, total: Cost, observer: &mut O) {
        let Self { space, shards, waiting, wins, .. } = self;
        for shard in shards {
            if O::IS_RECORDING {
                for added in &shard.added {
                    observer.expanded(space.position(added.key).cell, total - added.bound);
                }
            }
            for same_bound in shard.added.chunk_by(|first, second| first.bound == second.bound) {
                let (bound, keys) = (same_bound[0].bound, same_bound.iter().map(|added| added.key));
                if bound > 0 {
                    waiting.entry((total, bound)).or_default().extend(keys);
                    continue;
                }
                for key in keys {
                    match space.position(key) {
                        position if space.level().is_won(position) => wins.push(position),
                        _ => waiting.entry((total, 0)).or_default().push(key),
                    }
                }
            }
            shard.added.clear();
        }
    }
}
