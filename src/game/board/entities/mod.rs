//! The entities on a board. Each is a child of it, in a world where a cell is one unit wide.

pub(super) mod ambient_motion;
pub(super) mod atlas;
pub(super) mod figures;
pub(super) mod ground_marks;
pub(super) mod overview;
pub(super) mod tiles;

use bevy::prelude::*;
use bevy_egui::egui::Pos2;

use crate::art::SpriteKind;
use crate::puzzle::{Cell, Figure, Gate};

/// The cell that an entity is on.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Deref)]
pub struct GridCell(pub Cell);

/// What an entity looks like. Its sprite follows.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[require(Transform, Visibility)]
pub struct BoardSprite(pub SpriteKind);

/// A part of the board's tiles: ground, a patch, or what lies on the ground.
#[derive(Component)]
pub struct TileSprite;

#[derive(Component)]
pub struct GemSprite;

/// Holds how it stands at the start.
#[derive(Component)]
pub struct GateSprite(pub Gate);

#[derive(Component)]
pub struct LeverSprite;

#[derive(Component)]
pub struct FlagSprite;

#[derive(Component)]
pub struct SentrySprite;

/// A mark on the ground.
#[derive(Component)]
pub struct GroundMark;

/// The hero or a companion.
#[derive(Component, Clone, Copy, PartialEq)]
pub struct BoardFigure(pub Figure);

/// What lies over what.
#[derive(Clone, Copy)]
pub enum DrawOrder {
    Ground,
    /// Mud and water, and what lies on them.
    Patch,
    PatchSurface,
    WatchedCell,
    Object,
    SelectionFrame,
    Flag,
    Ghost,
    Figure,
}

impl DrawOrder {
    pub fn transform_at(self, on_board: Pos2) -> Transform {
        Transform::from_translation(board_to_world(on_board).extend(f32::from(self as u8)))
    }
}

/// Rows count downward, and Bevy's y upward.
pub(super) fn board_to_world(on_board: Pos2) -> Vec2 {
    Vec2::new(on_board.x, -on_board.y)
}
