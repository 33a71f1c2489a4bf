//! Replacing a received pack with another edition of it, and keeping the edition that was replaced.
//!
//! Anybody can write a code that claims to be a newer edition. So every replaced edition is kept, as a file
//! with its code, for as long as the pack is in the library.

use std::collections::HashSet;
use std::path::PathBuf;

use super::edition_changes::{EditionChanges, match_levels};
use super::received_folders::{level_file_names, stored_title};
use super::{Inbox, PackListing};
use crate::format::share::{Edition, SharedLevel, SharedPack};
use crate::format::{ReadError, SharedItem};
use crate::store::{FileId, PackId, StoreError};

/// How the name of a kept edition's file ends.
const KEPT_EXTENSION: &str = ".castle";

/// What the user is told about one edition of a pack.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PackSummary {
    pub title: String,
    pub author: String,
    pub edition: Option<Edition>,
    pub level_count: usize,
}

impl From<&SharedPack> for PackSummary {
    fn from(pack: &SharedPack) -> Self {
        let (title, author) = (stored_title(pack).to_owned(), pack.author.clone());
        Self { title, author, edition: pack.edition, level_count: pack.levels.len() }
    }
}

impl Inbox<'_> {
    /// Describes the edition that `stored` holds now.
    pub fn summary_of(&self, stored: &PackId) -> PackSummary {
        let PackListing { name, author, edition, levels, .. } = PackListing::read(self.files, stored);
        PackSummary { title: name, author, edition, level_count: levels.len() }
    }

    /// Puts `new` in the place of the pack `stored`, keeps the edition that was there, and returns how the
    /// two differ.
    ///
    /// A level that is in both editions keeps the name of its file, so a bookmark still finds it.
    pub fn replace_pack(&self, stored: &PackId, new: &SharedPack) -> Result<EditionChanges, StoreError> {
        let _lock = self.lock_packs();
        let (old, old_names) = self.read_pack(stored)?;
        let matches = match_levels(&old.levels, &new.levels);
        let used_names: HashSet<&String> = old_names.iter().collect();
        let mut unused_names = level_file_names().filter(|name| !used_names.contains(name));
        let name_for = |old_index: &Option<usize>| match old_index {
            Some(old_index) => Some(old_names[*old_index].clone()),
            None => unused_names.next(),
        };
        let names: Vec<String> = matches.iter().filter_map(name_for).collect();
        self.replace_pack_folder(&stored.0, new, &names, || self.keep(stored, &old))?;
        for file in self.kept_files_of(stored, new) {
            _ = self.files.remove_file(&file);
        }
        Ok(EditionChanges::new(&old.levels, &new.levels, &matches))
    }

    /// Returns the pack in the folder `stored`, and the name of each level's file.
    pub(in crate::store) fn read_pack(
        &self,
        stored: &PackId,
    ) -> Result<(SharedPack, Vec<String>), ReadError> {
        let PackListing { name, author, edition, levels, error, .. } = PackListing::read(self.files, stored);
        if let Some(error) = error {
            return Err(error);
        }
        let names = levels.iter().map(|file| file.id.name()).collect();
        let levels = levels.iter().map(|file| SharedLevel::from_document(&self.files.read_level(&file.id)?));
        Ok((SharedPack { title: name, author, levels: levels.collect::<Result<_, _>>()?, edition }, names))
    }

    fn keep(&self, stored: &PackId, edition: &SharedPack) -> Result<(), StoreError> {
        let file =
            self.path_for_key(&self.kept_editions_folder(stored), &kept_key(edition), KEPT_EXTENSION)?;
        self.write_line(file, &edition.to_code()?).map(drop)
    }

    /// Returns whether any edition of `stored` is kept.
    pub(super) fn has_kept_editions(&self, stored: &PackId) -> bool {
        !self.numbered_entries(&self.kept_editions_folder(stored)).is_empty()
    }

    /// Returns whether `edition` is among the kept editions of `stored`.
    pub(super) fn is_kept(&self, stored: &PackId, edition: &SharedPack) -> bool {
        !self.kept_files_of(stored, edition).is_empty()
    }

    /// Returns the kept editions of `stored` with their files. The one that was replaced last comes first.
    pub fn kept_editions(&self, stored: &PackId) -> Vec<Result<(FileId, PackSummary), ReadError>> {
        let summarise =
            |file: FileId| self.read_kept_edition(&file).map(|pack| (file, PackSummary::from(&pack)));
        let files = self.numbered_entries(&self.kept_editions_folder(stored));
        files.into_iter().rev().map(FileId).map(summarise).collect()
    }

    /// Reads one of the files that [`Self::kept_editions`] returns.
    pub fn read_kept_edition(&self, file: &FileId) -> Result<SharedPack, ReadError> {
        match self.files.read_all(file).remove(0)? {
            SharedItem::Pack(pack) => Ok(pack),
            _ => Err(ReadError::new("this is not the code of a pack").with_source(&file.to_string())),
        }
    }

    fn kept_files_of(&self, stored: &PackId, edition: &SharedPack) -> Vec<PathBuf> {
        self.entries_for_key(&self.kept_editions_folder(stored), &kept_key(edition), KEPT_EXTENSION)
    }

    pub(super) fn kept_editions_folder(&self, stored: &PackId) -> PathBuf {
        self.editions_folder.join(stored.name())
    }
}

/// Returns the bytes whose hash is in the name of the file that keeps `pack`.
fn kept_key(pack: &SharedPack) -> Vec<u8> {
    let (identity, number) = pack.edition.map_or((0, 0), |edition| (edition.pack.0, edition.number));
    [identity, number.into(), pack.content_hash()].map(u64::to_le_bytes).concat()
}
