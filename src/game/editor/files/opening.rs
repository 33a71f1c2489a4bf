//! Opening files, and the question that stands before anything that would drop unsaved work.

use std::path::Path;
use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::draft_file::{DraftFile, FileRevision, FileStamp};
use crate::draft::Draft;
use crate::format::pack::file_name;
use crate::format::{self, FileFormat, Legend, ReadError};
use crate::game::editor::action::{EditorAction, PerformAction, ReloadFile, SaveContent, SaveStep};
use crate::game::editor::dialogs::CloseDialogs;
use crate::game::editor::dialogs::file_questions::{FileQuestion, UnsavedWorkDialog};
use crate::game::editor::pack::CurrentPack;
use crate::game::editor::state::EditorState;
use crate::game::input::FileCommand;
use crate::game::library::{AddFolder, PackLocations};
use crate::game::nav::{
    GoBack, GridImported, ImportGrid, ImportPurpose, OpenEditor, OpenExternal, Quit, Screen,
};
use crate::game::platform::{Phase, Preferences, Storage};
use crate::game::ui::{FilePicker, FilePickerMode, Notice};
use crate::puzzle::Blueprint;
use crate::store::canonical;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<DraftBeforeImport>()
        .add_observer(handle_file_command)
        .add_observer(open_editor)
        .add_observer(|_: On<Quit>, mut commands: Commands| commands.trigger(EditorAction::Quit))
        .add_observer(confirm_or_perform_action)
        .add_observer(|proceed: On<PerformAction>, mut files: FileOpener| files.perform(proceed.0.clone()))
        .add_observer(|_: On<ReloadFile>, mut files: FileOpener| files.reload())
        .add_observer(open_imported_grid)
        .add_systems(PreUpdate, open_dropped_files.in_set(Phase::Act));
}

fn handle_file_command(command: On<FileCommand>, mut commands: Commands) {
    match *command {
        FileCommand::New => commands.trigger(EditorAction::New),
        FileCommand::Open => commands.trigger(EditorAction::ChooseFile),
        FileCommand::Save => commands.trigger(SaveStep::Begin { then: None }),
        FileCommand::SaveAs => commands.trigger(SaveStep::ChooseName(SaveContent::Level { then: None })),
        FileCommand::Export => commands.trigger(SaveStep::ChooseName(SaveContent::BareGrid)),
    }
}

fn open_editor(edit: On<OpenEditor>, mut bench: ResMut<EditorState>, mut commands: Commands) {
    match edit.event().clone() {
        OpenEditor::Resume => commands.set_state_if_neq(Screen::Editor),
        OpenEditor::File(path) => commands.trigger(EditorAction::Open(path)),
        OpenEditor::FileOrNew(path) => commands.trigger(EditorAction::OpenOrCreate(path)),
        OpenEditor::Copy(plan) => commands.trigger(EditorAction::EditCopy(plan)),
        OpenEditor::KeepRoute(stops) => {
            bench.set_intended_route(stops);
            commands.set_state_if_neq(Screen::Editor);
        }
    }
}

/// A file that is dropped on the window is played, unless the user is in the middle of editing.
fn open_dropped_files(
    mut drops: MessageReader<FileDragAndDrop>,
    screen: Res<State<Screen>>,
    bench: Res<EditorState>,
    mut commands: Commands,
) {
    for drop in drops.read() {
        let FileDragAndDrop::DroppedFile { path_buf, .. } = drop else { continue };
        if *screen == Screen::Editor || bench.has_unsaved_work() {
            commands.trigger(EditorAction::Open(path_buf.clone()));
        } else {
            commands.trigger(OpenExternal::Path(path_buf.clone()));
        }
    }
}

fn confirm_or_perform_action(intent: On<EditorAction>, bench: Res<EditorState>, mut commands: Commands) {
    let intent = intent.event().clone();
    let puts_nothing_aside = || matches!(&intent, EditorAction::Open(path) if is_pack_or_reply_file(path));
    let is_undoable = matches!(intent, EditorAction::Generate(_) | EditorAction::Paste(_));
    let would_lose_work = if is_undoable { bench.has_unsaved_edits() } else { bench.has_unsaved_work() };
    if would_lose_work && !puts_nothing_aside() {
        commands.spawn(UnsavedWorkDialog(intent));
        commands.set_state_if_neq(Screen::Editor);
    } else {
        commands.trigger(PerformAction(intent));
    }
}

