//! The clock of everything that moves by itself, such as weather and water. It stops when there has been no
//! input for a while, so that the app can stop drawing frames.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::backdrop::Backdrop;
use crate::game::platform::{LastInput, Phase, Preferences, frame_seconds};
use crate::store::AnimationSpeed;

/// The time from the last input until the clock stops. The clock slows down during the last second.
const IDLE_TIMEOUT: Duration = Duration::from_secs(20);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<AmbientClock>()
        .add_systems(Update, advance_ambient_clock.after(Phase::Show).before(Phase::Animate));
}

/// The time that ambient motion is computed from. The resource changes only while the clock runs.
#[derive(Resource, Default)]
pub struct AmbientClock {
    pub elapsed_seconds: f32,
}

/// Runs the clock while the window has the focus, the backdrop (the picture behind the screen) is a
/// landscape, animation is on and input is recent.
fn advance_ambient_clock(
    mut clock: ResMut<AmbientClock>,
    (backdrop, preferences, window): (Res<Backdrop>, Res<Preferences>, Single<&Window>),
    (time, real_time): (Res<Time>, Res<Time<Real>>),
    last_input: Res<LastInput>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let time_left = IDLE_TIMEOUT.saturating_sub(real_time.elapsed() - last_input.0);
    let is_wanted = matches!(*backdrop, Backdrop::Land(_)) && preferences.animation != AnimationSpeed::Off;
    if is_wanted && window.focused && !time_left.is_zero() {
        clock.elapsed_seconds += frame_seconds(&time) * time_left.as_secs_f32().min(1.0);
        redraw.write(RequestRedraw);
    }
}
