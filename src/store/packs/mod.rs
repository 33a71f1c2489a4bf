//! Packs of levels: listing them, finding them, changing them, receiving them and sharing them.
//!
//! A pack is a folder of level files. It may have an index file, which gives its title, author and order.

mod editing;
mod inbox;
mod listing;
mod search;
mod sharing;

pub(crate) use editing::TrashedLevel;
pub(crate) use inbox::Inbox;
#[cfg(test)]
pub(super) use inbox::InboxItem;
pub(crate) use listing::{LevelFile, PackListing, find_packs_in};
pub(super) use search::built_in_files;
pub(crate) use search::{FoundPack, PackSource};
pub(crate) use sharing::{ShareError, make_pack_code, prepare_shared_level};
