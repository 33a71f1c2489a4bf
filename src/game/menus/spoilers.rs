//! The question that stands before a screen that shows a level's best route.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::game::input::Gui;
use crate::game::nav::{PRICE, Screen, Spoil, Spoiler, StartLevel, Study};
use crate::game::platform::Storage;
use crate::game::ui::{Layer, Reply, ask};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(ask_if_it_matters)
        .add_observer(go_ahead)
        .add_observer(close_question)
        .add_systems(EguiPrimaryContextPass, show.in_set(Layer::Dialogs));
}

#[derive(Component)]
struct Question(Spoil);

#[derive(Event)]
struct GoAhead(Spoil);

fn ask_if_it_matters(
    spoil: On<Spoil>,
    storage: Res<Storage>,
    screen: Res<State<Screen>>,
    mut commands: Commands,
) {
    let (progress, fingerprint) = (storage.progress(), spoil.level.fingerprint());
    let best = progress.best(&spoil.level, &fingerprint);
    let has_nothing_to_lose = best.is_some_and(|best| best.unaided && Some(best.score) == spoil.par);
    if has_nothing_to_lose || progress.has_seen_route(&fingerprint) {
        commands.trigger(GoAhead(spoil.event().clone()));
    } else {
        commands.spawn((Name::new("Warning"), Question(spoil.event().clone()), DespawnOnExit(**screen)));
    }
}

/// A file that is dropped on the window can replace the level that the question is about.
fn close_question(_: On<StartLevel>, question: Single<Entity, With<Question>>, mut commands: Commands) {
    commands.entity(*question).despawn();
}

fn go_ahead(go: On<GoAhead>, mut storage: ResMut<Storage>, mut commands: Commands) {
    let Spoil { level, by, .. } = go.0.clone();
    match by {
        Spoiler::Lab { home } => {
            storage.note_route_seen(&level.fingerprint());
            commands.trigger(Study { level, home });
        }
        // The editor notes for itself each level that it shows.
        Spoiler::Editor(edit) => commands.trigger(edit),
    }
}

fn show(mut gui: Gui, question: Single<(Entity, &Question)>) {
    let (entity, Question(spoil)) = *question;
    let place = match spoil.by {
        Spoiler::Lab { .. } => "lab",
        Spoiler::Editor(_) => "editor",
    };
    gui.dialog(|ctx, menu| {
        let text = format!("The {place} shows a best route. {PRICE}");
        let reply =
            ask(ctx, "See the best route?", &text, vec![(&format!("Open the {place}"), ())], "Not yet");
        let Some(reply) = reply else { return };
        menu.close(entity);
        if let Reply::Chose(()) = reply {
            menu.send(GoAhead(spoil.clone()));
        }
    });
}
