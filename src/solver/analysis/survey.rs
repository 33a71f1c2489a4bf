//! Cell by cell: what can be reached, what remains from there, and where the piece gets stuck.

use std::fmt;

use crate::puzzle::{Cell, Cost, Gems, Size};
use crate::solver::{Cancel, CostToGo, Spread};

#[derive(Clone, Copy, Default)]
struct CellSurvey {
    /// The cost to go from the cheapest position that rests here.
    to_go: Option<Cost>,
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
        let mut picked = Gems::NONE;
        let spread = Spread::new(level, cancel, |position| {
            let (cell, to_go) = (&mut cells[size.index(position.cell)], table.cost(position));
            cell.to_go = cell.to_go.or(to_go);
            cell.is_reached = true;
            cell.can_be_stuck |= to_go.is_none();
            picked = picked.with(position.gems);
        });
        let obstruction = table.par().is_none().then(|| Obstruction {
            gems: level.gems().iter().copied().filter(|&gem| !picked.contains(level.gem_at(gem))).collect(),
            goal: Some(level.goal()).filter(|&goal| !spread.reaches(goal)),
        });
        Self { size, cells, obstruction }
    }

    fn at(&self, cell: Cell) -> CellSurvey {
        if self.size.contains(cell) { self.cells[self.size.index(cell)] } else { CellSurvey::default() }
    }

    pub fn is_reached(&self, cell: Cell) -> bool {
        self.at(cell).is_reached
    }

    /// What remains to pay after the cheapest arrival on `cell` that can still win.
    pub fn to_go(&self, cell: Cell) -> Option<Cost> {
        self.at(cell).to_go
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
