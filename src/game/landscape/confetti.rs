//! Confetti that is thrown over the whole screen from its two bottom corners.

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};
use oorandom::Rand32;

use crate::game::platform::{Phase, Preferences, frame_seconds};
use crate::game::ui::{Palette, UiLayer};

/// How long confetti lasts.
const CONFETTI_SECONDS: f32 = 2.6;
/// The length and the width of one scrap of paper, in points.
const SCRAP_SIZE: egui::Vec2 = egui::vec2(11.0, 6.0);
/// The factor on the starting velocity of the fastest scraps, in window heights a second.
const MAX_THROW_SPEED: f32 = 2.3;
/// The rate at which a throw slows down, per second.
const AIR_RESISTANCE: f32 = 2.4;
/// How far a scrap falls in its first second, in window heights.
const GRAVITY: f32 = 0.17;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, advance_confetti.in_set(Phase::Animate))
        .add_systems(EguiPrimaryContextPass, confetti_ui.in_set(UiLayer::Notices));
}

/// One throw of confetti. Its entity despawns itself when it ends, or at once if animation is off.
#[derive(Component)]
#[require(Name::new("Confetti"))]
pub struct Confetti {
    scrap_count: usize,
    elapsed_seconds: f32,
}

impl Confetti {
    /// Creates confetti with `scrap_count` pieces of paper.
    pub fn new(scrap_count: usize) -> Self {
        Self { scrap_count, elapsed_seconds: 0.0 }
    }
}

fn advance_confetti(
    mut all_confetti: Query<(Entity, &mut Confetti)>,
    preferences: Res<Preferences>,
    time: Res<Time>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut commands: Commands,
) {
    for (entity, mut confetti) in &mut all_confetti {
        confetti.elapsed_seconds += frame_seconds(&time);
        if confetti.elapsed_seconds < CONFETTI_SECONDS && preferences.animation.duration_factor() > 0.0 {
            redraw.write(RequestRedraw);
        } else {
            commands.entity(entity).despawn();
        }
    }
}

fn confetti_ui(mut contexts: EguiContexts, all_confetti: Query<&Confetti>) {
    let Ok(ctx) = contexts.ctx_mut() else { return };
    let (palette, window) = (Palette::of(ctx), ctx.content_rect());
    let painter = ctx.layer_painter(egui::LayerId::new(egui::Order::Middle, "confetti".into()));
    let colours = [palette.accent, palette.player, palette.gem, palette.text, palette.best];
    for &Confetti { scrap_count, elapsed_seconds: seconds } in &all_confetti {
        // The seed is the same in every frame, so each scrap gets the same numbers and needs no state.
        let mut random = Rand32::new(scrap_count as u64);
        for index in 0..scrap_count {
            let [slant, force, spin] = std::array::from_fn(|_| random.rand_float());
            let (corner, inward) = [(window.left_bottom(), 1.0), (window.right_bottom(), -1.0)][index % 2];
            let direction = egui::vec2(inward * (0.15 + slant), -1.15 + 0.4 * slant);
            let velocity = direction * MAX_THROW_SPEED * (0.4 + 0.6 * force);
            let flown = velocity * (1.0 - (-AIR_RESISTANCE * seconds).exp()) / AIR_RESISTANCE;
            let at = corner + (flown + egui::Vec2::DOWN * GRAVITY * seconds.powi(2)) * window.height();
            // A scrap is a short line. It turns, seems to flip as its width changes, and shrinks at the end.
            let angle = seconds * (4.0 + 8.0 * spin) + index as f32;
            let size = SCRAP_SIZE * (CONFETTI_SECONDS - seconds).min(1.0);
            let half_length = egui::Vec2::angled(angle / 2.0) * size.x / 2.0;
            let stroke = (size.y * angle.sin().abs(), colours[index % colours.len()]);
            painter.line_segment([at - half_length, at + half_length], stroke);
        }
    }
}
