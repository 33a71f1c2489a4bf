//! Opening a file or pasted text, which may hold a level, packs or replies.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::format::grid::SymbolGrid;
use crate::format::{self, SharedItem};
use crate::game::input::job_progress_ui;
use crate::game::library::{
    AddFolder, AddUnstoredPack, LevelSource, PackLocations, ReceivedItems, ShowFolder,
};
use crate::game::nav::{
    GridImported, ImportGrid, ImportPurpose, OpenExternal, RepliesReceived, Screen, StartLevel,
};
use crate::game::platform::{Job, JobPriority, Storage};
use crate::game::ui::{Notice, UiLayer};
use crate::store::canonical;
use crate::text::printable_path;

/// A longer list of faults would not fit the window.
const MAX_SHOWN_ERRORS: usize = 4;
const PASTED_LEVEL_NAME: &str = "Pasted level";

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start_receive_job)
        .add_observer(receive_imported_grid)
        .add_observer(finish_receive_job)
        .add_systems(
            EguiPrimaryContextPass,
            job_progress_ui::<ReceiveResult>("Opening").in_set(UiLayer::Dialogs),
        );
}

/// The dialog that stands meanwhile. It holds the file that is being read.
#[derive(Component)]
struct ReceiveDialog(Option<PathBuf>);

#[derive(Component)]
enum ReceiveResult {
    Added(Box<ReceivedItems>),
    /// The user has to say what its symbols mean.
    AmbiguousGrid(Arc<SymbolGrid>),
}

/// Files that are dropped together are read side by side.
fn start_receive_job(receive: On<OpenExternal>, storage: Res<Storage>, mut commands: Commands) {
    let (file, text) = match receive.event().clone() {
        OpenExternal::Path(path) => (Some(canonical(&path)), String::new()),
        OpenExternal::Text(text) => (None, text),
    };
    if let Some(folder) = file.clone().filter(|path| path.is_dir()) {
        commands.trigger(AddFolder(folder));
        return commands.set_state_if_neq(Screen::Levels);
    }
    let (receiving, places) = (ReceiveDialog(file.clone()), PackLocations::of(&storage));
    let job = Job::from_closure(JobPriority::Foreground, move |cancel| {
        let doubtful = match &file {
            Some(file) => format::ambiguous_grid_in_file(file),
            None => format::ambiguous_grid(text.as_bytes()),
        };
        let deliveries = match (doubtful, &file) {
            (Some(grid), _) => return ReceiveResult::AmbiguousGrid(Arc::new(grid)),
            (None, Some(file)) => format::read_all_in_file(file),
            (None, None) => {
                let deliveries = format::read_all(text.as_bytes(), PASTED_LEVEL_NAME).into_iter();
                deliveries
                    .map(|delivery| delivery.map_err(|error| error.with_source("Pasted text")))
                    .collect()
            }
        };
        ReceiveResult::Added(Box::new(ReceivedItems::add_to_library(
            deliveries,
            file.as_deref(),
            &places,
            cancel,
        )))
    });
    commands.spawn((Name::new("Receiving"), receiving, job));
}

fn receive_imported_grid(imported: On<GridImported>, storage: Res<Storage>, mut commands: Commands) {
    let GridImported { document, is_changed, purpose: ImportPurpose::Play(file), .. } = imported.event()
    else {
        return;
    };
    let document =
        document.clone().with_source(&file.as_deref().map_or(PASTED_LEVEL_NAME.to_owned(), printable_path));
    // Read again, the file would not give the user's choices. So the library's copy stands for it.
    let file = file.clone().filter(|_| !is_changed);
    let (receiving, places) = (ReceiveDialog(file.clone()), PackLocations::of(&storage));
    let job = Job::from_closure(JobPriority::Foreground, move |cancel| {
        let delivery = Ok(SharedItem::Level(Box::new(document)));
        ReceiveResult::Added(Box::new(ReceivedItems::add_to_library(
            vec![delivery],
            file.as_deref(),
            &places,
            cancel,
        )))
    });
    commands.spawn((Name::new("Receiving"), receiving, job));
}

fn finish_receive_job(
    add: On<Add, ReceiveResult>,
    arrived: Query<(&ReceiveDialog, &ReceiveResult)>,
    screen: Res<State<Screen>>,
    mut commands: Commands,
) {
    let Ok((ReceiveDialog(file), arrived)) = arrived.get(add.entity) else { return };
    commands.entity(add.entity).despawn();
    let arrival = match arrived {
        ReceiveResult::Added(arrival) => arrival,
        ReceiveResult::AmbiguousGrid(grid) => {
            return commands
                .trigger(ImportGrid { grid: grid.clone(), purpose: ImportPurpose::Play(file.clone()) });
        }
    };
    if let Some(summary) = arrival.summary() {
        commands.trigger(Notice::toast(summary));
    }
    if let Some(level) = arrival.level.clone() {
        // One that is pasted in the library leads back there.
        let copy = arrival.stored_level_path.clone().filter(|_| *screen == Screen::Levels);
        commands.trigger(StartLevel::new(
            level,
            file.clone().or(copy).map_or(LevelSource::Shared, LevelSource::File),
        ));
    } else if !arrival.replies.is_empty() {
        commands.trigger(RepliesReceived(arrival.replies.clone()));
    } else if arrival.has_packs() && *screen != Screen::Editor {
        commands.set_state_if_neq(Screen::Levels);
    }
    if let Some(folder) = arrival.folder.clone() {
        commands.trigger(ShowFolder(folder));
    }
    for pack in &arrival.unstored_packs {
        commands.trigger(AddUnstoredPack(pack.clone()));
    }
    report_errors(arrival, &mut commands);
}

fn report_errors(arrival: &ReceivedItems, commands: &mut Commands) {
    for cause in &arrival.read_errors {
        crate::cli::print_to_stderr(format_args!("error: {cause}"));
    }
    match &arrival.read_errors[..] {
        [] => {}
        [cause] if !arrival.has_packs() && arrival.replies.is_empty() => {
            commands.trigger(Notice::alert("That cannot be opened", cause))
        }
        causes => {
            let rest = causes.len().saturating_sub(MAX_SHOWN_ERRORS);
            let more = (rest > 0).then(|| format!("And {rest} more."));
            let lines: Vec<String> = causes.iter().take(MAX_SHOWN_ERRORS).cloned().chain(more).collect();
            commands.trigger(Notice::alert("Not every code could be read", lines.join("\n")));
        }
    }
    // It is a toast, so that it does not stand in the way of playing.
    if let Some(error) = &arrival.store_error {
        commands.trigger(Notice::toast(format!("It could not be kept in your library: {error}")));
    }
}
