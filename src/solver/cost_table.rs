//! An array that stores a cost for each position of a level, in as few bytes as possible.
//!
//! A search spends most of its time waiting for memory, so a smaller array makes it faster. The array starts
//! with one byte for each cost. When the costs grow too large, the search pauses, the array is copied into a
//! wider type, and the search continues.

use serde::{Deserialize, Serialize};

use super::graph::PositionId;
use crate::puzzle::Cost;

/// The highest cost of any one move.
pub(super) const MAX_MOVE_COST: Cost = 9;

/// An integer type that stores a cost. The bits are inverted, so that "not reached" is stored as 0. The
/// operating system then needs no memory for the parts of a new array that a search never touches.
pub(super) trait StoredCost: Copy {
    /// The cost that means "not reached". It is the largest that the type can hold.
    const UNREACHED: Cost;
    fn new(cost: Cost) -> Self;
    fn cost(self) -> Cost;

    /// Returns the cost, or `None` if the position has not been reached.
    fn if_reached(self) -> Option<Cost> {
        Some(self.cost()).filter(|&cost| cost != Self::UNREACHED)
    }

    /// Fails if `cost` plus one more move might not fit in this type.
    fn check_room_after(cost: Cost) -> Result<(), CostOverflow> {
        if cost < Self::UNREACHED - MAX_MOVE_COST { Ok(()) } else { Err(CostOverflow) }
    }
}

macro_rules! impl_stored_cost {
    ($($width:ty),*) => {$(
        impl StoredCost for $width {
            const UNREACHED: Cost = <$width>::MAX as Cost;

            fn new(cost: Cost) -> Self {
                !(cost as Self)
            }

            fn cost(self) -> Cost {
                (!self).into()
            }
        }
    )*};
}

impl_stored_cost!(u8, u16, u32);

/// The cost of each position, indexed by [`PositionId`].
#[derive(Serialize, Deserialize)]
pub(super) enum CostTable {
    U8(#[serde(with = "crate::serde_with::number_block")] Vec<u8>),
    U16(#[serde(with = "crate::serde_with::number_block")] Vec<u16>),
    U32(#[serde(with = "crate::serde_with::number_block")] Vec<u32>),
}

/// A search that can write its costs into a table of any of the integer types.
pub(super) trait FillCosts {
    /// Runs the search. After a [`CostOverflow`] it is called again with a wider table, and must continue
    /// from where it stopped.
    fn fill<T: StoredCost>(&mut self, costs: &mut [T]) -> Result<(), CostOverflow>;
}

/// The error that says that the next cost might not fit in the table.
pub(super) struct CostOverflow;

impl CostTable {
    /// Runs `search` to its end on an empty table, and widens the table whenever the search needs that.
    pub fn filled_by(search: &mut impl FillCosts, position_count: usize) -> Self {
        let mut costs = vec![0; position_count];
        if search.fill(&mut costs).is_ok() {
            return Self::U8(costs);
        }
        let mut costs = widened(costs);
        if search.fill(&mut costs).is_ok() {
            return Self::U16(costs);
        }
        let mut costs = widened(costs);
        // No valid level has a cost that comes near the largest `u32`.
        _ = search.fill(&mut costs);
        Self::U32(costs)
    }

    /// Returns the cost of `position`, or `None` if it has not been reached.
    #[inline]
    pub fn get(&self, position: PositionId) -> Option<Cost> {
        match self {
            Self::U8(costs) => costs.get(position as usize)?.if_reached(),
            Self::U16(costs) => costs.get(position as usize)?.if_reached(),
            Self::U32(costs) => costs.get(position as usize)?.if_reached(),
        }
    }
}

/// Copies `costs` into a wider integer type.
fn widened<T: StoredCost, Wider: StoredCost>(costs: Vec<T>) -> Vec<Wider> {
    costs.into_iter().map(|stored| Wider::new(stored.if_reached().unwrap_or(Wider::UNREACHED))).collect()
}
