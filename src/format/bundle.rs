//! Gathering files into what is shared. Only what a friend could finish goes out.

use std::path::Path;

use super::pack::Pack;
use super::share::{SharedLevel, SharedPack};
use super::{Document, ReadError, read_file};
use crate::solver::{self, Cancel, CostToGo};
use crate::text::shown;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Unshareable {
    #[error(transparent)]
    Bad(#[from] ReadError),
    #[error(transparent)]
    NoRoute(ReadError),
}

pub(crate) fn bundle_level(document: &mut Document, cancel: &Cancel) -> Result<SharedLevel, Unshareable> {
    document.pick_missing_endpoints();
    let shared = SharedLevel::of_document(document)?;
    if shared.route.is_none() && solver::par(&shared.level, cancel).is_none() {
        let table = CostToGo::cancellable(&shared.level, cancel);
        return Err(Unshareable::NoRoute(document.no_route(&table, cancel)));
    }
    Ok(shared)
}

/// The code of `pack`. `note` is called with each note on its folder and its files.
pub(crate) fn bundle_pack(
    pack: &Pack,
    cancel: &Cancel,
    mut note: impl FnMut(&Path, &str),
) -> Result<String, Unshareable> {
    if let Some(fault) = &pack.fault {
        return Err(fault.clone().into());
    }
    for pack_note in &pack.notes {
        note(&pack.folder, pack_note);
    }
    let mut levels = Vec::new();
    for file in &pack.files {
        let mut document = read_file(file)?;
        let level = bundle_level(&mut document, cancel);
        for guess in &document.notes {
            note(file, guess);
        }
        levels.push(level?);
    }
    let shared = SharedPack { title: pack.name.clone(), author: pack.author.clone(), levels };
    Ok(shared.code().map_err(|error| error.in_source(&shown(&pack.folder)))?)
}
