//! Sending one's bests on a pack back to its designer.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::format::share::{self, ReplyRoute};
use crate::game::input::Gui;
use crate::game::library::{Library, LibraryLevel};
use crate::game::nav::Screen;
use crate::game::platform::{Clipboard, Preferences};
use crate::game::ui::{
    DialogResult, MAX_SHOWN_AUTHOR_CHARS, Notice, TextField, TextStyleExt, UiLayer, form_dialog_ui,
};
use crate::text::count_with_noun;

const DIALOG_WIDTH: f32 = 420.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_reply_dialog)
        .add_observer(copy_reply)
        .add_systems(EguiPrimaryContextPass, reply_dialog_ui.in_set(UiLayer::Dialogs));
}

/// For the pack that is shown.
#[derive(Event)]
pub struct WriteReply;

/// The dialog in which it is signed.
#[derive(Component)]
struct ReplyDialog(share::Reply);

#[derive(Event)]
struct CopyReply(share::Reply);

fn open_reply_dialog(
    _: On<WriteReply>,
    library: Library,
    preferences: Res<Preferences>,
    mut commands: Commands,
) {
    let Some(pack) = library.shown_pack() else { return };
    let claim = |entry: LibraryLevel| {
        let (playable, best) = (entry.playable()?, entry.best?);
        let name = playable.level.blueprint().name.clone();
        Some(ReplyRoute {
            fingerprint: playable.fingerprint.clone(),
            level_name: name,
            is_unaided: best.unaided,
            stops: best.stops(),
        })
    };
    let claims: Vec<ReplyRoute> = library.levels_of(pack).filter_map(claim).collect();
    if claims.is_empty() {
        return commands.trigger(Notice::toast("A reply carries your bests, so finish a level here first."));
    }
    let reply =
        share::Reply { player_name: preferences.name.clone(), pack_title: pack.name.clone(), routes: claims };
    commands.spawn((Name::new("Reply"), ReplyDialog(reply), DespawnOnExit(Screen::Levels)));
}

fn copy_reply(
    signed: On<CopyReply>,
    mut clipboard: Clipboard,
    mut preferences: ResMut<Preferences>,
    mut commands: Commands,
) {
    let code = signed.0.to_code();
    preferences.name = signed.0.player_name.clone();
    commands.trigger(Notice::code_copied(
        &code,
        "Reply copied. Send it to the designer, who pastes it in the game.",
    ));
    clipboard.write(code);
}

fn reply_dialog_ui(mut gui: Gui, signing: Single<(Entity, &mut ReplyDialog)>) {
    let (entity, mut signing) = signing.into_inner();
    gui.dialog(|ctx, menu| {
        let answer = form_dialog_ui(ctx, "Reply to the designer", DIALOG_WIDTH, "Copy the reply", |ui| {
            let levels = count_with_noun(signing.0.routes.len(), "level");
            ui.label(format!("One code carries your name and your best routes on {levels}.").dim());
            TextField::new("Your name", &mut signing.0.player_name)
                .default_focus()
                .max_shown_chars(MAX_SHOWN_AUTHOR_CHARS)
                .show(ui);
            true
        });
        let Some(answer) = answer else { return };
        menu.close(entity);
        if let DialogResult::Accepted(()) = answer {
            menu.send(CopyReply(signing.0.clone()));
        }
    });
}
