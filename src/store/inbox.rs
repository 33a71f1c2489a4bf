//! What came from other people: packs, single levels and replies, and the folders that were opened.
//!
//! Every name here is a count and a hash, so nothing in a code chooses a path.

use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::in_use::retry_while_in_use;
use super::lock::FileLock;
use super::pack_folder::{PackError, PackFolder, io_error_at};
use super::write_atomically;
use crate::format::pack::file_name;
use crate::format::share::{Reply, SharedLevel, SharedPack};
use crate::format::{self, ReadError, SharedItem};
use crate::text::printable_path;

const LINK_VERSION: u32 = 1;
/// Starts the name of a pack's folder while only a part of the pack is in it.
const UNFINISHED_PREFIX: &str = ".tmp";

#[derive(Clone)]
pub(crate) struct Inbox(PathBuf);

/// Something that the library lists.
#[derive(Debug, PartialEq)]
pub(crate) enum InboxItem {
    /// A folder of levels that came as one code.
    Pack(PathBuf),
    /// `link` is the file that remembers `folder`.
    Folder { link: PathBuf, folder: Result<PathBuf, ReadError> },
}

#[derive(Serialize, Deserialize)]
struct FolderLink {
    version: u32,
    folder: PathBuf,
}

impl Inbox {
    pub(super) fn new(folder: PathBuf) -> Self {
        Self(folder)
    }

    pub fn folder(&self) -> &Path {
        &self.0
    }

    /// The folder of the levels that came alone.
    pub fn single_levels_folder(&self) -> PathBuf {
        self.0.join("levels")
    }

    fn packs_folder(&self) -> PathBuf {
        self.0.join("packs")
    }

    fn replies_folder(&self) -> PathBuf {
        self.0.join("replies")
    }

    /// A later level of the same name takes its place, if that is the same board or comes `from` the same file.
    pub fn add_level(&self, shared: &SharedLevel, from: Option<&Path>) -> Result<PathBuf, PackError> {
        let board = shared.level.fingerprint().to_bytes();
        let origin = from.map_or(&board[..], |file| file.as_os_str().as_encoded_bytes());
        let path = path_for_key(
            &self.single_levels_folder(),
            &[origin, shared.level.blueprint().name.as_bytes()].concat(),
            ".txt",
        )?;
        write_line(path, &shared.to_code())
    }

    /// Stores `pack`, and returns its folder. The folder appears whole or not at all.
    pub fn add_pack(&self, pack: &SharedPack) -> Result<PathBuf, PackError> {
        fs::create_dir_all(self.packs_folder()).map_err(io_error_at(&self.packs_folder()))?;
        let _lock = FileLock::acquire(&self.packs_folder());
        let folder = path_for_key(&self.packs_folder(), pack.to_code()?.as_bytes(), "")?;
        if !folder.exists() {
            let hidden = tempfile::TempDir::with_prefix_in(UNFINISHED_PREFIX, self.packs_folder())
                .map_err(io_error_at(&self.packs_folder()))?;
            let title = if pack.title.trim().is_empty() { "Untitled pack" } else { &pack.title };
            PackFolder(hidden.path().to_owned()).set_title_and_author(title, &pack.author)?;
            for (number, level) in (1..).zip(&pack.levels) {
                write_line(hidden.path().join(format!("level-{number}.txt")), &level.to_code())?;
            }
            retry_while_in_use(|| fs::rename(hidden.path(), &folder)).map_err(io_error_at(&folder))?;
        }
        Ok(folder)
    }

    /// Removes the folders of packs that were being stored or removed when the game was killed.
    pub(super) fn remove_unfinished_packs(&self) {
        let paths =
            fs::read_dir(self.packs_folder()).into_iter().flatten().flatten().map(|entry| entry.path());
        for unfinished in paths.filter(|path| file_name(path).starts_with(UNFINISHED_PREFIX)) {
            // While the lock is taken, the folder may be the one that another copy of the game is writing.
            if let Some(_lock) = FileLock::try_acquire(&self.packs_folder()) {
                _ = fs::remove_dir_all(unfinished);
            }
        }
    }

