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

    fn if_reached(self) -> Option<Cost> {
        Some(self.cost()).filter(|&cost| cost != Self::MOST)
    }

    fn check_room_after(cost: Cost) -> Result<(), Outgrown> {
        if cost < Self::MOST - DEAREST_MOVE { Ok(()) } else { Err(Outgrown) }
    }
}

macro_rules! tally {
    ($($width:ty),*) => {$(
        impl Tally for $width {
            const MOST: Cost = <$width>::MAX as Cost;

            fn new(cost: Cost) -> Self {
                !(cost as Self)
            }

            fn cost(self) -> Cost {
                (!self).into()
            }
        }
    )*};
}

tally!(u8, u16, u32);

/// A search waits on memory more than on anything else, so costs take no more bytes than they need.
pub(super) enum Costs {
    Narrow(Vec<u8>),
    Medium(Vec<u16>),
    Wide(Vec<u32>),
}

/// A search that works on any width of table.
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
            Self::Narrow(costs) => costs.get(position as usize)?.if_reached(),
            Self::Medium(costs) => costs.get(position as usize)?.if_reached(),
            Self::Wide(costs) => costs.get(position as usize)?.if_reached(),
        }
    }

    pub fn fill_by(&mut self, search: &mut impl Filling) {
        if let Self::Narrow(costs) = self
            && search.fill(costs).is_err()
        {
            *self = Self::Medium(widened(costs));
        }
        if let Self::Medium(costs) = self
            && search.fill(costs).is_err()
        {
            *self = Self::Wide(widened(costs));
        }
        if let Self::Wide(costs) = self {
            // No level within the limits has a cost near this width's most.
            _ = search.fill(costs);
        }
    }
}

fn widened<T: Tally, Wider: Tally>(costs: &[T]) -> Vec<Wider> {
    costs.iter().map(|tally| Wider::new(tally.if_reached().unwrap_or(Wider::MOST))).collect()
}
