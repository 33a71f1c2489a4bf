//! Deciding what a received pack is to the library: a new pack, one that is there already, or another edition
//! of one.
//!
//! Only packs in the inbox are compared with it. So a code never changes a folder of the user's own, even if
//! it is the code of that folder.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::listing::read_index;
use super::received_folders::stored_title;
use super::{Inbox, PackSummary};
use crate::format::pack::PackIndex;
use crate::format::share::{Edition, SharedPack};
use crate::puzzle::Fingerprint;
use crate::store::error::error_at;
use crate::store::{PackId, Store, StoreError};

/// What became of a pack that was received.
#[derive(Debug, PartialEq)]
pub(crate) enum Arrival {
    /// It is this pack in the library. It may have been there before.
    Stored(PackId),
    /// It is another edition of the pack `stored`, and has not been stored. If there is no `doubt`, it should
    /// replace that pack. Otherwise the user has to decide.
    OtherEdition { stored: PackId, doubt: Option<ReplacementDoubt> },
}

/// Why the user has to be asked before an edition replaces a pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ReplacementDoubt {
    /// The stored pack has no identity. It only has the same title and author.
    NoIdentity,
    OtherTitleOrAuthor,
    Older,
    /// The two have the same number, and different contents.
    SameNumber,
    /// It is newer, but the user has had it before and has replaced it.
    ReplacedBefore,
}

/// A pack in the inbox, with its index.
struct StoredPack {
    id: PackId,
    index: PackIndex,
}

impl StoredPack {
    fn edition(&self) -> Option<Edition> {
        self.index.edition_stamp().map(|stamp| stamp.edition)
    }

    fn has_title_and_author_of(&self, pack: &SharedPack) -> bool {
        self.index.name == stored_title(pack) && self.index.author == pack.author
    }
}

impl Store {
    /// Returns the inbox that holds the received `pack`: the one in memory, or else the one on the disk.
    pub fn inbox_of(&self, pack: &PackId) -> Inbox<'_> {
        let temporary = self.temporary_inbox();
        if pack.0.starts_with(&temporary.packs_folder) { temporary } else { self.inbox() }
    }

    /// Does what [`Inbox::receive_pack`] does, but also finds other editions among the packs that are only in
    /// memory.
    pub fn receive_pack(&self, pack: &SharedPack) -> Result<Arrival, StoreError> {
        // The disk is preferred, because what is in memory is lost when the game ends.
        let is_related_on_disk = self.inbox().compare_with_stored(pack)?.is_some();
        match self.temporary_inbox().compare_with_stored(pack)? {
            Some(arrival @ Arrival::OtherEdition { .. }) if !is_related_on_disk => Ok(arrival),
            Some(_) | None => self.inbox().receive_pack(pack),
        }
    }
}

