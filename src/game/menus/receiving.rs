//! Opening a file or pasted text, which may hold a level, packs or replies.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::format::grid::Grid;
use crate::format::{self, Delivery};
use crate::game::input::wait_for;
use crate::game::library::{AddFolder, AddUnstoredPack, Arrival, Places, ShowFolder, Source};
use crate::game::nav::{Import, Imported, Purpose, Receive, RepliesCame, Screen, StartLevel};
use crate::game::platform::{Job, Storage, Urgency};
use crate::game::ui::{Layer, Notice};
use crate::store::canonical;
use crate::text::shown;

/// A longer list of faults would not fit the window.
const MOST_FAULTS: usize = 4;
const PASTED: &str = "Pasted level";

pub(super) fn plugin(app: &mut App) {
    app.add_observer(begin)
        .add_observer(take_import)
        .add_observer(finish)
        .add_systems(EguiPrimaryContextPass, wait_for::<Arrived>("Opening").in_set(Layer::Dialogs));
}

/// The dialog that stands meanwhile. It holds the file that is being read.
#[derive(Component)]
struct Receiving(Option<PathBuf>);

#[derive(Component)]
enum Arrived {
    Taken(Box<Arrival>),
    /// The user has to say what its symbols mean.
    Doubtful(Arc<Grid>),
}

/// Files that are dropped together are read side by side.
fn begin(receive: On<Receive>, storage: Res<Storage>, mut commands: Commands) {
    let (file, text) = match receive.event().clone() {
        Receive::Path(path) => (Some(canonical(&path)), String::new()),
        Receive::Text(text) => (None, text),
    };
    if let Some(folder) = file.clone().filter(|path| path.is_dir()) {
        commands.trigger(AddFolder(folder));
        return commands.set_state_if_neq(Screen::Levels);
    }
    let (receiving, places) = (Receiving(file.clone()), Places::of(&storage));
    let job = Job::new(Urgency::Awaited, move |cancel| {
        let doubtful = match &file {
            Some(file) => format::doubtful_grid_in(file),
            None => format::doubtful_grid(text.as_bytes()),
        };
        let deliveries = match (doubtful, &file) {
            (Some(grid), _) => return Arrived::Doubtful(Arc::new(grid)),
            (None, Some(file)) => format::read_all_in_file(file),
            (None, None) => {
                let deliveries = format::read_all(text.as_bytes(), PASTED).into_iter();
                deliveries.map(|delivery| delivery.map_err(|error| error.in_source("Pasted text"))).collect()
            }
        };
        Arrived::Taken(Box::new(Arrival::take_in(deliveries, file.as_deref(), &places, cancel)))
    });
    commands.spawn((Name::new("Receiving"), receiving, job));
}

fn take_import(imported: On<Imported>, storage: Res<Storage>, mut commands: Commands) {
    let Imported { document, is_changed, purpose: Purpose::Play(file), .. } = imported.event() else {
        return;
    };
    let document = document.clone().named(&file.as_deref().map_or(PASTED.to_owned(), shown));
    // Read again, the file would not give the user's choices. So the library's copy stands for it.
    let file = file.clone().filter(|_| !is_changed);
    let (receiving, places) = (Receiving(file.clone()), Places::of(&storage));
    let job = Job::new(Urgency::Awaited, move |cancel| {
        let delivery = Ok(Delivery::Level(Box::new(document)));
        Arrived::Taken(Box::new(Arrival::take_in(vec![delivery], file.as_deref(), &places, cancel)))
    });
    commands.spawn((Name::new("Receiving"), receiving, job));
}

fn finish(
    add: On<Add, Arrived>,
    arrived: Query<(&Receiving, &Arrived)>,
    screen: Res<State<Screen>>,
    mut commands: Commands,
) {
    let Ok((Receiving(file), arrived)) = arrived.get(add.entity) else { return };
    commands.entity(add.entity).despawn();
    let arrival = match arrived {
        Arrived::Taken(arrival) => arrival,
        Arrived::Doubtful(grid) => {
            return commands.trigger(Import { grid: grid.clone(), purpose: Purpose::Play(file.clone()) });
        }
    };
    if let Some(summary) = arrival.summary() {
        commands.trigger(Notice::toast(summary));
    }
    if let Some(level) = arrival.level.clone() {
        // One that is pasted in the library leads back there.
        let copy = arrival.copy.clone().filter(|_| *screen == Screen::Levels);
        commands.trigger(StartLevel::new(level, file.clone().or(copy).map_or(Source::Shared, Source::File)));
    } else if !arrival.replies.is_empty() {
        commands.trigger(RepliesCame(arrival.replies.clone()));
    } else if arrival.has_packs() && *screen != Screen::Editor {
        commands.set_state_if_neq(Screen::Levels);
    }
    if let Some(folder) = arrival.folder.clone() {
        commands.trigger(ShowFolder(folder));
    }
    for pack in &arrival.unstored_packs {
        commands.trigger(AddUnstoredPack(pack.clone()));
    }
    tell_faults(arrival, &mut commands);
}

fn tell_faults(arrival: &Arrival, commands: &mut Commands) {
    for cause in &arrival.refused {
        crate::cli::tell(format_args!("error: {cause}"));
    }
    match &arrival.refused[..] {
        [] => {}
        [cause] if !arrival.has_packs() && arrival.replies.is_empty() => {
            commands.trigger(Notice::alert("That cannot be opened", cause))
        }
        causes => {
            let rest = causes.len().saturating_sub(MOST_FAULTS);
            let more = (rest > 0).then(|| format!("And {rest} more."));
            let lines: Vec<String> = causes.iter().take(MOST_FAULTS).cloned().chain(more).collect();
            commands.trigger(Notice::alert("Not every code could be read", lines.join("\n")));
        }
    }
    // It is a toast, so that it does not stand in the way of playing.
    if let Some(error) = &arrival.unsaved {
        commands.trigger(Notice::toast(format!("It could not be kept in your library: {error}")));
    }
}
