//! Measurements and checks of a level, mainly for the editor, the generator and `castle check`. The review of
//! a route and the scoreboard use some of them too.

mod best_routes;
mod cells;
mod detours;
mod difficulty;
mod idle;
mod intended_route;
mod position_map;
mod regions;
mod report;
mod what_if;

pub(crate) use best_routes::{BestRouteTotals, RouteCount, count_best_routes, other_best_routes};
pub(crate) use cells::{CellAnalysis, UnreachableTargets};
pub(crate) use detours::fewest_detours;
pub(crate) use difficulty::Difficulty;
pub use difficulty::{DifficultyBand, DifficultyRange};
#[cfg(test)]
pub(crate) use idle::has_idle_levers;
pub(crate) use idle::{idle_cells, idle_companions, idle_fences, idle_kinds, idle_parts, is_idle_tile};
pub(crate) use intended_route::{
    BrokenReason, IntendedRoute, IntendedRouteStatus, IntendedRouteWarning, RouteComparison, RouteDeparture,
};
pub(crate) use regions::Regions;
pub(crate) use report::LevelReport;
pub(crate) use what_if::is_quick_to_solve;
#[cfg(test)]
pub(crate) use what_if::with_wall_toggled;
pub use what_if::{ParChange, what_if};
