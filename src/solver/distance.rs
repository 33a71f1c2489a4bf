//! The answer to "how far is it from here to a win?", and how hard a search may try to find it.

use serde::{Deserialize, Serialize};

use crate::puzzle::Cost;

/// What is known about the lowest cost of winning from a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Distance {
    /// The cheapest way to win costs this much.
    Exactly(Cost),
    /// The level cannot be won from the position.
    NoRoute,
    /// No way to win costs less than this. Whether there is any way is not known.
    AtLeast(Cost),
}

impl Distance {
    /// Returns the cost if it is known exactly. `None` stands for both other answers.
    pub(crate) fn exact(self) -> Option<Cost> {
        match self {
            Self::Exactly(cost) => Some(cost),
            Self::NoRoute | Self::AtLeast(_) => None,
        }
    }

    /// Converts the answer of a search that did not give up, in which `None` means no route.
    pub(super) fn from_finished_search(cost: Option<Cost>) -> Self {
        cost.map_or(Self::NoRoute, Self::Exactly)
    }
}

/// How much work a search may do before it gives up with [`Distance::AtLeast`]. It applies only to a large
/// level ([`Level::is_large`](crate::puzzle::Level::is_large)). On any other level the work is not limited.
///
/// Work is counted in positions and not in time, so the answer is the same on every computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Effort {
    /// A few hundredths of a second, for a question that is asked about many versions of a level.
    Tiny,
    /// About half a second, for a question that the user has not asked.
    Small,
    /// As many positions as fit in 1 GiB of memory, and at most 2^25.
    Full,
    /// No limit, for the public functions that have no way to say "at least".
    Unlimited,
}

/// When a search may end without an exact answer.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SearchLimits {
    pub effort: Effort,
    /// The search may end as soon as it has proved that every win costs more than this.
    pub max_cost: Cost,
}

impl From<Effort> for SearchLimits {
    fn from(effort: Effort) -> Self {
        Self { effort, max_cost: Cost::MAX }
    }
}
