//! What the desktop asks of the window: to take a dropped file, or to close.
//!
//! Like other input, these requests wait while a [file task](super::file_task) runs, such as opening or
//! saving a file.

use bevy::prelude::*;
use bevy::window::WindowCloseRequested;

use super::{Phase, no_file_task_is_running};
use crate::store::FileId;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, no_file_task_is_running.pipe(forward_window_events).in_set(Phase::Act));
}

/// Triggered when the user drops a file or a folder on the window.
#[derive(Event)]
pub struct FileDropped(pub FileId);

/// Triggered when the user asks to close the window.
#[derive(Event)]
pub struct CloseRequested;

/// Collects the requests, and triggers their events once `can_forward` is true.
fn forward_window_events(
    In(can_forward): In<bool>,
    mut drops: MessageReader<FileDragAndDrop>,
    mut close_requests: MessageReader<WindowCloseRequested>,
    mut dropped_files: Local<Vec<FileId>>,
    mut is_close_requested: Local<bool>,
    mut commands: Commands,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            dropped_files.push(FileId::new(path_buf));
        }
    }
    *is_close_requested |= close_requests.read().count() > 0;
    if can_forward {
        for file in dropped_files.drain(..) {
            commands.trigger(FileDropped(file));
        }
        if std::mem::take(&mut *is_close_requested) {
            commands.trigger(CloseRequested);
        }
    }
}
