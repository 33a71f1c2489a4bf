//! Finding out which of the recently opened files no longer exist, so that the menu can grey them out.

use bevy::prelude::*;
use bevy::window::WindowFocused;

use crate::game::editor::board::EditorBoard;
use crate::game::nav::Screen;
use crate::game::platform::{FileContext, FileRequest, Job, JobPriority, Phase, Preferences};
use crate::store::FileId;

pub(super) fn plugin(app: &mut App) {
    let may_have_changed = state_changed::<Screen>
        .or_eager(resource_changed::<Preferences>)
        .or_eager(on_message::<WindowFocused>);
    app.add_systems(Update, check_recent_files.in_set(Phase::Solve).run_if(may_have_changed));
}

/// The recent files that do not exist. This component is on the entity of the editor's board.
#[derive(Component)]
pub struct MissingFiles(pub Vec<FileId>);

/// A request to find out which of these files do not exist.
struct FindMissingFiles(Vec<FileId>);

impl FileRequest for FindMissingFiles {
    type Output = MissingFiles;

    fn run(self, context: &FileContext) -> MissingFiles {
        MissingFiles(self.0.into_iter().filter(|file| !context.store().files().is_file(file)).collect())
    }
}

fn check_recent_files(
    board: Single<Entity, With<EditorBoard>>,
    preferences: Res<Preferences>,
    mut commands: Commands,
) {
    let request = FindMissingFiles(preferences.recent.clone());
    commands.entity(*board).insert(Job::with_files(JobPriority::Files, request));
}
