//! Short bursts on the board when something happens.

use std::f32::consts::TAU;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::egui::{self, Color32, Painter};

use crate::game::platform::{Preferences, frame_seconds};
use crate::game::ui::{OpacityExt, Palette};

const BURST_SECONDS: f32 = 0.55;
/// A burst on smaller cells is drawn as if they had this side.
const MIN_CELL_SIDE: f32 = 20.0;
/// The ring's radius, as a part of the sparks'.
const RING_RADIUS_FRACTION: f32 = 0.8;
/// These two are in cells, at the start.
const RING_WIDTH: f32 = 0.07;
const SPARK_RADIUS: f32 = 0.09;
const SPARK_SHRINKAGE: f32 = 0.6;
/// How far every second spark flies, as a part of the others' flight.
const SHORT_SPARK_FRACTION: f32 = 0.72;
/// How far the sparks turn, in radians.
const SPARK_TURN_RADIANS: f32 = 0.5;

/// Spawn it as a child of a board, with a [`GridCell`].
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[require(BurstProgress, Name::new("Burst"))]
pub enum Burst {
    Jump,
    Refusal,
    Gem,
    Capture,
    Gate,
    Shrine,
    Finish,
    Par,
}

/// How much of a burst is done, from 0 to 1.
#[derive(Component, Clone, Copy, Default)]
pub struct BurstProgress(f32);

pub fn advance_bursts(
    mut bursts: Query<(Entity, &mut BurstProgress)>,
    preferences: Res<Preferences>,
    time: Res<Time>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut commands: Commands,
) {
    let length = BURST_SECONDS * preferences.animation.duration_factor();
    for (entity, mut age) in &mut bursts {
        if !age.is_added() {
            age.0 += frame_seconds(&time) / length;
        }
        if length > 0.0 && age.0 < 1.0 {
            redraw.write(RequestRedraw);
        } else {
            commands.entity(entity).despawn();
        }
    }
}

struct BurstStyle {
    colour: Color32,
    sparks: u8,
    /// In cells.
    radius_cells: f32,
}

impl Burst {
    fn style(self, palette: &Palette) -> BurstStyle {
        match self {
            Self::Gem => BurstStyle { colour: palette.gem, sparks: 8, radius_cells: 0.8 },
            Self::Capture => BurstStyle { colour: palette.sentry, sparks: 10, radius_cells: 0.9 },
            Self::Jump => BurstStyle { colour: palette.magic, sparks: 5, radius_cells: 0.6 },
            Self::Shrine => BurstStyle { colour: palette.magic, sparks: 10, radius_cells: 1.1 },
            Self::Gate => BurstStyle { colour: palette.player, sparks: 0, radius_cells: 0.7 },
            Self::Finish => BurstStyle { colour: palette.accent, sparks: 0, radius_cells: 1.2 },
            Self::Par => BurstStyle { colour: palette.accent, sparks: 18, radius_cells: 2.4 },
            Self::Refusal => BurstStyle { colour: palette.error, sparks: 0, radius_cells: 0.55 },
        }
    }

    pub fn paint(self, painter: &Painter, square: egui::Rect, BurstProgress(done): BurstProgress) {
        let BurstStyle { colour, sparks, radius_cells: reach } = self.style(Palette::of(painter.ctx()));
        let (centre, side) = (square.center(), square.width().max(MIN_CELL_SIDE));
        let radius = side * reach * (1.0 - (1.0 - done).powi(3));
        let colour = colour.opacity(1.0 - done * done);
        painter.circle_stroke(
            centre,
            radius * RING_RADIUS_FRACTION,
            (side * RING_WIDTH * (1.0 - done), colour),
        );
        for spark in 0..sparks {
            let out =
                egui::Vec2::angled(TAU * f32::from(spark) / f32::from(sparks) + done * SPARK_TURN_RADIANS);
            let distance = if spark % 2 == 0 { radius } else { radius * SHORT_SPARK_FRACTION };
            painter.circle_filled(
                centre + out * distance,
                side * SPARK_RADIUS * (1.0 - done * SPARK_SHRINKAGE),
                colour,
            );
        }
    }
}
