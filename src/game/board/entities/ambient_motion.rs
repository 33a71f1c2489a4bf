//! Water, gems and the flag move gently, for as long as the ambience does.

use bevy::prelude::*;

use super::{GridCell, board_to_world};
use crate::game::board::viewport::cell_centre;
use crate::game::landscape::AmbientClock;

/// In cells.
const GEM_BOB_CELLS: f32 = 0.04;
const RIPPLE_DRIFT_CELLS: Vec2 = Vec2::new(0.06, 0.015);
const PENNANT_PIVOT: Vec3 = Vec3::new(-0.125, 0.2, 0.0);
/// As a part of the pennant's length, and in radians.
const PENNANT_STRETCH: f32 = 0.09;
const PENNANT_TURN_RADIANS: f32 = 0.05;

#[derive(Component, Clone, Copy)]
pub enum AmbientMotion {
    Gem,
    Ripple,
    /// For the pennant, which is a child of its pole.
    Pennant,
}

pub fn apply_ambient_motion(
    ambience: Res<AmbientClock>,
    mut parts: Query<(&AmbientMotion, Option<&GridCell>, &mut Transform)>,
) {
    for (sway, cell, mut transform) in &mut parts {
        let home = cell.map_or(Vec2::ZERO, |cell| board_to_world(cell_centre(cell.0)));
        // Neighbours are out of step.
        let wave = |speed: f32| (ambience.elapsed_seconds * speed + home.x * 1.7 + home.y * 2.3).sin();
        let depth = transform.translation.z;
        match sway {
            AmbientMotion::Gem => {
                transform.translation = (home + Vec2::Y * GEM_BOB_CELLS * wave(2.1)).extend(depth)
            }
            AmbientMotion::Ripple => {
                transform.translation =
                    (home + RIPPLE_DRIFT_CELLS * Vec2::new(wave(1.1), wave(1.7))).extend(depth)
            }
            AmbientMotion::Pennant => {
                let cloth = Transform::from_rotation(Quat::from_rotation_z(PENNANT_TURN_RADIANS * wave(2.3)))
                    .with_scale(Vec3::new(1.0 + PENNANT_STRETCH * wave(3.7), 1.0, 1.0));
                *transform = cloth
                    .with_translation(PENNANT_PIVOT.with_z(depth) - cloth.transform_point(PENNANT_PIVOT));
            }
        }
    }
}
