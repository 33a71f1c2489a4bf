//! The dialog that stands while the user waits for a job.

use bevy::prelude::*;

use super::gui::Gui;
use crate::game::platform::Job;
use crate::game::ui::progress_dialog_ui;

/// A system for egui's pass. Cancelling despawns the job's entity.
pub fn job_progress_ui<T: Component>(heading: &'static str) -> impl FnMut(Gui, Query<(Entity, &Job<T>)>) {
    move |mut gui, jobs| {
        let Some((entity, job)) = jobs.iter().next() else { return };
        gui.dialog(|ctx, menu| {
            if job.has_panicked() || progress_dialog_ui(ctx, heading, job.progress()) {
                menu.close(entity);
            }
        });
    }
}
