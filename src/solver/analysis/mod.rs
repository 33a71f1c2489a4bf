//! What a designer wants to know about a level.

mod best_moves;
mod difficulty;
mod idle;
mod other_routes;
mod route_count;
mod survey;
mod what_if;

pub(crate) use best_moves::MAX_ROUTE_POSITIONS;
pub(crate) use difficulty::{Band, Difficulty, fewest_detours};
pub(crate) use idle::{has_idle_levers, idle_companions, idle_kinds, is_idle_tile};
pub(crate) use other_routes::other_best_routes;
pub(crate) use route_count::{RouteCount, count_best_routes};
pub(crate) use survey::Survey;
pub(crate) use what_if::switched;
pub use what_if::{Outcome, what_if};
