//! The reasons why the generator returns no level, with the message for each. Every generated level must need
//! a *detour*: a move that costs something, and that takes the hero further from the goal or is made by a
//! companion.

use serde::{Deserialize, Serialize};

use super::request::MAX_SIDE;
use crate::puzzle::limits::{MAX_COMPANIONS, MAX_LARGE_LEVEL_SIDE};
use crate::puzzle::{Cost, Level, Piece, Size};
use crate::text::count_with_noun;

/// A generated level, or the reason why there is none.
pub type GenerateResult = Result<Level, GenerateError>;

/// The reason why the generator returned no level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum GenerateError {
    /// The request was refused without a search.
    #[error("no such level can be made: {0}")]
    Impossible(ImpossibleReason),
    /// The search did all the work that it was allowed, and found no level.
    #[error("no such level was found. {0}")]
    NotFound(NotFoundReason),
    /// The search was told to stop.
    #[error("the search was cancelled")]
    Cancelled,
}

/// The reason why no search could meet a request.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum ImpossibleReason {
    #[error("the generator's boards are at most {MAX_SIDE} × {MAX_SIDE}")]
    BoardTooLarge,
    #[error("a level has at most {MAX_COMPANIONS} companions")]
    TooManyCompanions,
    #[error("with {} a board can be at most {MAX_LARGE_LEVEL_SIDE} × {MAX_LARGE_LEVEL_SIDE}, and this one is \
        {size}",
        count_with_noun(*.companions, "companion"))]
    TooManyPositions { companions: usize, size: Size },
    /// The rectangle that must not change ([`KeptRegion`](super::KeptRegion)) reaches outside the board.
    #[error("the selection that is kept does not lie on a board of this size")]
    KeptRegionOffBoard,
    #[error("the selection that is kept is the whole board, which leaves nothing to search")]
    KeptRegionIsWholeBoard,
    #[error("the selection that is kept has more companions than are asked for")]
    KeptRegionHasTooManyCompanions,
    #[error("a detour is a paid move, so par must be at least 1")]
    ZeroPar,
    #[error("among plain walls a {0} needs at least three moves for a detour")]
    ParTooLowForDetour(Piece),
    #[error("a {0} board is too small for par {1} and these tiles")]
    BoardTooSmall(Size, Cost),
    #[error("rough ground means nothing to a {0}; ask for a Footman or for shrines")]
    RoughGroundHasNoEffect(Piece),
    #[error("ice means nothing to a {0}; ask for a Castle, shrines or companions")]
    IceHasNoEffect(Piece),
}

/// The part of a request that a search could not meet. Its text says what to change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum NotFoundReason {
    /// Every level had a lower par than was asked for. The value is the highest par reached.
    #[error(
        "The highest par that the search reached is {0}. \
         Ask for a lower par or a larger board, or add kinds of tile such as gems and gates"
    )]
    Par(Cost),
    /// Every level was easier than was asked for. Both values are in points of difficulty.
    #[error(
        "The hardest board that the search reached has difficulty {highest}, and at least {wanted} is \
         needed. Add kinds of tile such as gems and gates, or ask for a lower difficulty"
    )]
    Difficulty { highest: u32, wanted: u32 },
    /// Neither par nor difficulty is known to be the cause. The levels needed no detour, had a tile or
    /// companion that did not affect par, or missed another requirement.
    #[error(
        "A level has to need a detour, and each kind of tile and each companion has to matter. \
         Ask for a larger board, a higher par or difficulty, or fewer kinds of tile, or try another seed"
    )]
    Other,
}
