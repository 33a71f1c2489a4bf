//! The pack that is open in the editor: its panel under the board, and the changes that can be made to it.

mod card;
mod chooser;
mod details;
mod level_actions;
mod level_changes;
mod levels;
mod panel;
mod rename;
mod replies;
mod sharing;
mod unreadable;

use bevy::prelude::*;

pub(super) use levels::PackLevels;
pub(super) use panel::pack_panel_ui;
pub(super) use unreadable::unreadable_file_ui;

use super::action::SharePackAs;
use super::{CurrentPack, EditorAction};
use crate::game::input::PackCommand;
use crate::game::nav::RepliesReceived;
use crate::game::ui::Notice;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<CurrentPack>()
        .add_plugins((levels::plugin, level_actions::plugin, rename::plugin))
        .add_plugins((chooser::plugin, details::plugin, replies::plugin, sharing::plugin))
        .add_observer(handle_pack_command);
}

fn handle_pack_command(command: On<PackCommand>, pack: Res<CurrentPack>, mut commands: Commands) {
    match (*command, pack.listing()) {
        (PackCommand::NewPack, _) => commands.trigger(EditorAction::NewPack),
        (PackCommand::OpenPack, _) => commands.run_system_cached(chooser::open_pack_dialog),
        (PackCommand::ShowReplies, _) => commands.trigger(RepliesReceived(Vec::new())),
        (_, None) => commands.trigger(no_open_pack_toast()),
        (PackCommand::PackDetails, Some(listing)) => _ = commands.spawn(details::PackDetails::of(listing)),
        (PackCommand::ClosePack, _) => commands.trigger(EditorAction::ClosePack),
        (PackCommand::SharePack, _) => commands.trigger(EditorAction::SharePack(SharePackAs::Code)),
        (PackCommand::ExportPack, _) => commands.trigger(EditorAction::SharePack(SharePackAs::File)),
    }
}

fn no_open_pack_toast() -> Notice {
    Notice::toast("No pack is open. Make or open one in the Pack menu.")
}
