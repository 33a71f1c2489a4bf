//! The graph has exactly the moves that the rules give, both ways round.

use std::collections::{BTreeSet, HashSet};

use proptest::prelude::*;

use crate::puzzle::{Cost, Level, Position};
use crate::solver::CostToGo;
use crate::solver::graph::{MoveVisitor, PositionGraph, PositionId};
use crate::testing::{any_level_with_companions, seeded_config};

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

fn reachable_positions(level: &Level) -> HashSet<Position> {
    let (mut found, mut waiting) = (HashSet::from([level.start()]), vec![level.start()]);
    while let Some(position) = waiting.pop() {
        waiting.extend(level.moves(position).iter().map(|step| step.to).filter(|&next| found.insert(next)));
    }
    found
}

proptest! {
    #![proptest_config(seeded_config(600))]

    #[test]
    fn the_graph_has_the_moves_of_the_rules(level in any_level_with_companions(5)) {
        let (graph, positions) = (PositionGraph::new(&level), reachable_positions(&level));
        let number = |position| level.numbering().position_id(position);
        let (mut ruled, mut forward, mut backward) = (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
        for &position in &positions {
            let here = number(position);
            prop_assert_eq!(level.numbering().position(here), position);
            prop_assert_eq!(graph.is_won(here), level.is_won(position));
            ruled.extend(level.moves(position).iter().map(|step| (here, number(step.to), step.cost)));

            let (mut moves, mut origins) = (MoveCollector::default(), MoveCollector::default());
            if !graph.is_won(here) {
                graph.visit_hero_moves(here, &mut moves);
 graph.visit_companion_moves(here, &mut moves);
            }
            graph.visit_predecessors(here, &mut origins);
            forward.extend(moves.0.into_iter().map(|(to, cost)| (here, to, cost)));
            origins.0.retain(|&(from, _)| !graph.is_won(from) && positions.contains(&level.numbering().position(from)));
            backward.extend(origins.0.into_iter().map(|(from, cost)| (from, here, cost)));
        }
        prop_assert_eq!(&forward, &ruled);
        prop_assert_eq!(&backward, &ruled);
    }

    #[test]
    fn the_table_is_right_for_every_position_that_can_be_reached(level in any_level_with_companions(5)) {
        let table = CostToGo::new(&level);
        for position in reachable_positions(&level) {
            let finishes = level.moves(position).into_iter().filter_map(|step| Some(step.cost + table.cost(step.to)?));
            prop_assert_eq!(table.cost(position), if level.is_won(position) { Some(0) } else { finishes.min() });
            let end = table.route(position).last().map_or(position, |step| step.to);
            prop_assert_eq!(level.is_won(end), table.cost(position).is_some());
        }
    }
}
