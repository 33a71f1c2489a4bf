//! [`CostToGo`], which answers "how far is it from here to a win?" for any level.
//!
//! Most levels get a table of all their positions, which is built at once (`table.rs`). A level without
//! a table, such as a large one, is searched from each position that is asked about, and what is proved is
//! remembered (`proofs.rs`).
//!
//! Callers do not need to know which of the two they have. There are two kinds of method:
//!
//! - `distance`, `cost` and those whose name begins with `search` may take long, so they belong in a job.
//! - All the others, such as [`CostToGo::known`], only look up what is known, and return at once.

mod proofs;
mod shared;
mod table;

pub(crate) use proofs::ProvedCosts;
use proofs::SearchProofs;
pub(crate) use shared::SharedCosts;
pub(super) use table::FullTable;

use super::observer::NoObserver;
use super::{CancelToken, Distance, Effort, PositionGraph, SearchLimits, SearchObserver, is_ice_level};
use crate::puzzle::{Cost, Level, Move, Position, SlideControl};

/// The maximum number of positions that a search of the best routes may hold, which limits its memory.
pub(crate) const MAX_ROUTE_POSITIONS: usize = 1 << 18;
/// The most positions of a table that is built in about a second.
const MAX_QUICK_TABLE_POSITIONS: usize = 1 << 22;

/// The cheapest way to win from each position of a level.
///
/// ```
/// use castle_grid::{CostToGo, Distance};
///
/// let level = castle_grid::read(b"*.S.G", "errand")?.into_level()?;
/// let costs = CostToGo::new(&level);
/// assert_eq!(costs.distance(level.start()), Distance::Exactly(2));
/// assert_eq!(costs.cost(level.start()), Some(2));
/// # Ok::<(), castle_grid::ReadError>(())
/// ```
pub struct CostToGo {
    level: Level,
    source: CostSource,
}

/// Where the answers come from.
enum CostSource {
    Table(FullTable),
    Search(SearchProofs),
}

impl CostToGo {
    /// Prepares the answers for `level`. A level of up to 2^24 positions is searched whole, in time and
    /// memory that grow in proportion to its positions. A larger level is searched later, for each question.
    pub fn new(level: &Level) -> Self {
        Self::cancellable(level, &CancelToken::default())
    }

    /// Like [`Self::new`]. If it is cancelled, the result is incomplete and must be thrown away.
    pub(crate) fn cancellable(level: &Level, cancel: &CancelToken) -> Self {
        if level.is_large() {
            Self::without_table(level)
        } else {
            Self::from_table(level, FullTable::new(&PositionGraph::new(level), |_, _| true, cancel))
        }
    }

    /// Like [`Self::cancellable`], but answers by searching if that is quick and the table would be slow to
    /// build. [`Self::can_get_table`] then says that a table is still worth building.
    pub(crate) fn table_if_quick(level: &Level, cancel: &CancelToken) -> Self {
        if is_ice_level(level) && level.position_count() > MAX_QUICK_TABLE_POSITIONS {
            Self::without_table(level)
        } else {
            Self::cancellable(level, cancel)
        }
    }

    /// Returns whether this has no table, although [`Self::new`] would build one.
    pub(crate) fn can_get_table(&self) -> bool {
        !self.has_table() && !self.level.is_large()
    }

    pub(super) fn from_table(level: &Level, table: FullTable) -> Self {
        Self { level: level.clone(), source: CostSource::Table(table) }
    }

    /// Answers by searching, even if the level is not large. Its board must be at most 32 × 32.
    pub(super) fn without_table(level: &Level) -> Self {
        Self { level: level.clone(), source: CostSource::Search(SearchProofs::new(level)) }
    }

    /// Returns how far a position of this level is from a win. In a level of over 2^24 positions this runs a
    /// search, which gives up with [`Distance::AtLeast`] before it needs 1 GiB of memory.
    pub fn distance(&self, position: Position) -> Distance {
        self.search(position, Effort::Full, &CancelToken::default())
    }

