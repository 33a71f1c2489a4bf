//! `castle convert`, which writes a level as a level file, a bare grid or a picture.

use std::path::PathBuf;

use super::input::{LevelOptions, print_notes};
use super::{CliError, CliOutcome, print_to_stderr};
use crate::art::LevelPicture;
use crate::format::{grid, to_ron};
use crate::solver::{CancelToken, CostToGo, solve};
use crate::store::DISK;
use crate::text::printable_path;

/// The options of `castle convert`. The comments on the fields are the text of `--help`.
#[derive(clap::Args)]
pub(super) struct ConvertArguments {
    /// A level in any format, or - for standard input
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// The file to write, ending in .ron, .txt, .png or .svg
    #[arg(value_name = "OUT")]
    output: PathBuf,
    /// Draw a best route on the picture
    #[arg(long)]
    route: bool,
    #[command(flatten)]
    options: LevelOptions,
}

/// A format that `castle convert` can write.
#[derive(Clone, Copy, PartialEq)]
enum OutputFormat {
    Ron,
    BareGrid,
    Png,
    Svg,
}

/// Runs `castle convert`. The extension of the output file chooses the format.
pub(super) fn run(arguments: &ConvertArguments) -> Result<CliOutcome, CliError> {
    let ConvertArguments { input, output, route, options } = arguments;
    let refuse = |cause: &str| CliError::Other(format!("{}: {cause}", printable_path(output)));
    let extension = output.extension().unwrap_or_default().to_ascii_lowercase();
    let format = match extension.to_str() {
        Some("ron") => OutputFormat::Ron,
        Some("txt") => OutputFormat::BareGrid,
        Some("png") => OutputFormat::Png,
        Some("svg") => OutputFormat::Svg,
        _ => {
            let cause = "the output's name must end in .ron, in .txt for a bare grid, or in .png or .svg";
            return Err(refuse(cause));
        }
    };
    if *route && !matches!(format, OutputFormat::Png | OutputFormat::Svg) {
        return Err(refuse("--route draws on a picture, so the output's name must end in .png or .svg"));
    }
    if DISK.exists(input) && DISK.canonical(input) == DISK.canonical(output) {
        return Err(refuse("this is the input; give the output another name"));
    }

    let document = options.read(input)?.with_endpoints();
    print_notes(&document.notes);
    let level = document.to_level()?;
    let moves = match route.then(|| solve(&level).route) {
        None => Vec::new(),
        Some(Some(best)) => level.replay(&best.stops).unwrap_or_default(),
        Some(None) => {
            let error = document.no_route_error(&CostToGo::new(&level), &CancelToken::default());
            print_to_stderr(format_args!(
                "error: {error}\nNothing was written. Leave out --route for the board alone."
            ));
            return Ok(CliOutcome::NoRoute);
        }
    };
    let contents = match format {
        OutputFormat::Ron => Ok(to_ron(level.blueprint()).into_bytes()),
        OutputFormat::BareGrid => Ok(grid::to_grid(level.blueprint()).into_bytes()),
        OutputFormat::Png => LevelPicture::new(&level, moves).to_png(),
        OutputFormat::Svg => Ok(LevelPicture::new(&level, moves).to_svg().into_bytes()),
    };
    let written = contents.and_then(|contents| DISK.write(output, &contents));
    written.map_err(|error| refuse(&format!("cannot be written: {error}")))?;
    if format == OutputFormat::BareGrid {
        print_notes(&grid::lost_detail_notes(level.blueprint()));
    }
    Ok(CliOutcome::Done)
}
