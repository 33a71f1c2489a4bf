//! The weather of each [`Land`] (visual theme): snow, petals, rain or sparks that drift in front of the
//! background picture and behind the board.

use std::f32::consts::TAU;

use bevy::image::ImageSampler;
use bevy::prelude::*;
use oorandom::Rand32;

use super::ambient_clock::AmbientClock;
use super::backdrop::Backdrop;
use crate::art::Land;
use crate::game::platform::{Phase, Preferences};
use crate::game::ui::texture_from_rgba;

/// The window height for which sizes in this file are given, in points. They are scaled with the window.
const REFERENCE_WINDOW_HEIGHT: f32 = 720.0;
/// The side of the texture of a particle.
const DISC_PIXELS: u32 = 24;
/// The size and speed of the particle that seems furthest from the viewer, as a fraction of those of the
/// nearest.
const FURTHEST_SCALE: f32 = 0.45;

/// The fraction of the window, from its top, in which particles are invisible. Headings are there, and a
/// particle next to one would look like punctuation.
const HEADING_AREA_FRACTION: f32 = 0.14;

pub(super) fn plugin(app: &mut App) {
    let is_outdated = resource_changed::<Backdrop>.or_else(resource_changed::<Preferences>);
    let systems = (spawn_particles.run_if(is_outdated), move_particles).chain();
    app.add_systems(Update, systems.in_set(Phase::Animate));
}

/// How the particles of one land look and move.
#[derive(Clone, Copy)]
struct Weather {
    particle_count: usize,
    colour: Color,
    /// The width and the height of the nearest particle, in points.
    particle_size: Vec2,
    /// The velocity of the nearest particle, in window widths and heights a second. Positive y is upward.
    velocity: Vec2,
    /// How far a particle sways to each side of its straight path.
    sway_points: f32,
    /// The fraction of its opacity that a particle loses and regains as it flickers.
    flicker: f32,
}

impl Weather {
    fn of(land: Land) -> Self {
        let snow = Self {
            particle_count: 70,
            colour: Color::srgba(1.0, 1.0, 1.0, 0.7),
            particle_size: Vec2::splat(6.5),
            velocity: vec2(0.006, -0.05),
            sway_points: 14.0,
            flicker: 0.0,
        };
        let (particle_size, velocity) = (vec2(9.0, 5.5), vec2(0.03, -0.025));
        let petals = Self { particle_count: 22, particle_size, velocity, ..snow };
        let velocity = vec2(0.003, 0.004);
        let sparks = Self { particle_count: 30, velocity, sway_points: 26.0, flicker: 0.9, ..snow };
        match land {
            Land::Meadow => Self { colour: Color::srgba(1.0, 0.93, 0.9, 0.75), ..petals },
            Land::Marches => Self { colour: Color::srgba(0.95, 0.6, 0.33, 0.6), ..petals },
            Land::Lake => snow,
            Land::Peaks => Self { particle_size: Vec2::splat(5.0), velocity: vec2(0.07, -0.045), ..snow },
            Land::Wood => Self { colour: Color::srgb(0.85, 1.0, 0.55), ..sparks },
            Land::Keep => Self { colour: Color::srgb(1.0, 0.6, 0.25), velocity: vec2(-0.01, 0.05), ..sparks },
            Land::Fen => Self {
                colour: Color::srgba(0.85, 0.95, 0.95, 0.25),
                particle_size: vec2(2.2, 26.0),
                velocity: vec2(0.0, -0.6),
                sway_points: 0.0,
                ..snow
            },
        }
    }
}

/// One snowflake, petal, raindrop or spark.
#[derive(Component)]
struct WeatherParticle {
    weather: Weather,
    /// Where the particle is at time 0, in fractions of the window's size from its bottom left.
    origin: Vec2,
    /// The factor on its size and speed, which is smaller for a particle that is further away.
    depth_scale: f32,
    /// The phase of its sway and flicker, in radians.
    phase: f32,
}

/// Replaces all particles with those of the backdrop's land. Other backdrops, and high contrast, have none.
fn spawn_particles(
    backdrop: Res<Backdrop>,
    preferences: Res<Preferences>,
    particles: Query<Entity, With<WeatherParticle>>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    for particle in &particles {
        commands.entity(particle).despawn();
    }
    let (Backdrop::Land(land), false) = (*backdrop, preferences.high_contrast) else { return };
    let (weather, image, mut rng) = (Weather::of(land), images.add(disc_image()), Rand32::new(land as u64));
    for _ in 0..weather.particle_count {
        let [x, y, nearness, phase] = std::array::from_fn(|_| rng.rand_float());
        let depth_scale = FURTHEST_SCALE.lerp(1.0, nearness);
        let particle = WeatherParticle { weather, origin: vec2(x, y), depth_scale, phase: phase * TAU };
        commands.spawn((Name::new("Weather particle"), particle, Sprite::from_image(image.clone())));
    }
}

/// Returns a white disc whose outer third fades out. Every particle is this, stretched and coloured.
fn disc_image() -> Image {
    let radius = DISC_PIXELS as f32 / 2.0;
    let pixel = |index: u32| {
        let pixel_centre = UVec2::new(index % DISC_PIXELS, index / DISC_PIXELS).as_vec2() + 0.5;
        let opacity = (1.0 - pixel_centre.distance(Vec2::splat(radius)) / radius) * 3.0;
        [255, 255, 255, (opacity * 255.0) as u8]
    };
    let pixels = (0..DISC_PIXELS * DISC_PIXELS).flat_map(pixel).collect();
    texture_from_rgba(UVec2::splat(DISC_PIXELS), pixels, ImageSampler::linear())
}

/// Sets the place, size and opacity of every particle from the time on the clock.
fn move_particles(
    clock: Res<AmbientClock>,
    window: Single<&Window>,
    mut particles: Query<(&WeatherParticle, &mut Transform, &mut Sprite)>,
) {
    let (seconds, scale) = (clock.elapsed_seconds, window.height() / REFERENCE_WINDOW_HEIGHT);
    for (particle, mut transform, mut sprite) in &mut particles {
        let WeatherParticle { weather, origin, depth_scale, phase } = *particle;
        // This goes from -0.5 to 0.5 across the window. A particle that leaves comes back on the other side.
        let at = (origin + weather.velocity * depth_scale * seconds).rem_euclid(Vec2::ONE) - 0.5;
        let sway = vec2((seconds * 0.7 + phase).sin(), (seconds * 0.45 + 2.0 * phase).cos() / 2.0);
        transform.translation = (at * window.size() + sway * weather.sway_points * scale).extend(1.0);
        // Rain does not sway, so it does not turn either.
        transform.rotation = Quat::from_rotation_z(sway.x * weather.sway_points.min(1.0));
        let fade = ((0.5 - HEADING_AREA_FRACTION - at.y) / HEADING_AREA_FRACTION).clamp(0.0, 1.0);
        let brightness = 1.0 - weather.flicker * (seconds * 0.8 + phase).sin().powi(2);
        sprite.color = weather.colour.with_alpha(weather.colour.alpha() * brightness * fade);
        sprite.custom_size = Some(weather.particle_size * depth_scale * scale);
    }
}
