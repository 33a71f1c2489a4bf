//! What the user can do to one level of the open pack: open, duplicate, rename, move, delete or restore it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::level_changes::{ChangeDone, ChangePack, PackChange, PackChanged, RenamedLevel};
use super::levels::PackLevels;
use super::no_open_pack_toast;
use crate::game::editor::current_pack::DeletedLevel;
use crate::game::editor::files::opening::OpenMode;
use crate::game::editor::{CurrentPack, EditorAction, EditorDialog, EditorState, PerformAction};
use crate::game::input::{Gui, LevelCommand};
use crate::game::platform::{Phase, Preferences, file_task, no_file_task_is_running};
use crate::game::ui::{MAX_SHOWN_NAME_CHARS, Notice, TextField, UiLayer, form_dialog_ui};
use crate::store::{FileId, TrashedLevel};
use crate::text::printable;

const RENAME_DIALOG_WIDTH: f32 = 420.0;
const MAX_TOAST_NAME_CHARS: usize = 40;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(handle_level_command)
        .add_observer(start_change)
        .add_observer(start_restoring)
        .add_observer(finish_change)
        .add_systems(Update, record_draft_after_deletion.in_set(Phase::Show).run_if(no_file_task_is_running))
        .add_systems(EguiPrimaryContextPass, rename_dialog_ui.in_set(UiLayer::Dialogs));
}

/// Does something to the level in this file of the open pack.
#[derive(Event, Clone)]
pub(super) struct ChangePackLevel(pub FileId, pub PackLevelAction);

/// What the user wants to do to a level.
#[derive(Clone)]
pub(super) enum PackLevelAction {
    Duplicate,
    /// Opens the dialog that asks for a new name.
    AskForName,
    Rename(String),
    /// Moves the level to this index in the pack's order.
    MoveTo(usize),
    Delete,
}

/// An open dialog that asks for a new name for the level in `file`.
#[derive(Component)]
#[require(EditorDialog)]
struct RenameLevelDialog {
    file: FileId,
    name: String,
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

/// Applies a command to the open level. A level that is not saved yet counts as coming after the last.
fn handle_level_command(
    command: On<LevelCommand>,
    pack: Res<CurrentPack>,
    editor: Res<EditorState>,
    mut commands: Commands,
) {
    let Some(listing) = pack.listing() else { return commands.trigger(no_open_pack_toast()) };
    let index =
        editor.file().id.as_ref().and_then(|file| listing.position_of(file)).unwrap_or(listing.levels.len());
    let file_at = |index: usize| listing.levels.get(index).map(|level| level.id.clone());
    let mut open_or_say = |file: Option<FileId>, refusal: &str| match file {
        Some(file) => commands.trigger(EditorAction::open(file)),
        None => commands.trigger(Notice::toast(refusal)),
    };
    let action = match *command {
        LevelCommand::EarlierLevel => {
            let earlier = index.checked_sub(1).and_then(file_at);
            return open_or_say(earlier, "This is the first level of the pack.");
        }
        LevelCommand::LaterLevel => {
            return open_or_say(file_at(index + 1), "This is the last level of the pack.");
        }
        LevelCommand::RestoreLevel => return ask_to_restore(&pack, commands),
        LevelCommand::DuplicateLevel => PackLevelAction::Duplicate,
        LevelCommand::RenameLevel => PackLevelAction::AskForName,
        LevelCommand::MoveEarlier => PackLevelAction::MoveTo(index.saturating_sub(1)),
        LevelCommand::MoveLater => PackLevelAction::MoveTo(index + 1),
        LevelCommand::DeleteLevel => PackLevelAction::Delete,
    };
    match file_at(index) {
        Some(file) => commands.trigger(ChangePackLevel(file, action)),
        None => commands.trigger(Notice::toast("This level is not in the pack yet. Save it first.")),
    }
}

/// Requests that the most recently deleted level is restored, or says that there is none.
fn ask_to_restore(pack: &CurrentPack, mut commands: Commands) {
    match pack.deleted.last() {
        None => commands.trigger(Notice::toast("No level has been deleted from this pack.")),
        // A level that was open when it was deleted is opened again, so unsaved work could be lost.
        Some(DeletedLevel { open_blueprint: Some(_), .. }) => commands.trigger(EditorAction::RestoreDeleted),
        Some(_) => commands.trigger(PerformAction(EditorAction::RestoreDeleted)),
    }
}

/// Carries out [`EditorAction::RestoreDeleted`] by starting a file task. It ignores every other action.
fn start_restoring(perform: On<PerformAction>, pack: Res<CurrentPack>, mut commands: Commands) {
    if let (EditorAction::RestoreDeleted, Some(id), [.., last]) = (&perform.0, pack.id(), &pack.deleted[..]) {
        let change = PackChange::Restore(last.trashed.clone());
        commands.queue(file_task(ChangePack { pack: id.clone(), change, is_open: false }));
    }
}

/// Starts the file task for a change, or opens the dialog that asks for a name.
fn start_change(change: On<ChangePackLevel>, mut actions: LevelActions) {
    let ChangePackLevel(file, action) = change.event().clone();
    let Some(pack) = actions.pack.id().cloned() else { return };
    actions.editor.end_gesture();
    let (editor, is_open) = (&actions.editor, actions.is_open(&file));
    let open_blueprint = is_open.then(|| editor.blueprint().clone());
    let (is_readable, is_unsaved) = (editor.read_error().is_none(), editor.has_unsaved_work());
    let change = match action {
        PackLevelAction::Duplicate => PackChange::Duplicate(file, open_blueprint.filter(|_| is_readable)),
        PackLevelAction::AskForName => {
            let dialog = RenameLevelDialog { name: actions.name_of(&file), file };
            actions.commands.spawn(dialog);
            return;
        }
        PackLevelAction::Rename(name) => PackChange::Rename(file, name),
        PackLevelAction::MoveTo(index) => PackChange::Move(file, index),
        PackLevelAction::Delete => PackChange::Delete(file, open_blueprint.filter(|_| is_unsaved)),
    };
    actions.commands.queue(file_task(ChangePack { pack, change, is_open }));
}

/// Updates the editor and the open pack after a change, and tells the user the result.
fn finish_change(changed: On<PackChanged>, mut actions: LevelActions) {
    match changed.result.as_ref().cloned() {
        Err(error) => actions.commands.trigger(Notice::alert("The pack could not be changed", error)),
        Ok(ChangeDone::Duplicated(copy, name)) => {
            if !actions.editor.has_unsaved_work() {
                actions.commands.trigger(EditorAction::open(copy));
            }
            let name = printable(&name, MAX_TOAST_NAME_CHARS);
            actions.commands.trigger(Notice::toast(format!("Duplicated “{name}”.")));
        }
        Ok(ChangeDone::Renamed(renamed)) => actions.finish_renaming(*renamed, changed.was_open),
        Ok(ChangeDone::Moved) => {}
        Ok(ChangeDone::Deleted(trashed, file)) => actions.finish_deleting(&file, trashed, changed.was_open),
        Ok(ChangeDone::Restored(file)) => {
            if let Some(blueprint) = actions.pack.deleted.pop().and_then(|deleted| deleted.open_blueprint) {
                actions.commands.trigger(PerformAction::open(file, OpenMode::Restored(Box::new(blueprint))));
            }
            actions.commands.trigger(Notice::toast("The level is back in the pack."));
        }
    }
    // This comes last, because a deleted level's neighbour is found in the old listing.
    actions.pack.set(Some(changed.listing.clone()));
}

impl LevelActions<'_, '_> {
    /// Returns whether `file` of the pack is the one that is open in the editor.
    fn is_open(&self, file: &FileId) -> bool {
        let level = self.pack.listing().and_then(|pack| pack.levels.iter().find(|level| level.id == *file));
        level.is_some_and(|level| self.editor.file().id.as_ref() == Some(&level.target))
    }

