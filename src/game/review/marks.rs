//! The routes and other marks that are painted over the board in the review.
//!
//! Long routes are hard to read, so only a few "legs" of each are painted. A leg is a slide, a straight run
//! of steps, or a move that has a cost together with the free steps before it.
//!
//! A "fork" is a place where the player made a mistake. Its two "ways" are the player's moves from there and
//! a better way to play them.

use bevy_egui::egui::Color32;

use super::scene::{ROUTE_OFFSET_CELLS, playback_at};
use super::state::{ReviewStateItem, ReviewView, RouteSplit};
use crate::game::board::{BoardOverlay, RouteStyle};
use crate::game::round::{RoundItem, paint_trail};
use crate::game::ui::{OpacityExt, Palette};
use crate::puzzle::{Cost, Figure, Move, MoveKind, count_paid_moves};
use crate::solver::CellsWithinCost;
use crate::wording::idea_needs_marks;

/// The most legs that are painted of each of the two ways at a fork.
const MAX_LEGS_PER_WAY: usize = 5;
/// The most legs that are painted of the route before the two ways separate, and again after they meet.
const MAX_SHARED_LEGS: usize = 3;
const SHARED_ROUTE_OPACITY: f32 = 0.16;
/// The opacity of the tint on a cell that takes exactly the score on the playback clock to reach.
const FRONTIER_OPACITY: f32 = 0.65;
/// The opacity of the tint on a cell that is reached for a lower score.
const REACHED_OPACITY: f32 = 0.3;

/// The styles of the lines in a review.
///
/// Here the colour of a line says whose route it is, and the shape of the mark at the end of a move says
/// which figure moved.
pub(super) struct LineStyles {
    pub player: RouteStyle,
    pub best: RouteStyle,
    /// The moves before and after the part that is being compared.
    pub shared: RouteStyle,
    /// The route of the person who shared the level.
    pub sender: RouteStyle,
}

impl LineStyles {
    /// Creates the styles. `ink` is a colour that stands out from the background on which they are drawn.
    pub fn new(palette: &Palette, ink: Color32) -> Self {
        Self {
            player: RouteStyle::player(palette).coloured(palette.player).shifted(ROUTE_OFFSET_CELLS),
            best: RouteStyle::best(palette).coloured(palette.best).shifted(-ROUTE_OFFSET_CELLS),
            shared: RouteStyle::player(palette).coloured(ink).faded(SHARED_ROUTE_OPACITY),
            sender: RouteStyle::player(palette).coloured(palette.magic).thin().shifted(-ROUTE_OFFSET_CELLS),
        }
    }
}

/// Paints the marks of the current view.
pub(super) fn paint_marks(overlay: &BoardOverlay, review: &ReviewStateItem, round: &RoundItem) {
    if let Some(split) = review.route_split(round) {
        return paint_split(overlay, review, round, &split);
    }
    let (styles, route) = (LineStyles::new(overlay.palette, overlay.palette.ink), round.attempt.route());
    match *review.view {
        ReviewView::FinalPosition | ReviewView::FirstMistake | ReviewView::OtherBestRoute(_) => {
            paint_trail(overlay, round.level(), route);
            if let Some(senders_route) = round.senders_route.filter(|_| review.is_revealed) {
                overlay.paint_route(senders_route, styles.sender);
            }
        }
        ReviewView::Move(index) => paint_last_move(overlay, &route[..=index], styles.shared, styles.player),
        ReviewView::WhyPar(_) => {
            if let Some((idea, route_to_idea)) = review.shown_idea(round) {
                paint_last_move(overlay, route_to_idea, styles.shared, styles.best);
                overlay.paint_idea(idea);
            } else if let Some((reachable, clock)) = review.reachable_within_par().zip(review.clock) {
                paint_reachable_cells(overlay, reachable, round, clock.score as Cost);
            }
        }
    }
}

