//! The search for every level that has no optimised search of its own.
//!
//! A large level, and a Castle with several companions on nothing but ice, get the guided search. Any other
//! level gets a [`ForwardSearch`]. Without companions that is Dijkstra's search. Companions multiply the
//! number of positions, so with them it is A*, and [`SoloHeroCosts`] is its lower bound.

use std::ops::ControlFlow;

use crate::puzzle::{Cost, Level, PositionNumbering};
use crate::solver::forward_search::{ForwardSearch, LowerBound, MAX_LOWER_BOUND, VisitLog, ZeroBound};
use crate::solver::guided::{self, BoundKind, GuidedSearch, StopAt};
use crate::solver::solo_hero::SoloHeroCosts;
use crate::solver::{
    Algorithm, Distance, PositionGraph, PositionId, Route, SearchGaveUp, SearchLimits, SearchObserver,
    SearchResult, Solution,
};

/// The most positions of an ice level for which a [`ForwardSearch`] is quicker than the guided search, which
/// takes longer to set up.
const MAX_SMALL_ICE_POSITIONS: usize = 1 << 17;

/// Solves any level.
pub fn search(level: &Level, limits: SearchLimits, observer: &mut impl SearchObserver) -> SearchResult {
    if level.is_large() || (guided::is_ice_level(level) && level.position_count() > MAX_SMALL_ICE_POSITIONS) {
        return run_guided(level, limits, observer);
    }
    match level.has_companions().then(|| SoloHeroBound::new(level)).flatten() {
        Some(bound) => run_forward(level, &bound, limits.max_cost, observer),
        None => run_forward(level, ZeroBound, limits.max_cost, observer),
    }
}

fn run_guided(level: &Level, limits: SearchLimits, observer: &mut impl SearchObserver) -> SearchResult {
    let space = guided::space_for(level, BoundKind::Best);
    let search = GuidedSearch::run(&*space, level.start(), limits, StopAt::FirstWin, observer);
    let expanded = search.stored_count() as u64;
    let route = match search.distance {
        Distance::AtLeast(at_least) => return Err(SearchGaveUp { at_least, expanded }),
        Distance::NoRoute => None,
        Distance::Exactly(_) => {
            let positions = search.best_route().into_iter().filter_map(|entry| entry.next);
            Some(Route::from_moves(level, &level.moves_through(level.start(), positions)))
        }
    };
    Ok(Solution { route, expanded, algorithm: Algorithm::AStar })
}

/// Runs a [`ForwardSearch`], which gives up once par is known to be over `max_cost`.
fn run_forward<B: LowerBound>(
    level: &Level,
    bound: B,
    max_cost: Cost,
    observer: &mut impl SearchObserver,
) -> SearchResult {
    let graph = &PositionGraph::new(level);
    let algorithm = if B::IS_INFORMED { Algorithm::AStar } else { Algorithm::Dijkstra };
    let (mut is_won, mut is_too_costly) = (false, false);
    let search = ForwardSearch::run(graph, bound, VisitLog::FULL, observer, |position, cost| {
        is_too_costly = max_cost < Cost::MAX && cost + bound.of(position).unwrap_or(0) > max_cost;
        is_won = !is_too_costly && graph.is_won(position);
        if is_won || is_too_costly { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    let expanded = (search.log.length - usize::from(is_won)) as u64;
    if is_too_costly {
        return Err(SearchGaveUp { at_least: max_cost + 1, expanded });
    }
    let route = is_won.then(|| Route::from_moves(level, &search.route(level)));
    Ok(Solution { route, expanded, algorithm })
}

/// [`SoloHeroCosts`] in a form that is quick to read by [`PositionId`].
struct SoloHeroBound<'a> {
    numbering: &'a PositionNumbering,
    /// The bound, or [`DEAD_END`], for each combination of the hero's cell and the
    /// [`StateBits`](crate::puzzle::StateBits). Those bits are the collected gems, the captured sentries,
    /// whether the gates are swapped, and the hero's piece.
    costs: Vec<u8>,
}

/// The entry for a position from which the level certainly cannot be won.
const DEAD_END: u8 = u8::MAX;

impl<'a> SoloHeroBound<'a> {
    /// Returns `None` if [`SoloHeroCosts::new`] does.
    fn new(level: &'a Level) -> Option<Self> {
        let (costs, numbering) = (SoloHeroCosts::new(level)?, level.numbering());
        let cost =
            |id| costs.cost(numbering.position(id)).map_or(DEAD_END, |cost| cost.min(MAX_LOWER_BOUND) as u8);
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
