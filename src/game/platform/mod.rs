//! What the game needs from the computer: a window, time, the clipboard, sound, threads and the disk.

mod clipboard;
mod clock;
mod documents;
mod gamepad;
mod jobs;
#[cfg(target_os = "macos")]
mod macos;
mod schedule;
mod speaker;
mod storage;
mod wake;
mod watch;
mod window;

use bevy::prelude::*;

use crate::store::DataFolder;
pub(super) use clipboard::Clipboard;
pub(super) use clock::{DateAndSeeds, frame_seconds};
pub(super) use documents::DocumentsFolder;
pub(super) use jobs::{Job, JobContext, JobPanicked, JobPriority, JobQueues, JobRequest, file_task};
pub(super) use schedule::Phase;
pub(super) use speaker::{SAMPLE_RATE, Speaker};
pub(super) use storage::{Preferences, Storage, StoreWarningRaised};
pub(super) use wake::Waker;
pub(super) use watch::FileWatcher;
pub(super) use window::engine_plugins;

pub(super) struct PlatformPlugin(pub DataFolder);

impl Plugin for PlatformPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins((schedule::plugin, wake::plugin, jobs::plugin, clipboard::plugin))
            .add_plugins(storage::StoragePlugin(self.0.clone()));
    }
}

/// The parts that tests replace or do without.
pub(super) fn desktop_plugin(app: &mut App) {
    app.add_plugins((window::plugin, clock::plugin, documents::plugin, speaker::plugin, gamepad::plugin))
        .insert_resource(clipboard::UseSystemClipboard);
}
