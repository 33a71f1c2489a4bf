//! What the editor's dialogs have in common: one is open at a time, and none outlives the screen.

use bevy::prelude::*;

use crate::game::nav::Screen;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(close_others);
}

#[derive(Component, Default)]
#[require(Name::new("Dialog"), DespawnOnExit::<Screen>(Screen::Editor))]
pub(super) struct Dialog;

fn close_others(add: On<Add, Dialog>, dialogs: Query<Entity, With<Dialog>>, mut commands: Commands) {
    for other in dialogs.iter().filter(|&dialog| dialog != add.entity) {
        commands.entity(other).despawn();
    }
}
