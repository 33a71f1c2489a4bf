//! What the editor draws over the board: routes, the solver's overlays, mirror axes, suggestions, the
//! selection and the cell under the pointer.

use std::collections::HashMap;

use super::EditorView;
use crate::draft::Region;
use crate::game::board::BoardOverlay;
use crate::game::editor::analysis::{IdlePlace, OverlaySettings, suggestion_letter};
use crate::game::input::Command;
use crate::game::ui::OpacityExt;
use crate::puzzle::{Cell, Cost};
use crate::solver::analysis::{CellAnalysis, ParChange};

/// Draws all the marks. Each is drawn over those that come before it.
pub fn paint_marks(overlay: &BoardOverlay, view: EditorView) {
    let EditorView { editor, analysis, overlays, suggestions, .. } = view;
    let palette = overlay.palette;
    if let Some(cells) = analysis.measurements.and_then(|measurements| measurements.cells.as_ref()) {
        paint_cell_analysis(overlay, cells, overlays, analysis.par().unwrap_or(0));
    }
    if let Some(idea) = analysis.shown_idea() {
        overlay.paint_idea(idea);
    } else if let Some(departure) = analysis.shown_route().and_then(|shown| shown.departure)
        && overlays.is_shown(Command::ShowRoute)
    {
        overlay.paint_cell_border(departure.from, palette.magic);
    }
    if let Some(player) = analysis.route_player {
        player.paint_arrows(overlay);
    }
    overlay.paint_mirror_axes(editor.mirror);
    if let Some(what_if) = analysis.what_if {
        paint_what_if(overlay, what_if);
    }
    for &place in analysis.idle.iter().flat_map(|idle| idle.keys()) {
        match place {
            IdlePlace::Cell(cell) => overlay.paint_badge(cell, "idle", palette.ink),
            IdlePlace::Fence(fence) => overlay.paint_fence_cross(fence, palette.ink),
        }
    }
    for (index, suggestion) in suggestions.iter().enumerate() {
        overlay.paint_region(Region::between(suggestion.cell, suggestion.cell), palette.gem);
        overlay.paint_badge(suggestion.cell, &suggestion_letter(index).to_string(), palette.gem);
    }
    if let Some(region) = editor.draft.selection() {
        let colour = if editor.floating_paste.is_some() { palette.player } else { palette.best };
        overlay.paint_region(region, colour);
    }
    if let Some(cell) = overlay.hovered_cell.filter(|_| editor.floating_paste.is_none()) {
        overlay.paint_watched_cells(cell);
        overlay.paint_region(Region::between(cell, cell), palette.accent);
    }
}

/// Draws the overlays for the cost to go (the lowest cost of winning from a cell) and for dead ends. If the
/// level has no route, it shows instead which cells can be reached, and marks the gems and the goal that
/// cannot.
fn paint_cell_analysis(overlay: &BoardOverlay, cells: &CellAnalysis, overlays: &OverlaySettings, par: Cost) {
    let palette = overlay.palette;
    if let Some(unreachable) = &cells.unreachable {
        overlay.tint_cells(|cell| cells.is_reached(cell).then(|| palette.best.opacity(0.35)));
        for &cell in unreachable.gems.iter().chain(&unreachable.goal) {
            overlay.paint_cell_border(cell, palette.error);
        }
        return;
    }
    if overlays.is_shown(Command::ShowCostToGo) {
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
    if overlays.is_shown(Command::ShowDeadEnds) {
        overlay.tint_cells(|cell| cells.is_dead_end(cell).then(|| palette.error.opacity(0.25)));
        for cell in overlay.labellable_cells().filter(|&cell| cells.is_dead_end(cell)) {
            overlay.paint_cross(cell, palette.error);
        }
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
