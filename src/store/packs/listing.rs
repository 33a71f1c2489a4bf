//! Listing the levels of a pack. Built-in packs, received packs and the user's folders are all read here.

use std::collections::HashSet;
use std::io::Read;
use std::path::Path;
use std::sync::LazyLock;

use crate::format::pack::{INDEX_FILE, PackIndex};
use crate::format::share::Edition;
use crate::format::{self, ReadError};
use crate::store::{FileId, FileStamp, FileSystem, PackId};
use crate::text::{printable, printable_path};

/// How many folders deep a search for packs goes.
const MAX_DEPTH: usize = 32;
/// How much of a file's name a note shows.
const MAX_NAME_CHARS: usize = 60;
/// How much of a file is enough to recognise a level, so that a large one need not be read whole.
const PREVIEW_BYTES: u64 = 8 << 10;

/// A pack's level files, and the title and author from its index file. The levels themselves have not been
/// parsed.
#[derive(Clone, Debug, Default)]
pub(crate) struct PackListing {
    pub id: PackId,
    /// The title in the index, or else the folder's name.
    pub name: String,
    pub author: String,
    /// The edition that was last shared or received, or `None` if the pack has never had one.
    pub edition: Option<Edition>,
    /// The level files, in the pack's order.
    pub levels: Vec<LevelFile>,
    /// What was wrong with the folder or its index. `levels` still has the files that could be listed.
    pub error: Option<ReadError>,
    /// Sentences that the user should read about the folder, such as that a file is left out.
    pub notes: Vec<String>,
}

/// One level file of a pack. It includes the file's size and time of change, so a value from before an edit
/// differs from one after it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct LevelFile {
    pub id: FileId,
    /// The canonical id of the file that `id` leads to, through any symbolic links.
    pub target: FileId,
    stamp: FileStamp,
}

impl LevelFile {
    /// Describes `id`, or returns `None` if that is not an ordinary file.
    pub(super) fn new(files: &dyn FileSystem, id: FileId) -> Option<Self> {
        let stamp = files.info(&id.0).ok().filter(|info| info.is_file)?.stamp;
        Some(Self { target: files.canonical(&id), id, stamp })
    }
}

impl PackListing {
    /// Lists the levels that are directly in the folder of `pack`. There may be none.
    pub fn read(files: &dyn FileSystem, pack: &PackId) -> Self {
        read_folder(files, pack, &HashSet::new()).0
    }

    /// Returns the place of `file` in the pack's order. `file` may be a file in the pack, or the target of a
    /// symbolic link in the pack.
    pub fn position_of(&self, file: &FileId) -> Option<usize> {
        let position = |matches: &dyn Fn(&LevelFile) -> bool| self.levels.iter().position(matches);
        position(&|level| level.id == *file).or(position(&|level| level.target == *file))
    }

    fn has_levels_or_error(&self) -> bool {
        !self.levels.is_empty() || self.error.is_some()
    }
}

/// Returns the pack in `folder` and then those in the folders below it, leaving out any that have neither
/// levels nor an error.
///
/// Each folder is read only when the iterator reaches it.
pub(crate) fn find_packs_in<'a>(
    files: &'a dyn FileSystem,
    folder: &PackId,
) -> impl Iterator<Item = PackListing> + use<'a> {
    static NO_LEVELS: LazyLock<HashSet<LevelFile>> = LazyLock::new(HashSet::new);
    scan_folders(files, folder, &NO_LEVELS).flatten().filter(PackListing::has_levels_or_error)
}

/// Does what [`find_packs_in`] does, and also returns new packs, which have only an index.
///
/// A folder that is not a pack gives `None`, so that a long search can be stopped at any folder. The files in
/// `known_levels` are known to hold levels, so they are not opened.
pub(super) fn scan_folders<'a>(
    files: &'a dyn FileSystem,
    folder: &PackId,
    known_levels: &'a HashSet<LevelFile>,
) -> impl Iterator<Item = Option<PackListing>> + use<'a> {
    let mut waiting = vec![(folder.clone(), 0)];
    std::iter::from_fn(move || {
        let (folder, depth) = waiting.pop()?;
        let (mut pack, subfolders) = read_folder(files, &folder, known_levels);
        // An index beside subfolders only puts those in order, and does not make the folder a pack.
        let is_new_pack = subfolders.is_empty() && files.exists(folder.0.join(INDEX_FILE));
        if depth < MAX_DEPTH {
            waiting.extend(subfolders.into_iter().rev().map(|subfolder| (subfolder, depth + 1)));
        } else if !subfolders.is_empty() {
            let cause = format!("the folders in it were not searched; the limit is {MAX_DEPTH} folders deep");
            pack.error = Some(ReadError::new(cause).with_source(&folder.to_string()));
        }
        Some((is_new_pack || pack.has_levels_or_error()).then_some(pack))
    })
}

