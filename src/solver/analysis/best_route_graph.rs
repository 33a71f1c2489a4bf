//! The best routes of a level as a graph.

use std::collections::HashMap;

use crate::puzzle::{Cost, Position};
use crate::solver::{CancelToken, CostToGo};

/// No search of the best routes holds more positions than this. It bounds their memory.
pub(crate) const MAX_ROUTE_POSITIONS: usize = 1 << 18;
/// Free steps can make a search of them visit a position many times. This bounds its time.
pub(super) const MAX_VISITS: usize = 1 << 25;

/// The positions on best routes, numbered from 0 for the start, and the moves between them.
///
/// Positions that free steps join are one *place*. Two routes differ if their paid moves end in
/// different places. So for a Castle or Footman every stop counts, while a Wizard's jumps count
/// only by the region that they land in.
pub(super) struct BestRouteGraph {
    pub positions: Vec<Position>,
    pub node_of_position: HashMap<Position, usize>,
    pub edges: Vec<Vec<(usize, Cost)>>,
    /// For each position, the first of its place.
    pub region_of_node: Vec<usize>,
}

impl BestRouteGraph {
    pub fn new(table: &CostToGo, cancel: &CancelToken) -> Option<Self> {
        let start = table.level().start();
        let (mut positions, mut node_of_position) = (vec![start], HashMap::from([(start, 0)]));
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

/// In a union-find forest.
fn find_root(parents: &mut [usize], mut node: usize) -> usize {
    while parents[node] != node {
        parents[node] = parents[parents[node]];
        node = parents[node];
    }
    node
}
