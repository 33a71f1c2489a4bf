//! The inbox, which stores packs, single levels and replies (how a player did on a pack) from other people.
//! It also stores *links*: small files with the path of a folder that the user opened.
//!
//! Every file and folder in it is named by a number and a hash, such as `3-00c0ffee00c0ffee.txt`. The number
//! keeps the order of arrival, and the hash finds an item that arrives again. So no text in a share code
//! ever becomes part of a path.

use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use crate::format::share::{Reply, SharedLevel};
use crate::format::{self, ReadError, SharedItem};
use crate::store::error::error_at;
use crate::store::ids::file_name;
use crate::store::{FileId, FileSystem, PackId, StoreError};
use crate::text::printable_path;

/// The version of the link files that this release writes.
const LINK_VERSION: u32 = 1;

/// The folders that hold what was received.
pub(crate) struct Inbox<'a> {
    pub(super) files: &'a dyn FileSystem,
    levels_folder: PathBuf,
    /// The folder of the packs, and of the links to folders.
    pub(super) packs_folder: PathBuf,
    /// The folder of the editions that were replaced. It has a folder for each pack that has any.
    pub(super) editions_folder: PathBuf,
    replies_folder: PathBuf,
}

/// A pack in the inbox, or a link to a folder of packs.
#[derive(Debug, PartialEq)]
pub(in crate::store) enum InboxItem {
    /// A pack that came as one share code.
    Pack(PackId),
    /// The file `link`, and the folder that it names.
    Folder { link: FileId, folder: Result<PackId, ReadError> },
}

/// The contents of a link file.
#[derive(Serialize, Deserialize)]
struct FolderLink {
    version: u32,
    folder: PathBuf,
}

impl<'a> Inbox<'a> {
    pub(in crate::store) fn new(files: &'a dyn FileSystem, folder: &Path) -> Self {
        let [levels_folder, packs_folder, editions_folder, replies_folder] =
            ["levels", "packs", "editions", "replies"].map(|name| folder.join(name));
        Self { files, levels_folder, packs_folder, editions_folder, replies_folder }
    }

    /// Returns the pack of the levels that were received one by one.
    pub fn single_levels_folder(&self) -> PackId {
        PackId(self.levels_folder.clone())
    }

    /// Stores a level, which was read from the file `origin` or else pasted.
    ///
    /// It replaces an earlier level of the same name that came from the same file, or that was pasted and is
    /// the same in everything that affects play.
    pub fn add_level(&self, shared: &SharedLevel, origin: Option<&FileId>) -> Result<FileId, StoreError> {
        let board = shared.level.fingerprint().to_bytes();
        let origin = origin.map_or(&board[..], |file| file.0.as_os_str().as_encoded_bytes());
        let key = [origin, shared.level.blueprint().name.as_bytes()].concat();
        self.write_line(self.path_for_key(&self.levels_folder, &key, ".txt")?, &shared.to_code())
    }

    /// Stores a link to `folder`, and returns the link's file. Nothing in the folder is copied.
    pub(in crate::store) fn add_folder(&self, PackId(folder): &PackId) -> Result<FileId, StoreError> {
        let link = FolderLink { version: LINK_VERSION, folder: folder.clone() };
        let text = ron::to_string(&link).map_err(io::Error::other).map_err(error_at(folder))?;
        let key = folder.as_os_str().as_encoded_bytes();
        self.write_line(self.path_for_key(&self.packs_folder, key, ".link")?, &text)
    }

    /// Stores `reply`, unless it is stored already.
    pub fn add_reply(&self, reply: &Reply) -> Result<FileId, StoreError> {
        let code = reply.to_code();
        self.write_line(self.path_for_key(&self.replies_folder, code.as_bytes(), ".txt")?, &code)
    }

    /// Returns the packs and the links, in the order in which they came.
    pub(in crate::store) fn items(&self) -> Vec<InboxItem> {
        let item = |path: PathBuf| match self.files.is_folder(&path) {
            true => InboxItem::Pack(PackId(path)),
            false => InboxItem::Folder { folder: self.read_link(&path), link: FileId(path) },
        };
        self.numbered_entries(&self.packs_folder).into_iter().map(item).collect()
    }

