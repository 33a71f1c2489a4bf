//! What the review draws on the board.

use bevy_egui::egui::Color32;

use super::scene::{ROUTE_OFFSET_CELLS, playback_at};
use super::state::{DebriefItem, ReviewView, RouteSplit};
use super::wording::missed_idea;
use crate::game::board::{BoardOverlay, RouteStyle};
use crate::game::round::{RoundItem, paint_trail};
use crate::game::ui::{OpacityExt, Palette};
use crate::puzzle::{Cost, Figure, Move, MoveKind, count_paid_moves};
use crate::solver::CellsWithinCost;
use crate::wording::idea_needs_marks;

/// More legs than this of each way, or of what they share before and after, would be a tangle.
const MAX_LEGS_PER_ROUTE: usize = 5;
const MAX_SHARED_LEGS: usize = 3;
/// Opacities.
const SHARED_ROUTE_OPACITY: f32 = 0.16;
const FRONTIER_OPACITY: f32 = 0.65;
const REACHED_OPACITY: f32 = 0.3;

/// The lines of a review. Here a colour says whose route it is, and the shape of a stop which figure.
pub(super) struct ReviewLineStyles {
    pub player: RouteStyle,
    pub best: RouteStyle,
    pub shared: RouteStyle,
    pub sender: RouteStyle,
}

impl ReviewLineStyles {
    /// `ink` shows on the ground that they are drawn on.
    pub fn new(palette: &Palette, ink: Color32) -> Self {
        Self {
            player: RouteStyle::player(palette).coloured(palette.player).shifted(ROUTE_OFFSET_CELLS),
            best: RouteStyle::best(palette).coloured(palette.best).shifted(-ROUTE_OFFSET_CELLS),
            shared: RouteStyle::player(palette).coloured(ink).faded(SHARED_ROUTE_OPACITY),
            sender: RouteStyle::player(palette).coloured(palette.magic).thin().shifted(-ROUTE_OFFSET_CELLS),
        }
    }
}

pub(super) fn paint_marks(overlay: &BoardOverlay, debrief: &DebriefItem, round: &RoundItem) {
    let (lines, route) = (ReviewLineStyles::new(overlay.palette, overlay.palette.ink), round.attempt.route());
    if let Some(parting) = debrief.parting(route) {
        return paint_route_split(overlay, &lines, debrief, round, parting);
    }
    match *debrief.view {
        ReviewView::FinalPosition | ReviewView::FirstMistake | ReviewView::OtherBestRoute(_) => {
            paint_trail(overlay, round.level(), route);
            if let Some(theirs) = round.senders_route.filter(|_| debrief.is_revealed) {
                overlay.paint_route(theirs, lines.sender);
            }
        }
        ReviewView::Move(index) => paint_last_move(overlay, &route[..=index], lines.shared, lines.player),
        ReviewView::WhyPar(_) => {
            if let Some((idea, lead_up)) = debrief.idea(round) {
                paint_last_move(overlay, lead_up, lines.shared, lines.best);
                overlay.paint_idea(idea);
            } else if let Some((spread, clock)) = debrief.reachable_within_par.zip(debrief.clock) {
                paint_reachable_cells(overlay, spread, round, clock.score as Cost);
            }
        }
    }
}

fn paint_last_move(overlay: &BoardOverlay, route: &[Move], faint: RouteStyle, bold: RouteStyle) {
    let (before, last) = route.split_at(route.len() - 1);
    overlay.paint_route(last_legs(before, MAX_SHARED_LEGS), faint);
    overlay.paint_route(last, bold.shifted(0.0).numbered_after(count_paid_moves(before)));
}

fn paint_route_split(
    overlay: &BoardOverlay,
    lines: &ReviewLineStyles,
    debrief: &DebriefItem,
    round: &RoundItem,
    parting: RouteSplit,
) {
    let route = round.attempt.route();
    let (before, own, after) = (
        &route[..parting.player_moves.start],
        &route[parting.player_moves.clone()],
        &route[parting.player_moves.end..],
    );
    let (own_style, best_style) = (
        lines.player.numbered_after(count_paid_moves(before)),
        lines.best.numbered_after(count_paid_moves(before)),
    );
    overlay.paint_route(last_legs(before, MAX_SHARED_LEGS), lines.shared);
    let missed = debrief.ideas.zip(debrief.fork).and_then(|(ideas, fork)| missed_idea(ideas, fork, round));
    if let Some(idea) = missed.filter(|&idea| idea_needs_marks(idea, round.level())) {
        overlay.paint_idea(idea);
    }
    if let Some(clock) = debrief.clock {
        for (way, style) in [(parting.other_moves, lines.best), (own, lines.player)] {
            let (made, _) = playback_at(way, Figure::Hero, clock.score);
            overlay.paint_route(last_legs(&way[..made], MAX_LEGS_PER_ROUTE), style);
        }
    } else if let ReviewView::OtherBestRoute(_) = debrief.view {
        overlay.paint_route(own, lines.player.thin());
        overlay.paint_route(parting.other_moves, best_style);
    } else {
        if !is_too_long_to_draw(own) && !is_too_long_to_draw(parting.other_moves) {
            overlay.paint_route(first_legs(after, MAX_SHARED_LEGS), lines.shared);
        }
        overlay.paint_route(first_legs(parting.other_moves, MAX_LEGS_PER_ROUTE), best_style);
        overlay.paint_route(first_legs(own, MAX_LEGS_PER_ROUTE), own_style);
    }
}

pub(super) fn is_too_long_to_draw(way: &[Move]) -> bool {
    first_legs(way, MAX_LEGS_PER_ROUTE).len() < way.len()
}

/// A leg is a slide, a straight run, or a jump with the free steps before it.
fn leg_lengths(moves: &[Move]) -> impl DoubleEndedIterator<Item = usize> {
    let goes_on = |last: &Move, next: &Move| {
        last.cost == 0 || matches!(last.kind, MoveKind::Step(_)) && last.kind == next.kind
    };
    moves.chunk_by(goes_on).map(<[Move]>::len)
}

fn first_legs(moves: &[Move], most_legs: usize) -> &[Move] {
    &moves[..leg_lengths(moves).take(most_legs).sum()]
}

fn last_legs(moves: &[Move], most_legs: usize) -> &[Move] {
    &moves[moves.len() - leg_lengths(moves).rev().take(most_legs).sum::<usize>()..]
}

fn paint_reachable_cells(overlay: &BoardOverlay, spread: &CellsWithinCost, round: &RoundItem, budget: Cost) {
    let palette = overlay.palette;
    let arrival = |cell| spread.best_arrival_within(cell, budget);
    let colour = |cost| {
        if cost == budget {
            palette.accent.opacity(FRONTIER_OPACITY)
        } else {
            palette.best.opacity(REACHED_OPACITY)
        }
    };
    overlay.tint_cells(|cell| arrival(cell).map(|found| colour(found.cost)));
    for (cell, found) in overlay.labellable_cells().filter_map(|cell| Some((cell, arrival(cell)?))) {
        overlay.paint_number(cell, &found.cost.to_string());
        overlay.paint_gem_count(cell, found.gems);
    }
    if Some(budget) == round.par() {
        overlay.paint_cell_border(round.level().goal(), palette.player);
    }
}
