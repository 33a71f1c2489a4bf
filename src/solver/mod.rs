//! The exact solver, and everything that is worked out with its help. It returns values, not English:
//! `crate::wording` and the game put those values into words.
//!
//! The solver uses these words:
//!
//! - *Par* is the lowest cost for which a level can be won. A *best route* is a route that wins for par.
//! - The *cost to go* of a position is the lowest cost to win from it. From a *dead end* there is no win.
//! - The *loss* of a move is how much it adds to the best score that is still possible.
//! - An *idea* is a [`Tactic`], such as pulling a lever, that every best route uses.
//! - A *fork* is a part of the player's route that begins with a mistake, and a better way to play that part.
//! - A *rival* is a position that can be reached for less than par.
//!
//! There are four main ways to search a level:
//!
//! - `fast/` finds par as quickly as possible. [`solve`] uses it.
//! - `search/` has the textbook algorithms, which a user can choose with [`solve_with`].
//! - [`ForwardSearch`] visits the positions that can be reached from the start. `reachable.rs` and
//!   `rivals.rs` use it directly to list or count them, and `fast/general.rs` uses it to find par.
//! - [`CostToGo`] searches backward from the goal once, and keeps the cost to go of every position.
//!
//! Par, dead ends, hints and the loss of each move are look-ups in a [`CostToGo`]. Ideas, forks, the best
//! routes in a review and most of `analysis/` need a further search, which that table guides.

// Without `_` arms, the compiler points to each `match` that must handle a new tile or piece.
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
