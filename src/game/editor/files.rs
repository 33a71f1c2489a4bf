//! Opening files, and the question that stands before anything that would drop unsaved work.

use std::path::Path;
use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::dialog::CloseDialogs;
use super::home::go_home;
use super::intent::{Intent, Output, Proceed, Reload, SaveStep};
use super::origin::{Origin, Revision, Stamp};
use super::pack::PackInHand;
use super::questions::{Question, UnsavedQuestion};
use super::workbench::Workbench;
use crate::draft::Draft;
use crate::format::pack::file_name;
use crate::format::{self, Format, Legend, ReadError};
use crate::game::input::FileCommand;
use crate::game::library::{AddFolder, Places};
use crate::game::nav::{Edit, Import, Imported, Purpose, Quit, Receive, Screen};
use crate::game::platform::{Phase, Preferences, Storage};
use crate::game::ui::{Choose, Notice, Picker};
use crate::puzzle::Blueprint;
use crate::store::canonical;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<DraftBeforeImport>()
        .add_observer(obey)
        .add_observer(enter)
        .add_observer(|_: On<Quit>, mut commands: Commands| commands.trigger(Intent::Quit))
        .add_observer(guard)
        .add_observer(|proceed: On<Proceed>, mut files: Files| files.carry_out(proceed.0.clone()))
        .add_observer(|_: On<Reload>, mut files: Files| files.reload())
        .add_observer(open_import)
        .add_systems(PreUpdate, take_drops.in_set(Phase::Act));
}

fn obey(command: On<FileCommand>, mut commands: Commands) {
    match *command {
        FileCommand::New => commands.trigger(Intent::New),
        FileCommand::Open => commands.trigger(Intent::ChooseFile),
        FileCommand::Save => commands.trigger(SaveStep::Begin { then: None }),
        FileCommand::SaveAs => commands.trigger(SaveStep::ChooseName(Output::Level { then: None })),
        FileCommand::Export => commands.trigger(SaveStep::ChooseName(Output::BareGrid)),
    }
}

fn enter(edit: On<Edit>, mut bench: ResMut<Workbench>, mut commands: Commands) {
    match edit.event().clone() {
        Edit::Resume => commands.set_state_if_neq(Screen::Editor),
        Edit::File(path) => commands.trigger(Intent::Open(path)),
        Edit::FileOrNew(path) => commands.trigger(Intent::OpenOrCreate(path)),
        Edit::Copy(plan) => commands.trigger(Intent::EditCopy(plan)),
        Edit::KeepRoute(stops) => {
            bench.keep_route(stops);
            commands.set_state_if_neq(Screen::Editor);
        }
    }
}

/// A file that is dropped on the window is played, unless the user is in the middle of editing.
fn take_drops(
    mut drops: MessageReader<FileDragAndDrop>,
    screen: Res<State<Screen>>,
    bench: Res<Workbench>,
    mut commands: Commands,
) {
    for drop in drops.read() {
        let FileDragAndDrop::DroppedFile { path_buf, .. } = drop else { continue };
        if *screen == Screen::Editor || bench.has_unsaved_work() {
            commands.trigger(Intent::Open(path_buf.clone()));
        } else {
            commands.trigger(Receive::Path(path_buf.clone()));
        }
    }
}

fn guard(intent: On<Intent>, bench: Res<Workbench>, mut commands: Commands) {
    let intent = intent.event().clone();
    let puts_nothing_aside = || matches!(&intent, Intent::Open(path) if holds_parcel(path));
    let is_undoable = matches!(intent, Intent::Generate(_) | Intent::Paste(_));
    let would_lose_work = if is_undoable { bench.has_unsaved_edits() } else { bench.has_unsaved_work() };
    if would_lose_work && !puts_nothing_aside() {
        commands.spawn(UnsavedQuestion(intent));
        commands.set_state_if_neq(Screen::Editor);
    } else {
        commands.trigger(Proceed(intent));
    }
}

