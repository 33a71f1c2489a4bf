//! Watches files and folders on the disk.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use bevy::prelude::*;
use notify::{RecommendedWatcher, RecursiveMode, Watcher};

use crate::game::platform::{FileContext, FileRequest, Waker, WatchedFiles};
use crate::store::{FileId, PackId};

/// A running watch. It wakes the app when something changes.
#[derive(Component)]
pub struct FileWatcher {
    /// The system's watch, or `None` if the system allows no more of them.
    _watcher: Option<RecommendedWatcher>,
    has_changed: Arc<AtomicBool>,
}

impl FileWatcher {
    /// Returns whether anything may have changed since this was last called.
    ///
    /// The first call returns `true`, because something may have changed while the watch was being set up.
    pub fn take_change(&self) -> bool {
        self.has_changed.swap(false, Ordering::Relaxed)
    }

    /// Makes the next call of [`Self::take_change`] return `true`.
    pub(in crate::game::platform) fn report_change(&self) {
        self.has_changed.store(true, Ordering::Relaxed);
    }

    /// Watches `folders`, and reports a change to a path only if `matters` returns true for that path.
    fn new(
        folders: impl IntoIterator<Item = (PackId, RecursiveMode)>,
        waker: Waker,
        matters: impl Fn(&Path) -> bool + Send + 'static,
    ) -> Self {
        let has_changed = Arc::new(AtomicBool::new(true));
        let flag = has_changed.clone();
        let on_event = move |event: notify::Result<notify::Event>| {
            if event.is_ok_and(|event| is_change(&event, &matters)) {
                flag.store(true, Ordering::Relaxed);
                waker.wake();
            }
        };
        // The search for packs does not follow symbolic links either, and one link could lead to a whole disk
        // of folders to watch.
        let config = notify::Config::default().with_follow_symlinks(false);
        let mut watcher = RecommendedWatcher::new(on_event, config).ok();
        if let Some(watcher) = &mut watcher {
            for (folder, mode) in folders {
                _ = watcher.watch(folder.as_ref(), mode);
            }
        }
        Self { _watcher: watcher, has_changed }
    }
}

impl FileRequest for WatchedFiles {
    type Output = FileWatcher;

    fn run(self, context: &FileContext) -> FileWatcher {
        let waker = context.reporter.sender.waker.clone();
        match self {
            Self::File(file) => {
                // Most text editors save by replacing the file with a new one. Only a watch on the folder
                // notices that.
                let folder = file.folder().map(|folder| (folder, RecursiveMode::NonRecursive));
                FileWatcher::new(folder, waker, move |path| path.file_name() == file.as_ref().file_name())
            }
            Self::Folders { folders, trees } => {
                let trees = trees.into_iter().map(|tree| (tree, RecursiveMode::Recursive));
                let folders = folders.into_iter().map(|folder| (folder, RecursiveMode::NonRecursive));
                let is_visible = |path: &Path| !FileId::new(path).name().starts_with('.');
                FileWatcher::new(trees.chain(folders), waker, is_visible)
            }
        }
    }
}

/// Returns whether `event` may mean a change to a path for which `matters` returns true.
fn is_change(event: &notify::Event, matters: impl Fn(&Path) -> bool) -> bool {
    // When the system has lost events, it says so with one that names no path.
    event.need_rescan() || !event.kind.is_access() && event.paths.iter().any(|path| matters(path))
}

#[test]
fn lost_events_count_as_a_change() {
    use notify::event::{Event, EventKind, Flag};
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
    let folders = [(PackId::new(inside.path()), RecursiveMode::Recursive)];
    let _watcher = FileWatcher::new(folders, app.world().resource::<Waker>().clone(), note_path);

    std::fs::write(outside.path().join("first.txt"), "").unwrap();
    std::fs::write(inside.path().join("second.txt"), "").unwrap();
    assert_eq!(changed_paths.recv().unwrap(), inside.path().join("second.txt"));
}
