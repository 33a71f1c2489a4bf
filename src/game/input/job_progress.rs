//! The dialog that is shown while the user waits for a background job.

use bevy::prelude::*;

use super::gui::Gui;
use crate::game::platform::Job;
use crate::game::ui::progress_dialog_ui;

/// Returns a system for egui's pass that shows a progress dialog while there is a `Job<T>`.
///
/// The entity of the job is despawned if the user cancels, or if the job panics.
pub fn job_progress_ui<T: Component>(heading: &'static str) -> impl FnMut(Gui, Query<(Entity, &Job<T>)>) {
    move |mut gui, jobs| {
        let Some((entity, job)) = jobs.iter().next() else { return };
        gui.dialog(|ctx, actions| {
            if job.has_panicked() || progress_dialog_ui(ctx, heading, job.progress()) {
                actions.close(entity);
            }
        });
    }
}
