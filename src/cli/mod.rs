//! The command line: its arguments, its exit status, and a module for each command.

mod check;
mod convert;
mod fenced_board;
mod generate;
mod input;
mod route;
mod share;
mod solve;
mod values;

use std::fmt::Display;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::format::ReadError;
use crate::store::FileId;

/// The text at the end of `castle --help`.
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
  castle generate --seed 7 --size 16x16 --tiles ice,fence --companions 3

Exit status: 0 done, 1 no route (check: a bad or unsolvable level), 2 bad input or usage, or a
search that reached its limit.
CASTLE_DATA_DIR overrides the folder that holds progress, settings and drafts.";

/// Castle on the Grid: cross the board in the fewest moves. With no command, starts the game.
#[derive(Parser)]
#[command(name = "castle", version, after_help = EXAMPLES)]
struct CliArguments {
    #[command(subcommand)]
    command: Option<CliCommand>,
}

// The comments on the variants are the text of `--help`.
#[derive(Subcommand)]
enum CliCommand {
    /// Play one level, a link, a file of share codes, or a folder as a pack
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
    /// Write any readable level as RON (.ron), a bare grid or line drawing (.txt) or a picture (.png, .svg)
    Convert(convert::ConvertArguments),
    /// Print the share code of a level or a pack
    Share {
        /// A level in any format, - for standard input, or a folder as a pack
        #[arg(value_name = "FILE|DIR")]
        path: PathBuf,
    },
    /// Search for a new level and print it as RON
    Generate(generate::GenerateArguments),
}

/// What the game shows first when its window opens.
#[derive(Clone, Debug, Default)]
pub(crate) enum LaunchTarget {
    #[default]
    Title,
    /// A level, a file of share codes or a folder to play.
    Play(FileId),
    /// The share code of a link.
    Link(String),
    /// The editor, with a level or a folder if one was named.
    Edit(Option<FileId>),
}

/// How a command ended. [`ExitCode::FAILURE`] is the status 1: a level has no route, or `castle check` found
/// a bad level.
type CliResult = Result<ExitCode, CliError>;

/// Why a command failed. The exit status is 2.
#[derive(Debug, thiserror::Error)]
enum CliError {
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
    #[error("{0}")]
    Other(String),
}

impl CliError {
    /// Creates an error that shows `message`.
    fn other(message: impl Display) -> Self {
        Self::Other(message.to_string())
    }
}

/// Runs the command line. `open_window` starts the game, in a build that has one.
pub(crate) fn run(open_window: impl FnOnce(LaunchTarget) -> Result<(), String>) -> ExitCode {
    let mut out = io::BufWriter::new(io::stdout());
    let open = |target| {
        input::check_launch(&target)?;
        open_window(target).map(|()| ExitCode::SUCCESS).map_err(CliError::Other)
    };
    let result = match CliArguments::parse().command {
        None => open(LaunchTarget::Title),
        Some(CliCommand::Play { path }) => match input::code_in_argument(&path) {
            Some(code) => open(LaunchTarget::Link(code.to_owned())),
            None => open(LaunchTarget::Play(FileId::new(path))),
        },
        Some(CliCommand::Edit { file }) => open(LaunchTarget::Edit(file.map(FileId::new))),
        Some(CliCommand::Solve(arguments)) => solve::run(&arguments, &mut out),
        Some(CliCommand::Check(arguments)) => check::run(&arguments, &mut out),
        Some(CliCommand::Convert(arguments)) => convert::run(&arguments),
        Some(CliCommand::Share { path }) => share::run(&path, &mut out),
        Some(CliCommand::Generate(arguments)) => generate::run(arguments, &mut out),
    };
    match result.and_then(|status| Ok(out.flush().map(|()| status)?)) {
        Ok(status) => status,
        // The program that reads the output, such as `head`, has stopped because it needs no more.
        Err(CliError::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            print_to_stderr(format_args!("error: {error}"));
            ExitCode::from(2)
        }
    }
}

/// Writes a line to stderr. Unlike `eprintln!`, it does not panic if stderr is closed.
pub(crate) fn print_to_stderr(message: impl Display) {
    _ = writeln!(io::stderr(), "{message}");
}
