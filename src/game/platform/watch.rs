//! Waking the app when another program changes a file or a folder.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use bevy::prelude::*;
use notify::{RecommendedWatcher, RecursiveMode, Watcher};

use super::wake::Waker;

/// Watches for as long as it exists. Where the system allows no watch, it sees nothing.
#[derive(Component)]
pub struct FileWatcher {
    watcher: Option<RecommendedWatcher>,
    has_changed: Arc<AtomicBool>,
}

impl FileWatcher {
    pub fn for_file(file: &Path, waker: Waker) -> Self {
        let name = file.file_name().map(ToOwned::to_owned);
        let mut watch = Self::new(waker, move |path| path.file_name() == name.as_deref());
        // Most editors save by putting a new file in the old one's place, which only its folder sees.
        watch.add(file.parent().unwrap_or(file), RecursiveMode::NonRecursive);
        watch
    }

    /// Of the folders that are added to it. Hidden files do not count.
    pub fn for_folders(waker: Waker) -> Self {
        let is_hidden =
            |path: &Path| path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
        Self::new(waker, move |path| !is_hidden(path))
    }

    /// With all that is below it.
    pub fn add_folder_recursively(&mut self, folder: &Path) {
        self.add(folder, RecursiveMode::Recursive);
    }

    pub fn add_folder(&mut self, folder: &Path) {
        self.add(folder, RecursiveMode::NonRecursive);
    }

    /// Whether there has been a change since this was last asked.
    pub fn take_change(&self) -> bool {
        self.has_changed.swap(false, Ordering::Relaxed)
    }

    fn new(waker: Waker, matters: impl Fn(&Path) -> bool + Send + 'static) -> Self {
        let has_changed = Arc::<AtomicBool>::default();
        let flag = has_changed.clone();
        let on_event = move |event: notify::Result<notify::Event>| {
            if event.is_ok_and(|event| is_change(&event, &matters)) {
                flag.store(true, Ordering::Relaxed);
                waker.wake();
            }
        };
        // Packs are not searched for behind links, and one link could lead to a whole disk of folders to watch.
        let watcher =
            RecommendedWatcher::new(on_event, notify::Config::default().with_follow_symlinks(false));
        Self { watcher: watcher.ok(), has_changed }
    }

    fn add(&mut self, folder: &Path, mode: RecursiveMode) {
        if let Some(watcher) = &mut self.watcher {
            _ = watcher.watch(folder, mode);
        }
    }
}

/// Whether `event` may mean that a file that `matters` has changed.
fn is_change(event: &notify::Event, matters: impl Fn(&Path) -> bool) -> bool {
    // When the system has lost events, it says so with one that names no path.
    event.need_rescan() || !event.kind.is_access() && event.paths.iter().any(|path| matters(path))
}

#[cfg(test)]
mod tests {
    use notify::event::{Event, EventKind, Flag};

    use super::*;

    #[test]
    fn lost_events_count_as_a_change() {
        assert!(is_change(&Event::new(EventKind::Other).set_flag(Flag::Rescan), |_| false));
        assert!(!is_change(&Event::new(EventKind::Other), |_| true));
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn a_folder_behind_a_link_is_not_watched() {
        let [inside, outside] = [(); 2].map(|()| tempfile::TempDir::new().unwrap());
        std::os::unix::fs::symlink(outside.path(), inside.path().join("link")).unwrap();
        let mut app = App::new();
        app.add_plugins(crate::game::platform::wake::plugin);
        let (sender, changed_paths) = std::sync::mpsc::channel();
        let note_path = move |path: &Path| sender.send(path.to_owned()).is_ok();
        let mut watch = FileWatcher::new(app.world().resource::<Waker>().clone(), note_path);
        watch.add_folder_recursively(inside.path());

        std::fs::write(outside.path().join("first.txt"), "").unwrap();
        std::fs::write(inside.path().join("second.txt"), "").unwrap();
        assert_eq!(changed_paths.recv().unwrap(), inside.path().join("second.txt"));
    }
}
