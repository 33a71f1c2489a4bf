//! The pack that the editor has in hand: its panel, and what can be done to it and its levels.

mod card;
mod chooser;
mod current;
mod details;
mod level_actions;
mod levels;
mod panel;
mod sharing;
mod unreadable;

use bevy::prelude::*;

pub(super) use current::CurrentPack;
pub(super) use levels::{PackLevels, RefreshPack};
pub(super) use panel::{no_pack_buttons_ui, pack_panel_ui};
pub(super) use unreadable::unreadable_file_ui;

use super::action::{EditorAction, PerformAction, SharePackAs};
use super::state::EditorState;
use crate::game::input::PackCommand;
use crate::game::nav::RepliesReceived;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<CurrentPack>()
        .add_plugins((
            levels::plugin,
            chooser::plugin,
            details::plugin,
            sharing::plugin,
            level_actions::plugin,
        ))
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
        _ if hand.folder().is_none() => commands.trigger(current::no_open_pack_toast()),
        PackCommand::PackDetails => {
            commands.run_system_cached_with(details::open_details_dialog, hand.folder().cloned())
        }
        PackCommand::ClosePack => hand.set_folder(None),
        PackCommand::SharePack => commands.trigger(EditorAction::SharePack(SharePackAs::Code)),
        PackCommand::ExportPack => commands.trigger(EditorAction::SharePack(SharePackAs::File)),
    }
}
