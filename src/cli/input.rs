//! Getting a level from a file or standard input, with the options that change it.

use std::path::Path;

use super::values::{self, Named};
use super::{Failure, Launch, tell};
use crate::format::{self, Delivery, Document, ReadError, pack};
use crate::puzzle::{Cell, Endpoint, Piece};
use crate::text::shown;

#[derive(clap::Args)]
pub(super) struct Overrides {
    /// Use this piece, whatever the file says
    #[arg(long, ignore_case = true)]
    piece: Option<Named<Piece>>,
    /// Start here; rows and columns count from 0
    #[arg(long, value_name = "ROW,COL", value_parser = values::cell)]
    from: Option<Cell>,
    /// End here
    #[arg(long, value_name = "ROW,COL", value_parser = values::cell)]
    to: Option<Cell>,
}

impl Overrides {
    pub fn read(&self, path: &Path) -> Result<Document, ReadError> {
        let (bytes, source) = read_bytes(path)?;
        let mut document = format::read(&bytes, &source)?;
        if let Some(Named(piece)) = self.piece {
            document.blueprint.piece = piece;
        }
        for (which, cell) in [(Endpoint::Start, self.from), (Endpoint::Goal, self.to)] {
            if let Some(cell) = cell {
                document.override_endpoint(which, cell);
            }
        }
        Ok(document)
    }
}

/// What is at `path`, where `-` is standard input, and what errors are to call it.
pub(super) fn read_bytes(path: &Path) -> Result<(Vec<u8>, String), ReadError> {
    if path == "-" {
        let bytes = format::stream_bytes(std::io::stdin()).map_err(|error| error.in_source("stdin"))?;
        return Ok((bytes, "stdin".to_owned()));
    }
    Ok((format::file_bytes(path)?, shown(path)))
}

pub(super) fn tell_notes(notes: &[String]) {
    for note in notes {
        tell(format_args!("note: {note}"));
    }
}

/// Refuses, before a window opens, what that window could only show as an error.
pub(super) fn check_launch(launch: &Launch) -> Result<(), Failure> {
    match launch {
        Launch::Play(folder) if folder.is_dir() && pack::find_packs(folder).next().is_none() => {
            return Err(no_levels_in(folder));
        }
        Launch::Play(file) if !file.is_dir() => {
            // Of several codes the window takes the good ones, and tells of the rest.
            let deliveries = format::read_all_in_file(file);
            if let [only] = &deliveries[..]
                && let Delivery::Level(mut document) = only.clone()?
            {
                document.pick_missing_endpoints();
                document.level()?;
            }
        }
        Launch::Edit(Some(file)) if file.exists() && !file.is_dir() => _ = format::read_file(file)?,
        _ => {}
    }
    Ok(())
}

pub(super) fn no_levels_in(folder: &Path) -> Failure {
    Failure::Other(format!("{}: there are no level files in this folder", shown(folder)))
}