    /// Returns the replies with their files, in the order in which they came.
    pub fn replies(&self) -> Vec<Result<(FileId, Reply), ReadError>> {
        let read = |file: FileId| match self.files.read_all(&file).remove(0)? {
            SharedItem::Reply(reply) => Ok((file, reply)),
            _ => Err(ReadError::new("this is no reply").with_source(&file.to_string())),
        };
        self.numbered_entries(&self.replies_folder).into_iter().map(FileId).map(read).collect()
    }

    /// Removes a pack, a level, a link or a reply. Anything outside the inbox is refused.
    pub fn remove(&self, FileId(item): &FileId) -> Result<(), StoreError> {
        let own_folders = [&self.levels_folder, &self.packs_folder, &self.replies_folder];
        let removed = if !own_folders.iter().any(|folder| item.parent() == Some(folder)) {
            Err(io::Error::other("it is not in the library"))
        } else if self.files.is_folder(item) {
            self.remove_pack(item)
        } else {
            self.files.remove_file(item)
        };
        removed.map_err(error_at(item))
    }

    /// Returns the entries of `folder` that have a number, in the order of their numbers.
    pub(super) fn numbered_entries(&self, folder: &Path) -> Vec<PathBuf> {
        let mut entries = self.files.list(folder).unwrap_or_default();
        entries.retain(|path| entry_number(path).is_some());
        entries.sort_by_key(|path| entry_number(path));
        entries
    }

    /// Returns the path of the item in `folder` whose name has the hash of `key`, or else a new path with
    /// that hash.
    pub(super) fn path_for_key(
        &self,
        folder: &Path,
        key: &[u8],
        extension: &str,
    ) -> Result<PathBuf, StoreError> {
        match self.entries_for_key(folder, key, extension).into_iter().next() {
            Some(existing) => Ok(existing),
            None => self.new_path_for_key(folder, key, extension),
        }
    }

    /// Returns the entries of `folder` whose names have the hash of `key`.
    pub(super) fn entries_for_key(&self, folder: &Path, key: &[u8], extension: &str) -> Vec<PathBuf> {
        let (mut entries, ending) = (self.numbered_entries(folder), name_ending(key, extension));
        entries.retain(|entry| file_name(entry).ends_with(&ending));
        entries
    }

    /// Returns a path in `folder` that has the next number and the hash of `key`. It creates `folder` if
    /// there is none.
    pub(super) fn new_path_for_key(
        &self,
        folder: &Path,
        key: &[u8],
        extension: &str,
    ) -> Result<PathBuf, StoreError> {
        self.files.create_folder(folder).map_err(error_at(folder))?;
        let last_number = self.numbered_entries(folder).last().and_then(|last| entry_number(last));
        let number = last_number.unwrap_or(0).saturating_add(1);
        Ok(folder.join(format!("{number}{}", name_ending(key, extension))))
    }

    pub(super) fn write_line(&self, path: PathBuf, line: &str) -> Result<FileId, StoreError> {
        self.files.write(&path, format!("{line}\n").as_bytes()).map_err(error_at(&path))?;
        Ok(FileId(path))
    }

    fn read_link(&self, path: &Path) -> Result<PackId, ReadError> {
        let read =
            || match ron::from_str(&format::decode(&self.files.read(path)?)?).map_err(ReadError::new)? {
                FolderLink { version: ..=LINK_VERSION, folder } => Ok(PackId(folder)),
                FolderLink { .. } => Err(ReadError::new("this is from a newer version of the game")),
            };
        read().map_err(|error| error.with_source(&printable_path(path)))
    }
}

/// Returns how the name of the item that is found by `key` ends.
fn name_ending(key: &[u8], extension: &str) -> String {
    format!("-{:016x}{extension}", xxh3_64(key))
}

/// Returns the number that the name of `entry` begins with.
fn entry_number(entry: &Path) -> Option<u64> {
    file_name(entry).split_once('-')?.0.parse().ok()
}
