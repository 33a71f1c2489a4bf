//! What the editor draws on the board.

use crate::draft::{MirrorMode, Region};
use crate::game::board::{BoardOverlay, RouteStyle};
use crate::game::editor::analysis::DraftAnalysisItem;
use crate::game::editor::analysis::overlays::OverlaySettings;
use crate::game::editor::analysis::suggestions::suggestion_letter;
use crate::game::editor::state::EditorState;
use crate::game::ui::OpacityExt;
use crate::generator::HarderEdit;
use crate::puzzle::{Cell, Cost};
use crate::solver::analysis::{CellAnalysis, IntendedRouteStatus, ParChange};

/// How far the best and the intended route are moved off the centre line, in cells.
const ROUTE_OFFSET_CELLS: f32 = 0.12;
/// The opacities of tints.
const REACHED_OPACITY: f32 = 0.35;
const COST_TO_GO_OPACITY: f32 = 0.36;
const DEAD_END_OPACITY: f32 = 0.25;

pub fn paint_marks(
    overlay: &BoardOverlay,
    bench: &EditorState,
    live: &DraftAnalysisItem,
    overlays: OverlaySettings,
    suggestions: &[HarderEdit],
) {
    let palette = overlay.palette;
    if let Some(measures) = live.measurements {
        paint_cell_analysis(overlay, &measures.cells, overlays, live.par().unwrap_or(0));
    }
    let intended = match &live.checked.intended {
        IntendedRouteStatus::None => None,
        IntendedRouteStatus::Broken(moves, _) | IntendedRouteStatus::Wins(moves) => Some(moves),
    };
    let apart = if intended.is_some() { ROUTE_OFFSET_CELLS } else { 0.0 };
    if let Some(moves) = intended {
        overlay.paint_route(moves, RouteStyle::player(palette).shifted(apart));
    }
    if let Some(shown) = live.shown_route().filter(|_| overlays.is_route_shown) {
        if let Some(departure) = shown.departure {
            overlay.paint_cell_border(departure.from, palette.magic);
        }
        overlay.paint_route(shown.moves, RouteStyle::best(palette).shifted(-apart).numbered_if(true));
    }
    match bench.mirror {
        MirrorMode::Off => {}
        MirrorMode::LeftRight => overlay.paint_mirror_axes(true, false),
        MirrorMode::TopBottom => overlay.paint_mirror_axes(false, true),
        MirrorMode::FourWays => overlay.paint_mirror_axes(true, true),
        MirrorMode::HalfTurn => overlay.paint_mirror_axes(false, false),
    }
    if let Some(what_if) = &live.what_if {
        paint_what_if(overlay, &what_if.lock());
    }
    if let Some(idle) = &live.idle {
        for &cell in idle.lock().keys() {
            overlay.paint_badge(cell, "idle", palette.ink);
        }
    }
    for (place, suggestion) in suggestions.iter().enumerate() {
        overlay.paint_region(Region::between(suggestion.cell, suggestion.cell), palette.gem);
        overlay.paint_badge(suggestion.cell, &suggestion_letter(place).to_string(), palette.gem);
    }
    if let Some(region) = bench.draft.selection() {
        overlay
            .paint_region(region, if bench.floating_paste.is_some() { palette.player } else { palette.best });
    }
    if let Some(cell) = overlay.hovered_cell.filter(|_| bench.floating_paste.is_none()) {
        overlay.paint_watched_cells(cell);
        overlay.paint_region(Region::between(cell, cell), palette.accent);
    }
}

fn paint_cell_analysis(overlay: &BoardOverlay, survey: &CellAnalysis, overlays: OverlaySettings, par: Cost) {
    let palette = overlay.palette;
    if let Some(obstruction) = &survey.unreachable {
        overlay.tint_cells(|cell| survey.is_reached(cell).then(|| palette.best.opacity(REACHED_OPACITY)));
        for &cell in obstruction.gems.iter().chain(&obstruction.goal) {
            overlay.paint_cell_border(cell, palette.error);
        }
        return;
    }
    if overlays.is_cost_to_go_shown {
        let shade = |cost: Cost| {
            palette
                .accent
                .lerp_to_gamma(palette.best, (cost as f32 / par.max(1) as f32).min(1.0))
                .opacity(COST_TO_GO_OPACITY)
        };
        overlay.tint_cells(|cell| survey.cost_to_go(cell).map(shade));
        for (cell, cost) in
            overlay.labellable_cells().filter_map(|cell| Some((cell, survey.cost_to_go(cell)?)))
        {
            overlay.paint_number(cell, &cost.to_string());
        }
    }
    if overlays.is_dead_ends_shown {
        overlay.tint_cells(|cell| survey.is_dead_end(cell).then(|| palette.error.opacity(DEAD_END_OPACITY)));
        for cell in overlay.labellable_cells().filter(|&cell| survey.is_dead_end(cell)) {
            overlay.paint_cross(cell, palette.error);
        }
    }
}

fn paint_what_if(overlay: &BoardOverlay, found: &std::collections::HashMap<Cell, ParChange>) {
    let palette = overlay.palette;
    let look = |outcome: ParChange| match outcome {
        ParChange::By(by) if by > 0 => (format!("+{by}"), palette.player),
        ParChange::By(by) => (format!("−{}", -by), palette.best),
        ParChange::LosesRoute => ("×".to_owned(), palette.ink),
        ParChange::GainsRoute(par) => (format!("={par}"), palette.best),
    };
    let mut cells = overlay.labellable_cells().peekable();
    if cells.peek().is_none() {
        overlay.tint_cells(|cell| found.get(&cell).map(|&outcome| look(outcome).1));
    }
    for (cell, (text, fill)) in cells.filter_map(|cell| Some((cell, look(*found.get(&cell)?)))) {
        overlay.paint_badge(cell, &text, fill);
    }
}
