//! What a designer wants to know about a level.

mod difficulty;
mod idle;
mod route_count;
mod survey;
mod what_if;

pub(crate) use difficulty::{Band, Difficulty, fewest_detours};
pub(crate) use idle::{has_idle_levers, idle_companions, idle_kinds, is_idle_tile};
pub(crate) use route_count::{MAX_ROUTE_POSITIONS, RouteCount, count_best_routes};
pub(crate) use survey::Survey;
pub(crate) use what_if::switched;
pub use what_if::{Outcome, what_if};
