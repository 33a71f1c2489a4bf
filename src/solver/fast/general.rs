//! The search for every level that is not *plain*: it has companions, or a tile other than floor, walls and
//! rough ground. It runs a [`ForwardSearch`].
//!
//! Without companions that is Dijkstra's search. Companions multiply the number of positions, so with them it
//! first solves an easier level in which the hero is alone, and uses those costs as the lower bound for A*.
//! If the easier level has too many positions, it uses Dijkstra's search after all.

use std::ops::ControlFlow;

use crate::puzzle::{Cost, ItemSet, Level, Position, PositionNumbering, Tile};
use crate::solver::forward_search::{ForwardSearch, LowerBound, MAX_LOWER_BOUND, VisitLog, ZeroBound};
use crate::solver::{Algorithm, CostToGo, PositionGraph, PositionId, Route, SearchObserver, Solution};

/// Solves any level. Gives up, and returns no route, once par is known to be over `budget`.
pub fn search(level: &Level, budget: Cost, observer: &mut impl SearchObserver) -> Solution {
    match level.has_companions().then(|| SoloHeroBound::new(level)).flatten() {
        Some(bound) => run(level, &bound, budget, observer),
        None => run(level, ZeroBound, budget, observer),
    }
}

/// Does the work of [`search`] with the lower bound that it has chosen.
fn run<B: LowerBound>(level: &Level, bound: B, budget: Cost, observer: &mut impl SearchObserver) -> Solution {
    let graph = &PositionGraph::new(level);
    let algorithm = if B::IS_INFORMED { Algorithm::AStar } else { Algorithm::Dijkstra };
    let mut is_won = false;
    let search = ForwardSearch::run(graph, bound, VisitLog::FULL, observer, |position, cost| {
        let is_over_budget = budget < Cost::MAX && cost + bound.of(position).unwrap_or(0) > budget;
        is_won = !is_over_budget && graph.is_won(position);
        if is_won || is_over_budget { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    let route = is_won.then(|| Route::from_moves(level, &search.route(level)));
    Solution { route, expanded: (search.log.length - usize::from(is_won)) as u64, algorithm }
}

/// A lower bound from an easier level. That level has no companions, and its sentries, ice and levers are
/// replaced by floor. If there was a lever, the gates are replaced by floor too.
struct SoloHeroBound<'a> {
    numbering: &'a PositionNumbering,
    /// The bound, or [`DEAD_END`], for each combination of the hero's cell and the
    /// [`StateBits`](crate::puzzle::StateBits). Those bits are the collected gems, the captured sentries,
    /// whether the gates are swapped, and the hero's piece.
    costs: Vec<u8>,
}

/// The entry for a position from which even the easier level cannot be won.
const DEAD_END: u8 = u8::MAX;

impl<'a> SoloHeroBound<'a> {
    /// Solves the easier level. Returns `None` if it has too many positions, which can happen although it is
    /// easier: without companions every cell counts towards that limit, but with companions walls and moats
    /// do not.
    fn new(level: &'a Level) -> Option<Self> {
        let relaxed = |tile| match tile {
            Tile::Gate(_) if !level.has_lever() => tile,
            Tile::Gate(_) | Tile::Lever | Tile::Ice | Tile::Sentry(_) => Tile::Floor,
            Tile::Floor | Tile::Wall | Tile::Rough(_) | Tile::Moat => tile,
            Tile::Gem | Tile::OneWay(_) | Tile::Shrine(_) => tile,
        };
        let alone = level.edited(|blueprint| {
            blueprint.board = level.board().map_tiles(relaxed);
            blueprint.companions.clear();
        });
        let (table, numbering) = (CostToGo::new(&alone.ok()?), level.numbering());
        let companions = table.level().start().companions;
        let cost = |id| {
            let position = Position { companions, has_swapped_gates: false, ..numbering.position(id) };
            let position = Position { taken_sentries: ItemSet::EMPTY, ..position };
            table.cost(position).map_or(DEAD_END, |cost| cost.min(MAX_LOWER_BOUND) as u8)
        };
        let state_count = (numbering.count() / numbering.groups().len()) as u32 / numbering.cell_id_count();
        let ids_in = |state| (0..numbering.cell_id_count()).map(move |hero| numbering.encode(state, 0, hero));
        Some(Self { numbering, costs: (0..state_count).flat_map(ids_in).map(cost).collect() })
    }
}

impl LowerBound for &SoloHeroBound<'_> {
    #[inline(always)]
    fn of(&self, position: PositionId) -> Option<Cost> {
        let (state, _, hero) = self.numbering.decode(position);
        let cost = self.costs[(state * self.numbering.cell_id_count() + hero) as usize];
        (cost != DEAD_END).then_some(cost.into())
    }
}
