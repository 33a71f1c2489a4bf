//! Reading and then playing a bookmarked level, such as the one that was played last.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use serde::{Deserialize, Serialize};

use super::external::PASTED_LEVEL_NAME;
use crate::format::{self, Document, ReadError};
use crate::game::input::Gui;
use crate::game::library::{LevelSource, Library, PlayableLevel, unplayable_alert};
use crate::game::nav::{OpenBookmark, Screen, StartLevel};
use crate::game::platform::{FileContext, FileRequest, Job, JobContext, JobPriority, JobRequest};
use crate::game::ui::{UiLayer, progress_dialog_ui};
use crate::store::{Bookmark, FileId, Store};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start_reading_level)
        .add_observer(play_read_level)
        .add_systems(EguiPrimaryContextPass, reading_dialog_ui.in_set(UiLayer::Dialogs));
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
            Bookmark::Practice(original, code) => (Self::ShareCode(code), LevelSource::Practice(original)),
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

/// A request to read the level that the player is waiting for.
struct ReadLevelToPlay(StoredLevel);

impl FileRequest for ReadLevelToPlay {
    type Output = CheckLevelToPlay;

    fn run(self, context: &FileContext) -> CheckLevelToPlay {
        CheckLevelToPlay(self.0.read(context.store()))
    }
}

/// A request to check the level that has been read.
#[derive(Serialize, Deserialize)]
struct CheckLevelToPlay(Result<Document, ReadError>);

/// The output of [`CheckLevelToPlay`].
#[derive(Component, Serialize, Deserialize)]
struct LevelToPlay(Result<PlayableLevel, ReadError>);

impl JobRequest for CheckLevelToPlay {
    type Output = LevelToPlay;

    fn run(self, context: &JobContext) -> LevelToPlay {
        LevelToPlay(self.0.and_then(|document| PlayableLevel::from_document(document, &context.cancel)))
    }
}

/// Where the level that is being read comes from.
#[derive(Component)]
struct SourceToPlay(LevelSource);

fn start_reading_level(
    open: On<OpenBookmark>,
    earlier_jobs: Query<Entity, With<SourceToPlay>>,
    library: Library,
    mut commands: Commands,
) {
    for job in &earlier_jobs {
        commands.entity(job).despawn();
    }
    if let Bookmark::Campaign(name) = &open.0 {
        match library.find_built_in(name).and_then(StartLevel::from_library_level) {
            Some(start) => commands.trigger(start),
            None => commands.set_state(Screen::Levels),
        }
    } else if let Some((stored, source)) = StoredLevel::from_bookmark(open.0.clone()) {
        let job = Job::after_reading(JobPriority::Foreground, ReadLevelToPlay(stored));
        commands.spawn((Name::new("Opening"), SourceToPlay(source), job));
    }
}

fn play_read_level(
    _: On<Add, LevelToPlay>,
    read: Single<(Entity, &SourceToPlay, &LevelToPlay)>,
    mut commands: Commands,
) {
    let (entity, SourceToPlay(source), LevelToPlay(result)) = *read;
    match result {
        Ok(playable) => commands.trigger(StartLevel::new(playable.clone(), source.clone())),
        Err(error) => {
            crate::cli::print_to_stderr(format_args!("error: {error}"));
            commands.trigger(unplayable_alert(error));
        }
    }
    commands.entity(entity).despawn();
}

fn reading_dialog_ui(mut gui: Gui, reading: Single<(Entity, &Job<LevelToPlay>)>) {
    let (entity, job) = *reading;
    gui.dialog(|ctx, actions| {
        if job.has_panicked() || progress_dialog_ui(ctx, "Opening the level", job.progress()) {
            actions.close(entity);
        }
    });
}
