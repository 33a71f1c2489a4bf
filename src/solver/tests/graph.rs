//! Checks that the graph has exactly the moves that the rules give, forward and backward.

use std::collections::{BTreeSet, HashSet};

use pathfinding::prelude::bfs_reach;
use proptest::prelude::*;

use crate::puzzle::{Cost, Level, Position};
use crate::solver::{CostToGo, MoveVisitor, PositionGraph, PositionId};
use crate::testing::{any_level_with_companions, seeded_config};

/// A visitor that keeps every move, and never lets the graph skip one.
#[derive(Default)]
struct MoveCollector(Vec<(PositionId, Cost)>);

impl MoveVisitor for MoveCollector {
    fn visit(&mut self, other: PositionId, cost: Cost) {
        self.0.push((other, cost));
    }

    fn is_as_cheap(&self, _: PositionId) -> bool {
        false
    }
}

pub fn reachable_positions(level: &Level) -> HashSet<Position> {
    bfs_reach(level.start(), |&position| level.moves(position).into_iter().map(|step| step.to)).collect()
}

proptest! {
    #![proptest_config(seeded_config(600))]

    #[test]
    fn the_graph_has_the_moves_of_the_rules(level in any_level_with_companions(5)) {
        let (graph, positions) = (PositionGraph::new(&level), reachable_positions(&level));
        let id_of = |position| level.numbering().position_id(position);
        let (mut by_rules, mut forward, mut backward) = (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
        for &position in &positions {
            let id = id_of(position);
            prop_assert_eq!(level.numbering().position(id), position);
            prop_assert_eq!(graph.is_won(id), level.is_won(position));
            by_rules.extend(level.moves(position).iter().map(|step| (id, id_of(step.to), step.cost)));

            let (mut moves, mut origins) = (MoveCollector::default(), MoveCollector::default());
            if !graph.is_won(id) {
                graph.visit_hero_moves(id, &mut moves);
                graph.visit_companion_moves(id, &mut moves);
            }
            graph.visit_predecessors(id, &mut origins);
            forward.extend(moves.0.into_iter().map(|(to, cost)| (id, to, cost)));
            let is_reachable = |id| positions.contains(&level.numbering().position(id));
            origins.0.retain(|&(from, _)| !graph.is_won(from) && is_reachable(from));
            backward.extend(origins.0.into_iter().map(|(from, cost)| (from, id, cost)));
        }
        prop_assert_eq!(&forward, &by_rules);
        prop_assert_eq!(&backward, &by_rules);
    }

    #[test]
    fn the_table_is_right_for_every_position_that_can_be_reached(level in any_level_with_companions(5)) {
        let table = CostToGo::new(&level);
        for position in reachable_positions(&level) {
            let moves = level.moves(position);
            let best = moves.iter().filter_map(|step| Some(step.cost + table.cost(step.to)?)).min();
            prop_assert_eq!(table.cost(position), if level.is_won(position) { Some(0) } else { best });
            let end = table.route(position).last().map_or(position, |step| step.to);
            prop_assert_eq!(level.is_won(end), table.cost(position).is_some());
        }
    }
}
