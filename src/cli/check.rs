//! `castle check`, which validates levels and prints their par and difficulty, as a table or as JSON.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use serde::Serialize;
use tabwriter::TabWriter;

use super::input::{code_in_argument, packs_in, print_notes_about};
use super::{CliResult, print_to_stderr};
use crate::format::share::{LINK_SOURCE, Reply, read_link};
use crate::format::{Document, ReadError, SharedItem};
use crate::puzzle::Cost;
use crate::solver::analysis::{DifficultyBand, LevelReport, count_best_routes, fewest_detours, idle_parts};
use crate::solver::{CancelToken, CostToGo, Distance, count_rivals, find_first_idea};
use crate::store::DISK;
use crate::text::{is_terminal_control, printable, printable_path};
use crate::wording::{CellReference, idea_sentence, intended_route_warning, par_is_unknown};

/// The options of `castle check`. The comments on the fields are the text of `--help`.
#[derive(clap::Args)]
pub(super) struct CheckArguments {
    /// Level files, files of share codes, and folders to search for them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Print a JSON array with one object a level
    #[arg(long)]
    json: bool,
}

/// The result for one level: a row of the table, and an object in the JSON. Other programs read the JSON, so
/// the field names must not change. A field is `None` if the check failed before its value was known.
#[derive(Default, Serialize)]
struct CheckRow {
    file: String,
    /// Whether the level is valid and is known to have a route.
    ok: bool,
    name: Option<String>,
    piece: Option<&'static str>,
    rows: Option<u16>,
    cols: Option<u16>,
    par: Option<Cost>,
    /// The least that par can be, if the search gave up before it found par.
    par_at_least: Option<Cost>,
    /// The difficulty as a number. A higher number is harder. It is also `None` if the best routes of a
    /// large level are too hard to find.
    difficulty: Option<u32>,
    /// The named range that `difficulty` is in.
    band: Option<DifficultyBand>,
    /// The fewest detours in a best route. A detour is a move that has a cost, and that takes the hero
    /// further from the goal or is made by a companion.
    detours: Option<u32>,
    /// The number of different best routes. It is also `None` if they could not be counted.
    best_routes: Option<u64>,
    /// The number of positions that can be reached for less than par. It is also `None` if they are too many
    /// to count.
    rivals: Option<u32>,
    /// The sentence for the level's first idea, which is something that every best route does. Only the JSON
    /// shows it, so it is not looked for otherwise.
    idea: Option<String>,
    /// The keywords of the parts of the level that make no difference to par.
    idle_tiles: Vec<&'static str>,
    /// What is wrong with the intended route, which is the solution that the author stored in the level.
    warning: Option<String>,
    /// The first line of the error.
    error: Option<String>,
}

