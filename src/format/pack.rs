//! A pack: a folder of levels, with an optional index that names and orders them.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::outline::RonOutline;
use super::{ReadError, decode, decode_with_note, is_text_without_level, read_file_bytes, read_stream_bytes};
use crate::text::{printable, printable_path};

pub(crate) const INDEX_FILE: &str = "index.pack";
/// It adds the author, and only an index that has one is written as it.
const NEWEST_VERSION: u64 = 2;
/// How many folders down a search for packs goes.
const MAX_DEPTH: usize = 32;
const MAX_SHOWN_FILE_NAME_CHARS: usize = 60;
/// A folder holds other things too. A file that is named directly opens whatever its extension.
const LEVEL_EXTENSIONS: [&str; 8] = ["ron", "txt", "map", "in", "csv", "tsv", "json", "grid"];

/// What `index.pack` holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename = "Index", default, deny_unknown_fields)]
pub struct PackIndex {
    pub(super) version: u64,
    /// The pack's title. Empty for the folder's name.
    pub name: String,
    /// Who made the pack. New levels in it inherit this.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub author: String,
    /// File names. Levels that are not listed follow, by name.
    pub order: Vec<String>,
}

impl Default for PackIndex {
    fn default() -> Self {
        Self { version: 1, name: String::new(), author: String::new(), order: Vec::new() }
    }
}

impl PackIndex {
    /// Reads an index of any version up to this one.
    pub fn parse(bytes: &[u8]) -> Result<Self, ReadError> {
        let text = decode(bytes)?;
        if let Some((_, at)) =
            RonOutline::new(&text, 0)?.version.filter(|&(version, _)| version > NEWEST_VERSION)
        {
            return Err(ReadError::at(&text, at, "this pack index is from a newer version of the game"));
        }
        ron::from_str(&text).map_err(ReadError::new)
    }

    /// The index of `folder`, or an empty one if it has none.
    pub fn read_from_folder(folder: &Path) -> Result<Self, ReadError> {
        let path = folder.join(INDEX_FILE);
        if !path.exists() {
            return Ok(Self::default());
        }
        Self::parse(&read_file_bytes(&path)?).map_err(|error| error.with_source(&printable_path(&path)))
    }

    pub(super) fn set_author(&mut self, author: &str) {
        self.author = author.to_owned();
        self.version = NEWEST_VERSION;
    }

    pub(crate) fn to_text(&self) -> String {
        let layout = ron::ser::PrettyConfig::new().new_line("\n");
        ron::ser::to_string_pretty(self, layout).unwrap_or_default() + "\n"
    }