    /// Returns the cost of the cheapest win from a position of this level, or `None` at a dead end.
    ///
    /// In a level of over 2^24 positions this runs a search that never gives up, and so it can use any amount
    /// of memory. [`Self::distance`] has a limit.
    #[inline]
    pub fn cost(&self, position: Position) -> Option<Cost> {
        self.search_observed(position, Effort::Unlimited.into(), &mut NoObserver).exact()
    }

    pub(crate) fn level(&self) -> &Level {
        &self.level
    }

    /// Returns whether there is a table of every position, so that no method has to search.
    pub(crate) fn has_table(&self) -> bool {
        matches!(self.source, CostSource::Table(_))
    }

    /// Returns how far `position` is from a win, and searches if that is not known yet.
    pub(crate) fn search(
        &self,
        position: Position,
        limits: impl Into<SearchLimits>,
        mut cancel: &CancelToken,
    ) -> Distance {
        self.search_observed(position, limits.into(), &mut cancel)
    }

    /// Like [`Self::search`], and tells `observer` each lower bound as soon as it is proved.
    #[inline]
    pub(crate) fn search_observed(
        &self,
        position: Position,
        limits: SearchLimits,
        observer: &mut impl SearchObserver,
    ) -> Distance {
        match &self.source {
            CostSource::Table(_) => self.known(position),
            CostSource::Search(proofs) => proofs.search(position, limits, observer),
        }
    }

    /// Searches for par with [`Effort::Full`], unless it is known.
    pub(crate) fn search_par(&self, cancel: &CancelToken) -> Distance {
        self.search(self.level.start(), Effort::Full, cancel)
    }

    /// Makes the cost to go known for every position of every best route from `from`. Returns `false` if that
    /// would take too much time or memory, or if it is cancelled.
    pub(crate) fn search_best_routes(&self, from: Position, cancel: &CancelToken) -> bool {
        match &self.source {
            CostSource::Table(_) => true,
            CostSource::Search(proofs) => proofs.search_best_routes(from, cancel),
        }
    }

    /// Returns what is known about `position` so far.
    #[inline]
    pub(crate) fn known(&self, position: Position) -> Distance {
        match &self.source {
            CostSource::Table(table) => Distance::from_finished_search(table.cost(&self.level, position)),
            CostSource::Search(proofs) => proofs.known(position),
        }
    }

    /// Returns what is known about par so far.
    pub(crate) fn par(&self) -> Distance {
        self.known(self.level.start())
    }

    /// Returns the moves of a cheapest way to win from `from`. There are none if it is won, or if its cost is
    /// not known.
    pub(crate) fn route(&self, from: Position) -> impl Iterator<Item = Move> {
        std::iter::successors(self.best_move(from), |step| self.best_move(step.to))
    }

    /// Returns the first move of [`Self::route`].
    fn best_move(&self, from: Position) -> Option<Move> {
        self.known(from).exact()?;
        let next = match &self.source {
            CostSource::Table(table) => table.next_position(&self.level, from),
            CostSource::Search(proofs) => proofs.next_position(from),
        };
        if let Some(next) = next {
            return self.level.move_between(from, next);
        }
        let mut first = None;
        self.visit_best_moves(from, |step| first = first.or(Some(step)));
        first
    }

    /// Returns the *loss* of `step`: how much it adds to the best score that is still possible. Returns
    /// `None` unless the costs before and after it are both known exactly.
    pub(crate) fn loss(&self, step: Move) -> Option<Cost> {
        Some(step.cost + self.known(step.to).exact()? - self.known(step.from).exact()?)
    }

    /// Calls `visit` with each move from `from` whose loss is known to be 0. After
    /// [`Self::search_best_routes`], those are all the best moves from each position of those routes.
    pub(crate) fn visit_best_moves(&self, from: Position, mut visit: impl FnMut(Move)) {
        self.level.visit_moves(from, |step| {
            if self.loss(step) == Some(0) {
                visit(step);
            }
            SlideControl::Continue
        });
    }
}
