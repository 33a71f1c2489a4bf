//! Prints one of the game's lists of puzzles, newly generated. `scripts/puzzle-lists` runs this.

use std::process::ExitCode;

use castle_grid::internal::{make_daily_list, make_endless_reserve};

fn main() -> ExitCode {
    let show_progress = |line: &str| eprint!("{line}");
    match std::env::args().nth(1).as_deref() {
        Some("daily") => print!("{}", make_daily_list(show_progress)),
        Some("endless") => print!("{}", make_endless_reserve(show_progress)),
        _ => {
            eprintln!("name a list: daily or endless");
            return ExitCode::from(2);
        }
    }
    ExitCode::SUCCESS
}
