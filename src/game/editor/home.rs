//! Where the editor was opened from, and so where leaving it leads.

use bevy::prelude::*;

use crate::game::nav::{OpenEditor, Screen, StartLevel};
use crate::game::round::Round;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(EditorReturnTarget::Screen(Screen::Title)).add_observer(remember_return_target);
}

#[derive(Resource)]
pub(super) enum EditorReturnTarget {
    Screen(Screen),
    Level(Box<StartLevel>),
}

fn remember_return_target(
    _: On<OpenEditor>,
    screen: Res<State<Screen>>,
    round: Query<Round>,
    mut home: ResMut<EditorReturnTarget>,
) {
    match round.single() {
        Ok(round) if round.is_playtest() => {}
        Ok(round) => {
            *home = EditorReturnTarget::Level(Box::new(StartLevel {
                is_review: *screen == Screen::Review,
                ..round.reopen_event()
            }))
        }
        Err(_) => *home = EditorReturnTarget::Screen(**screen),
    }
}

pub(super) fn leave_editor(mut home: ResMut<EditorReturnTarget>, mut commands: Commands) {
    match std::mem::replace(&mut *home, EditorReturnTarget::Screen(Screen::Title)) {
        EditorReturnTarget::Screen(screen) => commands.set_state(screen),
        EditorReturnTarget::Level(start) => commands.trigger(*start),
    }
}
