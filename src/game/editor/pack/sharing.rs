//! Sharing the open pack as a file, or as a share code: the whole pack as one line of text.
//!
//! Sharing a pack that has changed makes its next edition, which replaces the copy that a friend has.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use serde::{Deserialize, Serialize};

use super::levels::{LevelCheck, PackLevelItem, PackLevels};
use crate::format::Document;
use crate::format::share::{Edition, MAX_CHAT_MESSAGE_CHARS, SharedLevel, SharedPack};
use crate::game::editor::action::SharePackAs;
use crate::game::editor::files::saving::{ExportedFile, SaveContent, SaveStep};
use crate::game::editor::{CurrentPack, EditorAction, EditorDialog, PerformAction};
use crate::game::input::job_progress_ui;
use crate::game::platform::{FileContext, FileRequest, Job, JobContext, JobPriority, JobRequest, file_task};
use crate::game::ui::{CopyShareCode, MAX_SHOWN_NAME_CHARS, Notice, Question, SharedThing, UiLayer};
use crate::store::{
    EditionNumbering, PackId, PackListing, PreparedPack, ShareError, StoreError, prepare_shared_level,
};
use crate::text::{count_with_noun, printable, short_name};

pub(super) fn plugin(app: &mut App) {
    let progress_ui = job_progress_ui::<CheckedPack>("Checking every level");
    app.add_observer(start_check)
        .add_observer(finish_check)
        .add_observer(|make: On<MakeEdition>, mut commands: Commands| commands.queue(file_task(make.clone())))
        .add_observer(share_code)
        .add_observer(copy_code)
        .add_systems(EguiPrimaryContextPass, progress_ui.in_set(UiLayer::Dialogs));
}

/// A request to read the saved files of a pack.
struct ReadPack(PackId, SharePackAs);

/// A request to check that each of these levels has a route. The pack is its output if they all have.
#[derive(Serialize, Deserialize)]
struct CheckRoutes(Vec<Document>, CheckedPack);

/// The output of [`CheckRoutes`].
#[derive(Component, Serialize, Deserialize)]
struct CheckedPack {
    share_as: SharePackAs,
    pack: Result<PreparedPack, ShareError>,
    /// Another folder with the pack's identity, and the highest edition that any such folder was shared as.
    copy: Option<(PackId, Edition)>,
}

impl FileRequest for ReadPack {
    type Output = CheckRoutes;

    fn run(self, context: &FileContext) -> CheckRoutes {
        let (store, mut documents) = (context.store(), Vec::new());
        let listing = PackListing::read(store.files(), &self.0);
        let pack = PreparedPack::new(store.files(), &listing, |_, document| {
            let shared = SharedLevel::from_document(&document)?;
            documents.push(document);
            Ok(shared)
        });
        let copy = pack.as_ref().ok().and_then(|pack| store.find_copy_of(pack, &context.cancel));
        CheckRoutes(documents, CheckedPack { share_as: self.1, pack, copy })
    }
}

impl JobRequest for CheckRoutes {
    type Output = CheckedPack;

    fn run(self, context: &JobContext) -> CheckedPack {
        let Self(documents, checked) = self;
        match documents.iter().find_map(|document| prepare_shared_level(document, &context.cancel).err()) {
            Some(error) => CheckedPack { pack: Err(error), ..checked },
            None => checked,
        }
    }
}

/// Records the edition of a checked pack in its index, and makes its code.
#[derive(Event, Clone)]
struct MakeEdition {
    pack: PreparedPack,
    numbering: EditionNumbering,
    share_as: SharePackAs,
}

/// The output of [`MakeEdition`].
#[derive(Event)]
struct EditionMade {
    edition_and_code: Result<(Edition, String), StoreError>,
    /// The pack as it is now, with its edition.
    listing: PackListing,
    share_as: SharePackAs,
}

impl FileRequest for MakeEdition {
    type Output = EditionMade;

    fn run(self, context: &FileContext) -> EditionMade {
        let (files, id) = (context.store().files(), self.pack.id.clone());
        let edition_and_code = self.pack.share_as_edition(files, self.numbering);
        EditionMade { edition_and_code, listing: PackListing::read(files, &id), share_as: self.share_as }
    }
}

/// Puts the share code of this edition on the clipboard.
#[derive(Event, Clone)]
struct CopyPackCode(Edition, String);

