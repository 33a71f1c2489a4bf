//! The entities on a board. Each is a child of it, in a world where a cell is one unit wide.

use bevy::prelude::*;
use bevy_egui::egui::Pos2;

use crate::art::Art;
use crate::puzzle::{Cell, Figure, Gate};

/// The cell that an entity is on.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Deref)]
pub struct GridCell(pub Cell);

/// What an entity looks like. Its sprite follows.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[require(Transform, Visibility)]
pub struct Picture(pub Art);

/// A part of the board's tiles: ground, a patch, or what lies on the ground.
#[derive(Component)]
pub struct Scenery;

#[derive(Component)]
pub struct Gem;

/// Holds how it stands at the start.
#[derive(Component)]
pub struct Portcullis(pub Gate);

#[derive(Component)]
pub struct Lever;

#[derive(Component)]
pub struct Flag;

#[derive(Component)]
pub struct Guard;

/// A mark on the ground.
#[derive(Component)]
pub struct Underlay;

/// The hero or a companion.
#[derive(Component, Clone, Copy, PartialEq)]
pub struct Actor(pub Figure);

/// What lies over what.
#[derive(Clone, Copy)]
pub enum Depth {
    Ground,
    /// Mud and water, and what lies on them.
    Patch,
    Surface,
    Hatching,
    Feature,
    Spotlight,
    Flag,
    Ghost,
    Figure,
}

impl Depth {
    pub fn transform_at(self, on_board: Pos2) -> Transform {
        Transform::from_translation(in_world(on_board).extend(f32::from(self as u8)))
    }
}

/// Rows count downward, and Bevy's y upward.
pub(super) fn in_world(on_board: Pos2) -> Vec2 {
    Vec2::new(on_board.x, -on_board.y)
}
