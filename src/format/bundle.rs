//! Gathering files into what is shared. Only what a friend could finish goes out.

use std::path::Path;

use super::pack::PackListing;
use super::share::{SharedLevel, SharedPack};
use super::{Document, ReadError, read_file};
use crate::solver::{self, CancelToken, CostToGo};
use crate::text::printable_path;

#[derive(Debug, thiserror::Error)]
pub(crate) enum ShareError {
    #[error(transparent)]
    Invalid(#[from] ReadError),
    #[error(transparent)]
    NoRoute(ReadError),
}

pub(crate) fn prepare_shared_level(
    document: &mut Document,
    cancel: &CancelToken,
) -> Result<SharedLevel, ShareError> {
    document.pick_missing_endpoints();
    let shared = SharedLevel::from_document(document)?;
    if shared.route.is_none() && solver::par(&shared.level, cancel).is_none() {
        let table = CostToGo::cancellable(&shared.level, cancel);
        return Err(ShareError::NoRoute(document.no_route_error(&table, cancel)));
    }
    Ok(shared)
}

/// The code of `pack`. `note` is called with each note on its folder and its files.
pub(crate) fn make_pack_code(
    pack: &PackListing,
    cancel: &CancelToken,
    mut note: impl FnMut(&Path, &str),
) -> Result<String, ShareError> {
    if let Some(fault) = &pack.error {
        return Err(fault.clone().into());
    }
    for pack_note in &pack.notes {
        note(&pack.folder, pack_note);
    }
    let mut levels = Vec::new();
    for file in &pack.files {
        let mut document = read_file(file)?;
        let level = prepare_shared_level(&mut document, cancel);
        for guess in &document.notes {
            note(file, guess);
        }
        levels.push(level?);
    }
    let shared = SharedPack { title: pack.name.clone(), author: pack.author.clone(), levels };
    Ok(shared.to_code().map_err(|error| error.with_source(&printable_path(&pack.folder)))?)
}
