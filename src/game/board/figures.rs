//! The flag and the figures.

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::egui;

use super::lens::{Lens, centre_of};
use super::motion::{Motion, Pose};
use super::parts::{Actor, Depth, Flag, GridCell, Picture, in_world};
use super::scene::Scene;
use super::sway::Sway;
use crate::art::Art;
use crate::game::platform::frame_seconds;
use crate::puzzle::Figure;

/// How far below the middle of its cell a figure stands. It is squashed toward there.
const FEET: f32 = 0.38;

/// A figure of a feature's own, such as a ghost in a replay. Change its [`Pose`] to move it.
pub fn figure_at(pose: Pose, depth: Depth) -> impl Bundle {
    (pose, Picture(pose.art), depth.transform_at(pose.at))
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
                    Picture(Art::Pole),
                    transform,
                    ChildOf(board),
                    children![(
                        Name::new("Pennant"),
                        Picture(Art::Pennant),
                        Sway::Flutter,
                        Transform::from_xyz(0.0, 0.0, -0.5)
                    )],
                ));
            }
            (None, Some((flag, ..))) => commands.entity(flag).despawn(),
            (None, None) => {}
        }
    }
}

pub(super) fn place_actors(
    boards: Query<(Entity, &Scene), Changed<Scene>>,
    mut actors: Query<(Entity, &ChildOf, &Actor, &mut GridCell, &mut Pose)>,
    mut commands: Commands,
) {
    for (board, scene) in &boards {
        let mut missing: Vec<_> = scene.actors().collect();
        for (entity, _, actor, mut cell, mut pose) in
            actors.iter_mut().filter(|(_, of, ..)| of.parent() == board)
        {
            if let Some(place) = missing.iter().position(|&(figure, ..)| figure == actor.0) {
                let (_, at, resting) = missing.remove(place);
                cell.set_if_neq(GridCell(at));
                pose.set_if_neq(resting);
            } else {
                commands.entity(entity).despawn();
            }
        }
        for (figure, at, resting) in missing {
            let name = Name::new(if figure == Figure::Hero { "Hero" } else { "Companion" });
            commands.spawn((
                name,
                Actor(figure),
                GridCell(at),
                figure_at(resting, Depth::Figure),
                ChildOf(board),
            ));
        }
    }
}

pub(super) fn run_motions(
    mut figures: Query<(Entity, &ChildOf, &Actor, &mut Motion, &mut Pose)>,
    boards: Query<&Scene>,
    time: Res<Time>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut commands: Commands,
) {
    for (entity, board, actor, mut motion, mut pose) in &mut figures {
        let mut actors = boards.get(board.parent()).into_iter().flat_map(Scene::actors);
        let resting = actors.find(|&(figure, ..)| figure == actor.0).map_or(*pose, |(.., resting)| resting);
        if let Some(moving) = motion.advance(frame_seconds(&time), resting) {
            *pose = moving;
            redraw.write(RequestRedraw);
        } else {
            *pose = resting;
            commands.entity(entity).remove::<Motion>();
        }
    }
}

pub(super) fn dress_figures(mut figures: Query<(&Pose, &mut Picture), Changed<Pose>>) {
    for (pose, mut picture) in &mut figures {
        picture.set_if_neq(Picture(pose.art));
    }
}

pub(super) fn pose_figures(
    mut figures: Query<(&ChildOf, &Pose, &mut Transform, &mut Sprite)>,
    lenses: Query<&Lens>,
) {
    for (board, pose, mut transform, mut sprite) in &mut figures {
        if let Ok(lens) = lenses.get(board.parent()) {
            let upright = standing(
                *transform,
                lens,
                pose.at + egui::Vec2::DOWN * FEET * (1.0 - pose.scale.y),
                pose.scale,
            );
            transform.set_if_neq(upright.with_rotation(Quat::from_rotation_z(-pose.lean)));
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
