//! Exact searches, the cost-to-go table, and what can be learnt about a level from that table.

// A new tile or piece must not fall into a catch-all.
#![warn(clippy::wildcard_enum_match_arm)]

mod algorithm;
pub(crate) mod analysis;
mod buckets;
mod cancel;
mod cost_to_go;
mod fast;
mod hint;
mod recording;
mod review;
mod search;
mod spread;
#[cfg(test)]
mod tests;
mod watcher;

pub(crate) use algorithm::par;
pub use algorithm::{Algorithm, NotApplicable, Route, Solution, solve, solve_with};
pub use cancel::Cancel;
pub use cost_to_go::CostToGo;
pub(crate) use hint::Hint;
pub(crate) use recording::{CellState, Recording};
pub(crate) use review::Review;
pub(crate) use spread::Spread;
