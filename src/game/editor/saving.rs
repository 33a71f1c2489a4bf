//! Writing the draft to a file, without destroying what the user did not mean to replace.

use std::path::{Path, PathBuf};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::intent::{Output, Proceed, SaveStep, Saving};
use super::origin::{Origin, Revision, Stamp};
use super::pack::{PackInHand, Relist};
use super::questions::Question;
use super::workbench::Workbench;
use crate::format::pack::file_name;
use crate::format::{self, Format, grid};
use crate::game::platform::{Documents, Preferences, Storage};
use crate::game::ui::{Choose, Notice, Picker};
use crate::store::naming::{self, file_stem};
use crate::store::{Change, PackError, canonical, write_atomically};
use crate::text::shown;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(take_step);
}

fn take_step(step: On<SaveStep>, mut disk: Disk) {
    match step.event().clone() {
        SaveStep::Begin { then } => {
            disk.bench.end_carrying();
            let (origin, output) = (disk.bench.origin(), Output::Level { then });
            match origin.own_file() {
                Some(path) => disk.save(Saving { path: path.to_owned(), output, replaces: origin.revision }),
                None if let Some(folder) = disk.hand.folder().filter(|_| origin.path.is_none()) => {
                    let path = folder.vacancy(&disk.bench.plan().name);
                    disk.save(Saving { path, output, replaces: Revision::Nothing })
                }
                None => disk.choose_name(output),
            }
        }
        SaveStep::ChooseName(output) => disk.choose_name(output),
        SaveStep::Named(typed, output) => disk.save_as(typed, output),
        SaveStep::Overwrite(saving) => disk.overwrite(saving),
    }
}

#[derive(SystemParam)]
struct Disk<'w, 's> {
    bench: ResMut<'w, Workbench>,
    hand: ResMut<'w, PackInHand>,
    documents: Option<Res<'w, Documents>>,
    preferences: ResMut<'w, Preferences>,
    storage: ResMut<'w, Storage>,
    commands: Commands<'w, 's>,
}

impl Disk<'_, '_> {
    fn choose_name(&mut self, output: Output) {
        let own = &self.bench.plan().name;
        let (title, kind, name) = match &output {
            Output::Level { .. } => ("Save the level", "Level", own),
            Output::BareGrid => ("Export a bare grid", "Bare grid", own),
            Output::Export(export) => ("Export", export.kind, &export.name),
        };
        let name = Choose::Name { stem: &file_stem(name), extension: output.extension(), kind };
        let beside = self.bench.origin().folder().or(self.hand.folder().map(|folder| folder.0.as_path()));
        let documents = self.documents.as_ref().filter(|_| matches!(output, Output::Export(_)));
        let start = documents.map(|documents| documents.0.as_path()).or(beside);
        let picker = Picker::new(title, name, &self.storage.folder, start);
        self.commands.spawn(Question::Name(picker, output));
    }

    fn fail(&mut self, output: &Output, cause: String) {
        self.commands.trigger(Notice::alert(output.failure(), cause));
    }

    /// Saves under a name from the file dialog, which has asked already if that very name is taken.
    fn save_as(&mut self, typed: PathBuf, output: Output) {
        let path = match naming::completed(&typed, output.extension()) {
            Ok(path) => path,
            Err(why) => return self.fail(&output, format!("{}\n{why}", shown(&typed))),
        };
        let replaces = if self.bench.origin().is_at(&path) {
            self.bench.origin().revision
        } else if path == typed {
            Revision::of(&path)
        } else {
            Revision::Nothing
        };
        self.save(Saving { path, output, replaces });
    }

