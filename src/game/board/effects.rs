//! Short bursts on the board when something happens.

use std::f32::consts::TAU;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::egui;

use super::overlay::Overlay;
use crate::game::nav::Screen;
use crate::game::platform::{Phase, Preferences, frame_seconds};
use crate::game::ui::Translucent;
use crate::puzzle::Cell;

const SECONDS: f32 = 0.55;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Cue>()
        .init_resource::<Effects>()
        .add_systems(Update, age_effects.in_set(Phase::Show))
        .add_systems(OnExit(Screen::Play), |mut effects: ResMut<Effects>| effects.0.clear());
}

/// Something happened on a cell, to be seen and heard.
#[derive(Message, Clone, Copy, Debug)]
pub struct Cue {
    pub kind: CueKind,
    pub cell: Cell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CueKind {
    Slide,
    Step,
    Blink,
    Undo,
    Refusal,
    Gem,
    Gate,
    Shrine,
    Finish,
    Par,
}

/// Each cue that is still to be seen, with how much of its burst is done.
#[derive(Resource, Default)]
pub struct Effects(Vec<(Cue, f32)>);

fn age_effects(
    mut cues: MessageReader<Cue>,
    mut effects: ResMut<Effects>,
    preferences: Res<Preferences>,
    time: Res<Time>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let length = SECONDS * preferences.animation.stretch();
    effects.0.iter_mut().for_each(|(_, done)| *done += frame_seconds(&time) / length);
    effects.0.extend(cues.read().map(|&cue| (cue, 0.0)));
    effects.0.retain(|&(cue, done)| {
        length > 0.0 && done < 1.0 && !matches!(cue.kind, CueKind::Slide | CueKind::Step | CueKind::Undo)
    });
    if !effects.0.is_empty() {
        redraw.write(RequestRedraw);
    }
}

impl Effects {
    pub fn paint(&self, overlay: &Overlay) {
        let palette = overlay.palette;
        for &(Cue { kind, cell }, done) in &self.0 {
            let (colour, sparks, reach) = match kind {
                CueKind::Gem => (palette.gem, 8, 0.8),
                CueKind::Blink => (palette.magic, 5, 0.6),
                CueKind::Shrine => (palette.magic, 10, 1.1),
                CueKind::Gate => (palette.player, 0, 0.7),
                CueKind::Finish => (palette.accent, 0, 1.2),
                CueKind::Par => (palette.accent, 18, 2.4),
                CueKind::Refusal => (palette.error, 0, 0.55),
                CueKind::Slide | CueKind::Step | CueKind::Undo => continue,
            };
            let (centre, side) = (overlay.centre(cell), overlay.side().max(20.0));
            let (radius, colour) =
                (side * reach * (1.0 - (1.0 - done).powi(3)), colour.opacity(1.0 - done * done));
            overlay.painter.circle_stroke(centre, radius * 0.8, (side * 0.07 * (1.0 - done), colour));
            for spark in 0..sparks {
                let out = egui::Vec2::angled(TAU * spark as f32 / sparks as f32 + done * 0.5);
                let distance = radius * if spark % 2 == 0 { 1.0 } else { 0.72 };
                overlay.painter.circle_filled(
                    centre + out * distance,
                    side * 0.09 * (1.0 - done * 0.6),
                    colour,
                );
            }
        }
    }
}
