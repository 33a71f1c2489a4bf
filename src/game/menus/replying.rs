//! Sending one's bests on a pack back to its designer.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::format::share::{self, Claim};
use crate::game::input::Gui;
use crate::game::library::{Entry, Library};
use crate::game::nav::Screen;
use crate::game::platform::{Clipboard, Preferences};
use crate::game::ui::{Field, Layer, Notice, Reply, SHOWN_AUTHOR, Typeset, form};
use crate::text::counted;

const WIDTH: f32 = 420.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(begin)
        .add_observer(copy)
        .add_systems(EguiPrimaryContextPass, show.in_set(Layer::Dialogs));
}

/// For the pack that is shown.
#[derive(Event)]
pub(super) struct WriteReply;

/// The dialog in which it is signed.
#[derive(Component)]
struct Signing(share::Reply);

#[derive(Event)]
struct Signed(share::Reply);

fn begin(_: On<WriteReply>, library: Library, preferences: Res<Preferences>, mut commands: Commands) {
    let Some(pack) = library.shown() else { return };
    let claim = |entry: Entry| {
        let (playable, best) = (entry.playable()?, entry.best?);
        let name = playable.level.blueprint().name.clone();
        Some(Claim { level: playable.fingerprint.clone(), name, unaided: best.unaided, route: best.stops() })
    };
    let claims: Vec<Claim> = library.entries(pack).filter_map(claim).collect();
    if claims.is_empty() {
        return commands.trigger(Notice::toast("A reply carries your bests, so finish a level here first."));
    }
    let reply = share::Reply { from: preferences.name.clone(), pack: pack.name.clone(), claims };
    commands.spawn((Name::new("Reply"), Signing(reply), DespawnOnExit(Screen::Levels)));
}

fn copy(
    signed: On<Signed>,
    mut clipboard: Clipboard,
    mut preferences: ResMut<Preferences>,
    mut commands: Commands,
) {
    let code = signed.0.code();
    preferences.name = signed.0.from.clone();
    commands.trigger(Notice::code_copied(
        &code,
        "Reply copied. Send it to the designer, who pastes it in the game.",
    ));
    clipboard.write(code);
}

fn show(mut gui: Gui, signing: Single<(Entity, &mut Signing)>) {
    let (entity, mut signing) = signing.into_inner();
    gui.dialog(|ctx, menu| {
        let answer = form(ctx, "Reply to the designer", WIDTH, "Copy the reply", |ui| {
            let levels = counted(signing.0.claims.len(), "level");
            ui.label(format!("One code carries your name and your best routes on {levels}.").dim());
            Field::new("Your name", &mut signing.0.from).first().shown_up_to(SHOWN_AUTHOR).show(ui);
            true
        });
        let Some(answer) = answer else { return };
        menu.close(entity);
        if let Reply::Chose(()) = answer {
            menu.send(Signed(signing.0.clone()));
        }
    });
}
