//! What play draws on the board: the trail, the legal cells, the preview and the hint.

use super::state::{Rung, SteeringItem};
use crate::game::board::{Overlay, RouteStyle};
use crate::game::round::RoundItem;
use crate::puzzle::{Direction, MoveKind, Reach, Tile, total_cost};
use crate::solver::Hint;

/// Opacities.
const TRAIL: f32 = 0.7;
const PREVIEW: f32 = 0.5;

pub(super) fn paint(overlay: &Overlay, round: &RoundItem, steering: &SteeringItem) {
    let (attempt, palette) = (round.attempt, overlay.palette);
    let behind = overlay.moves_behind.min(attempt.route().len());
    // An extended slide is one move, most of which is already behind the piece.
    let behind = if steering.sliding().is_some() { 0 } else { behind };
    overlay
        .route(&attempt.route()[..attempt.route().len() - behind], RouteStyle::player(palette).faded(TRAIL));
    if attempt.is_won() {
        return;
    }
    if let Some(reach) = steering.reach {
        paint_legal_cells(overlay, round, reach);
    }
    if let Some((hint, rung)) = steering.advice.zip(steering.rung.copied()) {
        paint_hint(overlay, hint, rung);
    }
    if let Some(cell) = steering.refusal().and_then(|refusal| refusal.culprit()) {
        overlay.cross(cell, palette.error);
    }
    if let Some(direction) = steering.sliding() {
        overlay.pointer(attempt.position().cell, direction, palette.player);
    }

    let preview = match (steering.aim(), overlay.hover) {
        (Some(aim), _) => attempt.level().move_to(attempt.position(), aim).ok().map(|step| vec![step]),
        (None, Some(cell)) => {
            steering.reach.filter(|reach| reach.includes(cell)).and_then(|reach| reach.moves_to(cell).ok())
        }
        (None, None) => None,
    };
    if let Some(aim) = steering.aim() {
        overlay.ring(aim, if preview.is_some() { palette.player } else { palette.ink });
    }
    if let Some((moves, last)) = preview.as_ref().and_then(|moves| Some((moves, moves.last()?))) {
        overlay.route(moves, RouteStyle::player(palette).coloured(palette.ink).faded(PREVIEW));
        let cost = total_cost(moves);
        overlay.badge(
            last.to.cell,
            &if cost == 0 { "free".to_owned() } else { format!("+{cost}") },
            palette.ink,
        );
    }
}

fn paint_legal_cells(overlay: &Overlay, round: &RoundItem, reach: &Reach) {
    let (level, here) = (round.level(), round.attempt.position());
    for cell in overlay.markable_cells().filter(|&cell| reach.includes(cell)) {
        let has_picture =
            cell == level.goal() || !matches!(level.board().tile(cell), Tile::Floor | Tile::Gate(_));
        let is_taken_gem = level.board().tile(cell) == Tile::Gem && here.gems.contains(level.gem_at(cell));
        overlay.legal_mark(cell, reach.is_jump(cell), has_picture && !is_taken_gem);
    }
}

fn paint_hint(overlay: &Overlay, hint: &Hint, rung: Rung) {
    let colour = overlay.palette.best;
    let (Some(first), Some(last)) = (hint.leg().first(), hint.leg().last()) else { return };
    if rung == Rung::Direction {
        let (from, to) = if last.kind == MoveKind::Jump {
            (last.from.cell, last.to.cell)
        } else {
            (first.from.cell, last.to.cell)
        };
        for direction in
            Direction::ALL.into_iter().filter(|&way| from.step(way).distance(to) < from.distance(to))
        {
            overlay.pointer(first.from.cell, direction, colour);
        }
    }
    if rung == Rung::Route {
        overlay.route(&hint.route, RouteStyle::best(overlay.palette));
    }
    if rung >= Rung::Cell {
        if let [take_off, _] = hint.clicks()[..] {
            overlay.circle(take_off, colour);
        }
        overlay.ring(last.to.cell, colour);
    }
}
