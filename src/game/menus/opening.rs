//! Getting a level that is not at hand: from a file, the clipboard, a bookmark or the generator.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::format;
use crate::format::{Document, ReadError};
use crate::game::input::Gui;
use crate::game::library::{AddFolder, Library, Playable, Source, unplayable};
use crate::game::nav::{Open, Screen, StartLevel};
use crate::game::platform::{Almanac, Job, Urgency};
use crate::game::ui::{Layer, progress_dialog};
use crate::generator::Order;
use crate::store::Bookmark;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(begin)
        .add_observer(finish)
        .add_systems(EguiPrimaryContextPass, show.in_set(Layer::Dialogs));
}

/// The dialog that stands while a level is fetched.
#[derive(Component)]
struct Opening {
    heading: &'static str,
    source: Source,
}

#[derive(Component)]
struct Opened(Result<Playable, String>);

fn reading(
    source: Source,
    read: impl FnOnce() -> Result<Document, ReadError> + Send + 'static,
) -> (Opening, Job<Opened>) {
    let job = Job::new(Urgency::Awaited, |cancel| {
        Opened(
            read().and_then(|document| Playable::read(document, cancel)).map_err(|error| error.to_string()),
        )
    });
    (Opening { heading: "Opening the level", source }, job)
}

fn generating(source: Source, order: Order) -> (Opening, Job<Opened>) {
    let job = Job::metered(Urgency::Awaited, move |cancel, meter| {
        let level = order.fill(cancel, |done| meter.set(done));
        Opened(level.map(Playable::of).map_err(|error| error.to_string()))
    });
    (Opening { heading: "Searching for a good puzzle", source }, job)
}

fn begin(
    open: On<Open>,
    earlier: Query<Entity, With<Opening>>,
    library: Library,
    mut almanac: ResMut<Almanac>,
    mut commands: Commands,
) {
    for opening in &earlier {
        commands.entity(opening).despawn();
    }
    let from_text =
        |source, text: String| reading(source, move || format::read(text.as_bytes(), "Pasted level"));
    let opening = match open.event().clone() {
        Open::Path(path) | Open::Bookmark(Bookmark::File(path)) => {
            let path = path.canonicalize().unwrap_or(path);
            if path.is_dir() {
                commands.trigger(AddFolder(path));
                return commands.set_state(Screen::Levels);
            }
            reading(Source::File(path.clone()), move || format::read_file(&path))
        }
        Open::Bookmark(Bookmark::Campaign(name)) => {
            return match library.built_in(&name).and_then(StartLevel::of_entry) {
                Some(start) => commands.trigger(start),
                None => commands.set_state(Screen::Levels),
            };
        }
        Open::Text(text) | Open::Bookmark(Bookmark::Shared(text)) => from_text(Source::Shared, text),
        Open::Bookmark(Bookmark::Endless(piece, challenge, code)) => {
            from_text(Source::Endless(piece, challenge), code)
        }
        Open::Bookmark(Bookmark::Daily(day, code)) => from_text(Source::Daily(day), code),
        Open::Daily(day) => generating(Source::Daily(day), day.order()),
        Open::Endless(piece, challenge) => generating(
            Source::Endless(piece, challenge),
            Order { piece, challenge, seed: almanac.next_seed() },
        ),
    };
    commands.spawn((Name::new("Opening"), opening));
}

fn finish(_: On<Add, Opened>, opening: Single<(Entity, &Opening, &Opened)>, mut commands: Commands) {
    let (entity, opening, Opened(outcome)) = *opening;
    match outcome {
        Ok(playable) => commands.trigger(StartLevel::new(playable.clone(), opening.source.clone())),
        Err(cause) => {
            crate::cli::tell(format_args!("error: {cause}"));
            commands.trigger(unplayable(cause));
        }
    }
    commands.entity(entity).despawn();
}

fn show(mut gui: Gui, opening: Single<(Entity, &Opening, &Job<Opened>)>) {
    let (entity, opening, job) = *opening;
    gui.dialog(|ctx, menu| {
        if progress_dialog(ctx, opening.heading, job.progress()) {
            menu.close(entity);
        }
    });
}
