//! What the review draws on the board.

use bevy_egui::egui::Color32;

use super::debrief::{DebriefItem, Parting, View};
use super::replay::{APART, replayed};
use super::wording::missed_idea;
use crate::game::board::{Overlay, RouteStyle};
use crate::game::round::{RoundItem, paint_trail};
use crate::game::ui::{Palette, Translucent};
use crate::puzzle::{Cost, Figure, Move, MoveKind, paid};
use crate::solver::Spread;

/// More legs than this of each way, or of what they share before and after, would be a tangle.
const MOST_IN_A_WAY: usize = 5;
const MOST_SHARED: usize = 3;
/// Opacities.
const FAINT: f32 = 0.16;
const FRONTIER: f32 = 0.65;
const REACHED: f32 = 0.3;

/// The lines of a review. Here a colour says whose route it is, and the shape of a stop which figure.
pub(super) struct Lines {
    pub own: RouteStyle,
    pub best: RouteStyle,
    pub shared: RouteStyle,
    pub senders: RouteStyle,
}

impl Lines {
    /// `ink` shows on the ground that they are drawn on.
    pub fn new(palette: &Palette, ink: Color32) -> Self {
        Self {
            own: RouteStyle::player(palette).coloured(palette.player).shifted(APART),
            best: RouteStyle::best(palette).coloured(palette.best).shifted(-APART),
            shared: RouteStyle::player(palette).coloured(ink).faded(FAINT),
            senders: RouteStyle::player(palette).coloured(palette.magic).thin().shifted(-APART),
        }
    }
}

pub(super) fn paint(overlay: &Overlay, debrief: &DebriefItem, round: &RoundItem) {
    let (lines, route) = (Lines::new(overlay.palette, overlay.palette.ink), round.attempt.route());
    if let Some(parting) = debrief.parting(route) {
        return paint_parting(overlay, &lines, debrief, round, parting);
    }
    match *debrief.view {
        View::Ending | View::Comparing | View::Other(_) => {
            paint_trail(overlay, round.level(), route);
            if let Some(theirs) = round.senders_route.filter(|_| debrief.is_revealed) {
                overlay.route(theirs, lines.senders);
            }
        }
        View::Move(index) => paint_last_move(overlay, &route[..=index], lines.shared, lines.own),
        View::Why(_) => {
            if let Some((idea, lead_up)) = debrief.idea(round) {
                paint_last_move(overlay, lead_up, lines.shared, lines.best);
                overlay.idea(idea);
            } else if let Some((spread, clock)) = debrief.within_par.zip(debrief.clock) {
                paint_spread(overlay, spread, round, clock.now as Cost);
            }
        }
    }
}

fn paint_last_move(overlay: &Overlay, route: &[Move], faint: RouteStyle, bold: RouteStyle) {
    let (before, last) = route.split_at(route.len() - 1);
    overlay.route(latest(before, MOST_SHARED), faint);
    overlay.route(last, bold.shifted(0.0).numbered_after(paid(before)));
}

fn paint_parting(
    overlay: &Overlay,
    lines: &Lines,
    debrief: &DebriefItem,
    round: &RoundItem,
    parting: Parting,
) {
    let route = round.attempt.route();
    let (before, own, after) =
        (&route[..parting.own.start], &route[parting.own.clone()], &route[parting.own.end..]);
    let (own_style, best_style) =
        (lines.own.numbered_after(paid(before)), lines.best.numbered_after(paid(before)));
    overlay.route(latest(before, MOST_SHARED), lines.shared);
    let missed =
        debrief.ideas.zip(debrief.better_way).and_then(|(ideas, fork)| missed_idea(ideas, fork, round));
    if let Some(idea) = missed.filter(|idea| idea.needs_marks(round.level())) {
        overlay.idea(idea);
    }
    if let Some(clock) = debrief.clock {
        for (way, style) in [(parting.other, lines.best), (own, lines.own)] {
            let (made, _) = replayed(way, Figure::Hero, clock.now);
            overlay.route(latest(&way[..made], MOST_IN_A_WAY), style);
        }
    } else if let View::Other(_) = debrief.view {
        overlay.route(own, lines.own.thin());
        overlay.route(parting.other, best_style);
    } else {
        if !is_cut_short(own) && !is_cut_short(parting.other) {
            overlay.route(earliest(after, MOST_SHARED), lines.shared);
        }
        overlay.route(earliest(parting.other, MOST_IN_A_WAY), best_style);
        overlay.route(earliest(own, MOST_IN_A_WAY), own_style);
    }
}

pub(super) fn is_cut_short(way: &[Move]) -> bool {
    earliest(way, MOST_IN_A_WAY).len() < way.len()
}

/// A leg is a slide, a straight run, or a jump with the free steps before it.
fn legs(moves: &[Move]) -> impl DoubleEndedIterator<Item = usize> {
    let goes_on = |last: &Move, next: &Move| {
        last.cost == 0 || matches!(last.kind, MoveKind::Step(_)) && last.kind == next.kind
    };
    moves.chunk_by(goes_on).map(<[Move]>::len)
}

fn earliest(moves: &[Move], most_legs: usize) -> &[Move] {
    &moves[..legs(moves).take(most_legs).sum()]
}

fn latest(moves: &[Move], most_legs: usize) -> &[Move] {
    &moves[moves.len() - legs(moves).rev().take(most_legs).sum::<usize>()..]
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
