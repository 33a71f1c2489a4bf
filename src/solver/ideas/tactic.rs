//! Tactics, which are things that a move can do, and the search that solves a level with one tactic
//! forbidden.
//!
//! The hero *takes* (captures) a sentry by ending a move on its cell.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use crate::puzzle::{Cell, Cost, Figure, Level, Move, Piece, Position, SlideControl, Tile};
use crate::solver::{CancelToken, CostToGo, Distance};

/// Whether a figure is the hero or a companion. Companions are all alike, so a tactic never says which one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum FigureRole {
    Hero,
    Companion,
}

impl FigureRole {
    /// Returns the role of `figure`.
    pub fn of(figure: Figure) -> Self {
        match figure {
            Figure::Hero => Self::Hero,
            Figure::Companion(_) => Self::Companion,
        }
    }
}

/// Something that a single move can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Tactic {
    /// The hero takes the sentry on the first cell while the sentry on the second cell is not yet taken.
    TakeSentryBefore(Cell, Cell),
    /// A lever puts the gates back as they were at the start of the route.
    PullLeverAgain,
    CompanionPullsLever,
    /// After the move, only a companion keeps a sentry from seeing the hero.
    ShieldHero,
    /// The first figure ends a slide on ice because the second is in its way.
    StopAgainst(FigureRole, FigureRole),
    /// The hero turns into this piece at a shrine.
    BecomePiece(Piece),
    PullLever,
    TakeSentry(Cell),
    /// The hero collects this gem before any other that is left.
    CollectGemFirst(Cell),
    MoveCompanion,
    /// A figure ends a move on this cell.
    StopOn(FigureRole, Cell),
    /// A Footman steps onto rough ground.
    CrossMud,
    CrossMoat,
    /// The hero ends a move further from the goal than it began.
    MoveAwayFromGoal,
}

impl Tactic {
    /// Returns whether `step` uses this tactic, in a route that began at `start`.
    pub fn is_used_by(self, step: Move, level: &Level, start: Position) -> bool {
        let (Move { from, to, .. }, role) = (step, FigureRole::of(step.figure));
        let pulls_lever = from.has_swapped_gates != to.has_swapped_gates;
        let takes = |cell| to.taken_sentries != from.taken_sentries && to.cell == cell;
        match self {
            Self::TakeSentryBefore(first, second) => {
                takes(first) && !to.taken_sentries.contains(level.sentry_at(second))
            }
            Self::PullLeverAgain => pulls_lever && to.has_swapped_gates == start.has_swapped_gates,
            Self::CompanionPullsLever => pulls_lever && role == FigureRole::Companion,
            Self::ShieldHero => {
                level.check_unwatched(Position { companions: std::iter::empty().collect(), ..to }).is_err()
            }
            Self::StopAgainst(mover, other) => {
                role == mover && step.stopper(level).map(FigureRole::of) == Some(other)
            }
            Self::BecomePiece(piece) => from.piece != piece && to.piece == piece,
            Self::PullLever => pulls_lever,
            Self::TakeSentry(cell) => takes(cell),
            Self::CollectGemFirst(gem) => {
                let is_left = |&cell: &Cell| !from.collected_gems.contains(level.gem_at(cell));
                from.collected_gems == start.collected_gems
                    && to.collected_gems != from.collected_gems
                    && step.path().find(is_left) == Some(gem)
            }
            Self::MoveCompanion => role == FigureRole::Companion,
            Self::StopOn(mover, cell) => role == mover && step.target() == cell,
            Self::CrossMud => step.cost > 1,
            Self::CrossMoat => step.path().any(|cell| level.board().tile(cell) == Tile::Moat),
            Self::MoveAwayFromGoal => to.cell.distance(level.goal()) > from.cell.distance(level.goal()),
        }
    }

