//! The menus, and the two overlays that open from anywhere.

mod endless;
mod help;
mod levels;
mod resume;
mod settings;
mod spoilers;
mod title;

use bevy::prelude::*;
use bevy::window::WindowCloseRequested;

use crate::game::editor::Intent;
use crate::game::input::{Action, Command};
use crate::game::nav::Screen;
use crate::game::platform::{Phase, Preferences};
use crate::game::ui::Notices;
pub(super) use spoilers::{PRICE, Spoil, Spoiler};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Sheet>()
        .add_plugins((
            title::plugin,
            resume::plugin,
            levels::plugin,
            endless::plugin,
            help::plugin,
            settings::plugin,
            spoilers::plugin,
        ))
        .add_systems(Update, (obey_anywhere, quit_on_close).in_set(Phase::Act));
}

/// What lies over the screen.
#[derive(Resource, Clone, Copy, Default, PartialEq, Eq)]
enum Sheet {
    #[default]
    None,
    Help,
    Settings,
}

fn obey_anywhere(
    mut actions: MessageReader<Action>,
    mut sheet: ResMut<Sheet>,
    mut preferences: ResMut<Preferences>,
    mut notices: ResMut<Notices>,
    screen: Res<State<Screen>>,
    mut commands: Commands,
) {
    for command in actions.read().filter_map(Action::command) {
        match command {
            Command::Help => *sheet = if *sheet == Sheet::Help { Sheet::None } else { Sheet::Help },
            Command::Settings => *sheet = Sheet::Settings,
            Command::Fullscreen => preferences.fullscreen ^= true,
            Command::Mute => {
                preferences.muted ^= true;
                notices.toast(if preferences.muted { "Sound off" } else { "Sound on" });
            }
            Command::Quit => commands.trigger(Intent::Quit),
            Command::Back if matches!(**screen, Screen::Levels | Screen::Endless) => {
                commands.set_state(Screen::Title)
            }
            _ => {}
        }
    }
}

fn quit_on_close(mut requests: MessageReader<WindowCloseRequested>, mut commands: Commands) {
    if requests.read().count() > 0 {
        commands.trigger(Intent::Quit);
    }
}
