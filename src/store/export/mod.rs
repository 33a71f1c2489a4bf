//! The file of "Export my data", which takes progress, settings and levels to another device.
//!
//! Importing the file only adds to what is there, so importing it twice is the same as importing it once. The
//! names of the fields in this folder are stored, so they must not change.

mod own_levels;

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::error::error_at;
use super::packs::InboxItem;
use super::versioned_file::{FileContents, VersionedData, read_versioned, to_ron_text};
use super::{Arrival, FileId, PackListing, Progress, ReplacementDoubt, Settings, Store, StoreError};
use crate::format::share::{SharedLevel, SharedPack};
use crate::format::{self, Document, ReadError, SharedItem};
use crate::puzzle::Blueprint;
use own_levels::OwnItem;

/// The contents of the file. Raise its version whenever that of [`Progress`] or [`Settings`] rises.
#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ExportedData {
    version: u32,
    pub progress: Progress,
    pub settings: Settings,
    /// The levels and the packs that the user has made.
    my_levels: Vec<OwnItem>,
    /// The share code of each pack, level and reply that came from other people.
    received: Vec<String>,
}

impl VersionedData for ExportedData {
    const VERSION: u32 = 1;
}

/// What an import has done with the levels in the file.
#[derive(Default)]
pub(crate) struct ImportReport {
    /// The packs that are other editions of packs in the library. They are not stored yet.
    pub editions: Vec<SharedPack>,
    /// An error for each item that could not be read or stored.
    pub errors: Vec<StoreError>,
}

impl Store {
    /// Writes `progress`, `settings` and all that the user has made or received to `file`. Returns an error
    /// for each item that could not be read, and is left out.
    pub fn export(
        &self,
        mut progress: Progress,
        settings: Settings,
        file: &FileId,
    ) -> Result<Vec<StoreError>, StoreError> {
        // Another running copy of the game, such as a second tab, may have stored more progress.
        if let Ok(stored) = self.journal().load() {
            progress.merge(stored.value);
        }
        let mut errors = Vec::new();
        let my_levels = self.own_items(&progress.designed, &mut errors);
        let codes = self.received_codes().into_iter();
        let received =
            codes.filter_map(|code| code.map_err(|error| errors.push(error.into())).ok()).collect();
        let data = ExportedData { version: ExportedData::VERSION, progress, settings, my_levels, received };
        let written = to_ron_text(&data).and_then(|text| self.files.write(&file.0, text.as_bytes()));
        written.map(|()| errors).map_err(error_at(&file.0))
    }

    fn received_codes(&self) -> Vec<Result<String, ReadError>> {
        let (inbox, mut codes) = (self.inbox(), Vec::new());
        for item in inbox.items() {
            if let InboxItem::Pack(pack) = item {
                codes.push(inbox.read_pack(&pack).and_then(|(pack, _)| pack.to_code()));
            }
        }
        for document in self.single_levels() {
            let level = document.and_then(|document| SharedLevel::from_document(&document));
            codes.push(level.map(|level| level.to_code()));
        }
        codes.extend(inbox.replies().into_iter().map(|reply| reply.map(|(_, reply)| reply.to_code())));
        codes
    }

    /// Reads a file that [`Self::export`] has written.
    pub fn read_export(&self, file: &FileId) -> Result<ExportedData, StoreError> {
        match read_versioned(self.files(), &file.0)? {
            FileContents::Valid(data) => Ok(data),
            FileContents::Missing | FileContents::Damaged => {
                let cause = "this is not a whole file from “Export my data”; export it again";
                Err(ReadError::new(cause).with_source(&file.to_string()).into())
            }
        }
    }

    /// Adds the levels, packs and replies of `data` that the user does not have yet. `designed` are the files
    /// that the editor has saved on this device.
    pub fn import_levels(&self, data: &ExportedData, designed: &BTreeSet<FileId>) -> ImportReport {
        let (mut report, own_items) = (ImportReport::default(), self.own_items(designed, &mut Vec::new()));
        let own_texts = BTreeSet::from_iter(own_items.iter().map(OwnItem::texts));
        let new_items = data.my_levels.iter().filter(|item| !own_texts.contains(&item.texts()));
        report.errors.extend(new_items.filter_map(|item| self.add_own_item(item).err()));
        let mut single_levels = Vec::from_iter(self.single_levels().flatten().map(|level| level.blueprint));
        for item in data.received.iter().flat_map(|code| format::read_all(code.as_bytes(), "A received code"))
        {
            let item = item.map_err(StoreError::from);
            match item.and_then(|item| self.import_received(item, &mut single_levels)) {
                Ok(edition) => report.editions.extend(edition),
                Err(error) => report.errors.push(error),
            }
        }
        report
    }

    /// Stores `item`. If it is an edition that may be newer than one in the library, it is returned instead.
    /// `single_levels` are the received levels that are stored outside packs, and a new one is added to them.
    fn import_received(
        &self,
        item: SharedItem,
        single_levels: &mut Vec<Blueprint>,
    ) -> Result<Option<SharedPack>, StoreError> {
        match item {
            SharedItem::Level(document) => {
                let level = SharedLevel::from_document(&document)?;
                if !single_levels.contains(level.level.blueprint()) {
                    self.inbox().add_level(&level, None)?;
                    single_levels.push(level.level.blueprint().clone());
                }
            }
            SharedItem::Reply(reply) => _ = self.inbox().add_reply(&reply)?,
            SharedItem::Pack(pack) => match self.receive_pack(&pack)? {
                Arrival::Stored(_) => {}
                Arrival::OtherEdition {
                    doubt: Some(ReplacementDoubt::Older | ReplacementDoubt::ReplacedBefore),
                    ..
                } => {}
                Arrival::OtherEdition { .. } => return Ok(Some(pack)),
            },
        }
        Ok(None)
    }

    /// Reads the received levels that are in no pack.
    fn single_levels(&self) -> impl Iterator<Item = Result<Document, ReadError>> {
        let listing = PackListing::read(self.files(), &self.inbox().single_levels_folder());
        listing.levels.into_iter().map(|file| self.files.read_level(&file.id))
    }
}
