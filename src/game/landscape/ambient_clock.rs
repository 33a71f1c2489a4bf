//! The clock of all that moves by itself. It stops when nobody is playing, so that the app can sleep.

use std::time::Duration;

use bevy::input::gamepad::GamepadEvent;
use bevy::prelude::*;
use bevy::window::{RequestRedraw, WindowEvent};

use super::backdrop::Backdrop;
use crate::game::platform::{Phase, Preferences, frame_seconds};
use crate::store::AnimationSpeed;

/// From the last input until all is still. The last second of it is spent slowing down.
const IDLE_TIMEOUT: Duration = Duration::from_secs(20);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<AmbientClock>()
        .add_systems(Update, advance_ambient_clock.after(Phase::Show).before(Phase::Animate));
}

/// It changes only while its clock runs.
#[derive(Resource, Default)]
pub struct AmbientClock {
    pub elapsed_seconds: f32,
}

fn advance_ambient_clock(
    mut ambience: ResMut<AmbientClock>,
    (mut events, mut pads): (MessageReader<WindowEvent>, MessageReader<GamepadEvent>),
    (backdrop, preferences, window): (Res<Backdrop>, Res<Preferences>, Single<&Window>),
    (time, real): (Res<Time>, Res<Time<Real>>),
    mut last_input: Local<Duration>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if events.read().filter(|event| is_input(event)).count() + pads.read().count() > 0 {
        *last_input = real.elapsed();
    }
    let left = IDLE_TIMEOUT.saturating_sub(real.elapsed() - *last_input);
    let is_wanted = matches!(*backdrop, Backdrop::Land(_)) && preferences.animation != AnimationSpeed::Off;
    if is_wanted && window.focused && !left.is_zero() {
        ambience.elapsed_seconds += frame_seconds(&time) * left.as_secs_f32().min(1.0);
        redraw.write(RequestRedraw);
    }
}

fn is_input(event: &WindowEvent) -> bool {
    use WindowEvent::*;
    matches!(
        event,
        KeyboardInput(_)
            | CursorMoved(_)
            | MouseButtonInput(_)
            | MouseWheel(_)
            | TouchInput(_)
            | WindowFocused(_)
    )
}
