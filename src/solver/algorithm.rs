//! The public functions that solve a level, the choice of algorithm, and the types of the answer.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::observer::{NoObserver, SearchObserver};
use super::{CancelToken, Distance, Effort, SearchLimits, fast, search};
use crate::puzzle::{Cell, Cost, Figure, Level, Move, Piece, Tile, TileKind, stops_of, total_cost};

/// A way to find par. Each gives the exact par on every level that it accepts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Algorithm {
    /// The fastest exact search for the level.
    #[default]
    Auto,
    /// Breadth-first search, where every move costs 1.
    Bfs,
    /// A breadth-first search that skips the cells where a slide cannot turn, for a Castle that is alone on
    /// floor, walls and rough ground.
    Rook,
    /// Breadth-first search on a deque, where every move costs 0 or 1.
    ZeroOne,
    /// Dijkstra's search, for any level.
    Dijkstra,
    /// A*, for any level.
    AStar,
    /// Dynamic programming that sweeps the board until no cost changes, for a Footman that is alone on floor,
    /// walls and rough ground.
    Dp,
    /// The distance in rows plus columns, for a Footman on nothing but floor.
    Manhattan,
}

/// The error for an algorithm that could give a wrong answer on the level.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NotApplicable {
    pub(crate) algorithm: Algorithm,
    pub(crate) reason: NotApplicableReason,
}

// Its `Display` is in `wording/algorithms.rs`.
impl std::error::Error for NotApplicable {}

/// The feature of a level that an algorithm cannot handle. In each variant, `needed` is the only piece that
/// the algorithm handles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum NotApplicableReason {
    /// The hero can be a Wizard, whose steps cost 0.
    FreeSteps,
    /// The hero can be a Footman, and rough ground makes some of its steps cost more than 1.
    CostlySteps,
    /// The hero starts as another piece.
    WrongPiece { needed: Piece, found: Piece },
    /// The hero is not alone.
    Companions { needed: Piece },
    /// The board has fences.
    Fences { needed: Piece },
    /// The board has tiles of the kind `found`, which the algorithm cannot handle.
    WrongTiles { needed: Piece, found: Option<TileKind> },
}

/// A cheapest way to win.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Route {
    /// The level's par.
    pub cost: Cost,
    /// The hero's start, then where each of its moves ends, including a Wizard's steps, which cost 0.
    pub cells: Vec<Cell>,
    /// The moves of every figure, as [`Level::replay`] takes them.
    pub stops: Vec<Cell>,
}

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// `None` if the level cannot be won.
    pub route: Option<Route>,
    /// The number of positions that were expanded, which means that their moves were tried.
    pub expanded: u64,
    /// The search that ran. For [`Algorithm::Auto`], the algorithm on which the chosen search is based.
    pub algorithm: Algorithm,
}

impl Solution {
    /// Returns the lowest possible score, or `None` if the level cannot be won.
    pub fn par(&self) -> Option<Cost> {
        self.route.as_ref().map(|route| route.cost)
    }
}

/// The error for a search that has reached its limit. That happens only in a level of over 2^24 positions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[error(
    "the search reached its limit after {expanded} positions; if there is a route, par is at least {at_least}"
)]
pub struct SearchGaveUp {
    /// No route costs less than this.
    pub at_least: Cost,
    /// The number of positions that were expanded.
    pub expanded: u64,
}

/// The reason why [`try_solve`] has no solution.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The algorithm cannot be used on the level.
    #[error(transparent)]
    NotApplicable(#[from] NotApplicable),
    /// The level is too hard for the algorithm.
    #[error(transparent)]
    GaveUp(#[from] SearchGaveUp),
}

/// What one search returns.
pub(super) type SearchResult = Result<Solution, SearchGaveUp>;

/// Finds par and a route that costs par, as fast as possible.
///
/// It never gives up, so in a level of over 2^24 positions it can use any amount of memory. [`try_solve`] has
/// a limit.
///
/// ```
/// let level = castle_grid::read(b"S.#.\n.##.\n...G", "keep")?.into_level()?;
/// assert_eq!(castle_grid::solve(&level).par(), Some(2));
/// # Ok::<(), castle_grid::ReadError>(())
/// ```
pub fn solve(level: &Level) -> Solution {
    Algorithm::Auto.run_without_limit(level)
}

/// Like [`solve`] with a chosen algorithm, which refuses a level that it could get wrong.
///
/// ```
/// use castle_grid::{Algorithm, solve_with};
///
/// let level = castle_grid::read(b"S9G\n...", "marsh")?.into_level()?;
/// assert_eq!(solve_with(&level, Algorithm::Dijkstra)?.par(), Some(4));
/// assert!(solve_with(&level, Algorithm::Bfs).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve_with(level: &Level, algorithm: Algorithm) -> Result<Solution, NotApplicable> {
    algorithm.check_applies(level).map(|()| algorithm.run_without_limit(level))
}

/// Like [`solve_with`], but the search gives up before it needs 1 GiB of memory.
///
/// ```
/// use castle_grid::{Algorithm, SolveError, try_solve};
///
/// let level = castle_grid::read(b"S.#.\n.##.\n...G", "keep")?.into_level()?;
/// match try_solve(&level, Algorithm::Auto) {
///     Ok(solution) => assert_eq!(solution.par(), Some(2)),
///     Err(SolveError::GaveUp(search)) => println!("par is at least {}", search.at_least),
///     Err(error) => println!("{error}"),
/// }
/// # Ok::<(), castle_grid::ReadError>(())
/// ```
pub fn try_solve(level: &Level, algorithm: Algorithm) -> Result<Solution, SolveError> {
    algorithm.check_applies(level)?;
    Ok(algorithm.run(level, Effort::Full, &mut NoObserver)?)
}

