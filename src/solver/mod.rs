//! Exact searches, the cost-to-go table, and what can be learnt about a level from that table.

// A new tile or piece must not fall into a catch-all.
#![warn(clippy::wildcard_enum_match_arm)]

mod algorithm;
pub(crate) mod analysis;
mod buckets;
mod cancel;
mod census;
mod cost_to_go;
mod costs;
mod fast;
mod fork;
mod graph;
mod hint;
mod ideas;
mod recording;
mod review;
mod search;
mod spread;
mod sweep;
#[cfg(test)]
mod tests;
mod watcher;

pub use algorithm::{Algorithm, NotApplicable, Route, Solution, solve, solve_with};
pub(crate) use algorithm::{NotApplicableReason, has_par, par};
pub use cancel::CancelToken;
pub(crate) use census::{RivalSearch, count_rivals};
pub use cost_to_go::CostToGo;
pub(crate) use fork::{Fork, MistakeKind};
pub(crate) use hint::Hint;
pub(crate) use ideas::{CostWithoutTactic, FigureRole, Idea, Tactic, find_ideas};
pub(crate) use recording::{CellSearchState, SearchRecording};
pub(crate) use review::Review;
pub(crate) use spread::{CellsWithinCost, cheapest_goal};
