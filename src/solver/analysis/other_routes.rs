//! The best routes themselves, as many as anyone would look through.

use std::collections::{BTreeMap, HashSet};

use super::best_route_graph::BestRouteGraph;
use crate::puzzle::Move;
use crate::solver::{CancelToken, CostToGo};

/// Bound the memory of the search, and of the routes that it gives.
const MAX_LINKS: usize = 1 << 21;
const MAX_MOVES: usize = 1 << 18;

/// A position, and the place among the links of the one before it.
#[derive(Clone, Copy)]
struct RouteLink {
    node: usize,
    previous: Option<usize>,
}

/// Best routes that differ from one another and from `known`, as they are counted. At `most` so many.
pub(crate) fn other_best_routes(
    table: &CostToGo,
    known: &[Move],
    limit: usize,
    cancel: &CancelToken,
) -> Vec<Vec<Move>> {
    let (level, Some(graph)) = (table.level(), BestRouteGraph::new(table, cancel)) else { return Vec::new() };
    let regions_of = |route: &[Move]| -> Vec<Option<usize>> {
        let paid = route.iter().filter(|step| step.cost > 0);
        let node_after = |step: &Move| graph.node_of_position.get(&step.to);
        paid.map(|step| node_after(step).map(|&node| graph.region_of_node[node])).collect()
    };
    let (known, mut routes, mut moves) = (regions_of(known), Vec::new(), 0);
    let mut links = vec![RouteLink { node: 0, previous: None }];
    // Routes that have passed the same places so far are followed together, as their last links.
    let mut waiting = vec![vec![0]];
    while let Some(mut ends) = waiting.pop().filter(|_| !cancel.is_cancelled()) {
        if routes.len() == limit || links.len() > MAX_LINKS || moves > MAX_MOVES {
            break;
        }
        let mut seen: HashSet<usize> = ends.iter().map(|&end| links[end].node).collect();
        let mut groups: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
        let mut visited_count = 0;
        while let Some(&end) = ends.get(visited_count) {
            visited_count += 1;
            if level.is_won(graph.positions[links[end].node]) {
                let back = std::iter::successors(Some(end), |&link| links[link].previous);
                let positions: Vec<_> = back.map(|link| graph.positions[links[link].node]).collect();
                let route = level.moves_through(level.start(), positions.into_iter().rev().skip(1));
                moves += route.len();
                routes.extend((regions_of(&route) != known).then_some(route));
                break;
            }
            for &(node, cost) in graph.edges[links[end].node].iter().filter(|(node, _)| seen.insert(*node)) {
                if cost == 0 {
                    ends.push(links.len());
                } else {
                    groups.entry(graph.region_of_node[node]).or_default().push(links.len());
                }
                links.push(RouteLink { node, previous: Some(end) });
            }
        }
        waiting.extend(groups.into_values().rev());
    }
    routes
}
