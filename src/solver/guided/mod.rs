//! The *guided search*, which works on levels that have too many positions for a table.
//!
//! It is A*. A *lower bound* is a cost that a win from some position is certain to need at least. The search
//! keeps only the positions whose cost so far plus their lower bound is at most par, and those are a tiny
//! part of all positions.
//!
//! - `rounds.rs` is the search. It knows nothing about the rules, and asks a [`SearchSpace`] instead.
//! - `ice_space.rs` is the fast space for Castles on nothing but ice, walls and fences. `ice_board.rs` has
//!   its moves, and `ice_bound.rs` its lower bound.
//! - `rules_space.rs` is the space for every other level.
//! - `trace.rs` finds the best routes among the positions that a search has kept.

mod ice_board;
mod ice_bound;
mod ice_space;
mod rounds;
mod rules_space;
mod trace;

use ice_space::IceSpace;
use rounds::Successors;
pub(super) use rounds::{GuidedSearch, StopAt};
use rules_space::RulesSpace;
pub(super) use trace::RoutePosition;

use super::position_table::PositionKey;
use crate::puzzle::limits::MAX_LARGE_LEVEL_SIDE;
use crate::puzzle::{Cost, Level, Piece, Position, Tile};

/// The positions of one level, the moves between them, and a lower bound for each.
///
/// The bound must be *consistent*: it is 0 for a won position, and no move lowers it by more than the move
/// costs.
pub(super) trait SearchSpace:
    Send + Sync + std::panic::UnwindSafe + std::panic::RefUnwindSafe
{
    fn level(&self) -> &Level;

    fn key(&self, position: Position) -> PositionKey;

    /// Returns the bits of a key that stand for the position. In the other bits [`Self::expand`] may leave a
    /// *note* about the move that reached the position, which it gets back when that position is expanded.
    fn key_mask(&self) -> u64;

    /// Returns the position that has this key. This is the inverse of [`Self::key`].
    fn position(&self, key: PositionKey) -> Position;

    /// Returns the lower bound for `position`, or `None` if the level certainly cannot be won from there.
    fn lower_bound(&self, position: Position) -> Option<Cost>;

    /// Tries the moves from each of `keys`, none of which is won.
    ///
    /// The *estimate* of a move is its cost plus the lower bound after it. Each move whose estimate equals
    /// `estimate` goes to [`Successors::reach`]. If a position has moves with higher estimates, the lowest of
    /// those goes to [`Successors::postpone`].
    fn expand(&self, keys: &[PositionKey], estimate: Cost, successors: &mut Successors);

    /// Returns about how many times longer a position takes than in the fastest space.
    fn time_per_position(&self) -> usize;
}

/// Which lower bound a [`SearchSpace`] has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum BoundKind {
    /// The highest that the space can work out.
    Best,
    /// Always 0, so that the search reaches every position in order of cost.
    Zero,
}

/// Returns whether the fast space handles `level`: a Castle and companions, on only ice, walls and fences.
pub(crate) fn is_ice_level(level: &Level) -> bool {
    level.start().piece == Piece::Castle
        && level.has_companions()
        && level.size().rows().max(level.size().cols()) <= MAX_LARGE_LEVEL_SIDE
        && level.distinct_tiles().iter().all(|tile| matches!(tile, Tile::Ice | Tile::Wall))
}

/// Returns the fastest space for `level`, whose board must be at most 32 × 32.
pub(super) fn space_for(level: &Level, bound_kind: BoundKind) -> Box<dyn SearchSpace> {
    match level.start().figures().count() {
        _ if !is_ice_level(level) => Box::new(RulesSpace::new(level, bound_kind)),
        2 => Box::new(IceSpace::<2>::new(level, bound_kind)),
        3 => Box::new(IceSpace::<3>::new(level, bound_kind)),
        4 => Box::new(IceSpace::<4>::new(level, bound_kind)),
        _ => Box::new(IceSpace::<5>::new(level, bound_kind)),
    }
}