    /// Puts `files` in the pack's order.
    pub fn sort(&self, files: &mut [PathBuf]) {
        files.sort_by_cached_key(|path| {
            let name = file_name(path);
            (
                self.order.iter().position(|listed| *listed == name).unwrap_or(usize::MAX),
                natural_sort_key(&name),
            )
        });
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct PackListing {
    pub folder: PathBuf,
    pub name: String,
    pub author: String,
    pub files: Vec<PathBuf>,
    /// What was wrong with the folder or its index. Levels that could be listed still are.
    pub error: Option<ReadError>,
    /// What the user should know about the folder, such as a file that is left out.
    pub notes: Vec<String>,
}

impl PackListing {
    /// The levels in `folder` itself, of which there may be none.
    pub fn read(folder: &Path) -> Self {
        read_folder(folder.to_owned()).0
    }
}

/// The pack in `folder`, then those in the folders below it. Folders without levels are left out.
/// Each is read only when it is asked for.
pub(crate) fn find_packs(folder: &Path) -> impl Iterator<Item = PackListing> + use<> {
    scan_folders(folder).flatten().filter(|pack| !pack.files.is_empty() || pack.error.is_some())
}

/// An item for every folder that is looked into, so that a long search can be stopped at any.
pub(crate) fn scan_folders(folder: &Path) -> impl Iterator<Item = Option<PackListing>> + use<> {
    let mut waiting = vec![(folder.to_owned(), 0)];
    std::iter::from_fn(move || {
        let (folder, depth) = waiting.pop()?;
        let (mut pack, folders) = read_folder(folder);
        let has_no_folders = folders.is_empty();
        if depth < MAX_DEPTH {
            waiting.extend(folders.into_iter().rev().map(|folder| (folder, depth + 1)));
        } else if !folders.is_empty() {
            let cause = format!("the folders in it were not searched; the limit is {MAX_DEPTH} folders deep");
            pack.error = Some(ReadError::new(cause).with_source(&printable_path(&pack.folder)));
        }
        // One that was just made has only its index. With folders in it, an index just orders those.
        let is_new = has_no_folders && pack.folder.join(INDEX_FILE).exists();
        Some(Some(pack).filter(|pack| !pack.files.is_empty() || pack.error.is_some() || is_new))
    })
}

/// The pack in `folder`, and the folders in it in their order.
fn read_folder(folder: PathBuf) -> (PackListing, Vec<PathBuf>) {
    let (index, mut fault) = match PackIndex::read_from_folder(&folder) {
        Ok(index) => (index, None),
        Err(error) => (PackIndex::default(), Some(error)),
    };
    let (mut files, mut folders) = (Vec::new(), Vec::new());
    match std::fs::read_dir(&folder) {
        Err(error) => fault = Some(ReadError::from(error).with_source(&printable_path(&folder))),
        Ok(entries) => {
            for entry in entries.flatten().filter(|entry| !file_name(&entry.path()).starts_with('.')) {
                // Links to folders are not followed, since they can form a loop.
                if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                    folders.push(entry.path());
                } else if entry.path().is_file() && has_level_extension(&entry.path()) {
                    files.push(entry.path());
                }
            }
        }
    }
    index.sort(&mut files);
    index.sort(&mut folders);
    let left_out = files.extract_if(.., |file| is_file_without_level(file));
    let mut notes: Vec<String> = left_out
        .map(|file| {
            format!(
                "{} has no grid in it, so it is left out.",
                printable(&file_name(&file), MAX_SHOWN_FILE_NAME_CHARS)
            )
        })
        .collect();
    notes.extend(encoding_note(&folder.join(INDEX_FILE)));
    let name = if index.name.is_empty() {
        file_name(&folder.canonicalize().unwrap_or(folder.clone()))
    } else {
        index.name
    };
    (PackListing { folder, name, author: index.author, files, error: fault, notes }, folders)
}

/// Whether the file at `path` is some other text, such as a README. A `.ron` file is always a level.
fn is_file_without_level(path: &Path) -> bool {
    /// The beginning of a level is enough to recognise it, so that a large one need not be read whole.
    const BEGINNING: u64 = 8 << 10;
    if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ron")) {
        return false;
    }
    let beginning =
        File::open(path).map_err(ReadError::from).and_then(|file| read_stream_bytes(file.take(BEGINNING)));
    beginning.is_ok_and(|bytes| is_text_without_level(&bytes))
        && read_file_bytes(path).is_ok_and(|bytes| is_text_without_level(&bytes))
}

fn encoding_note(index: &Path) -> Option<String> {
    let note = decode_with_note(&read_file_bytes(index).ok()?).ok()?.note?;
    Some(format!("{INDEX_FILE}: {note}"))
}

pub(crate) fn has_level_extension(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| LEVEL_EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known)))
}

pub(crate) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

/// Sorts `level2` before `level10`.
fn natural_sort_key(name: &str) -> Vec<u8> {
    let name = name.to_lowercase().into_bytes();
    let runs = name.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    let padding = |run: &[u8]| if run[0].is_ascii_digit() { 20_usize.saturating_sub(run.len()) } else { 0 };
    runs.flat_map(|run| std::iter::repeat_n(b'0', padding(run)).chain(run.iter().copied())).collect()
}

#[test]
fn a_search_for_packs_stops_at_its_limit_and_says_so() {
    let root = tempfile::TempDir::new().unwrap();
    let nested = |depth| root.path().join("d/".repeat(depth));
    std::fs::create_dir_all(nested(MAX_DEPTH + 5)).unwrap();
    for depth in [MAX_DEPTH, MAX_DEPTH + 1] {
        std::fs::write(nested(depth).join("level.txt"), "S.G").unwrap();
    }
    let packs: Vec<PackListing> = find_packs(root.path()).collect();
    assert_eq!((packs.len(), packs[0].files.len()), (1, 1));
    assert!(packs[0].error.as_ref().unwrap().cause().ends_with("the limit is 32 folders deep"));
}
