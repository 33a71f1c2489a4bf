//! Putting another level into the editor: a new one, a copy, or one from a file. Leaving the editor and
//! quitting the game are here too.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::reading::{FileContent, FileRead, ReadForEditor};
use super::saving::{SaveContent, SaveStep};
use crate::format::Legend;
use crate::game::editor::action::ask_about_unsaved_work;
use crate::game::editor::dialogs::CloseDialogs;
use crate::game::editor::{CurrentPack, EditorAction, EditorDialog, EditorState, PerformAction};
use crate::game::input::FileCommand;
use crate::game::library::ShowFolder;
use crate::game::nav::{GoBack, GridImported, ImportGrid, ImportPurpose, OpenExternal, Screen};
use crate::game::platform::{
    FileDropped, FilePicked, FilePicker, FilePickerMode, Preferences, Storage, file_task,
};
use crate::game::ui::Notice;
use crate::puzzle::Blueprint;
use crate::store::{FileId, PackId};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<DraftBeforeImport>()
        .add_observer(handle_file_command)
        .add_observer(|perform: On<PerformAction>, mut opener: LevelOpener| opener.perform(perform.0.clone()))
        .add_observer(|read: On<FileRead>, mut opener: LevelOpener| opener.finish_reading(read.clone()))
        .add_observer(open_imported_grid)
        .add_observer(open_dropped_file);
}

/// The ways in which the editor opens a file.
#[derive(Clone, Debug)]
pub enum OpenMode {
    /// Opens a level, or a folder as a pack. A text grid with unknown or guessed symbols goes to the import
    /// dialog, which asks what they mean.
    Normal,
    /// Asks about unsaved work, and then opens the file as `Normal` does. A file of share codes for the
    /// library (a pack, a reply or several codes) is opened without the question.
    AskFirst,
    /// Starts a new level if there is no such file. It is for a file that is named on the command line.
    CreateIfMissing,
    /// Opens a grid whose symbols the user has explained in the import dialog.
    Imported(Legend),
    /// Opens a level in place of one that was deleted. If it cannot be opened, a new level is started.
    AfterDeletion,
    /// Opens a level that was restored from the trash, and then applies the edits that it had when it was
    /// deleted.
    Restored(Box<Blueprint>),
    /// Reads the open level's file again, as an edit that can be undone. The legend has the meanings of
    /// symbols that the user chose when the file was imported.
    Reload(Option<Legend>),
}

/// The open level as it was when the import dialog opened.
///
/// The user has agreed to lose that level, but not one that has taken its place since, such as a draft that
/// was recovered after a crash.
#[derive(Resource, Default)]
struct DraftBeforeImport(Option<Blueprint>);

fn handle_file_command(command: On<FileCommand>, mut commands: Commands) {
    match *command {
        FileCommand::New => commands.trigger(EditorAction::New),
        FileCommand::Open => commands.trigger(EditorAction::ChooseFile),
        FileCommand::Save => commands.trigger(SaveStep::Begin { then: None }),
        FileCommand::SaveAs => commands.trigger(SaveStep::ChooseName(SaveContent::Level { then: None })),
        FileCommand::Export => commands.trigger(SaveStep::ChooseName(SaveContent::BareGrid)),
    }
}

/// Plays a file that is dropped on the window. If the editor is shown or has unsaved work, it opens the file
/// in the editor instead.
fn open_dropped_file(
    drop: On<FileDropped>,
    screen: Res<State<Screen>>,
    editor: Res<EditorState>,
    mut commands: Commands,
) {
    if *screen == Screen::Editor || editor.has_unsaved_work() {
        commands.trigger(EditorAction::open(drop.0.clone()));
    } else {
        commands.trigger(OpenExternal::File(drop.0.clone()));
    }
}

/// Opens a file after the user has explained its symbols in the import dialog. It asks about unsaved work
/// again only if the open level has changed since that dialog opened.
fn open_imported_grid(imported: On<GridImported>, mut opener: LevelOpener) {
    if let GridImported { legend, purpose: ImportPurpose::Edit(file), .. } = imported.event() {
        let action = EditorAction::Open(file.clone(), OpenMode::Imported(legend.clone()));
        if opener.before_import.0.take().as_ref() == Some(opener.editor.blueprint()) {
            opener.perform(action);
        } else {
            opener.commands.trigger(action);
        }
    }
}

/// All that is needed to replace the open level.
#[derive(SystemParam)]
struct LevelOpener<'w, 's> {
    editor: ResMut<'w, EditorState>,
    pack: ResMut<'w, CurrentPack>,
    before_import: ResMut<'w, DraftBeforeImport>,
    preferences: ResMut<'w, Preferences>,
    storage: ResMut<'w, Storage>,
    commands: Commands<'w, 's>,
}

