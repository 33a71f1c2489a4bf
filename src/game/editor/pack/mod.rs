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

pub(super) use binder::{PackLevels, RefreshPack};
pub(super) use hand::CurrentPack;
pub(super) use strip::{no_pack_buttons_ui, pack_panel_ui};
pub(super) use unreadable::unreadable_file_ui;

use super::intent::{EditorAction, PerformAction, SharePackAs};
use super::workbench::EditorState;
use crate::game::input::PackCommand;
use crate::game::nav::RepliesReceived;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<CurrentPack>()
        .add_plugins((binder::plugin, chooser::plugin, details::plugin, handover::plugin, levels::plugin))
        .add_observer(handle_pack_command);
}

fn handle_pack_command(
    command: On<PackCommand>,
    mut hand: ResMut<CurrentPack>,
    bench: Res<EditorState>,
    mut commands: Commands,
) {
    match *command {
        // A level without a file is not dropped: it becomes the new pack's first level.
        PackCommand::NewPack if bench.file().path.is_none() => {
            commands.trigger(PerformAction(EditorAction::NewPack))
        }
        PackCommand::NewPack => commands.trigger(EditorAction::NewPack),
        PackCommand::OpenPack => commands.run_system_cached(chooser::open_pack_dialog),
        PackCommand::ShowReplies => commands.trigger(RepliesReceived(Vec::new())),
        _ if hand.folder().is_none() => commands.trigger(hand::no_open_pack_toast()),
        PackCommand::PackDetails => {
            commands.run_system_cached_with(details::open_details_dialog, hand.folder().cloned())
        }
        PackCommand::ClosePack => hand.set_folder(None),
        PackCommand::SharePack => commands.trigger(EditorAction::SharePack(SharePackAs::Code)),
        PackCommand::ExportPack => commands.trigger(EditorAction::SharePack(SharePackAs::File)),
    }
}
