//! The limits on the size of a level. They bound the time and memory of every search.

use super::Cell;

/// The most rows, and the most columns, of a board.
pub(crate) const MAX_SIDE: u16 = 2048;
/// The most gems in a level. An `ItemSet` has one bit for each.
pub(crate) const MAX_GEMS: usize = 8;
/// The most sentries in a level. An `ItemSet` has one bit for each.
pub(crate) const MAX_SENTRIES: usize = 8;
/// The most companions in a level.
pub(crate) const MAX_COMPANIONS: usize = 4;
/// The most positions for which the solver makes a table with an entry for each. A level with more is
/// *large*.
pub(crate) const MAX_TABLE_POSITIONS: usize = 1 << 24;
/// The most rows, and the most columns, of a large level.
pub(crate) const MAX_LARGE_LEVEL_SIDE: u16 = 32;

/// The most cells that a route from a file may cross. Replaying it takes time for each cell.
pub(crate) const MAX_ROUTE_CELLS: u64 = 1 << 23;

/// Checks that the route through `stops`, the cells where its moves end, is within [`MAX_ROUTE_CELLS`].
pub(crate) fn check_route_length(stops: &[Cell]) -> Result<(), LimitError> {
    if count_route_cells(stops) > MAX_ROUTE_CELLS { Err(LimitError::Route) } else { Ok(()) }
}

/// Returns the length of the route through `stops` in cells, without replaying it.
pub(crate) fn count_route_cells(stops: &[Cell]) -> u64 {
    stops.windows(2).map(|pair| u64::from(pair[0].distance(pair[1]))).sum()
}

/// The limit that a level exceeds.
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
    /// The level has too many positions for a board that is over 32 × 32. The value is their number.
    #[error(
        "the level is too large to solve; remove some companions, gems or sentries, or make the board at \
         most {MAX_LARGE_LEVEL_SIDE} × {MAX_LARGE_LEVEL_SIDE}"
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
