//! Bursts: a ring and sparks that spread from a cell and fade, to show that something happened there.

use std::f32::consts::TAU;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::egui::{self, Color32, Painter};

use crate::game::platform::{Preferences, frame_seconds};
use crate::game::ui::{OpacityExt, Palette};
use crate::puzzle::Direction;

/// How long a burst lasts at normal animation speed.
const BURST_SECONDS: f32 = 0.55;
/// The smallest cell side that a burst is scaled to, in points. On smaller cells it shrinks no further.
const MIN_CELL_SIDE: f32 = 20.0;
/// The radius of the ring, as a fraction of the distance that the sparks have flown.
const RING_RADIUS_FRACTION: f32 = 0.8;
/// The fraction of its radius that a spark has lost by the end.
const SPARK_SHRINKAGE: f32 = 0.6;
/// How far every second spark flies, as a fraction of how far the others fly.
const SHORT_SPARK_FRACTION: f32 = 0.72;
/// How far the sparks turn round the centre during the burst.
const SPARK_TURN_RADIANS: f32 = 0.5;

/// A burst, named for the event that it shows.
///
/// Spawn it as a child of a board, together with a `GridCell`. It despawns itself when it ends.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[require(BurstProgress, Name::new("Burst"))]
pub enum Burst {
    /// A jump ended on the cell.
    Jump,
    /// A move was refused.
    Refusal,
    /// A move was refused because of the fence on this side of the cell. It is shown on the fence.
    FenceRefusal(Direction),
    /// A gem was collected.
    Gem,
    /// The hero captured a sentry.
    Capture,
    /// A lever was pulled. It is shown on gates and levers.
    Gate,
    /// The hero became another piece on a shrine.
    Shrine,
    /// The level was won, but not at par.
    Finish,
    /// The level was won at par.
    Par,
}

/// How much of a burst is done, from 0 to 1.
#[derive(Component, Clone, Copy, Default)]
pub struct BurstProgress(f32);

/// Moves every burst on by one frame, and despawns those that have ended.
pub fn advance_bursts(
    mut bursts: Query<(Entity, &mut BurstProgress)>,
    preferences: Res<Preferences>,
    time: Res<Time>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut commands: Commands,
) {
    let seconds = BURST_SECONDS * preferences.animation.duration_factor();
    for (entity, mut progress) in &mut bursts {
        if !progress.is_added() {
            progress.0 += frame_seconds(&time) / seconds;
        }
        if seconds > 0.0 && progress.0 < 1.0 {
            redraw.write(RequestRedraw);
        } else {
            commands.entity(entity).despawn();
        }
    }
}

impl Burst {
    /// Paints the burst round the centre of `cell_rect`.
    pub fn paint(self, painter: &Painter, cell_rect: egui::Rect, BurstProgress(progress): BurstProgress) {
        let palette = Palette::of(painter.ctx());
        let (colour, spark_count, final_radius_cells): (Color32, u8, f32) = match self {
            Self::Gem => (palette.gem, 8, 0.8),
            Self::Capture => (palette.sentry, 10, 0.9),
            Self::Jump => (palette.magic, 5, 0.6),
            Self::Shrine => (palette.magic, 10, 1.1),
            Self::Gate => (palette.player, 0, 0.7),
            Self::Finish => (palette.accent, 0, 1.2),
            Self::Par => (palette.accent, 18, 2.4),
            Self::Refusal | Self::FenceRefusal(_) => (palette.error, 0, 0.55),
        };
        let (rows, cols) = if let Self::FenceRefusal(side) = self { side.delta() } else { (0, 0) };
        let centre = cell_rect.center() + egui::vec2(cols.into(), rows.into()) * cell_rect.width() / 2.0;
        let side = cell_rect.width().max(MIN_CELL_SIDE);
        // It grows fast at first, and fades fast at the end.
        let radius = side * final_radius_cells * (1.0 - (1.0 - progress).powi(3));
        let colour = colour.opacity(1.0 - progress * progress);
        let ring_width = side * 0.07 * (1.0 - progress);
        painter.circle_stroke(centre, radius * RING_RADIUS_FRACTION, (ring_width, colour));
        let spark_radius = side * 0.09 * (1.0 - progress * SPARK_SHRINKAGE);
        for spark in 0..spark_count {
            let angle = TAU * f32::from(spark) / f32::from(spark_count) + progress * SPARK_TURN_RADIANS;
            let distance = if spark % 2 == 0 { radius } else { radius * SHORT_SPARK_FRACTION };
            painter.circle_filled(centre + egui::Vec2::angled(angle) * distance, spark_radius, colour);
        }
    }
}
