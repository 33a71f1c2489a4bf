//! The largest levels that are accepted. They bound the time and memory of every search.

use super::Cell;

pub(crate) const MAX_SIDE: u16 = 2048;
pub(crate) const MAX_GEMS: usize = 8;
pub(crate) const MAX_SENTRIES: usize = 8;
pub(crate) const MAX_COMPANIONS: usize = 3;
pub(crate) const MAX_POSITIONS: usize = 1 << 24;

/// Replaying a route from a file takes time for each cell that it crosses.
pub(crate) const MAX_ROUTE_CELLS: u64 = 1 << 23;

pub(crate) fn check_route_length(stops: &[Cell]) -> Result<(), LimitError> {
    if count_route_cells(stops) > MAX_ROUTE_CELLS { Err(LimitError::Route) } else { Ok(()) }
}

pub(crate) fn count_route_cells(stops: &[Cell]) -> u64 {
    stops.windows(2).map(|pair| u64::from(pair[0].distance(pair[1]))).sum()
}

/// A level is past one of the limits.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LimitError {
    /// A side is 0.
    #[error("a board needs at least one row and one column")]
    NoCells,
    /// A side is too long.
    #[error("the board is {rows} × {cols}; the limit is {MAX_SIDE} × {MAX_SIDE}")]
    Board {
        /// The rows asked for.
        rows: u64,
        /// The columns asked for.
        cols: u64,
    },
    /// There are too many gems.
    #[error("the board has {0} gems; the limit is {MAX_GEMS}")]
    Gems(usize),
    /// The solver would have to tell too many positions apart.
    #[error(
        "the level has {0} positions (placements of the figures × 2^(gems + sentries) × pieces in play \
         × 2 with a lever); \
         the limit is 2^24 = {MAX_POSITIONS}"
    )]
    Positions(usize),
    /// A route that came with the level is too long.
    #[error("the route goes past the limit of {MAX_ROUTE_CELLS} cells")]
    Route,
    /// There are too many sentries.
    #[error("the board has {0} sentries; the limit is {MAX_SENTRIES}")]
    Sentries(usize),
    /// There are too many companions.
    #[error("the level has {0} companions; the limit is {MAX_COMPANIONS}")]
    Companions(usize),
}
