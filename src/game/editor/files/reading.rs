//! Reading a file for the editor. This runs as a file task (on another thread, while input waits), and
//! `opening.rs` acts on its output.

use std::sync::Arc;

use bevy::prelude::*;

use super::opening::OpenMode;
use crate::draft::Draft;
use crate::format::grid::SymbolGrid;
use crate::format::{self, FileFormat, Legend, ReadError};
use crate::game::editor::DraftFile;
use crate::game::platform::{FileContext, FileRequest};
use crate::puzzle::Blueprint;
use crate::store::{FileId, FileSystem, PackId, PackListing, Store};

/// A request to read a file, or a folder as a pack.
pub(super) struct ReadForEditor {
    pub file: FileId,
    pub mode: OpenMode,
    /// The pack that is open in the editor.
    pub open_pack: Option<PackId>,
}

/// The output of [`ReadForEditor`].
#[derive(Event, Clone)]
pub(super) struct FileRead {
    /// The file that was read. If a folder was opened, this is its first level.
    pub file: FileId,
    pub mode: OpenMode,
    /// The folder that was opened as a pack, if one was.
    pub folder: Option<PackListing>,
    pub content: FileContent,
}

/// What was found in a file.
#[derive(Clone)]
pub(super) enum FileContent {
    /// A level, and the pack that is to be open with it.
    Level(Box<LevelFromFile>, Option<PackListing>),
    /// A text grid with unknown or guessed symbols, which the user has to explain in the import dialog.
    AmbiguousGrid(Arc<SymbolGrid>),
    /// A pack, a reply or several share codes. These go to the library.
    ShareCodes,
    Unreadable(ReadError),
    /// The folder has no levels, or the mode is `CreateIfMissing` or `Resume` and the file does not exist. In
    /// the other modes, a missing file is `Unreadable`.
    Missing,
    /// The mode is `AskFirst`, so the level was not read: the user has to be asked about unsaved work first.
    NotRead,
}

/// A level that was read for editing.
#[derive(Clone)]
pub(super) struct LevelFromFile {
    pub blueprint: Blueprint,
    pub file: DraftFile,
    /// A sentence for each guess that was made in reading it.
    pub notes: Vec<String>,
}

impl FileRequest for ReadForEditor {
    type Output = FileRead;

    fn run(self, context: &FileContext) -> FileRead {
        let (store, files) = (context.store(), context.store().files());
        let Self { mut file, mode, mut open_pack } = self;
        if let OpenMode::Resume(pack) = &mode {
            open_pack = pack.clone().filter(|pack| files.is_folder(pack));
            if !files.exists(&file) {
                file = open_pack.clone().map_or(file, FileId::from);
            }
        }
        let is_for_library = |bytes: Vec<u8>| format::is_pack_reply_or_several_codes(&bytes);
        let holds_share_codes = || files.is_file(&file) && files.read(&file).is_ok_and(is_for_library);
        let mut folder = None;
        let content = match &mode {
            OpenMode::Normal | OpenMode::AskFirst if holds_share_codes() => FileContent::ShareCodes,
            OpenMode::AskFirst => FileContent::NotRead,
            OpenMode::CreateIfMissing | OpenMode::Resume(_) if !files.exists(&file) => {
                // The path is made absolute, because it is also stored for crash recovery, and the next start
                // of the game may have another working folder.
                file = files.canonical(&file);
                FileContent::Missing
            }
            OpenMode::Normal | OpenMode::CreateIfMissing | OpenMode::Resume(_)
                if let Some(pack) = files.as_pack(&file) =>
            {
                store.add_folder_to_library(&pack);
                match folder.insert(PackListing::read(files, &pack)).levels.first() {
                    Some(first) => {
                        file = first.id.clone();
                        read_content(store, &file, &mode, Some(&pack))
                    }
                    None => FileContent::Missing,
                }
            }
            _ => read_content(store, &file, &mode, open_pack.as_ref()),
        };
        FileRead { file, mode, folder, content }
    }
}

/// Reads one level file in the way that `mode` asks for, and lists the pack that is to be open with it.
fn read_content(store: &Store, file: &FileId, mode: &OpenMode, open_pack: Option<&PackId>) -> FileContent {
    let files = store.files();
    let legend = match mode {
        OpenMode::Imported(legend) => Some(legend.clone()),
        OpenMode::Reload(legend) => legend.clone(),
        OpenMode::Normal | OpenMode::CreateIfMissing | OpenMode::Resume(_)
            if let Some(grid) = files.read_ambiguous_grid(file) =>
        {
            return FileContent::AmbiguousGrid(Arc::new(grid));
        }
        _ => None,
    };
    let is_linked_in = |pack| PackListing::read(files, pack).position_of(file).is_some();
    let is_in_open_pack = open_pack.is_some_and(|pack| file.is_in(pack) || is_linked_in(pack));
    // A file of the open pack opens even if it cannot be read, so that its card can be selected and deleted.
    let needs_placeholder = is_in_open_pack && files.is_file(file) && !matches!(mode, OpenMode::Reload(_));
    let level = match read_level(files, file, legend) {
        Ok(level) => level,
        Err(error) if needs_placeholder => placeholder_for_unreadable_file(files, file, error),
        Err(error) => return FileContent::Unreadable(error),
    };
    // A symbolic link in the open pack may point to a file outside it. The pack stays open in that case too.
    let pack = match &level.file.id {
        Some(id) if !is_in_open_pack => store.pack_of(id, open_pack),
        _ => open_pack.cloned(),
    };
    FileContent::Level(Box::new(level), pack.map(|pack| PackListing::read(files, &pack)))
}

/// Reads a level. A `legend` has the meanings of symbols that the user chose in the import dialog. With one,
/// the notes about guesses are dropped, because the user has seen them there.
fn read_level(
    files: &dyn FileSystem,
    file: &FileId,
    legend: Option<Legend>,
) -> Result<LevelFromFile, ReadError> {
    // The file's state is recorded before the read, so that a change during the read is noticed later.
    let state = files.state(file);
    let mut document = files.read_document(file, &legend.clone().unwrap_or_default())?;
    if legend.is_some() {
        document.notes.clear();
    }
    let document = document.with_endpoints();
    let file = DraftFile {
        // A pipe cannot be read again or saved to, so a level from one has no file.
        id: files.is_file(file).then(|| files.canonical(file)),
        is_read_only: document.format != FileFormat::Ron,
        legend,
        state,
        ..DraftFile::unmodified(&document.blueprint)
    };
    Ok(LevelFromFile { blueprint: document.blueprint, file, notes: document.notes })
}

/// Returns an empty level to show in place of a file that cannot be read. Saving it asks for another name.
fn placeholder_for_unreadable_file(files: &dyn FileSystem, file: &FileId, error: ReadError) -> LevelFromFile {
    let blueprint = Blueprint { name: file.name(), ..Draft::blank_blueprint() };
    let file = DraftFile {
        id: Some(files.canonical(file)),
        is_read_only: true,
        read_error: Some(error),
        state: files.state(file),
        ..DraftFile::unmodified(&blueprint)
    };
    LevelFromFile { blueprint, file, notes: Vec::new() }
}
