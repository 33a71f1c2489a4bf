//! The question that stands before a screen that shows a level's best route.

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

#[derive(Component)]
struct SpoilerDialog(RequestSpoiler);

#[derive(Event)]
struct ConfirmSpoiler(RequestSpoiler);

fn warn_before_spoiler(
    spoil: On<RequestSpoiler>,
    storage: Res<Storage>,
    screen: Res<State<Screen>>,
    mut commands: Commands,
) {
    let (progress, fingerprint) = (storage.progress(), spoil.level.fingerprint());
    let best = progress.best(&spoil.level, &fingerprint);
    let has_nothing_to_lose = best.is_some_and(|best| best.unaided && Some(best.score) == spoil.par);
    if has_nothing_to_lose || progress.has_seen_route(&fingerprint) {
        commands.trigger(ConfirmSpoiler(spoil.event().clone()));
    } else {
        commands.spawn((Name::new("Warning"), SpoilerDialog(spoil.event().clone()), DespawnOnExit(**screen)));
    }
}

/// A file that is dropped on the window can replace the level that the question is about.
fn close_spoiler_dialog(
    _: On<StartLevel>,
    question: Single<Entity, With<SpoilerDialog>>,
    mut commands: Commands,
) {
    commands.entity(*question).despawn();
}

fn open_spoiler_screen(go: On<ConfirmSpoiler>, mut storage: ResMut<Storage>, mut commands: Commands) {
    let RequestSpoiler { level, screen: by, .. } = go.0.clone();
    match by {
        SpoilerScreen::Lab => {
            storage.record_route_seen(&level.fingerprint());
            commands.trigger(OpenLab(level));
        }
        // The editor notes for itself each level that it shows.
        SpoilerScreen::Editor(edit) => commands.trigger(edit),
    }
}

fn spoiler_dialog_ui(mut gui: Gui, question: Single<(Entity, &SpoilerDialog)>) {
    let (entity, SpoilerDialog(spoil)) = *question;
    let place = match spoil.screen {
        SpoilerScreen::Lab => "lab",
        SpoilerScreen::Editor(_) => "editor",
    };
    gui.dialog(|ctx, menu| {
        let text = format!("The {place} shows a best route. {SPOILER_WARNING}");
        let reply = question_dialog_ui(
            ctx,
            "See the best route?",
            &text,
            vec![(&format!("Open the {place}"), ())],
            "Not yet",
        );
        let Some(reply) = reply else { return };
        menu.close(entity);
        if let DialogResult::Accepted(()) = reply {
            menu.send(ConfirmSpoiler(spoil.clone()));
        }
    });
}
