//! Making share codes (long words for sending in a chat) from level files and packs. A level that is known
//! to have no route is not shared.

use super::PackListing;
use crate::format::share::{SharedLevel, SharedPack};
use crate::format::{Document, ReadError};
use crate::solver::{self, CancelToken, CostToGo, Distance, Effort};
use crate::store::{FileId, FileSystem};

/// Why a level or a pack cannot be shared. The command line has an exit code for each kind.
#[derive(Debug, thiserror::Error)]
pub(crate) enum ShareError {
    #[error(transparent)]
    Invalid(#[from] ReadError),
    #[error(transparent)]
    NoRoute(ReadError),
}

/// Checks that the level in `document` is valid and may have a route, and returns it ready to be encoded.
pub(crate) fn prepare_shared_level(
    document: &Document,
    cancel: &CancelToken,
) -> Result<SharedLevel, ShareError> {
    let shared = SharedLevel::from_document(document)?;
    if shared.route.is_none() && solver::par(&shared.level, Effort::Full, cancel) == Distance::NoRoute {
        let table = CostToGo::cancellable(&shared.level, cancel);
        return Err(ShareError::NoRoute(document.no_route_error(&table, cancel)));
    }
    Ok(shared)
}

/// Returns the share code of `pack`. `on_note` is called with each note on what was guessed or skipped in
/// reading a level.
pub(crate) fn make_pack_code(
    files: &dyn FileSystem,
    pack: &PackListing,
    cancel: &CancelToken,
    mut on_note: impl FnMut(&FileId, &str),
) -> Result<String, ShareError> {
    if let Some(error) = &pack.error {
        return Err(error.clone().into());
    }
    let mut levels = Vec::new();
    for level in &pack.levels {
        let document = files.read_level(&level.id)?;
        for note in &document.notes {
            on_note(&level.id, note);
        }
        levels.push(prepare_shared_level(&document, cancel)?);
    }
    let shared = SharedPack { title: pack.name.clone(), author: pack.author.clone(), levels };
    Ok(shared.to_code().map_err(|error| error.with_source(&pack.id.to_string()))?)
}
