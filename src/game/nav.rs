//! The screens, and the events that open them. This is where the features meet.

use bevy::prelude::*;

use crate::game::input::Scope;
use crate::game::platform::Phase;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .add_systems(Update, set_scope.in_set(Phase::Show))
        .add_systems(Update, change_screen.after(Phase::Act).before(Phase::Solve));
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Title,
    Levels,
    Endless,
    Play,
    Review,
    Lab,
    Editor,
}

impl Screen {
    pub const fn scope(self) -> Scope {
        match self {
            Self::Title => Scope::Title,
            Self::Levels => Scope::Library,
            Self::Endless => Scope::Page,
            Self::Play => Scope::Play,
            Self::Review => Scope::Review,
            Self::Lab => Scope::Lab,
            Self::Editor => Scope::Editor,
        }
    }
}

fn set_scope(screen: Res<State<Screen>>, mut scope: ResMut<Scope>) {
    scope.set_if_neq(screen.scope());
}

/// Bevy changes states before `Update`. An action that replaces the level and asks for another
/// screen would leave the old screen one frame to draw the new level, so it happens here too.
fn change_screen(world: &mut World) {
    world.run_schedule(StateTransition);
}
