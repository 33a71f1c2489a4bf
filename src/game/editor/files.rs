//! Opening files, and the question that stands before anything that would drop unsaved work.

use std::path::Path;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::forms::Form;
use super::intent::{Intent, Output, Proceed, Reload, SaveStep};
use super::origin::{Origin, Revision, Stamp};
use super::questions::Question;
use super::workbench::Workbench;
use crate::draft::Draft;
use crate::format::{self, Format};
use crate::game::input::FileCommand;
use crate::game::nav::{Edit, Open, Quit, Screen};
use crate::game::platform::{Phase, Preferences, Storage};
use crate::game::ui::{Choose, Notice, Picker};
use crate::puzzle::Blueprint;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(obey)
        .add_observer(enter)
        .add_observer(|_: On<Quit>, mut commands: Commands| commands.trigger(Intent::Quit))
        .add_observer(guard)
        .add_observer(|proceed: On<Proceed>, mut files: Files| files.carry_out(proceed.0.clone()))
        .add_observer(|_: On<Reload>, mut files: Files| files.reload())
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
            commands.trigger(Open::Path(path_buf.clone()));
        }
    }
}

fn guard(intent: On<Intent>, bench: Res<Workbench>, mut commands: Commands) {
    let intent = intent.event().clone();
    let is_undoable = matches!(intent, Intent::Generate | Intent::Paste(_));
    let would_lose_work = if is_undoable { bench.has_unsaved_edits() } else { bench.has_unsaved_work() };
    if would_lose_work {
        commands.spawn(Question::Unsaved(intent));
        commands.set_state_if_neq(Screen::Editor);
    } else {
        commands.trigger(Proceed(intent));
    }
}

#[derive(SystemParam)]
struct Files<'w, 's> {
    bench: ResMut<'w, Workbench>,
    preferences: ResMut<'w, Preferences>,
    storage: ResMut<'w, Storage>,
    commands: Commands<'w, 's>,
}

impl Files<'_, '_> {
    fn carry_out(&mut self, intent: Intent) {
        match intent {
            Intent::New => self.begin(Workbench::default()),
            Intent::ChooseFile => {
                let beside = self.bench.origin().folder();
                let picker =
                    Picker::new("Open a level in any format", Choose::File, &self.storage.folder, beside);
                self.commands.spawn(Question::File(picker));
            }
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
            Intent::EditCopy(plan) => {
                let name = format!("{} (copy)", plan.name);
                self.begin(Workbench::without_file(Blueprint { name, ..plan }));
            }
            Intent::Generate => _ = self.commands.spawn(Form::generate_like(self.bench.plan())),
            Intent::Paste(plan) => {
                self.bench.replace_level(plan);
                self.bench.note_route_seen(&mut self.storage);
            }
            Intent::Leave => {
                self.discard_unsaved_work();
                self.commands.set_state(Screen::Title);
            }
            Intent::Quit => {
                self.discard_unsaved_work();
                self.commands.write_message(AppExit::Success);
            }
        }
    }

    fn discard_unsaved_work(&mut self) {
        if self.bench.has_unsaved_work() {
            *self.bench = Workbench::default();
        }
    }

    fn reload(&mut self) {
        let Some((plan, origin)) = self.bench.origin().path.clone().and_then(|path| self.read(&path)) else {
            return;
        };
        // As an edit, so that what it replaced is one undo away.
        self.bench.edit(|draft| draft.replace(plan));
        *self.bench.origin_mut() = origin;
        self.bench.note_route_seen(&mut self.storage);
        self.commands.trigger(Notice::toast("The file changed on disk, and was reloaded."));
    }

    fn begin(&mut self, bench: Workbench) {
        *self.bench = bench;
        self.bench.note_route_seen(&mut self.storage);
        self.commands.set_state_if_neq(Screen::Editor);
    }

    fn read(&mut self, path: &Path) -> Option<(Blueprint, Origin)> {
        // Taken first, so that a change while the file is read counts as one made after.
        let (stamp, revision) = (Stamp::of(path), Revision::of(path));
        let mut document = format::read_file(path)
            .map_err(|error| self.commands.trigger(Notice::alert("That file cannot be opened", error)))
            .ok()?;
        document.pick_missing_endpoints();
        if !document.notes.is_empty() {
            self.commands.trigger(Notice::toast(document.notes.join(" ")));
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
}
