//! The editor's files: opening, saving and exporting them, watching them, and recovering unsaved work.
//!
//! Opening and saving each run as a [`file_task`](crate::game::platform::file_task): a request runs on
//! another thread, and an observer then acts on its output. Input waits until the task has ended (see the run
//! condition `no_file_task_is_running` in `input/mod.rs`). The observers rely on this: they replace the open
//! level without asking again, because the user cannot have edited it in the meantime.
//!
//! - `opening` and `saving` start the tasks and act on their outputs. `reading` and `writing` are the tasks.
//! - `watching` notices changes by other programs, and `recent` finds the recent files that no longer exist.
//! - `last_edited` remembers what is open, for the next start of the game.
//! - `recovery` keeps a copy of unsaved work, and `pictures` exports the level as a picture.

pub(super) mod last_edited;
pub(super) mod opening;
mod pictures;
mod reading;
pub(super) mod recent;
mod recovery;
pub(super) mod saving;
mod watching;
mod writing;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((opening::plugin, recent::plugin, last_edited::plugin, saving::plugin));
    app.add_plugins((watching::plugin, recovery::plugin, pictures::plugin));
}
