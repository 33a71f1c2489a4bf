//! The review of a finished route: the loss of each move, and which best routes to show beside it.
//!
//! The *loss* of a move is how much it adds to the best score that is still possible. A move with a loss is a
//! *mistake*. A [`Fork`] compares the player's moves from one mistake onward with better moves.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};
use std::ops::Range;

use super::analysis::{RouteCount, count_best_routes, other_best_routes};
use super::{CancelToken, CostToGo, Effort, FigureRole, MAX_ROUTE_POSITIONS};
use crate::puzzle::{Cell, Cost, Direction, Move, MoveKind, Piece, Position};

/// The maximum number of best routes that a review lists besides the player's.
const MAX_OTHER_ROUTES: usize = 99;

/// A comparison of the player's winning route with the best routes.
#[derive(Clone, Debug)]
pub(crate) struct Review {
    /// The loss of each of the player's moves. The sum is the score minus par.
    pub losses: Vec<Cost>,
    /// The best route that is most like the player's. If the best routes have too many positions to compare,
    /// it is any one of them.
    pub closest_best_route: Vec<Move>,
    pub best_route_count: RouteCount,
    /// Up to [`MAX_OTHER_ROUTES`] other best routes. Empty unless the player made par.
    pub other_best_routes: Vec<Vec<Move>>,
}

impl Review {
    /// Reviews `played`, and calls `progress` with the fraction of its moves that are done. Returns `None` if
    /// a search gives up, so that the loss of some move is not known.
    pub fn new(
        table: &CostToGo,
        played: &[Move],
        cancel: &CancelToken,
        mut progress: impl FnMut(f32),
    ) -> Option<Self> {
        table.search_par(cancel).exact()?;
        // From the end backward, because a search is quicker if the cost after the player's move is known.
        for (done, step) in played.iter().rev().enumerate() {
            table.search(step.from, Effort::Full, cancel).exact()?;
            progress(done as f32 / played.len() as f32);
        }
        let losses: Vec<Cost> = played.iter().map(|&step| table.loss(step).unwrap_or(0)).collect();
        let (closest_best_route, other_best_routes) = if losses.iter().all(|&loss| loss == 0) {
            (played.to_vec(), other_best_routes(table, played, MAX_OTHER_ROUTES, cancel))
        } else {
            (closest_best_route(table, played, cancel), Vec::new())
        };
        let best_route_count = count_best_routes(table, cancel);
        Some(Self { losses, closest_best_route, best_route_count, other_best_routes })
    }

    /// Returns the index of the first move that has a loss.
    pub fn first_mistake(&self) -> Option<usize> {
        self.losses.iter().position(|&loss| loss > 0)
    }
}

/// Returns the best route that starts where `played` does and is most like it, or nothing if the search is
/// cancelled. `played` must not be empty.
///
/// This is Dijkstra's search over only the moves that have no loss. Its distance measures the difference from
/// the player's route: 1 for a move that the player did not make, and 2 for each cell that the player never
/// entered. Figures can often move in several orders, which differ equally. So among equal distances, the
/// route with the fewest positions that the player was never in is chosen.
fn closest_best_route(table: &CostToGo, played: &[Move], cancel: &CancelToken) -> Vec<Move> {
    let (level, start) = (table.level(), played[0].from);
    if !table.search_best_routes(start, cancel) {
        return table.route(start).collect();
    }
    let played_moves: HashSet<_> = played.iter().map(|step| (step.origin(), step.target())).collect();
    let played_cells: HashSet<Cell> = played.iter().flat_map(|step| step.path()).collect();
    let is_new = |step: Move| !played_moves.contains(&(step.origin(), step.target()));
    let new_cells = |step: Move| step.path().filter(|cell| !played_cells.contains(cell)).count();
    let played_positions: HashSet<Position> = played.iter().map(|step| step.to).collect();
    let add_difference = |(distance, new_positions), step: Move| {
        let is_new_position = !played_positions.contains(&step.to);
        (
            distance + usize::from(is_new(step)) + 2 * new_cells(step),
            new_positions + usize::from(is_new_position),
        )
    };

    let start_number = level.position_number(start);
    // For each position number, the least distance so far and the move that led there.
    let mut best: HashMap<u64, ((usize, usize), Option<Move>)> =
        HashMap::from([(start_number, ((0, 0), None))]);
    let mut heap = BinaryHeap::from([Reverse(((0, 0), start_number))]);
    while let Some(Reverse((distance, number))) = heap.pop().filter(|_| !cancel.is_cancelled()) {
        let position = level.position_from_number(number);
        if level.is_won(position) {
            let back = |step: &Move| best[&level.position_number(step.from)].1;
            let route: Vec<Move> = std::iter::successors(best[&number].1, back).collect();
            // A position number does not record which companion is which, so the route is replayed.
            return level.moves_through(start, route.iter().rev().map(|step| step.to));
        }
        if best.len() > MAX_ROUTE_POSITIONS {
            return table.route(start).collect();
        }
        if distance == best[&number].0 {
            table.visit_best_moves(position, |step| {
                let (next, total) = (level.position_number(step.to), add_difference(distance, step));
                if best.get(&next).is_none_or(|&(known, _)| total < known) {
                    best.insert(next, (total, Some(step)));
                    heap.push(Reverse((total, next)));
                }
            });
        }
    }
    Vec::new()
}

