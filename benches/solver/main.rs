//! Times the solver beside other crates in one run. `docs/performance.md` has the method and figures.
//!
//! `cargo bench --no-default-features -- WORD` runs only the sections whose title has that word.

mod boards;
mod deepening;
mod other_crates;
mod robots;
mod suggestions;

use std::hint::black_box;
use std::path::Path;
use std::time::{Duration, Instant};

use castle_grid::Piece::{Castle, Footman, Wizard};
use castle_grid::internal::{
    CancelToken, EndlessRequest, GenerateRequest, Rating, TileKind, generate, what_if,
};
use castle_grid::{CostToGo, Level, Piece, Size, solve};

#[global_allocator]
static HEAP: peak_alloc::PeakAlloc = peak_alloc::PeakAlloc;

/// The kinds of random board: a label, the piece, the percentage of walls, and whether the ground is rough.
const RANDOM_BOARDS: [(&str, Piece, u32, bool); 5] = [
    ("Castle, 5% walls", Castle, 5, false),
    ("Castle, 25% walls", Castle, 25, false),
    ("Wizard, 55% walls", Wizard, 55, false),
    ("Footman, 33% walls", Footman, 33, false),
    ("Footman, 10% walls, costs 1-9", Footman, 10, true),
];

fn main() {
    let filter = std::env::args().skip(1).find(|argument| !argument.starts_with('-')).unwrap_or_default();
    let sections: [(&str, fn()); 15] = [
        ("other crates on 1000×1000", bench_other_crates),
        ("Moving AI maps", bench_moving_ai),
        ("sliding puzzles on ice", bench_ice),
        ("full-size robot boards", robots::bench_against_deepening),
        ("hints on full-size boards", robots::bench_hints),
        ("companions, 8×8", bench_companions),
        ("the position limit", bench_position_limit),
        ("growth", bench_growth),
        ("analysis", bench_analysis),
        ("generator", bench_generator),
        ("endless puzzles", bench_puzzles),
        ("suggestions on random boards", suggestions::bench_random_boards),
        ("suggestions on open floors", suggestions::bench_open_floors),
        ("suggestions on a large level", suggestions::bench_large_level),
        ("suggestions on the built-in levels", suggestions::bench_built_in_levels),
    ];
    for (title, section) in sections.into_iter().filter(|(title, _)| title.contains(&filter)) {
        println!("\n## {title}");
        section();
    }
}

/// Returns how long `work` takes, including dropping its result.
fn time<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    black_box(work());
    start.elapsed()
}

/// Returns the median time of `work`. It runs at least three times, and until half a second has passed.
fn median_milliseconds<T>(mut work: impl FnMut() -> T) -> f64 {
    let (began, mut runs) = (Instant::now(), Vec::new());
    while runs.len() < 3 || began.elapsed() < Duration::from_millis(500) {
        runs.push(time(&mut work));
    }
    runs.sort();
    runs[runs.len() / 2].as_secs_f64() * 1e3
}

/// Prints the time of [`solve`] (labelled `auto`) beside that of the fastest search of the `pathfinding`
/// crate. Returns the time of [`solve`], in milliseconds.
fn compare(label: &str, level: &Level) -> f64 {
    let par = solve(level).par();
    let timed = other_crates::applicable_searches(level).into_iter().map(|(name, search)| {
        (median_milliseconds(|| assert_eq!(search(level), par, "{name} disagrees")), name)
    });
    let (theirs, name) = timed.min_by(|a, b| a.0.total_cmp(&b.0)).expect("Dijkstra always applies");
    let ours = median_milliseconds(|| solve(level));
    println!("{label:32} auto {ours:8.3} ms   pathfinding {name:8} {theirs:8.2} ms   {:6.1}×", theirs / ours);
    ours
}

