//! Writing the draft to a file, without destroying what the user did not mean to replace.

use std::path::{Path, PathBuf};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::draft_file::{DraftFile, FileRevision, FileStamp};
use crate::format::pack::file_name;
use crate::format::{self, FileFormat, grid};
use crate::game::editor::action::{PendingSave, PerformAction, SaveContent, SaveStep};
use crate::game::editor::dialogs::file_questions::FileQuestion;
use crate::game::editor::pack::{CurrentPack, RefreshPack};
use crate::game::editor::state::EditorState;
use crate::game::platform::{DocumentsFolder, Preferences, Storage};
use crate::game::ui::{FilePicker, FilePickerMode, Notice};
use crate::store::naming::{self, file_stem};
use crate::store::{PackError, ProgressChange, canonical, write_atomically};
use crate::text::printable_path;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(handle_save_step);
}

fn handle_save_step(step: On<SaveStep>, mut disk: FileSaver) {
    match step.event().clone() {
        SaveStep::Begin { then } => {
            disk.editor.place_floating_paste();
            let (origin, output) = (disk.editor.file(), SaveContent::Level { then });
            match origin.save_path() {
                Some(path) => disk.save(PendingSave {
                    path: path.to_owned(),
                    content: output,
                    expected_revision: origin.revision,
                }),
                None if let Some(folder) = disk.current_pack.folder().filter(|_| origin.path.is_none()) => {
                    let path = folder.unused_level_path(&disk.editor.blueprint().name);
                    disk.save(PendingSave { path, content: output, expected_revision: FileRevision::Empty })
                }
                None => disk.choose_name(output),
            }
        }
        SaveStep::ChooseName(output) => disk.choose_name(output),
        SaveStep::NameChosen(typed, output) => disk.save_as(typed, output),
        SaveStep::Overwrite(saving) => disk.overwrite(saving),
    }
}

#[derive(SystemParam)]
struct FileSaver<'w, 's> {
    editor: ResMut<'w, EditorState>,
    current_pack: ResMut<'w, CurrentPack>,
    documents: Option<Res<'w, DocumentsFolder>>,
    preferences: ResMut<'w, Preferences>,
    storage: ResMut<'w, Storage>,
    commands: Commands<'w, 's>,
}

impl FileSaver<'_, '_> {
    fn choose_name(&mut self, output: SaveContent) {
        let own = &self.editor.blueprint().name;
        let (title, kind, name) = match &output {
            SaveContent::Level { .. } => ("Save the level", "Level", own),
            SaveContent::BareGrid => ("Export a bare grid", "Bare grid", own),
            SaveContent::Export(export) => ("Export", export.kind, &export.name),
        };
        let name = FilePickerMode::SaveAs { stem: &file_stem(name), extension: output.extension(), kind };
        let beside =
            self.editor.file().folder().or(self.current_pack.folder().map(|folder| folder.0.as_path()));
        let documents = self.documents.as_ref().filter(|_| matches!(output, SaveContent::Export(_)));
        let start = documents.map(|documents| documents.0.as_path()).or(beside);
        let picker = FilePicker::new(title, name, &self.storage.folder, start);
        self.commands.spawn(FileQuestion::ChooseName(picker, output));
    }

    fn report_failure(&mut self, output: &SaveContent, cause: String) {
        self.commands.trigger(Notice::alert(output.failure_heading(), cause));
    }

    /// Saves under a name from the file dialog, which has asked already if that very name is taken.
    fn save_as(&mut self, typed: PathBuf, output: SaveContent) {
        let path = match naming::complete_file_name(&typed, output.extension()) {
            Ok(path) => path,
            Err(why) => return self.report_failure(&output, format!("{}\n{why}", printable_path(&typed))),
        };
        let replaces = if self.editor.file().is_at(&path) {
            self.editor.file().revision
        } else if path == typed {
            FileRevision::of(&path)
        } else {
            FileRevision::Empty
        };
        self.save(PendingSave { path, content: output, expected_revision: replaces });
    }

