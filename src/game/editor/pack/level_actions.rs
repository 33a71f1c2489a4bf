//! What the user can do to one level of the open pack: open, duplicate, rename, move, delete or restore it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::level_changes::{ChangeDone, ChangePack, ChangedLevel, MovedFile, PackChange, PackChanged};
use super::levels::PackLevels;
use super::no_open_pack_toast;
use super::rename::RenameLevelDialog;
use crate::game::editor::current_pack::{DeletedLevel, PackEntry};
use crate::game::editor::{CurrentPack, DraftFile, EditedLevel, EditorAction, EditorState};
use crate::game::input::LevelCommand;
use crate::game::platform::{Phase, Preferences, file_task, no_file_task_is_running};
use crate::game::ui::Notice;
use crate::store::TrashedLevel;
use crate::text::printable;

const MAX_TOAST_NAME_CHARS: usize = 40;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(handle_level_command)
        .add_observer(|act: On<ActOnLevel>, mut actions: LevelActions| actions.start(&act.0, act.1.clone()))
        .add_observer(finish_change)
        .add_systems(Update, record_draft_after_deletion.in_set(Phase::Show).run_if(no_file_task_is_running));
}

/// Does something to one level of the open pack.
#[derive(Event, Clone)]
pub(super) struct ActOnLevel(pub PackEntry, pub PackLevelAction);

/// What the user wants to do to a level.
#[derive(Clone)]
pub(super) enum PackLevelAction {
    Open,
    Duplicate,
    /// Opens the dialog that asks for a new name.
    AskForName,
    Rename(String),
    /// Moves the level to this index in the pack's order.
    MoveTo(usize),
    Delete,
}

/// All that is needed to act on a level of the open pack.
#[derive(SystemParam)]
struct LevelActions<'w, 's> {
    pack: ResMut<'w, CurrentPack>,
    editor: ResMut<'w, EditorState>,
    levels: PackLevels<'w, 's>,
    preferences: ResMut<'w, Preferences>,
    commands: Commands<'w, 's>,
}

/// Applies a command to the open level. A level that is not in the pack counts as coming after the last.
fn handle_level_command(command: On<LevelCommand>, mut actions: LevelActions) {
    use PackLevelAction::{AskForName, Delete, Duplicate, MoveTo, Open};
    const NOT_IN_PACK: &str = "This level is not in the pack.";
    let entries = actions.pack.entries(&actions.editor);
    let index = entries.iter().position(|entry| entry.is_edited_as(&actions.editor)).unwrap_or(entries.len());
    let (target, action, refusal) = match *command {
        LevelCommand::RenameLevel => {
            let entry = entries.get(index).cloned().unwrap_or(PackEntry::New(actions.editor.id));
            return actions.start(&entry, AskForName);
        }
        _ if actions.pack.id().is_none() => return actions.commands.trigger(no_open_pack_toast()),
        LevelCommand::RestoreLevel => return actions.start_restoring(),
        LevelCommand::EarlierLevel => (index.checked_sub(1), Open, "This is the first level of the pack."),
        LevelCommand::LaterLevel => (Some(index + 1), Open, "This is the last level of the pack."),
        LevelCommand::DuplicateLevel => (Some(index), Duplicate, NOT_IN_PACK),
        LevelCommand::MoveEarlier => (Some(index), MoveTo(index.saturating_sub(1)), NOT_IN_PACK),
        LevelCommand::MoveLater => (Some(index), MoveTo(index + 1), NOT_IN_PACK),
        LevelCommand::DeleteLevel => (Some(index), Delete, NOT_IN_PACK),
    };
    match target.and_then(|target| entries.get(target)) {
        Some(entry) => actions.start(entry, action),
        None => actions.commands.trigger(Notice::toast(refusal)),
    }
}

/// Updates the editor and the open pack after a change, and tells the user the result.
fn finish_change(changed: On<PackChanged>, mut actions: LevelActions) {
    let PackChanged { result, level, listing } = changed.event();
    actions.pack.set(Some(listing.clone()));
    match result.as_ref().cloned() {
        Err(error) => actions.commands.trigger(Notice::alert("The pack could not be changed", error)),
        Ok(ChangeDone::Duplicated(copy)) => {
            actions.commands.trigger(EditorAction::open(copy));
            actions.commands.trigger(Notice::toast(format!("Duplicated “{}”.", toast_name(level))));
        }
        Ok(ChangeDone::Renamed(name, moved)) => actions.finish_renaming(level, &name, &moved),
        Ok(ChangeDone::Reordered) => {}
        Ok(ChangeDone::Deleted(trashed)) => actions.finish_deleting(level, trashed),
        Ok(ChangeDone::Restored(moved)) => actions.finish_restoring(Some(moved)),
    }
}

fn toast_name(level: &ChangedLevel) -> String {
    printable(&level.name, MAX_TOAST_NAME_CHARS)
}

