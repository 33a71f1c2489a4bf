//! The dialog that makes a reply: a share code (a line of text to copy and send) with the player's best
//! routes on a pack. The player sends it to the pack's designer.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::format::share::{Reply, ReplyRoute};
use crate::game::input::Gui;
use crate::game::library::{Library, LibraryLevel};
use crate::game::nav::Screen;
use crate::game::platform::{Clipboard, Preferences};
use crate::game::ui::{MAX_SHOWN_AUTHOR_CHARS, Notice, TextField, TextStyleExt, UiLayer, form_dialog_ui};
use crate::text::count_with_noun;

/// The width of the dialog, in points.
const WIDTH: f32 = 420.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_dialog)
        .add_observer(copy_reply)
        .add_systems(EguiPrimaryContextPass, reply_dialog_ui.in_set(UiLayer::Dialogs));
}

/// Opens the reply dialog for the pack that level select shows.
#[derive(Event)]
pub struct WriteReply;

/// The open dialog, with the reply whose player name is being entered.
#[derive(Component)]
struct ReplyDialog(Reply);

/// Puts the reply's code on the clipboard, and remembers the player's name for the next reply.
#[derive(Event)]
struct CopyReply(Reply);

fn open_dialog(_: On<WriteReply>, library: Library, preferences: Res<Preferences>, mut commands: Commands) {
    let Some(pack) = library.shown_pack() else { return };
    let best_route = |entry: LibraryLevel| {
        let (playable, best) = (entry.playable()?, entry.best?);
        let fingerprint = playable.fingerprint.clone();
        let level_name = playable.level.blueprint().name.clone();
        Some(ReplyRoute { fingerprint, level_name, is_unaided: best.unaided, stops: best.stops() })
    };
    let routes: Vec<ReplyRoute> = library.levels_of(pack).filter_map(best_route).collect();
    if routes.is_empty() {
        return commands.trigger(Notice::toast("A reply carries your bests, so finish a level here first."));
    }
    let reply = Reply { player_name: preferences.name.clone(), pack_title: pack.name.clone(), routes };
    commands.spawn((Name::new("Reply dialog"), ReplyDialog(reply), DespawnOnExit(Screen::Levels)));
}

fn copy_reply(
    event: On<CopyReply>,
    mut clipboard: Clipboard,
    mut preferences: ResMut<Preferences>,
    mut commands: Commands,
) {
    let code = event.0.to_code();
    preferences.name = event.0.player_name.clone();
    let message = "Reply copied. Send it to the designer, who pastes it in the game.";
    commands.trigger(Notice::code_copied(&code, message));
    clipboard.write(code);
}

fn reply_dialog_ui(mut gui: Gui, dialog: Single<(Entity, &mut ReplyDialog)>) {
    let (entity, mut dialog) = dialog.into_inner();
    gui.dialog(|ctx, actions| {
        let result = form_dialog_ui(ctx, "Reply to the designer", WIDTH, "Copy the reply", |ui| {
            let levels = count_with_noun(dialog.0.routes.len(), "level");
            ui.label(format!("One code carries your name and your best routes on {levels}.").dim());
            let name_field = TextField::new("Your name", &mut dialog.0.player_name);
            name_field.default_focus().max_shown_chars(MAX_SHOWN_AUTHOR_CHARS).show(ui);
            true
        });
        if actions.close_if_ended(entity, result) {
            actions.send(CopyReply(dialog.0.clone()));
        }
    });
}
