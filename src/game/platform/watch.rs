//! Noticing that another program has changed a file or a folder.
//!
//! Put [`WatchedFiles`] on an entity. A [`FileWatcher`] is added to that entity once the watch has been set
//! up.

use bevy::prelude::*;
use bevy::window::WindowFocused;

use super::{FileWatcher, Job, JobPriority, Phase};
use crate::store::{FileId, PackId};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start_watching).add_systems(PreUpdate, report_change_on_focus.in_set(Phase::Collect));
}

/// What to watch. Inserting it again replaces the watch.
#[derive(Component, Clone, PartialEq)]
pub enum WatchedFiles {
    File(FileId),
    /// The files directly in `folders`, and everything at any depth in the folders `trees`. Hidden files are
    /// ignored. A [`PackId`] can name any folder.
    Folders {
        folders: Vec<PackId>,
        trees: Vec<PackId>,
    },
}

fn start_watching(insert: On<Insert, WatchedFiles>, watched: Query<&WatchedFiles>, mut commands: Commands) {
    if let Ok(watched) = watched.get(insert.entity) {
        commands.entity(insert.entity).try_insert(Job::with_files(JobPriority::Foreground, watched.clone()));
    }
}

/// Reports a change whenever the user comes back from another program.
///
/// Some folders cannot be watched, such as those on a network drive. This is how their changes are found, and
/// those of another tab in a browser.
fn report_change_on_focus(mut focus_changes: MessageReader<WindowFocused>, watchers: Query<&FileWatcher>) {
    if focus_changes.read().filter(|change| change.focused).count() > 0 {
        for watcher in &watchers {
            watcher.report_change();
        }
    }
}
