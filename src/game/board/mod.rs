//! The board that the title, play, review, the editor and the lab all use.
//!
//! A feature spawns a [`BoardView`] and keeps its [`Scene`] up to date. Tiles, gems, sentries, the flag
//! and the figures are its children, seen by a camera of its own. A panel places it through
//! [`Boards`], and marks it through the [`Overlay`] that it gets back.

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
pub(super) use animation::{Animate, Bump};
pub(super) use bursts::Burst;
pub(super) use camera::Tracking;
pub(super) use figures::figure_at;
pub(super) use lens::Lens;
pub(super) use motion::Pose;
pub(super) use overlay::Overlay;
pub(super) use parts::{Depth, GridCell};
pub(super) use pointer::{CellPointer, Drag, Gesture};
pub(super) use route_style::RouteStyle;
pub(super) use scene::Scene;
pub(super) use view::{BoardView, Boards};
pub(super) use widgets::{paint_thumbnail, piece_choice};
#[cfg(test)]
pub(super) use {
    motion::Motion,
    parts::{Actor, Gem, Guard, Picture, Portcullis, Scenery},
};

pub(super) fn plugin(app: &mut App) {
    let animate = (
        (figures::place_flags, figures::place_actors),
        figures::run_motions,
        (figures::dress_figures, camera::track, bursts::age_bursts),
    );
    let draw = (
        (tiles::lay_tiles, overview::show_overviews),
        (underlays::lay_underlays, tiles::hide_what_is_taken, tiles::swing_gates, tiles::throw_levers),
        atlas::cut_sprites,
        atlas::redraw_atlases,
        (figures::pose_figures, figures::pose_flags, sway::sway, camera::aim_cameras),
        camera::hide_backdrop,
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
