//! A gamepad's pad, stick and two main buttons stand for the arrows, Enter and Escape, so whatever
//! the keyboard can reach, it can too.

use bevy::input::gamepad::{GamepadEvent, GamepadInput};
use bevy::prelude::*;
use bevy_egui::egui::Key;

use super::command::Command;
use super::handlers::CommandScope;
use super::queue::{InputQueue, QueuedInput};

/// The stick counts as pressed past the first, and as let go within the second.
const STICK_THRESHOLDS: (f32, f32) = (0.6, 0.3);

const BUTTON_COMMANDS: [(GamepadButton, &str, &[Command]); 10] = [
    (GamepadButton::North, "Y", &[Command::Hint, Command::Reveal, Command::ToStart]),
    (GamepadButton::West, "X", &[Command::Aim, Command::WhyPar, Command::PlayPause]),
    (GamepadButton::LeftTrigger, "LB", &[Command::Undo, Command::PreviousMove, Command::StepBack]),
    (GamepadButton::RightTrigger, "RB", &[Command::Redo, Command::NextMove, Command::StepOn]),
    (GamepadButton::LeftTrigger2, "LT", &[Command::Rewind, Command::RetryFromMove]),
    (GamepadButton::RightTrigger2, "RT", &[Command::NextFigure]),
    (GamepadButton::Select, "View", &[Command::Restart, Command::Retry]),
    (GamepadButton::Start, "Menu", &[Command::Settings]),
    (GamepadButton::LeftThumb, "LS", &[Command::More, Command::Help]),
    (GamepadButton::RightThumb, "RS", &[Command::ZoomToFit]),
];

pub(super) enum GamepadAction {
    Key(Key),
    Command(Command),
}

pub(super) fn action_for(button: GamepadButton, scope: CommandScope) -> Option<GamepadAction> {
    Some(GamepadAction::Key(match button {
        GamepadButton::DPadUp => Key::ArrowUp,
        GamepadButton::DPadDown => Key::ArrowDown,
        GamepadButton::DPadLeft => Key::ArrowLeft,
        GamepadButton::DPadRight => Key::ArrowRight,
        GamepadButton::South => Key::Enter,
        GamepadButton::East => Key::Escape,
        _ => {
            let (.., commands) = BUTTON_COMMANDS.into_iter().find(|&(known, ..)| known == button)?;
            return commands
                .iter()
                .copied()
                .find(|command| command.works_in(scope))
                .map(GamepadAction::Command);
        }
    }))
}

pub(super) fn button_label(command: Command) -> &'static str {
    match command {
        Command::Confirm => "A",
        Command::Back => "B",
        _ if command.direction().is_some() => "D-pad",
        _ => BUTTON_COMMANDS
            .into_iter()
            .find(|(.., commands)| commands.contains(&command))
            .map_or("", |(_, name, _)| name),
    }
}

pub(super) fn queue_gamepad_events(
    mut events: MessageReader<GamepadEvent>,
    mut backlog: ResMut<InputQueue>,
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
                    backlog.push(QueuedInput::GamepadRelease);
                }
                continue;
            }
        };
        if value < STICK_THRESHOLDS.1 && held.contains(&input) {
            held.retain(|&other| other != input);
            backlog.push(QueuedInput::GamepadRelease);
        } else if value > STICK_THRESHOLDS.0 && !held.contains(&input) {
            held.push(input);
            // A gamepad's events come to every program, whichever has the focus.
            if window.focused {
                backlog.push(QueuedInput::GamepadPress(button));
            }
        }
    }
}
