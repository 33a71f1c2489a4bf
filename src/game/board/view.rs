//! The component that makes an entity a board, and the system parameter with which a panel puts a board on
//! the screen.

use bevy::camera::visibility::RenderLayers;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};

use super::animation::bursts::{Burst, BurstProgress};
use super::animation::figure_animation::FigureAnimation;
use super::camera::camera_bundle;
use super::entities::{atlas::BoardAtlas, ground_marks::SentryCellCache, tiles::SpawnedTiles};
use super::overlay::frame::paint_frame;
use super::{BoardOverlay, BoardScene, BoardViewport, DragMode, GridCell, Pose};
use crate::art::Land;
use crate::game::input::PointerArea;
use crate::game::platform::Phase;
use crate::game::ui::{InputDevice, Palette};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(add_camera_and_atlas).add_systems(Update, clear_board_areas.in_set(Phase::Show));
}

/// Makes an entity a board. Spawn it together with a [`BoardScene`].
///
/// The board is visible only in the frames in which a panel calls [`BoardPainter::board_ui`] for it.
#[derive(Component, Default)]
#[require(Transform, Visibility, Land, BoardViewport, PointerArea, DragMode, SpawnedTiles, SentryCellCache)]
pub struct BoardView;

/// Gives a new board a render layer that no other board has, its camera and its atlas (the textures for its
/// sprites).
fn add_camera_and_atlas(
    add: On<Add, BoardView>,
    images: Res<Assets<Image>>,
    layouts: Res<Assets<TextureAtlasLayout>>,
    used_layers: Query<&RenderLayers, With<BoardView>>,
    mut commands: Commands,
) {
    // Layer 0 is for the backdrop.
    let is_free = |&layer: &usize| used_layers.iter().all(|used| *used != RenderLayers::layer(layer));
    let layer = (1..).find(is_free).unwrap_or_default();
    let components = (BoardAtlas::new(&images, &layouts), RenderLayers::layer(layer));
    commands.entity(add.entity).insert(components).with_child(camera_bundle(layer));
}

/// Marks every board as not on the screen. [`BoardPainter::board_ui`] undoes this for each board that is
/// shown in this frame.
fn clear_board_areas(mut areas: Query<&mut PointerArea>) {
    for mut area in &mut areas {
        area.rect = None;
    }
}

/// The components that laying out a board needs.
type BoardData = (&'static mut BoardViewport, &'static mut PointerArea, &'static BoardScene, &'static Land);

/// The system parameter with which a system in egui's pass places boards and paints over them.
#[derive(SystemParam)]
pub struct BoardPainter<'w, 's> {
    boards: Query<'w, 's, BoardData>,
    figures: Query<'w, 's, (&'static ChildOf, &'static Pose, Option<&'static FigureAnimation>)>,
    bursts: Query<'w, 's, (&'static ChildOf, &'static GridCell, &'static Burst, &'static BurstProgress)>,
}

impl BoardPainter<'_, '_> {
    /// Lays out `board` inside `rect`, paints the frame round it, and returns the overlay for painting marks
    /// on it.
    ///
    /// Returns `None` if `board` is not a board with a scene.
    pub fn board_ui(&mut self, board: Entity, ui: &Ui, rect: egui::Rect) -> Option<BoardOverlay> {
        let (mut viewport, mut area, scene, &land) = self.boards.get_mut(board).ok()?;
        // A copy is laid out, so that the viewport counts as changed only if it is different.
        let mut laid_out = *viewport;
        laid_out.lay_out(rect, scene.tiles.board.size(), ui.pixels_per_point());
        viewport.set_if_neq(laid_out);
        area.rect = Some(viewport.area());

        paint_frame(ui.painter(), viewport.visible_rect(), land);
        let figures = || self.figures.iter().filter(|(child_of, ..)| child_of.parent() == board);
        let pointer = area.pointer.filter(|_| InputDevice::current(ui.ctx()).is_pointer());
        Some(BoardOverlay {
            painter: ui.painter().with_clip_rect(viewport.visible_rect()),
            palette: Palette::of(ui.ctx()),
            hovered_cell: pointer.and_then(|at| viewport.cell_at(at)),
            hovered_point: pointer
                .filter(|&at| viewport.cell_at(at).is_some())
                .map(|at| viewport.screen_to_board(at)),
            pending_moves: figures().filter_map(|(.., animation)| Some(animation?.pending_moves())).sum(),
            viewport: *viewport,
            scene: scene.clone(),
            figure_centres: figures().map(|(_, pose, _)| viewport.board_to_screen(pose.at)).collect(),
        })
    }

    /// Paints the [`Burst`]s (short effects of a ring and sparks) of `board`. Call it last, so that they lie
    /// over every other mark.
    pub fn paint_bursts(&self, board: Entity, overlay: &BoardOverlay) {
        let bursts = self.bursts.iter().filter(|(child_of, ..)| child_of.parent() == board);
        for (_, cell, burst, &progress) in bursts {
            burst.paint(&overlay.painter, overlay.viewport.cell_rect(cell.0), progress);
        }
    }
}
