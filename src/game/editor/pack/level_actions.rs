//! What can be done to one level of the pack in hand.

use std::path::{Path, PathBuf};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::current::{CurrentPack, DeletedLevel, no_open_pack_toast};
use super::levels::{PackLevels, RefreshPack};
use crate::format;
use crate::game::editor::action::{EditorAction, PerformAction};
use crate::game::editor::dialogs::EditorDialog;
use crate::game::editor::state::EditorState;
use crate::game::input::{Gui, LevelCommand};
use crate::game::platform::{Preferences, Storage};
use crate::game::ui::{DialogResult, MAX_SHOWN_NAME_CHARS, Notice, TextField, UiLayer, form_dialog_ui};
use crate::store::{PackError, PackFolder};
use crate::text::printable;

const RENAME_DIALOG_WIDTH: f32 = 420.0;
const MAX_TOAST_NAME_CHARS: usize = 40;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(handle_level_command)
        .add_observer(change_pack_level)
        .add_observer(restore_deleted)
        .add_systems(EguiPrimaryContextPass, rename_dialog_ui.in_set(UiLayer::Dialogs));
}

#[derive(Event, Clone)]
pub(super) struct ChangePackLevel(pub PathBuf, pub PackLevelAction);

#[derive(Clone)]
pub(super) enum PackLevelAction {
    Duplicate,
    AskForName,
    Rename(String),
    MoveTo(usize),
    Delete,
}

#[derive(Component)]
#[require(EditorDialog)]
struct RenameLevelDialog {
    file: PathBuf,
    name: String,
}

#[derive(SystemParam)]
struct PackEditor<'w, 's> {
    current_pack: ResMut<'w, CurrentPack>,
    editor: ResMut<'w, EditorState>,
    levels: PackLevels<'w, 's>,
    storage: Res<'w, Storage>,
    preferences: ResMut<'w, Preferences>,
    commands: Commands<'w, 's>,
}

/// The commands act on the level that is open. One that is not saved yet stands after the last.
fn handle_level_command(command: On<LevelCommand>, mut shelf: PackEditor) {
    if shelf.current_pack.folder().is_none() {
        return shelf.commands.trigger(no_open_pack_toast());
    }
    let files: Vec<PathBuf> = shelf.levels.iter().map(|leaf| leaf.file.path.clone()).collect();
    let open = shelf.levels.iter().position(|leaf| leaf.is_at(shelf.editor.file().path.as_deref()));
    let place = open.unwrap_or(files.len());
    let action = match *command {
        LevelCommand::EarlierLevel => {
            return shelf.open_neighbour(place.checked_sub(1).and_then(|place| files.get(place)), "first");
        }
        LevelCommand::LaterLevel => return shelf.open_neighbour(files.get(place + 1), "last"),
        LevelCommand::RestoreLevel => return shelf.ask_to_restore(),
        LevelCommand::DuplicateLevel => PackLevelAction::Duplicate,
        LevelCommand::RenameLevel => PackLevelAction::AskForName,
        LevelCommand::MoveEarlier => PackLevelAction::MoveTo(place.saturating_sub(1)),
        LevelCommand::MoveLater => PackLevelAction::MoveTo(place + 1),
        LevelCommand::DeleteLevel => PackLevelAction::Delete,
    };
    match files.get(place) {
        Some(file) => shelf.commands.trigger(ChangePackLevel(file.clone(), action)),
        None => shelf.commands.trigger(Notice::toast("This level is not in the pack yet. Save it first.")),
    }
}

fn restore_deleted(proceed: On<PerformAction>, mut shelf: PackEditor) {
    if let (EditorAction::RestoreDeleted, Some(folder)) = (&proceed.0, shelf.current_pack.folder().cloned()) {
        let outcome = shelf.restore(&folder);
        shelf.finish_change(outcome);
    }
}

fn change_pack_level(change: On<ChangePackLevel>, mut shelf: PackEditor) {
    let (ChangePackLevel(file, action), Some(folder)) =
        (change.event(), shelf.current_pack.folder().cloned())
    else {
        return;
    };
    shelf.editor.end_gesture();
    let outcome = match action {
        PackLevelAction::Duplicate => shelf.duplicate(&folder, file),
        PackLevelAction::AskForName => {
            let name = shelf.name_of(file);
            shelf.commands.spawn(RenameLevelDialog { file: file.clone(), name });
            return;
        }
        PackLevelAction::Rename(name) => shelf.rename(&folder, file, name),
        &PackLevelAction::MoveTo(place) => folder.move_level(file, place),
        PackLevelAction::Delete => shelf.delete(&folder, file),
    };
    shelf.finish_change(outcome);
}

impl PackEditor<'_, '_> {
    fn finish_change(&mut self, outcome: Result<(), PackError>) {
        if let Err(error) = outcome {
            self.commands.trigger(Notice::alert("The pack could not be changed", error));
        }
        self.commands.trigger(RefreshPack);
    }

    fn open_neighbour(&mut self, file: Option<&PathBuf>, end: &str) {
        match file {
            Some(file) => self.commands.trigger(EditorAction::Open(file.clone())),
            None => self.commands.trigger(Notice::toast(format!("This is the {end} level of the pack."))),
        }
    }

