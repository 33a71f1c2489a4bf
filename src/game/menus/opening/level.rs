//! Getting a level that is not loaded, and then playing it: the bookmarked level (the one that was played
//! last), or a generated puzzle.
//!
//! Endless is the mode that generates one puzzle after another to suit the player's rating. Its next puzzle
//! is generated ahead of time, so that the player does not have to wait for it.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::external::PASTED_LEVEL_NAME;
use crate::format::{self, Document, ReadError, share};
use crate::game::input::Gui;
use crate::game::library::{LevelSource, Library, PlayableLevel, unplayable_alert};
use crate::game::nav::{OpenLevel, Screen, StartLevel};
use crate::game::platform::{DateAndSeeds, Job, JobContext, JobPriority, JobRequest, Phase, Storage};
use crate::game::round::Round;
use crate::game::ui::{UiLayer, progress_dialog_ui};
use crate::generator::{Day, EndlessRequest};
use crate::store::{Bookmark, EndlessProgress, FileId, ProgressChange, Store};

/// The headings of the progress dialog, while a level is read and while one is generated.
const READING_HEADING: &str = "Opening the level";
const GENERATING_HEADING: &str = "Searching for a good puzzle";

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start_opening_level)
        .add_observer(finish_opening_level)
        .add_systems(Update, prepare_next_puzzles.in_set(Phase::Solve))
        .add_systems(EguiPrimaryContextPass, opening_dialog_ui.in_set(UiLayer::Dialogs));
}

/// Marks the job whose level the player is waiting for, and shows a progress dialog for it.
#[derive(Component)]
struct OpeningDialog {
    heading: &'static str,
    source: LevelSource,
}

/// Where the text of a bookmarked level is.
pub enum StoredLevel {
    File(FileId),
    ShareCode(String),
}

impl StoredLevel {
    /// Returns where the level of `bookmark` is, and its source. Returns `None` for a built-in level.
    pub fn from_bookmark(bookmark: Bookmark) -> Option<(Self, LevelSource)> {
        Some(match bookmark {
            Bookmark::Campaign(_) => return None,
            Bookmark::File(file) => (Self::File(file.clone()), LevelSource::File(file)),
            Bookmark::Shared(code) => (Self::ShareCode(code), LevelSource::Shared),
            Bookmark::UnratedEndless(_, _, code) | Bookmark::Endless(code) => {
                (Self::ShareCode(code), LevelSource::Endless)
            }
            Bookmark::Daily(day, code) => (Self::ShareCode(code), LevelSource::Daily(day)),
        })
    }

    /// Reads the level.
    pub fn read(&self, store: &Store) -> Result<Document, ReadError> {
        match self {
            Self::File(file) => store.files().read_level(file),
            Self::ShareCode(code) => format::read(code.as_bytes(), PASTED_LEVEL_NAME),
        }
    }
}

/// A request for a level to play.
enum GetLevel {
    Stored(StoredLevel),
    Daily(Day),
    /// An endless puzzle, from this seed.
    Endless(EndlessRequest, u64),
}

/// The output of [`GetLevel`]. The error is a message for the player.
#[derive(Component)]
struct LevelToPlay(Result<PlayableLevel, String>);

impl JobRequest for GetLevel {
    type Output = LevelToPlay;

    fn run(self, context: &JobContext) -> LevelToPlay {
        let (cancel, set_progress) = (&context.cancel, |fraction| context.set_progress(fraction));
        let generated = match self {
            Self::Stored(stored) => {
                let document = stored.read(context.store());
                let level = document.and_then(|document| PlayableLevel::from_document(document, cancel));
                return LevelToPlay(level.map_err(|error| error.to_string()));
            }
            Self::Daily(day) => day.puzzle_request().generate(cancel, set_progress),
            Self::Endless(request, seed) => request.generate(seed, cancel, set_progress),
        };
        LevelToPlay(generated.map(PlayableLevel::new).map_err(|error| error.to_string()))
    }
}