fn bench_other_crates() {
    for (label, piece, wall_percent, is_rough) in RANDOM_BOARDS {
        compare(label, &boards::random(1000, piece, wall_percent, is_rough));
    }
    for piece in [Castle, Footman] {
        compare(&format!("{piece}, spiral"), &boards::spiral(1000, piece));
        compare(&format!("{piece}, maze of fences"), &boards::fence_maze(1000, piece, 0));
        compare(&format!("{piece}, maze of fences, loops"), &boards::fence_maze(1000, piece, 10));
    }
}

/// Compares with other crates on maps from the Moving AI pathfinding benchmarks, in `$CASTLE_CASES/movingai`.
fn bench_moving_ai() {
    let Some(cases) = std::env::var_os("CASTLE_CASES") else {
        return println!("skipped: CASTLE_CASES is not set");
    };
    for name in ["8room_000", "Berlin_0_256", "maze-128-128-1", "random512-10-0"] {
        let level = boards::moving_ai(&Path::new(&cases).join(format!("movingai/{name}.map")));
        let ours = compare(name, &level);
        let par = solve(&level).par();
        let theirs = median_milliseconds(|| assert_eq!(other_crates::jump_point_search(&level), par));
        println!("{:51}grid_pathfinding     {theirs:8.2} ms   {:6.1}×", "", theirs / ours);
    }
}

/// Compares with the `pathfinding` crate on the sliding puzzles in `$CASTLE_CASES/ice`.
fn bench_ice() {
    let Some(cases) = std::env::var_os("CASTLE_CASES") else {
        return println!("skipped: CASTLE_CASES is not set");
    };
    let files = Path::new(&cases).join("ice").read_dir().unwrap().map(|file| file.unwrap().path());
    let mut files: Vec<_> = files.filter(|path| path.extension().is_some_and(|end| end == "ron")).collect();
    files.sort();
    let print_row = |name: &str, ours: f64, theirs: f64| {
        println!("{name:8} auto {ours:6.2} ms   pathfinding bfs {theirs:7.1} ms   {:6.1}×", theirs / ours);
    };
    let (mut all_ours, mut all_theirs) = (0.0, 0.0);
    for file in files {
        let level = castle_grid::read_file(&file).unwrap().into_level().unwrap();
        let par = solve(&level).par();
        let ours = median_milliseconds(|| solve(&level));
        let theirs = median_milliseconds(|| assert_eq!(other_crates::on_ice(&level), par));
        print_row(&level.blueprint().name, ours, theirs);
        all_ours += ours;
        all_theirs += theirs;
    }
    print_row("in all", all_ours, all_theirs);
}

fn bench_companions() {
    for (label, level) in boards::with_companions() {
        let table = || drop(black_box(CostToGo::new(&level)));
        let (par, time) = (format!("{:?}", solve(&level).par()), median_milliseconds(|| solve(&level)));
        let (table_time, memory) = (median_milliseconds(table), peak_megabytes(&table));
        println!("{label:32} par {par:7} in {time:7.2} ms   table {table_time:6.1} ms {memory:5.1} MB");
    }
}

/// Times levels that have about the most positions for which there is a table.
fn bench_position_limit() {
    for (label, level) in boards::at_the_limit() {
        let solution = solve(&level);
        let (par, time) = (format!("{:?}", solution.par()), median_milliseconds(|| solve(&level)));
        println!("{label:48} par {par:10} {:9} expanded {time:6.0} ms", solution.expanded);
    }
}

/// Returns the most heap memory that `work` holds at one time.
fn peak_megabytes(work: &dyn Fn()) -> f64 {
    let before = HEAP.current_usage();
    HEAP.reset_peak_usage();
    work();
    (HEAP.peak_usage() - before) as f64 / 1e6
}

