//! Each search in plain words.

use crate::solver::Algorithm;

/// A short name, and two sentences.
pub(super) fn describe_algorithm(method: Algorithm) -> (&'static str, &'static str) {
    match method {
        Algorithm::Auto => (
            "Auto",
            "Picks the fastest exact search. On plain tiles it moves through 64 cells at once. With \
             companions it is A*, guided by what the hero would pay alone.",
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
