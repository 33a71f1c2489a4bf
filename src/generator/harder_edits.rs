//! Suggestions for the editor: the changes of a single cell that make a level hardest.

use std::cmp::Reverse;

use crate::puzzle::{Cell, Cost, Level, Tile, TileKind};
use crate::solver::analysis::{Difficulty, idle_cells, idle_kinds, with_wall_toggled};
use crate::solver::{CancelToken, CostToGo};

const MAX_SUGGESTIONS: usize = 3;

/// A change of one cell that makes a level harder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct HarderEdit {
    pub cell: Cell,
    /// The cell's new tile.
    pub tile: Tile,
    /// The level's par after the change.
    pub par: Cost,
    /// The level's difficulty after the change.
    pub difficulty: Difficulty,
    /// How much the change adds to the difficulty, in twentieths of a point.
    pub difficulty_gain: u32,
}

/// Returns up to three changes that make `level` harder, hardest first. It tries switching each cell between
/// wall and floor or ice. A change is left out if a tile or companion that affected par no longer does after
/// it. Returns `None` for a large level, where that would take too long.
pub(crate) fn suggest_harder_edits(
    level: &Level,
    cancel: &CancelToken,
    mut progress: impl FnMut(f32),
) -> Option<Vec<HarderEdit>> {
    if level.is_large() {
        return None;
    }
    let rate = |level: &Level| {
        let table = CostToGo::cancellable(level, cancel);
        let par = table.par().exact().filter(|_| !cancel.is_cancelled())?;
        Some((par, Difficulty::new(&table, cancel)?))
    };
    let Some((par, old_difficulty)) = rate(level) else { return Some(Vec::new()) };
    let cells = level.size().cells().enumerate().take_while(|_| !cancel.is_cancelled());
    let edits = cells.filter_map(|(done, cell)| {
        progress(done as f32 / level.size().area() as f32);
        let changed = with_wall_toggled(level, cell)?;
        let (par, difficulty) = rate(&changed)?;
        let gain = difficulty.units().checked_sub(old_difficulty.units()).filter(|&gain| gain > 0)?;
        Some(HarderEdit { difficulty_gain: gain, cell, tile: changed.board().tile(cell), par, difficulty })
    });
    let mut harder: Vec<_> = edits.collect();
    harder.sort_by_key(|edit| Reverse(edit.difficulty.units()));

    let idle_cells_before: Vec<Cell> = idle_cells(level, par, cancel).collect();
    let idle_kinds_before = idle_kinds(level, par, cancel);
    let makes_nothing_idle = |edit: &HarderEdit| {
        with_wall_toggled(level, edit.cell).is_some_and(|changed| {
            // A tile is idle if par is the same without it. The first wall on a board may be idle, because it
            // can add difficulty without changing par.
            let was_idle = |kind: &TileKind| idle_kinds_before.contains(kind) || !level.has_tile_kind(*kind);
            idle_cells(&changed, edit.par, cancel).all(|cell| idle_cells_before.contains(&cell))
                && idle_kinds(&changed, edit.par, cancel).iter().all(was_idle)
        })
    };
    let harder = harder.into_iter().take_while(|_| !cancel.is_cancelled());
    Some(harder.filter(makes_nothing_idle).take(MAX_SUGGESTIONS).collect())
}
