//! The editor's dialogs, and the rules that they all follow.
//!
//! An open dialog is an entity with an [`EditorDialog`], and despawning the entity closes it. Only one is
//! open at a time, apart from a [`DialogOnTop`]. None outlives the screen or the level that it was opened
//! for.
//!
//! - `details_and_resize` has the two forms that edit the draft while they are open. `scenery` is a part
//!   of one of them.
//! - `generate` has the form that asks the generator for levels, and `candidates` shows them.
//!
//! The dialogs about files and packs are in `files/` and `pack/`, beside the code that opens them.

mod candidates;
mod details_and_resize;
mod generate;
mod scenery;

use bevy::prelude::*;

use crate::game::nav::Screen;
use crate::game::ui::Notice;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((generate::plugin, candidates::plugin, details_and_resize::plugin))
        .add_observer(close_other_dialogs)
        .add_observer(close_dialogs);
}

/// Marks a dialog of the editor. Opening one closes any other, unless the new one is a [`DialogOnTop`].
#[derive(Component, Default)]
#[require(Name::new("Dialog"), DespawnOnExit::<Screen>(Screen::Editor))]
pub(super) struct EditorDialog;

/// Marks a dialog that opens above another one instead of closing it. If it is cancelled, the other dialog
/// still has what the user typed.
#[derive(Component, Default)]
#[require(EditorDialog)]
pub(super) struct DialogOnTop;

/// Closes every dialog, because the level that they are about is no longer the open one.
#[derive(Event)]
pub(super) struct CloseDialogs;

/// Returns the alert for a command that needs a valid level, when the draft is not one.
pub(super) fn unfinished_level_alert(reason: &str) -> Notice {
    Notice::alert("The level is not finished", reason)
}

/// Closes the dialogs that a new dialog replaces. A [`DialogOnTop`] replaces only another of its kind.
fn close_other_dialogs(
    add: On<Add, EditorDialog>,
    dialogs: Query<(Entity, Has<DialogOnTop>), With<EditorDialog>>,
    mut commands: Commands,
) {
    let is_on_top = dialogs.get(add.entity).is_ok_and(|(_, is_on_top)| is_on_top);
    for (other, is_other_on_top) in &dialogs {
        if other != add.entity && (!is_on_top || is_other_on_top) {
            commands.entity(other).try_despawn();
        }
    }
}

fn close_dialogs(_: On<CloseDialogs>, dialogs: Query<Entity, With<EditorDialog>>, mut commands: Commands) {
    for dialog in &dialogs {
        commands.entity(dialog).try_despawn();
    }
}
