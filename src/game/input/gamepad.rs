//! What the buttons of a gamepad mean, and how its events enter the input queue.
//!
//! The D-pad and the left stick stand for the arrow keys, and the buttons A and B for Enter and Escape. So a
//! gamepad can reach every widget that the keyboard can. The other buttons trigger commands directly.

use bevy::input::gamepad::{GamepadEvent, GamepadInput};
use bevy::prelude::*;
use bevy_egui::egui::Key;

use super::queue::{InputQueue, QueuedInput};
use super::repeat::PressSource;
use super::{Command, CommandScope};

/// A stick or a button counts as pressed once it has moved further than this, on a scale from 0 to 1.
const PRESS_THRESHOLD: f32 = 0.6;
/// A stick or a button counts as released once it is back below this. The gap between the two thresholds
/// stops an unsteady stick from counting as two presses.
const RELEASE_THRESHOLD: f32 = 0.3;

/// Each button with its name on screen and its commands. A button triggers the first of its commands that
/// works on the current screen.
const BUTTON_COMMANDS: [(GamepadButton, &str, &[Command]); 10] = [
    (GamepadButton::North, "Y", &[Command::Hint, Command::Reveal, Command::ToStart]),
    (GamepadButton::West, "X", &[Command::Aim, Command::WhyPar, Command::PlayPause]),
    (GamepadButton::LeftTrigger, "LB", &[Command::Undo, Command::StepBack]),
    (GamepadButton::RightTrigger, "RB", &[Command::Redo, Command::StepOn]),
    (GamepadButton::LeftTrigger2, "LT", &[Command::Rewind, Command::RetryFromMove]),
    (GamepadButton::RightTrigger2, "RT", &[Command::NextFigure, Command::NextMove]),
    (GamepadButton::Select, "View", &[Command::Restart, Command::Retry]),
    (GamepadButton::Start, "Menu", &[Command::Settings]),
    (GamepadButton::LeftThumb, "LS", &[Command::More, Command::Help]),
    (GamepadButton::RightThumb, "RS", &[Command::ZoomToFit]),
];

/// Returns the key that `button` stands for, if it stands for a key.
pub(super) fn key_for(button: GamepadButton) -> Option<Key> {
    match button {
        GamepadButton::DPadUp => Some(Key::ArrowUp),
        GamepadButton::DPadDown => Some(Key::ArrowDown),
        GamepadButton::DPadLeft => Some(Key::ArrowLeft),
        GamepadButton::DPadRight => Some(Key::ArrowRight),
        GamepadButton::South => Some(Key::Enter),
        GamepadButton::East => Some(Key::Escape),
        _ => None,
    }
}

/// Returns the command that `button` triggers directly in `scope`, if there is one.
pub(super) fn command_for(button: GamepadButton, scope: CommandScope) -> Option<Command> {
    let (_, _, commands) = BUTTON_COMMANDS.into_iter().find(|&(listed, _, _)| listed == button)?;
    commands.iter().copied().find(|command| command.works_in(scope))
}

/// Returns the name of the button that triggers `command`, or an empty string if there is none.
pub(super) fn button_label(command: Command) -> &'static str {
    let row = BUTTON_COMMANDS.into_iter().find(|(_, _, commands)| commands.contains(&command));
    match command {
        Command::Confirm => "A",
        Command::Back => "B",
        _ if command.direction().is_some() => "D-pad",
        _ => row.map_or("", |(_, label, _)| label),
    }
}

/// Turns the changing values of buttons and of the left stick into presses and releases in the queue.
///
/// `held` lists what counts as pressed, each with the entity of its gamepad.
pub(super) fn queue_gamepad_events(
    mut events: MessageReader<GamepadEvent>,
    mut queue: ResMut<InputQueue>,
    window: Single<&Window>,
    mut held: Local<Vec<(Entity, GamepadInput)>>,
) {
    for event in events.read() {
        let (input, value, button) = match event {
            GamepadEvent::Button(change) => {
                ((change.entity, GamepadInput::Button(change.button)), change.value, change.button)
            }
            GamepadEvent::Axis(change) => {
                let button = match (change.axis, change.value > 0.0) {
                    (GamepadAxis::LeftStickX, true) => GamepadButton::DPadRight,
                    (GamepadAxis::LeftStickX, false) => GamepadButton::DPadLeft,
                    (GamepadAxis::LeftStickY, true) => GamepadButton::DPadUp,
                    (GamepadAxis::LeftStickY, false) => GamepadButton::DPadDown,
                    _ => continue,
                };
                ((change.entity, GamepadInput::Axis(change.axis)), change.value.abs(), button)
            }
            GamepadEvent::Connection(connection) => {
                // Bevy sends no release for what was held when a gamepad is unplugged.
                if held.extract_if(.., |(gamepad, _)| *gamepad == connection.gamepad).count() > 0 {
                    queue.push(QueuedInput::Release(PressSource::Gamepad));
                }
                continue;
            }
        };
        if value < RELEASE_THRESHOLD && held.contains(&input) {
            held.retain(|&other| other != input);
            queue.push(QueuedInput::Release(PressSource::Gamepad));
        } else if value > PRESS_THRESHOLD && !held.contains(&input) {
            held.push(input);
            // Every program receives a gamepad's events, even while another program has the focus.
            if window.focused {
                queue.push(QueuedInput::GamepadPress(button));
            }
        }
    }
}