impl Inbox<'_> {
    /// Stores `pack`, unless it or another edition of it is stored already.
    pub fn receive_pack(&self, pack: &SharedPack) -> Result<Arrival, StoreError> {
        self.files.create_folder(&self.packs_folder).map_err(error_at(&self.packs_folder))?;
        let _lock = self.lock_packs();
        match self.compare_with_stored(pack)? {
            Some(arrival) => Ok(arrival),
            None => self.store_new_pack(pack).map(Arrival::Stored),
        }
    }

    /// Stores `pack` beside any other editions of it, unless it is stored already.
    pub fn add_pack(&self, pack: &SharedPack) -> Result<PackId, StoreError> {
        self.files.create_folder(&self.packs_folder).map_err(error_at(&self.packs_folder))?;
        let _lock = self.lock_packs();
        match self.compare_with_stored(pack)? {
            Some(Arrival::Stored(stored)) => Ok(stored),
            Some(Arrival::OtherEdition { .. }) | None => self.store_new_pack(pack),
        }
    }

    fn store_new_pack(&self, pack: &SharedPack) -> Result<PackId, StoreError> {
        let folder = self.new_path_for_key(&self.packs_folder, pack.to_code()?.as_bytes(), "")?;
        self.create_pack_folder(&folder, pack)?;
        Ok(PackId(folder))
    }

    /// Returns how `pack` relates to the stored packs, or `None` if it is new.
    fn compare_with_stored(&self, pack: &SharedPack) -> Result<Option<Arrival>, StoreError> {
        let folders = match pack.edition {
            Some(_) => self.numbered_entries(&self.packs_folder),
            // A code without an identity is related only to a pack that arrived as that very code.
            None => self.entries_for_key(&self.packs_folder, pack.to_code()?.as_bytes(), ""),
        };
        let read = |folder| {
            let (index, _) = read_index(self.files, PackId::as_ref(&folder)).unwrap_or_default();
            StoredPack { id: folder, index }
        };
        let all: Vec<StoredPack> = folders.into_iter().map(PackId).map(read).collect();
        let stamp = pack.edition_stamp();
        if let Some(same) = all.iter().find(|stored| stored.index.edition_stamp() == stamp) {
            return Ok(Some(Arrival::Stored(same.id.clone())));
        }
        let other = |stored: &StoredPack, doubt| Arrival::OtherEdition { stored: stored.id.clone(), doubt };
        let Some(edition) = pack.edition else {
            return Ok(all.first().map(|stored| other(stored, Some(ReplacementDoubt::Older))));
        };
        let related = all.iter().filter(|stored| self.has_identity_of(stored, edition));
        if let Some(stored) = self.most_similar(related.collect(), pack) {
            return Ok(Some(other(stored, self.doubt_about(stored, pack, edition))));
        }
        let namesakes =
            all.iter().filter(|stored| stored.edition().is_none() && stored.has_title_and_author_of(pack));
        let stored = self.most_similar(namesakes.collect(), pack);
        Ok(stored.map(|stored| other(stored, Some(ReplacementDoubt::NoIdentity))))
    }

    /// Returns whether `stored` is the pack that `edition` is an edition of.
    fn has_identity_of(&self, stored: &StoredPack, edition: Edition) -> bool {
        let is_same_pack = |other: Option<Edition>| other.is_some_and(|other| other.pack == edition.pack);
        if stored.edition().is_some() {
            return is_same_pack(stored.edition());
        }
        // The user may have brought back the version that came without an identity.
        let mut kept = self.kept_editions(&stored.id).into_iter().flatten();
        kept.any(|(_, PackSummary { edition, .. })| is_same_pack(edition))
    }

    /// Returns the first of the `candidates` that are most like `pack`: by title and author, and then by how
    /// many boards they have in common with it.
    fn most_similar<'a>(&self, candidates: Vec<&'a StoredPack>, pack: &SharedPack) -> Option<&'a StoredPack> {
        if candidates.len() < 2 {
            return candidates.into_iter().next();
        }
        let boards: HashSet<Fingerprint> =
            pack.levels.iter().map(|shared| shared.level.fingerprint()).collect();
        let similarity = |stored: &StoredPack| {
            let levels = self.read_pack(&stored.id).map(|(pack, _)| pack.levels).unwrap_or_default();
            let common = levels.iter().filter(|shared| boards.contains(&shared.level.fingerprint()));
            (stored.has_title_and_author_of(pack), common.count())
        };
        candidates.into_iter().min_by_key(|stored| Reverse(similarity(stored)))
    }

    /// Returns why `pack`, which is `edition`, should not replace `stored` without a question.
    fn doubt_about(
        &self,
        stored: &StoredPack,
        pack: &SharedPack,
        edition: Edition,
    ) -> Option<ReplacementDoubt> {
        let stored_number = stored.edition().map_or(0, |stored| stored.number);
        if !stored.has_title_and_author_of(pack) {
            Some(ReplacementDoubt::OtherTitleOrAuthor)
        } else if edition.number < stored_number {
            Some(ReplacementDoubt::Older)
        } else if edition.number == stored_number {
            Some(ReplacementDoubt::SameNumber)
        } else if self.is_kept(&stored.id, pack) {
            Some(ReplacementDoubt::ReplacedBefore)
        } else {
            None
        }
    }
}
