//! Listing a level's different best routes.
//!
//! This is a depth-first search of the [`BestRouteGraph`]. Partial routes that have passed through the same
//! regions count as one route, so they are followed together, as a group. Paid moves divide a group by the
//! region in which they end, and a group that reaches a won position gives one route.

use std::collections::{BTreeMap, HashSet};

use super::best_route_graph::BestRouteGraph;
use crate::puzzle::Move;
use crate::solver::{CancelToken, CostToGo};

/// The most routes that [`other_best_routes`] returns.
const MAX_ROUTES: usize = 99;
/// The limit on the memory of the search.
const MAX_LINKS: usize = 1 << 21;
/// The limit on the moves in all the returned routes together.
const MAX_MOVES: usize = 1 << 18;

/// The end of a partial route: a node of the graph, and the index of the link before it.
#[derive(Clone, Copy)]
struct RouteLink {
    node: usize,
    previous: Option<usize>,
}

/// Returns up to [`MAX_ROUTES`] best routes that differ from one another and from `known`. It returns
/// fewer, or none, if they would take too much memory.
pub(crate) fn other_best_routes(table: &CostToGo, known: &[Move], cancel: &CancelToken) -> Vec<Vec<Move>> {
    let (level, Some(graph)) = (table.level(), BestRouteGraph::new(table, cancel)) else { return Vec::new() };
    let regions_of = |route: &[Move]| -> Vec<Option<usize>> {
        let paid = route.iter().filter(|step| step.cost > 0);
        let node_after = |step: &Move| graph.node_of_position.get(&step.to);
        paid.map(|step| node_after(step).map(|&node| graph.region_of_node[node])).collect()
    };
    let (known, mut routes, mut moves) = (regions_of(known), Vec::new(), 0);
    let mut links = vec![RouteLink { node: 0, previous: None }];
    // Each group is a list of the indices of its routes' last links.
    let mut waiting = vec![vec![0]];
    while let Some(mut ends) = waiting.pop().filter(|_| !cancel.is_cancelled()) {
        if routes.len() == MAX_ROUTES || links.len() > MAX_LINKS || moves > MAX_MOVES {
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
