//! A cost for each position of a level.

use super::graph::Number;
use crate::puzzle::Cost;

/// No move costs more.
pub(super) const DEAREST_MOVE: Cost = 9;

/// A cost in a table. It is kept inverted, so that "not reached" is 0 and untouched pages cost no memory.
pub(super) trait Tally: Copy {
    /// "Not reached".
    const MOST: Cost;
    fn new(cost: Cost) -> Self;
    fn cost(self) -> Cost;

    fn check_room_after(cost: Cost) -> Result<(), Outgrown> {
        if cost < Self::MOST - DEAREST_MOVE { Ok(()) } else { Err(Outgrown) }
    }
}

impl Tally for u8 {
    const MOST: Cost = u8::MAX as Cost;

    fn new(cost: Cost) -> Self {
        !(cost as u8)
    }

    fn cost(self) -> Cost {
        (!self).into()
    }
}

impl Tally for u32 {
    const MOST: Cost = u32::MAX;

    fn new(cost: Cost) -> Self {
        !cost
    }

    fn cost(self) -> Cost {
        !self
    }
}

/// A search waits on memory more than on anything else, so costs take a byte for as long as they fit one.
pub(super) enum Costs {
    Narrow(Vec<u8>),
    Wide(Vec<u32>),
}

/// A search that works on either width of table.
pub(super) trait Filling {
    /// Goes on from where it left off.
    fn fill<T: Tally>(&mut self, costs: &mut [T]) -> Result<(), Outgrown>;
}

/// One more move might not fit the table.
pub(super) struct Outgrown;

impl Costs {
    pub fn new(positions: usize) -> Self {
        Self::Narrow(vec![0; positions])
    }

    /// `None` if it is not reached.
    #[inline]
    pub fn get(&self, position: Number) -> Option<Cost> {
        match self {
            Self::Narrow(costs) => {
                costs.get(position as usize).filter(|&&tally| tally != 0).map(|tally| tally.cost())
            }
            Self::Wide(costs) => {
                costs.get(position as usize).filter(|&&tally| tally != 0).map(|tally| tally.cost())
            }
        }
    }

    pub fn fill_by(&mut self, search: &mut impl Filling) {
        if let Self::Narrow(narrow) = self
            && let Err(Outgrown) = search.fill(narrow)
        {
            let widened = |&tally: &u8| if tally == 0 { 0 } else { u32::new(tally.cost()) };
            *self = Self::Wide(narrow.iter().map(widened).collect());
        }
        if let Self::Wide(wide) = self {
            // No level within the limits has a cost near this one's.
            _ = search.fill(wide);
        }
    }
}
