//! Exporting and importing the files in "My levels". An import never overwrites one of them.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::format::pack::INDEX_FILE;
use crate::format::{self, ReadError};
use crate::store::error::error_at;
use crate::store::naming::{file_stem, is_safe_file_name};
use crate::store::{FileId, Store, StoreError, find_packs_in};

/// A level or a pack that the user has made.
#[derive(PartialEq, Serialize, Deserialize)]
pub(super) enum OwnItem {
    /// The name and the text of a file that is directly in "My levels".
    Level(String, String),
    /// The name of a pack's folder, and the name and the text of each of its files.
    Pack(String, BTreeMap<String, String>),
}

impl Store {
    /// Returns all that is in "My levels", and adds an error to `errors` for each file that cannot be read.
    pub(super) fn own_items(&self, errors: &mut Vec<StoreError>) -> Vec<OwnItem> {
        let mut items = Vec::new();
        for pack in find_packs_in(self.files(), &self.my_levels) {
            let is_my_levels = pack.id == self.my_levels;
            let index = Some(FileId(pack.id.0.join(INDEX_FILE)));
            let index = index.filter(|index| !is_my_levels && self.files.exists(index));
            let files = pack.levels.into_iter().map(|level| level.id).chain(index);
            let texts = files.filter_map(|file| {
                let text = self.read_text(&file.0).map_err(|error| errors.push(error.into())).ok()?;
                Some((file.name(), text))
            });
            if is_my_levels {
                items.extend(texts.map(|(name, text)| OwnItem::Level(name, text)));
            } else {
                items.push(OwnItem::Pack(pack.id.name(), texts.collect()));
            }
        }
        items
    }

    /// Writes `item` to "My levels", unless it is there already. If something else has its name, it gets
    /// that name with a number.
    pub(super) fn import_own_item(&self, item: &OwnItem) -> Result<(), StoreError> {
        let (OwnItem::Level(name, _) | OwnItem::Pack(name, _)) = item;
        for number in 1.. {
            let path = self.my_levels.0.join(numbered_name(name, number));
            let files = item.files_at(&path);
            if !self.files.exists(&path) && !self.files.is_link(&path) {
                return files.iter().try_for_each(|(file, text)| self.write_text(file, text));
            } else if files.iter().all(|(file, text)| self.read_text(file).as_deref() == Ok(*text)) {
                break;
            }
        }
        Ok(())
    }

    fn read_text(&self, file: &Path) -> Result<String, ReadError> {
        let text = format::decode(&self.files.read(file)?);
        text.map_err(|error| error.with_source(&FileId::new(file).to_string()))
    }

    fn write_text(&self, file: &Path, text: &str) -> Result<(), StoreError> {
        self.files.create_folder(file.parent().unwrap_or(file)).map_err(error_at(file))?;
        self.files.write(file, text.as_bytes()).map_err(error_at(file))
    }
}

impl OwnItem {
    /// Returns the path and the text of each file, if the item is put at `path`.
    fn files_at(&self, path: &Path) -> Vec<(PathBuf, &str)> {
        match self {
            Self::Level(_, text) => vec![(path.to_owned(), text)],
            Self::Pack(_, files) => {
                files.iter().map(|(name, text)| (path.join(numbered_name(name, 1)), text.as_str())).collect()
            }
        }
    }
}

/// Returns a safe file name that is like `name`, with `number` before its extension unless that is 1.
fn numbered_name(name: &str, number: u32) -> String {
    let (stem, extension) = name.rsplit_once('.').map_or((name, None), |(stem, end)| (stem, Some(end)));
    let clean = |part: &str| if is_safe_file_name(name) { part.to_owned() } else { file_stem(part) };
    let number = if number == 1 { String::new() } else { format!("-{number}") };
    let ending = extension.map(|extension| format!(".{}", clean(extension))).unwrap_or_default();
    format!("{}{number}{ending}", clean(stem))
}

#[test]
fn a_name_in_an_imported_file_never_becomes_a_path() {
    let names = ["My Keep.ron", "../../x.ron", "..", "C:\\x", "/etc/passwd", ".hidden", "con.ron", ""];
    let expected = [
        "My Keep.ron",
        "x.ron",
        "level.level",
        "c-x",
        "etc-passwd",
        "level.hidden",
        "con-level.ron",
        "level",
    ];
    assert_eq!(names.map(|name| numbered_name(name, 1)), expected);
    assert_eq!(numbered_name("keep.ron", 2), "keep-2.ron");
}
