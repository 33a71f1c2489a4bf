//! Keeping a copy of unsaved work in the data folder, and offering it after a crash.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::draft_file::DraftFile;
use crate::game::editor::dialogs::CloseDialogs;
use crate::game::editor::state::EditorState;
use crate::game::input::Gui;
use crate::game::nav::Screen;
use crate::game::platform::{Phase, Storage};
use crate::game::ui::{DialogResult, UiLayer, question_dialog_ui};
use crate::store::{AbandonedDraft, SaveRequest, UnsavedDraft};
use crate::text::printable;

const MAX_NAME_CHARS: usize = 60;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(apply_recovery_choice)
        .add_systems(Update, autosave_draft.in_set(Phase::Show).run_if(resource_changed::<EditorState>))
        .add_systems(EguiPrimaryContextPass, recovery_dialog_ui.in_set(UiLayer::Dialogs));
}

/// What the user wants done with the last of the abandoned drafts, which is the one on the screen.
#[derive(Event, Clone, Copy)]
enum RecoveryChoice {
    Recover,
    Discard,
    AskNextTime,
}

fn autosave_draft(
    editor: Res<EditorState>,
    storage: Res<Storage>,
    mut last_saved: Local<Option<UnsavedDraft>>,
) {
    // A file that another program has changed is left out. After a crash, nothing would show that saving the
    // recovered draft destroys those changes.
    let file = editor.file().save_target().filter(|_| !editor.file().has_changed_on_disk);
    let unsaved = editor.has_unsaved_work().then(|| (editor.blueprint(), file));
    if last_saved.as_ref().map(|draft| (&draft.blueprint, draft.file.as_ref())) != unsaved {
        *last_saved = unsaved
            .map(|(blueprint, file)| UnsavedDraft { blueprint: blueprint.clone(), file: file.cloned() });
        storage.save(SaveRequest::Draft(last_saved.clone()));
    }
}

fn recovery_dialog_ui(mut gui: Gui, storage: Res<Storage>) {
    let Some(AbandonedDraft { draft, .. }) = storage.abandoned_drafts.last() else { return };
    let name = printable(&draft.blueprint.name, MAX_NAME_CHARS);
    let text = format!("The game stopped while “{name}” had unsaved changes in the editor.");
    let answers = vec![("Recover it", RecoveryChoice::Recover), ("Throw it away", RecoveryChoice::Discard)];
    gui.dialog(|ctx, actions| {
        match question_dialog_ui(ctx, "Unsaved work was found", &text, answers, "Ask me next time") {
            Some(DialogResult::Accepted(choice)) => actions.send(choice),
            Some(DialogResult::Cancelled) => actions.send(RecoveryChoice::AskNextTime),
            None => {}
        }
    });
}

fn apply_recovery_choice(
    choice: On<RecoveryChoice>,
    mut editor: ResMut<EditorState>,
    mut storage: ResMut<Storage>,
    mut commands: Commands,
) {
    let Some(AbandonedDraft { draft, file_state, slot }) = storage.abandoned_drafts.pop() else { return };
    match *choice {
        RecoveryChoice::AskNextTime => {}
        RecoveryChoice::Discard => storage.save(SaveRequest::DiscardDraft(slot)),
        RecoveryChoice::Recover => {
            commands.trigger(CloseDialogs);
            *editor = EditorState::new(
                draft.blueprint,
                DraftFile { id: draft.file, state: file_state, ..default() },
            );
            storage.save(SaveRequest::UseDraftSlot(slot));
            // The editor holds one level, so any other drafts are offered at the next start.
            storage.abandoned_drafts.clear();
            commands.set_state_if_neq(Screen::Editor);
        }
    }
}
