//! The exact solver, and everything that is worked out with its help. It returns values, not English:
//! `crate::wording` and the game put those values into words.
//!
//! There are three ways to search a level:
//!
//! - `fast/` finds par as quickly as possible. [`solve`] uses it.
//! - `search/` has the textbook algorithms, which a user can choose with [`solve_with`].
//! - [`CostToGo`] searches backward from the goal once, and keeps the cost to win from every position.
//!
//! Par, dead ends, hints and the loss of each move are look-ups in a [`CostToGo`]. Ideas, forks, the best
//! routes in a review and most of `analysis/` need a further search, which that table guides.

// A new tile or piece must not fall into a catch-all.
#![warn(clippy::wildcard_enum_match_arm)]

mod algorithm;
pub(crate) mod analysis;
mod bucket_queue;
mod cancel;
mod cost_table;
mod cost_to_go;
mod fast;
mod forward_search;
mod graph;
mod hint;
mod ideas;
mod observer;
mod reachable;
mod recording;
mod review;
mod rivals;
mod search;
#[cfg(test)]
mod tests;

pub use algorithm::{Algorithm, NotApplicable, Route, Solution, solve, solve_with};
pub(crate) use algorithm::{NotApplicableReason, has_par, par};
pub use cancel::CancelToken;
pub use cost_to_go::CostToGo;
use forward_search::ForwardSearch;
use graph::{MoveVisitor, PositionGraph, PositionId};
pub(crate) use hint::Hint;
pub(crate) use ideas::{CostWithoutTactic, FigureRole, Idea, Tactic, find_ideas};
use observer::SearchObserver;
pub(crate) use reachable::{CellsWithinCost, cheapest_goal};
pub(crate) use recording::{CellSearchState, SearchRecording};
pub(crate) use review::{Fork, MistakeKind, Review};
pub(crate) use rivals::{RivalSearch, count_rivals};
