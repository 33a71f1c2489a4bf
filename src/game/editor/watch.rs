//! Noticing that another program changed the open file.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;

use super::Workbench;
use super::dialogs::Dialog;
use super::files::Answer;
use super::origin::Stamp;
use crate::game::nav::Screen;
use crate::game::platform::{Phase, Workers};

const INTERVAL: Duration = Duration::from_millis(500);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (keep_lookout, notice_changes.run_if(in_state(Screen::Editor))).in_set(Phase::Act),
    );
}

/// Keeps a thread on the open file that wakes the app when it changes. The thread ends when its
/// path is dropped here.
fn keep_lookout(bench: Res<Workbench>, workers: Res<Workers>, mut watched: Local<Option<Arc<PathBuf>>>) {
    if watched.as_deref() == bench.origin().path.as_ref() {
        return;
    }
    *watched = bench.origin().path.clone().map(Arc::new);
    if let Some(path) = watched.as_ref().map(Arc::downgrade) {
        let (wake, mut last) = (workers.waker(), bench.origin().stamp);
        std::thread::spawn(move || {
            while let Some(stamp) = path.upgrade().map(|path| Stamp::of(&path)) {
                if std::mem::replace(&mut last, stamp) != stamp {
                    wake();
                }
                std::thread::sleep(INTERVAL);
            }
        });
    }
}

fn notice_changes(mut bench: ResMut<Workbench>, mut dialog: ResMut<Dialog>, mut commands: Commands) {
    // An empty file is one that a text editor is in the middle of writing.
    let stamp = bench.origin().path.as_deref().and_then(Stamp::of).filter(|stamp| stamp.length > 0);
    if stamp.is_some() && stamp != bench.origin().stamp && matches!(*dialog, Dialog::None) {
        let origin = bench.origin_mut();
        (origin.stamp, origin.is_outdated) = (stamp, true);
        if bench.has_unsaved_work() {
            *dialog = Dialog::ChangedOnDisk;
        } else {
            commands.trigger(Answer::Reload);
        }
    }
}
