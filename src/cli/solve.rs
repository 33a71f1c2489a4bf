//! `castle solve`

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Instant;

use serde::Serialize;

use super::input::LevelOptions;
use super::route::{level_heading, print_route};
use super::values::KeywordValue;
use super::{CliError, CliOutcome, print_to_stderr};
use crate::puzzle::Cost;
use crate::solver::{Algorithm, CancelToken, CostToGo, solve_with};
use crate::text::printable_path;

#[derive(clap::Args)]
pub(super) struct SolveArguments {
    /// A level in any format, or - for standard input
    file: PathBuf,
    #[command(flatten)]
    overrides: LevelOptions,
    /// The search to use; one that could be wrong on this level is refused
    #[arg(long, value_name = "NAME", default_value = "auto", ignore_case = true)]
    algorithm: KeywordValue<Algorithm>,
    /// Print only par, or -1 if there is no route
    #[arg(long, short, conflicts_with = "json")]
    quiet: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct SolveReport {
    cost: Option<Cost>,
    route: Vec<(u16, u16)>,
    moves: Vec<[(u16, u16); 2]>,
    algorithm: &'static str,
    expanded: u64,
    micros: u128,
}

pub(super) fn run(arguments: &SolveArguments, out: &mut impl Write) -> Result<CliOutcome, CliError> {
    let document = arguments.overrides.read(&arguments.file)?;
    let missing = match (document.blueprint.start, document.blueprint.goal) {
        (None, None) => Some(
            "start or goal; give them with --from ROW,COL and --to ROW,COL, or name their symbols with --start and --goal",
        ),
        (None, _) => Some("start; give it with --from ROW,COL, or name its symbol with --start"),
        (_, None) => Some("goal; give it with --to ROW,COL, or name its symbol with --goal"),
        _ => None,
    };
    if let Some(missing) = missing {
        return Err(CliError::Other(format!(
            "{}: the file has no {missing}",
            printable_path(&arguments.file)
        )));
    }
    let level = document.to_level()?;

    let started = Instant::now();
    let solution =
        solve_with(&level, arguments.algorithm.0).map_err(|refusal| CliError::Other(refusal.to_string()))?;
    let micros = started.elapsed().as_micros();

    let moves =
        || solution.route.as_ref().and_then(|route| level.replay(&route.stops).ok()).unwrap_or_default();
    if arguments.quiet {
        writeln!(out, "{}", solution.par().map_or(-1, i64::from))?;
    } else if arguments.json {
        let route = solution.route.iter().flat_map(|route| &route.cells).map(|&cell| cell.into()).collect();
        let moves = moves().iter().map(|step| [step.origin().into(), step.target().into()]).collect();
        let (algorithm, expanded) = (solution.algorithm.keyword(), solution.expanded);
        serde_json::to_writer(
            &mut *out,
            &SolveReport { cost: solution.par(), route, moves, algorithm, expanded, micros },
        )
        .map_err(io::Error::from)?;
        writeln!(out)?;
    } else if solution.route.is_some() {
        // It takes the colours out again unless a terminal wants them.
        let mut terminal = io::BufWriter::new(anstream::stdout());
        print_route(&level, &moves(), &mut terminal)?;
        terminal.flush()?;
    } else {
        writeln!(out, "{}: no route", level_heading(&level))?;
        out.flush()?;
        print_to_stderr(document.no_route_error(&CostToGo::new(&level), &CancelToken::default()));
    }
    Ok(if solution.route.is_some() { CliOutcome::Done } else { CliOutcome::NoRoute })
}
