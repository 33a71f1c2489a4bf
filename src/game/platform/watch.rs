//! Waking the app when another program changes a file.

use std::path::Path;

use bevy::prelude::*;
use notify::{RecommendedWatcher, RecursiveMode, Watcher};

use super::wake::Waker;

/// Watches for as long as it exists.
#[derive(Component)]
pub struct FileWatch {
    _watcher: RecommendedWatcher,
}

impl FileWatch {
    pub fn new(file: &Path, waker: Waker) -> notify::Result<Self> {
        let name = file.file_name().map(ToOwned::to_owned);
        let mut watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
            let is_change = |event: notify::Event| {
                !event.kind.is_access() && event.paths.iter().any(|path| path.file_name() == name.as_deref())
            };
            if event.is_ok_and(is_change) {
                waker.wake();
            }
        })?;
        // Most editors save by putting a new file in the old one's place, which only its folder sees.
        watcher.watch(file.parent().unwrap_or(file), RecursiveMode::NonRecursive)?;
        Ok(Self { _watcher: watcher })
    }
}
