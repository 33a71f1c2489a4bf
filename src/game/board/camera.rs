//! Each board's camera, which shows what its lens asks for in the place that egui gave it.

use bevy::camera::visibility::RenderLayers;
use bevy::camera::{CameraOutputMode, ScalingMode, Viewport};
use bevy::prelude::*;
use bevy_egui::egui::Pos2;

use super::animation::figure_animation::Pose;
use super::entities::{BoardFigure, board_to_world};
use super::viewport::{BoardViewport, cell_centre};
use crate::game::input::PointerArea;
use crate::game::landscape::BackdropHole;
use crate::puzzle::{Cell, Figure};

#[derive(Component)]
pub(super) struct BoardCamera;

pub(super) fn camera_bundle(layer: usize) -> impl Bundle {
    let camera = Camera {
        order: layer as isize,
        is_active: false,
        clear_color: ClearColorConfig::None,
        output_mode: CameraOutputMode::Skip,
        ..default()
    };
    (Name::new("Board camera"), BoardCamera, Camera2d, camera, Msaa::Off, RenderLayers::layer(layer))
}

pub(super) fn update_cameras(
    mut cameras: Query<(&ChildOf, &mut Camera, &mut Projection, &mut Transform), With<BoardCamera>>,
    mut boards: Query<(&BoardViewport, &PointerArea, &mut Visibility)>,
) {
    for (board, mut camera, mut projection, mut transform) in &mut cameras {
        let Ok((lens, surface, mut visibility)) = boards.get_mut(board.parent()) else { continue };
        camera.is_active = surface.rect.is_some();
        visibility.set_if_neq(if camera.is_active { Visibility::Inherited } else { Visibility::Hidden });
        if !camera.is_active {
            continue;
        }
        let scale = lens.pixels_per_point();
        let pixel = |point: Pos2| (Vec2::new(point.x, point.y) * scale).round().as_uvec2();
        let corner = pixel(lens.visible_rect().min);
        let size = pixel(lens.visible_rect().max).saturating_sub(corner).max(UVec2::ONE);
        camera.viewport = Some(Viewport { physical_position: corner, physical_size: size, ..default() });

        let cells = size.as_vec2() / (lens.cell_side() * scale);
        let scaling_mode = ScalingMode::Fixed { width: cells.x, height: cells.y };
        *projection = OrthographicProjection { scaling_mode, ..OrthographicProjection::default_2d() }.into();
        let middle = (corner.as_vec2() + size.as_vec2() / 2.0) / scale;
        transform.translation = board_to_world(lens.screen_to_board(middle.to_array().into())).extend(0.0);
    }
}

pub(super) fn update_backdrop_hole(
    cameras: Query<&Camera, With<BoardCamera>>,
    window: Single<&Window>,
    mut hidden: ResMut<BackdropHole>,
) {
    let covered = cameras.iter().filter(|camera| camera.is_active).find_map(|camera| {
        let Viewport { physical_position: corner, physical_size: size, .. } = *camera.viewport.as_ref()?;
        let [min, max] = [corner, corner + size]
            .map(|pixel| pixel.as_vec2() / window.physical_size().max(UVec2::ONE).as_vec2());
        Some(Rect { min, max })
    });
    hidden.set_if_neq(BackdropHole(covered.unwrap_or_default()));
}

/// Makes a board's lens follow a figure, or a cell in its stead.
#[derive(Component, Default)]
pub struct CameraFollow {
    pub figure: Figure,
    pub cell: Option<Cell>,
    last_focus: Option<Pos2>,
}

pub(super) fn follow_figures(
    actors: Query<(&ChildOf, &BoardFigure, &Pose)>,
    mut boards: Query<(&mut BoardViewport, &mut CameraFollow)>,
) {
    for (board, actor, pose) in &actors {
        let Ok((mut lens, mut tracking)) = boards.get_mut(board.parent()) else { continue };
        if tracking.figure != actor.0 {
            continue;
        }
        let focus = tracking.cell.map_or(pose.at, cell_centre);
        // Only a change pulls the camera, so the player can still pan away to look around.
        match tracking.last_focus.replace(focus) {
            None => *lens = BoardViewport::focused_on(focus),
            Some(before) if before != focus => lens.follow(focus),
            Some(_) => {}
        }
    }
}
