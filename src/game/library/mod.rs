//! The levels on offer: the campaign, the user's own, what was received, and folders that were opened.

mod arrival;
mod campaign;
mod catalogue;
mod chapters;
mod folders;
mod places;
mod playable;
mod scores;
mod source;
mod unstored;

use bevy::prelude::*;

pub(super) use arrival::Arrival;
pub(super) use campaign::register_source as register_campaign_source;
pub(super) use catalogue::{Browsing, Entry, Library, Shelved, Tally};
pub(super) use folders::{AddFolder, Remove, ShowFolder, ShowPack, SwapLevels};
pub(super) use places::{Holding, Places};
pub(super) use playable::{Playable, unplayable};
pub(super) use scores::{BestStored, ParFound};
pub(super) use source::{Source, calendar_date, date};
pub(super) use unstored::AddUnstoredPack;
#[cfg(test)]
pub(super) use {campaign::Loading, catalogue::Verdict};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((campaign::plugin, folders::plugin, scores::plugin, unstored::plugin));
}
