//! Keeping a copy of unsaved work in the data folder, and offering it after a crash.

use std::collections::BTreeMap;

use bevy::prelude::*;

use crate::game::editor::dialogs::CloseDialogs;
use crate::game::editor::{CurrentPack, DraftFile, EditedLevel, EditorState};
use crate::game::nav::Screen;
use crate::game::platform::{Phase, Storage};
use crate::game::ui::Question;
use crate::store::{AbandonedDraft, FileRevision, SaveRequest, UnsavedDraft, UnsavedLevel};
use crate::text::{count_with_noun, short_name};

pub(super) fn plugin(app: &mut App) {
    let may_have_changed = resource_changed::<EditorState>.or_eager(resource_changed::<CurrentPack>);
    app.add_observer(recover_draft)
        .add_observer(discard_draft)
        .add_systems(Update, autosave_draft.in_set(Phase::Show).run_if(may_have_changed))
        .add_systems(Startup, offer_abandoned_drafts);
}

/// The abandoned drafts: the work that was not saved when the game crashed. The key is a number by which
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
fn autosave_draft(
    editor: Res<EditorState>,
    pack: Res<CurrentPack>,
    storage: Res<Storage>,
    mut saved: Local<Option<UnsavedDraft>>,
) {
    let mut levels = pack.unsaved_levels(&editor).map(|level| UnsavedLevel {
        blueprint: level.blueprint().clone(),
        // If another program has changed the level's file, the copy does not name that file. Otherwise,
        // saving the recovered level would overwrite those changes without a warning.
        file: level.file().save_target().filter(|_| !level.file().has_changed_on_disk).cloned(),
        file_hash: if let FileRevision::Hashed(hash) = level.file().state.revision {
            Some(hash)
        } else {
            None
        },
    });
    let first = levels.next();
    let draft =
        first.map(|level| UnsavedDraft { level, pack: pack.id().cloned(), other_levels: levels.collect() });
    if *saved != draft {
        *saved = draft.clone();
        storage.save(SaveRequest::Draft(draft));
    }
}

/// Asks about each abandoned draft. The questions are shown one at a time.
fn offer_abandoned_drafts(mut storage: ResMut<Storage>, mut commands: Commands) {
    let drafts = BTreeMap::from_iter(storage.abandoned_drafts.drain(..).enumerate());
    for (&number, AbandonedDraft { draft, .. }) in &drafts {
        let mut levels = format!("“{}”", short_name(&draft.level.blueprint.name));
        if !draft.other_levels.is_empty() {
            levels += &format!(" and {}", count_with_noun(draft.other_levels.len(), "other level"));
        }
        let text = format!("The game stopped while {levels} had unsaved changes in the editor.");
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
    mut pack: ResMut<CurrentPack>,
    storage: Res<Storage>,
    mut commands: Commands,
) {
    let Some(AbandonedDraft { draft, listing, file_states, slot }) = drafts.0.remove(&recover.0) else {
        return;
    };
    let recover_level = |UnsavedLevel { blueprint, file, .. }| {
        let state = file.as_ref().and_then(|file| file_states.get(file)).copied().unwrap_or_default();
        EditedLevel::new(blueprint, DraftFile { id: file, state, ..default() })
    };
    commands.trigger(CloseDialogs);
    editor.switch_to(recover_level(draft.level));
    pack.set(listing);
    pack.kept = draft.other_levels.into_iter().map(recover_level).collect();
    storage.save(SaveRequest::UseDraftSlot(slot));
    commands.set_state_if_neq(Screen::Editor);
    // The editor holds one pack, so any other drafts are offered at the next start.
    for question in &other_questions {
        commands.entity(question).despawn();
    }
}
