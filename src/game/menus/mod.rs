//! The screens without a board in play, and the dialogs that open from anywhere.

mod dialogs;
mod opening;
mod screens;

use bevy::prelude::*;

use crate::game::input::PageCommand;
use crate::game::nav::Screen;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((screens::plugin, opening::plugin, dialogs::plugin)).add_observer(go_back);
}

fn go_back(command: On<PageCommand>, screen: Res<State<Screen>>, mut commands: Commands) {
    match *command {
        // These have more than one way in, and lead back by themselves.
        PageCommand::Back if matches!(**screen, Screen::Levels | Screen::Replies) => {}
        PageCommand::Back if *screen == Screen::Milestone => commands.set_state(Screen::Map),
        PageCommand::Back => commands.set_state(Screen::Title),
    }
}
