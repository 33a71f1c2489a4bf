//! The graph of all the positions and moves that are on a level's best routes.
//!
//! Positions that are joined by free steps form one *region*. Two routes are different if their paid moves
//! end in different regions. So every stop of a Castle or a Footman counts, while a Wizard's jump counts only
//! by the region in which it lands.

use std::collections::HashMap;

use crate::puzzle::{Cost, Position};
use crate::solver::{CancelToken, CostToGo};

/// The most positions that a search of the best routes may hold, which limits its memory.
pub(crate) const MAX_ROUTE_POSITIONS: usize = 1 << 18;

/// The positions on best routes and the moves between them. A *node* is an index into `positions`, and node 0
/// is the start.
pub(super) struct BestRouteGraph {
    pub positions: Vec<Position>,
    pub node_of_position: HashMap<Position, usize>,
    /// For each node, the node that each best move leads to, and the move's cost.
    pub edges: Vec<Vec<(usize, Cost)>>,
    /// For each node, the lowest node of its region.
    pub region_of_node: Vec<usize>,
}

impl BestRouteGraph {
    /// Follows every best move from the start. Returns `None` if it is cancelled, or finds more than
    /// [`MAX_ROUTE_POSITIONS`].
    pub fn new(table: &CostToGo, cancel: &CancelToken) -> Option<Self> {
        let start = table.level().start();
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
