//! Shows a board on the screen. Every feature (a part of the game, such as play or the editor) that shows a
//! board uses this module.
//!
//! A feature spawns an entity with a [`BoardView`] and a [`BoardScene`], and keeps the scene up to date. That
//! entity is called "the board" here. The systems in `entities` give it a child for each tile, each figure
//! and the flag on the goal, and a camera of its own draws those children. `animation` moves them.
//!
//! In every frame, a panel gives the board its place on the screen with [`BoardPainter::board_ui`]. That
//! returns a [`BoardOverlay`], with which the panel paints routes and other marks over the sprites.

mod animation;
mod camera;
mod entities;
mod overlay;
mod pointer;
mod scene;
mod tile_art;
mod view;
mod viewport;
mod widgets;

use bevy::asset::AssetEventSystems;
use bevy::camera::CameraUpdateSystems;
use bevy::camera::visibility::VisibilitySystems;
use bevy::prelude::*;
use bevy_egui::EguiPostUpdateSet;

use crate::game::platform::Phase;
pub(super) use animation::{AnimateBump, AnimateMoves, bursts::Burst};
pub(super) use camera::CameraFollow;
pub(super) use entities::GridCell;
pub(super) use entities::figures::Pose;
use entities::{ambient_motion, atlas, figures, ground_marks, overview, tiles};
pub(super) use overlay::{BoardOverlay, rulers::RULER_SPACE};
pub(super) use pointer::{BoardSwiped, CellGesture, CellPointerEvent, DragMode};
pub(super) use scene::BoardScene;
pub(super) use tile_art::has_tooltip;
pub(super) use view::{BoardPainter, BoardView};
pub(super) use viewport::{BoardViewport, cell_centre, corner_point};
pub(super) use widgets::{paint_thumbnail, piece_choice_ui};
#[cfg(test)]
pub(super) use {
    animation::figure_animation::FigureAnimation,
    entities::{BoardFigure, BoardSprite, GateSprite, GemSprite, SentrySprite, TileSprite},
};

pub(super) fn plugin(app: &mut App) {
    let animate = (
        (figures::spawn_flags, figures::spawn_figures),
        animation::figure_animation::advance_figure_animations,
        (figures::update_figure_sprites, camera::follow_figures, animation::bursts::advance_bursts),
    );
    let draw = (
        (tiles::spawn_tiles, overview::update_overviews),
        (ground_marks::spawn_ground_marks, tiles::update_tile_sprites),
        atlas::assign_sprites,
        atlas::redraw_atlases,
        figures::update_figure_transforms,
        (ambient_motion::apply_ambient_motion, camera::update_cameras),
        camera::update_backdrop_hole,
    );
    // egui's layout decides where a board is. Running after it, but before Bevy prepares the frame, lets the
    // sprites and the camera take that place in the same frame.
    let draw = draw.chain().after(EguiPostUpdateSet::EndPass);
    let draw = draw.before(CameraUpdateSystems).before(TransformSystems::Propagate).before(AssetEventSystems);
    let draw = draw.before(VisibilitySystems::CalculateBounds).before(VisibilitySystems::VisibilityPropagate);
    app.add_plugins((view::plugin, pointer::plugin, animation::plugin))
        .add_systems(Update, animate.chain().in_set(Phase::Animate))
        .add_systems(PostUpdate, draw);
}
