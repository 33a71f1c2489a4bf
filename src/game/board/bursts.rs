//! Short bursts on the board when something happens.

use std::f32::consts::TAU;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::egui::{self, Color32, Painter};

use crate::game::platform::{Preferences, frame_seconds};
use crate::game::ui::{Palette, Translucent};

const SECONDS: f32 = 0.55;
/// A burst on smaller cells is drawn as if they had this side.
const SMALLEST_SIDE: f32 = 20.0;
/// The ring's radius, as a part of the sparks'.
const RING: f32 = 0.8;
/// These two are in cells, at the start.
const RING_WIDTH: f32 = 0.07;
const SPARK_RADIUS: f32 = 0.09;
const SPARK_SHRINKAGE: f32 = 0.6;
/// How far every second spark flies, as a part of the others' flight.
const SHORT_FLIGHT: f32 = 0.72;
/// How far the sparks turn, in radians.
const TWIST: f32 = 0.5;

/// Spawn it as a child of a board, with a [`GridCell`].
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[require(Age, Name::new("Burst"))]
pub enum Burst {
    Blink,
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
pub struct Age(f32);

pub(super) fn age_bursts(
    mut bursts: Query<(Entity, &mut Age)>,
    preferences: Res<Preferences>,
    time: Res<Time>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut commands: Commands,
) {
    let length = SECONDS * preferences.animation.stretch();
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

struct Shape {
    colour: Color32,
    sparks: u8,
    /// In cells.
    reach: f32,
}

impl Burst {
    fn shape(self, palette: &Palette) -> Shape {
        match self {
            Self::Gem => Shape { colour: palette.gem, sparks: 8, reach: 0.8 },
            Self::Capture => Shape { colour: palette.sentry, sparks: 10, reach: 0.9 },
            Self::Blink => Shape { colour: palette.magic, sparks: 5, reach: 0.6 },
            Self::Shrine => Shape { colour: palette.magic, sparks: 10, reach: 1.1 },
            Self::Gate => Shape { colour: palette.player, sparks: 0, reach: 0.7 },
            Self::Finish => Shape { colour: palette.accent, sparks: 0, reach: 1.2 },
            Self::Par => Shape { colour: palette.accent, sparks: 18, reach: 2.4 },
            Self::Refusal => Shape { colour: palette.error, sparks: 0, reach: 0.55 },
        }
    }

    pub(super) fn paint(self, painter: &Painter, square: egui::Rect, Age(done): Age) {
        let Shape { colour, sparks, reach } = self.shape(Palette::of(painter.ctx()));
        let (centre, side) = (square.center(), square.width().max(SMALLEST_SIDE));
        let radius = side * reach * (1.0 - (1.0 - done).powi(3));
        let colour = colour.opacity(1.0 - done * done);
        painter.circle_stroke(centre, radius * RING, (side * RING_WIDTH * (1.0 - done), colour));
        for spark in 0..sparks {
            let out = egui::Vec2::angled(TAU * f32::from(spark) / f32::from(sparks) + done * TWIST);
            let distance = if spark % 2 == 0 { radius } else { radius * SHORT_FLIGHT };
            painter.circle_filled(
                centre + out * distance,
                side * SPARK_RADIUS * (1.0 - done * SPARK_SHRINKAGE),
                colour,
            );
        }
    }
}
