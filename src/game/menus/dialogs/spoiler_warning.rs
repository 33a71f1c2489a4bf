//! The dialog that warns the player before the solver lab or the editor shows a level's best route. After the
//! player has seen that route, a result on the level no longer counts as made without help.

use bevy::prelude::*;

use crate::game::nav::{OpenLab, RequestSpoiler, SPOILER_WARNING, Screen, SpoilerScreen, StartLevel};
use crate::game::platform::Storage;
use crate::game::ui::Question;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(warn_before_spoiler).add_observer(open_spoiler_screen).add_observer(close_dialog);
}

/// Marks the open dialog.
#[derive(Component)]
struct SpoilerDialog;

/// Opens the screen that the request asked for, without any more warning.
#[derive(Event, Clone)]
struct ConfirmSpoiler(RequestSpoiler);

/// Opens the dialog, unless the player has already reached par without help or has already seen the route. In
/// those cases the requested screen is opened at once.
fn warn_before_spoiler(
    request: On<RequestSpoiler>,
    storage: Res<Storage>,
    screen: Res<State<Screen>>,
    mut commands: Commands,
) {
    let (progress, fingerprint) = (storage.progress(), request.level.fingerprint());
    let best = progress.best(&request.level, &fingerprint);
    let has_unaided_par = best.is_some_and(|best| best.unaided && Some(best.score) == request.par);
    let confirm = ConfirmSpoiler(request.event().clone());
    if has_unaided_par || progress.has_seen_route(&fingerprint) {
        return commands.trigger(confirm);
    }
    let (reason, accept_label) = match request.screen {
        SpoilerScreen::Lab => ("The lab shows a best route.", "Open the lab"),
        SpoilerScreen::Editor(_) => ("The editor shows a best route.", "Open the editor"),
    };
    let question = Question::new("See the best route?", format!("{reason} {SPOILER_WARNING}"), "Not yet");
    let question = question.answer(accept_label, confirm);
    commands.spawn((Name::new("Spoiler dialog"), SpoilerDialog, question, DespawnOnExit(**screen)));
}

/// Closes the dialog when another level starts. A file that is dropped on the window can start one while the
/// dialog is open.
fn close_dialog(_: On<StartLevel>, dialog: Single<Entity, With<SpoilerDialog>>, mut commands: Commands) {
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
