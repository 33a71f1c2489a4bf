//! A cost for each position of a level.

use super::graph::PositionId;
use crate::puzzle::Cost;

/// No move costs more.
pub(super) const MAX_MOVE_COST: Cost = 9;

/// A cost in a table. It is kept inverted, so that "not reached" is 0 and untouched pages cost no memory.
pub(super) trait StoredCost: Copy {
    /// "Not reached".
    const UNREACHED: Cost;
    fn new(cost: Cost) -> Self;
    fn cost(self) -> Cost;

    fn if_reached(self) -> Option<Cost> {
        Some(self.cost()).filter(|&cost| cost != Self::UNREACHED)
    }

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

/// A search waits on memory more than on anything else, so costs take no more bytes than they need.
pub(super) enum CostTable {
    U8(Vec<u8>),
    U16(Vec<u16>),
    U32(Vec<u32>),
}

/// A search that works on any width of table.
pub(super) trait FillCosts {
    /// Goes on from where it left off.
    fn fill<T: StoredCost>(&mut self, costs: &mut [T]) -> Result<(), CostOverflow>;
}

/// One more move might not fit the table.
pub(super) struct CostOverflow;

impl CostTable {
    pub fn new(position_count: usize) -> Self {
        Self::U8(vec![0; position_count])
    }

    /// `None` if it is not reached.
    #[inline]
    pub fn get(&self, position: PositionId) -> Option<Cost> {
        match self {
            Self::U8(costs) => costs.get(position as usize)?.if_reached(),
            Self::U16(costs) => costs.get(position as usize)?.if_reached(),
            Self::U32(costs) => costs.get(position as usize)?.if_reached(),
        }
    }

    pub fn fill_with(&mut self, search: &mut impl FillCosts) {
        if let Self::U8(costs) = self
            && search.fill(costs).is_err()
        {
            *self = Self::U16(widened(costs));
        }
        if let Self::U16(costs) = self
            && search.fill(costs).is_err()
        {
            *self = Self::U32(widened(costs));
        }
        if let Self::U32(costs) = self {
            // No level within the limits has a cost near this width's most.
            _ = search.fill(costs);
        }
    }
}

fn widened<T: StoredCost, Wider: StoredCost>(costs: &[T]) -> Vec<Wider> {
    costs.iter().map(|stored| Wider::new(stored.if_reached().unwrap_or(Wider::UNREACHED))).collect()
}
