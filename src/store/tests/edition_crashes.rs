//! Tests that stop the replacing and the removing of a pack at every step.

use std::io::{self, Read};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::editions::{contents, kept, towers};
use crate::store::files::{FileInfo, FileLock};
use crate::store::{FileSystem, MemoryFileSystem, PackId, Store};

/// Files in memory, in which the changes with the numbers `failing` fail.
struct FailingFiles {
    files: Arc<MemoryFileSystem>,
    failing: Range<usize>,
    change_count: AtomicUsize,
}

impl FailingFiles {
    fn for_change(&self) -> io::Result<&MemoryFileSystem> {
        let number = self.change_count.fetch_add(1, Ordering::Relaxed);
        if self.failing.contains(&number) { Err(io::Error::other("failed")) } else { Ok(&self.files) }
    }
}

impl FileSystem for FailingFiles {
    fn info(&self, path: &Path) -> io::Result<FileInfo> {
        self.files.info(path)
    }

    fn is_link(&self, path: &Path) -> bool {
        self.files.is_link(path)
    }

    fn canonical_path(&self, path: &Path) -> PathBuf {
        self.files.canonical_path(path)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        self.files.list(folder)
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        self.files.open(path)
    }

    fn write(&self, path: &Path, contents: &[u8]) -> io::Result<()> {
        self.for_change()?.write(path, contents)
    }

    fn append(&self, path: &Path, contents: &[u8]) -> io::Result<()> {
        self.for_change()?.append(path, contents)
    }

    fn create_folder(&self, path: &Path) -> io::Result<()> {
        self.for_change()?.create_folder(path)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.for_change()?.rename(from, to)
    }

    fn remove_file(&self, path: &Path) -> io::Result<()> {
        self.for_change()?.remove_file(path)
    }

    fn remove_folder(&self, path: &Path) -> io::Result<()> {
        self.for_change()?.remove_folder(path)
    }

    fn lock(&self, path: &Path) -> FileLock {
        self.files.lock(path)
    }

    fn try_lock(&self, path: &Path) -> Option<FileLock> {
        self.files.try_lock(path)
    }
}

/// Runs `change` on the second edition of a pack whose first edition is kept, and lets each of its steps fail
/// in turn: alone, and with all later steps, as in a crash. `check` sees the store after the next start.
fn fail_at_every_step(change: impl Fn(&Store, &PackId), check: impl Fn(&Store, &PackId)) {
    for step in 0.. {
        for failing in [step..step + 1, step..usize::MAX] {
            let files = Arc::new(MemoryFileSystem::default());
            let store = Store::new(files.clone(), "/data");
            let stored = store.inbox().add_pack(&towers(1, "a1 b2")).unwrap();
            store.inbox().replace_pack(&stored, &towers(2, "a3 c4 d5")).unwrap();

            let failing = Arc::new(FailingFiles { files, failing, change_count: AtomicUsize::new(0) });
            change(&Store::new(failing.clone(), "/data"), &stored);
            store.inbox().remove_unfinished_packs();
            check(&store, &stored);
            let entries = store.files.list(&store.received.0.join("packs")).unwrap();
            assert!(entries.iter().all(|entry| *entry == stored.0), "{entries:?}");
            if failing.change_count.load(Ordering::Relaxed) <= step {
                return;
            }
        }
    }
}

#[test]
fn an_interrupted_replacement_leaves_a_whole_edition_and_loses_none() {
    let earlier = [towers(1, "a1 b2"), towers(2, "a3 c4 d5")];
    for new in [towers(3, "e6 a3"), earlier[0].clone()] {
        let check = |store: &Store, stored: &PackId| {
            let (current, kept) = (contents(store, stored), kept(store, stored));
            assert!(current == new || current == earlier[1]);
            assert!(earlier.iter().all(|edition| current == *edition || kept.contains(edition)));
        };
        fail_at_every_step(|store, stored| _ = store.inbox().replace_pack(stored, &new), check);
    }
}

#[test]
fn an_interrupted_removal_leaves_the_pack_with_its_kept_editions_or_neither() {
    let check = |store: &Store, stored: &PackId| {
        assert_eq!(kept(store, stored).len(), usize::from(store.files.exists(stored)));
    };
    fail_at_every_step(|store, stored| _ = store.inbox().remove(&stored.clone().into()), check);
}