    /// Remembers where `folder` is. Nothing in it is copied.
    pub fn add_folder(&self, folder: &Path) -> Result<PathBuf, PackError> {
        let link = FolderLink { version: LINK_VERSION, folder: folder.to_owned() };
        let text = ron::to_string(&link)
            .map_err(|error| PackError::Io(link.folder, std::io::Error::other(error)))?;
        write_line(path_for_key(&self.packs_folder(), folder.as_os_str().as_encoded_bytes(), ".link")?, &text)
    }

    pub fn add_reply(&self, reply: &Reply) -> Result<PathBuf, PackError> {
        let code = reply.to_code();
        write_line(path_for_key(&self.replies_folder(), code.as_bytes(), ".txt")?, &code)
    }

    /// In the order in which they came.
    pub fn items(&self) -> Vec<InboxItem> {
        let item = |path: PathBuf| match path.is_dir() {
            true => InboxItem::Pack(path),
            false => InboxItem::Folder { folder: read_link(&path), link: path },
        };
        numbered_entries(&self.packs_folder()).into_iter().map(item).collect()
    }

    /// Each with its file, in the order in which they came.
    pub fn replies(&self) -> Vec<(PathBuf, Result<Reply, ReadError>)> {
        let reply = |path: &Path| match format::read_all_in_file(path).remove(0)? {
            SharedItem::Reply(reply) => Ok(reply),
            SharedItem::Level(_) | SharedItem::Pack(_) => {
                Err(ReadError::new("this is no reply").with_source(&printable_path(path)))
            }
        };
        numbered_entries(&self.replies_folder())
            .into_iter()
            .map(|path| (path.clone(), reply(&path)))
            .collect()
    }

    /// Takes away a pack, level, link or reply. It refuses any path that is not one of its own.
    pub fn remove(&self, item: &Path) -> Result<(), PackError> {
        let is_own = [self.single_levels_folder(), self.packs_folder(), self.replies_folder()]
            .iter()
            .any(|own| item.parent() == Some(own));
        let removed = match item.is_dir() {
            _ if !is_own => Err(std::io::Error::other("it is not in the library")),
            true => {
                // It is hidden first, so that a kill cannot leave a pack with some of its levels missing.
                let hidden = item.with_file_name(format!("{UNFINISHED_PREFIX}{}", file_name(item)));
                retry_while_in_use(|| fs::rename(item, &hidden)).map(|()| _ = fs::remove_dir_all(&hidden))
            }
            false => retry_while_in_use(|| fs::remove_file(item)),
        };
        removed.map_err(io_error_at(item))
    }
}

fn numbered_entries(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut entries: Vec<PathBuf> = paths.filter(|path| entry_number(path).is_some()).collect();
    entries.sort_by_key(|path| entry_number(path));
    entries
}

fn entry_number(entry: &Path) -> Option<u64> {
    file_name(entry).split_once('-')?.0.parse().ok()
}

/// The path of what came with this `key` before, or else a new one after all others.
fn path_for_key(folder: &Path, key: &[u8], ending: &str) -> Result<PathBuf, PackError> {
    fs::create_dir_all(folder).map_err(io_error_at(folder))?;
    let (entries, tail) = (numbered_entries(folder), format!("-{:016x}{ending}", xxh3_64(key)));
    let next = entries.last().and_then(|last| entry_number(last)).unwrap_or(0).saturating_add(1);
    Ok(entries
        .into_iter()
        .find(|entry| file_name(entry).ends_with(&tail))
        .unwrap_or(folder.join(format!("{next}{tail}"))))
}

fn write_line(path: PathBuf, line: &str) -> Result<PathBuf, PackError> {
    write_atomically(&path, format!("{line}\n")).map_err(io_error_at(&path))?;
    Ok(path)
}

fn read_link(path: &Path) -> Result<PathBuf, ReadError> {
    let folder =
        || match ron::from_str(&format::decode(&format::read_file_bytes(path)?)?).map_err(ReadError::new)? {
            FolderLink { version: ..=LINK_VERSION, folder } => Ok(folder),
            FolderLink { .. } => Err(ReadError::new("this is from a newer version of the game")),
        };
    folder().map_err(|error| error.with_source(&printable_path(path)))
}
