//! Watches the files in the browser. Any change to any file is reported, and whoever watches then looks for
//! what has changed.

use std::sync::atomic::{AtomicU64, Ordering};

use bevy::prelude::*;

use super::files::change_count;
use crate::game::platform::{FileContext, FileRequest, WatchedFiles};

/// A value that [`change_count`] never has.
const NO_COUNT: u64 = u64::MAX;

/// A running watch.
#[derive(Component)]
pub struct FileWatcher {
    /// The [`change_count`] at the last call of [`Self::take_change`].
    seen_count: AtomicU64,
}

impl FileWatcher {
    /// Returns whether anything may have changed since this was last called. The first call returns `true`.
    pub fn take_change(&self) -> bool {
        self.seen_count.swap(change_count(), Ordering::Relaxed) != change_count()
    }

    /// Makes the next call of [`Self::take_change`] return `true`.
    pub(in crate::game::platform) fn report_change(&self) {
        self.seen_count.store(NO_COUNT, Ordering::Relaxed);
    }
}

impl FileRequest for WatchedFiles {
    type Output = FileWatcher;

    fn run(self, _: &FileContext) -> FileWatcher {
        FileWatcher { seen_count: NO_COUNT.into() }
    }
}
