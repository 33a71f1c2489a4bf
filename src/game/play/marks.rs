//! What play draws on the board: the trail, the legal cells, the preview and the hint.

use super::state::{Rung, SteeringItem};
use crate::game::board::{Overlay, RouteStyle};
use crate::game::round::{RoundItem, paint_trail};
use crate::puzzle::{Direction, Gate, Move, MoveKind, Reach, Refusal, Tile, total_cost};
use crate::solver::Hint;

const PREVIEW_OPACITY: f32 = 0.5;

pub(super) fn paint(overlay: &Overlay, round: &RoundItem, steering: &SteeringItem) {
    let (attempt, palette) = (round.attempt, overlay.palette);
    let stance = steering.stance(attempt);
    let behind = overlay.moves_behind.min(attempt.route().len());
    // An extended slide is one move, most of which is already behind the piece.
    let behind = if stance.open_slide.is_some() { 0 } else { behind };
    paint_trail(overlay, attempt.level(), &attempt.route()[..attempt.route().len() - behind]);
    if attempt.is_won() {
        return;
    }
    let (level, here, figure) = (attempt.level(), attempt.position(), steering.figure());
    if let Some(cell) = steering.aim().or(overlay.hover) {
        overlay.sight(cell);
    }
    for mark in steering.marks.iter().flat_map(|marks| &marks.0) {
        overlay.bookmark(mark.last().map_or(level.start().cell, |step| step.target()));
    }
    if let Some(slide) = stance.poised_slide() {
        paint_what_a_stop_would_do(overlay, slide);
    } else if let Some(reach) = steering.reach {
        paint_legal_cells(overlay, round, reach);
    }
    if let Some((hint, rung)) = steering.advice.zip(steering.rung.copied()) {
        paint_hint(overlay, hint, rung, level.is_plain());
    }
    if let Some(idea) =
        steering.inkling.and_then(|inkling| inkling.0).filter(|_| steering.rung == Some(&Rung::Idea))
    {
        overlay.idea(idea);
    }
    if let Some(cell) = steering.refusal().and_then(|refusal| refusal.culprit()) {
        overlay.cross(cell, palette.error);
    }
    if let Some(Refusal::Watched { post, hero, .. }) = steering.refusal() {
        overlay.glare(post, hero);
    }
    if let Some(direction) = stance.free_way_on() {
        overlay.pointer(here.cell_of(figure), direction, palette.player);
    }

    let aimed =
        steering.aim().and_then(|aim| level.move_figure(here, figure, aim).ok()).map(|step| vec![step]);
    let preview = aimed.or_else(|| {
        let cell = steering.aim().or(overlay.hover)?;
        steering.reach.filter(|reach| reach.includes(cell))?.moves_to(cell).ok()
    });
    if let Some(aim) = steering.aim() {
        overlay.ring(aim, if preview.is_some() { palette.player } else { palette.ink });
    }
    if let Some((moves, last)) = preview.as_ref().and_then(|moves| Some((moves, moves.last()?))) {
        overlay.route(moves, RouteStyle::player(palette).coloured(palette.ink).faded(PREVIEW_OPACITY));
        let cost = total_cost(moves);
        overlay.badge(
            last.target(),
            &if cost == 0 { "free".to_owned() } else { format!("+{cost}") },
            palette.ink,
        );
    }
}

fn paint_what_a_stop_would_do(overlay: &Overlay, slide: Move) {
    let colour = overlay.palette.best;
    overlay.ring(slide.target(), colour);
    overlay.badge(slide.target(), "stop?", colour);
    for cell in overlay.markable_cells().filter(|_| slide.to.swapped != slide.from.swapped) {
        if let Tile::Gate(gate) = overlay.tile(cell) {
            overlay.badge(cell, if gate == Gate::Shut { "opens?" } else { "shuts?" }, colour);
        }
    }
}

fn paint_legal_cells(overlay: &Overlay, round: &RoundItem, reach: &Reach) {
    for cell in overlay.markable_cells().filter(|&cell| reach.includes(cell)) {
        let is_bare = matches!(overlay.tile(cell), Tile::Floor | Tile::Ice | Tile::Gate(_));
        overlay.legal_mark(cell, reach.is_jump(cell), !is_bare || cell == round.level().goal());
    }
}

fn paint_hint(overlay: &Overlay, hint: &Hint, rung: Rung, is_maze: bool) {
    let colour = overlay.palette.best;
    let (Some(first), Some(last)) = (hint.leg().first(), hint.leg().last()) else { return };
    if rung == Rung::Figure {
        overlay.circle(first.origin(), colour);
    }
    if rung == Rung::Direction {
        let (from, to) = if last.kind == MoveKind::Jump {
            (last.from.cell, last.to.cell)
        } else {
            (first.origin(), last.target())
        };
        for direction in
            Direction::ALL.into_iter().filter(|&way| from.step(way).distance(to) < from.distance(to))
        {
            overlay.pointer(first.origin(), direction, colour);
        }
    }
    if rung == Rung::Route {
        overlay.route(&hint.route, RouteStyle::best(overlay.palette).numbered_if(!is_maze));
    }
    if rung >= Rung::Cell {
        if let [take_off, _] = hint.clicks()[..] {
            overlay.circle(take_off, colour);
        }
        overlay.ring(last.target(), colour);
    }
}
