//! Says why a search found no level, and what to change.

use std::fmt;

use super::GenerateRequest;
use crate::puzzle::Cost;

/// The most that any board of a search has reached, whatever else was wrong with that board.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct HighestReached {
    pub par: Cost,
    /// In points. It is measured only if a difficulty is asked for.
    pub difficulty: u32,
}

/// The part of a request that a search could not meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotFoundReason {
    /// Every board had a lower par than was asked for. Holds the highest.
    Par(Cost),
    /// Every board was easier than was asked for. Holds the points of the hardest, and the least that would do.
    Difficulty { highest: u32, wanted: u32 },
    /// Neither par nor difficulty is known to be the cause. Boards lacked a detour, or had a part that did not matter.
    Other,
}

impl NotFoundReason {
    pub(super) fn new(request: &GenerateRequest, highest: HighestReached) -> Self {
        match request.difficulty.map(|band| *band.points().start()) {
            Some(wanted) if highest.difficulty < wanted => {
                Self::Difficulty { highest: highest.difficulty, wanted }
            }
            None if highest.par < request.par => Self::Par(highest.par),
            Some(_) | None => Self::Other,
        }
    }
}

impl fmt::Display for NotFoundReason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Par(highest) => write!(
                f,
                "The highest par that the search reached is {highest}. \
                 Ask for a lower par or a larger board, or add kinds of tile such as gems and gates"
            ),
            Self::Difficulty { highest, wanted } => write!(
                f,
                "The hardest board that the search reached has difficulty {highest}, and at least {wanted} is needed. \
                 Add kinds of tile such as gems and gates, or ask for a lower difficulty"
            ),
            Self::Other => f.write_str(
                "A level has to need a detour, and each kind of tile and each companion has to matter. \
                 Ask for a larger board, a higher par or difficulty, or fewer kinds of tile, or try another seed",
            ),
        }
    }
}
