//! A record of the steps of a search, from which the solver lab (a screen of the game) can show the search at
//! any moment.
//!
//! To *expand* a position is to try every move from it. Time is counted in expansions.

use serde::{Deserialize, Serialize};

use super::algorithm::distance_of;
use super::{Algorithm, CancelToken, Distance, Effort, NotApplicable, Route, SearchObserver};
use crate::puzzle::{Cell, Cost, Level, Size};

/// The maximum number of events in a recording. A longer search still finishes, and its replay skips to the
/// end. In a browser the page has to copy every event from a worker, so there are fewer.
const MAX_EVENTS: usize = if cfg!(target_family = "wasm") { 1_000_000 } else { 6_000_000 };

/// What a search knows about a cell, with the cost to reach the cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum CellSearchState {
    /// A position with the hero on the cell is waiting in the queue.
    Frontier(Cost),
    /// A position with the hero on the cell has been expanded.
    Settled(Cost),
}

/// A change in the state of one cell.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct SearchEvent {
    cell: Cell,
    /// The number of expansions that had been made.
    time: u32,
    state: CellSearchState,
}

/// The answer of a search, and the steps that led to it, up to [`MAX_EVENTS`].
#[derive(Serialize, Deserialize)]
pub(crate) struct SearchRecording {
    pub par: Distance,
    /// A best route, if the search found one.
    pub route: Option<Route>,
    /// The time at which the search ended.
    pub expanded: u64,
    /// Sorted by cell, then by time.
    events: Vec<SearchEvent>,
}

impl SearchRecording {
    /// Runs `algorithm` on `level` and records it.
    pub fn new(level: &Level, algorithm: Algorithm, cancel: &CancelToken) -> Result<Self, NotApplicable> {
        algorithm.check_applies(level)?;
        let (size, settled_costs) = (level.size(), vec![Cost::MAX; level.size().area()]);
        let mut recorder = SearchRecorder { events: Vec::new(), size, settled_costs, time: 0, cancel };
        // The lab searches again after each change, so it does not wait long for a textbook search.
        let effort = if algorithm == Algorithm::Auto { Effort::Full } else { Effort::Small };
        let result = algorithm.run(level, effort, &mut recorder);
        let par = distance_of(&result);
        let (route, expanded) = match result {
            Ok(solution) => (solution.route, solution.expanded),
            Err(search) => (None, search.expanded),
        };
        recorder.events.sort_by_key(|event| event.cell);
        Ok(Self { par, route, expanded, events: recorder.events })
    }

    /// Returns what the search knew of `cell` after `time` expansions.
    pub fn state(&self, cell: Cell, time: u64) -> Option<CellSearchState> {
        let end = self.events.partition_point(|event| (event.cell, u64::from(event.time)) <= (cell, time));
        self.events[..end].last().filter(|event| event.cell == cell).map(|event| event.state)
    }
}

/// The observer that writes the events.
struct SearchRecorder<'a> {
    events: Vec<SearchEvent>,
    size: Size,
    /// For each cell, the lowest cost at which it was expanded. Many positions can have the hero on one cell,
    /// and the cell shows the cheapest.
    settled_costs: Vec<Cost>,
    time: u32,
    cancel: &'a CancelToken,
}

impl SearchRecorder<'_> {
    fn record(&mut self, cell: Cell, state: CellSearchState) {
        if self.events.len() < MAX_EVENTS {
            self.events.push(SearchEvent { cell, time: self.time, state });
        }
    }
}

impl SearchObserver for SearchRecorder<'_> {
    const IS_RECORDING: bool = true;

    fn queued(&mut self, cell: Cell, cost: Cost) {
        if self.settled_costs[self.size.index(cell)] == Cost::MAX {
            self.record(cell, CellSearchState::Frontier(cost));
        }
    }

    fn expanded(&mut self, cell: Cell, cost: Cost) {
        self.time = self.time.saturating_add(1);
        let least = &mut self.settled_costs[self.size.index(cell)];
        if cost < *least {
            *least = cost;
            self.record(cell, CellSearchState::Settled(cost));
        }
    }

    fn wants_to_stop(&self) -> bool {
        self.cancel.is_cancelled()
    }
}
