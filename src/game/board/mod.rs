//! The board that the title, play, review, the editor and the lab all use.
//!
//! A feature spawns a [`BoardView`] and keeps its [`BoardScene`] up to date. Tiles, gems, sentries, the flag
//! and the figures are its children, seen by a camera of its own. A panel places it through
//! [`BoardPainter`], and marks it through the [`BoardOverlay`] that it gets back.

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
pub(super) use animation::bursts::Burst;
#[cfg(test)]
pub(super) use animation::figure_animation::FigureAnimation;
pub(super) use animation::figure_animation::Pose;
pub(super) use animation::{AnimateBump, AnimateMoves};
pub(super) use camera::CameraFollow;
pub(super) use entities::figures::figure_bundle;
#[cfg(test)]
pub(super) use entities::{BoardFigure, BoardSprite, GateSprite, GemSprite, SentrySprite, TileSprite};
pub(super) use entities::{DrawOrder, GridCell};
pub(super) use overlay::BoardOverlay;
pub(super) use overlay::route_style::RouteStyle;
pub(super) use pointer::{CellGesture, CellPointerEvent, DragMode};
pub(super) use scene::BoardScene;
pub(super) use view::{BoardPainter, BoardView};
pub(super) use viewport::BoardViewport;
pub(super) use widgets::{paint_thumbnail, piece_choice_ui};

pub(super) fn plugin(app: &mut App) {
    let animate = (
        (entities::figures::spawn_flags, entities::figures::spawn_figures),
        entities::figures::advance_figure_animations,
        (entities::figures::update_figure_sprites, camera::follow_figures, animation::bursts::advance_bursts),
    );
    let draw = (
        (entities::tiles::spawn_tiles, entities::overview::update_overviews),
        (
            entities::ground_marks::spawn_ground_marks,
            entities::tiles::hide_taken_tiles,
            entities::tiles::update_gate_sprites,
            entities::tiles::update_lever_sprites,
        ),
        entities::atlas::assign_sprites,
        entities::atlas::redraw_atlases,
        (
            entities::figures::update_figure_transforms,
            entities::figures::update_flag_transforms,
            entities::ambient_motion::apply_ambient_motion,
            camera::update_cameras,
        ),
        camera::update_backdrop_hole,
    );
    app.add_plugins((view::plugin, pointer::plugin, animation::plugin))
        .add_systems(Update, animate.chain().in_set(Phase::Animate))
        // egui's layout decides where a board is, so its sprites and camera follow in the same frame.
        .add_systems(
            PostUpdate,
            draw.chain()
                .after(EguiPostUpdateSet::EndPass)
                .before(CameraUpdateSystems)
                .before(TransformSystems::Propagate)
                .before(AssetEventSystems)
                .before(VisibilitySystems::CalculateBounds)
                .before(VisibilitySystems::VisibilityPropagate),
        );
}
