//! A shower of paper over the whole screen.

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};
use oorandom::Rand32;

use crate::game::platform::{Phase, Preferences, frame_seconds};
use crate::game::ui::{Layer, Palette};

const SECONDS: f32 = 2.6;
/// A scrap's length and width, in points.
const SCRAP: egui::Vec2 = egui::vec2(11.0, 6.0);
/// In heights of the window, and seconds.
const FASTEST_THROW: f32 = 2.3;
const DRAG: f32 = 2.4;
const SINKING: f32 = 0.17;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, age.in_set(Phase::Animate))
        .add_systems(EguiPrimaryContextPass, paint.in_set(Layer::Notices));
}

#[derive(Component)]
#[require(Name::new("Confetti"))]
pub struct Confetti {
    scraps: usize,
    seconds: f32,
}

impl Confetti {
    pub fn of(scraps: usize) -> Self {
        Self { scraps, seconds: 0.0 }
    }
}

fn age(
    mut showers: Query<(Entity, &mut Confetti)>,
    preferences: Res<Preferences>,
    time: Res<Time>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut commands: Commands,
) {
    for (entity, mut confetti) in &mut showers {
        confetti.seconds += frame_seconds(&time);
        if confetti.seconds < SECONDS && preferences.animation.stretch() > 0.0 {
            redraw.write(RequestRedraw);
        } else {
            commands.entity(entity).despawn();
        }
    }
}

fn paint(mut contexts: EguiContexts, showers: Query<&Confetti>) {
    let Ok(ctx) = contexts.ctx_mut() else { return };
    let (palette, window) = (Palette::of(ctx), ctx.content_rect());
    let painter = ctx.layer_painter(egui::LayerId::new(egui::Order::Middle, "confetti".into()));
    let colours = [palette.accent, palette.player, palette.gem, palette.text, palette.best];
    for &Confetti { scraps, seconds } in &showers {
        let mut dice = Rand32::new(scraps as u64);
        for scrap in 0..scraps {
            let [slant, force, spin] = std::array::from_fn(|_| dice.rand_float());
            let (corner, inward) =
                if scrap % 2 == 0 { (window.left_bottom(), 1.0) } else { (window.right_bottom(), -1.0) };
            let throw = egui::vec2(inward * (0.15 + slant), -1.15 + 0.4 * slant)
                * FASTEST_THROW
                * (0.4 + 0.6 * force);
            let flight =
                throw * (1.0 - (-DRAG * seconds).exp()) / DRAG + egui::Vec2::DOWN * SINKING * seconds.powi(2);
            let (at, turn) = (corner + flight * window.height(), seconds * (4.0 + 8.0 * spin) + scrap as f32);
            let size = SCRAP * (SECONDS - seconds).min(1.0);
            let along = egui::Vec2::angled(turn / 2.0) * size.x / 2.0;
            painter.line_segment(
                [at - along, at + along],
                (size.y * turn.sin().abs(), colours[scrap % colours.len()]),
            );
        }
    }
}
