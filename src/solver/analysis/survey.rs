//! Cell by cell: what can be reached, what remains from there, and where the piece gets stuck.

use std::collections::HashSet;
use std::fmt;

use crate::puzzle::{Cell, Cost, Size, Spoils};
use crate::solver::spread::explore;
use crate::solver::{Cancel, CostToGo};

#[derive(Clone, Copy, Default)]
struct CellSurvey {
    /// Means something only where the level can be won from. An `Option` would take half as much again.
    to_go: Cost,
    can_win: bool,
    is_reached: bool,
    can_be_stuck: bool,
}

/// Why a level has no route.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Obstruction {
    /// The gems that no route picks up.
    pub gems: Vec<Cell>,
    /// The goal, if no route rests on it.
    pub goal: Option<Cell>,
}

pub(crate) struct Survey {
    size: Size,
    cells: Vec<CellSurvey>,
    pub obstruction: Option<Obstruction>,
}

impl Survey {
    pub fn new(table: &CostToGo, cancel: &Cancel) -> Self {
        let (level, size) = (table.level(), table.level().size());
        let mut cells = vec![CellSurvey::default(); size.area()];
        let mut picked = Spoils::NONE;
        let mut best_scores = vec![Cost::MAX; size.area()];
        explore(level, Cost::MAX, cancel, |position, spent| {
            let (index, to_go) = (size.index(position.cell), table.cost(position));
            let cell = &mut cells[index];
            if let Some(to_go) = to_go.filter(|to_go| spent + to_go < best_scores[index]) {
                best_scores[index] = spent + to_go;
                cell.to_go = to_go;
                cell.can_win = true;
            }
            cell.is_reached = true;
            cell.can_be_stuck |= to_go.is_none();
            picked = picked.with(position.gems);
        });
        // Best routes may reach one cell at different stages. The one that is drawn decides.
        if !cancel.is_cancelled() {
            let mut rested = HashSet::from([level.start().cell]);
            for step in table.route(level.start()).filter(|step| rested.insert(step.to.cell)) {
                cells[size.index(step.to.cell)].to_go = table.cost(step.to).unwrap_or_default();
            }
        }
        let obstruction = table.par().is_none().then(|| Obstruction {
            gems: level.gems().iter().copied().filter(|&gem| !picked.contains(level.gem_at(gem))).collect(),
            goal: Some(level.goal()).filter(|&goal| !cells[size.index(goal)].is_reached),
        });
        Self { size, cells, obstruction }
    }

    fn at(&self, cell: Cell) -> CellSurvey {
        if self.size.contains(cell) { self.cells[self.size.index(cell)] } else { CellSurvey::default() }
    }

    pub fn is_reached(&self, cell: Cell) -> bool {
        self.at(cell).is_reached
    }

    /// What remains to pay when the best route by way of `cell` first rests on it.
    pub fn to_go(&self, cell: Cell) -> Option<Cost> {
        let survey = self.at(cell);
        survey.can_win.then_some(survey.to_go)
    }

    /// Whether the piece can rest on `cell` with no way left to win.
    pub fn is_dead_end(&self, cell: Cell) -> bool {
        self.at(cell).can_be_stuck
    }
}

impl fmt::Display for Obstruction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let gems = self.gems.iter().map(|gem| format!("the gem at {gem}"));
        let lost: Vec<String> = gems.chain(self.goal.map(|goal| format!("the goal at {goal}"))).collect();
        if lost.is_empty() {
            write!(f, "each gem and the goal can be reached, but not all in one route")
        } else {
            write!(f, "{} cannot be reached", lost.join(" and "))
        }
    }
}
