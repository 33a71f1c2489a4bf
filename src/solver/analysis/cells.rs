//! Cell by cell: what can be reached, what remains from there, and where the piece gets stuck.

use std::collections::HashSet;

use crate::puzzle::{Cell, Cost, ItemSet, Size};
use crate::solver::reachable::visit_reachable_positions;
use crate::solver::{CancelToken, CostToGo};

#[derive(Clone, Copy, Default)]
struct CellFacts {
    /// Means something only where the level can be won from. An `Option` would take half as much again.
    cost_to_go: Cost,
    can_win: bool,
    is_reached: bool,
    is_dead_end: bool,
}

/// Why a level has no route.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct UnreachableTargets {
    /// The gems that no route picks up.
    pub gems: Vec<Cell>,
    /// The goal, if no route rests on it.
    pub goal: Option<Cell>,
}

pub(crate) struct CellAnalysis {
    size: Size,
    cells: Vec<CellFacts>,
    pub unreachable: Option<UnreachableTargets>,
}

impl CellAnalysis {
    pub fn new(table: &CostToGo, cancel: &CancelToken) -> Self {
        let (level, size) = (table.level(), table.level().size());
        let mut cells = vec![CellFacts::default(); size.area()];
        let mut collected = ItemSet::EMPTY;
        let mut best_scores = vec![Cost::MAX; size.area()];
        visit_reachable_positions(level, Cost::MAX, cancel, |position, spent| {
            let (index, to_go) = (size.index(position.cell), table.cost(position));
            let cell = &mut cells[index];
            if let Some(to_go) = to_go.filter(|to_go| spent + to_go < best_scores[index]) {
                best_scores[index] = spent + to_go;
                cell.cost_to_go = to_go;
                cell.can_win = true;
            }
            cell.is_reached = true;
            cell.is_dead_end |= to_go.is_none();
            collected = collected.union(position.collected_gems);
        });
        // Best routes may reach one cell at different stages. The one that is drawn decides.
        if !cancel.is_cancelled() {
            let mut visited = HashSet::from([level.start().cell]);
            for step in table.route(level.start()).filter(|step| visited.insert(step.to.cell)) {
                cells[size.index(step.to.cell)].cost_to_go = table.cost(step.to).unwrap_or_default();
            }
        }
        let unreachable = table.par().is_none().then(|| UnreachableTargets {
            gems: level
                .gems()
                .iter()
                .copied()
                .filter(|&gem| !collected.contains(level.gem_at(gem)))
                .collect(),
            goal: Some(level.goal()).filter(|&goal| !cells[size.index(goal)].is_reached),
        });
        Self { size, cells, unreachable }
    }

    fn at(&self, cell: Cell) -> CellFacts {
        if self.size.contains(cell) { self.cells[self.size.index(cell)] } else { CellFacts::default() }
    }

    pub fn is_reached(&self, cell: Cell) -> bool {
        self.at(cell).is_reached
    }

    /// What remains to pay when the best route by way of `cell` first rests on it.
    pub fn cost_to_go(&self, cell: Cell) -> Option<Cost> {
        let facts = self.at(cell);
        facts.can_win.then_some(facts.cost_to_go)
    }

    /// Whether the piece can rest on `cell` with no way left to win.
    pub fn is_dead_end(&self, cell: Cell) -> bool {
        self.at(cell).is_dead_end
    }
}