/// Searches for only the par of `level`, which is much quicker than building a table of costs. If it is
/// cancelled, the answer may be wrong and must be thrown away.
pub(crate) fn par(level: &Level, limits: impl Into<SearchLimits>, mut cancel: &CancelToken) -> Distance {
    distance_of(&fast::search(level, limits.into(), &mut cancel))
}

/// Returns whether par is proved to be `expected`. Where it is not, this can be quicker than [`par`], because
/// the search may end at that cost.
pub(crate) fn has_par(level: &Level, expected: Cost, effort: Effort, cancel: &CancelToken) -> bool {
    par(level, SearchLimits { effort, max_cost: expected }, cancel) == Distance::Exactly(expected)
}

/// Returns what a search has found out about par.
pub(super) fn distance_of(result: &SearchResult) -> Distance {
    match result {
        Ok(solution) => Distance::from_finished_search(solution.par()),
        Err(search) => Distance::AtLeast(search.at_least),
    }
}

impl Algorithm {
    /// Every algorithm, in the order in which they are offered.
    pub(crate) const ALL: [Self; 8] = {
        use Algorithm::{AStar, Auto, Bfs, Dijkstra, Dp, Manhattan, Rook, ZeroOne};
        [Auto, Bfs, Rook, ZeroOne, Dijkstra, AStar, Dp, Manhattan]
    };

    /// Returns its name on the command line.
    pub(crate) const fn keyword(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Bfs => "bfs",
            Self::Rook => "rook",
            Self::ZeroOne => "zero-one",
            Self::Dijkstra => "dijkstra",
            Self::AStar => "astar",
            Self::Dp => "dp",
            Self::Manhattan => "manhattan",
        }
    }

    /// Solves `level`, and reports each step to `observer`. [`Self::check_applies`] must accept the level.
    pub(super) fn run(
        self,
        level: &Level,
        effort: Effort,
        observer: &mut impl SearchObserver,
    ) -> SearchResult {
        match self {
            Self::Auto => fast::search(level, effort.into(), observer),
            Self::Bfs => search::bfs::search(level, effort, observer),
            Self::Rook => Ok(search::rook::search(level, observer)),
            Self::ZeroOne => search::zero_one::search(level, effort, observer),
            Self::Dijkstra => search::dijkstra::search(level, effort, observer),
            Self::AStar => search::astar::search(level, effort, observer),
            Self::Dp => Ok(search::dp::search(level, observer)),
            Self::Manhattan => Ok(search::manhattan::search(level)),
        }
    }

    fn run_without_limit(self, level: &Level) -> Solution {
        self.run(level, Effort::Unlimited, &mut NoObserver).expect("only a search with a limit gives up")
    }

    /// Fails if this algorithm could be wrong on `level`.
    pub(super) fn check_applies(self, level: &Level) -> Result<(), NotApplicable> {
        use NotApplicableReason::{Companions, CostlySteps, Fences, FreeSteps, WrongPiece, WrongTiles};
        let can_be = |piece| level.pieces().contains(&piece);
        let has_costly_steps = can_be(Piece::Footman) && level.has_tile_kind(TileKind::Rough);
        let require = |needed: Piece, is_allowed: fn(Tile) -> bool| {
            if level.start().piece != needed {
                return Some(WrongPiece { needed, found: level.start().piece });
            } else if level.has_companions() {
                return Some(Companions { needed });
            }
            let other_tiles = level.distinct_tiles().iter().filter(|&&tile| !is_allowed(tile));
            Some(WrongTiles { needed, found: other_tiles.map(|tile| tile.kind()).min()? })
        };
        let reason = match self {
            Self::Bfs if can_be(Piece::Wizard) => Some(FreeSteps),
            Self::Bfs | Self::ZeroOne if has_costly_steps => Some(CostlySteps),
            Self::Rook => require(Piece::Castle, Tile::is_plain),
            Self::Dp => require(Piece::Footman, Tile::is_plain),
            Self::Manhattan => require(Piece::Footman, |tile| tile == Tile::Floor)
                .or(level.board().has_fences().then_some(Fences { needed: Piece::Footman })),
            Self::Auto | Self::Bfs | Self::ZeroOne | Self::Dijkstra | Self::AStar => None,
        };
        reason.map_or(Ok(()), |reason| Err(NotApplicable { algorithm: self, reason }))
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.keyword())
    }
}

impl Route {
    /// Returns the route that `moves` take from the level's start.
    pub(super) fn from_moves(level: &Level, moves: &[Move]) -> Self {
        let hero_stops = moves.iter().filter(|step| step.figure == Figure::Hero).map(|step| step.target());
        let cells = std::iter::once(level.start().cell).chain(hero_stops).collect();
        Self { cost: total_cost(moves), cells, stops: stops_of(moves) }
    }

    /// Returns the route of a hero that has no companions. `cells` begins with the start.
    pub(super) fn from_cells(cost: Cost, cells: Vec<Cell>) -> Self {
        Self { cost, stops: cells[1..].to_vec(), cells }
    }

    /// Builds a route backward from the goal, for a level with no companions in which the route stops on no
    /// cell twice. `before` returns the cell on which the hero stopped before a given cell.
    pub(super) fn trace_back(level: &Level, par: Cost, mut before: impl FnMut(Cell) -> Option<Cell>) -> Self {
        let start = level.start().cell;
        let back = |&cell: &Cell| if cell == start { None } else { before(cell) };
        let mut cells: Vec<Cell> = std::iter::successors(Some(level.goal()), back).collect();
        cells.reverse();
        Self::from_cells(par, cells)
    }
}
