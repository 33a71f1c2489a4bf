//! Taking what was pasted or opened into the library.

use std::path::{Path, PathBuf};

use super::places::Places;
use super::playable::Playable;
use crate::format::share::{Reply, SharedLevel, SharedPack};
use crate::format::{Delivery, Document, ReadError};
use crate::game::ui::SHOWN_PACK_TITLE;
use crate::solver::Cancel;
use crate::store::PackError;
use crate::text::{counted, printable};

#[derive(Default)]
pub struct Arrival {
    /// A level that came alone is played at once.
    pub level: Option<Playable>,
    /// Where the last single level is kept.
    pub copy: Option<PathBuf>,
    /// The pack to which something was added last.
    pub folder: Option<PathBuf>,
    pub replies: Vec<Reply>,
    /// Why each thing that could not be read was not.
    pub refused: Vec<String>,
    /// Why something that was read could not be stored.
    pub unsaved: Option<PackError>,
    /// The packs that could not be stored. Single levels that came together count as one more.
    pub unstored_packs: Vec<SharedPack>,
    unstored_levels: Vec<SharedLevel>,
    titles: Vec<String>,
    singles: usize,
}

impl Arrival {
    /// `file` is what they were read from, if anything.
    pub fn take_in(
        deliveries: Vec<Result<Delivery, ReadError>>,
        file: Option<&Path>,
        places: &Places,
        cancel: &Cancel,
    ) -> Self {
        let (mut arrival, is_alone) = (Self::default(), deliveries.len() == 1);
        for delivery in deliveries.into_iter().take_while(|_| !cancel.is_cancelled()) {
            match delivery {
                Ok(Delivery::Level(document)) => {
                    let playable = arrival.add_level(*document, file.filter(|_| is_alone), places, cancel);
                    arrival.level = playable.filter(|_| is_alone);
                }
                Ok(Delivery::Pack(pack)) => match places.inbox.add_pack(&pack) {
                    Ok(folder) => {
                        arrival.folder = Some(folder);
                        arrival.titles.push(format!("“{}”", printable(&pack.title, SHOWN_PACK_TITLE)));
                    }
                    Err(error) => {
                        arrival.unsaved = Some(error);
                        arrival.unstored_packs.push(pack);
                    }
                },
                Ok(Delivery::Reply(reply)) => arrival.replies.push(reply),
                Err(error) => arrival.refused.push(error.to_string()),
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
        places: &Places,
        cancel: &Cancel,
    ) -> Option<Playable> {
        let playable =
            Playable::read(document, cancel).map_err(|error| self.refused.push(error.to_string())).ok()?;
        if !file.is_some_and(|file| places.holds(file)) {
            let shared = SharedLevel::passed_on(playable.level.clone(), playable.challenge());
            match places.inbox.add_level(&shared, file) {
                Ok(copy) => {
                    self.copy = Some(copy);
                    self.folder = Some(places.inbox.singles());
                    self.singles += 1;
                }
                Err(error) => {
                    self.unsaved = Some(error);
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
        let singles =
            (self.singles > 0).then(|| format!("{}, under Shared levels", counted(self.singles, "level")));
        let added: Vec<String> = self.titles.iter().cloned().chain(singles).collect();
        (!added.is_empty()).then(|| format!("In your library now: {}.", added.join(" and ")))
    }
}
