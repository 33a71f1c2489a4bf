//! The mesh that shows the backdrop.
//!
//! Without a graphics card, filling the window is much of a frame. So this is opaque, where a sprite
//! would be blended, and has a hole where a board hides it.

use bevy::asset::{AssetEventSystems, RenderAssetUsages};
use bevy::camera::CameraUpdateSystems;
use bevy::camera::visibility::NoFrustumCulling;
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;
use bevy::sprite_render::AlphaMode2d;

use super::backdrop::Backdrop;
use crate::game::platform::{Job, JobPriority, Phase, Preferences};

/// How bright a land and the map are in high contrast.
const HIGH_CONTRAST_LAND_BRIGHTNESS: f32 = 0.22;
const HIGH_CONTRAST_MAP_BRIGHTNESS: f32 = 0.55;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Backdrop>()
        .init_resource::<BackdropHole>()
        .add_systems(Startup, spawn_backdrop_mesh)
        .add_systems(Update, (request_backdrop_image, update_backdrop_mesh).chain().in_set(Phase::Animate))
        .add_systems(PostUpdate, cut_backdrop_hole.after(CameraUpdateSystems).before(AssetEventSystems));
}

/// The part of the window that a board covers, from (0, 0) at its top left to (1, 1).
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct BackdropHole(pub Rect);

/// What was last asked to be drawn, and at how many pixels.
#[derive(Component, Default, PartialEq)]
struct BackdropRequest(Backdrop, UVec2);

#[derive(Component)]
struct BackdropImage(Option<Image>);

fn spawn_backdrop_mesh(
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<ColorMaterial>>,
    mut commands: Commands,
) {
    let material = materials.add(ColorMaterial { alpha_mode: AlphaMode2d::Opaque, ..default() });
    let canvas =
        (Mesh2d(meshes.add(mesh_with_hole(Rect::default()))), MeshMaterial2d(material), Visibility::Hidden);
    commands.spawn((Name::new("Backdrop"), BackdropRequest::default(), NoFrustumCulling, canvas));
}

fn request_backdrop_image(
    backdrop: Res<Backdrop>,
    window: Single<&Window>,
    canvas: Single<(Entity, &mut BackdropRequest)>,
    mut commands: Commands,
) {
    let (entity, mut last) = canvas.into_inner();
    let (backdrop, size) = (*backdrop, window.physical_size());
    // A plain screen keeps the last picture, for the way back.
    if backdrop != Backdrop::Plain && last.set_if_neq(BackdropRequest(backdrop, size)) {
        commands
            .entity(entity)
            .insert(Job::from_closure(JobPriority::Foreground, move |_| BackdropImage(backdrop.draw(size))));
    }
}

type BackdropMeshData<'a> =
    (&'a MeshMaterial2d<ColorMaterial>, &'a mut Transform, &'a mut Visibility, Option<&'a mut BackdropImage>);

fn update_backdrop_mesh(
    canvas: Single<BackdropMeshData, With<BackdropRequest>>,
    backdrop: Res<Backdrop>,
    window: Single<&Window>,
    preferences: Res<Preferences>,
    mut images: ResMut<Assets<Image>>,
    mut materials: ResMut<Assets<ColorMaterial>>,
) {
    let (material, mut transform, mut visibility, mut painting) = canvas.into_inner();
    let fresh = painting.as_mut().and_then(|painting| painting.0.take());
    if (fresh.is_some() || preferences.is_changed())
        && let Some(mut material) = materials.get_mut(material)
    {
        let brightness = match *backdrop {
            _ if !preferences.high_contrast => 1.0,
            Backdrop::Map => HIGH_CONTRAST_MAP_BRIGHTNESS,
            Backdrop::Land(_) | Backdrop::Plain => HIGH_CONTRAST_LAND_BRIGHTNESS,
        };
        material.color = Color::srgb(brightness, brightness, brightness);
        material.texture = fresh.map(|image| images.add(image)).or(material.texture.take());
    }
    transform.set_if_neq(Transform::from_scale(window.size().extend(1.0)));
    let is_shown = painting.is_some() && *backdrop != Backdrop::Plain;
    visibility.set_if_neq(if is_shown { Visibility::Inherited } else { Visibility::Hidden });
}

fn cut_backdrop_hole(
    hidden: Res<BackdropHole>,
    mesh: Single<&Mesh2d, With<BackdropRequest>>,
    mut meshes: ResMut<Assets<Mesh>>,
) -> Result {
    if hidden.is_changed() {
        meshes.insert(&mesh.0, mesh_with_hole(hidden.0))?;
    }
    Ok(())
}

fn mesh_with_hole(hole: Rect) -> Mesh {
    let corners = |Rect { min, max }| [min, Vec2::new(min.x, max.y), max, Vec2::new(max.x, min.y)];
    let points = [corners(Rect::new(0.0, 0.0, 1.0, 1.0)), corners(hole)].concat();
    let positions: Vec<Vec3> =
        points.iter().map(|point| Vec3::new(point.x - 0.5, 0.5 - point.y, 0.0)).collect();
    let side =
        |first: u16| [first, (first + 1) % 4, first + 4, first + 4, (first + 1) % 4, (first + 1) % 4 + 4];
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, positions)
        .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, points)
        .with_inserted_indices(Indices::U16((0..4).flat_map(side).collect()))
}
