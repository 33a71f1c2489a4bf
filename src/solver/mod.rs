//! The exact solver, and everything that is worked out with its help. It returns values, not English:
//! `crate::wording` and the game put those values into words.
//!
//! The solver uses these words:
//!
//! - *Par* is the lowest cost for which a level can be won. A *best route* is a route that wins for par.
//! - The *cost to go* of a position is the lowest cost to win from it. From a *dead end* there is no win.
//! - The *loss* of a move is how much it adds to the best score that is still possible.
//! - An *idea* is a [`Tactic`], such as pulling a lever twice, that every best route follows.
//! - A *subgoal* is a cell that a figure has to reach in a route, with the reason why.
//! - A *fork* is a mistake in the player's route, with a best way to win from the position before it.
//! - A *rival* is a position that can be reached for less than par.
//! - A *large* level has too many positions for a table with an entry for each. A search of such a level may
//!   give up. It then answers [`Distance::AtLeast`], and never "no route".
//!
//! There are five main ways to search a level:
//!
//! - `fast/` finds par as quickly as possible. [`solve`] uses it.
//! - `search/` has the textbook algorithms, which a user can choose with [`solve_with`].
//! - [`ForwardSearch`] visits the positions that can be reached from the start, if the level is not large.
//!   `reachable.rs` and `rivals.rs` use it to list or count them, and `fast/general.rs` uses it to find par.
//! - `guided/` finds the cheapest win from one position, and needs no table.
//! - [`CostToGo`] answers how far any position is from a win, with a table or with the guided search.
//!
//! Par, dead ends, hints, ideas, the review and most of `analysis/` all ask a [`CostToGo`].

// Without `_` arms, the compiler points to each `match` that must handle a new tile or piece.
#![warn(clippy::wildcard_enum_match_arm)]

mod algorithm;
pub(crate) mod analysis;
mod bucket_queue;
mod cancel;
mod closest_route;
mod cost_table;
mod cost_to_go;
mod distance;
mod fast;
mod fork;
mod forward_search;
mod graph;
mod guided;
mod hint;
mod ideas;
mod observer;
mod position_table;
mod reachable;
mod recording;
mod review;
mod rivals;
mod search;
mod solo_hero;
mod subgoal;
#[cfg(test)]
mod tests;

use algorithm::SearchResult;
pub use algorithm::{
    Algorithm, NotApplicable, Route, SearchGaveUp, Solution, SolveError, solve, solve_with, try_solve,
};
pub(crate) use algorithm::{NotApplicableReason, has_par, par};
pub use cancel::CancelToken;
pub use cost_to_go::CostToGo;
pub(crate) use cost_to_go::MAX_ROUTE_POSITIONS;
pub(crate) use cost_to_go::{ProvedCosts, SharedCosts};
pub use distance::Distance;
pub(crate) use distance::{Effort, SearchLimits};
pub(crate) use fork::{Fork, MistakeKind};
use forward_search::ForwardSearch;
use graph::{MoveVisitor, PositionGraph, PositionId};
pub(crate) use guided::is_ice_level;
pub(crate) use hint::Hint;
pub(crate) use ideas::{
    Blocker, CostWithoutTactic, Event, FigureRole, Idea, IdeaTopic, Tactic, find_first_idea, find_ideas,
};
pub(crate) use observer::SearchObserver;
pub(crate) use reachable::{CellsWithinCost, cheapest_goal};
pub(crate) use recording::{CellSearchState, SearchRecording};
pub(crate) use review::{Mistake, Review};
pub(crate) use rivals::{RivalSearch, count_rivals};
pub(crate) use subgoal::{Purpose, Subgoal, subgoals_from_the_end};