/// The draft as it was when the import dialog opened. The user has already agreed to lose that one,
/// but not any that has taken its place since, such as one recovered after a crash.
#[derive(Resource, Default)]
struct DraftBeforeImport(Option<Blueprint>);

fn open_import(imported: On<Imported>, mut files: Files) {
    if let Imported { legend, purpose: Purpose::Edit(path), .. } = imported.event() {
        let intent = Intent::OpenImported(path.clone(), legend.clone());
        if files.before_import.0.take().as_ref() == Some(files.bench.plan()) {
            files.carry_out(intent);
        } else {
            files.commands.trigger(intent);
        }
    }
}

/// Packs and replies go to the library, and leave the draft alone.
fn holds_parcel(path: &Path) -> bool {
    path.is_file() && format::file_bytes(path).is_ok_and(|bytes| format::is_parcel(&bytes))
}

#[derive(SystemParam)]
struct Files<'w, 's> {
    bench: ResMut<'w, Workbench>,
    hand: ResMut<'w, PackInHand>,
    before_import: ResMut<'w, DraftBeforeImport>,
    preferences: ResMut<'w, Preferences>,
    storage: ResMut<'w, Storage>,
    commands: Commands<'w, 's>,
}

impl Files<'_, '_> {
    fn carry_out(&mut self, intent: Intent) {
        match intent {
            Intent::New => self.begin(Workbench::without_file(self.hand.new_level())),
            Intent::ChooseFile => {
                let beside = self.bench.origin().folder();
                let picker =
                    Picker::new("Open a level in any format", Choose::File, &self.storage.folder, beside);
                self.commands.spawn(Question::File(picker));
            }
            Intent::ChooseFolder => {
                let picker =
                    Picker::new("Open a folder as a pack", Choose::Folder, &self.storage.folder, None);
                self.commands.spawn(Question::File(picker));
            }
            Intent::Open(path) | Intent::OpenOrCreate(path) if path.is_dir() => self.open_pack(&path),
            Intent::Open(path) if holds_parcel(&path) => self.commands.trigger(Receive::Path(path)),
            Intent::OpenOrCreate(path) if !path.exists() => {
                let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
                self.begin(Workbench::without_file(Blueprint { name, ..self.hand.new_level() }));
                // A draft keeps this path, and may be recovered in another working folder.
                self.bench.origin_mut().path = Some(canonical(&path));
            }
            Intent::Open(path) | Intent::OpenOrCreate(path) => _ = self.open(&path),
            Intent::OpenImported(path, legend) => _ = self.open_with(&path, Some(legend)),
            Intent::Reopen(path, plan) => {
                if !self.open_with(&path, None) {
                    self.carry_out(Intent::New);
                }
                self.bench.edit(|draft| draft.replace(plan));
            }
            Intent::HandOver(how) => self.commands.trigger(how),
            Intent::EditCopy(plan) => {
                let name = format!("{} (copy)", plan.name);
                self.begin(Workbench::without_file(Blueprint { name, ..plan }));
            }
            // `generating.rs` and the modules in `pack/` carry these out.
            Intent::Generate(_) | Intent::NewPack | Intent::RestoreDeleted => {}
            Intent::Paste(plan) => {
                self.commands.trigger(CloseDialogs);
                self.bench.replace_level(plan);
                self.bench.note_route_seen(&mut self.storage);
            }
            Intent::Leave => {
                self.discard_unsaved_work();
                self.commands.run_system_cached(go_home);
            }
            Intent::Quit => {
                self.discard_unsaved_work();
                self.commands.write_message(AppExit::Success);
            }
        }
    }

    /// Returns whether it is open now. A grid with a guess in it has to wait for the user.
    fn open(&mut self, path: &Path) -> bool {
        let Some(grid) = format::doubtful_grid_in(path) else { return self.open_with(path, None) };
        self.before_import.0 = Some(self.bench.plan().clone());
        self.commands.trigger(Import { grid: Arc::new(grid), purpose: Purpose::Edit(path.to_owned()) });
        false
    }

