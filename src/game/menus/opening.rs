//! Getting a level that is not at hand: from a bookmark or the generator.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::format::{self, Document, ReadError, share};
use crate::game::input::Gui;
use crate::game::library::{Library, Playable, Source, unplayable};
use crate::game::nav::{Open, Screen, StartLevel};
use crate::game::platform::{Almanac, Job, Storage, Urgency};
use crate::game::ui::{Layer, progress_dialog};
use crate::generator::{GenerateError, Wish};
use crate::puzzle::Level;
use crate::store::{Bookmark, Change, Ladder};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(begin)
        .add_observer(finish)
        .add_systems(EguiPrimaryContextPass, show.in_set(Layer::Dialogs));
}

/// The dialog that stands while a level is fetched.
#[derive(Component)]
pub(super) struct Opening {
    heading: &'static str,
    source: Source,
}

#[derive(Component)]
struct Opened(Result<Playable, String>);

/// An endless puzzle that is made, or being made, for when it is wanted.
#[derive(Component)]
pub(super) struct Prepared(pub Wish);

const SEARCHING: &str = "Searching for a good puzzle";

impl From<Result<Level, GenerateError>> for Opened {
    fn from(level: Result<Level, GenerateError>) -> Self {
        Self(level.map(Playable::of).map_err(|error| error.to_string()))
    }
}

pub(super) fn prepare(wish: Wish, seed: u64, urgency: Urgency) -> impl Bundle {
    let prepared = Prepared(wish.clone());
    let job = Job::metered(urgency, move |cancel, meter| {
        Opened::from(wish.fill(seed, cancel, |done| meter.set(done)))
    });
    (Name::new("Endless puzzle"), prepared, job)
}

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

fn begin(
    open: On<Open>,
    earlier: Query<Entity, With<Opening>>,
    prepared: Query<(Entity, &Prepared), Without<Opening>>,
    library: Library,
    mut storage: ResMut<Storage>,
    mut almanac: ResMut<Almanac>,
    mut commands: Commands,
) {
    for opening in &earlier {
        commands.entity(opening).despawn();
    }
    if let Open::Daily(day) | Open::Bookmark(Bookmark::Daily(day, _)) = *open.event()
        && day == almanac.today()
    {
        storage.record(Change::OpenedDaily(day));
    }
    let from_text =
        |source, text: String| reading(source, move || format::read(text.as_bytes(), "Pasted level"));
    let opening = match open.event().clone() {
        Open::Bookmark(Bookmark::File(path)) => {
            reading(Source::File(path.clone()), move || format::read_file(&path))
        }
        Open::Bookmark(Bookmark::Campaign(name)) => {
            return match library.built_in(&name).and_then(StartLevel::of_entry) {
                Some(start) => commands.trigger(start),
                None => commands.set_state(Screen::Levels),
            };
        }
        Open::Bookmark(Bookmark::Shared(text)) => from_text(Source::Shared, text),
        Open::Bookmark(Bookmark::Endless(_, _, code) | Bookmark::Ladder(code)) => {
            from_text(Source::Endless, code)
        }
        Open::Bookmark(Bookmark::Daily(day, code)) => from_text(Source::Daily(day), code),
        Open::Daily(day) => (
            Opening { heading: SEARCHING, source: Source::Daily(day) },
            Job::metered(Urgency::Awaited, move |cancel, meter| {
                day.order().fill(cancel, |done| meter.set(done)).into()
            }),
        ),
        Open::Endless if let Some((_, code)) = &storage.progress().ladder.dealt => {
            from_text(Source::Endless, code.clone())
        }
        Open::Endless => {
            let progress = storage.progress();
            let wish = Wish { rating: progress.ladder.rating, mechanics: progress.mechanics.clone() };
            let ready = prepared.iter().find(|(_, prepared)| prepared.0 == wish).map(|(entity, _)| entity);
            let puzzle = ready
                .unwrap_or_else(|| commands.spawn(prepare(wish, almanac.next_seed(), Urgency::Awaited)).id());
            commands.entity(puzzle).insert(Opening { heading: SEARCHING, source: Source::Endless });
            return;
        }
    };
    commands.spawn((Name::new("Opening"), opening));
}

fn finish(
    _: On<Add, (Opening, Opened)>,
    opening: Single<(Entity, &Opening, &Opened, Has<Prepared>)>,
    mut storage: ResMut<Storage>,
    mut commands: Commands,
) {
    let (entity, opening, Opened(outcome), is_new_deal) = *opening;
    match outcome {
        Ok(playable) => {
            if is_new_deal {
                let dealt = Some((playable.fingerprint.clone(), share::encode(&playable.level, None)));
                let ladder = Ladder { dealt, ..storage.progress().ladder.clone() };
                storage.record(Change::Ladder(ladder));
            }
            commands.trigger(StartLevel::new(playable.clone(), opening.source.clone()));
        }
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
        if job.has_panicked() || progress_dialog(ctx, opening.heading, job.progress()) {
            menu.close(entity);
        }
    });
}
