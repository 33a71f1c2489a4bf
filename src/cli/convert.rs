//! `castle convert`, which writes a level as a level file, a bare grid (only rows of symbols), a line
//! drawing or a picture.

use std::path::PathBuf;
use std::process::ExitCode;

use super::input::{LevelOptions, print_notes};
use super::{CliError, CliResult, print_to_stderr};
use crate::art::LevelPicture;
use crate::format::{grid, to_drawing, to_ron};
use crate::solver::{Algorithm, CancelToken, CostToGo, try_solve};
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

/// Runs `castle convert`. The extension of the output file chooses the format.
pub(super) fn run(arguments: &ConvertArguments) -> CliResult {
    let ConvertArguments { input, output, route, options } = arguments;
    let refuse = |cause: &str| CliError::Other(format!("{}: {cause}", printable_path(output)));
    let extension = output.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
    let is_picture = extension == "png" || extension == "svg";
    if !is_picture && extension != "ron" && extension != "txt" {
        let cause = "the output's name must end in .ron, in .txt for a grid or a drawing, or in .png or .svg";
        return Err(refuse(cause));
    } else if *route && !is_picture {
        return Err(refuse("--route draws on a picture, so the output's name must end in .png or .svg"));
    } else if DISK.exists(input) && DISK.canonical(input) == DISK.canonical(output) {
        return Err(refuse("this is the input; give the output another name"));
    }

    let document = options.read(input)?.with_endpoints();
    print_notes(&document.notes);
    let level = document.to_level()?;
    let solution = route.then(|| try_solve(&level, Algorithm::Auto)).transpose().map_err(CliError::other)?;
    let moves = match solution.map(|solution| solution.route) {
        None => Vec::new(),
        Some(Some(best)) => level.replay(&best.stops).unwrap_or_default(),
        Some(None) => {
            let error = document.no_route_error(&CostToGo::new(&level), &CancelToken::default());
            print_to_stderr(format_args!("error: {error}"));
            print_to_stderr("Nothing was written. Leave out --route for the board alone.");
            return Ok(ExitCode::FAILURE);
        }
    };
    let has_fences = level.board().has_fences();
    let refuse_drawing = |parts| {
        refuse(&format!(
            "a level with fences is written to .txt as a line drawing, which cannot show {parts}. Nothing \
             was written. Use a name that ends in .ron instead"
        ))
    };
    let contents = match extension.as_str() {
        "ron" => Ok(to_ron(level.blueprint()).into_bytes()),
        "txt" if has_fences => Ok(to_drawing(level.blueprint()).map_err(refuse_drawing)?.into_bytes()),
        "txt" => Ok(grid::to_grid(level.blueprint()).into_bytes()),
        "png" => LevelPicture::new(&level, moves).to_png(),
        _ => Ok(LevelPicture::new(&level, moves).to_svg().into_bytes()),
    };
    let written = contents.and_then(|contents| DISK.write(output, &contents));
    written.map_err(|error| refuse(&format!("cannot be written: {error}")))?;
    if extension == "txt" && !has_fences {
        print_notes(&grid::lost_detail_notes(level.blueprint()));
    }
    Ok(ExitCode::SUCCESS)
}
