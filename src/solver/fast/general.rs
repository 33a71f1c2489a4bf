//! The search for every level that is not plain. With companions it is A*.

use std::ops::ControlFlow;

use crate::puzzle::{Board, Cost, ItemSet, Level, Position, PositionNumbering, Tile};
use crate::solver::forward_search::{ForwardSearch, LowerBound, MAX_LOWER_BOUND, VisitLog, ZeroBound};
use crate::solver::graph::{PositionGraph, PositionId};
use crate::solver::observer::SearchObserver;
use crate::solver::{Algorithm, CostToGo, Route, Solution};

/// Gives up once par is known to be over `budget`.
pub fn search(level: &Level, budget: Cost, watcher: &mut impl SearchObserver) -> Solution {
    let graph = PositionGraph::new(level);
    match level.has_companions().then(|| SoloHeroBound::new(level)).flatten() {
        Some(bound) => search_with_bound(&graph, &bound, budget, Algorithm::AStar, watcher),
        None => search_with_bound(&graph, ZeroBound, budget, Algorithm::Dijkstra, watcher),
    }
}

fn search_with_bound(
    graph: &PositionGraph,
    bound: impl LowerBound,
    budget: Cost,
    algorithm: Algorithm,
    watcher: &mut impl SearchObserver,
) -> Solution {
    let mut is_won = false;
    let sweep = ForwardSearch::run(graph, bound, VisitLog::FULL, watcher, |position, cost| {
        let is_over_budget = budget < Cost::MAX && cost + bound.of(position).unwrap_or(0) > budget;
        is_won = !is_over_budget && graph.is_won(position);
        if is_won || is_over_budget { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    let route = is_won.then(|| Route::from_moves(graph.level(), &sweep.route()));
    Solution { route, expanded: (sweep.visited_count() - usize::from(is_won)) as u64, algorithm }
}

/// What the hero would pay alone, with no sentry, every gate that can open open, and leave to stop on ice.
struct SoloHeroBound<'a> {
    numbering: &'a PositionNumbering,
    /// For each stage and spot. [`DEAD_END`] where even that hero cannot win.
    costs: Vec<u8>,
}

const DEAD_END: u8 = u8::MAX;

impl<'a> SoloHeroBound<'a> {
    /// `None` if that level would be past a limit, as it counts walls among its cells.
    fn new(level: &'a Level) -> Option<Self> {
        let eased = |tile| match tile {
            Tile::Gate(_) if !level.has_lever() => tile,
            Tile::Gate(_) | Tile::Lever | Tile::Ice | Tile::Sentry(_) => Tile::Floor,
            Tile::Floor
            | Tile::Wall
            | Tile::Rough(_)
            | Tile::Gem
            | Tile::Moat
            | Tile::OneWay(_)
            | Tile::Shrine(_) => tile,
        };
        let alone = level.edited(|plan| {
            plan.board = Board::from_fn(level.size(), |cell| eased(level.board().tile(cell)));
            plan.companions.clear();
        });
        let (table, numbering) = (CostToGo::new(&alone.ok()?), level.numbering());
        let companions = table.level().start().companions;
        let cost = |number| {
            let position = Position {
                companions,
                taken_sentries: ItemSet::EMPTY,
                has_swapped_gates: false,
                ..numbering.position(number)
            };
            table.cost(position).map_or(DEAD_END, |cost| cost.min(MAX_LOWER_BOUND) as u8)
        };
        let stages = (numbering.count() / numbering.groups().len()) as u32 / numbering.cell_id_count();
        let of_stage =
            |stage| (0..numbering.cell_id_count()).map(move |spot| numbering.encode(stage, 0, spot));
        Some(Self { numbering, costs: (0..stages).flat_map(of_stage).map(cost).collect() })
    }
}

impl LowerBound for &SoloHeroBound<'_> {
    #[inline(always)]
    fn of(&self, position: PositionId) -> Option<Cost> {
        let (stage, _, hero) = self.numbering.decode(position);
        let cost = self.costs[(stage * self.numbering.cell_id_count() + hero) as usize];
        (cost != DEAD_END).then_some(cost.into())
    }
}
