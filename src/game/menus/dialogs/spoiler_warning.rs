//! The dialog that warns the player before the lab or the editor shows a level's best route.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::game::input::Gui;
use crate::game::nav::{OpenLab, RequestSpoiler, SPOILER_WARNING, Screen, SpoilerScreen, StartLevel};
use crate::game::platform::Storage;
use crate::game::ui::{DialogResult, UiLayer, question_dialog_ui};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(warn_before_spoiler)
        .add_observer(open_spoiler_screen)
        .add_observer(close_spoiler_dialog)
        .add_systems(EguiPrimaryContextPass, spoiler_dialog_ui.in_set(UiLayer::Dialogs));
}

/// The open dialog, with the request that waits for its answer.
#[derive(Component)]
struct SpoilerDialog(RequestSpoiler);

/// Opens the screen that the request asked for, without any more warning.
#[derive(Event)]
struct ConfirmSpoiler(RequestSpoiler);

/// Opens the dialog, unless the player has nothing to lose: par was reached without help, or the route has
/// been seen already. In those cases the screen is opened at once.
fn warn_before_spoiler(
    request: On<RequestSpoiler>,
    storage: Res<Storage>,
    screen: Res<State<Screen>>,
    mut commands: Commands,
) {
    let (progress, fingerprint) = (storage.progress(), request.level.fingerprint());
    let best = progress.best(&request.level, &fingerprint);
    let has_unaided_par = best.is_some_and(|best| best.unaided && Some(best.score) == request.par);
    if has_unaided_par || progress.has_seen_route(&fingerprint) {
        commands.trigger(ConfirmSpoiler(request.event().clone()));
    } else {
        let dialog = SpoilerDialog(request.event().clone());
        commands.spawn((Name::new("Spoiler dialog"), dialog, DespawnOnExit(**screen)));
    }
}

/// Closes the dialog when another level starts. A file that is dropped on the window can start one while the
/// dialog is open.
fn close_spoiler_dialog(
    _: On<StartLevel>,
    dialog: Single<Entity, With<SpoilerDialog>>,
    mut commands: Commands,
) {
    commands.entity(*dialog).despawn();
}

fn open_spoiler_screen(event: On<ConfirmSpoiler>, mut storage: ResMut<Storage>, mut commands: Commands) {
    let RequestSpoiler { level, screen, .. } = event.0.clone();
    match screen {
        SpoilerScreen::Lab => {
            storage.record_route_seen(&level.fingerprint());
            commands.trigger(OpenLab(level));
        }
        // The editor itself records that the route was seen, for each level that it shows.
        SpoilerScreen::Editor(open_editor) => commands.trigger(open_editor),
    }
}

fn spoiler_dialog_ui(mut gui: Gui, dialog: Single<(Entity, &SpoilerDialog)>) {
    let (entity, SpoilerDialog(request)) = *dialog;
    let (reason, accept_label) = match request.screen {
        SpoilerScreen::Lab => ("The lab shows a best route.", "Open the lab"),
        SpoilerScreen::Editor(_) => ("The editor shows a best route.", "Open the editor"),
    };
    gui.dialog(|ctx, actions| {
        let text = format!("{reason} {SPOILER_WARNING}");
        let answers = vec![(accept_label, ())];
        let result = question_dialog_ui(ctx, "See the best route?", &text, answers, "Not yet");
        let Some(result) = result else { return };
        actions.close(entity);
        if let DialogResult::Accepted(()) = result {
            actions.send(ConfirmSpoiler(request.clone()));
        }
    });
}
