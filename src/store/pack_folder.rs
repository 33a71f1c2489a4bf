//! Changing a pack on disk. No step replaces a level, and a deleted one is kept.
//!
//! The index may name files that do not exist. So a file is always listed in the index before it is
//! written, and the order of the levels is right at whatever moment the game is killed.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::in_use::retry_while_in_use;
use super::naming::{file_stem, unused_path};
use super::{canonical, write_atomically};
use crate::format::pack::{INDEX_FILE, PackListing, file_name};
use crate::format::{self, FileFormat, PackIndexText, ReadError};
use crate::puzzle::Blueprint;
use crate::text::printable_path;

#[derive(Debug, thiserror::Error)]
pub(crate) enum PackError {
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error("{}: {}", printable_path(.0), .1)]
    Io(PathBuf, io::Error),
    #[error("{}: the game cannot change this file safely; edit it by hand", printable_path(.0))]
    CannotEditSafely(PathBuf),
}

pub(super) fn io_error_at(path: &Path) -> impl FnOnce(io::Error) -> PackError {
    |error| PackError::Io(path.to_owned(), error)
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PackFolder(pub PathBuf);

/// A level that was deleted, and can be brought back.
#[derive(Clone, Debug)]
pub(crate) struct TrashedLevel {
    original_path: PathBuf,
    index: usize,
    trash_path: PathBuf,
}

impl PackFolder {
    /// Makes a new folder in `parent`.
    pub fn create(parent: &Path, title: &str, author: &str) -> Result<Self, PackError> {
        let folder = unused_path(parent, title, "");
        fs::create_dir_all(&folder).map_err(io_error_at(&folder))?;
        let pack = Self(canonical(&folder));
        pack.set_title_and_author(title, author).map(|()| pack)
    }

    pub fn read(&self) -> PackListing {
        PackListing::read(&self.0)
    }

    pub fn set_title_and_author(&self, title: &str, author: &str) -> Result<(), PackError> {
        self.edit_index(|index| index.set_name_and_author(title, author))
    }

    pub fn set_order(&self, files: &[PathBuf]) -> Result<(), PackError> {
        let names: Vec<String> = files.iter().map(|file| file_name(file)).collect();
        self.edit_index(|index| index.set_order(&names))
    }

    /// Gives `file` this place among the levels, or the last if there are fewer. It need not exist yet.
    pub fn move_level(&self, file: &Path, place: usize) -> Result<(), PackError> {
        let mut files = self.read().files;
        files.retain(|other| other.file_name() != file.file_name());
        files.insert(place.min(files.len()), file.to_owned());
        self.set_order(&files)
    }

    /// Where a new level of this name would go.
    pub fn unused_level_path(&self, name: &str) -> PathBuf {
        unused_path(&self.0, name, ".ron")
    }

    /// Puts a copy of `plan` straight after `file`, and gives its path.
    pub fn duplicate(&self, file: &Path, plan: &Blueprint) -> Result<PathBuf, PackError> {
        let copy = Blueprint { name: format!("{} (copy)", plan.name), ..plan.clone() };
        let path = self.unused_level_path(&copy.name);
        self.move_level(&path, self.index_of(file).saturating_add(1))?;
        write_atomically(&path, format::to_ron(&copy)).map_err(io_error_at(&path))?;
        Ok(path)
    }

    /// Gives the level a new name, and its file one to match. Returns the file's new path.
    pub fn rename(&self, file: &Path, name: &str) -> Result<PathBuf, PackError> {
        let document = format::read_file(file)?;
        // A level in another format is called after its file.
        if document.format == FileFormat::Ron {
            let text = format::replace_level_name(format::decode(&format::read_file_bytes(file)?)?, name);
            let renamed = format::read(text.as_bytes(), "").ok().map(|document| document.blueprint);
            if renamed != Some(Blueprint { name: name.to_owned(), ..document.blueprint }) {
                return Err(PackError::CannotEditSafely(file.to_owned()));
            }
            write_atomically(file, text).map_err(io_error_at(file))?;
        }
        if file.file_stem().is_some_and(|stem| *stem == *file_stem(name)) {
            return Ok(file.to_owned());
        }
        let path = unused_path(&self.0, name, &extension_with_dot(file));
        self.rename_file(file, &path).map(|()| path)
    }

    fn rename_file(&self, old: &Path, new: &Path) -> Result<(), PackError> {
        let (old_name, new_name) = (file_name(old), file_name(new));
        let names: Vec<String> = self.read().files.iter().map(|file| file_name(file)).collect();
        let order_with = |replacement: &[String]| -> Vec<String> {
            let entries =
                |name: &String| if *name == old_name { replacement.to_vec() } else { vec![name.clone()] };
            names.iter().flat_map(entries).collect()
        };
        let mut renamed = PackIndexText::of(&self.0)?;
        renamed.rename_file(&old_name, &new_name);
        renamed.set_order(&order_with(std::slice::from_ref(&new_name)));
        // While the file may have either name, the index lists the two side by side.
        let mut with_both = renamed.clone();
        with_both.set_order(&order_with(&[new_name.clone(), old_name.clone()]));

        self.write_index(with_both)?;
        retry_while_in_use(|| fs::rename(old, new)).map_err(io_error_at(old))?;
        self.write_index(renamed)
    }

    pub fn delete(&self, file: &Path, trash: &Path) -> Result<TrashedLevel, PackError> {
        let place = self.index_of(file);
        fs::create_dir_all(trash).map_err(io_error_at(trash))?;
        let kept = move_file(file, unused_path(trash, &stem(file), &extension_with_dot(file)))?;
        Ok(TrashedLevel { original_path: file.to_owned(), index: place, trash_path: kept })
    }

    /// Writes `plan`, which has the unsaved edits of `file`, to a file of its own in `trash`.
    pub fn save_edits_to_trash(file: &Path, plan: &Blueprint, trash: &Path) -> Result<(), PackError> {
        fs::create_dir_all(trash).map_err(io_error_at(trash))?;
        let path = unused_path(trash, &format!("{} unsaved", stem(file)), ".ron");
        write_atomically(&path, format::to_ron(plan)).map_err(io_error_at(&path))
    }

    /// Returns the level's path, which is another if its own has been taken since.
    pub fn restore(
        &self,
        TrashedLevel { original_path: was, index: place, trash_path: kept }: &TrashedLevel,
    ) -> Result<PathBuf, PackError> {
        let is_taken = was.symlink_metadata().is_ok();
        let path =
            if is_taken { unused_path(&self.0, &stem(was), &extension_with_dot(was)) } else { was.clone() };
        self.move_level(&path, *place)?;
        move_file(kept, path)
    }

    fn index_of(&self, file: &Path) -> usize {
        self.read().files.iter().position(|other| other.file_name() == file.file_name()).unwrap_or(usize::MAX)
    }

    fn edit_index(&self, edit: impl FnOnce(&mut PackIndexText)) -> Result<(), PackError> {
        let mut index = PackIndexText::of(&self.0)?;
        edit(&mut index);
        self.write_index(index)
    }

    fn write_index(&self, index: PackIndexText) -> Result<(), PackError> {
        let path = self.0.join(INDEX_FILE);
        let text = index.into_text().ok_or_else(|| PackError::CannotEditSafely(path.clone()))?;
        write_atomically(&path, text).map_err(io_error_at(&path))
    }
}

fn stem(file: &Path) -> String {
    file.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

fn extension_with_dot(file: &Path) -> String {
    format!(".{}", file.extension().unwrap_or_default().to_string_lossy())
}

/// By copying, as the two may be on different disks.
fn move_file(from: &Path, to: PathBuf) -> Result<PathBuf, PackError> {
    let bytes = fs::read(from).map_err(io_error_at(from))?;
    write_atomically(&to, bytes).map_err(io_error_at(&to))?;
    retry_while_in_use(|| fs::remove_file(from)).map_err(io_error_at(from)).map(|()| to)
}
