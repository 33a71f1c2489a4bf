//! The clock of everything that moves by itself, such as weather and water. It stops when there has been no
//! input for a while, so that the app can stop drawing frames.

use std::time::Duration;

use bevy::input::gamepad::GamepadEvent;
use bevy::prelude::*;
use bevy::window::{RequestRedraw, WindowEvent};

use super::backdrop::Backdrop;
use crate::game::platform::{Phase, Preferences, frame_seconds};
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
    (mut window_events, mut gamepad_events): (MessageReader<WindowEvent>, MessageReader<GamepadEvent>),
    (backdrop, preferences, window): (Res<Backdrop>, Res<Preferences>, Single<&Window>),
    (time, real_time): (Res<Time>, Res<Time<Real>>),
    mut last_input: Local<Duration>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    // `count` reads every message, unlike `any`, so that none is left for the next frame.
    if window_events.read().filter(|event| is_input(event)).count() + gamepad_events.read().count() > 0 {
        *last_input = real_time.elapsed();
    }
    let time_left = IDLE_TIMEOUT.saturating_sub(real_time.elapsed() - *last_input);
    let is_wanted = matches!(*backdrop, Backdrop::Land(_)) && preferences.animation != AnimationSpeed::Off;
    if is_wanted && window.focused && !time_left.is_zero() {
        clock.elapsed_seconds += frame_seconds(&time) * time_left.as_secs_f32().min(1.0);
        redraw.write(RequestRedraw);
    }
}

fn is_input(event: &WindowEvent) -> bool {
    use WindowEvent::*;
    matches!(event, KeyboardInput(_) | WindowFocused(_))
        || matches!(event, CursorMoved(_) | MouseButtonInput(_) | MouseWheel(_) | TouchInput(_))
}
