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
use crate::solver::cost_table::MAX_MOVE_COST;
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
/// A search with [`Effort::Full`] gives up when it has stored this many positions. A position has at most 20
/// moves in the fastest space, so the last batch stays within 2^25.
const MAX_POSITIONS: usize = (1 << 25) - 20 * MAX_BATCH_SIZE;
/// The same for [`Effort::Tiny`] and [`Effort::Small`] in the fastest space. A slower space stores fewer.
const MAX_TINY_POSITIONS: usize = 1 << 18;
const MAX_SMALL_POSITIONS: usize = 1 << 22;
/// The most memory for stored and waiting positions. The rest of 1 GiB is left for the current batch.
///
/// In a browser the limit is lower, because a phone ends a page that takes much memory.
const MAX_BYTES: usize = if cfg!(target_family = "wasm") { 160 << 20 } else { 820 << 20 };

/// When a search that finds a win ends.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StopAt {
    FirstWin,
    /// The end of the round, when the search has every position of every best route.
    EndOfRound,
}

/// What the expansion of one part of a batch has found.
#[derive(Default)]
pub struct Successors {
    /// The positions that have the round's total, by the cost of the move and then by shard. Some of them may
    /// be stored already.
    reached: Vec<[Vec<PositionKey>; SHARD_COUNT]>,
    /// The expanded positions that have further moves. The index says by how much the estimate of their
    /// next move is higher than `estimate`.
    postponed: Vec<Vec<PositionKey>>,
    /// The estimate that is being expanded.
    estimate: Cost,
}

impl Successors {
    /// Records a move of this `cost` to the position `key`. For the `note`, see [`SearchSpace::key_mask`].
    #[inline(always)]
    pub fn reach(&mut self, key: PositionKey, note: u64, cost: Cost) {
        if cost as usize >= self.reached.len() {
            self.reached.resize_with(cost as usize + 1, Default::default);
        }
        self.reached[cost as usize][shard_of(key)].push(key | note);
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
    added: Vec<PositionKey>,
}

impl Shard {
    /// Stores those of `keys` that are new, with this `cost`. `key_mask` removes the note from a key.
    fn store(&mut self, keys: &[PositionKey], key_mask: u64, cost: Cost) {
        for group in keys.chunks(PREFETCH_COUNT) {
            self.costs.prefetch(group.iter().map(|key| key & key_mask));
            for &key in group {
                if self.costs.insert_new(key & key_mask, cost) {
                    self.added.push(key);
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
    parts: [Successors; PART_COUNT],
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
            parts: Default::default(),
        };
        if let Some(bound) = space.lower_bound(start) {
            let key = space.key(start);
            search.shards[shard_of(key)].store(&[key], space.key_mask(), 0);
            search.queue_added(bound, bound, observer);
            search.distance = search.run_rounds(bound, limits, stop_at, observer);
        }
        search
    }

    /// Returns the number of positions that are stored.
    pub fn stored_count(&self) -> usize {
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
            let part_count = self.expand_batch(total, estimate);
            self.store_reached(part_count, total, estimate, observer);
        }
    }

    /// Returns whether the search has done all the work that `effort` allows.
    fn is_at_limit(&self, effort: Effort) -> bool {
        let count = self.stored_count();
        match effort {
            _ if !self.space.level().is_large() => false,
            Effort::Tiny => count * self.space.time_per_position() > MAX_TINY_POSITIONS,
            Effort::Small => count * self.space.time_per_position() > MAX_SMALL_POSITIONS,
            Effort::Full => count >= MAX_POSITIONS || self.bytes() > MAX_BYTES,
            Effort::Unlimited => false,
        }
    }

    /// Returns the memory that the stored and the waiting positions take.
    fn bytes(&self) -> usize {
        let waiting: usize = self.waiting.values().map(Vec::capacity).sum();
        let stored: usize = self.shards.iter().map(|shard| shard.costs.bytes()).sum();
        stored + waiting * size_of::<PositionKey>()
    }

    /// Expands one batch of the positions that wait for this total and estimate, and postpones those that
    /// have further moves. Returns the number of parts that hold the results.
    fn expand_batch(&mut self, total: Cost, estimate: Cost) -> usize {
        let Self { space, waiting, parts, .. } = self;
        let mut keys = waiting.remove(&(total, estimate)).unwrap_or_default();
        let remaining_count = keys.len().saturating_sub(MAX_BATCH_SIZE / space.time_per_position());
        let batch = &keys[remaining_count..];
        let part_size = batch.len().div_ceil(PART_COUNT).max(MIN_PART_SIZE / space.time_per_position());
        let part_count = batch.len().div_ceil(part_size);
        for_each(&mut parts[..part_count], part_count > 1, |index, part| {
            part.estimate = estimate;
            space.expand(batch.chunks(part_size).nth(index).unwrap_or_default(), estimate, part);
        });

        for (rise, postponed) in
            parts[..part_count].iter_mut().flat_map(|part| (0..).zip(&mut part.postponed))
        {
            if !postponed.is_empty() {
                waiting.entry((total + rise, estimate + rise)).or_default().append(postponed);
            }
        }
        if remaining_count > 0 {
            keys.truncate(remaining_count);
            waiting.insert((total, estimate), keys);
        }
        part_count
    }

    /// Stores the new positions that the first `part_count` parts have reached, and queues them.
    fn store_reached(
        &mut self,
        part_count: usize,
        total: Cost,
        estimate: Cost,
        observer: &mut impl SearchObserver,
    ) {
        let key_mask = self.space.key_mask();
        for move_cost in 0..=MAX_MOVE_COST.min(estimate) {
            let lists =
                || self.parts[..part_count].iter().filter_map(|part| part.reached.get(move_cost as usize));
            if lists().flatten().all(Vec::is_empty) {
                continue;
            }
            let (bound, lists) = (estimate - move_cost, lists());
            for_each(&mut self.shards, part_count > 1, |index, shard| {
                lists.clone().for_each(|by_shard| shard.store(&by_shard[index], key_mask, total - bound));
            });
            self.queue_added(total, bound, observer);
        }
        self.parts[..part_count]
            .iter_mut()
            .flat_map(|part| part.reached.as_flattened_mut())
            .for_each(Vec::clear);
    }

    /// Makes the positions that have just been stored wait for their first expansion, unless they are won.
    /// They all have this lower `bound`.
    fn queue_added<O: SearchObserver>(&mut self, total: Cost, bound: Cost, observer: &mut O) {
        let Self { space, shards, waiting, wins, .. } = self;
        for added in shards.iter_mut().map(|shard| &mut shard.added) {
            if O::IS_RECORDING {
                added.iter().for_each(|&key| observer.expanded(space.position(key).cell, total - bound));
            }
            if bound == 0 {
                let won = added.extract_if(.., |&mut key| space.level().is_won(space.position(key)));
                wins.extend(won.map(|key| space.position(key)));
            }
            if !added.is_empty() {
                waiting.entry((total, bound)).or_default().append(added);
            }
        }
    }
}

/// Calls `work` with each item and its index, on all cores if `is_parallel` and otherwise on this thread.
fn for_each<T: Send>(items: &mut [T], is_parallel: bool, work: impl Fn(usize, &mut T) + Sync) {
    if is_parallel {
        items.par_iter_mut().enumerate().for_each(|(index, item)| work(index, item));
    } else {
        items.iter_mut().enumerate().for_each(|(index, item)| work(index, item));
    }
}