fn start_opening_level(
    open: On<OpenLevel>,
    earlier_dialogs: Query<Entity, With<OpeningDialog>>,
    prepared: Query<(Entity, &PreparedPuzzle), Without<OpeningDialog>>,
    library: Library,
    mut storage: ResMut<Storage>,
    mut dates: ResMut<DateAndSeeds>,
    mut commands: Commands,
) {
    for dialog in &earlier_dialogs {
        commands.entity(dialog).despawn();
    }
    if let OpenLevel::Daily(day) | OpenLevel::Bookmark(Bookmark::Daily(day, _)) = *open.event()
        && day == dates.today()
    {
        storage.record(ProgressChange::OpenedDaily(day));
    }
    let progress = storage.progress();
    let (request, heading, source) = match open.event().clone() {
        OpenLevel::Bookmark(Bookmark::Campaign(name)) => {
            return match library.find_built_in(&name).and_then(StartLevel::from_library_level) {
                Some(start) => commands.trigger(start),
                None => commands.set_state(Screen::Levels),
            };
        }
        OpenLevel::Bookmark(bookmark) => {
            let Some((stored, source)) = StoredLevel::from_bookmark(bookmark) else { return };
            (GetLevel::Stored(stored), READING_HEADING, source)
        }
        OpenLevel::Daily(day) => (GetLevel::Daily(day), GENERATING_HEADING, LevelSource::Daily(day)),
        OpenLevel::Endless if let Some((_, code)) = &progress.endless.current_puzzle => {
            (GetLevel::Stored(StoredLevel::ShareCode(code.clone())), READING_HEADING, LevelSource::Endless)
        }
        OpenLevel::Endless => {
            let request =
                EndlessRequest { rating: progress.endless.rating, mechanics: progress.mechanics.clone() };
            let mut puzzle = match prepared.iter().find(|(_, prepared)| prepared.0 == request) {
                Some((entity, _)) => commands.entity(entity),
                None => commands.spawn(puzzle_job(request, dates.next_seed(), JobPriority::Foreground)),
            };
            puzzle.insert(OpeningDialog { heading: GENERATING_HEADING, source: LevelSource::Endless });
            return;
        }
    };
    let job = Job::new(JobPriority::Foreground, request);
    commands.spawn((Name::new("Opening"), OpeningDialog { heading, source }, job));
}

/// Plays the level once the player has asked for it and it is ready, in whichever order those happen.
fn finish_opening_level(
    _: On<Add, (OpeningDialog, LevelToPlay)>,
    opening: Single<(Entity, &OpeningDialog, &LevelToPlay, Has<PreparedPuzzle>)>,
    mut storage: ResMut<Storage>,
    mut commands: Commands,
) {
    let (entity, dialog, LevelToPlay(result), is_new_endless_puzzle) = *opening;
    match result {
        Ok(playable) => {
            if is_new_endless_puzzle {
                let current_puzzle =
                    Some((playable.fingerprint.clone(), share::encode_level(&playable.level, None)));
                let endless = EndlessProgress { current_puzzle, ..storage.progress().endless.clone() };
                storage.record(ProgressChange::Endless(endless));
            }
            commands.trigger(StartLevel::new(playable.clone(), dialog.source.clone()));
        }
        Err(error) => {
            crate::cli::print_to_stderr(format_args!("error: {error}"));
            commands.trigger(unplayable_alert(error));
        }
    }
    commands.entity(entity).despawn();
}

fn opening_dialog_ui(mut gui: Gui, opening: Single<(Entity, &OpeningDialog, &Job<LevelToPlay>)>) {
    let (entity, dialog, job) = *opening;
    gui.dialog(|ctx, actions| {
        if job.has_panicked() || progress_dialog_ui(ctx, dialog.heading, job.progress()) {
            actions.close(entity);
        }
    });
}

/// Marks an entity that holds an endless puzzle for this request, or the job that is generating one.
#[derive(Component)]
struct PreparedPuzzle(EndlessRequest);

/// Returns an entity that generates an endless puzzle.
fn puzzle_job(request: EndlessRequest, seed: u64, priority: JobPriority) -> impl Bundle {
    let job = Job::new(priority, GetLevel::Endless(request.clone(), seed));
    (Name::new("Endless puzzle"), PreparedPuzzle(request), job)
}

/// Generates the puzzles that may be needed next, and drops those that will not be.
///
/// While a puzzle is being played, the next one depends on whether the player succeeds. So one puzzle is
/// generated for success and one for failure.
fn prepare_next_puzzles(
    prepared: Query<(Entity, &PreparedPuzzle, Has<OpeningDialog>)>,
    round: Option<Single<Round>>,
    screen: Res<State<Screen>>,
    storage: Res<Storage>,
    mut dates: ResMut<DateAndSeeds>,
    mut commands: Commands,
) {
    let progress = storage.progress();
    let may_need_puzzle = match **screen {
        Screen::Endless => true,
        Screen::Title => matches!(progress.bookmark, Some(Bookmark::Endless(_))),
        _ => round.is_some_and(|round| *round.source == LevelSource::Endless),
    };
    if !may_need_puzzle {
        return;
    }
    let endless = &progress.endless;
    // The player can skip at any moment, so the puzzle that follows a failure is generated first.
    let ratings = if endless.current_puzzle.is_some() {
        vec![endless.after_failure().rating, endless.after_success().rating]
    } else {
        vec![endless.rating]
    };
    let request_for = |rating| EndlessRequest { rating, mechanics: progress.mechanics.clone() };
    let mut missing: Vec<EndlessRequest> = ratings.into_iter().map(request_for).collect();
    for (entity, PreparedPuzzle(request), is_awaited) in &prepared {
        if !missing.contains(request) && !is_awaited {
            commands.entity(entity).despawn();
        }
        missing.retain(|other| other != request);
    }
    for request in missing {
        commands.spawn(puzzle_job(request, dates.next_seed(), JobPriority::Background));
    }
}
