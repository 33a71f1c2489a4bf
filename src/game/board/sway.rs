//! Water, gems and the flag move gently, for as long as the ambience does.

use bevy::prelude::*;

use super::lens::centre_of;
use super::parts::{GridCell, in_world};
use crate::game::landscape::Ambience;

/// In cells.
const BOB: f32 = 0.04;
const DRIFT: Vec2 = Vec2::new(0.06, 0.015);
const POLE: Vec3 = Vec3::new(-0.125, 0.2, 0.0);
/// As a part of the pennant's length, and in radians.
const FURL: f32 = 0.09;
const DROOP: f32 = 0.05;

#[derive(Component, Clone, Copy)]
pub(super) enum Sway {
    Bob,
    Ripple,
    /// For the pennant, which is a child of its pole.
    Flutter,
}

pub(super) fn sway(ambience: Res<Ambience>, mut parts: Query<(&Sway, Option<&GridCell>, &mut Transform)>) {
    for (sway, cell, mut transform) in &mut parts {
        let home = cell.map_or(Vec2::ZERO, |cell| in_world(centre_of(cell.0)));
        // Neighbours are out of step.
        let wave = |speed: f32| (ambience.seconds * speed + home.x * 1.7 + home.y * 2.3).sin();
        let depth = transform.translation.z;
        match sway {
            Sway::Bob => transform.translation = (home + Vec2::Y * BOB * wave(2.1)).extend(depth),
            Sway::Ripple => {
                transform.translation = (home + DRIFT * Vec2::new(wave(1.1), wave(1.7))).extend(depth)
            }
            Sway::Flutter => {
                let cloth = Transform::from_rotation(Quat::from_rotation_z(DROOP * wave(2.3)))
                    .with_scale(Vec3::new(1.0 + FURL * wave(3.7), 1.0, 1.0));
                *transform = cloth.with_translation(POLE.with_z(depth) - cloth.transform_point(POLE));
            }
        }
    }
}
