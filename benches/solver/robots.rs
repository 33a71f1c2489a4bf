//! The benchmarks on the full-size boards of Ricochet Robots in `$CASTLE_CASES/robots`.

use std::hint::black_box;
use std::path::Path;

use castle_grid::internal::{CancelToken, hinted_route};
use castle_grid::{CostToGo, Level, Move, solve};

use crate::{deepening, median_milliseconds, peak_megabytes, time};

/// Returns the boards in the order of their names, or none if `CASTLE_CASES` is not set.
fn boards() -> Vec<Level> {
    let Some(cases) = std::env::var_os("CASTLE_CASES") else {
        println!("skipped: CASTLE_CASES is not set");
        return Vec::new();
    };
    let files = Path::new(&cases).join("robots").read_dir().unwrap().map(|file| file.unwrap().path());
    let mut files: Vec<_> = files.filter(|path| path.extension().is_some_and(|end| end == "ron")).collect();
    files.sort();
    files.iter().map(|file| castle_grid::read_file(file).unwrap().into_level().unwrap()).collect()
}

/// Compares [`solve`] with [`deepening`], on all cores and on one.
pub fn bench_against_deepening() {
    let one_core = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    let print_row = |name: &str, [ours, on_one_core, theirs]: [f64; 3]| {
        print!("{name:22} auto {ours:7.2} ms   one core {on_one_core:7.2} ms   deepening {theirs:8.1} ms   ");
        println!("{:5.1}× {:5.1}×", theirs / ours, theirs / on_one_core);
    };
    let (mut all, mut without_hardest) = ([0.0; 3], [0.0; 3]);
    for level in boards() {
        let (name, solution) = (&level.blueprint().name, solve(&level));
        let times = [
            median_milliseconds(|| solve(&level)),
            one_core.install(|| median_milliseconds(|| solve(&level))),
            median_milliseconds(|| assert_eq!(Some(deepening::par(&level)), solution.par())),
        ];
        print_row(name, times);
        let memory = peak_megabytes(&|| drop(black_box(solve(&level))));
        println!("{:22} {} positions, {memory:.1} MB", "", solution.expanded);
        for (index, time) in times.into_iter().enumerate().filter(|_| level.board().size().rows() <= 16) {
            all[index] += time;
            without_hardest[index] += if name == "hardest" { 0.0 } else { time };
        }
    }
    print_row("up to 16×16", all);
    print_row("those without hardest", without_hardest);
}

/// Times the hint at each position of a best route, and after each other move from those positions. Before
/// each hint only par has been found, as when the level has just been opened.
pub fn bench_hints() {
    for level in boards().into_iter().filter(|level| level.blueprint().name != "hardest") {
        let best = level.replay(&solve(&level).route.unwrap().stops).unwrap();
        let is_large = level.board().size().rows() > 10;
        let mut costs = CostToGo::new(&level);
        let mut times = Vec::new();
        for (index, on_route) in best.iter().enumerate() {
            for step in level.moves(on_route.from) {
                if is_large {
                    // Otherwise the hint could use what the earlier hints have proved.
                    costs = CostToGo::new(&level);
                    costs.distance(level.start());
                }
                let played: Vec<Move> = best[..index].iter().copied().chain([step]).collect();
                times.push(
                    time(|| hinted_route(&costs, &played, &CancelToken::default())).as_secs_f64() * 1e3,
                );
            }
        }
        times.sort_by(f64::total_cmp);
        let (name, median, slowest) =
            (&level.blueprint().name, times[times.len() / 2], times[times.len() - 1]);
        println!("{name:8} {:3} hints   median {median:6.1} ms   slowest {slowest:6.1} ms", times.len());
    }
}
