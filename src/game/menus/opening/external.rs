//! Opening something from outside the game: a file, a folder, a link or pasted text.
//!
//! It may hold a level, packs or replies (players' routes, sent back to a designer). A job reads it and adds
//! it to the library, and then the game goes to the screen that shows it.

use std::collections::BTreeSet;
use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::format::grid::SymbolGrid;
use crate::format::{self, Document, SharedItem};
use crate::game::input::job_progress_ui;
use crate::game::library::{LevelSource, ReceivedItems, ShowFolder};
use crate::game::menus::editions::WaitingEditions;
use crate::game::nav::{
    GridImported, ImportGrid, ImportPurpose, OpenExternal, RepliesReceived, Screen, StartLevel,
};
use crate::game::platform::{
    FileContext, FileRequest, Job, JobPriority, KeepsLoadingScreen, LinkOpened, Storage,
};
use crate::game::ui::{Notice, UiLayer};
use crate::store::{FileId, PackId};

/// The name of a pasted level that has none of its own.
pub(super) const PASTED_LEVEL_NAME: &str = "Pasted level";

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_external)
        .add_observer(|link: On<LinkOpened>, mut commands: Commands| {
            commands.trigger(OpenExternal::Link(link.0.clone()))
        })
        .add_observer(open_imported_grid)
        .add_observer(finish_receiving)
        .add_systems(EguiPrimaryContextPass, job_progress_ui::<Received>("Opening").in_set(UiLayer::Dialogs));
}

/// A request to read something, and to add it to the library.
struct Receive {
    input: Input,
    /// The files that the editor has saved, which the library lists already.
    designed: BTreeSet<FileId>,
}

/// What a [`Receive`] job reads.
enum Input {
    External(OpenExternal),
    /// A level from the import dialog, and its file if reading that again would give the same level.
    Imported(Box<Document>, Option<FileId>),
}

/// The output of [`Receive`]. A `FileId` in it is the file that was read.
#[derive(Component)]
enum Received {
    Items(Box<ReceivedItems>, Option<FileId>),
    /// A folder, which has been added to the library as a pack.
    Folder(PackId),
    /// A grid whose symbols the user has to explain. Nothing has been added yet.
    AmbiguousGrid(Arc<SymbolGrid>, Option<FileId>),
}

impl FileRequest for Receive {
    type Output = Received;

    fn run(self, context: &FileContext) -> Received {
        let (store, files) = (context.store(), context.store().files());
        let (items, file) = match self.input {
            Input::External(OpenExternal::File(file)) => {
                let file = files.canonical(file);
                if let Some(folder) = files.as_pack(&file) {
                    store.add_folder_to_library(&folder);
                    return Received::Folder(folder);
                } else if let Some(grid) = files.read_ambiguous_grid(&file) {
                    return Received::AmbiguousGrid(Arc::new(grid), Some(file));
                }
                (files.read_all(&file), Some(file))
            }
            Input::External(OpenExternal::Text(text)) => {
                if let Some(grid) = format::ambiguous_grid(text.as_bytes()) {
                    return Received::AmbiguousGrid(Arc::new(grid), None);
                }
                let items = format::read_all(text.as_bytes(), PASTED_LEVEL_NAME).into_iter();
                (items.map(|item| item.map_err(|error| error.with_source("Pasted text"))).collect(), None)
            }
            Input::External(OpenExternal::Link(code)) => (format::share::read_link(&code), None),
            Input::Imported(document, file) => (vec![Ok(SharedItem::Level(document))], file),
        };
        let is_listed =
            file.as_ref().is_some_and(|file| self.designed.contains(file) || store.is_in_library(file));
        let items = ReceivedItems::add_to_library(items, file.as_ref(), is_listed, store, &context.cancel);
        Received::Items(Box::new(items), file)
    }
}

/// Returns an entity that runs the job. Files that are dropped together each get their own.
fn receive_job(input: Input, storage: &Storage) -> impl Bundle {
    let request = Receive { input, designed: storage.progress().designed.clone() };
    (Name::new("Receiving"), KeepsLoadingScreen, Job::with_files(JobPriority::Foreground, request))
}

fn open_external(open: On<OpenExternal>, storage: Res<Storage>, mut commands: Commands) {
    commands.spawn(receive_job(Input::External(open.event().clone()), &storage));
}

fn open_imported_grid(imported: On<GridImported>, storage: Res<Storage>, mut commands: Commands) {
    let ImportPurpose::Play(file) = &imported.purpose else { return };
    let source = file.as_ref().map_or(PASTED_LEVEL_NAME.to_owned(), FileId::to_string);
    let document = imported.document.clone().with_source(&source);
    // If the user changed anything in the dialog, reading the file again would give another level. So the
    // file is dropped here, and the library stores a copy of the level.
    let file = file.clone().filter(|_| !imported.is_changed);
    commands.spawn(receive_job(Input::Imported(Box::new(document), file), &storage));
}

fn finish_receiving(
    add: On<Add, Received>,
    outputs: Query<&Received>,
    screen: Res<State<Screen>>,
    mut waiting: ResMut<WaitingEditions>,
    mut commands: Commands,
) {
    let Ok(received) = outputs.get(add.entity) else { return };
    commands.entity(add.entity).despawn();
    match received {
        Received::Items(items, file) => {
            show_items(items, file.clone(), **screen, &mut commands);
            report_errors(items, &mut commands);
            waiting.extend(items.editions.iter().cloned());
        }
        Received::Folder(folder) => {
            commands.trigger(ShowFolder(folder.clone()));
            commands.set_state_if_neq(Screen::Levels);
        }
        Received::AmbiguousGrid(grid, file) => {
            commands.trigger(ImportGrid { grid: grid.clone(), purpose: ImportPurpose::Play(file.clone()) });
        }
    }
}

/// Goes to the screen for what was received: plays the level, or else shows the replies, or else the pack.
fn show_items(items: &ReceivedItems, file: Option<FileId>, screen: Screen, commands: &mut Commands) {
    if let Some(summary) = items.summary() {
        commands.trigger(Notice::toast(summary));
    }
    if let Some(level) = items.level.clone() {
        // A level that is pasted in level select is played as the library's copy, so that Back returns to
        // level select.
        let copy = items.stored_level.clone().filter(|_| screen == Screen::Levels);
        commands
            .trigger(StartLevel::new(level, file.or(copy).map_or(LevelSource::Shared, LevelSource::File)));
    } else if !items.replies.is_empty() {
        commands.trigger(RepliesReceived(items.replies.clone()));
    } else if items.pack.is_some() && screen != Screen::Editor {
        commands.set_state_if_neq(Screen::Levels);
    }
    if let Some(pack) = items.pack.clone() {
        commands.trigger(ShowFolder(pack));
    }
}

fn report_errors(items: &ReceivedItems, commands: &mut Commands) {
    for error in &items.read_errors {
        crate::cli::print_to_stderr(format_args!("error: {error}"));
    }
    match &items.read_errors[..] {
        [] => {}
        [error] if items.pack.is_none() && items.replies.is_empty() => {
            commands.trigger(Notice::alert("That cannot be opened", error));
        }
        errors => commands.trigger(Notice::errors("Not every code could be read", errors)),
    }
    // This is a toast (a message that disappears by itself) and not an alert, so that it does not stop play.
    if let Some(error) = &items.store_error {
        commands.trigger(Notice::toast(format!("It could not be kept in your library: {error}")));
    }
}