/// A part of the player's route that begins with a mistake, and a better way to play that part.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fork {
    /// The indices of the player's moves, from the mistake until the two routes meet again or the level is
    /// won.
    pub player_moves: Range<usize>,
    /// The moves of a best route over the same part. Empty if the player's moves form a loop.
    pub better_moves: Vec<Move>,
    pub mistake: MistakeKind,
}

/// How the player's moves in a fork differ from the better moves. Most kinds compare only the first move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MistakeKind {
    /// The player came back to the same position.
    Loop,
    /// The player stopped on a shrine to become this piece, and the better moves do not.
    NeedlessShrine(Piece),
    /// The player pulled a lever, and the better moves do not.
    NeedlessLever,
    /// The player paid for rough ground, and the better moves do not.
    NeedlessMud,
    /// The move was too long, by this many cells.
    TooFar(u32),
    /// The move was too short, by this many cells.
    TooShort(u32),
    /// Another figure should have moved first. The player's move comes later among the better moves.
    TooEarly,
    /// Another figure should have moved. Holds that figure's role.
    WrongFigure(FigureRole),
    /// The right figure moved, but in the wrong direction.
    WrongDirection { taken: Direction, better: Direction },
    /// The player jumped, and the better moves are all a Wizard's steps, which cost 0.
    NeedlessJump,
    /// The player jumped, and the better moves also have a cost, for example because they have a different
    /// jump.
    WrongJump,
    /// The player stepped where the better move is a jump.
    MissedJump,
}

impl Fork {
    /// Finds the fork at `played[index]`, which must be a move with a loss. This runs a search.
    pub fn new(table: &CostToGo, played: &[Move], index: usize, cancel: &CancelToken) -> Self {
        let (start, rest) = (played[index].from, &played[index..]);
        let mut better = closest_best_route(table, rest, cancel);
        // For each position, the number of moves after which the player was last there. Taking the last visit
        // puts any loop inside the fork.
        let visits: HashMap<Position, usize> = rest.iter().map(|step| step.to).zip(index + 1..).collect();
        let positions = std::iter::once(start).chain(better.iter().map(|step| step.to));
        let meeting = positions.enumerate().find_map(|(length, at)| Some((length, *visits.get(&at)?)));
        let (length, end) = meeting.unwrap_or((better.len(), played.len()));
        better.truncate(length);
        let mistake = MistakeKind::classify(&played[index..end], &better);
        Self { player_moves: index..end, better_moves: better, mistake }
    }
}

impl MistakeKind {
    fn classify(played: &[Move], better: &[Move]) -> Self {
        use MoveKind::{Jump, Slide, Step};
        let Some(&best) = better.first() else { return Self::Loop };
        let made = played[0];
        let pulls_lever = |step: &Move| step.from.has_swapped_gates != step.to.has_swapped_gates;
        let crosses_mud = |moves: &[Move]| moves.iter().any(|step| step.cost > 1);
        if made.to.piece != made.from.piece && better.iter().all(|step| step.to.piece != made.to.piece) {
            return Self::NeedlessShrine(made.to.piece);
        } else if pulls_lever(&made) && !better.iter().any(pulls_lever) {
            return Self::NeedlessLever;
        } else if crosses_mud(played) && !crosses_mud(better) {
            return Self::NeedlessMud;
        } else if made.figure != best.figure {
            let is_same = |step: &Move| step.origin() == made.origin() && step.target() == made.target();
            let comes_later = better.iter().any(is_same);
            return if comes_later { Self::TooEarly } else { Self::WrongFigure(FigureRole::of(best.figure)) };
        }
        let length = |step: Move| step.origin().distance(step.target());
        match (made.kind, best.kind) {
            (Jump, _) if better.iter().all(|step| step.cost == 0) => Self::NeedlessJump,
            (Jump, _) => Self::WrongJump,
            (_, Jump) => Self::MissedJump,
            (Slide(taken) | Step(taken), Slide(better) | Step(better)) if taken != better => {
                Self::WrongDirection { taken, better }
            }
            _ if length(made) < length(best) => Self::TooShort(length(best) - length(made)),
            _ => Self::TooFar(length(made) - length(best)),
        }
    }
}