    /// Looks at what is in the file now, since that is what a save would destroy.
    fn save(&mut self, saving: PendingSave) {
        let found = FileRevision::of(&saving.path);
        if found == FileRevision::Empty {
            return self.write(saving);
        }
        let existing = format::read_file(&saving.path).ok();
        let refusal = match (&saving.content, existing.as_ref().map(|existing| existing.format)) {
            (SaveContent::Level { .. }, None | Some(FileFormat::Ron))
            | (SaveContent::BareGrid, Some(FileFormat::BareGrid)) => None,
            (SaveContent::Export(_), None) => None,
            (SaveContent::Export(_), Some(_)) => Some("holds a level"),
            (SaveContent::Level { .. }, Some(_)) => {
                Some("is in another format, and is never overwritten with RON")
            }
            (SaveContent::BareGrid, _) => Some("holds something other than a bare grid"),
        };
        if let Some(refusal) = refusal {
            let cause = format!("{} {refusal}. Choose another name.", printable_path(&saving.path));
            return self.report_failure(&saving.content, cause);
        }
        let is_a_surprise = found != saving.expected_revision;
        let was_known =
            saving.expected_revision != FileRevision::Empty || self.editor.file().is_at(&saving.path);
        let loses = match existing {
            _ if is_a_surprise && was_known => {
                "was changed by another program, and saving destroys those changes"
            }
            None if matches!(saving.content, SaveContent::Export(_)) && is_a_surprise => "exists already",
            None if matches!(saving.content, SaveContent::Export(_)) => return self.write(saving),
            None => "holds something that this game cannot read, which saving destroys",
            Some(_) if is_a_surprise => "exists already",
            Some(existing) if existing.has_comments => "has comments, which saving drops",
            Some(_) => return self.write(saving),
        };
        self.commands.spawn(FileQuestion::Overwrite {
            saving: PendingSave { expected_revision: found, ..saving },
            loses,
        });
    }

    /// The user agreed to lose what was in the file when they were asked, and nothing since.
    fn overwrite(&mut self, saving: PendingSave) {
        if FileRevision::of(&saving.path) == saving.expected_revision {
            self.write(saving)
        } else {
            self.save(saving)
        }
    }

    /// Lists a level at the end of its pack. This comes before its file is written, so that it is never
    /// anywhere else in the order.
    fn list_last_in_pack(&self, path: &Path) -> Result<(), PackError> {
        let pack = self.current_pack.pack_of(path, &self.storage.folder);
        pack.map_or(Ok(()), |pack| pack.move_level(path, usize::MAX))
    }

    fn write(&mut self, PendingSave { path, content: output, .. }: PendingSave) {
        let plan = self.editor.blueprint().clone();
        let bytes = match &output {
            SaveContent::Level { .. } => format::to_ron(&plan).into_bytes(),
            SaveContent::BareGrid => grid::to_grid(&plan).into_bytes(),
            SaveContent::Export(export) => export.bytes.to_vec(),
        };
        let is_new_level = matches!(output, SaveContent::Level { .. }) && !path.exists();
        let listed = if is_new_level { self.list_last_in_pack(&canonical(&path)) } else { Ok(()) };
        if let Err(error) = write_atomically(&path, &bytes) {
            let cause = format!(
                "{}: {error}\nThe old file and your work are as they were. Try another name or folder.",
                printable_path(&path)
            );
            return self.report_failure(&output, cause);
        }
        self.editor.record_route_seen(&mut self.storage);
        let SaveContent::Level { then } = output else {
            let losses = if matches!(output, SaveContent::BareGrid) {
                grid::lost_detail_notes(&plan).join(" ")
            } else {
                String::new()
            };
            return self
                .commands
                .trigger(Notice::toast(format!("Exported {}. {losses}", printable_path(&path))));
        };
        self.commands.trigger(Notice::toast(format!("Saved {}", file_name(&path))));
        let path = canonical(&path);
        self.preferences.add_recent_file(path.clone());
        if is_new_level {
            self.current_pack.switch_to_pack_of(&path, &self.storage.folder);
        }
        if let Err(error) = listed {
            self.commands.trigger(Notice::alert("The level is saved, but not its place in the pack", error));
        }
        self.commands.trigger(RefreshPack);
        if let Some(path) = path.to_str() {
            self.storage.record(ProgressChange::Designed(path.to_owned()));
        }
        self.editor.set_saved_file(DraftFile {
            revision: FileRevision::of_bytes(&bytes),
            stamp: FileStamp::of(&path),
            path: Some(path),
            ..DraftFile::unmodified(&plan)
        });
        if let Some(intent) = then {
            self.commands.trigger(PerformAction(intent));
        }
    }
}
