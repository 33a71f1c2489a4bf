//! The library: every pack and level that the player can choose.
//!
//! It contains the built-in packs (the campaign), the user's own levels, what was received from other people,
//! and folders that the user has opened. Each pack and each level is an entity, and [`Library`] is the way to
//! read them.

mod changes;
mod chapters;
mod entities;
mod loading;
mod playable;
mod received;
mod scores;
mod source;

use bevy::prelude::*;

pub(super) use changes::{RemoveFromLibrary, SwapLevels};
pub(super) use entities::{LevelSelectOpen, Library, LibraryLevel, ListedPack, StarCount};
#[cfg(test)]
pub(super) use entities::{LoadedLevel, ParSearchResult};
pub(super) use loading::{ShowFolder, ShowPack};
pub(super) use playable::{PlayableLevel, unplayable_alert};
pub(super) use received::ReceivedItems;
pub(super) use scores::{BestStored, ParFound};
pub(super) use source::{LevelSource, calendar_date, format_date};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((loading::plugin, changes::plugin, scores::plugin));
}
