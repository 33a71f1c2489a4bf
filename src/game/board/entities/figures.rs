//! The flag and the figures.

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::egui;

use super::ambient_motion::AmbientMotion;
use super::{BoardFigure, BoardSprite, DrawOrder, FlagSprite, GridCell, board_to_world};
use crate::art::SpriteKind;
use crate::game::board::animation::figure_animation::{FigureAnimation, Pose};
use crate::game::board::scene::BoardScene;
use crate::game::board::viewport::{BoardViewport, cell_centre};
use crate::game::platform::frame_seconds;
use crate::puzzle::Figure;

/// How far below the middle of its cell a figure stands. It is squashed toward there.
const FEET_OFFSET_CELLS: f32 = 0.38;

/// A figure of a feature's own, such as a ghost in a replay. Change its [`Pose`] to move it.
pub fn figure_bundle(pose: Pose, depth: DrawOrder) -> impl Bundle {
    (pose, BoardSprite(pose.sprite), depth.transform_at(pose.at))
}

pub fn spawn_flags(
    boards: Query<(Entity, &BoardScene), Changed<BoardScene>>,
    mut flags: Query<(Entity, &ChildOf, &mut GridCell), With<FlagSprite>>,
    mut commands: Commands,
) {
    for (board, scene) in &boards {
        match (scene.goal, flags.iter_mut().find(|(_, of, _)| of.parent() == board)) {
            (Some(goal), Some((.., mut cell))) => _ = cell.set_if_neq(GridCell(goal)),
            (Some(goal), None) => {
                let transform = DrawOrder::Flag.transform_at(cell_centre(goal));
                commands.spawn((
                    Name::new("Flag"),
                    FlagSprite,
                    GridCell(goal),
                    BoardSprite(SpriteKind::Pole),
                    transform,
                    ChildOf(board),
                    children![(
                        Name::new("Pennant"),
                        BoardSprite(SpriteKind::Pennant),
                        AmbientMotion::Pennant,
                        Transform::from_xyz(0.0, 0.0, -0.5)
                    )],
                ));
            }
            (None, Some((flag, ..))) => commands.entity(flag).despawn(),
            (None, None) => {}
        }
    }
}

pub fn spawn_figures(
    boards: Query<(Entity, &BoardScene), Changed<BoardScene>>,
    mut actors: Query<(Entity, &ChildOf, &BoardFigure, &mut GridCell, &mut Pose)>,
    mut commands: Commands,
) {
    for (board, scene) in &boards {
        let mut missing: Vec<_> = scene.figures().collect();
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
                BoardFigure(figure),
                GridCell(at),
                figure_bundle(resting, DrawOrder::Figure),
                ChildOf(board),
            ));
        }
    }
}

pub fn advance_figure_animations(
    mut figures: Query<(Entity, &ChildOf, &BoardFigure, &mut FigureAnimation, &mut Pose)>,
    boards: Query<&BoardScene>,
    time: Res<Time>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut commands: Commands,
) {
    for (entity, board, actor, mut motion, mut pose) in &mut figures {
        let mut actors = boards.get(board.parent()).into_iter().flat_map(BoardScene::figures);
        let resting = actors.find(|&(figure, ..)| figure == actor.0).map_or(*pose, |(.., resting)| resting);
        if let Some(moving) = motion.advance(frame_seconds(&time), resting) {
            *pose = moving;
            redraw.write(RequestRedraw);
        } else {
            *pose = resting;
            commands.entity(entity).remove::<FigureAnimation>();
        }
    }
}

pub fn update_figure_sprites(mut figures: Query<(&Pose, &mut BoardSprite), Changed<Pose>>) {
    for (pose, mut picture) in &mut figures {
        picture.set_if_neq(BoardSprite(pose.sprite));
    }
}

pub fn update_figure_transforms(
    mut figures: Query<(&ChildOf, &Pose, &mut Transform, &mut Sprite)>,
    lenses: Query<&BoardViewport>,
) {
    for (board, pose, mut transform, mut sprite) in &mut figures {
        if let Ok(lens) = lenses.get(board.parent()) {
            let upright = figure_transform(
                *transform,
                lens,
                pose.at + egui::Vec2::DOWN * FEET_OFFSET_CELLS * (1.0 - pose.scale.y),
                pose.scale,
            );
            transform.set_if_neq(upright.with_rotation(Quat::from_rotation_z(-pose.lean_radians)));
            sprite.color = Color::srgb_u8(pose.tint.r(), pose.tint.g(), pose.tint.b());
        }
    }
}

pub fn update_flag_transforms(
    mut flags: Query<(&ChildOf, &GridCell, &mut Transform), With<FlagSprite>>,
    lenses: Query<&BoardViewport>,
) {
    for (board, cell, mut transform) in &mut flags {
        if let Ok(lens) = lenses.get(board.parent()) {
            transform.set_if_neq(figure_transform(*transform, lens, cell_centre(cell.0), egui::Vec2::ONE));
        }
    }
}

/// `before`, moved to a place on the board, at a size that can be seen.
fn figure_transform(
    before: Transform,
    lens: &BoardViewport,
    at: egui::Pos2,
    stretch: egui::Vec2,
) -> Transform {
    let scale = stretch * lens.figure_side() / lens.cell_side();
    Transform::from_translation(board_to_world(lens.keep_inside_frame(at)).extend(before.translation.z))
        .with_scale(Vec3::new(scale.x, scale.y, 1.0))
}
