//! What the editor draws on the board.

use super::live::{Intended, Live};
use super::{Overlays, Workbench};
use crate::game::board::{Overlay, RouteStyle};
use crate::game::ui::Translucent;
use crate::generator::Suggestion;
use crate::puzzle::Cell;
use crate::solver::analysis::{Outcome, Survey};

pub(super) fn paint(
    overlay: &Overlay,
    bench: &Workbench,
    live: &Live,
    overlays: Overlays,
    suggestion: Option<Suggestion>,
    hover: Option<Cell>,
) {
    let palette = overlay.palette;
    if let Some(details) = live.details() {
        paint_survey(
            overlay,
            &details.survey,
            overlays,
            live.answer().and_then(|answer| answer.table.par()).unwrap_or(0),
        );
    }
    let intended = match &live.intended {
        Intended::None => None,
        Intended::Broken(moves, _) | Intended::Wins(moves) => Some(moves),
    };
    let apart = if intended.is_some() { 0.12 } else { 0.0 };
    if let Some(answer) = live.answer().filter(|_| overlays.route) {
        overlay.route(&answer.route, RouteStyle::best(palette).shifted(-apart));
    }
    if let Some(moves) = intended {
        overlay.route(moves, RouteStyle::player(palette).shifted(apart));
    }
    if let Some(what_if) = &live.what_if {
        paint_what_if(overlay, &what_if.found());
    }
    if let Some(idle) = &live.idle {
        idle.found().keys().for_each(|&cell| overlay.badge(cell, "idle", palette.ink));
    }
    if let Some(suggestion) = suggestion {
        overlay.ring(suggestion.cell, palette.player);
    }
    if let Some(region) = bench.draft.selection() {
        overlay.outline(region, palette.best);
    }
    if let Some(cell) = hover {
        overlay.outline(crate::draft::Region::between(cell, cell), palette.accent);
    }
}

fn paint_survey(overlay: &Overlay, survey: &Survey, overlays: Overlays, par: u32) {
    let palette = overlay.palette;
    if let Some(obstruction) = &survey.obstruction {
        overlay.tint(|cell| survey.is_reached(cell).then(|| palette.best.opacity(0.35)));
        return obstruction
            .gems
            .iter()
            .chain(&obstruction.goal)
            .for_each(|&cell| overlay.ring(cell, palette.error));
    }
    if overlays.cost_to_go {
        let shade = |cost: u32| {
            palette
                .accent
                .lerp_to_gamma(palette.best, (cost as f32 / par.max(1) as f32).min(1.0))
                .opacity(0.36)
        };
        overlay.tint(|cell| survey.to_go(cell).map(shade));
        for (cell, cost) in overlay.labellable_cells().filter_map(|cell| Some((cell, survey.to_go(cell)?))) {
            overlay.number(cell, &cost.to_string());
        }
    }
    if overlays.dead_ends {
        overlay.tint(|cell| survey.is_dead_end(cell).then(|| palette.error.opacity(0.25)));
        overlay
            .labellable_cells()
            .filter(|&cell| survey.is_dead_end(cell))
            .for_each(|cell| overlay.cross(cell, palette.error));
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
