//! The board that the title, play, review, the editor and the lab all use.
//!
//! A feature spawns a [`BoardView`] and keeps its [`BoardScene`] up to date. Tiles, gems, sentries, the flag
//! and the figures are its children, seen by a camera of its own. A panel places it through
//! [`BoardPainter`], and marks it through the [`BoardOverlay`] that it gets back.

mod animation;
mod art;
mod atlas;
mod bursts;
mod camera;
mod figures;
mod lens;
mod marks;
mod motion;
mod overlay;
mod overview;
mod parts;
mod pointer;
mod route;
mod route_style;
mod scene;
mod slab;
mod sway;
mod tiles;
mod underlays;
mod view;
mod widgets;

use bevy::asset::AssetEventSystems;
use bevy::camera::CameraUpdateSystems;
use bevy::camera::visibility::VisibilitySystems;
use bevy::prelude::*;
use bevy_egui::EguiPostUpdateSet;

use crate::game::platform::Phase;
pub(super) use animation::{AnimateBump, AnimateMoves};
pub(super) use bursts::Burst;
pub(super) use camera::CameraFollow;
pub(super) use figures::figure_bundle;
pub(super) use lens::BoardViewport;
pub(super) use motion::Pose;
pub(super) use overlay::BoardOverlay;
pub(super) use parts::{DrawOrder, GridCell};
pub(super) use pointer::{CellGesture, CellPointerEvent, DragMode};
pub(super) use route_style::RouteStyle;
pub(super) use scene::BoardScene;
pub(super) use view::{BoardPainter, BoardView};
pub(super) use widgets::{paint_thumbnail, piece_choice_ui};
#[cfg(test)]
pub(super) use {
    motion::FigureAnimation,
    parts::{BoardFigure, BoardSprite, GateSprite, GemSprite, SentrySprite, TileSprite},
};

pub(super) fn plugin(app: &mut App) {
    let animate = (
        (figures::spawn_flags, figures::spawn_figures),
        figures::advance_figure_animations,
        (figures::update_figure_sprites, camera::follow_figures, bursts::advance_bursts),
    );
    let draw = (
        (tiles::spawn_tiles, overview::update_overviews),
        (
            underlays::spawn_ground_marks,
            tiles::hide_taken_tiles,
            tiles::update_gate_sprites,
            tiles::update_lever_sprites,
        ),
        atlas::assign_sprites,
        atlas::redraw_atlases,
        (
            figures::update_figure_transforms,
            figures::update_flag_transforms,
            sway::apply_ambient_motion,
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
