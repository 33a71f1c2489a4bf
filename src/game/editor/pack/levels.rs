//! What can be done to one level of the pack in hand.

use std::path::{Path, PathBuf};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::binder::{Leaves, Relist};
use super::hand::{Deletion, PackInHand, none_in_hand};
use crate::format;
use crate::game::editor::dialog::Dialog;
use crate::game::editor::intent::{Intent, Proceed};
use crate::game::editor::workbench::Workbench;
use crate::game::input::{Gui, LevelCommand};
use crate::game::platform::{Preferences, Storage};
use crate::game::ui::{Field, Layer, Notice, Reply, SHOWN_NAME, form};
use crate::store::{PackError, PackFolder};
use crate::text::printable;

const RENAME_WIDTH: f32 = 420.0;
const SHOWN_IN_TOAST: usize = 40;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(obey)
        .add_observer(act)
        .add_observer(restore_deleted)
        .add_systems(EguiPrimaryContextPass, show_renaming.in_set(Layer::Dialogs));
}

#[derive(Event, Clone)]
pub(super) struct ChangeLevel(pub PathBuf, pub Action);

#[derive(Clone)]
pub(super) enum Action {
    Duplicate,
    AskForName,
    Rename(String),
    MoveTo(usize),
    Delete,
}

#[derive(Component)]
#[require(Dialog)]
struct Renaming {
    file: PathBuf,
    name: String,
}

#[derive(SystemParam)]
struct Shelf<'w, 's> {
    hand: ResMut<'w, PackInHand>,
    bench: ResMut<'w, Workbench>,
    leaves: Leaves<'w, 's>,
    storage: Res<'w, Storage>,
    preferences: ResMut<'w, Preferences>,
    commands: Commands<'w, 's>,
}

/// The commands act on the level that is open. One that is not saved yet stands after the last.
fn obey(command: On<LevelCommand>, mut shelf: Shelf) {
    if shelf.hand.folder().is_none() {
        return shelf.commands.trigger(none_in_hand());
    }
    let files: Vec<PathBuf> = shelf.leaves.iter().map(|leaf| leaf.file.path.clone()).collect();
    let open = shelf.leaves.iter().position(|leaf| leaf.is_at(shelf.bench.origin().path.as_deref()));
    let place = open.unwrap_or(files.len());
    let action = match *command {
        LevelCommand::EarlierLevel => {
            return shelf.open(place.checked_sub(1).and_then(|place| files.get(place)), "first");
        }
        LevelCommand::LaterLevel => return shelf.open(files.get(place + 1), "last"),
        LevelCommand::RestoreLevel => return shelf.ask_to_restore(),
        LevelCommand::DuplicateLevel => Action::Duplicate,
        LevelCommand::RenameLevel => Action::AskForName,
        LevelCommand::MoveEarlier => Action::MoveTo(place.saturating_sub(1)),
        LevelCommand::MoveLater => Action::MoveTo(place + 1),
        LevelCommand::DeleteLevel => Action::Delete,
    };
    match files.get(place) {
        Some(file) => shelf.commands.trigger(ChangeLevel(file.clone(), action)),
        None => shelf.commands.trigger(Notice::toast("This level is not in the pack yet. Save it first.")),
    }
}

fn restore_deleted(proceed: On<Proceed>, mut shelf: Shelf) {
    if let (Intent::RestoreDeleted, Some(folder)) = (&proceed.0, shelf.hand.folder().cloned()) {
        let outcome = shelf.restore(&folder);
        shelf.conclude(outcome);
    }
}

fn act(change: On<ChangeLevel>, mut shelf: Shelf) {
    let (ChangeLevel(file, action), Some(folder)) = (change.event(), shelf.hand.folder().cloned()) else {
        return;
    };
    shelf.bench.end_gesture();
    let outcome = match action {
        Action::Duplicate => shelf.duplicate(&folder, file),
        Action::AskForName => {
            let name = shelf.name_of(file);
            shelf.commands.spawn(Renaming { file: file.clone(), name });
            return;
        }
        Action::Rename(name) => shelf.rename(&folder, file, name),
        &Action::MoveTo(place) => folder.move_level(file, place),
        Action::Delete => shelf.delete(&folder, file),
    };
    shelf.conclude(outcome);
}

impl Shelf<'_, '_> {
    fn conclude(&mut self, outcome: Result<(), PackError>) {
        if let Err(error) = outcome {
            self.commands.trigger(Notice::alert("The pack could not be changed", error));
        }
        self.commands.trigger(Relist);
    }

    fn open(&mut self, file: Option<&PathBuf>, end: &str) {
        match file {
            Some(file) => self.commands.trigger(Intent::Open(file.clone())),
            None => self.commands.trigger(Notice::toast(format!("This is the {end} level of the pack."))),
        }
    }

