//! What drifts through the air behind the board.

use std::f32::consts::TAU;

use bevy::image::ImageSampler;
use bevy::prelude::*;
use oorandom::Rand32;

use super::ambient_clock::AmbientClock;
use super::backdrop::Backdrop;
use crate::art::Land;
use crate::game::platform::{Phase, Preferences};
use crate::game::ui::texture_from_rgba;

/// Sizes here are in points of a window of this height.
const REFERENCE_WINDOW_HEIGHT: f32 = 720.0;
const DISC_PIXELS: u32 = 24;
/// The furthest mote is this much of the size and speed of the nearest.
const FURTHEST_SCALE: f32 = 0.45;

/// In this part of the window, from its top, a mote would pass for punctuation.
const HEADING_AREA_FRACTION: f32 = 0.14;

pub(super) fn plugin(app: &mut App) {
    let outdated = resource_changed::<Backdrop>.or_else(resource_changed::<Preferences>);
    app.add_systems(
        Update,
        (spawn_particles.run_if(outdated), move_particles).chain().in_set(Phase::Animate),
    );
}

#[derive(Clone, Copy)]
struct Weather {
    particle_count: usize,
    colour: Color,
    particle_size: Vec2,
    /// In windows a second, with y upward.
    velocity: Vec2,
    /// How far a mote wanders from its line.
    sway_points: f32,
    /// How much of its light comes and goes.
    flicker: f32,
}

impl Weather {
    fn of(land: Land) -> Self {
        let snow = Self {
            particle_count: 70,
            colour: Color::srgba(1.0, 1.0, 1.0, 0.7),
            particle_size: Vec2::splat(6.5),
            velocity: Vec2::new(0.006, -0.05),
            sway_points: 14.0,
            flicker: 0.0,
        };
        let petals = Self {
            particle_count: 22,
            particle_size: Vec2::new(9.0, 5.5),
            velocity: Vec2::new(0.03, -0.025),
            ..snow
        };
        let sparks = Self {
            particle_count: 30,
            velocity: Vec2::new(0.003, 0.004),
            sway_points: 26.0,
            flicker: 0.9,
            ..snow
        };
        match land {
            Land::Meadow => Self { colour: Color::srgba(1.0, 0.93, 0.9, 0.75), ..petals },
            Land::Marches => Self { colour: Color::srgba(0.95, 0.6, 0.33, 0.6), ..petals },
            Land::Lake => snow,
            Land::Peaks => {
                Self { particle_size: Vec2::splat(5.0), velocity: Vec2::new(0.07, -0.045), ..snow }
            }
            Land::Wood => Self { colour: Color::srgb(0.85, 1.0, 0.55), ..sparks },
            Land::Keep => {
                Self { colour: Color::srgb(1.0, 0.6, 0.25), velocity: Vec2::new(-0.01, 0.05), ..sparks }
            }
            Land::Fen => Self {
                colour: Color::srgba(0.85, 0.95, 0.95, 0.25),
                particle_size: Vec2::new(2.2, 26.0),
                velocity: Vec2::new(0.0, -0.6),
                sway_points: 0.0,
                ..snow
            },
        }
    }
}

/// A flake, a petal, a drop or a spark.
#[derive(Component)]
struct WeatherParticle {
    weather: Weather,
    /// As a part of the window.
    origin: Vec2,
    depth_scale: f32,
    phase: f32,
}

fn spawn_particles(
    backdrop: Res<Backdrop>,
    preferences: Res<Preferences>,
    motes: Query<Entity, With<WeatherParticle>>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    for mote in &motes {
        commands.entity(mote).despawn();
    }
    let (Backdrop::Land(land), false) = (*backdrop, preferences.high_contrast) else { return };
    let (weather, image, mut dice) = (Weather::of(land), images.add(disc_image()), Rand32::new(land as u64));
    for _ in 0..weather.particle_count {
        let [x, y, nearness, phase] = std::array::from_fn(|_| dice.rand_float());
        let mote = WeatherParticle {
            weather,
            origin: Vec2::new(x, y),
            depth_scale: FURTHEST_SCALE.lerp(1.0, nearness),
            phase: phase * TAU,
        };
        commands.spawn((Name::new("Mote"), mote, Sprite::from_image(image.clone())));
    }
}

fn disc_image() -> Image {
    let radius = DISC_PIXELS as f32 / 2.0;
    let pixel = |index: u32| {
        let from_centre = (UVec2::new(index % DISC_PIXELS, index / DISC_PIXELS).as_vec2() + 0.5)
            .distance(Vec2::splat(radius));
        [u8::MAX, u8::MAX, u8::MAX, ((1.0 - from_centre / radius) * 3.0 * f32::from(u8::MAX)) as u8]
    };
    texture_from_rgba(
        UVec2::splat(DISC_PIXELS),
        (0..DISC_PIXELS * DISC_PIXELS).flat_map(pixel).collect(),
        ImageSampler::linear(),
    )
}

fn move_particles(
    ambience: Res<AmbientClock>,
    window: Single<&Window>,
    mut motes: Query<(&WeatherParticle, &mut Transform, &mut Sprite)>,
) {
    let (seconds, scale) = (ambience.elapsed_seconds, window.height() / REFERENCE_WINDOW_HEIGHT);
    for (&WeatherParticle { weather, origin, depth_scale: nearness, phase }, mut transform, mut sprite) in
        &mut motes
    {
        let carried = (origin + weather.velocity * nearness * seconds).rem_euclid(Vec2::ONE) - 0.5;
        let wander = Vec2::new((seconds * 0.7 + phase).sin(), (seconds * 0.45 + 2.0 * phase).cos() / 2.0);
        transform.translation = (carried * window.size() + wander * weather.sway_points * scale).extend(1.0);
        transform.rotation = Quat::from_rotation_z(wander.x * weather.sway_points.min(1.0));
        let clear_of_headings =
            ((0.5 - HEADING_AREA_FRACTION - carried.y) / HEADING_AREA_FRACTION).clamp(0.0, 1.0);
        let light = 1.0 - weather.flicker * (seconds * 0.8 + phase).sin().powi(2);
        sprite.color = weather.colour.with_alpha(weather.colour.alpha() * light * clear_of_headings);
        sprite.custom_size = Some(weather.particle_size * nearness * scale);
    }
}
