//! Changing a pack. No change overwrites another level, and a deleted level is kept in the game's trash
//! folder.
//!
//! The index (the file with the pack's title, author and order) may name files that do not exist. So a file
//! is always listed in the index before it is written, and the order of the levels is right at whatever
//! moment the game is killed.

use std::path::{Path, PathBuf};

use super::PackListing;
use crate::format::pack::{INDEX_FILE, PackIndex};
use crate::format::{self, FileFormat, Legend, PackIndexText};
use crate::puzzle::Blueprint;
use crate::store::error::error_at;
use crate::store::naming::{file_stem, unused_path};
use crate::store::{FileId, FileSystem, PackId, Store, StoreError};
use crate::text::printable_path;

/// The operations that change one pack. [`Store::edit_pack`] creates it.
pub(crate) struct PackEditor<'a> {
    files: &'a dyn FileSystem,
    pack: &'a PackId,
    /// The folder that deleted levels are moved to.
    trash: PathBuf,
}

/// A level that was deleted, and can be restored.
#[derive(Clone, Debug)]
pub(crate) struct TrashedLevel {
    original_file: FileId,
    /// Its place in the pack's order.
    index: usize,
    file_in_trash: FileId,
}

impl Store {
    /// Returns the operations that change `pack`.
    pub fn edit_pack<'a>(&'a self, pack: &'a PackId) -> PackEditor<'a> {
        PackEditor { files: self.files(), pack, trash: self.trash_folder() }
    }

    /// Creates an empty pack inside "My levels", the folder in which the editor saves by default.
    pub fn create_pack(&self, title: &str, author: &str) -> Result<PackId, StoreError> {
        let pack = PackId(unused_path(self.files(), &self.my_levels.0, title, ""));
        self.files.create_folder(&pack.0).map_err(error_at(&pack.0))?;
        self.edit_pack(&pack).set_title_and_author(title, author)?;
        Ok(pack)
    }

    /// Returns the pack that the editor shows together with `file`.
    ///
    /// Any folder can be played as a pack. In the editor a folder counts as one only if it is `open_pack`
    /// (the pack that is open there), has an index, or is directly inside "My levels". "My levels" itself
    /// counts only if it is open.
    pub fn pack_of(&self, file: &FileId, open_pack: Option<&PackId>) -> Option<PackId> {
        let folder = file.folder()?;
        let has_index = folder != self.my_levels && self.files.exists(folder.0.join(INDEX_FILE));
        let is_in_my_levels = folder.0.parent() == Some(&self.my_levels.0);
        (open_pack == Some(&folder) || has_index || is_in_my_levels).then_some(folder)
    }
}