    /// Returns the name of the level in `file`. For the open level, that includes unsaved edits.
    fn name_of(&self, file: &FileId) -> String {
        let saved = || self.levels.iter().find(|level| level.file.id == *file).map(|level| level.name());
        if self.is_open(file) { self.editor.blueprint().name.clone() } else { saved().unwrap_or_default() }
    }

    /// Updates the recent files. If the renamed level is open, it also gives it the new name and file.
    fn finish_renaming(&mut self, renamed: RenamedLevel, was_open: bool) {
        self.preferences.recent.retain(|recent| *recent != renamed.old_file);
        if was_open {
            self.preferences.add_recent_file(renamed.new_file.clone());
            self.editor.apply_rename(&renamed.name);
            let file = self.editor.file_mut();
            file.id = Some(renamed.new_file);
            // If another program had changed the file, the old state is kept, so that Save still asks before
            // it overwrites that change.
            if file.state.revision == renamed.old_revision {
                file.state = renamed.new_state;
            }
        }
    }

    /// Remembers the deleted level for Undo. If it was open, this opens the next level, or else the previous
    /// one, or else an empty level.
    fn finish_deleting(&mut self, file: &FileId, trashed: TrashedLevel, was_open: bool) {
        let name = printable(&self.name_of(file), MAX_TOAST_NAME_CHARS);
        let open_blueprint = was_open.then(|| self.editor.blueprint().clone());
        self.preferences.recent.retain(|recent| recent != file);
        if let Some(pack) = self.pack.listing().filter(|_| was_open) {
            let files = || pack.levels.iter().map(|level| &level.id);
            let next = files().skip_while(|other| *other != file).nth(1);
            self.commands.trigger(match next.or(files().rfind(|other| *other != file)) {
                Some(neighbour) => PerformAction::open(neighbour.clone(), OpenMode::AfterDeletion),
                None => PerformAction(EditorAction::New),
            });
        }
        self.pack.deleted.push(DeletedLevel { trashed, open_blueprint, draft_after: None });
        self.commands.trigger(Notice::toast(format!("Deleted “{name}”. Undo brings it back.")));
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

fn rename_dialog_ui(mut gui: Gui, dialog: Single<(Entity, &mut RenameLevelDialog)>) {
    let (entity, mut dialog) = dialog.into_inner();
    gui.dialog(|ctx, actions| {
        let result = form_dialog_ui(ctx, "Rename the level", RENAME_DIALOG_WIDTH, "Rename", |ui| {
            let field = TextField::new("Name", &mut dialog.name).default_focus();
            field.max_shown_chars(MAX_SHOWN_NAME_CHARS).show(ui);
            !dialog.name.trim().is_empty()
        });
        if actions.close_if_ended(entity, result) {
            let rename = PackLevelAction::Rename(dialog.name.trim().to_owned());
            actions.send(ChangePackLevel(dialog.file.clone(), rename));
        }
    });
}
