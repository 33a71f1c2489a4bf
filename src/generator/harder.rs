//! The one change that makes a level hardest.

use crate::puzzle::{Cell, Cost, Level, Tile};
use crate::solver::analysis::{Difficulty, switched};
use crate::solver::{Cancel, CostToGo};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Suggestion {
    pub cell: Cell,
    pub tile: Tile,
    pub par: Cost,
    pub difficulty: Difficulty,
}

/// Switches each cell between wall and open ground in turn. `None` if no switch makes it harder.
pub(crate) fn suggest_harder_edit(
    level: &Level,
    cancel: &Cancel,
    mut progress: impl FnMut(f32),
) -> Option<Suggestion> {
    let rate = |level: &Level| {
        let table = CostToGo::cancellable(level, cancel);
        table
            .par()
            .filter(|_| !cancel.is_cancelled())
            .and_then(|par| Some((par, Difficulty::new(&table, cancel)?)))
    };
    let now = rate(level)?.1.unrounded();
    let cells = level.size().cells().enumerate().take_while(|_| !cancel.is_cancelled());
    let suggestions = cells.filter_map(|(done, cell)| {
        progress(done as f32 / level.size().area() as f32);
        let changed = switched(level, cell)?;
        let (par, difficulty) = rate(&changed)?;
        Some(Suggestion { cell, tile: changed.board().tile(cell), par, difficulty })
    });
    suggestions
        .filter(|edit| edit.difficulty.unrounded() > now)
        .max_by_key(|edit| edit.difficulty.unrounded())
}
