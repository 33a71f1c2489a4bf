//! The *intended route*, which is the solution that the designer recorded with a level, and how other routes
//! compare with it.
//!
//! A Wizard's steps are *free*: they cost 0. Every other move is *paid*.

use serde::{Deserialize, Serialize};

use super::Regions;
use crate::puzzle::{Cell, Cost, Level, Move, PartialReplay, Refusal, total_cost};

/// The result of replaying the intended route, which may have been recorded before the level was edited.
#[derive(Serialize, Deserialize)]
pub(crate) enum IntendedRouteStatus {
    /// The level has no intended route.
    None,
    /// The route does not win. Holds the moves that are legal, up to the first that is not.
    Broken(Vec<Move>, BrokenReason),
    Wins(Vec<Move>),
}

/// Why an intended route does not win.
#[derive(Serialize, Deserialize)]
pub(crate) enum BrokenReason {
    /// Every move is legal, but the last does not end on the goal with every gem.
    DoesNotWin,
    /// The rules refuse the move to this cell. A route selects a companion by naming its cell, so the cell
    /// may instead be where a companion stood when the route was recorded.
    NoCompanionOrMove(Cell, Refusal),
    /// The rules refuse the move to this cell.
    MoveRefused(Cell, Refusal),
}

/// What is wrong with an intended route, in brief.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) enum IntendedRouteWarning {
    Broken,
    /// The route wins for this cost, which is more than par.
    OverPar(Cost),
}

impl IntendedRouteStatus {
    /// Returns the cost of the intended route, or `None` unless there is one that wins.
    pub fn score(&self) -> Option<Cost> {
        match self {
            Self::Wins(moves) => Some(total_cost(moves)),
            Self::None | Self::Broken(..) => None,
        }
    }

    /// Replays the intended route of `level`.
    pub fn new(level: &Level) -> Self {
        let stops = &level.blueprint().intended;
        let PartialReplay { moves, refused } = level.replay_until_refused(level.start(), stops);
        match refused {
            _ if stops.is_empty() => Self::None,
            None if level.is_won(level.position_after(&moves)) => Self::Wins(moves),
            None => Self::Broken(moves, BrokenReason::DoesNotWin),
            Some((cell, refusal)) if level.has_companions() || matches!(refusal, Refusal::OutOfReach(_)) => {
                Self::Broken(moves, BrokenReason::NoCompanionOrMove(cell, refusal))
            }
            Some((cell, refusal)) => Self::Broken(moves, BrokenReason::MoveRefused(cell, refusal)),
        }
    }

    /// Returns what is wrong with the route, or `None` if it wins for `par` or the level has no intended
    /// route.
    pub fn warning(&self, par: Cost) -> Option<IntendedRouteWarning> {
        use IntendedRouteWarning::{Broken, OverPar};
        match self {
            Self::Broken(..) => Some(Broken),
            Self::Wins(moves) => Some(total_cost(moves)).filter(|&cost| cost > par).map(OverPar),
            Self::None => None,
        }
    }
}

/// A winning intended route, prepared for comparison with other routes.
///
/// It is kept as the regions in which its paid moves end. A region is a set of positions that free steps
/// join, so two routes that differ only in free steps are the same.
#[derive(Serialize, Deserialize)]
pub(crate) struct IntendedRoute {
    cost: Cost,
    known_regions: Regions,
    /// The region in which each paid move ends, in order.
    regions: Vec<usize>,
}

/// The first paid move of a route that the intended route does not make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct RouteDeparture {
    /// Its number among the paid moves, counted from 1.
    pub move_number: usize,
    /// The cell on which the move starts.
    pub from: Cell,
}

/// How a winning route compares with the intended route.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum RouteComparison {
    /// It stops in each of the intended regions in order, whatever else it does.
    Follows,
    /// It is no cheaper, and does not follow the intended route.
    Avoids,
    /// It is cheaper than the intended route.
    Beats,
}

impl IntendedRoute {
    /// Returns the level's intended route, or `None` unless it has one that wins.
    pub fn new(level: &Level) -> Option<Self> {
        let IntendedRouteStatus::Wins(moves) = IntendedRouteStatus::new(level) else { return None };
        let mut known_regions = Regions::default();
        let regions = known_regions.number_route(level, &moves);
        Some(Self { cost: total_cost(&moves), known_regions, regions })
    }

    /// Returns where `route` leaves the intended route, or `None` if it never does.
    pub fn departure(&self, route: &[Move]) -> Option<RouteDeparture> {
        let mut paid = route.iter().filter(|step| step.cost > 0).enumerate();
        let (index, step) = paid.find(|&(index, step)| {
            self.regions.get(index).is_none_or(|&region| !self.ends_in_region(step, region))
        })?;
        Some(RouteDeparture { move_number: index + 1, from: step.origin() })
    }

    /// Compares a winning route with the intended route.
    pub fn compare(&self, route: &[Move]) -> RouteComparison {
        let mut steps = route.iter();
        if total_cost(route) < self.cost {
            RouteComparison::Beats
        } else if self.regions.iter().all(|&region| steps.any(|step| self.ends_in_region(step, region))) {
            RouteComparison::Follows
        } else {
            RouteComparison::Avoids
        }
    }

    fn ends_in_region(&self, step: &Move, region: usize) -> bool {
        self.known_regions.region_of(step.to) == Some(region)
    }
}