impl LevelActions<'_, '_> {
    /// Carries out `action` at once if it needs no file. Otherwise it starts the file task.
    fn start(&mut self, entry: &PackEntry, action: PackLevelAction) {
        self.editor.end_gesture();
        let edited = self.pack.edited_levels(&self.editor).find(|level| entry.is_edited_as(level));
        let unsaved = edited.filter(|level| level.has_unsaved_work()).map(|level| level.blueprint().clone());
        let is_open_and_readable = entry.is_edited_as(&self.editor) && self.editor.read_error().is_none();
        let open = is_open_and_readable.then(|| self.editor.blueprint().clone());
        let level = self.describe(entry, edited);
        let change = match (action, entry.file().cloned()) {
            // A level without unsaved edits is read again, because its file may have changed.
            (PackLevelAction::Open, Some(file)) if unsaved.is_none() => {
                return self.commands.trigger(EditorAction::open(file));
            }
            (PackLevelAction::Open, _) => {
                let Some(id) = level.edited else { return };
                return self.commands.trigger(EditorAction::OpenKept(id));
            }
            (PackLevelAction::AskForName, _) => {
                self.commands.spawn(RenameLevelDialog { entry: entry.clone(), name: level.name });
                return;
            }
            (PackLevelAction::Duplicate, Some(file)) => PackChange::Duplicate(file, unsaved.or(open)),
            (PackLevelAction::Duplicate, None) => {
                let Some(blueprint) = unsaved.or(open) else { return };
                let copy = blueprint.renamed_as_copy();
                return self
                    .pack
                    .switch_level(&mut self.editor, EditedLevel::new(copy, DraftFile::default()));
            }
            (PackLevelAction::Rename(name), Some(file)) => PackChange::Rename(file, name),
            (PackLevelAction::Rename(name), None) => {
                let Some(edited) = self.edited_mut(&level) else { return };
                edited.draft.blueprint_mut().name = name;
                return edited.draft.end_gesture();
            }
            (PackLevelAction::MoveTo(index), Some(file)) => PackChange::Move(file, index),
            (PackLevelAction::MoveTo(_), None) => {
                return self.commands.trigger(Notice::toast("Save this level first, and then move it."));
            }
            (PackLevelAction::Delete, file) => PackChange::Delete { file, unsaved },
        };
        self.start_task(change, level);
    }

    fn start_task(&mut self, change: PackChange, level: ChangedLevel) {
        if let Some(pack) = self.pack.id().cloned() {
            self.commands.queue(file_task(ChangePack { pack, change, level }));
        }
    }

    /// Returns what has to be known about `entry` after it has been changed. `edited` is the editor's version
    /// of it.
    fn describe(&self, entry: &PackEntry, edited: Option<&EditedLevel>) -> ChangedLevel {
        let saved_name = || self.levels.iter().find(|level| level.entry == entry).map(|level| level.name());
        let entries = self.pack.entries(&self.editor);
        let next = entries.iter().skip_while(|other| *other != entry).nth(1);
        ChangedLevel {
            name: edited.map(|level| level.blueprint().name.clone()).or_else(saved_name).unwrap_or_default(),
            file: entry.file().cloned(),
            edited: edited.map(|level| level.id),
            neighbour: next.or(entries.iter().rfind(|other| *other != entry)).cloned(),
        }
    }

    fn edited_mut(&mut self, level: &ChangedLevel) -> Option<&mut EditedLevel> {
        self.pack.edited_level_mut(&mut self.editor, level.edited?)
    }

    /// Updates the recent files, and gives the editor's version of the level its new name and file.
    fn finish_renaming(&mut self, level: &ChangedLevel, name: &str, moved: &MovedFile) {
        self.preferences.recent.retain(|recent| Some(recent) != level.file.as_ref());
        if let Some(edited) = self.edited_mut(level) {
            edited.apply_rename(name);
            moved.apply_to(edited.file_mut());
            self.preferences.add_recent_file(moved.file.clone());
        }
    }

    /// Remembers the deleted level for Undo. If it was open, this opens its neighbour, or else an empty
    /// level.
    fn finish_deleting(&mut self, level: &ChangedLevel, trashed: Option<TrashedLevel>) {
        self.preferences.recent.retain(|recent| Some(recent) != level.file.as_ref());
        let was_open = level.edited == Some(self.editor.id);
        let edited = if was_open {
            let deleted = self.editor.take_level();
            self.editor.level = self.pack.new_level(&self.editor);
            Some(deleted)
        } else {
            self.pack.take_kept(|kept| Some(kept.id) == level.edited)
        };
        self.pack.deleted.push(DeletedLevel { trashed, edited, was_open, draft_after: None });
        if let Some(neighbour) = level.neighbour.as_ref().filter(|_| was_open) {
            self.start(neighbour, PackLevelAction::Open);
        }
        self.commands
            .trigger(Notice::toast(format!("Deleted “{}”. Undo brings it back.", toast_name(level))));
    }

    /// Starts to restore the most recently deleted level, or says that there is none.
    fn start_restoring(&mut self) {
        match self.pack.deleted.last().map(|deleted| deleted.trashed.clone()) {
            None => self.commands.trigger(Notice::toast("No level has been deleted from this pack.")),
            Some(Some(trashed)) => self.start_task(PackChange::Restore(trashed), ChangedLevel::default()),
            Some(None) => self.finish_restoring(None),
        }
    }

    /// Brings back the editor's version of the restored level, and opens it if it was open.
    fn finish_restoring(&mut self, moved: Option<MovedFile>) {
        if let Some(DeletedLevel { edited: Some(mut edited), was_open, .. }) = self.pack.deleted.pop() {
            if let Some(moved) = moved {
                moved.apply_to(edited.file_mut());
            }
            if was_open {
                self.commands.trigger(EditorAction::OpenKept(edited.id));
            }
            self.pack.kept.push(edited);
        }
        self.commands.trigger(Notice::toast("The level is back in the pack."));
    }
}

/// Records which level is open after a deletion, once the deleted level's neighbour has been opened.
fn record_draft_after_deletion(editor: Res<EditorState>, mut pack: ResMut<CurrentPack>) {
    if pack.deleted.last().is_some_and(|deleted| deleted.draft_after.is_none())
        && let Some(deleted) = pack.deleted.last_mut()
    {
        deleted.draft_after = Some(editor.blueprint().clone());
    }
}