/// Carries out [`EditorAction::SharePack`] by starting the job. It ignores every other action.
fn start_check(perform: On<PerformAction>, pack: Res<CurrentPack>, mut commands: Commands) {
    if let (&EditorAction::SharePack(share_as), Some(pack)) = (&perform.0, pack.id()) {
        let request = ReadPack(pack.clone(), share_as);
        commands.spawn((EditorDialog, Job::after_reading(JobPriority::Foreground, request)));
    }
}

/// Makes the edition, or shows why the pack cannot be shared. It asks first if the pack's folder has a copy.
fn finish_check(
    add: On<Add, CheckedPack>,
    checked: Single<&CheckedPack>,
    levels: PackLevels,
    mut commands: Commands,
) {
    let CheckedPack { share_as, pack, copy } = *checked;
    commands.entity(add.entity).despawn();
    let pack = match pack {
        Ok(pack) => pack,
        Err(error) => {
            // If a card shows what is wrong, that is easier to understand than the error, which names a file.
            let cause =
                levels.saved().find_map(|level| describe_problem(&level)).unwrap_or(error.to_string());
            return commands.trigger(Notice::alert("The pack cannot be shared yet", cause));
        }
    };
    let make = |numbering| MakeEdition { pack: pack.clone(), numbering, share_as: *share_as };
    let Some((other, highest)) = copy else { return commands.trigger(make(EditionNumbering::Continue)) };
    let text = format!(
        "The folders “{}” and “{}” began as one pack, which you have shared.\n\n\
         The next edition replaces your friends' copy of that pack. A new pack appears beside it.",
        short_name(&pack.id.name()),
        short_name(&other.name())
    );
    let question = Question::new("The next edition, or a new pack?", text, "Cancel")
        .answer("Share the next edition", make(EditionNumbering::After(*highest)))
        .answer("Share it as a new pack", make(EditionNumbering::NewIdentity));
    commands.spawn((EditorDialog, question));
}

/// Copies or saves the finished code, or shows why there is none. It asks before it copies a long code.
fn share_code(made: On<EditionMade>, mut current: ResMut<CurrentPack>, mut commands: Commands) {
    let EditionMade { edition_and_code, listing, share_as } = made.event();
    let (edition, code) = match edition_and_code {
        Ok(edition_and_code) => edition_and_code.clone(),
        Err(error) => {
            let cause =
                format!("The number of its edition could not be stored, so no code was made.\n{error}");
            return commands.trigger(Notice::alert("The pack could not be shared", cause));
        }
    };
    if current.id() == Some(&listing.id) {
        current.set(Some(listing.clone()));
    }
    let bytes = format!("{code}\n").into_bytes().into();
    let export =
        ExportedFile { name: listing.name.clone(), kind: "Pack", extension: SharedPack::EXTENSION, bytes };
    let (length, save) = (code.len(), SaveStep::ChooseName(SaveContent::Export(export)));
    match share_as {
        SharePackAs::File => commands.trigger(save),
        SharePackAs::Code if length <= MAX_CHAT_MESSAGE_CHARS => {
            commands.trigger(CopyPackCode(edition, code))
        }
        SharePackAs::Code => {
            let text = format!(
                "This pack's code has {length} characters, and many chat programs cut a message off after \
                 {MAX_CHAT_MESSAGE_CHARS}. A .castle file arrives whole."
            );
            let question = Question::new("The code is too long for a chat", text, "Cancel")
                .answer("Save it as a .castle file", save)
                .answer("Copy the code anyway", CopyPackCode(edition, code));
            commands.spawn((EditorDialog, question));
        }
    }
}

/// Returns a message that says why `level` cannot be played, or `None` if no such problem is known.
fn describe_problem(level: &PackLevelItem) -> Option<String> {
    let LevelCheck::Unplayable(problem) = level.check.filter(|_| level.is_as_saved())? else { return None };
    let name = printable(&level.name(), MAX_SHOWN_NAME_CHARS);
    Some(format!("“{name}”: {problem}\nMend that level, or delete it from the pack."))
}

fn copy_code(copy: On<CopyPackCode>, levels: PackLevels, mut commands: Commands) {
    let CopyPackCode(edition, code) = copy.event();
    let contents = format!("{} ({edition})", count_with_noun(levels.saved().count(), "level"));
    commands.trigger(CopyShareCode(code.clone(), SharedThing::Pack(contents)));
}