impl LevelOpener<'_, '_> {
    /// Carries out `action`, unless another module does that. It does not ask about unsaved work.
    fn perform(&mut self, action: EditorAction) {
        match action {
            EditorAction::New => self.start_editing(EditorState::without_file(self.pack.new_level())),
            EditorAction::ChooseFile => {
                let start_folder = self.editor.file().id.as_ref().and_then(FileId::folder);
                self.choose("Open a level in any format", FilePickerMode::File, start_folder);
            }
            EditorAction::ChooseFolder => {
                self.choose("Open a folder as a pack", FilePickerMode::Folder, None)
            }
            EditorAction::Open(file, mode) => {
                let open_pack = self.pack.id().cloned();
                self.commands.queue(file_task(ReadForEditor { file, mode, open_pack }));
            }
            EditorAction::EditCopy(blueprint) => {
                let name = format!("{} (copy)", blueprint.name);
                self.start_editing(EditorState::without_file(Blueprint { name, ..blueprint }));
            }
            EditorAction::Paste(blueprint) => {
                self.commands.trigger(CloseDialogs);
                self.editor.replace_level(blueprint);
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
            // `dialogs/generate.rs` and the modules in `pack/` carry these out.
            EditorAction::Generate(_)
            | EditorAction::NewPack
            | EditorAction::RestoreDeleted
            | EditorAction::SharePack(_) => {}
        }
    }

    /// Shows the file dialog, and opens what the user picks. They have been asked about unsaved work already.
    fn choose(&mut self, title: &'static str, mode: FilePickerMode, start_folder: Option<PackId>) {
        let open = |picked: On<FilePicked>, mut commands: Commands| {
            commands.trigger(PerformAction::open(picked.file.clone(), OpenMode::Normal));
        };
        self.commands.spawn((EditorDialog, FilePicker { title, mode, start_folder })).observe(open);
    }

    /// Acts on a file that has been read. Input has waited during the read (see [`file_task`]), so there are
    /// no new edits to ask about.
    ///
    /// `reading.rs` has already used `mode` to decide what `content` is. So `content` chooses what happens,
    /// and `mode` matters in only three ways:
    ///
    /// - After `AfterDeletion` or `Restored`, or if a folder was opened, the open level must be closed. If
    ///   `content` is not a level, an empty level is started before `content` is handled.
    /// - After `Reload`, a level replaces the open one as an edit that can be undone. If the file was
    ///   unreadable before and still is, the shown error is updated without an alert.
    /// - After `Restored`, the level as it was in the editor at its deletion is applied last, as an edit.
    fn finish_reading(&mut self, FileRead { file, mode, folder, content }: FileRead) {
        // In these cases the open level is closed, even if no level was read.
        let must_replace =
            folder.is_some() || matches!(mode, OpenMode::AfterDeletion | OpenMode::Restored(_));
        let is_reload = matches!(mode, OpenMode::Reload(_));
        if let Some(folder) = folder {
            self.commands.trigger(ShowFolder(folder.id.clone()));
            self.pack.set(Some(folder));
        }
        match &content {
            FileContent::Level(level, _) if level.notes.is_empty() => {}
            FileContent::Level(level, _) => self.commands.trigger(Notice::toast(level.notes.join(" "))),
            _ if must_replace => self.perform(EditorAction::New),
            _ => {}
        }
        match content {
            FileContent::Level(level, _) if is_reload => {
                self.editor.edit(|draft| draft.replace(level.blueprint.clone()));
                *self.editor.file_mut() = level.file;
                self.editor.record_route_seen(&mut self.storage);
                self.commands.trigger(Notice::toast("The file changed on disk, and was reloaded."));
            }
            FileContent::Level(level, pack) => {
                self.pack.set(pack);
                if let Some(id) = &level.file.id {
                    self.preferences.add_recent_file(id.clone());
                }
                self.start_editing(EditorState::new(level.blueprint, level.file));
            }
            FileContent::AmbiguousGrid(grid) => {
                self.before_import.0 = Some(self.editor.blueprint().clone());
                self.commands.trigger(ImportGrid { grid, purpose: ImportPurpose::Edit(file) });
            }
            FileContent::ShareCodes => self.commands.trigger(OpenExternal::File(file)),
            FileContent::Unreadable(error) if is_reload && self.editor.read_error().is_some() => {
                self.editor.file_mut().read_error = Some(error);
            }
            FileContent::Unreadable(error) => {
                self.commands.trigger(Notice::alert("That file cannot be opened", error))
            }
            // The folder has no levels, and an empty level was started above.
            FileContent::Missing if must_replace => {}
            // `CreateIfMissing`: the first save will create the file.
            FileContent::Missing => {
                let blueprint = Blueprint { name: file.stem(), ..self.pack.new_level() };
                self.start_editing(EditorState::without_file(blueprint));
                self.editor.file_mut().id = Some(file);
            }
            // `AskFirst`: if the user agrees, the file is opened with `Normal`.
            FileContent::NotRead => {
                ask_about_unsaved_work(EditorAction::open(file), &self.editor, &mut self.commands)
            }
        }
        if let OpenMode::Restored(blueprint) = mode {
            self.editor.edit(|draft| draft.replace(*blueprint));
        }
    }

    /// Replaces a level that has unsaved work with an empty one. That also removes its copy for crash
    /// recovery.
    fn discard_unsaved_work(&mut self) {
        if self.editor.has_unsaved_work() {
            *self.editor = EditorState::without_file(self.pack.new_level());
        }
    }

    /// Makes the level of `state` the open one, closes the dialogs, and shows the editor.
    fn start_editing(&mut self, state: EditorState) {
        self.commands.trigger(CloseDialogs);
        self.editor.switch_to(state);
        self.editor.record_route_seen(&mut self.storage);
        self.commands.set_state_if_neq(Screen::Editor);
    }
}
