//! Getting a level that is not at hand: from a file, the clipboard, a bookmark or the generator.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::source::Source;
use super::{Library, Playable};
use crate::format::{self, Document};
use crate::game::editor::{Intent, Workbench};
use crate::game::input::Gui;
use crate::game::nav::Screen;
use crate::game::platform::{Almanac, Pending, Phase, Workers};
use crate::game::play::Start;
use crate::game::ui::{Layer, Notices, progress_dialog};
use crate::generator::{Challenge, Day, Request, generate_any};
use crate::puzzle::Piece;
use crate::store::Bookmark;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(begin_opening)
        .add_systems(
            Update,
            (
                open_dropped_files.in_set(Phase::Act),
                finish_opening.run_if(resource_exists::<Opening>).in_set(Phase::Act),
            ),
        )
        .add_systems(
            EguiPrimaryContextPass,
            show_progress.run_if(resource_exists::<Opening>).in_set(Layer::Dialogs),
        );
}

#[derive(Event, Clone)]
pub enum Open {
    /// A level file, or a folder as a pack.
    Path(PathBuf),
    /// A share code, or a level in any format.
    Text(String),
    Bookmark(Bookmark),
    Endless(Piece, Challenge),
    Daily(Day),
}

#[derive(Resource)]
struct Opening {
    heading: &'static str,
    source: Source,
    job: Pending<Result<Playable, String>>,
}

impl Opening {
    fn reading(
        workers: &Workers,
        source: Source,
        read: impl FnOnce() -> Result<Document, format::ReadError> + Send + 'static,
    ) -> Self {
        let job = workers.spawn(|cancel, _| {
            read().and_then(|document| Playable::new(document, cancel)).map_err(|error| error.to_string())
        });
        Self { heading: "Opening the level", source, job }
    }

    fn generating(workers: &Workers, source: Source, request: Request) -> Self {
        let par = request.par;
        let job = workers.spawn(move |cancel, progress| {
            let level = generate_any(request, cancel, |done| progress.set(done))
                .map_err(|error| error.to_string())?;
            Ok(Playable { fingerprint: level.fingerprint(), level, par, notes: Vec::new(), challenge: None })
        });
        Self { heading: "Searching for a good puzzle", source, job }
    }
}

fn begin_opening(
    open: On<Open>,
    workers: Res<Workers>,
    mut almanac: ResMut<Almanac>,
    mut library: ResMut<Library>,
    mut screen: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    let from_text = |source, text: String| {
        Opening::reading(&workers, source, move || format::read(text.as_bytes(), "Pasted level"))
    };
    let opening = match open.event().clone() {
        Open::Path(path) | Open::Bookmark(Bookmark::File(path)) => {
            let path = path.canonicalize().unwrap_or(path);
            if path.is_dir() {
                library.opened.retain(|folder| *folder != path);
                library.opened.push(path.clone());
                library.wanted = Some(path);
                return screen.set(Screen::Levels);
            }
            Opening::reading(&workers, Source::File(path.clone()), move || format::read_file(&path))
        }
        Open::Bookmark(Bookmark::Campaign(name)) => {
            let entry = library.campaign().find(|entry| entry.source == Source::Campaign(name.clone()));
            return match entry.and_then(Start::of_entry) {
                Some(start) => commands.trigger(start),
                None => screen.set(Screen::Levels),
            };
        }
        Open::Text(text) | Open::Bookmark(Bookmark::Shared(text)) => from_text(Source::Shared, text),
        Open::Bookmark(Bookmark::Endless(piece, challenge, code)) => {
            from_text(Source::Endless(piece, challenge), code)
        }
        Open::Bookmark(Bookmark::Daily(day, code)) => from_text(Source::Daily(day), code),
        Open::Daily(day) => Opening::generating(&workers, Source::Daily(day), day.request()),
        Open::Endless(piece, challenge) => {
            let seed = almanac.next_seed();
            Opening::generating(&workers, Source::Endless(piece, challenge), challenge.request(piece, seed))
        }
    };
    commands.insert_resource(opening);
}

fn finish_opening(opening: Res<Opening>, mut notices: ResMut<Notices>, mut commands: Commands) {
    let Some(outcome) = opening.job.get() else { return };
    match outcome {
        Ok(playable) => commands.trigger(Start::of(playable, opening.source.clone())),
        Err(cause) => {
            crate::cli::tell(format_args!("error: {cause}"));
            notices.alert("That level cannot be played", cause);
        }
    }
    commands.remove_resource::<Opening>();
}

fn open_dropped_files(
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

fn show_progress(mut gui: Gui, opening: Res<Opening>, mut commands: Commands) {
    let Some(ctx) = gui.context() else { return };
    if progress_dialog(&ctx, opening.heading, opening.job.progress()) {
        commands.remove_resource::<Opening>();
    }
}
