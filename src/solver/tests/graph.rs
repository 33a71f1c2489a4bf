//! The graph has exactly the moves that the rules give, both ways round.

use std::collections::{BTreeSet, HashSet};

use proptest::prelude::*;

use crate::puzzle::{Cost, Level, Position};
use crate::solver::CostToGo;
use crate::solver::graph::{Graph, Number, Visitor};
use crate::testing::{any_company, seeded};

#[derive(Default)]
struct Everything(Vec<(Number, Cost)>);

impl Visitor for Everything {
    fn visit(&mut self, other: Number, cost: Cost) {
        self.0.push((other, cost));
    }

    fn is_as_cheap(&self, _: Number) -> bool {
        false
    }
}

fn reachable(level: &Level) -> HashSet<Position> {
    let (mut found, mut waiting) = (HashSet::from([level.start()]), vec![level.start()]);
    while let Some(position) = waiting.pop() {
        waiting.extend(level.moves(position).iter().map(|step| step.to).filter(|&next| found.insert(next)));
    }
    found
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn the_graph_has_the_moves_of_the_rules(level in any_company(5)) {
        let (graph, positions) = (Graph::new(&level), reachable(&level));
        let number = |position| level.numbering().number(position);
        let (mut ruled, mut forward, mut backward) = (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
        for &position in &positions {
            let here = number(position);
            prop_assert_eq!(level.numbering().position(here), position);
            prop_assert_eq!(graph.is_won(here), level.is_won(position));
            ruled.extend(level.moves(position).iter().map(|step| (here, number(step.to), step.cost)));

            let (mut moves, mut origins) = (Everything::default(), Everything::default());
            if !graph.is_won(here) {
                graph.visit_heros_moves(here, &mut moves);
 graph.visit_companions_moves(here, &mut moves);
            }
            graph.visit_origins(here, &mut origins);
            forward.extend(moves.0.into_iter().map(|(to, cost)| (here, to, cost)));
            origins.0.retain(|&(from, _)| !graph.is_won(from) && positions.contains(&level.numbering().position(from)));
            backward.extend(origins.0.into_iter().map(|(from, cost)| (from, here, cost)));
        }
        prop_assert_eq!(&forward, &ruled);
        prop_assert_eq!(&backward, &ruled);
    }

    #[test]
    fn the_table_is_right_for_every_position_that_can_be_reached(level in any_company(5)) {
        let table = CostToGo::new(&level);
        for position in reachable(&level) {
            let finishes = level.moves(position).into_iter().filter_map(|step| Some(step.cost + table.cost(step.to)?));
            prop_assert_eq!(table.cost(position), if level.is_won(position) { Some(0) } else { finishes.min() });
            let end = table.route(position).last().map_or(position, |step| step.to);
            prop_assert_eq!(level.is_won(end), table.cost(position).is_some());
        }
    }
}
