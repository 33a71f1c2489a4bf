//! Adding what was pasted or opened to the library. This runs in a background job.

use std::collections::HashMap;
use std::sync::Arc;

use super::playable::PlayableLevel;
use crate::format::share::{Reply, SharedLevel, SharedPack};
use crate::format::{ReadError, SharedItem};
use crate::game::ui::MAX_SHOWN_PACK_TITLE_CHARS;
use crate::solver::CancelToken;
use crate::store::{Arrival, FileId, PackId, Store, StoreError};
use crate::text::{count_with_noun, printable};

/// The result of importing the levels, packs and replies in one file or one pasted text.
#[derive(Default)]
pub struct ReceivedItems {
    /// The level, if there was one and nothing else. It is to be played at once.
    pub level: Option<PlayableLevel>,
    /// The library's copy of the last single level, which means a level that is not part of a pack.
    pub stored_level: Option<FileId>,
    /// The pack that something was last added to.
    pub pack: Option<PackId>,
    /// The replies among the items. Each says how one player did on a pack. They are not stored yet.
    pub replies: Vec<Reply>,
    /// The packs that are other editions of packs in the library. They are not stored yet.
    pub editions: Vec<Arc<SharedPack>>,
    /// An error for each item that could not be read.
    pub read_errors: Vec<ReadError>,
    /// Why an item that was read could not be written to the data folder.
    pub store_error: Option<StoreError>,
    /// The title of each pack that was stored.
    pack_titles: Vec<String>,
    /// How many packs were left out, because a newer edition of them was among the items.
    outdated_count: usize,
    /// How many single levels were stored.
    single_level_count: usize,
    /// The single levels that could not be stored. If they came with other items, they become a pack in
    /// memory.
    unstored_levels: Vec<SharedLevel>,
}

impl ReceivedItems {
    /// Stores the levels and packs among `items`. `file` is the file that they were read from, if there is
    /// one.
    ///
    /// A single level is not stored if `is_file_listed`, which means that the library shows `file` already.
    pub fn add_to_library(
        mut items: Vec<Result<SharedItem, ReadError>>,
        file: Option<&FileId>,
        is_file_listed: bool,
        store: &Store,
        cancel: &CancelToken,
    ) -> Self {
        let (mut received, is_alone) = (Self::default(), items.len() == 1);
        received.outdated_count = remove_outdated_editions(&mut items);
        for item in items.into_iter().take_while(|_| !cancel.is_cancelled()) {
            match item {
                Ok(SharedItem::Level(document)) => match PlayableLevel::from_document(*document, cancel) {
                    Ok(playable) if is_alone => {
                        if !is_file_listed {
                            received.add_level(&playable, file, store);
                        }
                        received.level = Some(playable);
                    }
                    Ok(playable) => received.add_level(&playable, None, store),
                    Err(error) => received.read_errors.push(error),
                },
                Ok(SharedItem::Pack(pack)) => received.add_pack(pack, store),
                Ok(SharedItem::Reply(reply)) => received.replies.push(reply),
                Err(error) => received.read_errors.push(error),
            }
        }
        let levels = std::mem::take(&mut received.unstored_levels);
        if !is_alone && !levels.is_empty() {
            let pack = SharedPack {
                title: "Pasted levels".to_owned(),
                author: String::new(),
                levels,
                edition: None,
            };
            received.pack = store.temporary_inbox().add_pack(&pack).ok();
        }
        received
    }

    /// Stores a single level. `file` is the file that it came from, if that file contained nothing else.
    fn add_level(&mut self, playable: &PlayableLevel, file: Option<&FileId>, store: &Store) {
        let shared = SharedLevel::with_challenge_route(playable.level.clone(), playable.shared_route());
        match store.inbox().add_level(&shared, file) {
            Ok(copy) => {
                self.pack = copy.folder();
                self.stored_level = Some(copy);
                self.single_level_count += 1;
            }
            Err(error) => {
                self.store_error = Some(error);
                self.unstored_levels.push(shared);
            }
        }
    }

    /// Stores a pack, unless it is another edition of a stored one. If storing fails, the pack is kept in
    /// memory until the game ends.
    fn add_pack(&mut self, pack: SharedPack, store: &Store) {
        match store.receive_pack(&pack) {
            Ok(Arrival::OtherEdition { stored, .. }) => {
                self.pack = Some(stored);
                self.editions.push(Arc::new(pack));
            }
            Ok(Arrival::Stored(stored)) => {
                self.pack = Some(stored);
                self.pack_titles.push(format!("“{}”", printable(&pack.title, MAX_SHOWN_PACK_TITLE_CHARS)));
            }
            Err(error) => {
                self.store_error = Some(error);
                self.pack = store.temporary_inbox().add_pack(&pack).ok();
            }
        }
    }

    /// Returns the sentences that say what was stored and what was left out, or `None` if there are none.
    pub fn summary(&self) -> Option<String> {
        let outdated = count_with_noun(self.outdated_count, "older edition");
        let left_out = (self.outdated_count > 0).then(|| format!("Left out: {outdated} in the same text."));
        let sentences = Vec::from_iter(self.stored_summary().into_iter().chain(left_out));
        (!sentences.is_empty()).then(|| sentences.join(" "))
    }

    fn stored_summary(&self) -> Option<String> {
        let packs = self.pack_titles.join(" and ");
        let levels = count_with_noun(self.single_level_count, "level");
        match (self.pack_titles.len(), self.single_level_count) {
            (0, 0) => None,
            (_, 0) => Some(format!("In your library now: {packs}.")),
            (0, _) => Some(format!("In your library now: {levels}, under Shared levels.")),
            _ => Some(format!("In your library now: {packs} and {levels}, under Shared levels.")),
        }
    }
}

/// Removes each pack of which `items` also has a newer edition with the same title and author, as a chat that
/// is copied whole does. Returns how many it removed.
fn remove_outdated_editions(items: &mut Vec<Result<SharedItem, ReadError>>) -> usize {
    let key_and_number = |item: &Result<SharedItem, ReadError>| {
        let Ok(SharedItem::Pack(pack)) = item else { return None };
        pack.edition
            .map(|edition| ((edition.pack.0, pack.title.clone(), pack.author.clone()), edition.number))
    };
    let mut highest = HashMap::new();
    for (key, number) in items.iter().filter_map(key_and_number) {
        let highest = highest.entry(key).or_insert(number);
        *highest = number.max(*highest);
    }
    items
        .extract_if(.., |item| key_and_number(item).is_some_and(|(key, number)| number < highest[&key]))
        .count()
}
