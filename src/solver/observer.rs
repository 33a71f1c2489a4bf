//! The hook through which a search is observed.

use super::CancelToken;
use crate::puzzle::{Cell, Cost};

/// Searches are generic over this, so the empty methods cost nothing when nobody watches.
pub(crate) trait SearchObserver {
    /// Whether work that only serves the reports below is worth doing.
    const IS_RECORDING: bool = false;

    /// `cell` joined the frontier.
    fn queued(&mut self, _cell: Cell, _cost: Cost) {}

    /// A position on `cell` was expanded.
    fn expanded(&mut self, _cell: Cell, _cost: Cost) {}

    fn wants_to_stop(&self) -> bool {
        false
    }
}

pub(crate) struct NoObserver;

impl SearchObserver for NoObserver {}

impl SearchObserver for &CancelToken {
    fn wants_to_stop(&self) -> bool {
        self.is_cancelled()
    }
}
