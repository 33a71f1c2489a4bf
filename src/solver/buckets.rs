//! A priority queue for small whole-number costs.

use std::collections::VecDeque;

use crate::puzzle::Cost;

/// Waiting costs must never share a bucket.
pub(super) const RING: usize = 32;

/// A ring of first-in, first-out buckets, one for each cost. What is pushed must cost no less
/// than what was last popped, and less than [`RING`] more.
pub(super) struct Buckets<T> {
    ring: [VecDeque<T>; RING],
    cost: Cost,
}

impl<T> Buckets<T> {
    pub fn new() -> Self {
        Self { ring: std::array::from_fn(|_| VecDeque::new()), cost: 0 }
    }

    #[inline]
    pub fn push(&mut self, item: T, cost: Cost) {
        self.ring[cost as usize % RING].push_back(item);
    }

    /// Puts `item` ahead of all that cost as much as what was last popped.
    #[inline]
    pub fn push_first(&mut self, item: T) {
        self.ring[self.cost as usize % RING].push_front(item);
    }

    /// What will be popped next, as far as it costs the same as what was last.
    #[inline]
    pub fn upcoming(&self) -> impl Iterator<Item = &T> {
        self.ring[self.cost as usize % RING].iter()
    }

    #[inline]
    pub fn pop(&mut self) -> Option<(T, Cost)> {
        for _ in 0..RING {
            if let Some(item) = self.ring[self.cost as usize % RING].pop_front() {
                return Some((item, self.cost));
            }
            self.cost += 1;
        }
        None
    }
}
