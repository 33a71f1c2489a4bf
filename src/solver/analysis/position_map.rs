//! A value for each position of a level, whether or not the level is large.

use std::collections::HashMap;

use crate::puzzle::{Level, Position};

/// A value for each position. Every value is `T::default()` at first.
pub(super) struct PositionMap<'a, T> {
    level: &'a Level,
    /// The value for each position's number. It is empty for a large level.
    all: Vec<T>,
    /// The values of a large level, for the positions that have been used.
    used: HashMap<Position, T>,
}

impl<'a, T: Clone + Default> PositionMap<'a, T> {
    pub fn new(level: &'a Level) -> Self {
        let length = if level.is_large() { 0 } else { level.position_count() };
        Self { level, all: vec![T::default(); length], used: HashMap::new() }
    }

    /// Returns the value of `position`, for reading or changing.
    #[inline]
    pub fn entry(&mut self, position: Position) -> &mut T {
        if self.level.is_large() {
            self.used.entry(position).or_default()
        } else {
            &mut self.all[self.level.numbering().position_id(position) as usize]
        }
    }
}
