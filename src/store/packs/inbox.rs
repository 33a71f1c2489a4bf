//! The inbox, which stores packs, single levels and replies (a player's routes for a pack) from other people.
//! It also stores *links*: small files with the path of a folder that the user opened.
//!
//! Every file and folder in it is named by a number and a hash, such as `3-00c0ffee00c0ffee.txt`. The number
//! keeps the order of arrival, and the hash finds an item that arrives again. So no text in a share code
//! ever becomes part of a path.

use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::editing::edit_index;
use crate::format::share::{Reply, SharedLevel, SharedPack};
use crate::format::{self, ReadError, SharedItem};
use crate::store::error::error_at;
use crate::store::ids::file_name;
use crate::store::{FileId, FileSystem, PackId, StoreError};
use crate::text::printable_path;

/// The version of the link files that this release writes.
const LINK_VERSION: u32 = 1;
/// The start of the name of a pack's folder while only a part of the pack is in it.
const UNFINISHED_PREFIX: &str = ".tmp";

/// The folders that hold what was received.
pub(crate) struct Inbox<'a> {
    files: &'a dyn FileSystem,
    levels_folder: PathBuf,
    /// The folder of the packs, and of the links to folders.
    packs_folder: PathBuf,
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
        let [levels_folder, packs_folder, replies_folder] =
            ["levels", "packs", "replies"].map(|name| folder.join(name));
        Self { files, levels_folder, packs_folder, replies_folder }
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

    /// Stores `pack`, unless it is stored already. Its folder gets its real name only when it is complete.
    pub fn add_pack(&self, pack: &SharedPack) -> Result<PackId, StoreError> {
        self.files.create_folder(&self.packs_folder).map_err(error_at(&self.packs_folder))?;
        let _lock = self.files.lock(&self.packs_folder);
        let folder = self.path_for_key(&self.packs_folder, pack.to_code()?.as_bytes(), "")?;
        if !self.files.exists(&folder) {
            let hidden = unfinished_path(&folder);
            self.write_pack(&hidden, pack)
                .and_then(|()| self.files.rename(&hidden, &folder).map_err(error_at(&folder)))
                .inspect_err(|_| _ = self.files.remove_folder(&hidden))?;
        }
        Ok(PackId(folder))
    }

    fn write_pack(&self, folder: &Path, pack: &SharedPack) -> Result<(), StoreError> {
        self.files.create_folder(folder).map_err(error_at(&self.packs_folder))?;
        let title = if pack.title.trim().is_empty() { "Untitled pack" } else { &pack.title };
        edit_index(self.files, folder, |index| index.set_name_and_author(title, &pack.author))?;
        for (number, level) in (1..).zip(&pack.levels) {
            self.write_line(folder.join(format!("level-{number}.txt")), &level.to_code())?;
        }
        Ok(())
    }

    /// Removes the folders of packs that were being stored or removed when the game was killed.
    pub(in crate::store) fn remove_unfinished_packs(&self) {
        let paths = self.files.list(&self.packs_folder).unwrap_or_default();
        for unfinished in paths.iter().filter(|path| file_name(path).starts_with(UNFINISHED_PREFIX)) {
            // If another copy of the game has the lock, it may be writing this very folder.
            if let Some(_lock) = self.files.try_lock(&self.packs_folder) {
                _ = self.files.remove_folder(unfinished);
            }
        }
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
            // The pack is hidden first, so that a crash cannot leave it with some of its levels missing.
            let hidden = unfinished_path(item);
            self.files.rename(item, &hidden).map(|()| _ = self.files.remove_folder(&hidden))
        } else {
            self.files.remove_file(item)
        };
        removed.map_err(error_at(item))
    }

    /// Returns the entries of `folder` that have a number, in the order of their numbers.
    fn numbered_entries(&self, folder: &Path) -> Vec<PathBuf> {
        let mut entries = self.files.list(folder).unwrap_or_default();
        entries.retain(|path| entry_number(path).is_some());
        entries.sort_by_key(|path| entry_number(path));
        entries
    }

    /// Returns the path of the item in `folder` whose name has the hash of `key`, or else a new path with
    /// that hash.
    fn path_for_key(&self, folder: &Path, key: &[u8], extension: &str) -> Result<PathBuf, StoreError> {
        self.files.create_folder(folder).map_err(error_at(folder))?;
        let (entries, ending) = (self.numbered_entries(folder), format!("-{:016x}{extension}", xxh3_64(key)));
        let next_number = entries.last().and_then(|last| entry_number(last)).unwrap_or(0).saturating_add(1);
        let existing = entries.into_iter().find(|entry| file_name(entry).ends_with(&ending));
        Ok(existing.unwrap_or(folder.join(format!("{next_number}{ending}"))))
    }

    fn write_line(&self, path: PathBuf, line: &str) -> Result<FileId, StoreError> {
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

/// Returns the hidden path that a pack's folder has while it is being stored or removed.
fn unfinished_path(folder: &Path) -> PathBuf {
    folder.with_file_name(format!("{UNFINISHED_PREFIX}{}", file_name(folder)))
}

/// Returns the number that the name of `entry` begins with.
fn entry_number(entry: &Path) -> Option<u64> {
    file_name(entry).split_once('-')?.0.parse().ok()
}
