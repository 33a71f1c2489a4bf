//! Castle on the Grid: the rules, an exact solver and the level formats of a puzzle game in which a piece
//! must cross a grid at the lowest cost.
//!
//! ```
//! let level = castle_grid::read(b"S.#.\n.##.\n...G", "Around the Keep")?.into_level()?;
//! let route = castle_grid::solve(&level).route.ok_or("no route")?;
//! assert_eq!(route.cost, 2);
//!
//! let moves = level.replay(&route.stops).map_err(|(_, refusal)| refusal)?;
//! assert!(level.is_won(moves[1].to));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Turn off the default feature `gui` to leave out the game, and Bevy with it.
//!
//! Most types implement serde's traits, because the game sends them to web workers. Their serialised form may
//! change in any release. To store a level, use [`to_ron`].

#![forbid(unsafe_code)]
#![warn(missing_docs)]
// Only the game uses the hints, the editor's drafts and parts of the store.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

mod art;
#[cfg_attr(target_family = "wasm", allow(dead_code, reason = "a browser has no command line"))]
mod cli;
mod draft;
mod format;
#[cfg(feature = "gui")]
mod game;
mod generator;
mod puzzle;
mod scoreboard;
mod serde_with;
mod solver;
mod store;
#[cfg(test)]
mod testing;
mod text;
mod wording;

pub use format::{Document, ReadError, read, to_ron};
pub use puzzle::{
    Blueprint, Board, Cell, Cost, Direction, Endpoint, Gate, Level, LevelError, LimitError, Move, Piece,
    Position, Refusal, Roughness, Sentry, Size, Tile,
};
pub use solver::{
    Algorithm, CostToGo, Distance, NotApplicable, Route, SearchGaveUp, Solution, SolveError, solve,
    solve_with, try_solve,
};
pub use store::read_file;

/// For this package's own binary, example, benchmarks and fuzzers. Not part of the API: it may change.
#[doc(hidden)]
pub mod internal {
    pub use crate::format::pack::PackIndex;
    pub use crate::format::share::{ShareCodeKind as CodeKind, encode_payload as seal_share_code};
    pub use crate::generator::{
        EndlessRequest, GenerateRequest, KeptRegion, Rating, generate, make_daily_list, make_endless_reserve,
    };
    pub use crate::puzzle::TileKind;
    pub use crate::solver::CancelToken;
    pub use crate::solver::analysis::{DifficultyBand, DifficultyRange, what_if};

    /// Works out the hint after the moves `played`, and returns its route.
    pub fn hinted_route(
        costs: &crate::CostToGo,
        played: &[crate::Move],
        cancel: &CancelToken,
    ) -> Vec<crate::Move> {
        crate::solver::Hint::new(costs, played, cancel).route
    }

    /// Searches for the editor's suggestions on the whole board, and calls `found` with the words, the par
    /// and the number of edits of each. `aim` is "harder", "one route", "shortcut" or else "remove".
    pub fn find_suggestions(
        level: &crate::Level,
        aim: &str,
        mut found: impl FnMut(String, crate::Cost, usize),
    ) -> Result<(), String> {
        use crate::generator::{Aim, SuggestionRequest, edits_in_words, suggest};
        let aim = match aim {
            "harder" => Aim::Harder,
            "one route" => Aim::OneBestRoute,
            "shortcut" => Aim::CloseShortcut,
            _ => Aim::RemoveUnneeded,
        };
        let request = SuggestionRequest { level: level.clone(), aim, keeps_route: true, area: None };
        let result = suggest(&request, &CancelToken::default(), |list| {
            if let Some(last) = list.last() {
                found(edits_in_words(&last.edits), last.par, last.edits.len());
            }
        });
        result.map_err(|reason| format!("{reason:?}"))
    }

    /// Reads any number of share codes (levels, packs or replies written as text), and returns each valid
    /// code encoded again, or else its error.
    pub fn reissue_share_codes(bytes: &[u8]) -> Vec<Result<String, crate::ReadError>> {
        use crate::format::{SharedItem, read_all, share::SharedLevel};
        let reissue = |item| match item {
            SharedItem::Level(document) => {
                SharedLevel::from_document(&document).map(|shared| shared.to_code())
            }
            SharedItem::Pack(pack) => pack.to_code(),
            SharedItem::Reply(reply) => Ok(reply.to_code()),
        };
        read_all(bytes, "input").into_iter().map(|item| item.and_then(reissue)).collect()
    }

    /// Starts the game in a browser.
    #[cfg(all(feature = "gui", target_family = "wasm"))]
    pub fn main() -> std::process::ExitCode {
        crate::game::run();
        std::process::ExitCode::SUCCESS
    }

    /// Runs the command line.
    #[cfg(not(all(feature = "gui", target_family = "wasm")))]
    pub fn main() -> std::process::ExitCode {
        #[cfg(feature = "gui")]
        let open_window = crate::game::run;
        #[cfg(not(feature = "gui"))]
        let open_window =
            |_| Err("this build has no game window; build it with the default features".to_owned());
        crate::cli::run(open_window)
    }
}
