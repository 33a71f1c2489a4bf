//! Facts about each cell: whether the hero can reach it, the cost to win from it, and whether the hero can be
//! on it in a *dead end*, which is a position from which the level cannot be won.
//!
//! Many positions can have the hero on one cell. A search visits every position that can be reached, and
//! combines their entries in the [`CostToGo`] table.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use crate::puzzle::{Cell, Cost, ItemSet, Size};
use crate::solver::reachable::visit_reachable_positions;
use crate::solver::{CancelToken, CostToGo, Distance};

/// What is known about one cell.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct CellFacts {
    /// Valid only if `can_win` is true. An `Option` would make this struct 50 % larger.
    cost_to_go: Cost,
    can_win: bool,
    is_reached: bool,
    is_dead_end: bool,
}

/// The reason that a level has no route. If both fields are empty, each gem and the goal can be reached, but
/// not all in one route.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct UnreachableTargets {
    /// The gems that no route picks up.
    pub gems: Vec<Cell>,
    /// The goal, if the hero can never stop on it.
    pub goal: Option<Cell>,
}

/// The facts about every cell of a level.
#[derive(Serialize, Deserialize)]
pub(crate) struct CellAnalysis {
    size: Size,
    cells: Vec<CellFacts>,
    has_dead_ends: bool,
    /// Why the level has no route. `None` if it has one.
    pub unreachable: Option<UnreachableTargets>,
}

impl CellAnalysis {
    /// Analyses the level that `table` was built for, by visiting every position that can be reached. Returns
    /// `None` unless `table` holds every position.
    pub fn new(table: &CostToGo, cancel: &CancelToken) -> Option<Self> {
        if !table.has_table() {
            return None;
        }
        let (level, size) = (table.level(), table.level().size());
        let mut cells = vec![CellFacts::default(); size.area()];
        let mut collected = ItemSet::EMPTY;
        let mut best_scores = vec![Cost::MAX; size.area()];
        visit_reachable_positions(level, Cost::MAX, cancel, |position, spent| {
            let (index, to_go) = (size.index(position.cell), table.known(position).exact());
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
        // Best routes may reach one cell with different costs to go. Use those of the route that is drawn.
        if !cancel.is_cancelled() {
            let mut visited = HashSet::from([level.start().cell]);
            for step in table.route(level.start()).filter(|step| visited.insert(step.to.cell)) {
                cells[size.index(step.to.cell)].cost_to_go = table.known(step.to).exact().unwrap_or_default();
            }
        }
        let is_missed = |&gem: &Cell| !collected.contains(level.gem_at(gem));
        let unreachable = (table.par() == Distance::NoRoute).then(|| UnreachableTargets {
            gems: level.gems().iter().copied().filter(is_missed).collect(),
            goal: Some(level.goal()).filter(|&goal| !cells[size.index(goal)].is_reached),
        });
        let has_dead_ends = cells.iter().any(|cell| cell.is_dead_end);
        Some(Self { size, cells, has_dead_ends, unreachable })
    }

    fn at(&self, cell: Cell) -> CellFacts {
        if self.size.contains(cell) { self.cells[self.size.index(cell)] } else { CellFacts::default() }
    }

    /// Returns whether the hero can stop on `cell`.
    pub fn is_reached(&self, cell: Cell) -> bool {
        self.at(cell).is_reached
    }

    /// Returns the cost that is left when the cheapest winning route through `cell` first stops there, or
    /// `None` if no winning route stops there.
    pub fn cost_to_go(&self, cell: Cell) -> Option<Cost> {
        let facts = self.at(cell);
        facts.can_win.then_some(facts.cost_to_go)
    }

    /// Returns whether any cell is a dead end.
    pub fn has_dead_ends(&self) -> bool {
        self.has_dead_ends
    }

    /// Returns whether the hero can stop on `cell` in a position from which the level cannot be won.
    pub fn is_dead_end(&self, cell: Cell) -> bool {
        self.at(cell).is_dead_end
    }
}