/// Paints the last move of `route` in the style `bold`, and a few legs before it in the style `faint`.
fn paint_last_move(overlay: &BoardOverlay, route: &[Move], faint: RouteStyle, bold: RouteStyle) {
    let (before, last) = route.split_at(route.len() - 1);
    overlay.paint_route(last_legs(before, MAX_SHARED_LEGS), faint);
    overlay.paint_route(last, bold.shifted(0.0).numbered_after(count_paid_moves(before)));
}

/// Paints the player's way and the other way. During a playback, each is painted only as far as it has got.
fn paint_split(overlay: &BoardOverlay, review: &ReviewStateItem, round: &RoundItem, split: &RouteSplit) {
    let styles = LineStyles::new(overlay.palette, overlay.palette.ink);
    let numbered = |style: RouteStyle| style.numbered_after(count_paid_moves(split.before));
    overlay.paint_route(last_legs(split.before, MAX_SHARED_LEGS), styles.shared);
    if let Some(idea) = review.missed_idea(round).filter(|&idea| idea_needs_marks(idea, round.level())) {
        overlay.paint_idea(idea);
    }
    if let Some(clock) = review.clock {
        for (moves, style) in [(split.other_moves, styles.best), (split.player_moves, styles.player)] {
            let (finished_moves, _) = playback_at(moves, Figure::Hero, clock.score);
            overlay.paint_route(last_legs(&moves[..finished_moves], MAX_LEGS_PER_WAY), style);
        }
    } else if let ReviewView::OtherBestRoute(_) = review.view {
        overlay.paint_route(split.player_moves, styles.player.thin());
        overlay.paint_route(split.other_moves, numbered(styles.best));
    } else {
        if !is_too_long_to_draw(split) {
            overlay.paint_route(first_legs(split.after, MAX_SHARED_LEGS), styles.shared);
        }
        overlay.paint_route(first_legs(split.other_moves, MAX_LEGS_PER_WAY), numbered(styles.best));
        overlay.paint_route(first_legs(split.player_moves, MAX_LEGS_PER_WAY), numbered(styles.player));
    }
}

/// Returns whether either way at a fork has more legs than are painted.
pub(super) fn is_too_long_to_draw(split: &RouteSplit) -> bool {
    [split.player_moves, split.other_moves].iter().any(|moves| leg_lengths(moves).count() > MAX_LEGS_PER_WAY)
}

/// Returns the number of moves in each leg of `moves`.
fn leg_lengths(moves: &[Move]) -> impl DoubleEndedIterator<Item = usize> {
    let is_same_leg = |step: &Move, next: &Move| {
        step.cost == 0 || (matches!(step.kind, MoveKind::Step(_)) && step.kind == next.kind)
    };
    moves.chunk_by(is_same_leg).map(<[Move]>::len)
}

fn first_legs(moves: &[Move], leg_count: usize) -> &[Move] {
    &moves[..leg_lengths(moves).take(leg_count).sum()]
}

fn last_legs(moves: &[Move], leg_count: usize) -> &[Move] {
    &moves[moves.len() - leg_lengths(moves).rev().take(leg_count).sum::<usize>()..]
}

/// Tints every cell that the hero can reach for `score` or less, and writes on it the cost and the number of
/// gems collected on the way.
fn paint_reachable_cells(overlay: &BoardOverlay, cells: &CellsWithinCost, round: &RoundItem, score: Cost) {
    let palette = overlay.palette;
    let frontier = palette.accent.opacity(FRONTIER_OPACITY);
    let reached = palette.best.opacity(REACHED_OPACITY);
    let arrival_on = |cell| cells.best_arrival_within(cell, score);
    overlay.tint_cells(|cell| Some(if arrival_on(cell)?.cost == score { frontier } else { reached }));
    for (cell, arrival) in overlay.labellable_cells().filter_map(|cell| Some((cell, arrival_on(cell)?))) {
        overlay.paint_number(cell, &arrival.cost.to_string());
        overlay.paint_gem_count(cell, arrival.gems);
    }
    if Some(score) == round.par() {
        overlay.paint_cell_border(round.level().goal(), palette.player);
    }
}
