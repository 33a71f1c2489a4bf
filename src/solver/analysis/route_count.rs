//! Counting a level's different best routes.
//!
//! The count goes through the [`BestRouteGraph`] from the start. Partial routes that have passed through the
//! same regions count as one, and are represented by the set of nodes on which they may end. Routes with
//! equal sets continue in the same ways, so their counts are added and they are followed only once.

use std::collections::{BTreeMap, BTreeSet};

use super::best_route_graph::BestRouteGraph;
use crate::puzzle::Cost;
use crate::solver::{CancelToken, CostToGo};

/// The largest count that the game shows as a number.
const MAX_SHOWN_COUNT: u64 = 1_000_000;
/// The most visits that counting the routes may make, which limits its time. With free steps it can visit one
/// position many times.
const MAX_VISITS: usize = 1 << 25;

/// The number of different best routes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RouteCount {
    /// At most a million.
    Few(u64),
    /// Over a million. The number stops at `u64::MAX`.
    Many(u64),
    /// The best routes have too many positions to be counted.
    Uncounted,
}

impl RouteCount {
    /// Returns the count, or `None` if the routes were not counted.
    pub fn number(self) -> Option<u64> {
        match self {
            Self::Few(count) | Self::Many(count) => Some(count),
            Self::Uncounted => None,
        }
    }
}

/// Counts the best routes. The module of [`BestRouteGraph`] says when two routes are different.
pub(crate) fn count_best_routes(table: &CostToGo, cancel: &CancelToken) -> RouteCount {
    let count = match table.par() {
        None => Some(0),
        Some(par) => BestRouteGraph::new(table, cancel).and_then(|graph| count_routes(&graph, par, cancel)),
    };
    match count {
        Some(count @ ..=MAX_SHOWN_COUNT) => RouteCount::Few(count),
        Some(count) => RouteCount::Many(count),
        None => RouteCount::Uncounted,
    }
}

/// Returns `None` if it is cancelled, or needs more than [`MAX_VISITS`].
fn count_routes(graph: &BestRouteGraph, par: Cost, cancel: &CancelToken) -> Option<u64> {
    // The number of routes for each remaining cost and set of nodes. The highest cost is taken first, so a
    // count is complete before it is used.
    let mut waiting = BTreeMap::from([((par, BTreeSet::from([0])), 1_u64)]);
    let mut total: u64 = 0;
    let mut visits = 0;
    while let Some(((remaining, mut nodes), route_count)) = waiting.pop_last() {
        if remaining == 0 {
            total = total.saturating_add(route_count);
            continue;
        }
        // The nodes that one more paid move leads to, by remaining cost and region.
        let mut groups: BTreeMap<(Cost, usize), BTreeSet<usize>> = BTreeMap::new();
        let mut unvisited: Vec<usize> = nodes.iter().copied().collect();
        while let Some(node) = unvisited.pop() {
            visits += 1;
            if visits > MAX_VISITS || cancel.is_cancelled() {
                return None;
            }
            for &(next, cost) in &graph.edges[node] {
                if cost > 0 {
                    groups.entry((remaining - cost, graph.region_of_node[next])).or_default().insert(next);
                } else if nodes.insert(next) {
                    unvisited.push(next);
                }
            }
        }
        for ((remaining, _), nodes) in groups {
            let count = waiting.entry((remaining, nodes)).or_default();
            *count = count.saturating_add(route_count);
        }
    }
    Some(total)
}
