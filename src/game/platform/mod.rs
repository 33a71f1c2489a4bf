//! What the game needs from the computer: a window, the clock, the clipboard, sound, fonts, threads and
//! files.
//!
//! The rest of the game uses these through this module or through Bevy. To port the game to another platform,
//! rewrite this module and the `FileSystem` of `crate::store`.

mod clipboard;
mod clock;
mod file_picker;
mod folders;
mod fonts;
mod gamepad;
mod jobs;
mod last_input;
#[cfg(target_os = "macos")]
mod macos;
mod schedule;
mod speaker;
mod storage;
mod wake;
mod watch;
mod window;
mod window_events;

use bevy::prelude::*;

use crate::store::Store;
pub(super) use clipboard::Clipboard;
pub(super) use clock::{DateAndSeeds, frame_seconds};
pub(super) use file_picker::{FilePicked, FilePicker, FilePickerMode, FilePickerUi};
pub(super) use folders::{DocumentsFolder, user_store};
pub(super) use fonts::{FindSystemFonts, FoundFonts, remove_supported_characters};
pub(super) use jobs::{
    FileContext, FileRequest, Job, JobContext, JobPanicked, JobPriority, JobRequest, PlainData, file_task,
    no_file_task_is_running,
};
pub(super) use last_input::LastInput;
pub(super) use schedule::Phase;
pub(super) use speaker::{SAMPLE_RATE, Speaker};
pub(super) use storage::{Preferences, Storage, StoreWarningRaised};
pub(super) use wake::Waker;
#[cfg(test)]
pub(super) use wake::WorldSender;
pub(super) use watch::{FileWatcher, WatchedFiles};
pub(super) use window::engine_plugins;
pub(super) use window_events::{CloseRequested, FileDropped};

/// Adds the parts of the platform that tests use too. Its field is the [`Store`], which reads and writes the
/// user's files.
pub(super) struct PlatformPlugin(pub Store);

impl Plugin for PlatformPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins((schedule::plugin, wake::plugin, jobs::plugin, watch::plugin))
            .add_plugins((file_picker::plugin, window_events::plugin, last_input::plugin))
            .init_resource::<clipboard::ClipboardState>();
        storage::open_store(app, &self.0);
    }
}

/// Adds the parts that need a real desktop. Tests replace them or do without them.
pub(super) fn desktop_plugin(app: &mut App) {
    app.add_plugins((window::plugin, clock::plugin, folders::plugin, speaker::plugin))
        .add_systems(Startup, gamepad::wake_on_gamepad_input);
    app.world_mut().get_resource_or_init::<clipboard::ClipboardState>().uses_system = true;
}
