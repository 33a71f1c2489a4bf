//! Opening and saving, and the question that stands before anything that would drop unsaved work.

use std::path::{Path, PathBuf};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::dialogs::{Dialog, Purpose};
use super::watch::Stamp;
use super::{Origin, Workbench};
use crate::draft::Draft;
use crate::format::{self, Format, grid};
use crate::game::input::{Action, Command};
use crate::game::notices::Notices;
use crate::game::storage::{Preferences, Storage};
use crate::game::{Phase, Screen};
use crate::puzzle::Blueprint;
use crate::store::{Change, write_atomically};
use crate::text::shown;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|intent: On<Intent>, mut files: Files| files.guard(intent.event().clone()))
        .add_observer(|answer: On<Answer>, mut files: Files| files.follow(answer.event().clone()))
        .add_systems(Update, obey.in_set(Phase::Act));
}

/// Something that puts the draft aside.
#[derive(Event, Clone, Debug)]
pub enum Intent {
    /// Shows the editor with whatever is in it.
    Resume,
    New,
    ChooseFile,
    Open(PathBuf),
    /// A file named on the command line, which may not exist yet.
    OpenOrCreate(PathBuf),
    EditCopy(Blueprint),
    Leave,
    Quit,
}

/// What the user said in a dialog. `then` is what they were trying to do.
#[derive(Event, Clone)]
pub(super) enum Answer {
    Save {
        then: Option<Intent>,
    },
    SaveAs {
        then: Option<Intent>,
    },
    /// A file was picked to save to. It has yet to be checked.
    SaveTo {
        path: PathBuf,
        then: Option<Intent>,
    },
    /// Saving to `path` was confirmed, whatever it loses.
    Overwrite {
        path: PathBuf,
        then: Option<Intent>,
    },
    Export(PathBuf),
    Discard(Intent),
    Reload,
}

fn obey(mut actions: MessageReader<Action>, mut files: Files) {
    for command in actions.read().filter_map(Action::command) {
        match command {
            Command::New => files.guard(Intent::New),
            Command::Open => files.guard(Intent::ChooseFile),
            Command::Save => files.follow(Answer::Save { then: None }),
            Command::SaveAs => files.follow(Answer::SaveAs { then: None }),
            Command::Export => files.pick(Purpose::Export),
            _ => {}
        }
    }
}

#[derive(SystemParam)]
struct Files<'w, 's> {
    bench: ResMut<'w, Workbench>,
    dialog: ResMut<'w, Dialog>,
    notices: ResMut<'w, Notices>,
    preferences: ResMut<'w, Preferences>,
    storage: ResMut<'w, Storage>,
    screen: Res<'w, State<Screen>>,
    commands: Commands<'w, 's>,
}

impl Files<'_, '_> {
    fn show_editor(&mut self) {
        if *self.screen != Screen::Editor {
            self.commands.set_state(Screen::Editor);
        }
    }

    fn guard(&mut self, intent: Intent) {
        if self.bench.has_unsaved_work() && !matches!(intent, Intent::Resume) {
            *self.dialog = Dialog::Unsaved(intent);
            self.show_editor();
        } else {
            self.carry_out(intent);
        }
    }

    fn carry_out(&mut self, intent: Intent) {
        match intent {
            Intent::Resume => self.show_editor(),
            Intent::New => self.begin(Draft::blank_plan(), Origin::default()),
            Intent::ChooseFile => self.pick(Purpose::Open),
            Intent::OpenOrCreate(path) if !path.exists() => {
                let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
                self.begin(
                    Blueprint { name, ..Draft::blank_plan() },
                    Origin { path: Some(path), ..default() },
                );
            }
            Intent::Open(path) | Intent::OpenOrCreate(path) => {
                if let Some((plan, origin)) = self.read(&path) {
                    self.note_recent(&origin);
                    self.begin(plan, origin);
                }
            }
            Intent::EditCopy(plan) => {
                self.begin(Blueprint { name: format!("{} (copy)", plan.name), ..plan }, Origin::default())
            }
            Intent::Leave | Intent::Quit => {
                if self.bench.has_unsaved_work() {
                    *self.bench = Workbench::new(Draft::blank_plan(), Origin::default());
                }
                match intent {
                    Intent::Quit => _ = self.commands.write_message(AppExit::Success),
                    _ => self.commands.set_state(Screen::Title),
                }
            }
        }
    }

    fn follow(&mut self, answer: Answer) {
        match answer {
            Answer::Save { then } => {
                match self.bench.origin.path.clone().filter(|_| !self.bench.origin.is_imported) {
                    Some(path) => self.save(path, then),
                    None => self.pick(Purpose::Save(then)),
                }
            }
            Answer::SaveAs { then } => self.pick(Purpose::Save(then)),
            Answer::SaveTo { path, then } => self.save(path, then),
            Answer::Overwrite { path, then } => self.write(path, then),
            Answer::Export(path) => self.export(&path),
            Answer::Discard(intent) => self.carry_out(intent),
            Answer::Reload => {
                if let Some((plan, origin)) = self.bench.origin.path.clone().and_then(|path| self.read(&path))
                {
                    // As an edit, so that what it replaced is one undo away.
                    self.bench.edit(|draft| draft.replace(plan.clone()));
                    (self.bench.saved, self.bench.origin) = (Some(plan), origin);
                    self.notices.toast("The file changed on disk, and was reloaded.");
                }
            }
        }
    }

