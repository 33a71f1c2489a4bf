//! Counting and listing a level's different best routes.
//!
//! A Wizard's steps are *free*: they cost 0. Every other move is *paid*. Positions that are joined by free
//! steps form one *region*. Two routes are different if their paid moves end in different regions. So every
//! stop of a Castle or a Footman counts, while a Wizard's jump counts only by the region in which it lands.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use serde::{Deserialize, Serialize};

use crate::puzzle::{Cost, Move, Position};
use crate::solver::{CancelToken, CostToGo, Distance, MAX_ROUTE_POSITIONS};

/// The positions on best routes and the moves between them. A *node* is an index into `positions`, and node 0
/// is the start.
struct BestRouteGraph {
    positions: Vec<Position>,
    node_of_position: HashMap<Position, usize>,
    /// For each node, the node that each best move leads to, and the move's cost.
    edges: Vec<Vec<(usize, Cost)>>,
    /// For each node, the lowest node of its region.
    region_of_node: Vec<usize>,
}

impl BestRouteGraph {
    /// Follows every best move from the start. Returns `None` if it is cancelled, or finds more than
    /// [`MAX_ROUTE_POSITIONS`].
    fn new(table: &CostToGo, cancel: &CancelToken) -> Option<Self> {
        let start = table.level().start();
        if !table.search_best_routes(start, cancel) {
            return None;
        }
        let (mut positions, mut node_of_position) = (vec![start], HashMap::from([(start, 0)]));
        // `parents` is a union-find forest, in which the nodes of one region share a root.
        let (mut edges, mut parents) = (Vec::new(), vec![0]);
        while edges.len() < positions.len() {
            if positions.len() > MAX_ROUTE_POSITIONS || cancel.is_cancelled() {
                return None;
            }
            let (node, mut own_edges) = (edges.len(), Vec::new());
            table.visit_best_moves(positions[node], |step| {
                let next = *node_of_position.entry(step.to).or_insert_with(|| {
                    parents.push(positions.len());
                    positions.push(step.to);
                    positions.len() - 1
                });
                if step.cost == 0 {
                    let (root, other_root) = (find_root(&mut parents, node), find_root(&mut parents, next));
                    parents[root.max(other_root)] = root.min(other_root);
                }
                own_edges.push((next, step.cost));
            });
            edges.push(own_edges);
        }
        let region_of_node = (0..positions.len()).map(|node| find_root(&mut parents, node)).collect();
        Some(Self { positions, node_of_position, edges, region_of_node })
    }
}

/// Returns the root of `node` in a union-find forest, and shortens the path to it.
fn find_root(parents: &mut [usize], mut node: usize) -> usize {
    while parents[node] != node {
        parents[node] = parents[parents[node]];
        node = parents[node];
    }
    node
}

/// The largest count that the game shows as a number.
const MAX_SHOWN_COUNT: u64 = 1_000_000;
/// The maximum number of visits to nodes that counting the routes may make, which limits its time. With free
/// steps it can visit one position many times.
const MAX_VISITS: usize = 1 << 25;

/// The number of different best routes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum RouteCount {
    /// At most a million.
    Few(u64),
    /// Over a million. A count that does not fit is `u64::MAX`.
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

/// Counts the different best routes.
pub(crate) fn count_best_routes(table: &CostToGo, cancel: &CancelToken) -> RouteCount {
    BestRouteTotals::new(table, cancel).routes
}

/// The number of best routes, with the size of the graph in which they were counted.
pub(crate) struct BestRouteTotals {
    pub routes: RouteCount,
    /// The number of positions on best routes, or [`MAX_ROUTE_POSITIONS`] if they are not all known.
    pub positions: usize,
    /// The number of visits to positions that the count has made.
    pub visits: usize,
}

impl BestRouteTotals {
    /// Counts the best routes of the level that `table` was built for.
    pub fn new(table: &CostToGo, cancel: &CancelToken) -> Self {
        let uncounted = Self { routes: RouteCount::Uncounted, positions: MAX_ROUTE_POSITIONS, visits: 0 };
        let par = match table.search_par(cancel) {
            Distance::NoRoute => return Self { routes: RouteCount::Few(0), positions: 0, visits: 0 },
            Distance::AtLeast(_) => return uncounted,
            Distance::Exactly(par) => par,
        };
        let Some(graph) = BestRouteGraph::new(table, cancel) else { return uncounted };
        let mut visits = 0;
        let routes = match count_routes(&graph, par, &mut visits, cancel) {
            Some(count @ ..=MAX_SHOWN_COUNT) => RouteCount::Few(count),
            Some(count) => RouteCount::Many(count),
            None => RouteCount::Uncounted,
        };
        Self { routes, positions: graph.positions.len(), visits }
    }
}

/// Counts the routes in `graph`, and its own `visits` to nodes. Returns `None` if it is cancelled, or needs
/// more than [`MAX_VISITS`].
///
/// The count goes through the [`BestRouteGraph`] from the start. Partial routes that have passed through the
/// same regions count as one, and are represented by the set of nodes on which they may end. Routes with
/// equal sets continue in the same ways, so their counts are added and they are followed only once.
fn count_routes(graph: &BestRouteGraph, par: Cost, visits: &mut usize, cancel: &CancelToken) -> Option<u64> {
    // The number of routes for each remaining cost and set of nodes. The highest cost is taken first, so a
    // count is complete before it is used.
    let mut waiting = BTreeMap::from([((par, BTreeSet::from([0])), 1_u64)]);
    let mut total = 0_u64;
    while let Some(((remaining, mut nodes), route_count)) = waiting.pop_last() {
        if remaining == 0 {
            total = total.saturating_add(route_count);
            continue;
        }
        // The nodes that one more paid move leads to, by remaining cost and region.
        let mut groups: BTreeMap<(Cost, usize), BTreeSet<usize>> = BTreeMap::new();
        let mut unvisited: Vec<usize> = nodes.iter().copied().collect();
        while let Some(node) = unvisited.pop() {
            *visits += 1;
            if *visits > MAX_VISITS || cancel.is_cancelled() {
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

/// The maximum number of [`RouteLink`]s that [`other_best_routes`] may hold, which limits its memory.
const MAX_LINKS: usize = 1 << 21;
/// The limit on the moves in all the returned routes together.
const MAX_MOVES: usize = 1 << 18;

/// The end of a partial route: a node of the graph, and the index of the link before it.
#[derive(Clone, Copy)]
struct RouteLink {
    node: usize,
    previous: Option<usize>,
}

/// Returns up to `limit` best routes that differ from one another and from the route `known`. It returns
/// fewer, or none, if they would take too much memory.
///
/// This is a depth-first search of the [`BestRouteGraph`]. Partial routes that have passed through the same
/// regions count as one route, so they are followed together, as a group. Paid moves divide a group by the
/// region in which they end, and a group that reaches a won position gives one route.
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
    // Each group is a list of the indices of its routes' last links.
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
