//! The pack that the editor has in hand: its panel, and what can be done to it and its levels.

mod binder;
mod card;
mod chooser;
mod details;
mod hand;
mod handover;
mod levels;
mod strip;
mod unreadable;

use bevy::prelude::*;

pub(super) use binder::{Leaves, Relist};
pub(super) use hand::PackInHand;
pub(super) use strip::{offer_packs, strip};
pub(super) use unreadable::unreadable_file_ui;

use super::intent::{Handover, Intent, Proceed};
use super::workbench::Workbench;
use crate::game::input::PackCommand;
use crate::game::nav::RepliesCame;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PackInHand>()
        .add_plugins((binder::plugin, chooser::plugin, details::plugin, handover::plugin, levels::plugin))
        .add_observer(obey);
}

fn obey(
    command: On<PackCommand>,
    mut hand: ResMut<PackInHand>,
    bench: Res<Workbench>,
    mut commands: Commands,
) {
    match *command {
        // A level without a file is not dropped: it becomes the new pack's first level.
        PackCommand::NewPack if bench.origin().path.is_none() => commands.trigger(Proceed(Intent::NewPack)),
        PackCommand::NewPack => commands.trigger(Intent::NewPack),
        PackCommand::OpenPack => commands.run_system_cached(chooser::open),
        PackCommand::ShowReplies => commands.trigger(RepliesCame(Vec::new())),
        _ if hand.folder().is_none() => commands.trigger(hand::none_in_hand()),
        PackCommand::PackDetails => commands.run_system_cached_with(details::open, hand.folder().cloned()),
        PackCommand::ClosePack => hand.hold(None),
        PackCommand::SharePack => commands.trigger(Intent::HandOver(Handover::Code)),
        PackCommand::ExportPack => commands.trigger(Intent::HandOver(Handover::File)),
    }
}