/// The draft as it was when the import dialog opened. The user has already agreed to lose that one,
/// but not any that has taken its place since, such as one recovered after a crash.
#[derive(Resource, Default)]
struct DraftBeforeImport(Option<Blueprint>);

fn open_imported_grid(imported: On<GridImported>, mut files: FileOpener) {
    if let GridImported { legend, purpose: ImportPurpose::Edit(path), .. } = imported.event() {
        let intent = EditorAction::OpenImported(path.clone(), legend.clone());
        if files.before_import.0.take().as_ref() == Some(files.editor.blueprint()) {
            files.perform(intent);
        } else {
            files.commands.trigger(intent);
        }
    }
}

/// Packs and replies go to the library, and leave the draft alone.
fn is_pack_or_reply_file(path: &Path) -> bool {
    path.is_file()
        && format::read_file_bytes(path).is_ok_and(|bytes| format::is_pack_reply_or_several_codes(&bytes))
}

#[derive(SystemParam)]
struct FileOpener<'w, 's> {
    editor: ResMut<'w, EditorState>,
    current_pack: ResMut<'w, CurrentPack>,
    before_import: ResMut<'w, DraftBeforeImport>,
    preferences: ResMut<'w, Preferences>,
    storage: ResMut<'w, Storage>,
    commands: Commands<'w, 's>,
}

impl FileOpener<'_, '_> {
    fn perform(&mut self, intent: EditorAction) {
        match intent {
            EditorAction::New => self.start_editing(EditorState::without_file(self.current_pack.new_level())),
            EditorAction::ChooseFile => {
                let beside = self.editor.file().folder();
                let picker = FilePicker::new(
                    "Open a level in any format",
                    FilePickerMode::File,
                    &self.storage.folder,
                    beside,
                );
                self.commands.spawn(FileQuestion::ChooseFile(picker));
            }
            EditorAction::ChooseFolder => {
                let picker = FilePicker::new(
                    "Open a folder as a pack",
                    FilePickerMode::Folder,
                    &self.storage.folder,
                    None,
                );
                self.commands.spawn(FileQuestion::ChooseFile(picker));
            }
            EditorAction::Open(path) | EditorAction::OpenOrCreate(path) if path.is_dir() => {
                self.open_pack(&path)
            }
            EditorAction::Open(path) if is_pack_or_reply_file(&path) => {
                self.commands.trigger(OpenExternal::Path(path))
            }
            EditorAction::OpenOrCreate(path) if !path.exists() => {
                let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
                self.start_editing(EditorState::without_file(Blueprint {
                    name,
                    ..self.current_pack.new_level()
                }));
                // A draft keeps this path, and may be recovered in another working folder.
                self.editor.file_mut().path = Some(canonical(&path));
            }
            EditorAction::Open(path) | EditorAction::OpenOrCreate(path) => _ = self.open(&path),
            EditorAction::OpenImported(path, legend) => _ = self.open_with_legend(&path, Some(legend)),
            EditorAction::Reopen(path, plan) => {
                if !self.open_with_legend(&path, None) {
                    self.perform(EditorAction::New);
                }
                self.editor.edit(|draft| draft.replace(plan));
            }
            EditorAction::SharePack(how) => self.commands.trigger(how),
            EditorAction::EditCopy(plan) => {
                let name = format!("{} (copy)", plan.name);
                self.start_editing(EditorState::without_file(Blueprint { name, ..plan }));
            }
            // `generating.rs` and the modules in `pack/` carry these out.
            EditorAction::Generate(_) | EditorAction::NewPack | EditorAction::RestoreDeleted => {}
            EditorAction::Paste(plan) => {
                self.commands.trigger(CloseDialogs);
                self.editor.replace_level(plan);
                self.editor.record_route_seen(&mut self.storage);
            }
            EditorAction::Leave => {
                self.discard_unsaved_work();
                self.commands.trigger(GoBack);
            }
            EditorAction::Quit => {
                self.discard_unsaved_work();
                self.commands.write_message(AppExit::Success);
            }
        }
    }

    /// Returns whether it is open now. A grid with a guess in it has to wait for the user.
    fn open(&mut self, path: &Path) -> bool {
        let Some(grid) = format::ambiguous_grid_in_file(path) else {
            return self.open_with_legend(path, None);
        };
        self.before_import.0 = Some(self.editor.blueprint().clone());
        self.commands
            .trigger(ImportGrid { grid: Arc::new(grid), purpose: ImportPurpose::Edit(path.to_owned()) });
        false
    }

