//! Keeping unsaved work in the data folder, and offering it after a crash.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::draft_file::{DraftFile, FileRevision, FileStamp};
use crate::game::editor::dialogs::CloseDialogs;
use crate::game::editor::state::EditorState;
use crate::game::input::Gui;
use crate::game::nav::Screen;
use crate::game::platform::{Phase, Storage, StoreWarningRaised};
use crate::game::ui::{DialogResult, UiLayer, question_dialog_ui};
use crate::puzzle::Blueprint;
use crate::store::{AbandonedDraft, DraftSlot, SaveRequest};
use crate::text::printable;

const MAX_NAME_CHARS: usize = 60;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(apply_recovery_choice)
        .add_systems(Startup, find_abandoned_drafts)
        .add_systems(Update, autosave_draft.in_set(Phase::Show).run_if(resource_changed::<EditorState>))
        .add_systems(EguiPrimaryContextPass, recovery_dialog_ui.in_set(UiLayer::Dialogs));
}

/// The last is on the screen.
#[derive(Component)]
struct AbandonedDrafts(Vec<AbandonedDraft>);

#[derive(Event, Clone, Copy)]
enum RecoveryChoice {
    Recover,
    Discard,
    AskNextTime,
}

fn find_abandoned_drafts(storage: Res<Storage>, mut commands: Commands) {
    let found = DraftSlot::find_abandoned(&storage.folder);
    for report in found.warnings {
        commands.trigger(StoreWarningRaised(report));
    }
    commands.spawn((Name::new("Abandoned drafts"), AbandonedDrafts(found.value)));
}

fn autosave_draft(
    bench: Res<EditorState>,
    storage: Res<Storage>,
    mut kept: Local<Option<(Blueprint, Option<PathBuf>)>>,
) {
    // After a crash nothing would show that the file holds another program's changes.
    let file = bench.file().save_path().filter(|_| !bench.file().has_changed_on_disk);
    let unsaved = bench.has_unsaved_work().then(|| (bench.blueprint(), file));
    if kept.as_ref().map(|(plan, file)| (plan, file.as_deref())) != unsaved {
        *kept = unsaved.map(|(plan, file)| (plan.clone(), file.map(Path::to_owned)));
        storage.save(SaveRequest::Draft(kept.clone()));
    }
}

fn recovery_dialog_ui(mut gui: Gui, abandoned: Single<&AbandonedDrafts>) {
    let Some(AbandonedDraft { blueprint: plan, .. }) = abandoned.0.last() else { return };
    let name = printable(&plan.name, MAX_NAME_CHARS);
    let text = format!("The game stopped while “{name}” had unsaved changes in the editor.");
    let answers = vec![("Recover it", RecoveryChoice::Recover), ("Throw it away", RecoveryChoice::Discard)];
    gui.dialog(|ctx, menu| {
        match question_dialog_ui(ctx, "Unsaved work was found", &text, answers, "Ask me next time") {
            Some(DialogResult::Accepted(fate)) => menu.send(fate),
            Some(DialogResult::Cancelled) => menu.send(RecoveryChoice::AskNextTime),
            None => {}
        }
    });
}

fn apply_recovery_choice(
    fate: On<RecoveryChoice>,
    mut abandoned: Single<&mut AbandonedDrafts>,
    mut bench: ResMut<EditorState>,
    storage: Res<Storage>,
    mut commands: Commands,
) {
    let Some(AbandonedDraft { blueprint: plan, file, slot }) = abandoned.0.pop() else { return };
    match *fate {
        RecoveryChoice::AskNextTime => {}
        RecoveryChoice::Discard => slot.clear(),
        RecoveryChoice::Recover => {
            let unchanged = file.as_deref().filter(|file| slot.is_newer_than(file));
            let origin = DraftFile {
                stamp: unchanged.and_then(FileStamp::of),
                revision: unchanged.map(FileRevision::of).unwrap_or_default(),
                path: file,
                ..default()
            };
            commands.trigger(CloseDialogs);
            *bench = EditorState::new(plan, origin);
            storage.save(SaveRequest::UseDraftSlot(slot));
            // There is one workbench, so any other drafts wait for the next start.
            abandoned.0.clear();
            commands.set_state_if_neq(Screen::Editor);
        }
    }
}
