//! The flag and the figures.

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::egui;

use super::art::Art;
use super::lens::{Lens, centre_of};
use super::motion::{Motion, Pose};
use super::parts::{Depth, Flag, GridCell, Hero, Picture, in_world};
use super::scene::Scene;
use crate::game::platform::frame_seconds;

/// A figure of a feature's own, such as a ghost in a replay. Change its [`Pose`] to move it.
pub fn figure_at(pose: Pose, depth: Depth) -> impl Bundle {
    (pose, Picture(Art::Piece(pose.piece)), depth.transform_at(pose.at))
}

pub(super) fn place_flags(
    boards: Query<(Entity, &Scene), Changed<Scene>>,
    mut flags: Query<(Entity, &ChildOf, &mut GridCell), With<Flag>>,
    mut commands: Commands,
) {
    for (board, scene) in &boards {
        match (scene.goal, flags.iter_mut().find(|(_, of, _)| of.parent() == board)) {
            (Some(goal), Some((.., mut cell))) => _ = cell.set_if_neq(GridCell(goal)),
            (Some(goal), None) => {
                let transform = Depth::Flag.transform_at(centre_of(goal));
                commands.spawn((
                    Name::new("Flag"),
                    Flag,
                    GridCell(goal),
                    Picture(Art::Goal),
                    transform,
                    ChildOf(board),
                ));
            }
            (None, Some((flag, ..))) => commands.entity(flag).despawn(),
            (None, None) => {}
        }
    }
}

pub(super) fn place_heroes(
    boards: Query<(Entity, &Scene), Changed<Scene>>,
    mut heroes: Query<(Entity, &ChildOf, &mut GridCell, &mut Pose), With<Hero>>,
    mut commands: Commands,
) {
    for (board, scene) in &boards {
        match (scene.hero, heroes.iter_mut().find(|(_, of, ..)| of.parent() == board)) {
            (Some((at, piece)), Some((.., mut cell, mut pose))) => {
                cell.set_if_neq(GridCell(at));
                pose.set_if_neq(Pose::resting(at, piece));
            }
            (Some((at, piece)), None) => {
                let figure = figure_at(Pose::resting(at, piece), Depth::Figure);
                commands.spawn((Name::new("Hero"), Hero, GridCell(at), figure, ChildOf(board)));
            }
            (None, Some((hero, ..))) => commands.entity(hero).despawn(),
            (None, None) => {}
        }
    }
}

pub(super) fn run_motions(
    mut figures: Query<(Entity, &ChildOf, &mut Motion, &mut Pose)>,
    boards: Query<&Scene>,
    time: Res<Time>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut commands: Commands,
) {
    for (entity, board, mut motion, mut pose) in &mut figures {
        if let Some(moving) = motion.advance(frame_seconds(&time)) {
            *pose = moving;
            redraw.write(RequestRedraw);
            continue;
        }
        commands.entity(entity).remove::<Motion>();
        if let Some((cell, piece)) = boards.get(board.parent()).ok().and_then(|scene| scene.hero) {
            *pose = Pose::resting(cell, piece);
        }
    }
}

pub(super) fn dress_figures(mut figures: Query<(&Pose, &mut Picture), Changed<Pose>>) {
    for (pose, mut picture) in &mut figures {
        picture.set_if_neq(Picture(Art::Piece(pose.piece)));
    }
}

pub(super) fn pose_figures(
    mut figures: Query<(&ChildOf, &Pose, &mut Transform, &mut Sprite)>,
    lenses: Query<&Lens>,
) {
    for (board, pose, mut transform, mut sprite) in &mut figures {
        if let Ok(lens) = lenses.get(board.parent()) {
            transform.set_if_neq(standing(*transform, lens, pose.at, pose.scale));
            sprite.color = Color::srgb_u8(pose.tint.r(), pose.tint.g(), pose.tint.b());
        }
    }
}

pub(super) fn pose_flags(
    mut flags: Query<(&ChildOf, &GridCell, &mut Transform), With<Flag>>,
    lenses: Query<&Lens>,
) {
    for (board, cell, mut transform) in &mut flags {
        if let Ok(lens) = lenses.get(board.parent()) {
            transform.set_if_neq(standing(*transform, lens, centre_of(cell.0), egui::Vec2::ONE));
        }
    }
}

/// `before`, moved to a place on the board, at a size that can be seen.
fn standing(before: Transform, lens: &Lens, at: egui::Pos2, stretch: egui::Vec2) -> Transform {
    let scale = stretch * lens.figure_side() / lens.cell_side();
    Transform::from_translation(in_world(lens.clear_of_frame(at)).extend(before.translation.z))
        .with_scale(Vec3::new(scale.x, scale.y, 1.0))
}
