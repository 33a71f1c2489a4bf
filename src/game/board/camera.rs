//! The camera of each board. It draws the part of the board that the [`BoardViewport`] selects, into the part
//! of the window that egui gave the board.

use bevy::camera::visibility::RenderLayers;
use bevy::camera::{CameraOutputMode, ScalingMode, Viewport};
use bevy::prelude::*;
use bevy_egui::egui::Pos2;

use super::entities::{BoardFigure, board_to_world, figures::Pose};
use super::viewport::{BoardViewport, cell_centre};
use crate::game::input::PointerArea;
use crate::game::landscape::BackdropHole;
use crate::puzzle::{Cell, Figure};

/// Marks the camera that is a child of a board.
#[derive(Component)]
pub(super) struct BoardCamera;

/// Returns the components of a camera that draws the sprites on render layer `layer`, over the backdrop.
pub(super) fn camera_bundle(layer: usize) -> impl Bundle {
    let (clear_color, output_mode) = (ClearColorConfig::None, CameraOutputMode::Skip);
    let camera = Camera { order: layer as isize, is_active: false, clear_color, output_mode, ..default() };
    (Name::new("Board camera"), BoardCamera, Camera2d, camera, Msaa::Off, RenderLayers::layer(layer))
}

/// Makes each board's camera match its viewport. A board that no panel placed in this frame is hidden.
pub(super) fn update_cameras(
    mut cameras: Query<(&ChildOf, &mut Camera, &mut Projection, &mut Transform), With<BoardCamera>>,
    mut boards: Query<(&BoardViewport, &PointerArea, &mut Visibility)>,
) {
    for (child_of, mut camera, mut projection, mut transform) in &mut cameras {
        let Ok((viewport, area, mut visibility)) = boards.get_mut(child_of.parent()) else { continue };
        camera.is_active = area.rect.is_some();
        visibility.set_if_neq(if camera.is_active { Visibility::Inherited } else { Visibility::Hidden });
        if !camera.is_active {
            continue;
        }
        let scale = viewport.pixels_per_point;
        let to_pixels = |point: Pos2| (Vec2::new(point.x, point.y) * scale).round().as_uvec2();
        let corner = to_pixels(viewport.visible_rect().min);
        let size = to_pixels(viewport.visible_rect().max).saturating_sub(corner).max(UVec2::ONE);
        camera.viewport = Some(Viewport { physical_position: corner, physical_size: size, ..default() });

        let cells = size.as_vec2() / (viewport.cell_side() * scale);
        let scaling_mode = ScalingMode::Fixed { width: cells.x, height: cells.y };
        *projection = OrthographicProjection { scaling_mode, ..OrthographicProjection::default_2d() }.into();
        let centre = ((corner.as_vec2() + size.as_vec2() / 2.0) / scale).to_array();
        transform.translation = board_to_world(viewport.screen_to_board(centre.into())).extend(0.0);
    }
}

/// Tells the backdrop (the picture behind everything) which part of the window a board covers, so that this
/// part is not drawn. If several boards are shown, only the first is used.
pub(super) fn update_backdrop_hole(
    cameras: Query<&Camera, With<BoardCamera>>,
    window: Single<&Window>,
    mut hole: ResMut<BackdropHole>,
) {
    let window_size = window.physical_size().max(UVec2::ONE).as_vec2();
    let covered = cameras.iter().filter(|camera| camera.is_active).find_map(|camera| {
        let Viewport { physical_position: corner, physical_size: size, .. } = *camera.viewport.as_ref()?;
        Some(Rect { min: corner.as_vec2() / window_size, max: (corner + size).as_vec2() / window_size })
    });
    hole.set_if_neq(BackdropHole(covered.unwrap_or_default()));
}

/// Put this on a board to make its view pan so that a figure stays in sight.
#[derive(Component, Default)]
pub struct CameraFollow {
    pub figure: Figure,
    /// A cell to keep in sight in place of the figure.
    pub cell: Option<Cell>,
    /// The point that was followed in the previous frame, in cells.
    last_focus: Option<Pos2>,
}

/// Pans each board that has a [`CameraFollow`]. The first time, it also resets the zoom.
pub(super) fn follow_figures(
    figures: Query<(&ChildOf, &BoardFigure, &Pose)>,
    mut boards: Query<(&mut BoardViewport, &mut CameraFollow)>,
) {
    for (child_of, figure, pose) in &figures {
        let Ok((mut viewport, mut follow)) = boards.get_mut(child_of.parent()) else { continue };
        if follow.figure != figure.0 {
            continue;
        }
        let focus = follow.cell.map_or(pose.at, cell_centre);
        // The view moves only when the focus does, so that the player can still pan away to look around.
        match follow.last_focus.replace(focus) {
            None => *viewport = BoardViewport::focused_on(focus),
            Some(last_focus) if last_focus != focus => viewport.follow(focus),
            Some(_) => {}
        }
    }
}
