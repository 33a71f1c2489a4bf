//! Exporting and importing the levels and packs that the user has made. An import never overwrites one of
//! them.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::format::pack::INDEX_FILE;
use crate::format::{self, ReadError};
use crate::solver::CancelToken;
use crate::store::error::error_at;
use crate::store::naming::{file_stem, is_safe_file_name, unused_numbered_path};
use crate::store::{FileId, FoundPack, PackSource, Store, StoreError};

/// A level or a pack that the user has made.
#[derive(Serialize, Deserialize)]
pub(super) enum OwnItem {
    /// The name and the text of a level that is in no pack.
    Level(String, String),
    /// The name of a pack's folder, and the name and the text of each of its files.
    Pack(String, BTreeMap<String, String>),
}

impl Store {
    /// Returns all that the user has made: what is in "My levels", and the packs elsewhere that have one of
    /// the `designed` files. It adds an error to `errors` for each file or folder that cannot be read.
    pub(super) fn own_items(
        &self,
        designed: &BTreeSet<FileId>,
        errors: &mut Vec<StoreError>,
    ) -> Vec<OwnItem> {
        let mut items = Vec::new();
        for FoundPack { listing, source, .. } in
            self.find_user_packs(designed, &HashSet::new(), &CancelToken::default())
        {
            let has_designed_level = listing.levels.iter().any(|level| designed.contains(&level.target));
            if source != PackSource::MyLevels && !has_designed_level {
                continue;
            }
            errors.extend(listing.error.map(StoreError::from));
            let is_my_levels = listing.id == self.my_levels;
            let index = Some(FileId(listing.id.0.join(INDEX_FILE)));
            let index = index.filter(|index| !is_my_levels && self.files.exists(index));
            let files = listing.levels.into_iter().map(|level| level.id).chain(index);
            let texts = files.filter_map(|file| {
                let text = self.read_text(&file.0).map_err(|error| errors.push(error.into())).ok()?;
                Some((file.name(), text))
            });
            if is_my_levels {
                items.extend(texts.map(|(name, text)| OwnItem::Level(name, text)));
            } else {
                items.push(OwnItem::Pack(listing.id.name(), texts.collect()));
            }
        }
        items
    }

    /// Writes `item` to "My levels". If something there has its name, it gets that name with a number.
    pub(super) fn add_own_item(&self, item: &OwnItem) -> Result<(), StoreError> {
        let (OwnItem::Level(name, _) | OwnItem::Pack(name, _)) = item;
        let [stem, ending] = safe_stem_and_ending(name);
        let path = unused_numbered_path(self.files(), &self.my_levels.0, &stem, &ending);
        match item {
            OwnItem::Level(_, text) => self.write_text(&path, text),
            OwnItem::Pack(_, files) => files.iter().try_for_each(|(name, text)| {
                self.write_text(&path.join(safe_stem_and_ending(name).concat()), text)
            }),
        }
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
    /// Returns the texts of the item's files. Two items with the same texts are the same, whatever their
    /// names.
    pub fn texts(&self) -> BTreeSet<&str> {
        match self {
            Self::Level(_, text) => BTreeSet::from([text.as_str()]),
            Self::Pack(_, files) => files.values().map(String::as_str).collect(),
        }
    }
}

/// Returns the two parts of a safe file name that is like `name`. The ending includes its dot, or is empty.
fn safe_stem_and_ending(name: &str) -> [String; 2] {
    let (stem, extension) = name.rsplit_once('.').map_or((name, None), |(stem, end)| (stem, Some(end)));
    let clean = |part: &str| if is_safe_file_name(name) { part.to_owned() } else { file_stem(part) };
    let ending = extension.map(|extension| format!(".{}", clean(extension))).unwrap_or_default();
    [clean(stem), ending]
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
    assert_eq!(names.map(|name| safe_stem_and_ending(name).concat()), expected);
}
