//! A hash table for the positions that a search of a large level has reached.
//!
//! The standard `HashMap` would be simpler. But a search spends much of its time waiting for the memory of
//! this table, and `HashMap` has no way to load the places of many keys at the same time.

/// A number that stands for one position. It is never `u64::MAX`.
pub(super) type PositionKey = u64;

/// The table grows when more than this many tenths of its slots would be used.
const MAX_LOAD_TENTHS: usize = 7;

/// Returns a number in which every high bit depends on all the bits of `key`.
#[inline(always)]
pub(super) fn hash(key: PositionKey) -> u64 {
    (key ^ (key >> 29)).wrapping_mul(0x9E37_79B9_7F4A_7C15)
}

/// A map from a position to a `u32`. A key is in the first free slot at or after the slot that its hash
/// chooses, which is known as linear probing.
pub(super) struct PositionTable {
    /// The key of each slot with its bits inverted, so that 0 is a free slot.
    keys: Vec<u64>,
    values: Vec<u32>,
    len: usize,
}

impl PositionTable {
    /// Returns an empty table. `slot_count` must be at least 2.
    pub fn with_slots(slot_count: usize) -> Self {
        Self { keys: vec![0; slot_count], values: vec![0; slot_count], len: 0 }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// Returns the memory that the table takes.
    pub fn bytes(&self) -> usize {
        size_of_val(&self.keys[..]) + size_of_val(&self.values[..])
    }

    pub fn get(&self, key: PositionKey) -> Option<u32> {
        let slot = self.find_slot(key);
        (self.keys[slot] != 0).then(|| self.values[slot])
    }

    /// Adds `key` with `value`, unless the table has that key. Returns whether it was added.
    #[inline(always)]
    pub fn insert_new(&mut self, key: PositionKey, value: u32) -> bool {
        let slot = self.find_slot(key);
        let is_new = self.keys[slot] == 0;
        if is_new {
            self.keys[slot] = !key;
            self.values[slot] = value;
            self.len += 1;
            if self.len * 10 > self.keys.len() * MAX_LOAD_TENTHS {
                self.grow();
            }
        }
        is_new
    }

    /// Loads the slots of `keys` into the processor's cache. In this short loop the reads from memory
    /// overlap. Otherwise each key would wait for its own.
    #[inline(always)]
    pub fn prefetch(&self, keys: impl Iterator<Item = PositionKey>) {
        std::hint::black_box(keys.fold(0, |sum, key| sum ^ self.keys[self.first_slot(key)]));
    }

    #[inline(always)]
    fn first_slot(&self, key: PositionKey) -> usize {
        // The highest byte of the hash is left out, so that a caller can use it to choose among tables.
        let fraction = u64::from((hash(key) >> 24) as u32);
        ((fraction * self.keys.len() as u64) >> 32) as usize
    }

    /// Returns the slot that holds `key`, or else the free slot where it belongs.
    #[inline(always)]
    fn find_slot(&self, key: PositionKey) -> usize {
        let mut slot = self.first_slot(key);
        while self.keys[slot] != !key && self.keys[slot] != 0 {
            slot = if slot + 1 == self.keys.len() { 0 } else { slot + 1 };
        }
        slot
    }

    #[inline(never)]
    fn grow(&mut self) {
        let mut larger = Self { len: self.len, ..Self::with_slots(2 * self.keys.len()) };
        for (&stored, &value) in self.keys.iter().zip(&self.values).filter(|(stored, _)| **stored != 0) {
            let slot = larger.find_slot(!stored);
            larger.keys[slot] = stored;
            larger.values[slot] = value;
        }
        *self = larger;
    }
}