/// Shows how time and memory grow with the size of the board.
fn bench_growth() {
    let measure = |side: u16, work: &dyn Fn()| {
        print!("  {side}²: {:7.2} ms {:5.2} MB", median_milliseconds(work), peak_megabytes(work))
    };
    for (label, piece, walls, is_rough) in RANDOM_BOARDS {
        let levels = [100, 316, 1000, 2048].map(|side| (side, boards::random(side, piece, walls, is_rough)));
        print!("{label:32}");
        levels.iter().for_each(|(side, level)| measure(*side, &|| drop(black_box(solve(level)))));
        print!("\n{:32}", "  its cost-to-go table");
        levels.iter().for_each(|(side, level)| measure(*side, &|| drop(black_box(CostToGo::new(level)))));
        println!();
    }
}

/// Times the [`CostToGo`] table, and [`what_if`], which finds where adding or removing a wall changes par.
fn bench_analysis() {
    for piece in [Castle, Wizard, Footman] {
        for (side, extras) in [(16, ""), (16, "******!++"), (32, ""), (32, "**!++")] {
            let level = boards::with_extra_tiles(side, piece, extras);
            let table = CostToGo::new(&level);
            let table_time = median_milliseconds(|| CostToGo::new(&level));
            let time = median_milliseconds(|| what_if(&table, &CancelToken::default(), |_, _| {}));
            println!("{piece:8} {side}×{side} {extras:10} table {table_time:6.2} ms   what if {time:7.1} ms");
        }
    }
}

fn bench_generator() {
    use TileKind::{Fence, Gate, Gem, Ice, Moat, OneWay, Rough, Sentry, Shrine};
    let alone = |piece, tiles: &[TileKind]| {
        let plain = GenerateRequest::new(0, piece);
        let par = GenerateRequest::default_par(piece, plain.size, tiles.len());
        GenerateRequest { par, tiles: tiles.to_vec(), ..plain }
    };
    let (size, full_size) = (Size::new(6, 6).unwrap(), Size::new(16, 16).unwrap());
    for request in [
        GenerateRequest { size, par: 10, companions: 2, ..alone(Castle, &[Ice]) },
        GenerateRequest { size, par: 10, companions: 1, ..alone(Castle, &[Sentry]) },
        GenerateRequest { size: full_size, par: 8, companions: 3, ..alone(Castle, &[Ice, Fence]) },
        GenerateRequest { size: full_size, par: 12, companions: 3, ..alone(Castle, &[Ice, Fence]) },
        alone(Castle, &[]),
        alone(Wizard, &[]),
        alone(Footman, &[Rough]),
        alone(Castle, &[Gem, Moat]),
        alone(Wizard, &[Gem, Gate]),
        alone(Castle, &[Gem, Moat, OneWay, Gate, Shrine, Rough]),
    ] {
        let mut found = 0;
        let (median, slowest) = time_seeds(|seed| {
            let request = GenerateRequest { seed, ..request.clone() };
            found += usize::from(generate(&request, &CancelToken::default(), |_| {}).is_ok());
        });
        let GenerateRequest { piece, size, par, tiles, companions, .. } = request;
        print!("{piece:8} median {median:4} ms   slowest {slowest:4} ms   ");
        println!("found {found} of 11   {size} par {par} {tiles:?} + {companions}");
    }
}

/// Times the generator on endless puzzles, from easy ones to the hardest.
fn bench_puzzles() {
    for rating in [Rating(300), Rating(700), Rating(1100), Rating(1500), Rating::HARDEST] {
        let (median, slowest) = time_seeds(|seed| {
            let puzzle = EndlessRequest::new(rating).generate(seed, &CancelToken::default(), |_| {});
            assert!(puzzle.is_ok(), "no puzzle for the rating {rating} from seed {seed}");
        });
        println!("rating {rating:4}   median {median:5} ms   slowest {slowest:5} ms");
    }
}

/// Runs `work` with each of the seeds 1 to 11. Returns the median and the longest time, in milliseconds.
fn time_seeds(mut work: impl FnMut(u64)) -> (u128, u128) {
    let mut times: Vec<u128> = (1..=11).map(|seed| time(|| work(seed)).as_millis()).collect();
    times.sort_unstable();
    (times[5], times[10])
}
