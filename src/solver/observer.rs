//! The trait through which a search reports its steps and learns that it should stop.

use super::CancelToken;
use crate::puzzle::{Cell, Cost};

/// Receives the steps of a search. Searches are generic over it, so the empty default methods cost nothing.
pub(crate) trait SearchObserver {
    /// Whether the reports are used. If not, a search skips the work of preparing them.
    const IS_RECORDING: bool = false;

    /// Called when a position with the hero on the cell is added to the search's queue.
    fn queued(&mut self, _cell: Cell, _cost: Cost) {}

    /// Called when the search tries the moves of a position with the hero on the cell.
    fn expanded(&mut self, _cell: Cell, _cost: Cost) {}

    /// Called each time that the guided search proves that no win costs less than this.
    fn proved_at_least(&mut self, _cost: Cost) {}

    /// Returns whether the search should end early. Its answer is then meaningless.
    fn wants_to_stop(&self) -> bool {
        false
    }
}

/// An observer that ignores everything and never stops the search.
pub(crate) struct NoObserver;

impl SearchObserver for NoObserver {}

impl SearchObserver for &CancelToken {
    fn wants_to_stop(&self) -> bool {
        self.is_cancelled()
    }
}
