//! Writing, replacing and removing the folder of a received pack, so that a crash at any moment leaves the
//! whole pack as it was before or as it is after.
//!
//! A folder is written or removed only under a hidden name. Each change holds the lock of the packs' folder,
//! and begins by finishing or undoing any change that was interrupted.

use std::io;
use std::path::{Path, PathBuf};

use super::Inbox;
use super::editing::edit_index;
use crate::format::share::SharedPack;
use crate::store::error::error_at;
use crate::store::files::FileLock;
use crate::store::ids::file_name;
use crate::store::{PackId, StoreError};

/// The start of the name of a folder that is not in use: a pack that is being added or removed.
const UNFINISHED_PREFIX: &str = ".tmp";
/// The start of the name of a folder that is to replace a pack. It is complete once that pack is gone.
const REPLACEMENT_PREFIX: &str = ".new";

impl Inbox<'_> {
    /// Takes the lock that guards the packs, and cleans up after any change that was interrupted.
    pub(super) fn lock_packs(&self) -> FileLock {
        let lock = self.files.lock(&self.packs_folder);
        self.clean_up();
        lock
    }

    /// Cleans up after packs that were being stored, replaced or removed when the game was killed.
    pub(in crate::store) fn remove_unfinished_packs(&self) {
        let has_leftovers = |prefix| !self.hidden_folders(prefix).is_empty();
        // If another copy of the game has the lock, it may be writing one of these very folders.
        if (has_leftovers(UNFINISHED_PREFIX) || has_leftovers(REPLACEMENT_PREFIX))
            && let Some(_lock) = self.files.try_lock(&self.packs_folder)
        {
            self.clean_up();
        }
    }

    fn clean_up(&self) {
        for (replacement, pack) in self.hidden_folders(REPLACEMENT_PREFIX) {
            if self.files.exists(&pack) {
                _ = self.files.remove_folder(&replacement);
            } else {
                _ = self.files.rename(&replacement, &pack.0);
            }
        }
        for (unfinished, pack) in self.hidden_folders(UNFINISHED_PREFIX) {
            let is_removed =
                !self.files.exists(&pack) && !self.files.exists(hidden_path(REPLACEMENT_PREFIX, &pack.0));
            let kept = self.kept_editions_folder(&pack);
            // If the kept editions cannot be removed, the hidden folder stays, so that it is tried again.
            if is_removed && self.files.exists(&kept) && self.files.remove_folder(&kept).is_err() {
                continue;
            }
            _ = self.files.remove_folder(&unfinished);
        }
    }

    /// Returns each folder whose name begins with `prefix`, and the pack that it belongs to.
    fn hidden_folders(&self, prefix: &str) -> Vec<(PathBuf, PackId)> {
        let with_pack = |path: PathBuf| {
            let pack = PackId(self.packs_folder.join(file_name(&path).strip_prefix(prefix)?));
            Some((path, pack))
        };
        self.files.list(&self.packs_folder).unwrap_or_default().into_iter().filter_map(with_pack).collect()
    }

    /// Creates `folder` with `pack` in it. The caller must hold the lock.
    pub(super) fn create_pack_folder(&self, folder: &Path, pack: &SharedPack) -> Result<(), StoreError> {
        let hidden = hidden_path(UNFINISHED_PREFIX, folder);
        let names: Vec<String> = level_file_names().take(pack.levels.len()).collect();
        self.write_pack(&hidden, pack, &names)
            .and_then(|()| self.files.rename(&hidden, folder).map_err(error_at(folder)))
            .inspect_err(|_| self.clean_up())
    }

    /// Replaces what is in `folder` with `pack`, whose levels get the file names `names`. The caller must
    /// hold the lock.
    ///
    /// `keep_old` is called just before the old contents go. If it fails, they stay.
    pub(super) fn replace_pack_folder(
        &self,
        folder: &Path,
        pack: &SharedPack,
        names: &[String],
        keep_old: impl FnOnce() -> Result<(), StoreError>,
    ) -> Result<(), StoreError> {
        let (old, new) = (hidden_path(UNFINISHED_PREFIX, folder), hidden_path(REPLACEMENT_PREFIX, folder));
        let swap = || {
            self.files.rename(folder, &old)?;
            self.files.rename(&new, folder).inspect_err(|_| _ = self.files.rename(&old, folder))
        };
        let result = self
            .write_pack(&new, pack, names)
            .and_then(|()| keep_old())
            .and_then(|()| swap().map_err(error_at(folder)));
        self.clean_up();
        result
    }

    /// Removes the pack in `folder`, and the editions of it that were kept.
    pub(super) fn remove_pack(&self, folder: &Path) -> io::Result<()> {
        let _lock = self.lock_packs();
        self.files.rename(folder, &hidden_path(UNFINISHED_PREFIX, folder))?;
        self.clean_up();
        Ok(())
    }

    fn write_pack(&self, folder: &Path, pack: &SharedPack, names: &[String]) -> Result<(), StoreError> {
        self.files.create_folder(folder).map_err(error_at(&self.packs_folder))?;
        edit_index(self.files, folder, |index| {
            index.set_name_and_author(stored_title(pack), &pack.author);
            index.set_order(names);
            if let Some(stamp) = pack.edition_stamp() {
                index.set_edition(stamp);
            }
        })?;
        for (name, level) in names.iter().zip(&pack.levels) {
            self.write_line(folder.join(name), &level.to_code())?;
        }
        Ok(())
    }
}

/// Returns the names for the level files of a received pack, without end.
pub(super) fn level_file_names() -> impl Iterator<Item = String> {
    (1_usize..).map(|number| format!("level-{number}.txt"))
}

/// Returns the title that `pack` has in the library.
pub(super) fn stored_title(pack: &SharedPack) -> &str {
    if pack.title.trim().is_empty() { "Untitled pack" } else { &pack.title }
}

fn hidden_path(prefix: &str, folder: &Path) -> PathBuf {
    folder.with_file_name(format!("{prefix}{}", file_name(folder)))
}
