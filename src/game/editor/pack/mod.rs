//! The pack that the editor has in hand: its panel, and what can be done to it and its levels.

mod binder;
mod card;
mod chooser;
mod details;
mod hand;
mod handover;
mod levels;
mod strip;

use bevy::prelude::*;

pub(super) use binder::{Leaves, Relist};
pub(super) use hand::PackInHand;
pub(super) use strip::{offer_packs, strip};

use super::intent::{Handover, Intent};
use crate::game::input::PackCommand;
use crate::game::nav::RepliesCame;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PackInHand>()
        .add_plugins((binder::plugin, chooser::plugin, details::plugin, handover::plugin, levels::plugin))
        .add_observer(obey);
}

fn obey(command: On<PackCommand>, mut hand: ResMut<PackInHand>, mut commands: Commands) {
    match *command {
        PackCommand::NewPack => commands.run_system_cached_with(details::open, None),
        PackCommand::OpenPack => commands.run_system_cached(chooser::open),
        PackCommand::ShowReplies => commands.trigger(RepliesCame(Vec::new())),
        _ if hand.folder().is_none() => commands.trigger(hand::none_in_hand()),
        PackCommand::PackDetails => commands.run_system_cached_with(details::open, hand.folder().cloned()),
        PackCommand::ClosePack => hand.hold(None),
        PackCommand::SharePack => commands.trigger(Intent::HandOver(Handover::Code)),
        PackCommand::ExportPack => commands.trigger(Intent::HandOver(Handover::File)),
    }
}
