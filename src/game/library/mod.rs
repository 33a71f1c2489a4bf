//! The levels on offer: the campaign, the user's own, what was received, and folders that were opened.

mod campaign;
mod chapters;
mod entities;
mod folders;
mod places;
mod playable;
mod received;
mod scores;
mod source;
mod unstored;

use bevy::prelude::*;

#[cfg(test)]
pub(super) use campaign::LoadingAsset;
pub(super) use campaign::register_source as register_campaign_source;
#[cfg(test)]
pub(super) use entities::ParSearchResult;
pub(super) use entities::{LevelSelectOpen, Library, LibraryLevel, ListedPack, StarCount};
pub(super) use folders::{AddFolder, RemoveFromLibrary, ShowFolder, ShowPack, SwapLevels};
pub(super) use places::{PackLocations, PackSource};
pub(super) use playable::{PlayableLevel, unplayable_alert};
pub(super) use received::ReceivedItems;
pub(super) use scores::{BestStored, ParFound};
pub(super) use source::{LevelSource, calendar_date, format_date};
pub(super) use unstored::AddUnstoredPack;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((campaign::plugin, folders::plugin, scores::plugin, unstored::plugin));
}
