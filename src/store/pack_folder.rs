//! Changing a pack on disk. No step replaces a level, and a deleted one is kept.
//!
//! The index may name files that do not exist. So a file is always listed in the index before it is
//! written, and the order of the levels is right at whatever moment the game is killed.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::in_use::retry_while_in_use;
use super::naming::{file_stem, vacant};
use super::{canonical, write_atomically};
use crate::format::pack::{INDEX_FILE, Pack, file_name};
use crate::format::{self, Format, IndexText, ReadError};
use crate::puzzle::Blueprint;
use crate::text::shown;

#[derive(Debug, thiserror::Error)]
pub(crate) enum PackError {
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error("{}: {}", shown(.0), .1)]
    Io(PathBuf, io::Error),
    #[error("{}: the game cannot change this file safely; edit it by hand", shown(.0))]
    Unusual(PathBuf),
}

pub(super) fn failed_at(path: &Path) -> impl FnOnce(io::Error) -> PackError {
    |error| PackError::Io(path.to_owned(), error)
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PackFolder(pub PathBuf);

/// A level that was deleted, and can be brought back.
#[derive(Clone, Debug)]
pub(crate) struct Trashed {
    was: PathBuf,
    place: usize,
    kept: PathBuf,
}

impl PackFolder {
    /// Makes a new folder in `parent`.
    pub fn create(parent: &Path, title: &str, author: &str) -> Result<Self, PackError> {
        let folder = vacant(parent, title, "");
        fs::create_dir_all(&folder).map_err(failed_at(&folder))?;
        let pack = Self(canonical(&folder));
        pack.describe(title, author).map(|()| pack)
    }

    pub fn read(&self) -> Pack {
        Pack::in_folder(&self.0)
    }

    pub fn describe(&self, title: &str, author: &str) -> Result<(), PackError> {
        self.edit_index(|index| index.describe(title, author))
    }

    pub fn arrange(&self, files: &[PathBuf]) -> Result<(), PackError> {
        let names: Vec<String> = files.iter().map(|file| file_name(file)).collect();
        self.edit_index(|index| index.arrange(&names))
    }

    /// Gives `file` this place among the levels, or the last if there are fewer. It need not exist yet.
    pub fn move_level(&self, file: &Path, place: usize) -> Result<(), PackError> {
        let mut files = self.read().files;
        files.retain(|other| other.file_name() != file.file_name());
        files.insert(place.min(files.len()), file.to_owned());
        self.arrange(&files)
    }

    /// Where a new level of this name would go.
    pub fn vacancy(&self, name: &str) -> PathBuf {
        vacant(&self.0, name, ".ron")
    }

    /// Puts a copy of `plan` straight after `file`, and gives its path.
    pub fn duplicate(&self, file: &Path, plan: &Blueprint) -> Result<PathBuf, PackError> {
        let copy = Blueprint { name: format!("{} (copy)", plan.name), ..plan.clone() };
        let path = self.vacancy(&copy.name);
        self.move_level(&path, self.place_of(file).saturating_add(1))?;
        write_atomically(&path, format::to_ron(&copy)).map_err(failed_at(&path))?;
        Ok(path)
    }

    /// Gives the level a new name, and its file one to match. Returns the file's new path.
    pub fn rename(&self, file: &Path, name: &str) -> Result<PathBuf, PackError> {
        let document = format::read_file(file)?;
        // A level in another format is called after its file.
        if document.format == Format::Ron {
            let text = format::with_name(format::decode(&format::file_bytes(file)?)?, name);
            let renamed = format::read(text.as_bytes(), "").ok().map(|document| document.blueprint);
            if renamed != Some(Blueprint { name: name.to_owned(), ..document.blueprint }) {
                return Err(PackError::Unusual(file.to_owned()));
            }
            write_atomically(file, text).map_err(failed_at(file))?;
        }
        if file.file_stem().is_some_and(|stem| *stem == *file_stem(name)) {
            return Ok(file.to_owned());
        }
        let path = vacant(&self.0, name, &ending(file));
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
        let mut renamed = IndexText::of(&self.0)?;
        renamed.rename(&old_name, &new_name);
        renamed.arrange(&order_with(std::slice::from_ref(&new_name)));
        // While the file may have either name, the index lists the two side by side.
        let mut with_both = renamed.clone();
        with_both.arrange(&order_with(&[new_name.clone(), old_name.clone()]));

        self.write_index(with_both)?;
        retry_while_in_use(|| fs::rename(old, new)).map_err(failed_at(old))?;
        self.write_index(renamed)
    }

    pub fn delete(&self, file: &Path, trash: &Path) -> Result<Trashed, PackError> {
        let place = self.place_of(file);
        fs::create_dir_all(trash).map_err(failed_at(trash))?;
        let kept = move_file(file, vacant(trash, &stem(file), &ending(file)))?;
        Ok(Trashed { was: file.to_owned(), place, kept })
    }

    /// Writes `plan`, which has the unsaved edits of `file`, to a file of its own in `trash`.
    pub fn keep_edits(file: &Path, plan: &Blueprint, trash: &Path) -> Result<(), PackError> {
        fs::create_dir_all(trash).map_err(failed_at(trash))?;
        let path = vacant(trash, &format!("{} unsaved", stem(file)), ".ron");
        write_atomically(&path, format::to_ron(plan)).map_err(failed_at(&path))
    }

    /// Returns the level's path, which is another if its own has been taken since.
    pub fn restore(&self, Trashed { was, place, kept }: &Trashed) -> Result<PathBuf, PackError> {
        let is_taken = was.symlink_metadata().is_ok();
        let path = if is_taken { vacant(&self.0, &stem(was), &ending(was)) } else { was.clone() };
        self.move_level(&path, *place)?;
        move_file(kept, path)
    }

    fn place_of(&self, file: &Path) -> usize {
        self.read().files.iter().position(|other| other.file_name() == file.file_name()).unwrap_or(usize::MAX)
    }

    fn edit_index(&self, edit: impl FnOnce(&mut IndexText)) -> Result<(), PackError> {
        let mut index = IndexText::of(&self.0)?;
        edit(&mut index);
        self.write_index(index)
    }

    fn write_index(&self, index: IndexText) -> Result<(), PackError> {
        let path = self.0.join(INDEX_FILE);
        let text = index.finish().ok_or_else(|| PackError::Unusual(path.clone()))?;
        write_atomically(&path, text).map_err(failed_at(&path))
    }
}

fn stem(file: &Path) -> String {
    file.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

fn ending(file: &Path) -> String {
    format!(".{}", file.extension().unwrap_or_default().to_string_lossy())
}

/// By copying, as the two may be on different disks.
fn move_file(from: &Path, to: PathBuf) -> Result<PathBuf, PackError> {
    let bytes = fs::read(from).map_err(failed_at(from))?;
    write_atomically(&to, bytes).map_err(failed_at(&to))?;
    retry_while_in_use(|| fs::remove_file(from)).map_err(failed_at(from)).map(|()| to)
}
