//! The commands that work anywhere, and the two sheets that they lay over any screen.

pub(super) mod help;
pub(super) mod remove;
pub(super) mod reply;
pub(super) mod settings;
pub(super) mod spoiler_warning;

use bevy::prelude::*;
use bevy::window::WindowCloseRequested;

use crate::game::input::{GlobalCommand, KeyCapture};
use crate::game::nav::Quit;
use crate::game::platform::{Phase, Preferences};
use crate::game::ui::Notice;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((help::plugin, settings::plugin, spoiler_warning::plugin, reply::plugin, remove::plugin))
        .init_resource::<GlobalDialog>()
        .add_observer(handle_global_command)
        .add_observer(|_: On<CloseGlobalDialog>, mut sheet: ResMut<GlobalDialog>| *sheet = GlobalDialog::None)
        .add_systems(Update, cancel_key_capture.run_if(resource_changed::<GlobalDialog>))
        .add_systems(PreUpdate, request_quit.in_set(Phase::Act).run_if(on_message::<WindowCloseRequested>));
}

#[derive(Resource, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum GlobalDialog {
    #[default]
    None,
    Help,
    Settings,
}

#[derive(Event)]
pub(super) struct CloseGlobalDialog;

fn handle_global_command(
    command: On<GlobalCommand>,
    mut sheet: ResMut<GlobalDialog>,
    mut preferences: ResMut<Preferences>,
    mut commands: Commands,
) {
    match *command {
        GlobalCommand::Help => {
            *sheet = if *sheet == GlobalDialog::Help { GlobalDialog::None } else { GlobalDialog::Help }
        }
        GlobalCommand::Settings => *sheet = GlobalDialog::Settings,
        GlobalCommand::Fullscreen => preferences.fullscreen ^= true,
        GlobalCommand::Mute => {
            preferences.muted ^= true;
            commands.trigger(Notice::toast(if preferences.muted { "Sound off" } else { "Sound on" }));
        }
        GlobalCommand::Quit => commands.trigger(Quit),
    }
}

/// Only the settings wait for a key.
fn cancel_key_capture(mut commands: Commands) {
    commands.remove_resource::<KeyCapture>();
}

fn request_quit(mut commands: Commands) {
    commands.trigger(Quit);
}
