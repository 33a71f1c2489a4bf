//! The benchmarks of the editor's suggestions: how often each aim finds something, and how soon.
//!
//! If `CASTLE_VERBOSE` is set, each search is printed too.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::Instant;

use castle_grid::internal::find_suggestions;
use castle_grid::{Blueprint, Board, Cell, CostToGo, Level, Piece, Size, Tile, solve};
use oorandom::Rand32;

use crate::boards::{fenced_board, random_level};

/// The number of levels of each kind.
const LEVEL_COUNT: usize = 5;

/// Runs every aim on 8×8 boards with two companions.
pub fn bench_random_boards() {
    let with_walls = |ground, percent, seed| random_level(8, Piece::Castle, ground, percent, "SG&&", seed);
    let first_levels = |min_par, count, level: &dyn Fn(u64) -> Level| -> Vec<Level> {
        let has_min_par = |level: &Level| solve(level).par().is_some_and(|par| par >= min_par);
        (1..).map(level).filter(has_min_par).take(count).collect()
    };
    run_every_aim("8×8, ice, walls", &first_levels(7, LEVEL_COUNT, &|seed| with_walls('_', 10, seed)));
    run_every_aim("8×8, ice, fences", &first_levels(7, LEVEL_COUNT, &fenced_ice));
    run_every_aim("8×8, floor, walls", &first_levels(4, LEVEL_COUNT, &|seed| with_walls('.', 20, seed)));
}

/// Closes the shortcuts of open floors.
pub fn bench_open_floors() {
    for move_count in [4, 5, 6, 7] {
        let levels: Vec<Level> = (1..).filter_map(|seed| open_floor(move_count, seed)).take(10).collect();
        run(&format!("8×12, open floor, {move_count} moves"), "shortcut", &levels);
    }
}

/// Runs every aim on a level that has too many positions for a table.
pub fn bench_large_level() {
    let large = castle_grid::read(include_bytes!("../../tests/levels/large.ron"), "large").unwrap();
    run_every_aim("16×16, three companions", &[large.into_level().unwrap()]);
}

/// Runs every aim on each fourth level in `levels/`.
pub fn bench_built_in_levels() {
    let entries = |folder: &Path| folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let chapters =
        entries(&Path::new(env!("CARGO_MANIFEST_DIR")).join("levels")).filter(|path| path.is_dir());
    let mut files: Vec<_> = chapters.flat_map(|chapter| entries(&chapter)).collect();
    files.retain(|path| path.extension().is_some_and(|end| end == "ron"));
    files.sort();
    let read = |file| castle_grid::read_file(file).unwrap().into_level().unwrap();
    run_every_aim("built-in", &files.iter().skip(2).step_by(4).map(|file| read(file)).collect::<Vec<_>>());
}

fn run_every_aim(label: &str, levels: &[Level]) {
    for aim in ["harder", "one route", "remove"] {
        run(label, aim, levels);
    }
    let with_best_route = |level: &Level| with_intended(level, solve(level).route.unwrap().stops);
    run(&format!("{label}, route kept"), "harder", &levels.iter().map(with_best_route).collect::<Vec<_>>());
    run(label, "shortcut", &levels.iter().filter_map(with_shortcut).collect::<Vec<_>>());
}

/// Prints the times to the first suggestion and to the end of the search, and the reasons for finding none.
fn run(label: &str, aim: &str, levels: &[Level]) {
    let (mut first_times, mut longest, mut most_edits) = (Vec::new(), 0, 0);
    let mut failures: BTreeMap<String, usize> = BTreeMap::new();
    for level in levels {
        let (began, mut entries) = (Instant::now(), Vec::new());
        let result = find_suggestions(level, aim, |words, par, edit_count| {
            if entries.is_empty() {
                first_times.push(began.elapsed().as_millis());
                most_edits = most_edits.max(edit_count);
            }
            entries.push(format!("{} ms: {words}, par {par}", began.elapsed().as_millis()));
        });
        let time = began.elapsed().as_millis();
        longest = longest.max(time);
        if std::env::var_os("CASTLE_VERBOSE").is_some() {
            let (name, par) = (&level.blueprint().name, solve(level).par());
            println!("    {name} {par:?} {time} ms {result:?} {entries:?}");
        }
        if let Err(reason) = result {
            *failures.entry(reason).or_default() += 1;
        }
    }
    first_times.sort_unstable();
    let time_at = |index: usize| first_times.get(index).copied().unwrap_or(0);
    let (median, slowest) = (time_at(first_times.len() / 2), time_at(first_times.len().saturating_sub(1)));
    print!("{label:36} {aim:9} found {:2} of {:2}   ", first_times.len(), levels.len());
    print!("first: median {median:4} ms, slowest {slowest:4} ms, up to {most_edits:2} edits   ");
    println!("end: slowest {longest:5} ms   {failures:?}");
}

