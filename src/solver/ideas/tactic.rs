//! Things that a move can do, and that a search can be told to do without.

use crate::puzzle::{Cell, Figure, Level, Move, MoveKind, Piece, Position, Tile};

/// Companions are all alike, so a fact never tells one from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum FigureRole {
    Hero,
    Companion,
}

impl FigureRole {
    pub fn of(figure: Figure) -> Self {
        match figure {
            Figure::Hero => Self::Hero,
            Figure::Companion(_) => Self::Companion,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Tactic {
    /// Taking the first sentry while the second still stands.
    TakeSentryBefore(Cell, Cell),
    PullLeverAgain,
    CompanionPullsLever,
    /// A move after which only a companion keeps the hero from being watched.
    ShieldHero,
    /// The first ends a slide on ice because the second is in its way.
    StopAgainst(FigureRole, FigureRole),
    BecomePiece(Piece),
    PullLever,
    TakeSentry(Cell),
    /// Picking this gem up before any other.
    CollectGemFirst(Cell),
    MoveCompanion,
    StopOn(FigureRole, Cell),
    /// A Footman's step on to rough ground.
    CrossMud,
    CrossMoat,
    /// The hero ends a move further from the flag than it began.
    MoveAwayFromGoal,
}

impl Tactic {
    /// Whether `step` does this, in a route that set out from `outset`.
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
            Self::StopAgainst(mover, stopper) => {
                role == mover && figure_that_stops(step, level) == Some(stopper)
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

    /// The cells that it is about.
    pub fn cells(self) -> Vec<Cell> {
        match self {
            Self::TakeSentryBefore(first, second) => vec![first, second],
            Self::TakeSentry(cell) | Self::CollectGemFirst(cell) | Self::StopOn(_, cell) => vec![cell],
            Self::PullLeverAgain | Self::CompanionPullsLever | Self::PullLever => Vec::new(),
            Self::ShieldHero | Self::StopAgainst(..) | Self::BecomePiece(_) => Vec::new(),
            Self::MoveCompanion | Self::CrossMud | Self::CrossMoat | Self::MoveAwayFromGoal => Vec::new(),
        }
    }

    /// Whether `other` adds little for a player who has been told this.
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

/// Who ends a slide on ice.
fn figure_that_stops(step: Move, level: &Level) -> Option<FigureRole> {
    let MoveKind::Slide(direction) = step.kind else { return None };
    if level.board().tile(step.target()) != Tile::Ice {
        return None;
    }
    let onward = std::iter::successors(Some(step.target()), |cell| Some(cell.step(direction)));
    let beyond = onward.skip(1).find(|&cell| level.board().tile(cell) != Tile::Moat)?;
    step.from.figure_at(beyond).map(FigureRole::of)
}
