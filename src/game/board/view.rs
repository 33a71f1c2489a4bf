//! A board as an entity, and how a panel gives it a place on the screen.

use bevy::camera::visibility::RenderLayers;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};

use super::atlas::Atlas;
use super::bursts::{Age, Burst};
use super::camera::camera_for;
use super::lens::Lens;
use super::motion::{Motion, Pose};
use super::overlay::Overlay;
use super::parts::GridCell;
use super::pointer::Drag;
use super::scene::Scene;
use super::slab::paint_slab;
use super::tiles::Laid;
use super::underlays::Posts;
use crate::art::Land;
use crate::game::input::Surface;
use crate::game::platform::Phase;
use crate::game::ui::{Device, Palette};

/// Boards take the render layers from 1 to this in turn. It is more than are ever seen together.
const LAYERS: usize = 8;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(furnish).add_systems(Update, withdraw.in_set(Phase::Show));
}

/// Spawn it with a [`Scene`]. It is seen in each frame in which a panel places it.
#[derive(Component, Default)]
#[require(Transform, Visibility, Land, Lens, Surface, Drag, Laid, Posts)]
pub struct BoardView;

fn furnish(
    add: On<Add, BoardView>,
    images: Res<Assets<Image>>,
    layouts: Res<Assets<TextureAtlasLayout>>,
    mut layer: Local<usize>,
    mut commands: Commands,
) {
    *layer = *layer % LAYERS + 1;
    commands
        .entity(add.entity)
        .insert((Atlas::new(&images, &layouts), RenderLayers::layer(*layer)))
        .with_child(camera_for(*layer));
}

fn withdraw(mut surfaces: Query<&mut Surface>) {
    for mut surface in &mut surfaces {
        surface.area = None;
    }
}

#[derive(SystemParam)]
pub struct Boards<'w, 's> {
    views: Query<'w, 's, (&'static mut Lens, &'static mut Surface, &'static Scene, &'static Land)>,
    figures: Query<'w, 's, (&'static ChildOf, &'static Pose, Option<&'static Motion>)>,
    bursts: Query<'w, 's, (&'static ChildOf, &'static GridCell, &'static Burst, &'static Age)>,
}

impl Boards<'_, '_> {
    /// Puts `board` in `room`, draws its frame, and gives the means to mark it.
    pub fn place(&mut self, board: Entity, ui: &Ui, room: egui::Rect) -> Option<Overlay> {
        let (mut lens, mut surface, scene, &land) = self.views.get_mut(board).ok()?;
        let mut laid_out = *lens;
        laid_out.lay_out(room, scene.terrain.board.size(), ui.pixels_per_point());
        lens.set_if_neq(laid_out);
        surface.area = Some(lens.area());

        let palette = Palette::of(ui.ctx());
        paint_slab(ui.painter(), lens.window(), land);
        let figures = || self.figures.iter().filter(|(of, ..)| of.parent() == board);
        let pointer = surface.pointer.filter(|_| Device::of(ui.ctx()) == Device::Mouse);
        Some(Overlay {
            painter: ui.painter().with_clip_rect(lens.window()),
            palette,
            hover: pointer.and_then(|at| lens.cell_at(at)),
            moves_behind: figures().filter_map(|(.., motion)| motion).map(Motion::moves_behind).sum(),
            lens: *lens,
            scene: scene.clone(),
            pieces: figures().map(|(_, pose, _)| lens.point(pose.at)).collect(),
        })
    }

    /// They go over every other mark, so this comes last.
    pub fn paint_bursts(&self, board: Entity, overlay: &Overlay) {
        for (_, cell, burst, &age) in self.bursts.iter().filter(|(of, ..)| of.parent() == board) {
            burst.paint(&overlay.painter, overlay.lens.cell_rect(cell.0), age);
        }
    }
}
