//! `castle generate`, which searches for a new level and prints it as a level file.

use std::io::Write;
use std::path::PathBuf;

use super::input::Symbols;
use super::values::{self, KeywordValue};
use super::{CliError, CliOutcome};
use crate::format::{self, Legend};
use crate::generator::{GenerateRequest, generate};
use crate::puzzle::{Cost, Level, Piece, Size, TileKind};
use crate::solver::CancelToken;
use crate::solver::analysis::DifficultyBand;

/// The options of `castle generate`. The comments on the fields are the text of `--help`.
#[derive(clap::Args)]
#[command(mut_group("Symbols", |symbols| symbols.requires("shape")))]
pub(super) struct GenerateArguments {
    /// The same seed and options give the same level on every platform, within a release
    #[arg(long, value_name = "N")]
    seed: u64,
    /// The piece at the start
    #[arg(long, default_value = "castle", ignore_case = true)]
    piece: KeywordValue<Piece>,
    /// The board's size, up to 64x64 [default: 10x12, or smaller with companions]
    #[arg(long, value_name = "ROWSxCOLS", value_parser = values::parse_size)]
    size: Option<Size>,
    /// The exact par [default: one that suits the piece, size and tiles]
    #[arg(long, value_name = "N")]
    par: Option<Cost>,
    /// The difficulty to reach, with whatever par that takes
    #[arg(long, value_name = "BAND", ignore_case = true, conflicts_with = "par")]
    difficulty: Option<KeywordValue<DifficultyBand>>,
    /// The kinds of tile besides walls; each will matter
    #[arg(long, value_name = "KINDS", value_delimiter = ',', ignore_case = true)]
    tiles: Vec<KeywordValue<TileKind>>,
    /// How many companions, up to 3; each will matter [default: 0]
    #[arg(long, value_name = "N")]
    companions: Option<usize>,
    /// Sharpen this level, changing little, instead of starting from nothing
    #[arg(long, value_name = "FILE", conflicts_with_all = ["piece", "size"])]
    shape: Option<PathBuf>,
    #[command(flatten)]
    symbols: Symbols,
}

/// Runs `castle generate`. Whatever the options leave open comes from the `--shape` level, or else from the
/// generator's defaults.
pub(super) fn run(arguments: &GenerateArguments, out: &mut impl Write) -> Result<CliOutcome, CliError> {
    let shape = match &arguments.shape {
        Some(path) => Some(arguments.symbols.read(path, Legend::default())?.into_level()?),
        None => None,
    };
    let piece = shape.as_ref().map_or(arguments.piece.0, |shape| shape.start().piece);
    let companions =
        arguments.companions.unwrap_or(shape.as_ref().map_or(0, |shape| shape.blueprint().companions.len()));
    let size = shape.as_ref().map(Level::size).or(arguments.size);
    let size = size.unwrap_or(GenerateRequest::default_size(companions));
    let is_wanted = |&kind: &TileKind| {
        arguments.tiles.iter().any(|keyword| keyword.0 == kind)
            || shape.as_ref().is_some_and(|shape| shape.has_tile_kind(kind))
    };
    let tiles: Vec<TileKind> = TileKind::SPECIAL.into_iter().filter(is_wanted).collect();
    let par =
        arguments.par.unwrap_or(GenerateRequest::default_par(piece, size, tiles.len() + 2 * companions));
    let request = GenerateRequest {
        size,
        par,
        difficulty: arguments.difficulty.map(|band| band.0),
        tiles,
        companions,
        base_level: shape,
        ..GenerateRequest::new(arguments.seed, piece)
    };
    let level = generate(&request, &CancelToken::default(), |_| {}).map_err(CliError::other)?;
    out.write_all(format::to_ron(level.blueprint()).as_bytes())?;
    Ok(CliOutcome::Done)
}
