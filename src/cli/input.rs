//! Reads the input of a command from a file or standard input, with the options that change how it is read.

use std::fmt::Display;
use std::io::stdin;
use std::path::Path;

use super::values::{one_of, parse_cell};
use super::{CliError, LaunchTarget, print_to_stderr};
use crate::format::share::{LINK_SOURCE, code_in_link, read_link};
use crate::format::{self, Document, GuessKind, Legend, ReadError, SharedItem, SymbolMeaning};
use crate::puzzle::{Cell, Piece};
use crate::store::{DISK, PackId, PackListing, find_packs_in};
use crate::text::{printable, printable_path};

/// The options that say what the symbols of a grid mean.
#[derive(clap::Args)]
pub(super) struct Symbols {
    /// A symbol that means a wall, such as W or -1; may be repeated
    #[arg(long, value_name = "SYMBOL", allow_negative_numbers = true)]
    wall: Vec<String>,
    /// A symbol that means floor; may be repeated
    #[arg(long, value_name = "SYMBOL", allow_negative_numbers = true)]
    floor: Vec<String>,
    /// The symbol that marks the start in a bare grid or a line drawing
    #[arg(long, value_name = "SYMBOL", allow_negative_numbers = true)]
    start: Option<String>,
    /// The symbol that marks the goal in a bare grid or a line drawing
    #[arg(long, value_name = "SYMBOL", allow_negative_numbers = true)]
    goal: Option<String>,
}

impl Symbols {
    /// Reads the level at `path` with these symbols added to `legend` (the user's instructions for reading
    /// it), and tells the user what was guessed. Fails if one symbol is given two meanings.
    pub fn read(&self, path: &Path, mut legend: Legend) -> Result<Document, CliError> {
        let walls = self.wall.iter().map(|symbol| (symbol, SymbolMeaning::WALL));
        let floors = self.floor.iter().map(|symbol| (symbol, SymbolMeaning::FLOOR));
        let start = self.start.iter().map(|symbol| (symbol, SymbolMeaning::START));
        let goal = self.goal.iter().map(|symbol| (symbol, SymbolMeaning::GOAL));
        for (symbol, meaning) in walls.chain(floors).chain(start).chain(goal) {
            if let Some(other) = legend.set_meaning(symbol, meaning).filter(|&other| other != meaning) {
                let (first, second, symbol) = (other.noun(), meaning.noun(), printable(symbol, 40));
                let message = format!("--{first} and --{second} both name `{symbol}`; give it one meaning");
                return Err(CliError::Other(message));
            }
        }
        let (bytes, source) = read_bytes(path)?;
        let mut document = format::read_with_legend(&bytes, &source, &legend)?;
        print_notes(&std::mem::take(&mut document.notes));
        if document.guess_kind == Some(GuessKind::Symbols) {
            let help = "help: If a guess is wrong, name the symbol with --wall, --floor, --start or --goal.";
            print_to_stderr(help);
        }
        Ok(document)
    }
}

/// The options that replace a level's piece, start or goal, together with the options for symbols.
#[derive(clap::Args)]
pub(super) struct LevelOptions {
    /// Use this piece, whatever the file says
    #[arg(long, ignore_case = true, value_parser = one_of(Piece::ALL, Piece::keyword))]
    piece: Option<Piece>,
    /// Start here; rows and columns count from 0
    #[arg(long, value_name = "ROW,COL", value_parser = parse_cell)]
    from: Option<Cell>,
    /// End here
    #[arg(long, value_name = "ROW,COL", value_parser = parse_cell)]
    to: Option<Cell>,
    #[command(flatten)]
    symbols: Symbols,
}

impl LevelOptions {
    /// Reads the level at `path` with these options, and tells the user what was guessed.
    pub fn read(&self, path: &Path) -> Result<Document, CliError> {
        let legend = Legend { piece: self.piece, start: self.from, goal: self.to, ..Legend::default() };
        self.symbols.read(path, legend)
    }
}

/// Returns the share code in an argument that is a link, and not the path of a file.
pub(super) fn code_in_argument(path: &Path) -> Option<&str> {
    code_in_link(path.to_str()?).filter(|_| !DISK.exists(path))
}

/// Returns the bytes at `path`, and the name to use for them in errors. The path `-` is standard input, and
/// a link stands for its code.
pub(super) fn read_bytes(path: &Path) -> Result<(Vec<u8>, String), ReadError> {
    if path == "-" {
        let bytes = format::read_stream_bytes(stdin()).map_err(|error| error.with_source("stdin"))?;
        return Ok((bytes, "stdin".to_owned()));
    } else if let Some(code) = code_in_argument(path) {
        check_link(code)?;
        return Ok((code.into(), LINK_SOURCE.to_owned()));
    }
    Ok((DISK.read(path)?, printable_path(path)))
}

/// Returns the error in the `code` of a link, if it has one.
fn check_link(code: &str) -> Result<(), ReadError> {
    read_link(code).into_iter().try_for_each(|item| item.map(drop))
}

/// Prints each note to stderr.
pub(super) fn print_notes(notes: &[String]) {
    for note in notes {
        print_to_stderr(format_args!("note: {note}"));
    }
}

/// Prints each note to stderr, after the name of the file or folder that it is about.
pub(super) fn print_notes_about(source: impl Display, notes: &[impl Display]) {
    for note in notes {
        print_to_stderr(format_args!("note: {source}: {note}"));
    }
}

/// Checks `target` before the window opens. Fails if the game could only show an error for it, so that the
/// error is printed in the terminal instead.
pub(super) fn check_launch(target: &LaunchTarget) -> Result<(), CliError> {
    let file = match target {
        LaunchTarget::Play(file) | LaunchTarget::Edit(Some(file)) => file,
        LaunchTarget::Link(code) => return Ok(check_link(code)?),
        LaunchTarget::Title | LaunchTarget::Edit(None) => return Ok(()),
    };
    let is_played = matches!(target, LaunchTarget::Play(_));
    if DISK.is_folder(file) {
        return if is_played { packs_in(file.as_ref()).map(drop) } else { Ok(()) };
    } else if DISK.read_ambiguous_grid(file).is_some() {
        // The window asks what the symbols mean.
        return Ok(());
    }
    if is_played {
        // If there are several share codes, the window opens the valid ones and reports the rest.
        if let Ok([only]) = <[_; 1]>::try_from(DISK.read_all(file))
            && let SharedItem::Level(document) = only?
        {
            document.into_level()?;
        }
    } else if DISK.exists(file) {
        DISK.read_level(file)?;
    }
    Ok(())
}

/// Returns the packs in `folder` and in the folders below it. It is an error if there are none.
pub(super) fn packs_in(folder: &Path) -> Result<impl Iterator<Item = PackListing> + use<>, CliError> {
    let folder = PackId::new(folder);
    let mut packs = find_packs_in(DISK, &folder).peekable();
    if packs.peek().is_some() {
        return Ok(packs);
    }
    let notes = PackListing::read(DISK, &folder).notes;
    let notes: String = notes.iter().flat_map(|note| [". ", note.trim_end_matches('.')]).collect();
    Err(CliError::Other(format!("{folder}: there are no level files in this folder{notes}")))
}
