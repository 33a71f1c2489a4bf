//! What the editor draws over the board: the marks of the chosen tab, the edits of a previewed suggestion,
//! the mirror axes, the selection and the cell under the pointer.

use std::collections::HashMap;

use super::EditorView;
use crate::draft::Region;
use crate::game::board::BoardOverlay;
use crate::game::editor::analysis::{BoardTab, DraftAnalysisItem, IdlePlace};
use crate::game::ui::OpacityExt;
use crate::generator::Edit;
use crate::puzzle::{Cell, Cost, Tile};
use crate::solver::analysis::{CellAnalysis, ParChange};

/// Draws all the marks. Each is drawn over those that come before it.
pub fn paint_marks(overlay: &BoardOverlay, view: EditorView) {
    let (editor, palette) = (view.editor, overlay.palette);
    paint_tab(overlay, view.tab, view.analysis);
    for &edit in view.previewed().iter().flat_map(|suggestion| &suggestion.edits) {
        paint_suggested_edit(overlay, edit);
    }
    overlay.paint_mirror_axes(editor.mirror);
    if let Some(region) = editor.draft.selection() {
        let colour = if editor.floating_paste.is_some() { palette.player } else { palette.best };
        overlay.paint_region(region, colour);
    }
    if let Some(cell) = overlay.hovered_cell.filter(|_| editor.floating_paste.is_none()) {
        overlay.paint_watched_cells(cell);
        overlay.paint_region(Region::between(cell, cell), palette.accent);
    }
}

/// Draws the marks of one tab, as far as the solver has found them.
fn paint_tab(overlay: &BoardOverlay, tab: BoardTab, analysis: &DraftAnalysisItem) {
    let cells = analysis.measurements.and_then(|measurements| measurements.cells.as_ref());
    match (tab, cells.zip(analysis.par())) {
        (BoardTab::BestRoute | BoardTab::IntendedRoute, _) => paint_solution(overlay, analysis, cells),
        (BoardTab::WhatIf, _) => analysis.what_if.iter().for_each(|changes| paint_what_if(overlay, changes)),
        (BoardTab::MovesLeft, Some((cells, par))) => paint_moves_left(overlay, cells, par),
        (BoardTab::DeadEnds, Some((cells, _))) => paint_dead_ends(overlay, cells),
        (BoardTab::MovesLeft | BoardTab::DeadEnds, None) => {}
        (BoardTab::NotNeeded, _) => {
            let colour = overlay.palette.error;
            for &place in analysis.idle.iter().flat_map(|idle| idle.keys()) {
                match place {
                    IdlePlace::Cell(cell) => {
                        overlay.paint_cell_border(cell, colour);
                        overlay.paint_badge(cell, "×", colour);
                    }
                    IdlePlace::Fence(fence) => overlay.paint_fence_cross(fence, colour),
                }
            }
        }
    }
}

/// Draws the route of the route player. If the level has no route, it shows which cells can be reached, and
/// marks the gems and the goal that cannot.
fn paint_solution(overlay: &BoardOverlay, analysis: &DraftAnalysisItem, cells: Option<&CellAnalysis>) {
    let palette = overlay.palette;
    if let Some((cells, unreachable)) = cells.and_then(|cells| Some((cells, cells.unreachable.as_ref()?))) {
        overlay.tint_cells(|cell| cells.is_reached(cell).then(|| palette.success.opacity(0.4)));
        for &cell in unreachable.gems.iter().chain(&unreachable.goal) {
            overlay.paint_cell_border(cell, palette.error);
        }
    }
    if let Some(idea) = analysis.shown_idea() {
        overlay.paint_idea(idea);
    }
    if let Some(player) = analysis.route_player {
        player.paint_arrows(overlay);
    }
}

/// Marks one edit of a previewed suggestion. What it adds gets a border, and what it removes a cross too.
fn paint_suggested_edit(overlay: &BoardOverlay, edit: Edit) {
    let colour = overlay.palette.magic;
    match edit {
        Edit::SetTile { cell, new: Tile::Floor | Tile::Ice, old } if !old.is_ground() => {
            paint_removal(overlay, cell)
        }
        Edit::SetTile { cell, .. } => overlay.paint_marked_cell(cell),
        Edit::RemoveCompanion(cell) => paint_removal(overlay, cell),
        Edit::AddFence(fence) => overlay.paint_fence_outline(fence, colour),
        Edit::RemoveFence(fence) => {
            overlay.paint_fence_outline(fence, colour);
            overlay.paint_fence_cross(fence, colour);
        }
        Edit::Move { from, to, .. } => {
            paint_removal(overlay, from);
            overlay.paint_marked_cell(to);
        }
    }
}

fn paint_removal(overlay: &BoardOverlay, cell: Cell) {
    overlay.paint_marked_cell(cell);
    overlay.paint_cross(cell, overlay.palette.magic);
}

/// Shows on each cell the lowest cost of winning from there.
fn paint_moves_left(overlay: &BoardOverlay, cells: &CellAnalysis, par: Cost) {
    let palette = overlay.palette;
    // The colour goes from `accent` at a cost of 0 to `best` at a cost of par or more.
    overlay.tint_cells(|cell| {
        let fraction_of_par = (cells.cost_to_go(cell)? as f32 / par.max(1) as f32).min(1.0);
        Some(palette.accent.lerp_to_gamma(palette.best, fraction_of_par).opacity(0.36))
    });
    for cell in overlay.labellable_cells() {
        let Some(cost) = cells.cost_to_go(cell) else { continue };
        overlay.paint_number(cell, &cost.to_string());
    }
}

fn paint_dead_ends(overlay: &BoardOverlay, cells: &CellAnalysis) {
    let colour = overlay.palette.error;
    overlay.tint_cells(|cell| cells.is_dead_end(cell).then(|| colour.opacity(0.25)));
    for cell in overlay.labellable_cells().filter(|&cell| cells.is_dead_end(cell)) {
        overlay.paint_cross(cell, colour);
    }
}

/// Shows on each cell how par would change if it were switched between wall and ground. Cells that are too
/// small for a badge are tinted instead.
fn paint_what_if(overlay: &BoardOverlay, changes: &HashMap<Cell, ParChange>) {
    let palette = overlay.palette;
    let badge = |change: ParChange| match change {
        ParChange::By(by) if by > 0 => (format!("+{by}"), palette.player),
        ParChange::By(by) => (format!("−{}", -by), palette.best),
        ParChange::LosesRoute => ("×".to_owned(), palette.ink),
        ParChange::Unknown => ("?".to_owned(), palette.ink),
        ParChange::GainsRoute(par) => (format!("={par}"), palette.best),
    };
    if overlay.labellable_cells().next().is_none() {
        overlay.tint_cells(|cell| changes.get(&cell).map(|&change| badge(change).1));
    }
    for cell in overlay.labellable_cells() {
        let Some((text, colour)) = changes.get(&cell).copied().map(badge) else { continue };
        overlay.paint_badge(cell, &text, colour);
    }
}