    fn begin(&mut self, plan: Blueprint, origin: Origin) {
        *self.bench = Workbench::new(plan, origin);
        self.show_editor();
    }

    fn read(&mut self, path: &Path) -> Option<(Blueprint, Origin)> {
        let stamp = Stamp::of(path);
        let mut document = format::read_file(path)
            .map_err(|error| self.notices.alert("That file cannot be opened", error))
            .ok()?;
        document.pick_missing_endpoints();
        if !document.notes.is_empty() {
            self.notices.toast(document.notes.join(" "));
        }
        let is_imported = document.format != Format::Ron;
        Some((document.blueprint, Origin { path: path.canonicalize().ok(), is_imported, stamp }))
    }

    fn note_recent(&mut self, origin: &Origin) {
        origin.path.iter().for_each(|path| self.preferences.note_recent(path.clone()));
    }

    fn pick(&mut self, purpose: Purpose) {
        let my_levels = self.storage.folder.my_levels();
        // Where this fails the dialog shows why, and another folder can be chosen.
        _ = std::fs::create_dir_all(&my_levels);
        let beside =
            self.bench.origin.path.as_deref().and_then(Path::parent).filter(|folder| folder.is_dir());
        *self.dialog = Dialog::pick_file(
            purpose,
            beside.unwrap_or(&my_levels),
            &my_levels,
            &file_stem(&self.bench.plan().name),
        );
    }

    /// Looks at what is at `path` now, since that is what a save would destroy.
    fn save(&mut self, path: PathBuf, then: Option<Intent>) {
        match format::read_file(&path) {
            Ok(existing) if existing.format != Format::Ron => {
                let cause = format!(
                    "{} is in another format, and is never overwritten with RON. Save under another name.",
                    shown(&path)
                );
                self.notices.alert("The level was not saved", cause);
            }
            Ok(existing) if existing.has_comments => {
                *self.dialog = Dialog::Overwrite { path, then, loses: "has comments, which saving drops" }
            }
            Err(_) if has_contents(&path) => {
                *self.dialog = Dialog::Overwrite {
                    path,
                    then,
                    loses: "holds something that this game cannot read, which saving destroys",
                }
            }
            _ => self.write(path, then),
        }
    }

    fn write(&mut self, path: PathBuf, then: Option<Intent>) {
        if let Err(error) = write_atomically(&path, &format::to_ron(self.bench.plan())) {
            let cause = format!(
                "{}: {error}\nThe old file and your work are as they were. Try Save as, somewhere else.",
                shown(&path)
            );
            return self.notices.alert("The level was not saved", cause);
        }
        let origin = Origin { path: path.canonicalize().ok(), stamp: Stamp::of(&path), ..default() };
        self.note_recent(&origin);
        origin.path.iter().for_each(|path| self.storage.record(Change::Designed(path.clone())));
        (self.bench.saved, self.bench.origin) = (Some(self.bench.plan().clone()), origin);
        self.notices.toast(format!("Saved {}", format::pack::file_name(&path)));
        then.into_iter().for_each(|intent| self.carry_out(intent));
    }

    fn export(&mut self, path: &Path) {
        if has_contents(path)
            && !format::read_file(path).is_ok_and(|existing| existing.format == Format::BareGrid)
        {
            let cause =
                format!("{} holds something other than a bare grid. Export under another name.", shown(path));
            return self.notices.alert("The grid was not exported", cause);
        }
        match write_atomically(path, &grid::to_grid(self.bench.plan())) {
            Ok(()) => self.notices.toast(format!("Exported. {}", grid::losses(self.bench.plan()).join(" "))),
            Err(error) => {
                self.notices.alert("The grid was not exported", format!("{}: {error}", shown(path)))
            }
        }
    }
}

fn has_contents(path: &Path) -> bool {
    path.metadata().is_ok_and(|metadata| metadata.is_file() && metadata.len() > 0)
}

/// A file name to suggest. Only letters and digits of the level's name reach it.
fn file_stem(name: &str) -> String {
    let name: String = name.chars().take(60).flat_map(char::to_lowercase).collect();
    let words: Vec<&str> =
        name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    if words.is_empty() { "level".to_owned() } else { words.join("-") }
}

#[test]
fn a_name_never_becomes_a_path() {
    assert_eq!(["../../Île: Δ/2", "C:\\x", "..", ""].map(file_stem), ["île-δ-2", "c-x", "level", "level"]);
}
