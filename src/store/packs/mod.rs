//! Packs of levels: listing them, finding them, changing them, receiving them and sharing them.
//!
//! A pack is a folder of level files. It may have an index file, which gives its title, author and order.

mod editing;
mod edition_changes;
mod inbox;
mod kept_editions;
mod listing;
mod received_folders;
mod receiving;
mod search;
mod sharing;

pub(crate) use editing::TrashedLevel;
pub(crate) use edition_changes::{EditionChanges, LevelChange};
pub(crate) use inbox::Inbox;
pub(super) use inbox::InboxItem;
pub(crate) use kept_editions::PackSummary;
pub(crate) use listing::{LevelFile, PackListing, find_packs_in};
pub(crate) use receiving::{Arrival, ReplacementDoubt};
pub(super) use search::built_in_files;
pub(crate) use search::{FoundPack, PackSource};
pub(crate) use sharing::{EditionNumbering, PreparedPack, ShareError, prepare_shared_level};
