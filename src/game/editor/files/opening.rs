//! Putting another level into the editor: a new one, a copy, or one from a file. Leaving the editor and
//! quitting the game are here too.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::reading::{FileContent, FileRead, ReadForEditor};
use super::saving::{SaveContent, SaveLevels, SaveStep};
use crate::format::Legend;
use crate::game::editor::action::ask_about_unsaved_work;
use crate::game::editor::dialogs::CloseDialogs;
use crate::game::editor::{
    CurrentPack, DraftFile, EditedLevel, EditorAction, EditorDialog, EditorState, PerformAction,
};
use crate::game::input::FileCommand;
use crate::game::library::ShowFolder;
use crate::game::nav::{GoBack, GridImported, ImportGrid, ImportPurpose, OpenExternal, Screen};
use crate::game::platform::{
    FileDropped, FilePicked, FilePicker, FilePickerMode, Preferences, Storage, file_task,
};
use crate::game::ui::Notice;
use crate::puzzle::Blueprint;
use crate::store::{FileId, PackId, PackListing};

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
    /// Opens what was open when the editor was last shown, together with this pack. If the level's file is
    /// gone, the pack's first level or an empty level is opened.
    Resume(Option<PackId>),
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

fn handle_file_command(
    command: On<FileCommand>,
    editor: Res<EditorState>,
    pack: Res<CurrentPack>,
    mut commands: Commands,
) {
    match *command {
        FileCommand::New => commands.trigger(EditorAction::New),
        FileCommand::Open => commands.trigger(EditorAction::ChooseFile),
        FileCommand::Save => commands.trigger(SaveStep::Begin { then: None }),
        FileCommand::SaveAll => {
            commands.trigger(SaveLevels::new(pack.unsaved_levels(&editor), &editor, None))
        }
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
    pack: Res<CurrentPack>,
    mut commands: Commands,
) {
    if *screen == Screen::Editor || pack.unsaved_levels(&editor).next().is_some() {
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
            EditorAction::New if self.is_empty_level_of_pack() => self
                .commands
                .trigger(Notice::toast("This level is new and empty. Draw on it or rename it first.")),
            EditorAction::New => self.start_editing(self.pack.new_level(&self.editor)),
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
            EditorAction::OpenKept(id) => {
                let Some(level) = self.pack.take_kept(|kept| kept.id == id) else { return };
                self.start_editing(level);
            }
            EditorAction::ClosePack => self.pack.set(None),
            EditorAction::EditCopy(blueprint) => {
                self.start_editing(EditedLevel::without_file(blueprint.renamed_as_copy()));
            }
            EditorAction::OpenGeneratedOrPasted(blueprint) => self.open_generated_or_pasted(blueprint),
            EditorAction::Leave => {
                self.discard_unsaved_work();
                self.commands.trigger(GoBack);
            }
            EditorAction::Quit => {
                self.discard_unsaved_work();
                self.commands.write_message(AppExit::Success);
            }
            // The modules in `pack/` carry these out.
            EditorAction::NewPack | EditorAction::SharePack(_) => {}
        }
    }

    /// Returns whether the open level is exactly the one that adding a level to the pack would start.
    fn is_empty_level_of_pack(&self) -> bool {
        let is_untouched = self.pack.id().is_some() && !self.editor.is_worth_keeping();
        is_untouched && self.editor.blueprint() == self.pack.new_level(&self.editor).blueprint()
    }

    /// Shows the file dialog, and opens what the user picks.
    fn choose(&mut self, title: &'static str, mode: FilePickerMode, start_folder: Option<PackId>) {
        let open = |picked: On<FilePicked>, mut commands: Commands| {
            commands.trigger(EditorAction::open(picked.file.clone()));
        };
        self.commands.spawn((EditorDialog, FilePicker { title, mode, start_folder })).observe(open);
    }

    /// Opens `blueprint` as one more level of the pack. If there is no pack, or the open level holds no work,
    /// it takes the place of the open level, as an edit that can be undone.
    fn open_generated_or_pasted(&mut self, blueprint: Blueprint) {
        if self.pack.id().is_some() && self.editor.is_worth_keeping() {
            let file = DraftFile::generated_or_pasted(&blueprint);
            self.start_editing(EditedLevel::new(blueprint, file));
            self.commands.trigger(Notice::toast("It is a new level at the end of the pack."));
        } else {
            self.editor.end_gesture();
            self.editor.replace_document(blueprint);
            self.show_open_level();
        }
    }

    /// Acts on a file that has been read. Input has waited during the read (see [`file_task`]), so there are
    /// no new edits to ask about.
    ///
    /// `reading.rs` has already used `mode` to decide what `content` is. So `content` chooses what happens,
    /// and `mode` matters in only two ways:
    ///
    /// - After `Resume`, or if a folder was opened, the editor must show a level. If `content` is not one, an
    ///   empty level is started before `content` is handled.
    /// - After `Reload`, a level replaces the open one as an edit that can be undone. If the file was
    ///   unreadable before and still is, the shown error is updated without an alert.
    fn finish_reading(&mut self, FileRead { file, mode, folder, content }: FileRead) {
        let needs_level = folder.is_some() || matches!(mode, OpenMode::Resume(_));
        let is_reload = matches!(mode, OpenMode::Reload(_));
        if let Some(folder) = folder {
            self.commands.trigger(ShowFolder(folder.id.clone()));
            self.set_pack(Some(folder));
        }
        match &content {
            FileContent::Level(level, _) if level.notes.is_empty() => {}
            FileContent::Level(level, _) => self.commands.trigger(Notice::toast(level.notes.join(" "))),
            _ if needs_level => self.start_editing(self.pack.new_level(&self.editor)),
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
                self.set_pack(pack);
                if let Some(id) = &level.file.id {
                    self.preferences.add_recent_file(id.clone());
                }
                self.open_level_from_file(EditedLevel::new(level.blueprint, level.file));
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
            // An empty level was started above.
            FileContent::Missing if needs_level => {}
            // `CreateIfMissing`: the first save will create the file.
            FileContent::Missing => {
                let empty = self.pack.new_level(&self.editor).blueprint().clone();
                self.start_editing(EditedLevel::without_file(Blueprint { name: file.stem(), ..empty }));
                self.editor.file_mut().id = Some(file);
            }
            // `AskFirst`: if the user agrees, the file is opened with `Normal`.
            FileContent::NotRead => {
                ask_about_unsaved_work(EditorAction::open(file), &self.editor, &self.pack, &mut self.commands)
            }
        }
    }

    /// Opens another pack, or updates the open one. If it is another pack, the open level and all the kept
    /// levels are dropped.
    fn set_pack(&mut self, listing: Option<PackListing>) {
        if listing.as_ref().map(|listing| &listing.id) != self.pack.id() {
            self.editor.take_level();
        }
        self.pack.set(listing);
    }

    /// Opens a level that has just been read. If the pack has kept a version of it, that is opened instead,
    /// unless it has no unsaved edits and the file has changed.
    fn open_level_from_file(&mut self, from_file: EditedLevel) {
        let file = from_file.file().clone();
        // The switch comes first, so that the level that was open is among the kept ones too.
        self.pack.switch_level(&mut self.editor, from_file);
        let kept = self.pack.take_kept(|kept| file.id.is_some() && kept.file().id == file.id);
        let is_unchanged = |kept: &EditedLevel| kept.file().saved == file.saved && file.read_error.is_none();
        if let Some(kept) = kept.filter(|kept| kept.has_unsaved_work() || is_unchanged(kept)) {
            self.editor.switch_to(kept);
        }
        self.show_open_level();
    }

    /// Discards all the unsaved work. That also removes its copy for crash recovery.
    fn discard_unsaved_work(&mut self) {
        self.pack.kept.retain(|kept| !kept.has_unsaved_work());
        if self.editor.has_unsaved_work() {
            let discarded = self.editor.take_level();
            self.editor.level = discarded.without_edits().unwrap_or(self.pack.new_level(&self.editor));
        }
    }

    /// Makes `level` the open one, and shows it.
    fn start_editing(&mut self, level: EditedLevel) {
        self.pack.switch_level(&mut self.editor, level);
        self.show_open_level();
    }

    /// Closes the dialogs, and shows the editor.
    fn show_open_level(&mut self) {
        self.commands.trigger(CloseDialogs);
        self.editor.record_route_seen(&mut self.storage);
        self.commands.set_state_if_neq(Screen::Editor);
    }
}