    /// Returns the cells that the tactic names.
    pub fn cells(self) -> Vec<Cell> {
        match self {
            Self::TakeSentryBefore(first, second) => vec![first, second],
            Self::TakeSentry(cell) | Self::CollectGemFirst(cell) | Self::StopOn(_, cell) => vec![cell],
            Self::PullLeverAgain | Self::CompanionPullsLever | Self::PullLever => Vec::new(),
            Self::ShieldHero | Self::StopAgainst(..) | Self::BecomePiece(_) => Vec::new(),
            Self::MoveCompanion | Self::CrossMud | Self::CrossMoat | Self::MoveAwayFromGoal => Vec::new(),
        }
    }

    /// Returns whether `other` adds little for a player who has been told of this tactic.
    pub(super) fn makes_redundant(self, other: Self) -> bool {
        match (self, other) {
            (Self::TakeSentryBefore(..), Self::TakeSentry(_)) | (_, Self::MoveAwayFromGoal) => true,
            (Self::PullLeverAgain | Self::CompanionPullsLever, Self::PullLever) => true,
            (Self::CompanionPullsLever | Self::ShieldHero, Self::MoveCompanion) => true,
            (Self::StopAgainst(..), Self::MoveCompanion) => true,
            _ => std::mem::discriminant(&self) == std::mem::discriminant(&other),
        }
    }
}

/// The cost of the cheapest route that avoids a tactic which every best route uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CostWithoutTactic {
    /// The route costs this much.
    Exactly(Cost),
    /// Every such route, if there is one, costs more than a best route. The search reached its limit before
    /// it learned more.
    Higher,
    /// The level cannot be won without the tactic.
    NoRoute,
}

/// Finds the cost of winning from `start` without `tactic`, and gives up after it has tried about
/// `moves_left` moves.
///
/// Returns `None` if a best route avoids the tactic, if the limit is reached before that is known, or if the
/// level cannot be won from `start`.
///
/// The search is A*, with the [`CostToGo`] table of the whole level as its estimate. Forbidding moves makes
/// no route cheaper, so the estimate is never too high. It is usually close, so few positions are visited.
///
/// [`CostToGo::search_best_routes`] must have succeeded for `start`. A position whose cost to go is not known
/// is then on no best route, and is left out. That hides only routes which cost more than a best route.
pub(super) fn solve_without_tactic(
    table: &CostToGo,
    start: Position,
    tactic: Tactic,
    mut moves_left: usize,
    cancel: &CancelToken,
) -> Option<CostWithoutTactic> {
    let (level, best) = (table.level(), table.known(start).exact()?);
    let mut has_left_out_positions = false;
    let mut spent: HashMap<u64, Cost> = HashMap::from([(level.position_number(start), 0)]);
    // Among equal totals the nearest to the goal goes first, so an equally good route is found at once.
    let mut heap = BinaryHeap::from([Reverse((best, best, level.position_number(start)))]);
    while let Some(Reverse((total, remaining, number))) = heap.pop() {
        let (position, cost_so_far) = (level.position_from_number(number), total - remaining);
        if level.is_won(position) && !has_left_out_positions {
            return (total > best).then_some(CostWithoutTactic::Exactly(total));
        } else if level.is_won(position) || moves_left == 0 || cancel.is_cancelled() {
            return (total > best).then_some(CostWithoutTactic::Higher);
        } else if cost_so_far > spent[&number] {
            continue;
        }
        level.visit_moves(position, |step| {
            moves_left = moves_left.saturating_sub(1);
            let (next, cost) = (level.position_number(step.to), cost_so_far + step.cost);
            let distance = table.known(step.to);
            has_left_out_positions |= matches!(distance, Distance::AtLeast(_));
            if let Some(remaining) = distance.exact()
                && spent.get(&next).is_none_or(|&known| cost < known)
                && !tactic.is_used_by(step, level, start)
            {
                spent.insert(next, cost);
                heap.push(Reverse((cost + remaining, remaining, next)));
            }
            SlideControl::Continue
        });
    }
    Some(if has_left_out_positions { CostWithoutTactic::Higher } else { CostWithoutTactic::NoRoute })
}