/// Returns the pack in `folder`, and its subfolders in the order that its index gives them.
pub(super) fn read_folder(
    files: &dyn FileSystem,
    folder: &PackId,
    known_levels: &HashSet<LevelFile>,
) -> (PackListing, Vec<PackId>) {
    let mut pack = PackListing { id: folder.clone(), ..PackListing::default() };
    let (index, encoding_note) =
        read_index(files, &folder.0).map_err(|error| pack.error = Some(error)).unwrap_or_default();
    let note_error = |error| pack.error = Some(ReadError::from(error).with_source(&folder.to_string()));
    let paths = files.list(&folder.0).map_err(note_error).unwrap_or_default();
    let mut entries: Vec<FileId> = paths.into_iter().map(FileId).collect();
    entries.retain(|entry| !entry.name().starts_with('.'));
    entries.sort_by_cached_key(|entry| index.sort_key(&entry.name()));

    let mut subfolders = Vec::new();
    for entry in entries {
        // Links to folders are not followed, because they can form a loop.
        if files.is_folder(&entry) && !files.is_link(&entry.0) {
            subfolders.push(PackId(entry.0));
        } else if entry.has_level_extension()
            && let Some(level) = LevelFile::new(files, entry)
        {
            if known_levels.contains(&level) || !is_text_without_level(files, &level.id) {
                pack.levels.push(level);
            } else {
                let name = printable(&level.id.name(), MAX_NAME_CHARS);
                pack.notes.push(format!("{name} has no grid in it, so it is left out."));
            }
        }
    }
    pack.notes.extend(encoding_note.map(|note| format!("{INDEX_FILE}: {note}")));
    pack.edition = index.edition_stamp().map(|stamp| stamp.edition);
    pack.name = if index.name.is_empty() { files.canonical(folder).name() } else { index.name };
    pack.author = index.author;
    (pack, subfolders)
}

/// Returns the index of `folder`, or an empty index if it has none, and any note about the file's encoding.
pub(super) fn read_index(
    files: &dyn FileSystem,
    folder: &Path,
) -> Result<(PackIndex, Option<String>), ReadError> {
    let path = folder.join(INDEX_FILE);
    if !files.exists(&path) {
        return Ok(Default::default());
    }
    let bytes = files.read(&path)?;
    let index = PackIndex::parse(&bytes).map_err(|error| error.with_source(&printable_path(&path)))?;
    Ok((index, format::encoding_note(&bytes)))
}

/// Returns whether `file` is a text without a level in it, such as a README. A `.ron` file always counts as a
/// level.
fn is_text_without_level(files: &dyn FileSystem, file: &FileId) -> bool {
    let read_preview = || format::read_stream_bytes(files.open(&file.0)?.take(PREVIEW_BYTES));
    !file.has_extension("ron")
        && read_preview().is_ok_and(|bytes| format::is_text_without_level(&bytes))
        && files.read(file).is_ok_and(|bytes| format::is_text_without_level(&bytes))
}

#[test]
fn a_search_for_packs_stops_at_its_limit_and_says_so() {
    let files = crate::store::MemoryFileSystem::default();
    let nested = |depth| Path::new("root").join("d/".repeat(depth));
    files.create_folder(&nested(MAX_DEPTH + 5)).unwrap();
    for depth in [MAX_DEPTH, MAX_DEPTH + 1] {
        files.write(&nested(depth).join("level.txt"), b"S.G").unwrap();
    }
    let packs = Vec::from_iter(find_packs_in(&files, &PackId::new("root")));
    assert_eq!((packs.len(), packs[0].levels.len()), (1, 1));
    assert!(packs[0].error.as_ref().unwrap().cause().ends_with("the limit is 32 folders deep"));
}
