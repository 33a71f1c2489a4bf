//! Taking what was pasted or opened into the library.

use std::path::{Path, PathBuf};

use super::places::PackLocations;
use super::playable::PlayableLevel;
use crate::format::share::{Reply, SharedLevel, SharedPack};
use crate::format::{Document, ReadError, SharedItem};
use crate::game::ui::MAX_SHOWN_PACK_TITLE_CHARS;
use crate::solver::CancelToken;
use crate::store::PackError;
use crate::text::{count_with_noun, printable};

#[derive(Default)]
pub struct ReceivedItems {
    /// A level that came alone is played at once.
    pub level: Option<PlayableLevel>,
    /// Where the last single level is kept.
    pub stored_level_path: Option<PathBuf>,
    /// The pack to which something was added last.
    pub folder: Option<PathBuf>,
    pub replies: Vec<Reply>,
    /// Why each thing that could not be read was not.
    pub read_errors: Vec<String>,
    /// Why something that was read could not be stored.
    pub store_error: Option<PackError>,
    /// The packs that could not be stored. Single levels that came together count as one more.
    pub unstored_packs: Vec<SharedPack>,
    unstored_levels: Vec<SharedLevel>,
    pack_titles: Vec<String>,
    single_level_count: usize,
}

impl ReceivedItems {
    /// `file` is what they were read from, if anything.
    pub fn add_to_library(
        deliveries: Vec<Result<SharedItem, ReadError>>,
        file: Option<&Path>,
        places: &PackLocations,
        cancel: &CancelToken,
    ) -> Self {
        let (mut arrival, is_alone) = (Self::default(), deliveries.len() == 1);
        for delivery in deliveries.into_iter().take_while(|_| !cancel.is_cancelled()) {
            match delivery {
                Ok(SharedItem::Level(document)) => {
                    let playable = arrival.add_level(*document, file.filter(|_| is_alone), places, cancel);
                    arrival.level = playable.filter(|_| is_alone);
                }
                Ok(SharedItem::Pack(pack)) => match places.inbox.add_pack(&pack) {
                    Ok(folder) => {
                        arrival.folder = Some(folder);
                        arrival
                            .pack_titles
                            .push(format!("“{}”", printable(&pack.title, MAX_SHOWN_PACK_TITLE_CHARS)));
                    }
                    Err(error) => {
                        arrival.store_error = Some(error);
                        arrival.unstored_packs.push(pack);
                    }
                },
                Ok(SharedItem::Reply(reply)) => arrival.replies.push(reply),
                Err(error) => arrival.read_errors.push(error.to_string()),
            }
        }
        if !is_alone && !arrival.unstored_levels.is_empty() {
            let levels = std::mem::take(&mut arrival.unstored_levels);
            arrival.unstored_packs.push(SharedPack {
                title: "Pasted levels".to_owned(),
                author: String::new(),
                levels,
            });
        }
        arrival
    }

    fn add_level(
        &mut self,
        document: Document,
        file: Option<&Path>,
        places: &PackLocations,
        cancel: &CancelToken,
    ) -> Option<PlayableLevel> {
        let playable = PlayableLevel::from_document(document, cancel)
            .map_err(|error| self.read_errors.push(error.to_string()))
            .ok()?;
        if !file.is_some_and(|file| places.contains(file)) {
            let shared = SharedLevel::with_challenge_route(playable.level.clone(), playable.shared_route());
            match places.inbox.add_level(&shared, file) {
                Ok(copy) => {
                    self.stored_level_path = Some(copy);
                    self.folder = Some(places.inbox.single_levels_folder());
                    self.single_level_count += 1;
                }
                Err(error) => {
                    self.store_error = Some(error);
                    self.unstored_levels.push(shared);
                }
            }
        }
        Some(playable)
    }

    /// Whether the library has something new to show.
    pub fn has_packs(&self) -> bool {
        self.folder.is_some() || !self.unstored_packs.is_empty()
    }

    /// Says what was added, if anything was.
    pub fn summary(&self) -> Option<String> {
        let singles = (self.single_level_count > 0)
            .then(|| format!("{}, under Shared levels", count_with_noun(self.single_level_count, "level")));
        let added: Vec<String> = self.pack_titles.iter().cloned().chain(singles).collect();
        (!added.is_empty()).then(|| format!("In your library now: {}.", added.join(" and ")))
    }
}
