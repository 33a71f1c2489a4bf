//! What the game needs from the computer: a window, the clock, the clipboard, sound, fonts, threads and
//! files.
//!
//! The rest of the game uses these through this module or through Bevy. What differs between a desktop and a
//! browser is in the folders `desktop` and `browser`. They export the same names, and the one that is
//! compiled is called `system`.

#[cfg(target_family = "wasm")]
mod browser;
mod clock;
#[cfg(not(target_family = "wasm"))]
mod desktop;
mod file_picker;
mod fonts;
mod jobs;
mod last_input;
mod page;
mod schedule;
mod storage;
mod wake;
mod watch;
mod window;
mod window_events;

use std::num::NonZero;

use bevy::prelude::*;

use crate::store::Store;
#[cfg(target_family = "wasm")]
use browser as system;
pub(super) use clock::{DateAndSeeds, frame_seconds};
#[cfg(not(target_family = "wasm"))]
use desktop as system;
pub(super) use file_picker::{DocumentsFolder, FilePicked, FilePicker, FilePickerMode, FilePickerUi};
pub(super) use fonts::{FindSystemFonts, FoundFonts, remove_supported_characters};
#[cfg(target_family = "wasm")]
pub(super) use jobs::workers::serve_jobs;
pub(super) use jobs::{
    FileContext, FileRequest, Job, JobContext, JobPanicked, JobPriority, JobRequest, PlainData, file_task,
    no_file_task_is_running,
};
pub(super) use last_input::LastInput;
pub(super) use page::{BackRequested, BackSteps, KeepsLoadingScreen, LinkOpened, PageAddress, TouchScreen};
pub(super) use schedule::Phase;
pub(super) use storage::{Preferences, Storage, StoreWarningRaised};
#[cfg(target_family = "wasm")]
pub(super) use system::read_link;
pub(super) use system::{Clipboard, FileWatcher, Speaker, is_mac, paste, user_store};
pub(super) use wake::Waker;
#[cfg(test)]
pub(super) use wake::WorldSender;
pub(super) use watch::WatchedFiles;
pub(super) use window::{GAME_TITLE, engine_plugins};
pub(super) use window_events::{CloseRequested, FileDropped};

/// Whether the game runs in a browser.
pub(super) const IS_BROWSER: bool = cfg!(target_family = "wasm");
/// The number of samples per second, which is the same for every sound.
pub(super) const SAMPLE_RATE: NonZero<u32> = NonZero::new(44_100).unwrap();

/// Adds the parts of the platform that tests use too. Its field is the [`Store`], which reads and writes the
/// user's files.
pub(super) struct PlatformPlugin(pub Store);

impl Plugin for PlatformPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins((schedule::plugin, wake::plugin, jobs::plugin, watch::plugin))
            .add_plugins((window_events::plugin, last_input::plugin, system::files_and_clipboard_plugin))
            .init_resource::<BackSteps>();
        storage::open_store(app, &self.0);
    }
}

/// Adds the parts that need a real desktop or browser. Tests replace them or do without them.
pub(super) fn devices_plugin(app: &mut App) {
    app.add_plugins((window::plugin, clock::plugin, system::devices_plugin));
}
