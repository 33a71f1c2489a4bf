//! What play draws on the board: the trail, the legal cells, the preview and the hint.

use super::state::{HintLevel, SteeringItem};
use crate::game::board::{BoardOverlay, RouteStyle};
use crate::game::round::{RoundItem, paint_trail};
use crate::puzzle::{Direction, Gate, Move, MoveKind, ReachableCells, Refusal, Tile, total_cost};
use crate::solver::Hint;

const PREVIEW_OPACITY: f32 = 0.5;

pub(super) fn paint_marks(overlay: &BoardOverlay, round: &RoundItem, steering: &SteeringItem) {
    let (attempt, palette) = (round.attempt, overlay.palette);
    let stance = steering.stance(attempt);
    let behind = overlay.pending_moves.min(attempt.route().len());
    // An extended slide is one move, most of which is already behind the piece.
    let behind = if stance.slide_in_progress.is_some() { 0 } else { behind };
    paint_trail(overlay, attempt.level(), &attempt.route()[..attempt.route().len() - behind]);
    if attempt.is_won() {
        return;
    }
    let (level, here, figure) = (attempt.level(), attempt.position(), steering.figure());
    if let Some(cell) = steering.aim().or(overlay.hovered_cell) {
        overlay.paint_watched_cells(cell);
    }
    for mark in steering.checkpoints.iter().flat_map(|marks| &marks.0) {
        overlay.paint_checkpoint(mark.last().map_or(level.start().cell, |step| step.target()));
    }
    if let Some(slide) = stance.pending_stop() {
        paint_pending_stop(overlay, slide);
    } else if let Some(reach) = steering.clickable_cells {
        paint_legal_cells(overlay, round, reach);
    }
    if let Some((hint, rung)) = steering.hint.zip(steering.hint_level.copied()) {
        paint_hint(overlay, hint, rung, level.is_plain());
    }
    if let Some(idea) = steering
        .hint_idea
        .and_then(|inkling| inkling.0)
        .filter(|_| steering.hint_level == Some(&HintLevel::Idea))
    {
        overlay.paint_idea(idea);
    }
    if let Some(cell) = steering.refusal().and_then(|refusal| refusal.blocking_cell()) {
        overlay.paint_cross(cell, palette.error);
    }
    if let Some(Refusal::Watched { post, hero, .. }) = steering.refusal() {
        overlay.paint_line_of_sight(post, hero);
    }
    if let Some(direction) = stance.extension_direction() {
        overlay.paint_arrowhead(here.cell_of(figure), direction, palette.player);
    }

    let aimed =
        steering.aim().and_then(|aim| level.move_figure(here, figure, aim).ok()).map(|step| vec![step]);
    let preview = aimed.or_else(|| {
        let cell = steering.aim().or(overlay.hovered_cell)?;
        steering.clickable_cells.filter(|reach| reach.contains(cell))?.moves_to(cell).ok()
    });
    if let Some(aim) = steering.aim() {
        overlay.paint_cell_border(aim, if preview.is_some() { palette.player } else { palette.ink });
    }
    if let Some((moves, last)) = preview.as_ref().and_then(|moves| Some((moves, moves.last()?))) {
        overlay.paint_route(moves, RouteStyle::player(palette).coloured(palette.ink).faded(PREVIEW_OPACITY));
        let cost = total_cost(moves);
        overlay.paint_badge(
            last.target(),
            &if cost == 0 { "free".to_owned() } else { format!("+{cost}") },
            palette.ink,
        );
    }
}

fn paint_pending_stop(overlay: &BoardOverlay, slide: Move) {
    let colour = overlay.palette.best;
    overlay.paint_cell_border(slide.target(), colour);
    overlay.paint_badge(slide.target(), "stop?", colour);
    for cell in
        overlay.markable_cells().filter(|_| slide.to.has_swapped_gates != slide.from.has_swapped_gates)
    {
        if let Tile::Gate(gate) = overlay.tile(cell) {
            overlay.paint_badge(cell, if gate == Gate::Shut { "opens?" } else { "shuts?" }, colour);
        }
    }
}

fn paint_legal_cells(overlay: &BoardOverlay, round: &RoundItem, reach: &ReachableCells) {
    for cell in overlay.markable_cells().filter(|&cell| reach.contains(cell)) {
        let is_bare = matches!(overlay.tile(cell), Tile::Floor | Tile::Ice | Tile::Gate(_));
        overlay.paint_legal_stop(cell, reach.is_jump(cell), !is_bare || cell == round.level().goal());
    }
}

fn paint_hint(overlay: &BoardOverlay, hint: &Hint, rung: HintLevel, is_maze: bool) {
    let colour = overlay.palette.best;
    let (Some(first), Some(last)) = (hint.next_moves().first(), hint.next_moves().last()) else { return };
    if rung == HintLevel::Figure {
        overlay.paint_circle(first.origin(), colour);
    }
    if rung == HintLevel::Direction {
        let (from, to) = if last.kind == MoveKind::Jump {
            (last.from.cell, last.to.cell)
        } else {
            (first.origin(), last.target())
        };
        for direction in
            Direction::ALL.into_iter().filter(|&way| from.step(way).distance(to) < from.distance(to))
        {
            overlay.paint_arrowhead(first.origin(), direction, colour);
        }
    }
    if rung == HintLevel::Route {
        overlay.paint_route(&hint.route, RouteStyle::best(overlay.palette).numbered_if(!is_maze));
    }
    if rung >= HintLevel::Cell {
        if let [take_off, _] = hint.cells_to_click()[..] {
            overlay.paint_circle(take_off, colour);
        }
        overlay.paint_cell_border(last.target(), colour);
    }
}
