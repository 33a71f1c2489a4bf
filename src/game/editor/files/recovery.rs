//! Keeping a copy of unsaved work in the data folder, and offering it after a crash.

use std::collections::BTreeMap;

use bevy::prelude::*;

use crate::game::editor::dialogs::CloseDialogs;
use crate::game::editor::{DraftFile, EditorState};
use crate::game::nav::Screen;
use crate::game::platform::{Phase, Storage};
use crate::game::ui::Question;
use crate::store::{AbandonedDraft, SaveRequest, UnsavedDraft};
use crate::text::short_name;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(recover_draft)
        .add_observer(discard_draft)
        .add_systems(Update, autosave_draft.in_set(Phase::Show).run_if(resource_changed::<EditorState>))
        .add_systems(Startup, offer_abandoned_drafts);
}

/// The abandoned drafts: levels that had unsaved edits when the game crashed. The key is a number by which
/// the answers to a question name their draft.
#[derive(Resource)]
struct AbandonedDrafts(BTreeMap<usize, AbandonedDraft>);

/// Marks a question about an abandoned draft. Cancelling it leaves the draft for the next start.
#[derive(Component)]
struct RecoveryQuestion;

/// Opens the abandoned draft that has this number.
#[derive(Event, Clone)]
struct RecoverDraft(usize);

/// Deletes the abandoned draft that has this number.
#[derive(Event, Clone)]
struct DiscardDraft(usize);

/// Stores a copy of the unsaved work whenever it changes, and removes the copy when there is no unsaved work.
fn autosave_draft(editor: Res<EditorState>, storage: Res<Storage>, mut saved: Local<Option<UnsavedDraft>>) {
    // If another program has changed the level's file, the copy does not name that file. Otherwise, saving
    // the recovered draft would overwrite those changes without a warning.
    let file = editor.file().save_target().filter(|_| !editor.file().has_changed_on_disk);
    let unsaved = editor.has_unsaved_work().then(|| (editor.blueprint(), file));
    if saved.as_ref().map(|draft| (&draft.blueprint, draft.file.as_ref())) != unsaved {
        *saved = unsaved.map(|(level, file)| UnsavedDraft { blueprint: level.clone(), file: file.cloned() });
        storage.save(SaveRequest::Draft(saved.clone()));
    }
}

/// Asks about each abandoned draft. The questions are shown one at a time.
fn offer_abandoned_drafts(mut storage: ResMut<Storage>, mut commands: Commands) {
    let drafts = BTreeMap::from_iter(storage.abandoned_drafts.drain(..).enumerate());
    for (&number, AbandonedDraft { draft, .. }) in &drafts {
        let name = short_name(&draft.blueprint.name);
        let text = format!("The game stopped while “{name}” had unsaved changes in the editor.");
        let question = Question::new("Unsaved work was found", text, "Ask me next time")
            .answer("Recover it", RecoverDraft(number))
            .answer("Throw it away", DiscardDraft(number));
        commands.spawn((Name::new("Recovery question"), RecoveryQuestion, question));
    }
    commands.insert_resource(AbandonedDrafts(drafts));
}

fn discard_draft(discard: On<DiscardDraft>, mut drafts: ResMut<AbandonedDrafts>, storage: Res<Storage>) {
    if let Some(abandoned) = drafts.0.remove(&discard.0) {
        storage.save(SaveRequest::DiscardDraft(abandoned.slot));
    }
}

fn recover_draft(
    recover: On<RecoverDraft>,
    mut drafts: ResMut<AbandonedDrafts>,
    other_questions: Query<Entity, With<RecoveryQuestion>>,
    mut editor: ResMut<EditorState>,
    storage: Res<Storage>,
    mut commands: Commands,
) {
    let Some(AbandonedDraft { draft, file_state, slot }) = drafts.0.remove(&recover.0) else { return };
    commands.trigger(CloseDialogs);
    *editor = EditorState::new(draft.blueprint, DraftFile { id: draft.file, state: file_state, ..default() });
    storage.save(SaveRequest::UseDraftSlot(slot));
    commands.set_state_if_neq(Screen::Editor);
    // The editor holds one level, so any other drafts are offered at the next start.
    for question in &other_questions {
        commands.entity(question).despawn();
    }
}
