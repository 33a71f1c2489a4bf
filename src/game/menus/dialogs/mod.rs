//! The dialogs of the menus. This file handles the commands that work on every screen, and keeps track of
//! whether the help or the settings are open.

pub(super) mod help;
pub(super) mod remove;
pub(super) mod reply;
pub(super) mod settings;
pub(super) mod spoiler_warning;

use bevy::prelude::*;

use crate::game::input::{GlobalCommand, KeyCapture};
use crate::game::nav::Quit;
use crate::game::platform::{CloseRequested, IS_BROWSER, Preferences};
use crate::game::ui::Notice;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((help::plugin, settings::plugin, spoiler_warning::plugin, reply::plugin))
        .init_resource::<GlobalDialog>()
        .add_observer(handle_global_command)
        .add_observer(|_: On<CloseGlobalDialog>, mut open: ResMut<GlobalDialog>| *open = GlobalDialog::None)
        .add_systems(Update, cancel_key_capture.run_if(resource_changed::<GlobalDialog>))
        .add_observer(|_: On<CloseRequested>, mut commands: Commands| commands.trigger(Quit));
}

/// Which global dialog is open. A global dialog can be opened on any screen.
#[derive(Resource, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum GlobalDialog {
    #[default]
    None,
    Help,
    Settings,
}

/// Closes the help or the settings.
#[derive(Event)]
pub(super) struct CloseGlobalDialog;

fn handle_global_command(
    command: On<GlobalCommand>,
    mut dialog: ResMut<GlobalDialog>,
    mut preferences: ResMut<Preferences>,
    mut commands: Commands,
) {
    match *command {
        GlobalCommand::Help if *dialog == GlobalDialog::Help => *dialog = GlobalDialog::None,
        GlobalCommand::Help => *dialog = GlobalDialog::Help,
        GlobalCommand::Settings => *dialog = GlobalDialog::Settings,
        GlobalCommand::Fullscreen => preferences.fullscreen ^= true,
        GlobalCommand::Mute => {
            preferences.muted ^= true;
            commands.trigger(Notice::toast(if preferences.muted { "Sound off" } else { "Sound on" }));
        }
        // A page cannot close its tab.
        GlobalCommand::Quit if IS_BROWSER => commands.trigger(Notice::toast("To quit, close this tab.")),
        GlobalCommand::Quit => commands.trigger(Quit),
    }
}

/// Stops waiting for a key to bind. Only the settings dialog waits for one, so the wait ends whenever the
/// [`GlobalDialog`] changes.
fn cancel_key_capture(mut commands: Commands) {
    commands.remove_resource::<KeyCapture>();
}
