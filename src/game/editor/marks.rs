//! What the editor draws on the board.

use super::assist::letter;
use super::live::LiveItem;
use super::overlays::Overlays;
use super::workbench::Workbench;
use crate::draft::{Mirror, Region};
use crate::game::board::{Overlay, RouteStyle};
use crate::game::ui::Translucent;
use crate::generator::Suggestion;
use crate::puzzle::{Cell, Cost};
use crate::solver::analysis::{Intended, Outcome, Survey};

/// How far the best and the intended route are moved off the centre line, in cells.
const SIDE_BY_SIDE: f32 = 0.12;
/// The opacities of tints.
const REACHED: f32 = 0.35;
const COST_TO_GO: f32 = 0.36;
const DEAD_END: f32 = 0.25;

pub(super) fn paint(
    overlay: &Overlay,
    bench: &Workbench,
    live: &LiveItem,
    overlays: Overlays,
    suggestions: &[Suggestion],
) {
    let palette = overlay.palette;
    if let Some(measures) = live.measures {
        paint_survey(overlay, &measures.survey, overlays, live.par().unwrap_or(0));
    }
    let intended = match &live.checked.intended {
        Intended::None => None,
        Intended::Broken(moves, _) | Intended::Wins(moves) => Some(moves),
    };
    let apart = if intended.is_some() { SIDE_BY_SIDE } else { 0.0 };
    if let Some(moves) = intended {
        overlay.route(moves, RouteStyle::player(palette).shifted(apart));
    }
    if let Some(shown) = live.shown_route().filter(|_| overlays.route) {
        if let Some(departure) = shown.departure {
            overlay.ring(departure.from, palette.magic);
        }
        overlay.route(shown.moves, RouteStyle::best(palette).shifted(-apart).numbered_if(true));
    }
    match bench.mirror {
        Mirror::Off => {}
        Mirror::LeftRight => overlay.axes(true, false),
        Mirror::TopBottom => overlay.axes(false, true),
        Mirror::FourWays => overlay.axes(true, true),
        Mirror::HalfTurn => overlay.axes(false, false),
    }
    if let Some(what_if) = &live.what_if {
        paint_what_if(overlay, &what_if.found());
    }
    if let Some(idle) = &live.idle {
        for &cell in idle.found().keys() {
            overlay.badge(cell, "idle", palette.ink);
        }
    }
    for (place, suggestion) in suggestions.iter().enumerate() {
        overlay.outline(Region::between(suggestion.cell, suggestion.cell), palette.gem);
        overlay.badge(suggestion.cell, &letter(place).to_string(), palette.gem);
    }
    if let Some(region) = bench.draft.selection() {
        overlay.outline(region, if bench.carrying.is_some() { palette.player } else { palette.best });
    }
    if let Some(cell) = overlay.hover.filter(|_| bench.carrying.is_none()) {
        overlay.sight(cell);
        overlay.outline(Region::between(cell, cell), palette.accent);
    }
}

fn paint_survey(overlay: &Overlay, survey: &Survey, overlays: Overlays, par: Cost) {
    let palette = overlay.palette;
    if let Some(obstruction) = &survey.obstruction {
        overlay.tint(|cell| survey.is_reached(cell).then(|| palette.best.opacity(REACHED)));
        for &cell in obstruction.gems.iter().chain(&obstruction.goal) {
            overlay.ring(cell, palette.error);
        }
        return;
    }
    if overlays.cost_to_go {
        let shade = |cost: Cost| {
            palette
                .accent
                .lerp_to_gamma(palette.best, (cost as f32 / par.max(1) as f32).min(1.0))
                .opacity(COST_TO_GO)
        };
        overlay.tint(|cell| survey.to_go(cell).map(shade));
        for (cell, cost) in overlay.labellable_cells().filter_map(|cell| Some((cell, survey.to_go(cell)?))) {
            overlay.number(cell, &cost.to_string());
        }
    }
    if overlays.dead_ends {
        overlay.tint(|cell| survey.is_dead_end(cell).then(|| palette.error.opacity(DEAD_END)));
        for cell in overlay.labellable_cells().filter(|&cell| survey.is_dead_end(cell)) {
            overlay.cross(cell, palette.error);
        }
    }
}

fn paint_what_if(overlay: &Overlay, found: &std::collections::HashMap<Cell, Outcome>) {
    let palette = overlay.palette;
    let look = |outcome: Outcome| match outcome {
        Outcome::Changes(by) if by > 0 => (format!("+{by}"), palette.player),
        Outcome::Changes(by) => (format!("−{}", -by), palette.best),
        Outcome::NoRoute => ("×".to_owned(), palette.ink),
        Outcome::Opens(par) => (format!("={par}"), palette.best),
    };
    let mut cells = overlay.labellable_cells().peekable();
    if cells.peek().is_none() {
        overlay.tint(|cell| found.get(&cell).map(|&outcome| look(outcome).1));
    }
    for (cell, (text, fill)) in cells.filter_map(|cell| Some((cell, look(*found.get(&cell)?)))) {
        overlay.badge(cell, &text, fill);
    }
}
