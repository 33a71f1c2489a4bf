//! `castle solve`, which prints a level's par and a best route.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Instant;

use serde::Serialize;

use super::input::LevelOptions;
use super::route::{level_heading, print_route};
use super::values::one_of;
use super::{CliError, CliResult, print_to_stderr};
use crate::puzzle::{Blueprint, Cost};
use crate::solver::{Algorithm, CancelToken, CostToGo, try_solve};
use crate::text::printable_path;

/// The options of `castle solve`. The comments on the fields are the text of `--help`.
#[derive(clap::Args)]
pub(super) struct SolveArguments {
    /// A level in any format, or - for standard input
    file: PathBuf,
    #[command(flatten)]
    options: LevelOptions,
    /// The search to use; one that could be wrong on this level is refused
    #[arg(long, value_name = "NAME", default_value = "auto", ignore_case = true)]
    #[arg(value_parser = one_of(Algorithm::ALL, Algorithm::keyword))]
    algorithm: Algorithm,
    /// Print only par, or -1 if there is no route
    #[arg(long, short, conflicts_with = "json")]
    quiet: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

/// The object that `--json` prints. Other programs read it, so its field names must not change.
#[derive(Serialize)]
struct SolveReport {
    /// The par, or `None` if there is no route.
    cost: Option<Cost>,
    /// The row and column of the hero's start, and then of each cell where one of its moves ends.
    route: Vec<(u16, u16)>,
    /// The cells where each move begins and ends, including the moves of companions.
    moves: Vec<[(u16, u16); 2]>,
    /// The keyword of the search algorithm that was used.
    algorithm: &'static str,
    /// How many positions the search expanded, which means that it tried the moves from them.
    expanded: u64,
    /// How long the search took, in microseconds.
    micros: u128,
}

/// Runs `castle solve`. A missing start or goal is an error here, although other commands choose one.
pub(super) fn run(arguments: &SolveArguments, out: &mut impl Write) -> CliResult {
    let document = arguments.options.read(&arguments.file)?;
    check_endpoints(&document.blueprint)
        .map_err(|cause| CliError::Other(format!("{}: {cause}", printable_path(&arguments.file))))?;
    let level = document.to_level()?;

    let started = Instant::now();
    let solution = try_solve(&level, arguments.algorithm).map_err(CliError::other)?;
    let micros = started.elapsed().as_micros();

    let moves =
        || solution.route.as_ref().and_then(|route| level.replay(&route.stops).ok()).unwrap_or_default();
    if arguments.quiet {
        writeln!(out, "{}", solution.par().map_or(-1, i64::from))?;
    } else if arguments.json {
        let route = solution.route.iter().flat_map(|route| &route.cells).map(|&cell| cell.into()).collect();
        let moves = moves().iter().map(|step| [step.origin().into(), step.target().into()]).collect();
        let (algorithm, expanded) = (solution.algorithm.keyword(), solution.expanded);
        let report = SolveReport { cost: solution.par(), route, moves, algorithm, expanded, micros };
        writeln!(out, "{}", serde_json::to_string(&report).map_err(io::Error::from)?)?;
    } else if solution.route.is_some() {
        // `anstream` removes the colours unless the output is a terminal that wants them.
        let mut terminal = io::BufWriter::new(anstream::stdout());
        print_route(&level, &moves(), &mut terminal)?;
        terminal.flush()?;
    } else {
        writeln!(out, "{}: no route", level_heading(&level))?;
        out.flush()?;
        print_to_stderr(document.no_route_error(&CostToGo::new(&level), &CancelToken::default()));
    }
    Ok(if solution.route.is_some() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Fails if `blueprint` has no start or no goal. The error says which options give them.
fn check_endpoints(blueprint: &Blueprint) -> Result<(), &'static str> {
    Err(match (blueprint.start, blueprint.goal) {
        (Some(_), Some(_)) => return Ok(()),
        (None, None) => {
            "the file has no start or goal; give them with --from ROW,COL and --to ROW,COL, or name their \
             symbols with --start and --goal"
        }
        (None, _) => "the file has no start; give it with --from ROW,COL, or name its symbol with --start",
        (_, None) => "the file has no goal; give it with --to ROW,COL, or name its symbol with --goal",
    })
}
