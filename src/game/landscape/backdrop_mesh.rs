//! The entity that shows the backdrop (the picture behind a screen): a textured mesh as large as the window.
//!
//! Without a graphics card, filling the window takes much of a frame's time. So the mesh is opaque, whereas a
//! sprite would be blended, and it has a hole where a board covers it.

use bevy::asset::{AssetEventSystems, RenderAssetUsages};
use bevy::camera::CameraUpdateSystems;
use bevy::camera::visibility::NoFrustumCulling;
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;
use bevy::sprite_render::AlphaMode2d;

use super::backdrop::{Backdrop, BackdropImage, DrawBackdrop};
use crate::game::platform::{Job, JobPriority, Phase, Preferences};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Backdrop>()
        .init_resource::<BackdropHole>()
        .add_systems(Startup, spawn_backdrop_mesh)
        .add_systems(Update, (request_backdrop_image, update_backdrop_mesh).chain().in_set(Phase::Animate))
        .add_systems(PostUpdate, cut_backdrop_hole.after(CameraUpdateSystems).before(AssetEventSystems));
}

/// The part of the window that a board covers. The top left of the window is (0, 0), and its bottom right is
/// (1, 1).
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct BackdropHole(pub Rect);

fn spawn_backdrop_mesh(
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<ColorMaterial>>,
    mut commands: Commands,
) {
    let material = materials.add(ColorMaterial { alpha_mode: AlphaMode2d::Opaque, ..default() });
    let mesh = (Mesh2d(meshes.add(mesh_with_hole(Rect::default()))), MeshMaterial2d(material));
    let name = Name::new("Backdrop");
    commands.spawn((name, DrawBackdrop::default(), mesh, NoFrustumCulling, Visibility::Hidden));
}

/// Starts drawing the backdrop whenever it or the size of the window has changed.
fn request_backdrop_image(
    backdrop: Res<Backdrop>,
    window: Single<&Window>,
    mesh: Single<(Entity, &mut DrawBackdrop)>,
    mut commands: Commands,
) {
    let (entity, mut last_request) = mesh.into_inner();
    let request = DrawBackdrop { backdrop: *backdrop, size: window.physical_size().into() };
    // A screen without a picture keeps the last one hidden, so that it is ready when the user goes back.
    if *backdrop != Backdrop::Plain && last_request.set_if_neq(request) {
        commands.entity(entity).insert(Job::new(JobPriority::Foreground, request));
    }
}

/// The components of the backdrop's entity that [`update_backdrop_mesh`] needs.
type BackdropMeshData<'a> =
    (&'a MeshMaterial2d<ColorMaterial>, &'a mut Transform, &'a mut Visibility, Option<&'a mut BackdropImage>);

/// Puts a newly drawn image on the mesh, and keeps the mesh's brightness, size and visibility up to date.
fn update_backdrop_mesh(
    mesh: Single<BackdropMeshData, With<DrawBackdrop>>,
    backdrop: Res<Backdrop>,
    window: Single<&Window>,
    preferences: Res<Preferences>,
    mut images: ResMut<Assets<Image>>,
    mut materials: ResMut<Assets<ColorMaterial>>,
) {
    let (material, mut transform, mut visibility, mut output) = mesh.into_inner();
    let new_image = output.as_mut().and_then(|output| output.take_image());
    if (new_image.is_some() || preferences.is_changed())
        && let Some(mut material) = materials.get_mut(material)
    {
        // High contrast dims the picture.
        let brightness = match *backdrop {
            _ if !preferences.high_contrast => 1.0,
            Backdrop::Map => 0.55,
            Backdrop::Land(_) | Backdrop::StillLand(_) | Backdrop::Plain => 0.22,
        };
        material.color = Color::srgb(brightness, brightness, brightness);
        material.texture = new_image.map(|image| images.add(image)).or(material.texture.take());
    }
    transform.set_if_neq(Transform::from_scale(window.size().extend(1.0)));
    let is_shown = output.is_some() && *backdrop != Backdrop::Plain;
    visibility.set_if_neq(if is_shown { Visibility::Inherited } else { Visibility::Hidden });
}

fn cut_backdrop_hole(
    hole: Res<BackdropHole>,
    mesh: Single<&Mesh2d, With<DrawBackdrop>>,
    mut meshes: ResMut<Assets<Mesh>>,
) -> Result {
    if hole.is_changed() {
        meshes.insert(&mesh.0, mesh_with_hole(hole.0))?;
    }
    Ok(())
}

/// Returns a square of side 1, centred on the origin, with `hole` cut out of it. Two triangles lie along each
/// side of the hole.
fn mesh_with_hole(hole: Rect) -> Mesh {
    let corners = |Rect { min, max }| [min, Vec2::new(min.x, max.y), max, Vec2::new(max.x, min.y)];
    let points = [corners(Rect::new(0.0, 0.0, 1.0, 1.0)), corners(hole)].concat();
    let positions: Vec<_> = points.iter().map(|point| vec3(point.x - 0.5, 0.5 - point.y, 0.0)).collect();
    // Points 0 to 3 are the corners of the window, and 4 to 7 those of the hole.
    let triangles_of_side = |corner: u16| {
        let next = (corner + 1) % 4;
        [corner, next, corner + 4, corner + 4, next, next + 4]
    };
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, positions)
        .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, points)
        .with_inserted_indices(Indices::U16((0..4).flat_map(triangles_of_side).collect()))
}
