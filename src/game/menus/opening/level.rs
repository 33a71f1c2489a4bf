//! Getting a level that is not at hand: from a bookmark or the generator.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::format::{self, Document, ReadError, share};
use crate::game::input::Gui;
use crate::game::library::{LevelSource, Library, PlayableLevel, unplayable_alert};
use crate::game::nav::{OpenLevel, Screen, StartLevel};
use crate::game::platform::{DateAndSeeds, Job, JobPriority, Storage};
use crate::game::ui::{UiLayer, progress_dialog_ui};
use crate::generator::{EndlessRequest, GenerateError};
use crate::puzzle::Level;
use crate::store::{Bookmark, EndlessProgress, ProgressChange};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start_opening_level)
        .add_observer(finish_opening_level)
        .add_systems(EguiPrimaryContextPass, opening_dialog_ui.in_set(UiLayer::Dialogs));
}

/// The dialog that stands while a level is fetched.
#[derive(Component)]
pub struct OpeningDialog {
    heading: &'static str,
    source: LevelSource,
}

#[derive(Component)]
struct OpenLevelResult(Result<PlayableLevel, String>);

/// An endless puzzle that is made, or being made, for when it is wanted.
#[derive(Component)]
pub struct PreparedPuzzle(pub EndlessRequest);

const SEARCHING_HEADING: &str = "Searching for a good puzzle";

impl From<Result<Level, GenerateError>> for OpenLevelResult {
    fn from(level: Result<Level, GenerateError>) -> Self {
        Self(level.map(PlayableLevel::new).map_err(|error| error.to_string()))
    }
}

pub fn prepare_endless_puzzle(wish: EndlessRequest, seed: u64, urgency: JobPriority) -> impl Bundle {
    let prepared = PreparedPuzzle(wish.clone());
    let job = Job::with_progress(urgency, move |cancel, meter| {
        OpenLevelResult::from(wish.generate(seed, cancel, |done| meter.set_progress(done)))
    });
    (Name::new("Endless puzzle"), prepared, job)
}

fn read_level_job(
    source: LevelSource,
    read: impl FnOnce() -> Result<Document, ReadError> + Send + Sync + 'static,
) -> (OpeningDialog, Job<OpenLevelResult>) {
    let job = Job::from_closure(JobPriority::Foreground, |cancel| {
        OpenLevelResult(
            read()
                .and_then(|document| PlayableLevel::from_document(document, cancel))
                .map_err(|error| error.to_string()),
        )
    });
    (OpeningDialog { heading: "Opening the level", source }, job)
}

fn start_opening_level(
    open: On<OpenLevel>,
    earlier: Query<Entity, With<OpeningDialog>>,
    prepared: Query<(Entity, &PreparedPuzzle), Without<OpeningDialog>>,
    library: Library,
    mut storage: ResMut<Storage>,
    mut almanac: ResMut<DateAndSeeds>,
    mut commands: Commands,
) {
    for opening in &earlier {
        commands.entity(opening).despawn();
    }
    if let OpenLevel::Daily(day) | OpenLevel::Bookmark(Bookmark::Daily(day, _)) = *open.event()
        && day == almanac.today()
    {
        storage.record(ProgressChange::OpenedDaily(day));
    }
    let from_text =
        |source, text: String| read_level_job(source, move || format::read(text.as_bytes(), "Pasted level"));
    let opening = match open.event().clone() {
        OpenLevel::Bookmark(Bookmark::File(path)) => {
            read_level_job(LevelSource::File(path.clone()), move || format::read_file(&path))
        }
        OpenLevel::Bookmark(Bookmark::Campaign(name)) => {
            return match library.find_built_in(&name).and_then(StartLevel::from_library_level) {
                Some(start) => commands.trigger(start),
                None => commands.set_state(Screen::Levels),
            };
        }
        OpenLevel::Bookmark(Bookmark::Shared(text)) => from_text(LevelSource::Shared, text),
        OpenLevel::Bookmark(Bookmark::Endless(_, _, code) | Bookmark::Ladder(code)) => {
            from_text(LevelSource::Endless, code)
        }
        OpenLevel::Bookmark(Bookmark::Daily(day, code)) => from_text(LevelSource::Daily(day), code),
        OpenLevel::Daily(day) => (
            OpeningDialog { heading: SEARCHING_HEADING, source: LevelSource::Daily(day) },
            Job::with_progress(JobPriority::Foreground, move |cancel, meter| {
                day.puzzle_request().generate(cancel, |done| meter.set_progress(done)).into()
            }),
        ),
        OpenLevel::Endless if let Some((_, code)) = &storage.progress().ladder.dealt => {
            from_text(LevelSource::Endless, code.clone())
        }
        OpenLevel::Endless => {
            let progress = storage.progress();
            let wish =
                EndlessRequest { rating: progress.ladder.rating, mechanics: progress.mechanics.clone() };
            let ready = prepared.iter().find(|(_, prepared)| prepared.0 == wish).map(|(entity, _)| entity);
            let puzzle = ready.unwrap_or_else(|| {
                commands
                    .spawn(prepare_endless_puzzle(wish, almanac.next_seed(), JobPriority::Foreground))
                    .id()
            });
            commands
                .entity(puzzle)
                .insert(OpeningDialog { heading: SEARCHING_HEADING, source: LevelSource::Endless });
            return;
        }
    };
    commands.spawn((Name::new("Opening"), opening));
}

fn finish_opening_level(
    _: On<Add, (OpeningDialog, OpenLevelResult)>,
    opening: Single<(Entity, &OpeningDialog, &OpenLevelResult, Has<PreparedPuzzle>)>,
    mut storage: ResMut<Storage>,
    mut commands: Commands,
) {
    let (entity, opening, OpenLevelResult(outcome), is_new_deal) = *opening;
    match outcome {
        Ok(playable) => {
            if is_new_deal {
                let dealt = Some((playable.fingerprint.clone(), share::encode_level(&playable.level, None)));
                let ladder = EndlessProgress { dealt, ..storage.progress().ladder.clone() };
                storage.record(ProgressChange::Ladder(ladder));
            }
            commands.trigger(StartLevel::new(playable.clone(), opening.source.clone()));
        }
        Err(cause) => {
            crate::cli::print_to_stderr(format_args!("error: {cause}"));
            commands.trigger(unplayable_alert(cause));
        }
    }
    commands.entity(entity).despawn();
}

fn opening_dialog_ui(mut gui: Gui, opening: Single<(Entity, &OpeningDialog, &Job<OpenLevelResult>)>) {
    let (entity, opening, job) = *opening;
    gui.dialog(|ctx, menu| {
        if job.has_panicked() || progress_dialog_ui(ctx, opening.heading, job.progress()) {
            menu.close(entity);
        }
    });
}
