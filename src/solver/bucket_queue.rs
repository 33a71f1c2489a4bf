//! A priority queue for small whole-number costs.

use std::collections::VecDeque;

use crate::puzzle::Cost;

/// Waiting costs must never share a bucket.
pub(super) const BUCKET_COUNT: usize = 32;

/// A ring of first-in, first-out buckets, one for each cost. What is pushed must cost no less
/// than what was last popped, and less than [`RING`] more.
pub(super) struct BucketQueue<T> {
    buckets: [VecDeque<T>; BUCKET_COUNT],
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

    /// Puts `item` ahead of all that cost as much as what was last popped.
    #[inline]
    pub fn push_front(&mut self, item: T) {
        self.buckets[self.current_cost as usize % BUCKET_COUNT].push_front(item);
    }

    /// What will be popped next, as far as it costs the same as what was last.
    #[inline]
    pub fn upcoming(&self) -> impl Iterator<Item = &T> {
        self.buckets[self.current_cost as usize % BUCKET_COUNT].iter()
    }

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
