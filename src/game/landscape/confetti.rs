//! A shower of paper over the whole screen.

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};
use oorandom::Rand32;

use crate::game::platform::{Phase, Preferences, frame_seconds};
use crate::game::ui::{Palette, UiLayer};

const CONFETTI_SECONDS: f32 = 2.6;
/// A scrap's length and width, in points.
const SCRAP_SIZE: egui::Vec2 = egui::vec2(11.0, 6.0);
/// In heights of the window, and seconds.
const MAX_THROW_SPEED: f32 = 2.3;
const AIR_RESISTANCE: f32 = 2.4;
const GRAVITY: f32 = 0.17;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, advance_confetti.in_set(Phase::Animate))
        .add_systems(EguiPrimaryContextPass, confetti_ui.in_set(UiLayer::Notices));
}

#[derive(Component)]
#[require(Name::new("Confetti"))]
pub struct Confetti {
    scrap_count: usize,
    elapsed_seconds: f32,
}

impl Confetti {
    pub fn new(scraps: usize) -> Self {
        Self { scrap_count: scraps, elapsed_seconds: 0.0 }
    }
}

fn advance_confetti(
    mut showers: Query<(Entity, &mut Confetti)>,
    preferences: Res<Preferences>,
    time: Res<Time>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut commands: Commands,
) {
    for (entity, mut confetti) in &mut showers {
        confetti.elapsed_seconds += frame_seconds(&time);
        if confetti.elapsed_seconds < CONFETTI_SECONDS && preferences.animation.duration_factor() > 0.0 {
            redraw.write(RequestRedraw);
        } else {
            commands.entity(entity).despawn();
        }
    }
}

fn confetti_ui(mut contexts: EguiContexts, showers: Query<&Confetti>) {
    let Ok(ctx) = contexts.ctx_mut() else { return };
    let (palette, window) = (Palette::of(ctx), ctx.content_rect());
    let painter = ctx.layer_painter(egui::LayerId::new(egui::Order::Middle, "confetti".into()));
    let colours = [palette.accent, palette.player, palette.gem, palette.text, palette.best];
    for &Confetti { scrap_count: scraps, elapsed_seconds: seconds } in &showers {
        let mut dice = Rand32::new(scraps as u64);
        for scrap in 0..scraps {
            let [slant, force, spin] = std::array::from_fn(|_| dice.rand_float());
            let (corner, inward) =
                if scrap % 2 == 0 { (window.left_bottom(), 1.0) } else { (window.right_bottom(), -1.0) };
            let throw = egui::vec2(inward * (0.15 + slant), -1.15 + 0.4 * slant)
                * MAX_THROW_SPEED
                * (0.4 + 0.6 * force);
            let flight = throw * (1.0 - (-AIR_RESISTANCE * seconds).exp()) / AIR_RESISTANCE
                + egui::Vec2::DOWN * GRAVITY * seconds.powi(2);
            let (at, turn) = (corner + flight * window.height(), seconds * (4.0 + 8.0 * spin) + scrap as f32);
            let size = SCRAP_SIZE * (CONFETTI_SECONDS - seconds).min(1.0);
            let along = egui::Vec2::angled(turn / 2.0) * size.x / 2.0;
            painter.line_segment(
                [at - along, at + along],
                (size.y * turn.sin().abs(), colours[scrap % colours.len()]),
            );
        }
    }
}
