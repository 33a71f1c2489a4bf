//! Opening files, and the question that stands before anything that would drop unsaved work.

use std::path::{Path, PathBuf};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::Workbench;
use super::dialogs::{Dialog, Purpose};
use super::naming::file_stem;
use super::origin::{Origin, Revision, Stamp};
use super::saving::{Output, Saving};
use crate::draft::Draft;
use crate::format::{self, Format};
use crate::game::input::{Action, Command};
use crate::game::nav::Screen;
use crate::game::platform::{Phase, Preferences, Storage};
use crate::game::ui::{Notices, picker};
use crate::puzzle::Blueprint;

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
    Generate,
    /// A whole level from the clipboard.
    Paste(Blueprint),
    Leave,
    Quit,
}

/// What the user said in a dialog.
#[derive(Event, Clone)]
pub(super) enum Answer {
    /// `then` is what they were trying to do.
    Save {
        then: Option<Intent>,
    },
    ChooseName(Output),
    /// A name was typed or picked. It has yet to be checked.
    SaveAs(PathBuf, Output),
    Overwrite(Saving),
    Discard(Intent),
    Reload,
}

fn obey(mut actions: MessageReader<Action>, mut files: Files) {
    for command in actions.read().filter_map(Action::command) {
        match command {
            Command::New => files.guard(Intent::New),
            Command::Open => files.guard(Intent::ChooseFile),
            Command::Save => files.follow(Answer::Save { then: None }),
            Command::SaveAs => files.pick(Purpose::Write(Output::Level { then: None })),
            Command::Export => files.pick(Purpose::Write(Output::BareGrid)),
            _ => {}
        }
    }
}

#[derive(SystemParam)]
pub(super) struct Files<'w, 's> {
    pub bench: ResMut<'w, Workbench>,
    pub dialog: ResMut<'w, Dialog>,
    pub notices: ResMut<'w, Notices>,
    pub preferences: ResMut<'w, Preferences>,
    pub storage: ResMut<'w, Storage>,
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
        let would_lose_work = match intent {
            Intent::Resume => false,
            Intent::Generate | Intent::Paste(_) => self.bench.has_unsaved_edits(),
            _ => self.bench.has_unsaved_work(),
        };
        if would_lose_work {
            *self.dialog = Dialog::Unsaved(intent);
            self.show_editor();
        } else {
            self.carry_out(intent);
        }
    }

    pub fn carry_out(&mut self, intent: Intent) {
        match intent {
            Intent::Resume => self.show_editor(),
            Intent::New => self.begin(Workbench::without_file(Draft::blank_plan())),
            Intent::ChooseFile => self.pick(Purpose::Open),
            Intent::OpenOrCreate(path) if !path.exists() => {
                let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
                self.begin(Workbench::without_file(Blueprint { name, ..Draft::blank_plan() }));
                // A draft keeps this path, and may be recovered in another working folder.
                self.bench.origin_mut().path = std::path::absolute(path).ok();
            }
            Intent::Open(path) | Intent::OpenOrCreate(path) => {
                if let Some((plan, origin)) = self.read(&path) {
                    if let Some(path) = &origin.path {
                        self.preferences.note_recent(path.clone());
                    }
                    self.begin(Workbench::new(plan, origin));
                }
            }
            Intent::EditCopy(plan) => self
                .begin(Workbench::without_file(Blueprint { name: format!("{} (copy)", plan.name), ..plan })),
            Intent::Generate => *self.dialog = Dialog::generate_like(self.bench.plan()),
            Intent::Paste(plan) => {
                self.bench.replace_level(plan);
                self.bench.note_route_seen(&mut self.storage);
            }
            Intent::Leave | Intent::Quit => {
                if self.bench.has_unsaved_work() {
                    *self.bench = Workbench::without_file(Draft::blank_plan());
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
                let (origin, output) = (self.bench.origin(), Output::Level { then });
                match origin.own_file() {
                    Some(path) => {
                        self.save(Saving { path: path.to_owned(), output, replaces: origin.revision })
                    }
                    None => self.pick(Purpose::Write(output)),
                }
            }
            Answer::ChooseName(output) => self.pick(Purpose::Write(output)),
            Answer::SaveAs(typed, output) => self.save_as(typed, output),
            Answer::Overwrite(saving) => self.overwrite(saving),
            Answer::Discard(intent) => self.carry_out(intent),
            Answer::Reload => {
                if let Some((plan, origin)) =
                    self.bench.origin().path.clone().and_then(|path| self.read(&path))
                {
                    // As an edit, so that what it replaced is one undo away.
                    self.bench.edit(|draft| draft.replace(plan));
                    *self.bench.origin_mut() = origin;
                    self.bench.note_route_seen(&mut self.storage);
                    self.notices.toast("The file changed on disk, and was reloaded.");
                }
            }
        }
    }

    fn begin(&mut self, bench: Workbench) {
        *self.bench = bench;
        self.bench.note_route_seen(&mut self.storage);
        self.show_editor();
    }

    fn read(&mut self, path: &Path) -> Option<(Blueprint, Origin)> {
        // Taken first, so that a change while the file is read counts as one made after.
        let (stamp, revision) = (Stamp::of(path), Revision::of(path));
        let mut document = format::read_file(path)
            .map_err(|error| self.notices.alert("That file cannot be opened", error))
            .ok()?;
        document.pick_missing_endpoints();
        if !document.notes.is_empty() {
            self.notices.toast(document.notes.join(" "));
        }
        let origin = Origin {
            path: path.canonicalize().ok(),
            is_imported: document.format != Format::Ron,
            revision,
            stamp,
            ..Origin::untouched(&document.blueprint)
        };
        Some((document.blueprint, origin))
    }

    fn pick(&mut self, purpose: Purpose) {
        let beside = self.bench.origin().path.as_deref().and_then(Path::parent);
        let picker = picker::new(&self.storage.folder, beside);
        *self.dialog = Dialog::pick_file(picker, purpose, &file_stem(&self.bench.plan().name));
    }
}
