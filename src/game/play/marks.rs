//! The marks that are painted over the board in play: the trail (faint arrows for the latest moves), the
//! checkpoints (saved positions), the player's ghosts, the clickable cells, the hint, the reason why a move
//! was refused, and the move that the pointer would make.

use super::hints::paint_hint;
use super::state::PlayStateItem;
use crate::art::SpriteKind;
use crate::game::board::BoardOverlay;
use crate::game::ui::OpacityExt;
use crate::puzzle::{Cell, Fence, Move, Refusal, Tile, total_cost};

const POINTED_MOVE_OPACITY: f32 = 0.5;
/// How many of the latest moves leave a trail. A level with only floor, walls and rough ground, and no
/// companions, shows the whole route instead. In other levels a route often crosses itself, so a long trail
/// would be hard to read.
const TRAIL_MOVES: usize = 8;
/// Replaces [`TRAIL_MOVES`] in a level with companions.
const TRAIL_MOVES_WITH_COMPANIONS: usize = 1;
const TRAIL_OPACITY: f32 = 0.55;

/// Paints all the marks. A preview of the hint's route has only the hint, and a won level only the trail.
pub(super) fn paint_marks(overlay: &BoardOverlay, play: &PlayStateItem) {
    let (attempt, level, keys) = (play.round.attempt, play.round.level(), play.arrow_keys());
    if play.hints.preview().is_some() {
        return paint_hint(overlay, &play.hints, level);
    } else if play.hints.route_player.is_none() {
        paint_trail(overlay, play);
    }
    if attempt.is_won() {
        return;
    }
    for (&cell, &figure) in play.ghosts.iter().flat_map(|ghosts| &ghosts.0) {
        overlay.paint_players_ghost(cell, SpriteKind::of_figure(figure, attempt.position().piece));
    }
    if play.is_placing_ghost {
        let Some(cell) = overlay.hovered_cell.or(play.aim()) else { return };
        overlay.paint_players_ghost(cell, SpriteKind::of_figure(play.figure(), attempt.position().piece));
        return overlay.paint_cell_border(cell, overlay.palette.player);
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
    paint_hint(overlay, &play.hints, level);
    if let Some(refusal) = play.refusal() {
        paint_refusal(overlay, refusal);
    }
    if let Some(direction) = keys.extension_direction() {
        overlay.paint_arrowhead(attempt.position().cell_of(play.figure()), direction, overlay.palette.player);
    }
    if let Some(cell) = pointed_cell {
        paint_pointed_move(overlay, play, cell);
    }
}

fn paint_trail(overlay: &BoardOverlay, play: &PlayStateItem) {
    let (level, route) = (play.round.level(), play.round.attempt.route());
    // The trail leaves out the moves that are still being animated. A slide in progress is not left out,
    // because the figure has already passed most of it.
    let end = route.len().saturating_sub(if play.is_sliding { 0 } else { overlay.pending_moves });
    let length = if level.has_companions() { TRAIL_MOVES_WITH_COMPANIONS } else { TRAIL_MOVES };
    let start = if level.is_plain() { 0 } else { end.saturating_sub(length) };
    overlay.paint_thin_arrows(&route[start..end], overlay.palette.player.opacity(TRAIL_OPACITY));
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
fn paint_pointed_move(overlay: &BoardOverlay, play: &PlayStateItem, cell: Cell) {
    let (palette, clickable) = (overlay.palette, play.clickable_cells.filter(|cells| cells.contains(cell)));
    let moves = play.aimed_move().map(|step| vec![step]).or_else(|| clickable?.moves_to(cell).ok());
    if play.aim().is_some() {
        overlay.paint_cell_border(cell, if moves.is_some() { palette.player } else { palette.ink });
    }
    let Some(moves @ [.., last_move]) = moves.as_deref() else { return };
    overlay.paint_thin_arrows(moves, palette.ink.opacity(POINTED_MOVE_OPACITY));
    let cost = total_cost(moves);
    let badge = if cost == 0 { "free".to_owned() } else { format!("+{cost}") };
    overlay.paint_badge(last_move.target(), &badge, palette.ink);
}

/// Marks the lever or shrine on which `slide` would stop. For a lever, also shows what each gate would do.
fn paint_pending_stop(overlay: &BoardOverlay, slide: Move) {
    let colour = overlay.palette.best;
    overlay.paint_cell_border(slide.target(), colour);
    overlay.paint_badge(slide.target(), "stop?", colour);
    if slide.pulls_lever() {
        overlay.paint_gate_badges(["opens?", "shuts?"]);
    }
}
