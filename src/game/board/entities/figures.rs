//! The entities of the figures and the flag. Unlike tiles, these are shown however small the cells are.

use bevy::prelude::*;
use bevy_egui::egui::{self, Pos2};

use super::ambient_motion::AmbientMotion;
use super::{BoardFigure, BoardSprite, DrawOrder, FlagSprite, GridCell, board_to_world};
use crate::art::SpriteKind;
use crate::game::board::{BoardScene, BoardViewport, viewport::cell_centre};
use crate::puzzle::{Cell, Figure, Position};

/// How far below the centre of its cell a figure's feet are. They stay there when the figure is squashed.
const FEET_OFFSET_CELLS: f32 = 0.38;

/// How far the flag moves from the centre of its cell while a figure stands there, and the size that it then
/// has.
const FLAG_ASIDE_OFFSET_CELLS: egui::Vec2 = egui::vec2(0.26, -0.36);
const FLAG_ASIDE_SCALE: f32 = 0.6;

/// Where a figure is and how it looks at one instant. Its sprite and its transform are made from this.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    /// The centre of the figure on the board, in cells.
    pub at: Pos2,
    pub sprite: SpriteKind,
    /// The width and height of the figure, where 1 is the usual size.
    pub scale: egui::Vec2,
    /// How far the figure is turned clockwise.
    pub lean_radians: f32,
}

impl Pose {
    /// Returns the pose of a figure that stands still on `cell`.
    pub fn resting(cell: Cell, sprite: SpriteKind) -> Self {
        let at = cell_centre(cell);
        Self { at, sprite, scale: egui::Vec2::ONE, lean_radians: 0.0 }
    }

    /// Returns the pose of `figure` when it stands still in `position`.
    pub fn at_position(figure: Figure, position: Position) -> Self {
        Self::resting(position.cell_of(figure), SpriteKind::of_figure(figure, position.piece))
    }
}

/// Spawns, moves or despawns each board's flag, so that it stands on the scene's goal.
pub fn spawn_flags(
    boards: Query<(Entity, &BoardScene), Changed<BoardScene>>,
    mut flags: Query<(Entity, &ChildOf, &mut GridCell), With<FlagSprite>>,
    mut commands: Commands,
) {
    for (board, scene) in &boards {
        match (scene.goal, flags.iter_mut().find(|(_, child_of, _)| child_of.parent() == board)) {
            (Some(goal), Some((.., mut cell))) => _ = cell.set_if_neq(GridCell(goal)),
            (Some(goal), None) => {
                let pole = (Name::new("Flag"), FlagSprite, GridCell(goal), BoardSprite(SpriteKind::Pole));
                let pennant = (Name::new("Pennant"), BoardSprite(SpriteKind::Pennant));
                let behind_pole = Transform::from_xyz(0.0, 0.0, -0.5);
                let transform = DrawOrder::Flag.transform_at(cell_centre(goal));
                let mut flag = commands.spawn((pole, transform, ChildOf(board)));
                flag.with_child((pennant, AmbientMotion::Pennant, behind_pole));
            }
            (None, Some((flag, ..))) => commands.entity(flag).despawn(),
            (None, None) => {}
        }
    }
}

/// Spawns, moves or despawns each board's figures, so that they are those of its scene.
pub fn spawn_figures(
    boards: Query<(Entity, &BoardScene), Changed<BoardScene>>,
    mut figures: Query<(Entity, &ChildOf, &BoardFigure, &mut GridCell, &mut Pose)>,
    mut commands: Commands,
) {
    for (board, scene) in &boards {
        let mut missing: Vec<_> = scene.figures().collect();
        let spawned = figures.iter_mut().filter(|(_, child_of, ..)| child_of.parent() == board);
        for (entity, _, figure, mut grid_cell, mut pose) in spawned {
            if let Some(index) = missing.iter().position(|&(other, ..)| other == figure.0) {
                let (_, cell, sprite) = missing.remove(index);
                grid_cell.set_if_neq(GridCell(cell));
                pose.set_if_neq(Pose::resting(cell, sprite));
            } else {
                commands.entity(entity).despawn();
            }
        }
        for (figure, cell, sprite) in missing {
            let name = Name::new(if figure == Figure::Hero { "Hero" } else { "Companion" });
            let pose = Pose::resting(cell, sprite);
            let bundle = (pose, BoardSprite(sprite), DrawOrder::Figure.transform_at(pose.at));
            commands.spawn((name, BoardFigure(figure), GridCell(cell), bundle, ChildOf(board)));
        }
    }
}

/// Gives each figure the picture that its pose names. The hero's picture changes when it becomes another
/// piece on a shrine.
pub fn update_figure_sprites(mut figures: Query<(&Pose, &mut BoardSprite), Changed<Pose>>) {
    for (pose, mut sprite) in &mut figures {
        sprite.set_if_neq(BoardSprite(pose.sprite));
    }
}

/// Places, scales and turns each figure as its pose says, and places each flag on its cell.
///
/// Where cells are tiny, these sprites are made larger than a cell so that they can be seen. They are then
/// also moved away from the board's edge, where the frame would hide them.
pub fn update_figure_transforms(
    mut figures: Query<(&ChildOf, &Pose, &mut Transform), Without<FlagSprite>>,
    mut flags: Query<(&ChildOf, &GridCell, &mut Transform), With<FlagSprite>>,
    viewports: Query<&BoardViewport>,
) {
    let place = |child_of: &ChildOf, pose: Pose, mut transform: Mut<Transform>| {
        let Ok(viewport) = viewports.get(child_of.parent()) else { return };
        let centre = pose.at + egui::Vec2::DOWN * FEET_OFFSET_CELLS * (1.0 - pose.scale.y);
        let translation = board_to_world(viewport.keep_inside_frame(centre)).extend(transform.translation.z);
        let scale = pose.scale * viewport.figure_side() / viewport.cell_side();
        let rotation = Quat::from_rotation_z(-pose.lean_radians);
        transform.set_if_neq(Transform { translation, rotation, scale: vec3(scale.x, scale.y, 1.0) });
    };
    for (child_of, &pose, transform) in &mut figures {
        place(child_of, pose, transform);
    }
    for (board, cell, transform) in &mut flags {
        let poses = figures.iter().filter(|(child_of, ..)| *child_of == board).map(|(_, pose, _)| pose);
        place(board, flag_pose(cell.0, poses), transform);
    }
}

/// Returns the pose of the flag on `goal`. It moves aside as one of the `figures` comes near, so that the
/// figure does not hide it.
fn flag_pose<'a>(goal: Cell, figures: impl Iterator<Item = &'a Pose>) -> Pose {
    let resting = Pose::resting(goal, SpriteKind::Pole);
    // The nearness is 1 for a figure anywhere on the cell, also while it hops, and 0 for one on another cell.
    let distance = figures.map(|figure| figure.at.distance(resting.at)).fold(1.0, f32::min);
    let nearness = egui::remap_clamp(distance, 0.5..=1.0, 1.0..=0.0);
    let scale = egui::Vec2::splat(egui::lerp(1.0..=FLAG_ASIDE_SCALE, nearness));
    Pose { at: resting.at + FLAG_ASIDE_OFFSET_CELLS * nearness, scale, ..resting }
}
