//! Shows a lesson: a small motion on the board that repeats, and one sentence on the lower edge of the
//! board's frame, where it covers no cell.
//!
//! A `progress` in this file goes from 0 at the start of the motion to 1 at its end. A *ghost* is a
//! transparent picture of a figure.

use std::f32::consts::PI;

use bevy_egui::egui::{Align2, Ui, vec2};

use super::Example;
use crate::art::SpriteKind;
use crate::game::board::BoardOverlay;
use crate::game::landscape::AmbientClock;
use crate::game::ui::{InputDevice, OpacityExt, gap, is_phone, tag_ui, text};
use crate::puzzle::{Cell, Fence, Position, Tile};
use crate::store::{AnimationSpeed, Settings};

/// The time from one start of the motion to the next. It rests at its end for the time that it does not need.
const LOOP_SECONDS: f32 = 2.6;
const MOTION_SECONDS: f32 = 1.3;
const ARROW_OPACITY: f32 = 0.45;
/// How far above a lever a ghost starts, in cells.
const DROP_CELLS: f32 = 0.45;
/// How far a ghost gets toward the cell behind a fence, in cells.
const BUMP_CELLS: f32 = 0.25;

/// Returns how far the motion has got. Without animation it stays at its end.
pub(in crate::game::play) fn loop_progress(clock: &AmbientClock, settings: &Settings) -> f32 {
    if settings.animation == AnimationSpeed::Off {
        return 1.0;
    }
    (clock.elapsed_seconds % LOOP_SECONDS / MOTION_SECONDS).min(1.0)
}

/// Paints the motion of `example` on the board, which shows `position`, and draws its sentence.
pub(in crate::game::play) fn lesson_ui(
    ui: &Ui,
    overlay: &BoardOverlay,
    example: Example,
    position: Position,
    progress: f32,
) {
    let hero = SpriteKind::Piece(position.piece);
    match example {
        Example::Companion(step) | Example::Ice(step) => {
            overlay.paint_thin_arrows(&[step], overlay.palette.ink.opacity(ARROW_OPACITY));
            let at = overlay.cell_centre(step.origin()).lerp(overlay.cell_centre(step.target()), progress);
            overlay.paint_ghost_at(at, SpriteKind::of_figure(step.figure, position.piece));
        }
        Example::Sentries => {
            for cell in overlay.markable_cells().filter(|&cell| matches!(overlay.tile(cell), Tile::Sentry(_)))
            {
                overlay.paint_spreading_sight(cell, progress);
            }
        }
        Example::Lever(cell) => paint_pull(overlay, cell, hero, progress),
        Example::Fence(fence) => paint_bump(overlay, fence, position.cell, hero, progress),
    }
    // A phone has the sentence among its notes.
    if !is_phone(ui.ctx()) {
        let under_cells = overlay.visible_rect().center_bottom() + vec2(0.0, gap::TIGHT);
        let sentence = lesson_sentence(example, InputDevice::current(ui.ctx()) == InputDevice::Touch);
        tag_ui(ui, Align2::CENTER_TOP, under_cells, sentence, text::DETAIL);
    }
}

/// Returns the sentence that goes with `example`. `is_touch` says whether the player uses a touch screen.
pub(in crate::game::play) const fn lesson_sentence(example: Example, is_touch: bool) -> &'static str {
    match example {
        Example::Companion(_) if is_touch => "You can move a companion too.",
        Example::Companion(_) => "You can move a companion too. Click it, then click a dot.",
        Example::Ice(_) => "On ice, a slide goes on until something stops it.",
        Example::Sentries => "Sentries watch the striped cells. Your piece may not stop there.",
        Example::Lever(_) => "Stop on a lever to open shut gates and shut open ones.",
        Example::Fence(_) => "No slide or step crosses a fence.",
    }
}

/// Paints a ghost that comes down on the lever, and then says on each gate what it would do.
fn paint_pull(overlay: &BoardOverlay, lever: Cell, hero: SpriteKind, progress: f32) {
    let height = DROP_CELLS * overlay.cell_side() * (1.0 - progress);
    overlay.paint_ghost_at(overlay.cell_centre(lever) - vec2(0.0, height), hero);
    if progress == 1.0 {
        overlay.paint_gate_badges(["opens", "shuts"]);
    }
}

/// Paints a ghost that runs into `fence` from the side of `hero_cell`, and comes back.
fn paint_bump(overlay: &BoardOverlay, fence: Fence, hero_cell: Cell, hero: SpriteKind, progress: f32) {
    let mut cells = fence.cells();
    cells.sort_by_key(|cell| cell.distance(hero_cell));
    let [near, far] = cells.map(|cell| overlay.cell_centre(cell));
    overlay.paint_ghost_at(near.lerp(far, BUMP_CELLS * (PI * progress).sin()), hero);
    overlay.paint_fence_outline(fence, overlay.palette.accent);
}
