//! The single changes that make a level hardest.

use std::cmp::Reverse;

use crate::puzzle::{Cell, Cost, Level, Tile, TileKind};
use crate::solver::analysis::{Difficulty, idle_cells, idle_kinds, with_wall_toggled};
use crate::solver::{CancelToken, CostToGo};

const MAX_SUGGESTIONS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct HarderEdit {
    pub cell: Cell,
    pub tile: Tile,
    pub par: Cost,
    pub difficulty: Difficulty,
    /// What it adds to the difficulty, in twentieths of a point.
    pub difficulty_gain: u32,
}

/// Switches each cell between wall and open ground in turn. Gives up to three that make the level
/// harder, hardest first, and after which every tile and companion that mattered still does.
pub(crate) fn suggest_harder_edits(
    level: &Level,
    cancel: &CancelToken,
    mut progress: impl FnMut(f32),
) -> Vec<HarderEdit> {
    let rate = |level: &Level| {
        let table = CostToGo::cancellable(level, cancel);
        let par = table.par().filter(|_| !cancel.is_cancelled())?;
        Some((par, Difficulty::new(&table, cancel)?))
    };
    let Some((par, now)) = rate(level) else { return Vec::new() };
    let cells = level.size().cells().enumerate().take_while(|_| !cancel.is_cancelled());
    let edits = cells.filter_map(|(done, cell)| {
        progress(done as f32 / level.size().area() as f32);
        let changed = with_wall_toggled(level, cell)?;
        let (par, difficulty) = rate(&changed)?;
        let gain = difficulty.units().checked_sub(now.units()).filter(|&gain| gain > 0)?;
        Some(HarderEdit { difficulty_gain: gain, cell, tile: changed.board().tile(cell), par, difficulty })
    });
    let mut harder: Vec<HarderEdit> = edits.collect();
    harder.sort_by_key(|edit| Reverse(edit.difficulty.units()));

    let (idle_before, idle): (Vec<Cell>, _) =
        (idle_cells(level, par, cancel).collect(), idle_kinds(level, par, cancel));
    let spoils_nothing = |edit: &HarderEdit| {
        with_wall_toggled(level, edit.cell).is_some_and(|changed| {
            // A new wall may only tempt, and then par is the same without any.
            let was_idle = |kind: &TileKind| idle.contains(kind) || !level.has_tile_kind(*kind);
            idle_cells(&changed, edit.par, cancel).all(|cell| idle_before.contains(&cell))
                && idle_kinds(&changed, edit.par, cancel).iter().all(was_idle)
        })
    };
    harder
        .into_iter()
        .take_while(|_| !cancel.is_cancelled())
        .filter(spoils_nothing)
        .take(MAX_SUGGESTIONS)
        .collect()
}
