//! Where the editor was opened from, and so where leaving it leads.

use bevy::prelude::*;

use crate::game::nav::{Edit, Screen, StartLevel};
use crate::game::round::Round;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Home::Screen(Screen::Title)).add_observer(remember);
}

#[derive(Resource)]
pub(super) enum Home {
    Screen(Screen),
    Level(Box<StartLevel>),
}

fn remember(_: On<Edit>, screen: Res<State<Screen>>, round: Query<Round>, mut home: ResMut<Home>) {
    match round.single() {
        Ok(round) if round.is_playtest() => {}
        Ok(round) => {
            *home =
                Home::Level(Box::new(StartLevel { is_review: *screen == Screen::Review, ..round.again() }))
        }
        Err(_) => *home = Home::Screen(**screen),
    }
}

pub(super) fn go_home(mut home: ResMut<Home>, mut commands: Commands) {
    match std::mem::replace(&mut *home, Home::Screen(Screen::Title)) {
        Home::Screen(screen) => commands.set_state(screen),
        Home::Level(start) => commands.trigger(*start),
    }
}