    /// Returns whether it is open now. A file of the open pack opens even if it cannot be read, so that its
    /// card can be selected.
    fn open_with(&mut self, path: &Path, legend: Option<Legend>) -> bool {
        let (plan, origin) = match self.read(path, legend) {
            Ok(level) => level,
            Err(fault) if self.hand.has(path) && path.is_file() => unreadable(path, fault),
            Err(fault) => {
                self.commands.trigger(cannot_be_opened(&fault));
                return false;
            }
        };
        if let Some(real) = &origin.path {
            self.preferences.note_recent(real.clone());
            // A link in the pack may lead out of it.
            if !self.hand.has(path) {
                self.hand.follow(real, &self.storage.folder);
            }
        }
        self.begin(Workbench::new(plan, origin));
        true
    }

    /// On its first level, or else on a new one.
    fn open_pack(&mut self, folder: &Path) {
        let folder = canonical(folder);
        if !Places::of(&self.storage).holds(&folder) {
            self.commands.trigger(AddFolder(folder.clone()));
        }
        self.hand.hold(Some(folder));
        let first = self.hand.folder().and_then(|folder| folder.read().files.into_iter().next());
        if !first.is_some_and(|first| self.open(&first)) {
            self.carry_out(Intent::New);
        }
    }

    fn discard_unsaved_work(&mut self) {
        if self.bench.has_unsaved_work() {
            *self.bench = Workbench::without_file(self.hand.new_level());
        }
    }

    fn reload(&mut self) {
        let Origin { path, legend, .. } = self.bench.origin().clone();
        let Some(path) = path else { return };
        let (plan, origin) = match self.read(&path, legend) {
            Ok(level) => level,
            Err(fault) if self.bench.fault().is_some() => return self.bench.origin_mut().fault = Some(fault),
            Err(fault) => return self.commands.trigger(cannot_be_opened(&fault)),
        };
        // As an edit, so that what it replaced is one undo away.
        self.bench.edit(|draft| draft.replace(plan));
        *self.bench.origin_mut() = origin;
        self.bench.note_route_seen(&mut self.storage);
        self.commands.trigger(Notice::toast("The file changed on disk, and was reloaded."));
    }

    fn begin(&mut self, bench: Workbench) {
        self.commands.trigger(CloseDialogs);
        self.bench.switch_to(bench);
        self.bench.note_route_seen(&mut self.storage);
        self.commands.set_state_if_neq(Screen::Editor);
    }

    /// With a `legend`, the user has seen the guesses already.
    fn read(&mut self, path: &Path, legend: Option<Legend>) -> Result<(Blueprint, Origin), ReadError> {
        // Taken first, so that a change while the file is read counts as one made after.
        let (stamp, revision) = (Stamp::of(path), Revision::of(path));
        let mut document = format::read_file_with(path, &legend.clone().unwrap_or_default())?;
        if legend.is_some() {
            document.notes.clear();
        }
        document.pick_missing_endpoints();
        if !document.notes.is_empty() {
            self.commands.trigger(Notice::toast(document.notes.join(" ")));
        }
        let origin = Origin {
            path: path.canonicalize().ok(),
            is_imported: document.format != Format::Ron,
            legend,
            revision,
            stamp,
            ..Origin::untouched(&document.blueprint)
        };
        Ok((document.blueprint, origin))
    }
}

fn cannot_be_opened(fault: &ReadError) -> Notice {
    Notice::alert("That file cannot be opened", fault)
}

/// An empty level that stands for a file that cannot be read. Saving it asks for another name.
fn unreadable(path: &Path, fault: ReadError) -> (Blueprint, Origin) {
    let plan = Blueprint { name: file_name(path), ..Draft::blank_plan() };
    let origin = Origin {
        path: Some(canonical(path)),
        is_imported: true,
        fault: Some(fault),
        revision: Revision::of(path),
        stamp: Stamp::of(path),
        ..Origin::untouched(&plan)
    };
    (plan, origin)
}