fn with_intended(level: &Level, stops: Vec<Cell>) -> Level {
    let mut blueprint = level.blueprint().clone();
    blueprint.intended = stops;
    Level::new(blueprint).unwrap()
}

/// Returns `level` with an intended route that begins with a mistake and is a best route from there, as if
/// its designer had missed a shortcut. Returns `None` if no first move is such a mistake.
fn with_shortcut(level: &Level) -> Option<Level> {
    let (costs, best) = (CostToGo::new(level), solve(level).route?);
    level.moves(level.start()).into_iter().find_map(|first| {
        let is_hero = first.origin() == level.start().cell();
        if !is_hero || first.cost + costs.cost(first.to)? <= best.cost {
            return None;
        }
        let mut later = level.blueprint().clone();
        later.start = Some(first.target());
        let stops = [vec![first.target()], solve(&Level::new(later).ok()?).route?.stops].concat();
        let moves = level.replay(&stops).ok()?;
        // No edit can close a shortcut that only leaves out a stop of the intended route.
        let is_needless = |index| level.replay(&[&stops[..index], &stops[index + 1..]].concat()).is_ok();
        let is_useful = level.is_won(moves.last()?.to) && !is_needless(0);
        is_useful.then(|| with_intended(level, stops))
    })
}

/// Returns an 8×8 level of ice with random fences and two companions.
fn fenced_ice(seed: u64) -> Level {
    let (side, mut random) = (8, Rand32::new(seed));
    let mut symbol = |row, col| match random.rand_range(0..16) {
        0 if col + 1 < side => '|',
        1 if row + 1 < side => '_',
        2 if col + 1 < side && row + 1 < side => 'J',
        _ => '.',
    };
    let fences: Vec<String> = (0..side).map(|row| (0..side).map(|col| symbol(row, col)).collect()).collect();
    let mut blueprint = random_level(side, Piece::Castle, '_', 0, "SG&&", seed).blueprint().clone();
    blueprint.board = fenced_board('_', &fences);
    Level::new(blueprint).unwrap()
}

/// Returns a level as a beginner draws it: an 8×12 floor with a few walls, and an intended route that turns
/// at each move and enters no cell twice. Returns `None` if the random route is not like that.
fn open_floor(move_count: usize, seed: u64) -> Option<Level> {
    let mut random = Rand32::new(seed);
    let tile = |_| if random.rand_range(0..12) == 0 { Tile::Wall } else { Tile::Floor };
    let mut blueprint = Blueprint::new(Board::from_fn(Size::new(8, 12).unwrap(), tile));
    let mut path = vec![Cell::new(random.rand_range(0..8) as u16, 0)];
    for number in 0..move_count {
        let (from, is_across) = (*path.last()?, number % 2 == 0);
        let (sign, length) =
            (if random.rand_range(0..2) == 0 { 1 } else { -1 }, random.rand_range(2..7) as i16);
        for distance in (1..=length).map(|distance| sign * distance) {
            let (rows, cols) = if is_across { (0, distance) } else { (distance, 0) };
            let cell = Cell::new(from.row.checked_add_signed(rows)?, from.col.checked_add_signed(cols)?);
            if path.contains(&cell) || blueprint.board.tile(cell) == Tile::Wall {
                return None;
            }
            path.push(cell);
        }
        blueprint.intended.extend(path.last());
    }
    (blueprint.start, blueprint.goal) = (path.first().copied(), path.last().copied());
    Level::new(blueprint).ok().filter(|level| solve(level).par() < Some(move_count as u32))
}