    fn is_open(&self, file: &Path) -> bool {
        self.editor.file().is_at(file)
    }

    fn name_of(&self, file: &Path) -> String {
        let saved = || self.levels.iter().find(|leaf| leaf.file.path == file).map(|leaf| leaf.name());
        if self.is_open(file) { self.editor.blueprint().name.clone() } else { saved().unwrap_or_default() }
    }

    /// The copy of the open level has its unsaved edits too.
    fn duplicate(&mut self, folder: &PackFolder, file: &Path) -> Result<(), PackError> {
        let plan = if self.is_open(file) && self.editor.read_error().is_none() {
            self.editor.blueprint().clone()
        } else {
            format::read_file(file)?.blueprint
        };
        let copy = folder.duplicate(file, &plan)?;
        if !self.editor.has_unsaved_work() {
            self.commands.trigger(EditorAction::Open(copy));
        }
        self.commands
            .trigger(Notice::toast(format!("Duplicated “{}”.", printable(&plan.name, MAX_TOAST_NAME_CHARS))));
        Ok(())
    }

    fn rename(&mut self, folder: &PackFolder, file: &Path, name: &str) -> Result<(), PackError> {
        let (is_open, was_known) = (self.is_open(file), self.editor.file().is_up_to_date());
        let path = folder.rename(file, name)?;
        self.preferences.recent.retain(|recent| recent != file);
        if is_open {
            self.preferences.add_recent_file(path.clone());
            self.editor.apply_file_rename(&path, name, was_known);
        }
        Ok(())
    }

    fn delete(&mut self, folder: &PackFolder, file: &Path) -> Result<(), PackError> {
        let (open, name) = (self.is_open(file).then(|| self.editor.blueprint().clone()), self.name_of(file));
        let files = folder.read().files;
        let trash = self.storage.folder.trash();
        if self.is_open(file) && self.editor.has_unsaved_work() {
            PackFolder::save_edits_to_trash(file, self.editor.blueprint(), &trash)?;
        }
        let trashed = folder.delete(file, &trash)?;
        self.preferences.recent.retain(|recent| recent != file);
        if open.is_some() {
            let after = files.iter().skip_while(|other| *other != file).nth(1);
            let neighbour = after.or(files.iter().rfind(|other| *other != file)).cloned();
            // The neighbour may need the import dialog, which can be cancelled.
            self.commands.trigger(PerformAction(EditorAction::New));
            if let Some(neighbour) = neighbour {
                self.commands.trigger(PerformAction(EditorAction::Open(neighbour)));
            }
        }
        self.current_pack.deleted.push(DeletedLevel { trashed, open_blueprint: open, draft_after: None });
        self.commands.run_system_cached(record_draft_after_deletion);
        self.commands.trigger(Notice::toast(format!(
            "Deleted “{}”. Undo brings it back.",
            printable(&name, MAX_TOAST_NAME_CHARS)
        )));
        Ok(())
    }

    /// Nothing is changed until any question about unsaved work has been answered.
    fn ask_to_restore(&mut self) {
        match self.current_pack.deleted.last() {
            None => self.commands.trigger(Notice::toast("No level has been deleted from this pack.")),
            Some(DeletedLevel { open_blueprint: Some(_), .. }) => {
                self.commands.trigger(EditorAction::RestoreDeleted)
            }
            Some(DeletedLevel { open_blueprint: None, .. }) => {
                self.commands.trigger(PerformAction(EditorAction::RestoreDeleted))
            }
        }
    }

    fn restore(&mut self, folder: &PackFolder) -> Result<(), PackError> {
        let Some(deletion) = self.current_pack.deleted.last() else { return Ok(()) };
        let path = folder.restore(&deletion.trashed)?;
        if let Some(plan) = self.current_pack.deleted.pop().and_then(|deletion| deletion.open_blueprint) {
            self.commands.trigger(PerformAction(EditorAction::Reopen(path, plan)));
        }
        self.commands.trigger(Notice::toast("The level is back in the pack."));
        Ok(())
    }
}

fn record_draft_after_deletion(bench: Res<EditorState>, mut hand: ResMut<CurrentPack>) {
    if let Some(deletion) = hand.deleted.last_mut() {
        deletion.draft_after = Some(bench.blueprint().clone());
    }
}

fn rename_dialog_ui(mut gui: Gui, renaming: Single<(Entity, &mut RenameLevelDialog)>) {
    let (entity, mut renaming) = renaming.into_inner();
    gui.dialog(|ctx, menu| {
        let reply = form_dialog_ui(ctx, "Rename the level", RENAME_DIALOG_WIDTH, "Rename", |ui| {
            TextField::new("Name", &mut renaming.name)
                .default_focus()
                .max_shown_chars(MAX_SHOWN_NAME_CHARS)
                .show(ui);
            !renaming.name.trim().is_empty()
        });
        let Some(reply) = reply else { return };
        menu.close(entity);
        if let DialogResult::Accepted(()) = reply {
            menu.send(ChangePackLevel(
                renaming.file.clone(),
                PackLevelAction::Rename(renaming.name.trim().to_owned()),
            ));
        }
    });
}
