//! The commands that work anywhere, and the two sheets that they lay over any screen.

use bevy::prelude::*;
use bevy::window::WindowCloseRequested;

use crate::game::input::{GlobalCommand, KeyCapture};
use crate::game::nav::Quit;
use crate::game::platform::{Phase, Preferences};
use crate::game::ui::Notice;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Sheet>()
        .add_observer(obey)
        .add_observer(|_: On<CloseSheet>, mut sheet: ResMut<Sheet>| *sheet = Sheet::None)
        .add_systems(Update, stop_listening.run_if(resource_changed::<Sheet>))
        .add_systems(PreUpdate, quit.in_set(Phase::Act).run_if(on_message::<WindowCloseRequested>));
}

#[derive(Resource, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Sheet {
    #[default]
    None,
    Help,
    Settings,
}

#[derive(Event)]
pub(super) struct CloseSheet;

fn obey(
    command: On<GlobalCommand>,
    mut sheet: ResMut<Sheet>,
    mut preferences: ResMut<Preferences>,
    mut commands: Commands,
) {
    match *command {
        GlobalCommand::Help => *sheet = if *sheet == Sheet::Help { Sheet::None } else { Sheet::Help },
        GlobalCommand::Settings => *sheet = Sheet::Settings,
        GlobalCommand::Fullscreen => preferences.fullscreen ^= true,
        GlobalCommand::Mute => {
            preferences.muted ^= true;
            commands.trigger(Notice::toast(if preferences.muted { "Sound off" } else { "Sound on" }));
        }
        GlobalCommand::Quit => commands.trigger(Quit),
    }
}

/// Only the settings wait for a key.
fn stop_listening(mut commands: Commands) {
    commands.remove_resource::<KeyCapture>();
}

fn quit(mut commands: Commands) {
    commands.trigger(Quit);
}
