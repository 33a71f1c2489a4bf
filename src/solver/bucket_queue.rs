//! A priority queue for small whole-number costs.

use std::collections::VecDeque;

use crate::puzzle::Cost;

/// The number of buckets. The costs in the queue at one time must differ by less than this.
pub(super) const BUCKET_COUNT: usize = 32;

/// A ring of first-in, first-out buckets, one for each cost, so that pushing and popping need no sorting.
///
/// A pushed item must cost at least as much as the item that was last popped, and less than [`BUCKET_COUNT`]
/// more.
pub(super) struct BucketQueue<T> {
    buckets: [VecDeque<T>; BUCKET_COUNT],
    /// The cost of the item that was last popped.
    current_cost: Cost,
}

impl<T> BucketQueue<T> {
    pub fn new() -> Self {
        Self { buckets: std::array::from_fn(|_| VecDeque::new()), current_cost: 0 }
    }

    #[inline]
    pub fn push(&mut self, item: T, cost: Cost) {
        self.buckets[cost as usize % BUCKET_COUNT].push_back(item);
    }

    /// Adds `item` with the cost of the item that was last popped, so that it is popped next.
    #[inline]
    pub fn push_front(&mut self, item: T) {
        self.buckets[self.current_cost as usize % BUCKET_COUNT].push_front(item);
    }

    /// Returns the waiting items that have the cost of the item that was last popped, in order.
    #[inline]
    pub fn upcoming(&self) -> impl Iterator<Item = &T> {
        self.buckets[self.current_cost as usize % BUCKET_COUNT].iter()
    }

    /// Removes the cheapest item, and returns it with its cost.
    #[inline]
    pub fn pop(&mut self) -> Option<(T, Cost)> {
        for _ in 0..BUCKET_COUNT {
            if let Some(item) = self.buckets[self.current_cost as usize % BUCKET_COUNT].pop_front() {
                return Some((item, self.current_cost));
            }
            self.current_cost += 1;
        }
        None
    }
}