    fn is_open(&self, file: &Path) -> bool {
        self.bench.origin().is_at(file)
    }

    fn name_of(&self, file: &Path) -> String {
        let saved = || self.leaves.iter().find(|leaf| leaf.file.path == file).map(|leaf| leaf.name());
        if self.is_open(file) { self.bench.plan().name.clone() } else { saved().unwrap_or_default() }
    }

    /// The copy of the open level has its unsaved edits too.
    fn duplicate(&mut self, folder: &PackFolder, file: &Path) -> Result<(), PackError> {
        let plan = if self.is_open(file) && self.bench.fault().is_none() {
            self.bench.plan().clone()
        } else {
            format::read_file(file)?.blueprint
        };
        let copy = folder.duplicate(file, &plan)?;
        if !self.bench.has_unsaved_work() {
            self.commands.trigger(Intent::Open(copy));
        }
        self.commands
            .trigger(Notice::toast(format!("Duplicated “{}”.", printable(&plan.name, SHOWN_IN_TOAST))));
        Ok(())
    }

    fn rename(&mut self, folder: &PackFolder, file: &Path, name: &str) -> Result<(), PackError> {
        let (is_open, was_known) = (self.is_open(file), self.bench.origin().is_up_to_date());
        let path = folder.rename(file, name)?;
        self.preferences.recent.retain(|recent| recent != file);
        if is_open {
            self.preferences.note_recent(path.clone());
            self.bench.follow_renaming(&path, name, was_known);
        }
        Ok(())
    }

    fn delete(&mut self, folder: &PackFolder, file: &Path) -> Result<(), PackError> {
        let (open, name) = (self.is_open(file).then(|| self.bench.plan().clone()), self.name_of(file));
        let files = folder.read().files;
        let trash = self.storage.folder.trash();
        if self.is_open(file) && self.bench.has_unsaved_work() {
            PackFolder::keep_edits(file, self.bench.plan(), &trash)?;
        }
        let trashed = folder.delete(file, &trash)?;
        self.preferences.recent.retain(|recent| recent != file);
        if open.is_some() {
            let after = files.iter().skip_while(|other| *other != file).nth(1);
            let neighbour = after.or(files.iter().rfind(|other| *other != file)).cloned();
            // The neighbour may need the import dialog, which can be cancelled.
            self.commands.trigger(Proceed(Intent::New));
            if let Some(neighbour) = neighbour {
                self.commands.trigger(Proceed(Intent::Open(neighbour)));
            }
        }
        self.hand.deleted.push(Deletion { trashed, open, draft_after: None });
        self.commands.run_system_cached(note_draft_after_deleting);
        self.commands.trigger(Notice::toast(format!(
            "Deleted “{}”. Undo brings it back.",
            printable(&name, SHOWN_IN_TOAST)
        )));
        Ok(())
    }

    /// Nothing is changed until any question about unsaved work has been answered.
    fn ask_to_restore(&mut self) {
        match self.hand.deleted.last() {
            None => self.commands.trigger(Notice::toast("No level has been deleted from this pack.")),
            Some(Deletion { open: Some(_), .. }) => self.commands.trigger(Intent::RestoreDeleted),
            Some(Deletion { open: None, .. }) => self.commands.trigger(Proceed(Intent::RestoreDeleted)),
        }
    }

    fn restore(&mut self, folder: &PackFolder) -> Result<(), PackError> {
        let Some(deletion) = self.hand.deleted.last() else { return Ok(()) };
        let path = folder.restore(&deletion.trashed)?;
        if let Some(plan) = self.hand.deleted.pop().and_then(|deletion| deletion.open) {
            self.commands.trigger(Proceed(Intent::Reopen(path, plan)));
        }
        self.commands.trigger(Notice::toast("The level is back in the pack."));
        Ok(())
    }
}

fn note_draft_after_deleting(bench: Res<Workbench>, mut hand: ResMut<PackInHand>) {
    if let Some(deletion) = hand.deleted.last_mut() {
        deletion.draft_after = Some(bench.plan().clone());
    }
}

fn show_renaming(mut gui: Gui, renaming: Single<(Entity, &mut Renaming)>) {
    let (entity, mut renaming) = renaming.into_inner();
    gui.dialog(|ctx, menu| {
        let reply = form(ctx, "Rename the level", RENAME_WIDTH, "Rename", |ui| {
            Field::new("Name", &mut renaming.name).first().shown_up_to(SHOWN_NAME).show(ui);
            !renaming.name.trim().is_empty()
        });
        let Some(reply) = reply else { return };
        menu.close(entity);
        if let Reply::Chose(()) = reply {
            menu.send(ChangeLevel(renaming.file.clone(), Action::Rename(renaming.name.trim().to_owned())));
        }
    });
}
