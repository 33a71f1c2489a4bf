//! The time of the user's last input, which tells whether anybody is at the computer.

use std::time::Duration;

use bevy::input::gamepad::GamepadEvent;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::Phase;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LastInput>().add_systems(PreUpdate, record_last_input.in_set(Phase::Input));
}

/// The elapsed real time of the last frame in which a key, the pointer or a gamepad was used, or the window's
/// focus changed.
#[derive(Resource, Default)]
pub struct LastInput(pub Duration);

fn record_last_input(
    mut window_events: MessageReader<WindowEvent>,
    mut gamepad_events: MessageReader<GamepadEvent>,
    time: Res<Time<Real>>,
    mut last_input: ResMut<LastInput>,
) {
    // `count` reads every message, unlike `any`, so that none is left for the next frame.
    if window_events.read().filter(|event| is_input(event)).count() + gamepad_events.read().count() > 0 {
        last_input.0 = time.elapsed();
    }
}

fn is_input(event: &WindowEvent) -> bool {
    use WindowEvent::*;
    matches!(event, KeyboardInput(_) | WindowFocused(_))
        || matches!(event, CursorMoved(_) | MouseButtonInput(_) | MouseWheel(_) | TouchInput(_))
}
