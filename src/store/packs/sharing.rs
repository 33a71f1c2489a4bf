//! Making share codes (long words for sending in a chat) from level files and packs, and numbering the
//! editions of a pack. A level that is known to have no route is not shared.

use std::collections::{BTreeSet, HashSet};

use serde::{Deserialize, Serialize};

use super::PackListing;
use super::editing::edit_index;
use super::listing::read_index;
use crate::format::pack::INDEX_FILE;
use crate::format::share::{Edition, EditionStamp, PackIdentity, SharedLevel, SharedPack};
use crate::format::{Document, ReadError};
use crate::solver::{self, CancelToken, CostToGo, Distance, Effort};
use crate::store::{FileId, FileSystem, PackId, Store, StoreError};
use crate::text::printable_path;

/// Why a level or a pack cannot be shared. The command line has an exit code for each kind.
#[derive(Debug, thiserror::Error, Serialize, Deserialize)]
pub(crate) enum ShareError {
    #[error(transparent)]
    Invalid(#[from] ReadError),
    #[error(transparent)]
    NoRoute(ReadError),
}

/// Checks that the level in `document` is valid and may have a route, and returns it ready to be encoded.
pub(crate) fn prepare_shared_level(
    document: &Document,
    cancel: &CancelToken,
) -> Result<SharedLevel, ShareError> {
    let shared = SharedLevel::from_document(document)?;
    if shared.route.is_none() && solver::par(&shared.level, Effort::Full, cancel) == Distance::NoRoute {
        let table = CostToGo::cancellable(&shared.level, cancel);
        return Err(ShareError::NoRoute(document.no_route_error(&table, cancel)));
    }
    Ok(shared)
}

/// A pack whose levels have been checked for sharing. Nothing has been written yet.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct PreparedPack {
    pub id: PackId,
    /// What the pack contains now, without an edition.
    content: SharedPack,
    /// The edition that was last shared.
    last_shared: Option<EditionStamp>,
}

/// Which edition a pack is shared as.
#[derive(Clone, Copy)]
pub(crate) enum EditionNumbering {
    /// The edition that was last shared if nothing has changed since, and otherwise the next one. A pack
    /// without an identity gets one.
    Continue,
    /// The edition after this one, which a copy of the pack's folder may have been shared as.
    After(Edition),
    /// The first edition of a pack with a new identity.
    NewIdentity,
}

impl PreparedPack {
    /// Reads the levels of `pack`, and passes each through `prepare_level`, which usually calls
    /// [`prepare_shared_level`].
    pub fn new(
        files: &dyn FileSystem,
        pack: &PackListing,
        mut prepare_level: impl FnMut(&FileId, Document) -> Result<SharedLevel, ShareError>,
    ) -> Result<Self, ShareError> {
        if let Some(error) = &pack.error {
            return Err(error.clone().into());
        }
        let mut levels = Vec::new();
        for level in &pack.levels {
            levels.push(prepare_level(&level.id, files.read_level(&level.id)?)?);
        }
        let content =
            SharedPack { title: pack.name.clone(), author: pack.author.clone(), levels, edition: None };
        content.to_code().map_err(|error| error.with_source(&pack.id.to_string()))?;
        let last_shared = read_index(files, &pack.id.0)?.0.edition_stamp();
        Ok(Self { id: pack.id.clone(), content, last_shared })
    }

    /// Returns whether the pack has been shared as an edition before.
    pub fn has_identity(&self) -> bool {
        self.last_shared.is_some()
    }

    /// Returns the share code without an edition.
    pub fn code_without_edition(&self) -> Result<String, ReadError> {
        self.content.to_code()
    }

    /// Returns the edition that the pack is shared as, and its share code. A new edition is written to the
    /// pack's index first, so that one number is never given to two contents.
    pub fn share_as_edition(
        self,
        files: &dyn FileSystem,
        numbering: EditionNumbering,
    ) -> Result<(Edition, String), StoreError> {
        let content_hash = self.content.content_hash();
        let edition = match (numbering, self.last_shared) {
            (EditionNumbering::Continue, Some(last)) if last.content_hash == content_hash => last.edition,
            (EditionNumbering::Continue, Some(last)) => self.edition_after(last.edition)?,
            (EditionNumbering::After(edition), _) => self.edition_after(edition)?,
            (EditionNumbering::Continue, None) | (EditionNumbering::NewIdentity, _) => {
                Edition { pack: random_identity(), number: 1 }
            }
        };
        let code = SharedPack { edition: Some(edition), ..self.content }.to_code()?;
        let stamp = EditionStamp { edition, content_hash };
        if self.last_shared != Some(stamp) {
            edit_index(files, &self.id.0, |index| index.set_edition(stamp))?;
        }
        Ok((edition, code))
    }

    fn edition_after(&self, edition: Edition) -> Result<Edition, ReadError> {
        let cause = "`edition` cannot go any higher; remove it and `identity` to share this as a new pack";
        let error = || ReadError::new(cause).with_source(&printable_path(&self.id.0.join(INDEX_FILE)));
        Ok(Edition { number: edition.number.checked_add(1).ok_or_else(error)?, ..edition })
    }
}

impl Store {
    /// Looks for other folders of the user's that have the identity of `pack`, which happens when a folder is
    /// copied. Returns one of them, and the highest edition among them and `pack`.
    ///
    /// Returns `None` also if `pack` is as it was last shared, because no new edition is made then.
    pub fn find_copy_of(&self, pack: &PreparedPack, cancel: &CancelToken) -> Option<(PackId, Edition)> {
        let own = pack.last_shared.filter(|last| last.content_hash != pack.content.content_hash())?.edition;
        let found = self.find_user_packs(&BTreeSet::new(), &HashSet::new(), cancel).into_iter();
        let folders = found.filter(|found| found.source.is_editable()).map(|found| found.listing);
        let (copy, number) = folders
            .filter_map(|other| {
                Some((other.id, other.edition.filter(|other| other.pack == own.pack)?.number))
            })
            .filter(|(other, _)| self.files.canonical(other) != self.files.canonical(&pack.id))
            .max_by_key(|&(_, number)| number)?;
        Some((copy, Edition { number: number.max(own.number), ..own }))
    }
}

#[cfg(not(target_family = "wasm"))]
fn random_identity() -> PackIdentity {
    use std::hash::{BuildHasher, RandomState};
    // The standard library takes the keys of a hasher from the system's source of random numbers.
    PackIdentity(RandomState::new().hash_one(0).max(1))
}

/// Asks the browser for the number, because the standard library has no source of random numbers there.
#[cfg(target_family = "wasm")]
fn random_identity() -> PackIdentity {
    PackIdentity(js_sys::Math::random().to_bits().max(1))
}
