//! A board as an entity, and how a panel gives it a place on the screen.

use bevy::camera::visibility::RenderLayers;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};

use super::animation::bursts::{Burst, BurstProgress};
use super::animation::figure_animation::{FigureAnimation, Pose};
use super::camera::camera_bundle;
use super::entities::GridCell;
use super::entities::atlas::BoardAtlas;
use super::entities::ground_marks::SentryCellCache;
use super::entities::tiles::SpawnedTiles;
use super::overlay::BoardOverlay;
use super::overlay::frame::paint_frame;
use super::pointer::DragMode;
use super::scene::BoardScene;
use super::viewport::BoardViewport;
use crate::art::Land;
use crate::game::input::PointerArea;
use crate::game::platform::Phase;
use crate::game::ui::{InputDevice, Palette};

/// Boards take the render layers from 1 to this in turn. It is more than are ever seen together.
const RENDER_LAYER_COUNT: usize = 8;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(add_camera_and_atlas).add_systems(Update, clear_board_areas.in_set(Phase::Show));
}

/// Spawn it with a [`BoardScene`]. It is seen in each frame in which a panel places it.
#[derive(Component, Default)]
#[require(Transform, Visibility, Land, BoardViewport, PointerArea, DragMode, SpawnedTiles, SentryCellCache)]
pub struct BoardView;

fn add_camera_and_atlas(
    add: On<Add, BoardView>,
    images: Res<Assets<Image>>,
    layouts: Res<Assets<TextureAtlasLayout>>,
    mut layer: Local<usize>,
    mut commands: Commands,
) {
    *layer = *layer % RENDER_LAYER_COUNT + 1;
    commands
        .entity(add.entity)
        .insert((BoardAtlas::new(&images, &layouts), RenderLayers::layer(*layer)))
        .with_child(camera_bundle(*layer));
}

fn clear_board_areas(mut surfaces: Query<&mut PointerArea>) {
    for mut surface in &mut surfaces {
        surface.rect = None;
    }
}

#[derive(SystemParam)]
pub struct BoardPainter<'w, 's> {
    views: Query<
        'w,
        's,
        (&'static mut BoardViewport, &'static mut PointerArea, &'static BoardScene, &'static Land),
    >,
    figures: Query<'w, 's, (&'static ChildOf, &'static Pose, Option<&'static FigureAnimation>)>,
    bursts: Query<'w, 's, (&'static ChildOf, &'static GridCell, &'static Burst, &'static BurstProgress)>,
}

impl BoardPainter<'_, '_> {
    /// Puts `board` in `room`, draws its frame, and gives the means to mark it.
    pub fn board_ui(&mut self, board: Entity, ui: &Ui, room: egui::Rect) -> Option<BoardOverlay> {
        let (mut lens, mut surface, scene, &land) = self.views.get_mut(board).ok()?;
        let mut laid_out = *lens;
        laid_out.lay_out(room, scene.tiles.board.size(), ui.pixels_per_point());
        lens.set_if_neq(laid_out);
        surface.rect = Some(lens.area());

        let palette = Palette::of(ui.ctx());
        paint_frame(ui.painter(), lens.visible_rect(), land);
        let figures = || self.figures.iter().filter(|(of, ..)| of.parent() == board);
        let pointer = surface.pointer.filter(|_| InputDevice::current(ui.ctx()) == InputDevice::Mouse);
        Some(BoardOverlay {
            painter: ui.painter().with_clip_rect(lens.visible_rect()),
            palette,
            hovered_cell: pointer.and_then(|at| lens.cell_at(at)),
            pending_moves: figures()
                .filter_map(|(.., motion)| motion)
                .map(FigureAnimation::pending_moves)
                .sum(),
            viewport: *lens,
            scene: scene.clone(),
            figure_centres: figures().map(|(_, pose, _)| lens.board_to_screen(pose.at)).collect(),
        })
    }

    /// They go over every other mark, so this comes last.
    pub fn paint_bursts(&self, board: Entity, overlay: &BoardOverlay) {
        for (_, cell, burst, &age) in self.bursts.iter().filter(|(of, ..)| of.parent() == board) {
            burst.paint(&overlay.painter, overlay.viewport.cell_rect(cell.0), age);
        }
    }
}
