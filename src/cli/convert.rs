//! `castle convert`

use std::path::PathBuf;

use super::input::{Overrides, tell_notes};
use super::{Failure, Verdict};
use crate::format::{grid, to_ron};
use crate::store::write_atomically;
use crate::text::shown;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A level in any format, or - for standard input
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// The file to write, ending in .ron or .txt
    #[arg(value_name = "OUT")]
    output: PathBuf,
    #[command(flatten)]
    overrides: Overrides,
}

pub(super) fn run(arguments: &Arguments) -> Result<Verdict, Failure> {
    let Arguments { input, output, overrides } = arguments;
    let refuse = |cause: &str| Failure::Other(format!("{}: {cause}", shown(output)));
    let as_ron = match output.extension().map(|extension| extension.to_ascii_lowercase()) {
        Some(extension) if extension == "ron" => true,
        Some(extension) if extension == "txt" => false,
        _ => return Err(refuse("the output's name must end in .ron, or in .txt for a bare grid")),
    };
    if input.canonicalize().is_ok_and(|input| output.canonicalize().is_ok_and(|output| input == output)) {
        return Err(refuse("this is the input; give the output another name"));
    }

    let mut document = overrides.read(input)?;
    document.pick_missing_endpoints();
    let level = document.level()?;
    let text = if as_ron { to_ron(level.blueprint()) } else { grid::to_grid(level.blueprint()) };
    write_atomically(output, &text).map_err(|error| refuse(&format!("cannot be written: {error}")))?;
    tell_notes(&document.notes);
    if !as_ron {
        tell_notes(&grid::losses(level.blueprint()));
    }
    Ok(Verdict::Done)
}