    /// Returns whether it is open now. A file of the open pack opens even if it cannot be read, so that its
    /// card can be selected.
    fn open_with_legend(&mut self, path: &Path, legend: Option<Legend>) -> bool {
        let (plan, origin) = match self.read(path, legend) {
            Ok(level) => level,
            Err(fault) if self.current_pack.contains(path) && path.is_file() => {
                placeholder_for_unreadable_file(path, fault)
            }
            Err(fault) => {
                self.commands.trigger(cannot_open_alert(&fault));
                return false;
            }
        };
        if let Some(real) = &origin.path {
            self.preferences.add_recent_file(real.clone());
            // A link in the pack may lead out of it.
            if !self.current_pack.contains(path) {
                self.current_pack.switch_to_pack_of(real, &self.storage.folder);
            }
        }
        self.start_editing(EditorState::new(plan, origin));
        true
    }

    /// On its first level, or else on a new one.
    fn open_pack(&mut self, folder: &Path) {
        let folder = canonical(folder);
        if !PackLocations::of(&self.storage).contains(&folder) {
            self.commands.trigger(AddFolder(folder.clone()));
        }
        self.current_pack.set_folder(Some(folder));
        let first = self.current_pack.folder().and_then(|folder| folder.read().files.into_iter().next());
        if !first.is_some_and(|first| self.open(&first)) {
            self.perform(EditorAction::New);
        }
    }

    fn discard_unsaved_work(&mut self) {
        if self.editor.has_unsaved_work() {
            *self.editor = EditorState::without_file(self.current_pack.new_level());
        }
    }

    fn reload(&mut self) {
        let DraftFile { path, legend, .. } = self.editor.file().clone();
        let Some(path) = path else { return };
        let (plan, origin) = match self.read(&path, legend) {
            Ok(level) => level,
            Err(fault) if self.editor.read_error().is_some() => {
                return self.editor.file_mut().read_error = Some(fault);
            }
            Err(fault) => return self.commands.trigger(cannot_open_alert(&fault)),
        };
        // As an edit, so that what it replaced is one undo away.
        self.editor.edit(|draft| draft.replace(plan));
        *self.editor.file_mut() = origin;
        self.editor.record_route_seen(&mut self.storage);
        self.commands.trigger(Notice::toast("The file changed on disk, and was reloaded."));
    }

    fn start_editing(&mut self, bench: EditorState) {
        self.commands.trigger(CloseDialogs);
        self.editor.switch_to(bench);
        self.editor.record_route_seen(&mut self.storage);
        self.commands.set_state_if_neq(Screen::Editor);
    }

    /// With a `legend`, the user has seen the guesses already.
    fn read(&mut self, path: &Path, legend: Option<Legend>) -> Result<(Blueprint, DraftFile), ReadError> {
        // Taken first, so that a change while the file is read counts as one made after.
        let (stamp, revision) = (FileStamp::of(path), FileRevision::of(path));
        let mut document = format::read_file_with_legend(path, &legend.clone().unwrap_or_default())?;
        if legend.is_some() {
            document.notes.clear();
        }
        document.pick_missing_endpoints();
        if !document.notes.is_empty() {
            self.commands.trigger(Notice::toast(document.notes.join(" ")));
        }
        let origin = DraftFile {
            path: path.canonicalize().ok(),
            is_read_only: document.format != FileFormat::Ron,
            legend,
            revision,
            stamp,
            ..DraftFile::unmodified(&document.blueprint)
        };
        Ok((document.blueprint, origin))
    }
}

fn cannot_open_alert(fault: &ReadError) -> Notice {
    Notice::alert("That file cannot be opened", fault)
}

/// An empty level that stands for a file that cannot be read. Saving it asks for another name.
fn placeholder_for_unreadable_file(path: &Path, fault: ReadError) -> (Blueprint, DraftFile) {
    let plan = Blueprint { name: file_name(path), ..Draft::blank_blueprint() };
    let origin = DraftFile {
        path: Some(canonical(path)),
        is_read_only: true,
        read_error: Some(fault),
        revision: FileRevision::of(path),
        stamp: FileStamp::of(path),
        ..DraftFile::unmodified(&plan)
    };
    (plan, origin)
}
