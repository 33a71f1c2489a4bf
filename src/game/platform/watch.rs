//! Waking the app when another program changes a file or a folder.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use bevy::prelude::*;
use notify::{RecommendedWatcher, RecursiveMode, Watcher};

use super::wake::Waker;

/// A system has only so many watches for all its programs.
const MOST_FOLDERS: usize = 256;

/// Watches for as long as it exists. Where the system allows no watch, it sees nothing.
#[derive(Component)]
pub struct Watch {
    watcher: Option<RecommendedWatcher>,
    has_changed: Arc<AtomicBool>,
}

impl Watch {
    pub fn of_file(file: &Path, waker: Waker) -> Self {
        let name = file.file_name().map(ToOwned::to_owned);
        let mut watch = Self::new(waker, move |path| path.file_name() == name.as_deref());
        // Most editors save by putting a new file in the old one's place, which only its folder sees.
        watch.add(file.parent().unwrap_or(file), RecursiveMode::NonRecursive);
        watch
    }

    /// Of all that is below `trees`, and of what is in `folders` themselves. Hidden files do not count.
    pub fn of_folders(trees: &[PathBuf], folders: &[PathBuf], waker: Waker) -> Self {
        let is_hidden =
            |path: &Path| path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
        let mut watch = Self::new(waker, move |path| !is_hidden(path));
        for tree in trees {
            watch.add(tree, RecursiveMode::Recursive);
        }
        let is_apart = |folder: &&PathBuf| !trees.iter().any(|tree| folder.starts_with(tree));
        for folder in folders.iter().filter(is_apart).take(MOST_FOLDERS) {
            watch.add(folder, RecursiveMode::NonRecursive);
        }
        watch
    }

    /// Whether there has been a change since this was last asked.
    pub fn take_change(&self) -> bool {
        self.has_changed.swap(false, Ordering::Relaxed)
    }

    fn new(waker: Waker, matters: impl Fn(&Path) -> bool + Send + 'static) -> Self {
        let has_changed = Arc::<AtomicBool>::default();
        let flag = has_changed.clone();
        let watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
            if event
                .is_ok_and(|event| !event.kind.is_access() && event.paths.iter().any(|path| matters(path)))
            {
                flag.store(true, Ordering::Relaxed);
                waker.wake();
            }
        });
        Self { watcher: watcher.ok(), has_changed }
    }

    fn add(&mut self, folder: &Path, mode: RecursiveMode) {
        if let Some(watcher) = &mut self.watcher {
            _ = watcher.watch(folder, mode);
        }
    }
}
