//! Makes gems, the ripples on water and the pennant (the cloth of the goal's flag) move gently, for as long
//! as the [`AmbientClock`] runs.

use bevy::prelude::*;

use super::{GridCell, board_to_world};
use crate::game::board::viewport::cell_centre;
use crate::game::landscape::AmbientClock;

/// How far a gem moves up and down from the centre of its cell.
const GEM_BOB_CELLS: f32 = 0.04;
/// How far a ripple drifts from the centre of its cell, sideways and vertically.
const RIPPLE_DRIFT_CELLS: Vec2 = Vec2::new(0.06, 0.015);
/// The point where the pennant is fixed to its pole, in cells from the centre of the flag's picture.
const PENNANT_PIVOT: Vec3 = Vec3::new(-0.125, 0.2, 0.0);
/// The fraction by which the pennant grows longer and shorter.
const PENNANT_STRETCH: f32 = 0.09;
/// How far the pennant turns up and down.
const PENNANT_TURN_RADIANS: f32 = 0.05;

/// The way in which an entity moves by itself.
#[derive(Component, Clone, Copy)]
pub enum AmbientMotion {
    Gem,
    Ripple,
    /// The pennant is a child of its pole, so it has no [`GridCell`].
    Pennant,
}

/// Sets the transform of every entity that moves by itself, from the time on the clock.
pub fn apply_ambient_motion(
    clock: Res<AmbientClock>,
    mut sprites: Query<(&AmbientMotion, Option<&GridCell>, &mut Transform)>,
) {
    for (motion, cell, mut transform) in &mut sprites {
        let centre = cell.map_or(Vec2::ZERO, |cell| board_to_world(cell_centre(cell.0)));
        // The phase depends on the cell, so that neighbours do not move together.
        let wave = |speed: f32| (clock.elapsed_seconds * speed + centre.x * 1.7 + centre.y * 2.3).sin();
        let z = transform.translation.z;
        let moved_by = |offset: Vec2| Transform::from_translation((centre + offset).extend(z));
        *transform = match motion {
            AmbientMotion::Gem => moved_by(Vec2::Y * GEM_BOB_CELLS * wave(2.1)),
            AmbientMotion::Ripple => moved_by(RIPPLE_DRIFT_CELLS * Vec2::new(wave(1.1), wave(1.7))),
            AmbientMotion::Pennant => {
                let mut flutter = Transform::from_scale(vec3(1.0 + PENNANT_STRETCH * wave(3.7), 1.0, 1.0));
                flutter.rotation = Quat::from_rotation_z(PENNANT_TURN_RADIANS * wave(2.3));
                // This translation puts the pivot back where it was.
                flutter.with_translation(PENNANT_PIVOT.with_z(z) - flutter.transform_point(PENNANT_PIVOT))
            }
        };
    }
}
