//! What the review draws on the board.

use std::collections::HashSet;

use super::debrief::{DebriefItem, View};
use super::replay::{APART, replayed};
use crate::game::board::{Overlay, RouteStyle};
use crate::game::round::RoundItem;
use crate::game::ui::{Palette, Translucent};
use crate::puzzle::{Cost, Figure};
use crate::solver::{Review, Spread};

/// More circles than this would only hide the route.
const MOST_CIRCLES: usize = 120;
/// How far the sender's route is moved, to lie beside the other two.
const FAR_APART: f32 = 2.4 * APART;
/// Opacities.
const FAINT: f32 = 0.35;
const FRONTIER: f32 = 0.65;
const REACHED: f32 = 0.3;

pub(super) fn paint(overlay: &Overlay, debrief: &DebriefItem, round: &RoundItem) {
    let (palette, route) = (overlay.palette, round.attempt.route());
    let (own, best) = (RouteStyle::player(palette), RouteStyle::best(palette));
    match (*debrief.view, debrief.findings) {
        (View::Unspoiled, _) | (_, None) => overlay.route(route, own.numbered()),
        (View::Routes, Some(findings)) => paint_routes(overlay, findings, round),
        (View::Move(index), Some(findings)) => {
            overlay.route(&route[..index], own.faded(FAINT));
            if let Some(hint) = debrief.better_way {
                overlay.route(&hint.route[hint.leg().len()..], best.faded(FAINT).shifted(-APART));
                overlay.route(hint.leg(), best.shifted(-APART));
                if let Some(better) = hint.leg().last() {
                    overlay.ring(better.target(), palette.best);
                }
                overlay.badge(route[index].target(), &format!("+{}", findings.losses[index]), palette.player);
            }
            overlay.route(&route[index..=index], own.shifted(APART));
        }
        (View::Replay, Some(findings)) => {
            for (route, style) in [(&findings.closest[..], best.shifted(-APART)), (route, own.shifted(APART))]
            {
                let (made, _) = replayed(route, Figure::Hero, debrief.clock.now, debrief.is_over(round));
                overlay.route(&route[..made], style);
            }
        }
        (View::WhyPar, Some(_)) => {
            if let Some(spread) = debrief.within_par {
                paint_spread(overlay, spread, round, debrief.clock.now as Cost);
            }
        }
    }
}

pub(super) fn sender_style(palette: &Palette) -> RouteStyle {
    RouteStyle::player(palette).coloured(palette.magic).thin()
}

fn paint_routes(overlay: &Overlay, review: &Review, round: &RoundItem) {
    let (palette, route) = (overlay.palette, round.attempt.route());
    let own = RouteStyle::player(palette).numbered();
    if let Some(theirs) = round.senders_route {
        overlay.route(theirs, sender_style(palette).shifted(-FAR_APART));
    }
    if review.closest == route {
        return overlay.route(route, own);
    }
    overlay.route(&review.closest, RouteStyle::best(palette).shifted(-APART));
    let mut circled = HashSet::new();
    let mistakes =
        route.iter().zip(&review.losses).filter(|&(_, &loss)| loss > 0).map(|(step, _)| step.target());
    for cell in mistakes.filter(|&cell| overlay.shows(cell) && circled.insert(cell)).take(MOST_CIRCLES) {
        overlay.circle(cell, palette.player);
    }
    overlay.route(route, own.shifted(APART));
}

fn paint_spread(overlay: &Overlay, spread: &Spread, round: &RoundItem, budget: Cost) {
    let palette = overlay.palette;
    let arrival = |cell| spread.best_within(cell, budget);
    let colour =
        |cost| if cost == budget { palette.accent.opacity(FRONTIER) } else { palette.best.opacity(REACHED) };
    overlay.tint(|cell| arrival(cell).map(|found| colour(found.cost)));
    for (cell, found) in overlay.labellable_cells().filter_map(|cell| Some((cell, arrival(cell)?))) {
        overlay.number(cell, &found.cost.to_string());
        overlay.gem_count(cell, found.gems);
    }
    if Some(budget) == round.par() {
        overlay.ring(round.level().goal(), palette.player);
    }
}
