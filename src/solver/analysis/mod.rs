//! What a designer wants to know about a level.

mod best_moves;
mod checkup;
mod difficulty;
mod idle;
mod intention;
mod other_routes;
mod route_count;
mod survey;
mod what_if;

pub(crate) use best_moves::MAX_ROUTE_POSITIONS;
pub(crate) use checkup::Checkup;
pub use difficulty::Band;
pub(crate) use difficulty::{Difficulty, fewest_detours};
#[cfg(test)]
pub(crate) use idle::has_idle_levers;
pub(crate) use idle::{idle_companions, idle_kinds, idle_parts, is_idle_tile};
pub(crate) use intention::{Departure, Intended, Intention, Standing};
pub(crate) use other_routes::other_best_routes;
pub(crate) use route_count::{RouteCount, count_best_routes};
pub(crate) use survey::Survey;
pub(crate) use what_if::switched;
pub use what_if::{Outcome, what_if};