impl PackEditor<'_> {
    /// Writes the pack's title and author to its index.
    pub fn set_title_and_author(&self, title: &str, author: &str) -> Result<(), StoreError> {
        edit_index(self.files, &self.pack.0, |index| index.set_name_and_author(title, author))
    }

    /// Writes this order of the levels to the index.
    pub fn set_order(&self, levels: &[FileId]) -> Result<(), StoreError> {
        let names: Vec<String> = levels.iter().map(FileId::name).collect();
        edit_index(self.files, &self.pack.0, |index| index.set_order(&names))
    }

    /// Moves `file` to `index` in the pack's order, or to the end if there are fewer levels.
    ///
    /// The file need not exist yet.
    pub fn move_level(&self, file: &FileId, index: usize) -> Result<(), StoreError> {
        let mut levels = self.levels();
        levels.retain(|other| other.name() != file.name());
        levels.insert(index.min(levels.len()), file.clone());
        self.set_order(&levels)
    }

    /// Returns a file in the pack that does not exist yet, for a new level called `name`.
    pub fn unused_level_file(&self, name: &str) -> FileId {
        FileId(unused_path(self.files, &self.pack.0, name, ".ron"))
    }

    /// Adds a copy of `blueprint` straight after `file`, and returns the copy's file.
    pub fn duplicate(&self, file: &FileId, blueprint: &Blueprint) -> Result<FileId, StoreError> {
        let copy = blueprint.clone().renamed_as_copy();
        let new_file = self.unused_level_file(&copy.name);
        self.move_level(&new_file, self.index_of(file).saturating_add(1))?;
        self.write(&new_file, format::to_ron(&copy).as_bytes())?;
        Ok(new_file)
    }

    /// Gives the level in `file` a new name, renames the file to match, and returns the file's new id.
    pub fn rename(&self, file: &FileId, name: &str) -> Result<FileId, StoreError> {
        let document = self.files.read_document(file, &Legend::default())?;
        // Only RON has a name inside the file. A level in another format gets its name from its file.
        if document.format == FileFormat::Ron {
            // The text is edited, so that comments stay. Reading it again proves that nothing else has
            // changed.
            let text = format::replace_level_name(format::decode(&self.files.read(file)?)?, name);
            let renamed = format::read(text.as_bytes(), "").ok().map(|document| document.blueprint);
            if renamed != Some(Blueprint { name: name.to_owned(), ..document.blueprint }) {
                return Err(StoreError::CannotEditSafely(file.0.clone()));
            }
            self.write(file, text.as_bytes())?;
        }
        if file.stem() == file_stem(name) {
            return Ok(file.clone());
        }
        let new_file = self.unused_file_like(file, &self.pack.0, name);
        self.rename_file(file, &new_file)?;
        Ok(new_file)
    }

    /// Renames a level's file, and keeps its place in the pack's order.
    fn rename_file(&self, old: &FileId, new: &FileId) -> Result<(), StoreError> {
        let mut order: Vec<String> = self.levels().iter().map(FileId::name).collect();
        let position = order.iter().position(|name| *name == old.name()).unwrap_or(order.len());
        order.insert(position, new.name());
        let mut final_index = read_index_text(self.files, &self.pack.0)?;
        final_index.rename_file(&old.name(), &new.name());
        final_index.set_order(&Vec::from_iter(order.iter().filter(|name| **name != old.name()).cloned()));
        // While the file may have either name, the index lists the two side by side.
        let mut index_with_both = final_index.clone();
        index_with_both.set_order(&order);

        write_index(self.files, &self.pack.0, index_with_both)?;
        self.files.rename(&old.0, &new.0).map_err(error_at(&old.0))?;
        write_index(self.files, &self.pack.0, final_index)
    }

    /// Writes a level that has unsaved edits to the trash, as a new file.
    pub fn trash_unsaved(&self, blueprint: &Blueprint) -> Result<(), StoreError> {
        self.files.create_folder(&self.trash).map_err(error_at(&self.trash))?;
        let path = unused_path(self.files, &self.trash, &format!("{} unsaved", blueprint.name), ".ron");
        self.write(&FileId(path), format::to_ron(blueprint).as_bytes())
    }

    /// Moves `file` to the trash.
    pub fn delete(&self, file: &FileId) -> Result<TrashedLevel, StoreError> {
        self.files.create_folder(&self.trash).map_err(error_at(&self.trash))?;
        let index = self.index_of(file);
        let file_in_trash = self.unused_file_like(file, &self.trash, &file.stem());
        self.move_file(file, &file_in_trash)?;
        Ok(TrashedLevel { original_file: file.clone(), index, file_in_trash })
    }

    /// Moves a level back from the trash, and returns its file. The file gets a new name if its old name is
    /// now in use.
    pub fn restore(&self, level: &TrashedLevel) -> Result<FileId, StoreError> {
        let mut file = level.original_file.clone();
        if self.files.exists(&file) || self.files.is_link(&file.0) {
            file = self.unused_file_like(&file, &self.pack.0, &file.stem());
        }
        self.move_level(&file, level.index)?;
        self.move_file(&level.file_in_trash, &file)?;
        Ok(file)
    }

    fn levels(&self) -> Vec<FileId> {
        PackListing::read(self.files, self.pack).levels.into_iter().map(|level| level.id).collect()
    }

    /// Returns the place of `file` in the pack's order, or `usize::MAX` if it is not in the pack.
    fn index_of(&self, file: &FileId) -> usize {
        self.levels().iter().position(|other| other.name() == file.name()).unwrap_or(usize::MAX)
    }

    /// Returns an unused file in `folder` that is named after `name` and has the extension of `file`.
    fn unused_file_like(&self, file: &FileId, folder: &Path, name: &str) -> FileId {
        let extension = format!(".{}", file.0.extension().unwrap_or_default().to_string_lossy());
        FileId(unused_path(self.files, folder, name, &extension))
    }

    fn write(&self, file: &FileId, contents: &[u8]) -> Result<(), StoreError> {
        self.files.write(&file.0, contents).map_err(error_at(&file.0))
    }

    /// Moves a file by copying and removing it, because the two places may be on different disks.
    fn move_file(&self, from: &FileId, to: &FileId) -> Result<(), StoreError> {
        self.write(to, &self.files.read_unlimited(&from.0).map_err(error_at(&from.0))?)?;
        self.files.remove_file(&from.0).map_err(error_at(&from.0))
    }
}

/// Applies `edit` to the index of `folder`, and creates the index if there is none.
pub(super) fn edit_index(
    files: &dyn FileSystem,
    folder: &Path,
    edit: impl FnOnce(&mut PackIndexText),
) -> Result<(), StoreError> {
    let mut index = read_index_text(files, folder)?;
    edit(&mut index);
    write_index(files, folder, index)
}

fn read_index_text(files: &dyn FileSystem, folder: &Path) -> Result<PackIndexText, StoreError> {
    let path = folder.join(INDEX_FILE);
    let bytes =
        if files.exists(&path) { files.read(&path)? } else { PackIndex::default().to_text().into_bytes() };
    let index = format::decode(&bytes).and_then(PackIndexText::new);
    Ok(index.map_err(|error| error.with_source(&printable_path(&path)))?)
}

fn write_index(files: &dyn FileSystem, folder: &Path, index: PackIndexText) -> Result<(), StoreError> {
    let path = folder.join(INDEX_FILE);
    let text = index.into_text().ok_or_else(|| StoreError::CannotEditSafely(path.clone()))?;
    files.write(&path, text.as_bytes()).map_err(error_at(&path))
}
