//! Getting a level from a file or standard input, with the options that change it.

use std::path::Path;

use super::values::{self, Named};
use super::{Failure, Launch, tell};
use crate::format::{self, Delivery, Document, Guesswork, Legend, Meaning, ReadError, pack};
use crate::puzzle::{Cell, Piece};
use crate::text::{printable, shown};

/// What the symbols of a grid mean.
#[derive(clap::Args)]
pub(super) struct Symbols {
    /// A symbol that means a wall, such as W or -1; may be repeated
    #[arg(long, value_name = "SYMBOL", allow_negative_numbers = true)]
    wall: Vec<String>,
    /// A symbol that means floor; may be repeated
    #[arg(long, value_name = "SYMBOL", allow_negative_numbers = true)]
    floor: Vec<String>,
    /// The symbol that marks the start in a bare grid
    #[arg(long, value_name = "SYMBOL", allow_negative_numbers = true)]
    start: Option<String>,
    /// The symbol that marks the goal in a bare grid
    #[arg(long, value_name = "SYMBOL", allow_negative_numbers = true)]
    goal: Option<String>,
}

impl Symbols {
    /// Reads the level at `path` with these symbols added to `legend`, and tells the user what was guessed.
    pub fn read(&self, path: &Path, legend: Legend) -> Result<Document, Failure> {
        let legend = self.add_to(legend)?;
        let (bytes, source) = read_bytes(path)?;
        let mut document = format::read_with(&bytes, &source, &legend)?;
        tell_notes(&std::mem::take(&mut document.notes));
        if document.guesswork == Some(Guesswork::Symbols) {
            tell(format_args!(
                "help: If a guess is wrong, name the symbol with --wall, --floor, --start or --goal."
            ));
        }
        Ok(document)
    }

    fn add_to(&self, mut legend: Legend) -> Result<Legend, Failure> {
        for (symbols, meaning) in [
            (&self.wall[..], Meaning::WALL),
            (&self.floor[..], Meaning::FLOOR),
            (self.start.as_slice(), Meaning::START),
            (self.goal.as_slice(), Meaning::GOAL),
        ] {
            for symbol in symbols {
                if let Some(other) = legend.name(symbol, meaning).filter(|&other| other != meaning) {
                    let options = format!("--{other} and --{meaning}").to_lowercase();
                    return Err(Failure::Other(format!(
                        "{options} both name `{}`; give it one meaning",
                        printable(symbol, 40)
                    )));
                }
            }
        }
        Ok(legend)
    }
}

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
    #[command(flatten)]
    symbols: Symbols,
}

impl Overrides {
    /// Tells the user what was guessed.
    pub fn read(&self, path: &Path) -> Result<Document, Failure> {
        let mut legend = Legend::default();
        legend.piece = self.piece.map(|named| named.0);
        legend.start = self.from;
        legend.goal = self.to;
        self.symbols.read(path, legend)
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
        // The window asks what its symbols mean.
        Launch::Play(file) | Launch::Edit(Some(file)) if format::doubtful_grid_in(file).is_some() => {}
        Launch::Play(file) if !file.is_dir() => {
            // Of several codes the window takes the good ones, and tells of the rest.
            if let Ok([only]) = <[_; 1]>::try_from(format::read_all_in_file(file))
                && let Delivery::Level(mut document) = only?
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
    let notes: String = pack::Pack::in_folder(folder)
        .notes
        .iter()
        .flat_map(|note| [". ", note.trim_end_matches('.')])
        .collect();
    Failure::Other(format!("{}: there are no level files in this folder{notes}", shown(folder)))
}
