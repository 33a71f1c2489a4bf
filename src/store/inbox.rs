//! What came from other people: packs, single levels and replies, and the folders that were opened.
//!
//! Every name here is a count and a hash, so nothing in a code chooses a path.

use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::in_use::retry_while_in_use;
use super::lock::Lock;
use super::pack_folder::{PackError, PackFolder, failed_at};
use super::write_atomically;
use crate::format::pack::file_name;
use crate::format::share::{Reply, SharedLevel, SharedPack};
use crate::format::{self, Delivery, ReadError};
use crate::text::shown;

const LINK_VERSION: u32 = 1;
/// Starts the name of a pack's folder while only a part of the pack is in it.
const UNFINISHED: &str = ".tmp";

#[derive(Clone)]
pub(crate) struct Inbox(PathBuf);

/// Something that the library lists.
#[derive(Debug, PartialEq)]
pub(crate) enum Received {
    /// A folder of levels that came as one code.
    Pack(PathBuf),
    /// `link` is the file that remembers `folder`.
    Folder { link: PathBuf, folder: Result<PathBuf, ReadError> },
}

#[derive(Serialize, Deserialize)]
struct Link {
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
    pub fn singles(&self) -> PathBuf {
        self.0.join("levels")
    }

    fn packs(&self) -> PathBuf {
        self.0.join("packs")
    }

    fn replies_folder(&self) -> PathBuf {
        self.0.join("replies")
    }

    /// A later level of the same name takes its place, if that is the same board or comes `from` the same file.
    pub fn add_level(&self, shared: &SharedLevel, from: Option<&Path>) -> Result<PathBuf, PackError> {
        let board = shared.level.fingerprint().to_bytes();
        let origin = from.map_or(&board[..], |file| file.as_os_str().as_encoded_bytes());
        let path =
            slot(&self.singles(), &[origin, shared.level.blueprint().name.as_bytes()].concat(), ".txt")?;
        write_line(path, &shared.code())
    }

    /// Stores `pack`, and returns its folder. The folder appears whole or not at all.
    pub fn add_pack(&self, pack: &SharedPack) -> Result<PathBuf, PackError> {
        fs::create_dir_all(self.packs()).map_err(failed_at(&self.packs()))?;
        let _lock = Lock::wait_for(&self.packs());
        let folder = slot(&self.packs(), pack.code()?.as_bytes(), "")?;
        if !folder.exists() {
            let hidden = tempfile::TempDir::with_prefix_in(UNFINISHED, self.packs())
                .map_err(failed_at(&self.packs()))?;
            let title = if pack.title.trim().is_empty() { "Untitled pack" } else { &pack.title };
            PackFolder(hidden.path().to_owned()).describe(title, &pack.author)?;
            for (number, level) in (1..).zip(&pack.levels) {
                write_line(hidden.path().join(format!("level-{number}.txt")), &level.code())?;
            }
            retry_while_in_use(|| fs::rename(hidden.path(), &folder)).map_err(failed_at(&folder))?;
        }
        Ok(folder)
    }

    /// Removes the folders of packs that were being stored or removed when the game was killed.
    pub(super) fn remove_unfinished_packs(&self) {
        let paths = fs::read_dir(self.packs()).into_iter().flatten().flatten().map(|entry| entry.path());
        for unfinished in paths.filter(|path| file_name(path).starts_with(UNFINISHED)) {
            // While the lock is taken, the folder may be the one that another copy of the game is writing.
            if let Some(_lock) = Lock::if_free(&self.packs()) {
                _ = fs::remove_dir_all(unfinished);
            }
        }
    }

    /// Remembers where `folder` is. Nothing in it is copied.
    pub fn add_folder(&self, folder: &Path) -> Result<PathBuf, PackError> {
        let link = Link { version: LINK_VERSION, folder: folder.to_owned() };
        let text = ron::to_string(&link)
            .map_err(|error| PackError::Io(link.folder, std::io::Error::other(error)))?;
        write_line(slot(&self.packs(), folder.as_os_str().as_encoded_bytes(), ".link")?, &text)
    }

    pub fn add_reply(&self, reply: &Reply) -> Result<PathBuf, PackError> {
        let code = reply.code();
        write_line(slot(&self.replies_folder(), code.as_bytes(), ".txt")?, &code)
    }

    /// In the order in which they came.
    pub fn received(&self) -> Vec<Received> {
        let item = |path: PathBuf| match path.is_dir() {
            true => Received::Pack(path),
            false => Received::Folder { folder: read_link(&path), link: path },
        };
        entries(&self.packs()).into_iter().map(item).collect()
    }

    /// Each with its file, in the order in which they came.
    pub fn replies(&self) -> Vec<(PathBuf, Result<Reply, ReadError>)> {
        let reply = |path: &Path| match format::read_all_in_file(path).remove(0)? {
            Delivery::Reply(reply) => Ok(reply),
            Delivery::Level(_) | Delivery::Pack(_) => {
                Err(ReadError::new("this is no reply").in_source(&shown(path)))
            }
        };
        entries(&self.replies_folder()).into_iter().map(|path| (path.clone(), reply(&path))).collect()
    }

    /// Takes away a pack, level, link or reply. It refuses any path that is not one of its own.
    pub fn remove(&self, item: &Path) -> Result<(), PackError> {
        let is_own = [self.singles(), self.packs(), self.replies_folder()]
            .iter()
            .any(|own| item.parent() == Some(own));
        let removed = match item.is_dir() {
            _ if !is_own => Err(std::io::Error::other("it is not in the library")),
            true => {
                // It is hidden first, so that a kill cannot leave a pack with some of its levels missing.
                let hidden = item.with_file_name(format!("{UNFINISHED}{}", file_name(item)));
                retry_while_in_use(|| fs::rename(item, &hidden)).map(|()| _ = fs::remove_dir_all(&hidden))
            }
            false => retry_while_in_use(|| fs::remove_file(item)),
        };
        removed.map_err(failed_at(item))
    }
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut entries: Vec<PathBuf> = paths.filter(|path| count_of(path).is_some()).collect();
    entries.sort_by_key(|path| count_of(path));
    entries
}

fn count_of(entry: &Path) -> Option<u64> {
    file_name(entry).split_once('-')?.0.parse().ok()
}

/// The path of what came with this `key` before, or else a new one after all others.
fn slot(folder: &Path, key: &[u8], ending: &str) -> Result<PathBuf, PackError> {
    fs::create_dir_all(folder).map_err(failed_at(folder))?;
    let (entries, tail) = (entries(folder), format!("-{:016x}{ending}", xxh3_64(key)));
    let next = entries.last().and_then(|last| count_of(last)).unwrap_or(0).saturating_add(1);
    Ok(entries
        .into_iter()
        .find(|entry| file_name(entry).ends_with(&tail))
        .unwrap_or(folder.join(format!("{next}{tail}"))))
}

fn write_line(path: PathBuf, line: &str) -> Result<PathBuf, PackError> {
    write_atomically(&path, format!("{line}\n")).map_err(failed_at(&path))?;
    Ok(path)
}

fn read_link(path: &Path) -> Result<PathBuf, ReadError> {
    let folder =
        || match ron::from_str(&format::decode(&format::file_bytes(path)?)?).map_err(ReadError::new)? {
            Link { version: ..=LINK_VERSION, folder } => Ok(folder),
            Link { .. } => Err(ReadError::new("this is from a newer version of the game")),
        };
    folder().map_err(|error| error.in_source(&shown(path)))
}
