//! `castle convert`

use std::path::PathBuf;

use super::input::{Overrides, tell_notes};
use super::{Failure, Verdict, tell};
use crate::art::Picture;
use crate::format::{grid, to_ron};
use crate::solver::{Cancel, CostToGo, solve};
use crate::store::write_atomically;
use crate::text::shown;

#[derive(clap::Args)]
pub(super) struct Arguments {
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
    overrides: Overrides,
}

#[derive(Clone, Copy, PartialEq)]
enum Target {
    Ron,
    BareGrid,
    Png,
    Svg,
}

const TARGETS: [(&str, Target); 4] =
    [("ron", Target::Ron), ("txt", Target::BareGrid), ("png", Target::Png), ("svg", Target::Svg)];

pub(super) fn run(arguments: &Arguments) -> Result<Verdict, Failure> {
    let Arguments { input, output, route, overrides } = arguments;
    let refuse = |cause: &str| Failure::Other(format!("{}: {cause}", shown(output)));
    let extension = output.extension().unwrap_or_default();
    let Some((_, target)) = TARGETS.into_iter().find(|(known, _)| extension.eq_ignore_ascii_case(known))
    else {
        return Err(refuse(
            "the output's name must end in .ron, in .txt for a bare grid, or in .png or .svg",
        ));
    };
    if *route && !matches!(target, Target::Png | Target::Svg) {
        return Err(refuse("--route draws on a picture, so the output's name must end in .png or .svg"));
    }
    if input.canonicalize().is_ok_and(|input| output.canonicalize().is_ok_and(|output| input == output)) {
        return Err(refuse("this is the input; give the output another name"));
    }

    let mut document = overrides.read(input)?;
    document.pick_missing_endpoints();
    tell_notes(&document.notes);
    let level = document.level()?;
    let moves = match route.then(|| solve(&level).route) {
        None => Vec::new(),
        Some(Some(best)) => level.replay(&best.stops).unwrap_or_default(),
        Some(None) => {
            let error = document.no_route(&CostToGo::new(&level), &Cancel::default());
            tell(format_args!("error: {error}\nNothing was written. Leave out --route for the board alone."));
            return Ok(Verdict::NoRoute);
        }
    };
    let written = match target {
        Target::Ron => write_atomically(output, to_ron(level.blueprint())),
        Target::BareGrid => write_atomically(output, grid::to_grid(level.blueprint())),
        Target::Png => Picture::new(&level, moves).to_png().and_then(|png| write_atomically(output, png)),
        Target::Svg => write_atomically(output, Picture::new(&level, moves).to_svg()),
    };
    written.map_err(|error| refuse(&format!("cannot be written: {error}")))?;
    if target == Target::BareGrid {
        tell_notes(&grid::losses(level.blueprint()));
    }
    Ok(Verdict::Done)
}
