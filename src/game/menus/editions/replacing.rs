//! Putting another edition of a received pack into the library.

use std::sync::Arc;

use bevy::prelude::*;

use super::question::EditionInDoubt;
use super::report::{ReplacedPack, open_report};
use crate::format::share::SharedPack;
use crate::game::library::ShowFolder;
use crate::game::platform::{FileContext, FileRequest, file_task};
use crate::game::ui::Notice;
use crate::store::{Arrival, FileId, PackId, PackSummary, StoreError};

/// Storing more levels than this may take seconds, during which input waits. So the user is told.
const MAX_QUICKLY_STORED_LEVELS: usize = 100;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|request: On<UseEdition>, mut commands: Commands| {
        commands.queue(file_task(request.clone()))
    })
    .add_observer(show_outcome);
}

/// A request to put an edition into the library. A `PackId` in it is the pack that is to be replaced.
///
/// It is a file task and not a job, because it must not be cancelled: its output carries the player's routes
/// over to the changed levels.
#[derive(Event, Clone)]
pub(super) enum UseEdition {
    /// Replaces the pack that this is a newer edition of, unless the user has to be asked.
    Offer(Arc<SharedPack>),
    Replace(PackId, Arc<SharedPack>),
    AddSeparately(Arc<SharedPack>),
    /// Replaces the pack with the kept edition in this file.
    BringBack(PackId, FileId),
}

/// The output of [`UseEdition`].
#[derive(Event)]
pub(super) enum EditionOutcome {
    /// The edition is this pack, and nothing was replaced.
    Stored(PackId),
    Replaced(Arc<ReplacedPack>),
    InDoubt(EditionInDoubt),
    /// The library is as it was, except that a received edition is now the pack `in_memory`.
    Failed {
        error: StoreError,
        in_memory: Option<PackId>,
    },
}

impl FileRequest for UseEdition {
    type Output = EditionOutcome;

    fn run(self, context: &FileContext) -> EditionOutcome {
        let store = context.store();
        let (outcome, received) = match self {
            Self::Offer(pack) => (offer(context, &pack), Some(pack)),
            Self::Replace(stored, pack) => (replace(context, stored, &pack), Some(pack)),
            Self::AddSeparately(pack) => {
                (store.inbox().add_pack(&pack).map(EditionOutcome::Stored), Some(pack))
            }
            Self::BringBack(stored, file) => (bring_back(context, stored, &file), None),
        };
        outcome.unwrap_or_else(|error| {
            let in_memory = received.and_then(|pack| store.temporary_inbox().add_pack(&pack).ok());
            EditionOutcome::Failed { error, in_memory }
        })
    }
}

fn offer(context: &FileContext, pack: &Arc<SharedPack>) -> Result<EditionOutcome, StoreError> {
    let store = context.store();
    match store.receive_pack(pack)? {
        Arrival::Stored(stored) => Ok(EditionOutcome::Stored(stored)),
        Arrival::OtherEdition { stored, doubt: None } => replace(context, stored, pack),
        Arrival::OtherEdition { stored, doubt: Some(doubt) } => {
            let stored_summary = store.inbox_of(&stored).summary_of(&stored);
            Ok(EditionOutcome::InDoubt(EditionInDoubt { pack: pack.clone(), stored, stored_summary, doubt }))
        }
    }
}

fn replace(context: &FileContext, id: PackId, pack: &SharedPack) -> Result<EditionOutcome, StoreError> {
    if pack.levels.len() > MAX_QUICKLY_STORED_LEVELS {
        context.send_partial_output(Notice::toast(format!("Storing {} levels…", pack.levels.len())));
    }
    let changes = context.store().inbox_of(&id).replace_pack(&id, pack)?;
    Ok(EditionOutcome::Replaced(Arc::new(ReplacedPack { id, summary: PackSummary::from(pack), changes })))
}

fn bring_back(context: &FileContext, stored: PackId, file: &FileId) -> Result<EditionOutcome, StoreError> {
    let pack = context.store().inbox_of(&stored).read_kept_edition(file)?;
    replace(context, stored, &pack)
}

fn show_outcome(outcome: On<EditionOutcome>, mut commands: Commands) {
    match outcome.event() {
        EditionOutcome::Stored(pack) => commands.trigger(ShowFolder(pack.clone())),
        EditionOutcome::Replaced(replaced) => {
            commands.run_system_cached_with(open_report, replaced.clone());
            commands.trigger(ShowFolder(replaced.id.clone()));
        }
        EditionOutcome::InDoubt(edition) => _ = commands.spawn(edition.question()),
        EditionOutcome::Failed { error, in_memory } => {
            let mut cause = format!("{error}\nThe edition that you had is still in your library.");
            if let Some(pack) = in_memory {
                cause += " You can play the other one until you quit the game.";
                commands.trigger(ShowFolder(pack.clone()));
            }
            commands.trigger(Notice::alert("That edition could not be stored", cause));
        }
    }
}
