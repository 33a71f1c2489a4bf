//! How many different best routes a level has.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use crate::puzzle::Cost;
use crate::solver::{Cancel, CostToGo};

/// No search of the best routes holds more positions than this. It bounds their memory.
pub(crate) const MAX_ROUTE_POSITIONS: usize = 1 << 18;
/// Free steps can make a count visit a position many times. This bounds its time.
const MAX_VISITS: usize = 1 << 25;
/// People are told no larger number.
const LARGEST_SHOWN: u64 = 1_000_000;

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

/// Positions on best routes that free steps join are one *place*. Two routes differ if their paid
/// moves end in different places. So for a Castle or Footman every stop counts, while a Wizard's
/// jumps count only by the region that they land in.
pub(crate) fn count_best_routes(table: &CostToGo, cancel: &Cancel) -> RouteCount {
    let count = match table.par() {
        None => Some(0),
        Some(par) => BestMoves::new(table, cancel).and_then(|graph| count(graph, par, cancel)),
    };
    match count {
        Some(count @ ..=LARGEST_SHOWN) => RouteCount::Few(count),
        Some(count) => RouteCount::Many(count),
        None => RouteCount::Uncounted,
    }
}

fn count(mut graph: BestMoves, par: Cost, cancel: &Cancel) -> Option<u64> {
    // Routes that have passed the same places so far are followed together, as the set of
    // positions they may be in. The most left to pay comes off first.
    let mut waiting: BTreeMap<(Cost, BTreeSet<usize>), u64> =
        BTreeMap::from([((par, BTreeSet::from([0])), 1)]);
    let mut total: u64 = 0;
    let mut visits = 0;
    while let Some(((remaining, mut nodes), ways)) = waiting.pop_last() {
        if remaining == 0 {
            total = total.saturating_add(ways);
            continue;
        }
        let mut landings: BTreeMap<(Cost, usize), BTreeSet<usize>> = BTreeMap::new();
        let mut unwalked: Vec<usize> = nodes.iter().copied().collect();
        while let Some(node) = unwalked.pop() {
            visits += 1;
            if visits > MAX_VISITS || cancel.is_cancelled() {
                return None;
            }
            for edge in 0..graph.edges[node].len() {
                let (next, cost) = graph.edges[node][edge];
                if cost > 0 {
                    landings.entry((remaining - cost, graph.place(next))).or_default().insert(next);
                } else if nodes.insert(next) {
                    unwalked.push(next);
                }
            }
        }
        for ((remaining, _), nodes) in landings {
            let count = waiting.entry((remaining, nodes)).or_default();
            *count = count.saturating_add(ways);
        }
    }
    Some(total)
}

/// The positions on best routes, numbered from 0 for the start, and the moves between them.
struct BestMoves {
    edges: Vec<Vec<(usize, Cost)>>,
    /// A union-find forest of the places.
    parents: Vec<usize>,
}

impl BestMoves {
    fn new(table: &CostToGo, cancel: &Cancel) -> Option<Self> {
        let start = table.level().start();
        let mut graph = Self { edges: Vec::new(), parents: vec![0] };
        let (mut positions, mut numbers) = (vec![start], HashMap::from([(start, 0)]));
        while graph.edges.len() < positions.len() {
            if positions.len() > MAX_ROUTE_POSITIONS || cancel.is_cancelled() {
                return None;
            }
            let (node, mut edges) = (graph.edges.len(), Vec::new());
            table.visit_best_moves(positions[node], |step| {
                let next = *numbers.entry(step.to).or_insert_with(|| {
                    graph.parents.push(positions.len());
                    positions.push(step.to);
                    positions.len() - 1
                });
                if step.cost == 0 {
                    let (here, there) = (graph.place(node), graph.place(next));
                    graph.parents[here.max(there)] = here.min(there);
                }
                edges.push((next, step.cost));
            });
            graph.edges.push(edges);
        }
        Some(graph)
    }

    fn place(&mut self, mut node: usize) -> usize {
        while self.parents[node] != node {
            self.parents[node] = self.parents[self.parents[node]];
            node = self.parents[node];
        }
        node
    }
}
