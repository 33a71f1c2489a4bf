//! The entities that a board is drawn with: their components, and the systems that make them match the
//! board's `BoardScene`.
//!
//! Each is a child of its board, except the pennant (the cloth of the goal's flag), which is a child of the
//! flag. In Bevy's world, a cell is one unit wide.

pub mod ambient_motion;
pub mod atlas;
pub mod figures;
pub mod ground_marks;
pub mod overview;
pub mod tiles;

use bevy::prelude::*;
use bevy_egui::egui::Pos2;

use crate::art::SpriteKind;
use crate::puzzle::{Cell, Figure};

/// The cell that an entity is on.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Deref)]
pub struct GridCell(pub Cell);

/// The picture that an entity shows. [`atlas::assign_sprites`] makes the entity's `Sprite` from it.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[require(Transform, Visibility)]
pub struct BoardSprite(pub SpriteKind);

/// Marks every entity that shows a part of the tiles: ground, mud, water, a fence, or an object such
/// as a gem.
#[derive(Component)]
pub struct TileSprite;

/// Marks a gem. It is hidden, not despawned, once it has been collected.
#[derive(Component)]
pub struct GemSprite;

/// Marks a gate, open or shut.
#[derive(Component)]
pub struct GateSprite;

/// Marks a lever.
#[derive(Component)]
pub struct LeverSprite;

/// Marks the flag on the goal. This entity shows the pole, and its child shows the pennant.
#[derive(Component)]
pub struct FlagSprite;

/// Marks a sentry. It is hidden, not despawned, once the hero has captured it.
#[derive(Component)]
pub struct SentrySprite;

/// Marks the stripes on a cell that a sentry watches, or the frame round the selected figure.
#[derive(Component)]
pub struct GroundMark;

/// Says which of the scene's figures an entity shows: the hero or a companion.
#[derive(Component, Clone, Copy, PartialEq)]
pub struct BoardFigure(pub Figure);

/// The layers of a board, from the bottom up.
#[derive(Clone, Copy)]
pub enum DrawOrder {
    /// Floor, ice and walls.
    Ground,
    /// Mud and water.
    Patch,
    /// The puddles on mud and the ripples on water.
    PatchSurface,
    WatchedCell,
    /// Gems, sentries, gates, levers, one-ways and shrines.
    Object,
    SelectionFrame,
    /// Fences are too low to hide a figure, so they lie under all figures.
    Fence,
    Figure,
    /// The flag moves aside for a figure on its cell, and is then drawn in front of that figure.
    Flag,
}

impl DrawOrder {
    /// Returns the transform of a sprite in this layer whose centre is at `on_board`, in cells.
    pub fn transform_at(self, on_board: Pos2) -> Transform {
        Transform::from_translation(board_to_world(on_board).extend(f32::from(self as u8)))
    }
}

/// Converts a point on the board to Bevy's world. Rows count downward, but Bevy's y counts upward.
pub(super) fn board_to_world(on_board: Pos2) -> Vec2 {
    Vec2::new(on_board.x, -on_board.y)
}
