//! Noticing that another program changed the open file.

use std::path::PathBuf;

use bevy::prelude::*;

use super::desk::Desk;
use super::dialog::Dialog;
use super::intent::Reload;
use super::origin::Stamp;
use super::questions::Question;
use super::workbench::Workbench;
use crate::game::nav::Screen;
use crate::game::platform::{Phase, Waker, Watch};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, notice_changes.in_set(Phase::Act).run_if(in_state(Screen::Editor)))
        .add_systems(Update, watch_file.in_set(Phase::Show));
}

#[derive(Component)]
struct Watched(Option<PathBuf>);

/// The watch only wakes the app. Where none can be set, a change is still seen with the next input.
fn watch_file(
    bench: Res<Workbench>,
    desk: Single<(Entity, Option<&Watched>), With<Desk>>,
    waker: Res<Waker>,
    mut commands: Commands,
) {
    let ((desk, watched), path) = (*desk, &bench.origin().path);
    if watched.is_some_and(|watched| watched.0 == *path) {
        return;
    }
    let mut desk = commands.entity(desk);
    desk.insert(Watched(path.clone())).remove::<Watch>();
    if let Some(path) = path {
        desk.insert(Watch::of_file(path, waker.clone()));
    }
}

fn notice_changes(mut bench: ResMut<Workbench>, dialogs: Query<(), With<Dialog>>, mut commands: Commands) {
    // An empty file is one that a text editor is in the middle of writing.
    let stamp = bench.origin().path.as_deref().and_then(Stamp::of).filter(|stamp| stamp.length > 0);
    if stamp.is_none() || stamp == bench.origin().stamp || !dialogs.is_empty() {
        return;
    }
    bench.origin_mut().stamp = stamp;
    bench.origin_mut().is_outdated = true;
    if bench.has_unsaved_work() {
        commands.spawn(Question::ChangedOnDisk);
    } else {
        commands.trigger(Reload);
    }
}
