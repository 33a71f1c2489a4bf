//! `castle convert`

use std::path::PathBuf;

use super::input::{LevelOptions, print_notes};
use super::{CliError, CliOutcome, print_to_stderr};
use crate::art::LevelPicture;
use crate::format::{grid, to_ron};
use crate::solver::{CancelToken, CostToGo, solve};
use crate::store::DISK;
use crate::text::printable_path;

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
    overrides: LevelOptions,
}

#[derive(Clone, Copy, PartialEq)]
enum OutputFormat {
    Ron,
    BareGrid,
    Png,
    Svg,
}

const OUTPUT_FORMATS: [(&str, OutputFormat); 4] = [
    ("ron", OutputFormat::Ron),
    ("txt", OutputFormat::BareGrid),
    ("png", OutputFormat::Png),
    ("svg", OutputFormat::Svg),
];

pub(super) fn run(arguments: &ConvertArguments) -> Result<CliOutcome, CliError> {
    let ConvertArguments { input, output, route, overrides } = arguments;
    let refuse = |cause: &str| CliError::Other(format!("{}: {cause}", printable_path(output)));
    let extension = output.extension().unwrap_or_default();
    let Some((_, target)) =
        OUTPUT_FORMATS.into_iter().find(|(known, _)| extension.eq_ignore_ascii_case(known))
    else {
        return Err(refuse(
            "the output's name must end in .ron, in .txt for a bare grid, or in .png or .svg",
        ));
    };
    if *route && !matches!(target, OutputFormat::Png | OutputFormat::Svg) {
        return Err(refuse("--route draws on a picture, so the output's name must end in .png or .svg"));
    }
    if DISK.exists(input) && DISK.canonical(input) == DISK.canonical(output) {
        return Err(refuse("this is the input; give the output another name"));
    }

    let document = overrides.read(input)?.with_endpoints();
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
    let contents = match target {
        OutputFormat::Ron => Ok(to_ron(level.blueprint()).into_bytes()),
        OutputFormat::BareGrid => Ok(grid::to_grid(level.blueprint()).into_bytes()),
        OutputFormat::Png => LevelPicture::new(&level, moves).to_png(),
        OutputFormat::Svg => Ok(LevelPicture::new(&level, moves).to_svg().into_bytes()),
    };
    let written = contents.and_then(|contents| DISK.write(output, &contents));
    written.map_err(|error| refuse(&format!("cannot be written: {error}")))?;
    if target == OutputFormat::BareGrid {
        print_notes(&grid::lost_detail_notes(level.blueprint()));
    }
    Ok(CliOutcome::Done)
}