    /// Looks at what is in the file now, since that is what a save would destroy.
    fn save(&mut self, saving: Saving) {
        let found = Revision::of(&saving.path);
        if found == Revision::Nothing {
            return self.write(saving);
        }
        let existing = format::read_file(&saving.path).ok();
        let refusal = match (&saving.output, existing.as_ref().map(|existing| existing.format)) {
            (Output::Level { .. }, None | Some(Format::Ron)) | (Output::BareGrid, Some(Format::BareGrid)) => {
                None
            }
            (Output::Export(_), None) => None,
            (Output::Export(_), Some(_)) => Some("holds a level"),
            (Output::Level { .. }, Some(_)) => {
                Some("is in another format, and is never overwritten with RON")
            }
            (Output::BareGrid, _) => Some("holds something other than a bare grid"),
        };
        if let Some(refusal) = refusal {
            let cause = format!("{} {refusal}. Choose another name.", shown(&saving.path));
            return self.fail(&saving.output, cause);
        }
        let is_a_surprise = found != saving.replaces;
        let was_known = saving.replaces != Revision::Nothing || self.bench.origin().is_at(&saving.path);
        let loses = match existing {
            _ if is_a_surprise && was_known => {
                "was changed by another program, and saving destroys those changes"
            }
            None if matches!(saving.output, Output::Export(_)) && is_a_surprise => "exists already",
            None if matches!(saving.output, Output::Export(_)) => return self.write(saving),
            None => "holds something that this game cannot read, which saving destroys",
            Some(_) if is_a_surprise => "exists already",
            Some(existing) if existing.has_comments => "has comments, which saving drops",
            Some(_) => return self.write(saving),
        };
        self.commands.spawn(Question::Overwrite { saving: Saving { replaces: found, ..saving }, loses });
    }

    /// The user agreed to lose what was in the file when they were asked, and nothing since.
    fn overwrite(&mut self, saving: Saving) {
        if Revision::of(&saving.path) == saving.replaces { self.write(saving) } else { self.save(saving) }
    }

    /// Lists a level at the end of its pack. This comes before its file is written, so that it is never
    /// anywhere else in the order.
    fn list_last_in_pack(&self, path: &Path) -> Result<(), PackError> {
        let pack = self.hand.pack_of(path, &self.storage.folder);
        pack.map_or(Ok(()), |pack| pack.move_level(path, usize::MAX))
    }

    fn write(&mut self, Saving { path, output, .. }: Saving) {
        let plan = self.bench.plan().clone();
        let bytes = match &output {
            Output::Level { .. } => format::to_ron(&plan).into_bytes(),
            Output::BareGrid => grid::to_grid(&plan).into_bytes(),
            Output::Export(export) => export.bytes.to_vec(),
        };
        let is_new_level = matches!(output, Output::Level { .. }) && !path.exists();
        let listed = if is_new_level { self.list_last_in_pack(&canonical(&path)) } else { Ok(()) };
        if let Err(error) = write_atomically(&path, &bytes) {
            let cause = format!(
                "{}: {error}\nThe old file and your work are as they were. Try another name or folder.",
                shown(&path)
            );
            return self.fail(&output, cause);
        }
        self.bench.note_route_seen(&mut self.storage);
        let Output::Level { then } = output else {
            let losses = if matches!(output, Output::BareGrid) {
                grid::losses(&plan).join(" ")
            } else {
                String::new()
            };
            return self.commands.trigger(Notice::toast(format!("Exported {}. {losses}", shown(&path))));
        };
        self.commands.trigger(Notice::toast(format!("Saved {}", file_name(&path))));
        let path = canonical(&path);
        self.preferences.note_recent(path.clone());
        if is_new_level {
            self.hand.follow(&path, &self.storage.folder);
        }
        if let Err(error) = listed {
            self.commands.trigger(Notice::alert("The level is saved, but not its place in the pack", error));
        }
        self.commands.trigger(Relist);
        if let Some(path) = path.to_str() {
            self.storage.record(Change::Designed(path.to_owned()));
        }
        self.bench.take_file(Origin {
            revision: Revision::of_bytes(&bytes),
            stamp: Stamp::of(&path),
            path: Some(path),
            ..Origin::untouched(&plan)
        });
        if let Some(intent) = then {
            self.commands.trigger(Proceed(intent));
        }
    }
}
