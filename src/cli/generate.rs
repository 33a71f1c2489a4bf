//! `castle generate`, which searches for a new level and prints it as a level file.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use super::input::Symbols;
use super::values::{one_of, parse_size};
use super::{CliError, CliResult};
use crate::format::{self, Legend};
use crate::generator::{GenerateRequest, generate};
use crate::puzzle::{Cost, Piece, Size, TileKind};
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
    #[arg(value_parser = one_of(Piece::ALL, Piece::keyword))]
    piece: Piece,
    /// The board's size, up to 64x64 [default: 10x12, or smaller with companions]
    #[arg(long, value_name = "ROWSxCOLS", value_parser = parse_size)]
    size: Option<Size>,
    /// The exact par [default: one that suits the piece, size and tiles]
    #[arg(long, value_name = "N")]
    par: Option<Cost>,
    /// The difficulty to reach, with whatever par that takes
    #[arg(long, value_name = "BAND", ignore_case = true, conflicts_with = "par")]
    #[arg(value_parser = one_of(DifficultyBand::ALL, DifficultyBand::keyword))]
    difficulty: Option<DifficultyBand>,
    /// The kinds of tile besides walls, and fences; each will matter
    #[arg(long, value_name = "KINDS", value_delimiter = ',', ignore_case = true)]
    #[arg(value_parser = one_of(TileKind::SPECIAL, TileKind::keyword))]
    tiles: Vec<TileKind>,
    /// How many companions, up to 4; each will matter [default: 0]
    #[arg(long, value_name = "N")]
    companions: Option<usize>,
    /// Sharpen this level, changing little, instead of starting from nothing
    #[arg(long, value_name = "FILE", conflicts_with_all = ["piece", "size"])]
    shape: Option<PathBuf>,
    #[command(flatten)]
    symbols: Symbols,
}

/// Runs `castle generate`. A value that the options do not give comes from the `--shape` level, or else from
/// the generator's defaults.
pub(super) fn run(arguments: GenerateArguments, out: &mut impl Write) -> CliResult {
    let GenerateArguments { mut piece, mut size, par, difficulty, mut tiles, mut companions, .. } = arguments;
    let mut base_level = None;
    if let Some(path) = &arguments.shape {
        let shape = arguments.symbols.read(path, Legend::default())?.into_level()?;
        (piece, size) = (shape.start().piece, Some(shape.size()));
        companions = companions.or(Some(shape.blueprint().companions.len()));
        tiles.extend(TileKind::SPECIAL.into_iter().filter(|&kind| shape.has_tile_kind(kind)));
        base_level = Some(shape);
    }
    let companions = companions.unwrap_or(0);
    let size = size.unwrap_or(GenerateRequest::default_size(companions));
    // The order and any repeats on the command line must not change the level.
    let tiles: Vec<TileKind> = TileKind::SPECIAL.into_iter().filter(|kind| tiles.contains(kind)).collect();
    let par =
        par.unwrap_or(GenerateRequest::default_par_with_companions(piece, size, tiles.len(), companions));
    let defaults = GenerateRequest::new(arguments.seed, piece);
    let difficulty = difficulty.map(DifficultyBand::range);
    let request = GenerateRequest { size, par, difficulty, tiles, companions, base_level, ..defaults };
    let level = generate(&request, &CancelToken::default(), |_| {}).map_err(CliError::other)?;
    out.write_all(format::to_ron(level.blueprint()).as_bytes())?;
    Ok(ExitCode::SUCCESS)
}

#[test]
fn every_kind_of_tile_but_walls_can_be_named_with_the_tiles_option() {
    use clap::Parser;
    let kinds = crate::puzzle::Tile::all().filter_map(|tile| tile.kind());
    for keyword in kinds.filter(|&kind| kind != TileKind::Wall).map(TileKind::keyword) {
        super::CliArguments::try_parse_from(["castle", "generate", "--seed=1", "--tiles", keyword]).unwrap();
    }
}
