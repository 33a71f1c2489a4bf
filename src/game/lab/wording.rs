//! The words that describe each search algorithm, and the progress of a search.

use crate::solver::{Algorithm, Distance, SearchRecording};
use crate::text::count_with_noun;

/// Returns a short name for `algorithm`, and a brief description of how it works.
pub(super) fn describe_algorithm(algorithm: Algorithm) -> (&'static str, &'static str) {
    match algorithm {
        Algorithm::Auto => (
            "Auto",
            "Picks the fastest exact search. On plain tiles it moves through 64 cells at once. With \
             companions it is A*, guided by the least that the rest can cost.",
        ),
        Algorithm::Bfs => (
            "BFS",
            "Breadth-first search tries everything one move away, then two, and so on. That finds the \
             cheapest route only if every move costs the same.",
        ),
        Algorithm::Rook => (
            "Rook",
            "Searches one layer of slides at a time. It skips every stop with walls on both sides, since \
             a best route only stops in order to turn.",
        ),
        Algorithm::ZeroOne => (
            "0-1 BFS",
            "Keeps a line of positions to try. Free moves jump to the front and paid ones join the back, \
             so the cheapest is always next.",
        ),
        Algorithm::Dijkstra => (
            "Dijkstra",
            "Always goes on from the cheapest position that it has not yet tried. It copes with any costs, \
             but spreads in all directions.",
        ),
        Algorithm::AStar => (
            "A*",
            "Like Dijkstra, but adds a guess of what is left, so it leans toward the goal. The guess is \
             never too high, which keeps the answer exact.",
        ),
        Algorithm::Dp => (
            "Table",
            "Dynamic programming sweeps a table of costs right, down, left and up, improving cells as it \
             goes. It stops when a whole round changes nothing.",
        ),
        Algorithm::Manhattan => (
            "Manhattan",
            "With nothing in the way, the cost is the rows plus the columns to cross. It is a formula, so \
             nothing is searched at all.",
        ),
    }
}

/// Returns the status line of `search`, when the playback has shown `expansions` steps of it. In each step,
/// the search looks at the moves from one position.
pub(super) fn search_status(search: &SearchRecording, expansions: u64) -> String {
    let positions = count_with_noun(expansions.min(search.expanded), "position");
    match search.par {
        _ if expansions < search.expanded => format!("{positions} expanded"),
        Distance::Exactly(par) => format!("{positions} expanded · par {par}"),
        Distance::NoRoute => format!("{positions} expanded · no route"),
        Distance::AtLeast(bound) => format!("Gave up after {positions} · par at least {bound}"),
    }
}
