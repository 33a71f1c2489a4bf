//! The search for every level that is not plain. With companions it is A*.

use std::ops::ControlFlow;

use crate::puzzle::{Board, Cost, Level, Numbering, Position, Spoils, Tile};
use crate::solver::graph::{Graph, Number};
use crate::solver::sweep::{Bound, LARGEST_BOUND, Sweep, Trail, Unbounded};
use crate::solver::watcher::Watcher;
use crate::solver::{Algorithm, CostToGo, Route, Solution};

/// Gives up once par is known to be over `budget`.
pub fn search(level: &Level, budget: Cost, watcher: &mut impl Watcher) -> Solution {
    let graph = Graph::new(level);
    match level.has_companions().then(|| LoneHero::new(level)).flatten() {
        Some(bound) => sweep(&graph, &bound, budget, Algorithm::AStar, watcher),
        None => sweep(&graph, Unbounded, budget, Algorithm::Dijkstra, watcher),
    }
}

fn sweep(
    graph: &Graph,
    bound: impl Bound,
    budget: Cost,
    algorithm: Algorithm,
    watcher: &mut impl Watcher,
) -> Solution {
    let mut is_won = false;
    let sweep = Sweep::run(graph, bound, Trail::KEPT, watcher, |position, cost| {
        let is_over_budget = budget < Cost::MAX && cost + bound.of(position).unwrap_or(0) > budget;
        is_won = !is_over_budget && graph.is_won(position);
        if is_won || is_over_budget { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    let route = is_won.then(|| Route::of_moves(graph.level(), &sweep.route()));
    Solution { route, expanded: (sweep.reached() - usize::from(is_won)) as u64, algorithm }
}

/// What the hero would pay alone, with no sentry, every gate that can open open, and leave to stop on ice.
struct LoneHero<'a> {
    numbering: &'a Numbering,
    /// For each stage and spot. [`DEAD_END`] where even that hero cannot win.
    costs: Vec<u8>,
}

const DEAD_END: u8 = u8::MAX;

impl<'a> LoneHero<'a> {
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
            let position =
                Position { companions, taken: Spoils::NONE, swapped: false, ..numbering.position(number) };
            table.cost(position).map_or(DEAD_END, |cost| cost.min(LARGEST_BOUND) as u8)
        };
        let stages = (numbering.count() / numbering.groups().len()) as u32 / numbering.spot_count();
        let of_stage = |stage| (0..numbering.spot_count()).map(move |spot| numbering.join(stage, 0, spot));
        Some(Self { numbering, costs: (0..stages).flat_map(of_stage).map(cost).collect() })
    }
}

impl Bound for &LoneHero<'_> {
    #[inline(always)]
    fn of(&self, position: Number) -> Option<Cost> {
        let (stage, _, hero) = self.numbering.split(position);
        let cost = self.costs[(stage * self.numbering.spot_count() + hero) as usize];
        (cost != DEAD_END).then_some(cost.into())
    }
}
