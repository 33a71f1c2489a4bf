//! How many different best routes a level has.

use std::collections::{BTreeMap, BTreeSet};

use super::best_route_graph::{BestRouteGraph, MAX_VISITS};
use crate::puzzle::Cost;
use crate::solver::{CancelToken, CostToGo};

/// People are told no larger number.
const MAX_SHOWN_COUNT: u64 = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RouteCount {
    Few(u64),
    /// Over a million. The number stops at `u64::MAX`.
    Many(u64),
    /// The best routes cover too much ground to be counted.
    Uncounted,
}

impl RouteCount {
    pub fn number(self) -> Option<u64> {
        match self {
            Self::Few(count) | Self::Many(count) => Some(count),
            Self::Uncounted => None,
        }
    }
}

/// [`BestRouteGraph`] says when two routes differ.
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

fn count_routes(graph: &BestRouteGraph, par: Cost, cancel: &CancelToken) -> Option<u64> {
    // Routes that have passed the same places so far are followed together, as the set of
    // positions they may be in. The most left to pay comes off first.
    let mut waiting: BTreeMap<(Cost, BTreeSet<usize>), u64> =
        BTreeMap::from([((par, BTreeSet::from([0])), 1)]);
    let mut total: u64 = 0;
    let mut visits = 0;
    while let Some(((remaining, mut nodes), route_count)) = waiting.pop_last() {
        if remaining == 0 {
            total = total.saturating_add(route_count);
            continue;
        }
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