/// Runs `castle check`. A bad level gets a row, but a path that does not exist stops the command.
pub(super) fn run(arguments: &CheckArguments, out: &mut impl Write) -> CliResult {
    let mut rows = Vec::new();
    for path in &arguments.paths {
        if let Some(code) = code_in_argument(path) {
            rows.extend(check_items(read_link(code), LINK_SOURCE.as_ref(), arguments));
            continue;
        } else if !DISK.is_folder(path) {
            DISK.info(path).map_err(|error| ReadError::from(error).with_source(&printable_path(path)))?;
            rows.extend(check_file(path, arguments));
            continue;
        }
        for pack in packs_in(path)? {
            print_notes_about(&pack.id, &pack.notes);
            rows.extend(pack.error.map(|error| CheckRow::new(pack.id.as_ref()).with_error(&error)));
            rows.extend(pack.levels.iter().flat_map(|level| check_file(level.id.as_ref(), arguments)));
        }
    }
    if arguments.json {
        let json = serde_json::to_string_pretty(&rows).map_err(io::Error::from)?;
        writeln!(out, "{}", escape_terminal_controls(&json))?;
    } else {
        print_table(&rows, out)?;
    }
    Ok(if rows.iter().all(|row| row.ok) { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Replaces the characters that a terminal would act on with JSON escapes. serde_json has already escaped
/// those below U+0020 in strings, so any of those that remain are layout and are kept.
fn escape_terminal_controls(json: &str) -> String {
    let needs_escape = |c| c > ' ' && is_terminal_control(c);
    let escape = |c| if needs_escape(c) { format!("\\u{:04x}", u32::from(c)) } else { String::from(c) };
    json.chars().map(escape).collect()
}

/// Returns a row for each level in a file, which may hold a pack or several share codes.
fn check_file(path: &Path, arguments: &CheckArguments) -> Vec<CheckRow> {
    check_items(DISK.read_all(path), path, arguments)
}

/// Returns a row for each level among `items`, which were read from `path`.
fn check_items(
    items: Vec<Result<SharedItem, ReadError>>,
    path: &Path,
    arguments: &CheckArguments,
) -> Vec<CheckRow> {
    let (mut rows, source) = (Vec::new(), printable_path(path));
    let error_row = |error| CheckRow::new(path).with_error(&error);
    for item in items {
        match item {
            Ok(SharedItem::Level(document)) => rows.push(check_level(path, *document, &source, arguments)),
            Ok(SharedItem::Pack(pack)) => rows.extend((1..).zip(&pack.levels).map(|(number, level)| {
                let source = format!("{source}, level {number}");
                let mut document = level.to_document().with_source(&source);
                document.blueprint.intended = document.challenge_route.clone().unwrap_or_default();
                check_level(path, document, &source, arguments)
            })),
            Ok(SharedItem::Reply(_)) => rows.push(error_row(Reply::not_a_level_error().with_source(&source))),
            Err(error) => rows.push(error_row(error)),
        }
    }
    rows
}

/// Solves one level and returns its row. `source` names the level in the notes that are printed.
fn check_level(path: &Path, document: Document, source: &str, arguments: &CheckArguments) -> CheckRow {
    let mut row = CheckRow::new(path);
    print_notes_about(source, &document.notes);
    match row.fill(&document, source, arguments) {
        Ok(()) => CheckRow { ok: true, ..row },
        Err(error) => row.with_error(&error),
    }
}

impl CheckRow {
    fn new(path: &Path) -> Self {
        Self { file: path.to_string_lossy().into_owned(), ..Self::default() }
    }

    /// Records `error` in the row, and prints it to stderr.
    fn with_error(self, error: &ReadError) -> Self {
        print_to_stderr(format_args!("error: {error}"));
        Self { error: error.to_string().lines().next().map(str::to_owned), ..self }
    }

    /// Fills in as much as is known about the level. Fails if it is not valid, or no route is found.
    fn fill(
        &mut self,
        document: &Document,
        source: &str,
        arguments: &CheckArguments,
    ) -> Result<(), ReadError> {
        let level = document.to_level()?;
        self.name = Some(level.blueprint().name.clone());
        self.piece = Some(level.start().piece.keyword());
        self.rows = Some(level.size().rows());
        self.cols = Some(level.size().cols());
        let (table, cancel) = (&CostToGo::new(&level), &CancelToken::default());
        let LevelReport { par, difficulty, warning } = match LevelReport::new(table, cancel) {
            Ok(report) => report,
            Err(Distance::AtLeast(bound)) => {
                self.par_at_least = Some(bound);
                return Err(ReadError::new(par_is_unknown(bound)).with_source(source));
            }
            Err(_) => return Err(document.no_route_error(table, cancel)),
        };
        let idle = idle_parts(&level, par, cancel);
        self.par = Some(par);
        self.difficulty = difficulty.map(|difficulty| difficulty.points());
        self.band = difficulty.map(|difficulty| difficulty.band());
        self.detours = fewest_detours(table, cancel);
        self.rivals = count_rivals(&level, par, cancel);
        self.best_routes = count_best_routes(table, cancel).number();
        if arguments.json {
            let idea = find_first_idea(table, cancel);
            self.idea = idea.map(|idea| idea_sentence(&idea, &level, CellReference::ByCoordinates));
        }
        self.idle_tiles = idle.iter().map(|part| part.keyword()).collect();
        self.warning = warning.map(intended_route_warning);
        Ok(())
    }

    /// Returns the text of this row in each column of the table.
    fn table_cells(&self) -> [String; 8] {
        let or_dash = |text: Option<String>| text.unwrap_or_else(|| "-".to_owned());
        let status = match (self.ok, &self.name) {
            (false, None) => "bad".to_owned(),
            (false, Some(_)) if let Some(bound) = self.par_at_least => {
                format!("gave up; par at least {bound}")
            }
            (false, Some(_)) => "no route".to_owned(),
            (true, _) if self.idle_tiles.is_empty() => "ok".to_owned(),
            (true, _) => format!("ok; idle: {}", self.idle_tiles.join(", ")),
        };
        let status = std::iter::once(status).chain(self.warning.clone()).collect::<Vec<_>>().join("; ");
        [
            printable(&self.file, 200),
            or_dash(self.name.as_ref().map(|name| printable(name, 32))),
            or_dash(self.piece.map(str::to_owned)),
            or_dash(self.rows.zip(self.cols).map(|(rows, cols)| format!("{rows}x{cols}"))),
            or_dash(self.par.map(|par| par.to_string())),
            or_dash(self.rivals.map(|rivals| rivals.to_string())),
            or_dash(self.difficulty.zip(self.band).map(|(points, band)| format!("{points} {band}"))),
            status,
        ]
    }
}

fn print_table(rows: &[CheckRow], out: &mut impl Write) -> io::Result<()> {
    let mut table = TabWriter::new(out);
    writeln!(table, "file\tname\tpiece\tsize\tpar\trivals\tdifficulty\tstatus")?;
    for row in rows {
        writeln!(table, "{}", row.table_cells().join("\t"))?;
    }
    table.flush()
}
