//! The marks that are painted over the board in play: the trail (a line for the latest moves), the
//! checkpoints (saved positions), the clickable cells, the hint, the reason why a move was refused, and the
//! preview of a move.

use super::state::{HintLevel, PlayStateItem};
use crate::game::board::{BoardOverlay, RouteStyle};
use crate::game::round::paint_trail;
use crate::puzzle::{Cell, Direction, Fence, Gate, Move, MoveKind, Refusal, Tile, total_cost};

const PREVIEW_OPACITY: f32 = 0.5;

/// Paints all the marks. Once the level is won, only the trail is left.
pub(super) fn paint_marks(overlay: &BoardOverlay, play: &PlayStateItem) {
    let (attempt, level, keys) = (play.round.attempt, play.round.level(), play.arrow_keys());
    // The trail leaves out the moves that are still being animated. A slide in progress is not left out,
    // because the figure has already passed most of it.
    let hidden_moves = if play.is_sliding { 0 } else { overlay.pending_moves };
    paint_trail(overlay, level, &attempt.route()[..attempt.route().len().saturating_sub(hidden_moves)]);
    if attempt.is_won() {
        return;
    }
    let pointed_cell = play.aim().or(overlay.hovered_cell);
    if let Some(cell) = pointed_cell {
        overlay.paint_watched_cells(cell);
    }
    for route in play.checkpoints.iter().flat_map(|checkpoints| &checkpoints.0) {
        overlay.paint_checkpoint(route.last().map_or(level.start().cell, |step| step.target()));
    }
    if let Some(slide) = keys.pending_stop() {
        paint_pending_stop(overlay, slide);
    } else if let Some(clickable) = play.clickable_cells {
        for cell in overlay.markable_cells().filter(|&cell| clickable.contains(cell)) {
            let is_bare = matches!(overlay.tile(cell), Tile::Floor | Tile::Ice | Tile::Gate(_));
            overlay.paint_legal_stop(cell, clickable.is_jump(cell), !is_bare || cell == level.goal());
        }
    }
    paint_hint(overlay, play);
    if let Some(refusal) = play.refusal() {
        paint_refusal(overlay, refusal);
    }
    if let Some(direction) = keys.extension_direction() {
        overlay.paint_arrowhead(attempt.position().cell_of(play.figure()), direction, overlay.palette.player);
    }
    if let Some(cell) = pointed_cell {
        paint_preview(overlay, play, cell);
    }
}

/// Marks the fence or the cell that caused `refusal`.
fn paint_refusal(overlay: &BoardOverlay, refusal: Refusal) {
    let colour = overlay.palette.error;
    if let Refusal::Fence(cell, side) = refusal {
        overlay.paint_fence_outline(Fence::new(cell, side), colour);
        overlay.paint_fence_cross(Fence::new(cell, side), colour);
    } else if let Some(cell) = refusal.blocking_cell() {
        overlay.paint_cross(cell, colour);
    }
    if let Refusal::Watched { post, hero, .. } = refusal {
        overlay.paint_line_of_sight(post, hero);
    }
}

/// Paints the aim (the cursor for choosing a cell by keys), if there is one, and the moves that would take
/// the chosen figure to `cell`, with their cost.
fn paint_preview(overlay: &BoardOverlay, play: &PlayStateItem, cell: Cell) {
    let (palette, clickable) = (overlay.palette, play.clickable_cells.filter(|cells| cells.contains(cell)));
    let moves = play.aimed_move().map(|step| vec![step]).or_else(|| clickable?.moves_to(cell).ok());
    if play.aim().is_some() {
        overlay.paint_cell_border(cell, if moves.is_some() { palette.player } else { palette.ink });
    }
    let Some(moves @ [.., last_move]) = moves.as_deref() else { return };
    overlay.paint_route(moves, RouteStyle::player(palette).coloured(palette.ink).faded(PREVIEW_OPACITY));
    let cost = total_cost(moves);
    let badge = if cost == 0 { "free".to_owned() } else { format!("+{cost}") };
    overlay.paint_badge(last_move.target(), &badge, palette.ink);
}

/// Marks the lever or shrine on which `slide` would stop. For a lever, also shows what each gate would do.
fn paint_pending_stop(overlay: &BoardOverlay, slide: Move) {
    let colour = overlay.palette.best;
    overlay.paint_cell_border(slide.target(), colour);
    overlay.paint_badge(slide.target(), "stop?", colour);
    let pulls_lever = slide.to.has_swapped_gates != slide.from.has_swapped_gates;
    for cell in overlay.markable_cells().filter(|_| pulls_lever) {
        if let Tile::Gate(gate) = overlay.tile(cell) {
            overlay.paint_badge(cell, if gate == Gate::Shut { "opens?" } else { "shuts?" }, colour);
        }
    }
}

/// Paints as much of the hint as the player has asked for.
fn paint_hint(overlay: &BoardOverlay, play: &PlayStateItem) {
    let colour = overlay.palette.best;
    let idea = play.ideas.and_then(|ideas| ideas.first());
    if let (Some(HintLevel::Idea), Some(&idea)) = (play.hint_level, idea) {
        overlay.paint_idea(idea);
    }
    let Some((hint, &hint_level)) = play.hint.zip(play.hint_level) else { return };
    let Some((first, last)) = hint.next_moves().first().zip(hint.next_moves().last()) else { return };
    match hint_level {
        HintLevel::Status | HintLevel::Idea | HintLevel::Cell => {}
        HintLevel::Figure => overlay.paint_circle(first.origin(), colour),
        HintLevel::Direction => {
            // For a walk that ends in a jump, the hint gives the direction of the jump.
            let from = if last.kind == MoveKind::Jump { last.origin() } else { first.origin() };
            for direction in Direction::ALL {
                if from.step(direction).distance(last.target()) < from.distance(last.target()) {
                    overlay.paint_arrowhead(first.origin(), direction, colour);
                }
            }
        }
        HintLevel::Route => {
            let style = RouteStyle::best(overlay.palette).numbered_if(!play.round.level().is_plain());
            overlay.paint_route(&hint.route, style);
        }
    }
    if hint_level >= HintLevel::Cell {
        if let [jump_start, _] = hint.cells_to_click()[..] {
            overlay.paint_circle(jump_start, colour);
        }
        overlay.paint_cell_border(last.target(), colour);
    }
}
