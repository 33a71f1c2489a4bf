//! The pack that is open in the editor: its panel under the board, and the changes that can be made to it.

mod card;
mod chooser;
mod details;
mod level_actions;
mod level_changes;
mod levels;
mod panel;
mod replies;
mod sharing;
mod unreadable;

use bevy::prelude::*;

pub(super) use levels::PackLevels;
pub(super) use panel::{no_pack_buttons_ui, pack_panel_ui};
pub(super) use unreadable::unreadable_file_ui;

use super::action::SharePackAs;
use super::{CurrentPack, EditorAction, EditorState, PerformAction};
use crate::game::input::PackCommand;
use crate::game::nav::RepliesReceived;
use crate::game::ui::Notice;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<CurrentPack>()
        .add_plugins((levels::plugin, level_actions::plugin))
        .add_plugins((chooser::plugin, details::plugin, replies::plugin, sharing::plugin))
        .add_observer(handle_pack_command);
}

fn handle_pack_command(
    command: On<PackCommand>,
    mut pack: ResMut<CurrentPack>,
    editor: Res<EditorState>,
    mut commands: Commands,
) {
    match (*command, pack.listing()) {
        // A level without a file is not lost: it becomes the first level of the new pack.
        (PackCommand::NewPack, _) if editor.file().id.is_none() => {
            commands.trigger(PerformAction(EditorAction::NewPack))
        }
        (PackCommand::NewPack, _) => commands.trigger(EditorAction::NewPack),
        (PackCommand::OpenPack, _) => commands.run_system_cached(chooser::open_pack_dialog),
        (PackCommand::ShowReplies, _) => commands.trigger(RepliesReceived(Vec::new())),
        (_, None) => commands.trigger(no_open_pack_toast()),
        (PackCommand::PackDetails, Some(listing)) => _ = commands.spawn(details::PackDetails::of(listing)),
        (PackCommand::ClosePack, _) => pack.set(None),
        (PackCommand::SharePack, _) => commands.trigger(EditorAction::SharePack(SharePackAs::Code)),
        (PackCommand::ExportPack, _) => commands.trigger(EditorAction::SharePack(SharePackAs::File)),
    }
}

fn no_open_pack_toast() -> Notice {
    Notice::toast("No pack is open. Make or open one in the Pack menu.")
}
