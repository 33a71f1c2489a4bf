//! The screens without a board in play, and the dialogs that open from anywhere.

mod browse;
mod calendar;
mod cards;
mod endless;
mod help;
mod levels;
mod map;
mod milestone;
mod opening;
mod receiving;
mod removing;
mod replying;
mod resume;
mod settings;
mod sheet;
mod spoilers;
mod supply;
mod title;

use bevy::prelude::*;

use crate::game::input::PageCommand;
use crate::game::nav::Screen;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((title::plugin, resume::plugin, map::plugin, levels::plugin, milestone::plugin))
        .add_plugins((endless::plugin, supply::plugin, calendar::plugin))
        .add_plugins((
            sheet::plugin,
            help::plugin,
            settings::plugin,
            spoilers::plugin,
            browse::plugin,
            opening::plugin,
        ))
        .add_plugins((receiving::plugin, replying::plugin, removing::plugin))
        .add_observer(go_back);
}

fn go_back(command: On<PageCommand>, screen: Res<State<Screen>>, mut commands: Commands) {
    match *command {
        // These have more than one way in, and lead back by themselves.
        PageCommand::Back if matches!(**screen, Screen::Levels | Screen::Replies) => {}
        PageCommand::Back if *screen == Screen::Milestone => commands.set_state(Screen::Map),
        PageCommand::Back => commands.set_state(Screen::Title),
    }
}
