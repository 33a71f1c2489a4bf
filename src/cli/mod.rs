//! The command line: a file per command.

mod check;
mod convert;
mod generate;
mod input;
mod route;
mod share;
mod solve;
mod values;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::format::ReadError;

const EXAMPLES: &str = "\
Examples:
  castle                                  play the campaign
  castle play my-levels/                  play a folder as a pack
  castle edit keep.ron                    open a level in the editor
  castle solve keep.ron                   par, and the route drawn on the board
  castle solve - --quiet < input.txt      only the number, as a judge expects
  castle solve city.map --from 0,0 --to 90,41 --json
  castle solve maze.txt --wall W --goal E a grid with symbols of its own
  castle check my-levels/                 a table of par and difficulty
  castle convert maze.txt maze.ron
  castle convert keep.ron keep.png --route
  castle share my-levels/ > mine.castle   a whole pack as one code
  castle generate --seed 7 --par 9 --tiles gem,moat > new.ron
  castle generate --seed 7 --par 10 --tiles ice --companions 2

Exit status: 0 done, 1 no route (check: a bad or unsolvable level), 2 bad input or usage.
CASTLE_DATA_DIR overrides the folder that holds progress, settings and drafts.";

/// Castle on the Grid: cross the board in the fewest moves. With no command, starts the game.
#[derive(Parser)]
#[command(name = "castle", version, after_help = EXAMPLES)]
struct CliArguments {
    #[command(subcommand)]
    command: Option<CliCommand>,
}

#[derive(Subcommand)]
enum CliCommand {
    /// Play one level, a file of share codes, or a folder as a pack
    Play {
        #[arg(value_name = "FILE|DIR")]
        path: PathBuf,
    },
    /// Open the level editor, on a level or on a folder as a pack
    Edit {
        #[arg(value_name = "FILE|DIR")]
        file: Option<PathBuf>,
    },
    /// Print a level's par and a best route
    Solve(solve::SolveArguments),
    /// Validate levels and folders, with par and difficulty
    Check(check::CheckArguments),
    /// Write any readable level as RON (.ron), a bare grid (.txt) or a picture (.png, .svg)
    Convert(convert::ConvertArguments),
    /// Print the share code of a level or a pack
    Share(share::ShareArguments),
    /// Search for a new level and print it as RON
    Generate(generate::GenerateArguments),
}

/// What the window opens on.
#[derive(Clone, Debug, Default)]
pub(crate) enum LaunchTarget {
    #[default]
    Title,
    Play(PathBuf),
    Edit(Option<PathBuf>),
}

/// How a command ended, when nothing was wrong with its input.
enum CliOutcome {
    Done,
    NoRoute,
}

#[derive(Debug, thiserror::Error)]
enum CliError {
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
    #[error("{0}")]
    Other(String),
}

/// Runs the command line. `open_window` starts the game, in a build that has one.
pub(crate) fn run(open_window: impl FnOnce(LaunchTarget) -> Result<(), String>) -> ExitCode {
    let mut out = io::BufWriter::new(io::stdout());
    let open = |launch| {
        input::check_launch(&launch)?;
        open_window(launch).map(|()| CliOutcome::Done).map_err(CliError::Other)
    };
    let result = match CliArguments::parse().command {
        None => open(LaunchTarget::Title),
        Some(CliCommand::Play { path }) => open(LaunchTarget::Play(path)),
        Some(CliCommand::Edit { file }) => open(LaunchTarget::Edit(file)),
        Some(CliCommand::Solve(arguments)) => solve::run(&arguments, &mut out),
        Some(CliCommand::Check(arguments)) => check::run(&arguments, &mut out),
        Some(CliCommand::Convert(arguments)) => convert::run(&arguments),
        Some(CliCommand::Share(arguments)) => share::run(&arguments, &mut out),
        Some(CliCommand::Generate(arguments)) => generate::run(&arguments, &mut out),
    };
    match result.and_then(|verdict| Ok(out.flush().map(|()| verdict)?)) {
        Ok(CliOutcome::Done) => ExitCode::SUCCESS,
        Ok(CliOutcome::NoRoute) => ExitCode::from(1),
        // The reader, such as `head`, has all that it wants.
        Err(CliError::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            print_to_stderr(format_args!("error: {failure}"));
            ExitCode::from(2)
        }
    }
}

/// Writes a line to stderr. Unlike `eprintln!`, it does not panic if nobody is listening.
pub(crate) fn print_to_stderr(message: impl std::fmt::Display) {
    _ = writeln!(io::stderr(), "{message}");
}
