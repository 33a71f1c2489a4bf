//! Things that a move can do, and that a search can be told to do without.

use crate::puzzle::{Cell, Figure, Level, Move, MoveKind, Piece, Position, Tile};

/// Companions are all alike, so a fact never tells one from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Role {
    Hero,
    Companion,
}

impl Role {
    pub fn of(figure: Figure) -> Self {
        match figure {
            Figure::Hero => Self::Hero,
            Figure::Companion(_) => Self::Companion,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Feat {
    /// Taking the first sentry while the second still stands.
    TakeBefore(Cell, Cell),
    PullLeverAgain,
    CompanionPullsLever,
    /// A move after which only a companion keeps the hero from being watched.
    Shield,
    /// The first ends a slide on ice because the second is in its way.
    Lean(Role, Role),
    Become(Piece),
    PullLever,
    Take(Cell),
    /// Picking this gem up before any other.
    FirstGem(Cell),
    MoveCompanion,
    StopOn(Role, Cell),
    /// A Footman's step on to rough ground.
    Wade,
    CrossMoat,
    /// The hero ends a move further from the flag than it began.
    Retreat,
}

impl Feat {
    /// Whether `step` does this, in a route that set out from `outset`.
    pub fn is_done_by(self, step: Move, level: &Level, outset: Position) -> bool {
        let (Move { from, to, .. }, role) = (step, Role::of(step.figure));
        let pulls = from.swapped != to.swapped;
        let takes = |post| to.taken != from.taken && to.cell == post;
        match self {
            Self::TakeBefore(first, second) => takes(first) && !to.taken.contains(level.sentry_at(second)),
            Self::PullLeverAgain => pulls && to.swapped == outset.swapped,
            Self::CompanionPullsLever => pulls && role == Role::Companion,
            Self::Shield => {
                level.check_unwatched(Position { companions: std::iter::empty().collect(), ..to }).is_err()
            }
            Self::Lean(mover, stopper) => role == mover && stopper_of(step, level) == Some(stopper),
            Self::Become(piece) => from.piece != piece && to.piece == piece,
            Self::PullLever => pulls,
            Self::Take(post) => takes(post),
            Self::FirstGem(gem) => {
                let is_left = |&cell: &Cell| !from.gems.contains(level.gem_at(cell));
                from.gems == outset.gems && to.gems != from.gems && step.path().find(is_left) == Some(gem)
            }
            Self::MoveCompanion => role == Role::Companion,
            Self::StopOn(mover, cell) => role == mover && step.target() == cell,
            Self::Wade => step.cost > 1,
            Self::CrossMoat => step.path().any(|cell| level.board().tile(cell) == Tile::Moat),
            Self::Retreat => to.cell.distance(level.goal()) > from.cell.distance(level.goal()),
        }
    }

    /// The cells that it is about.
    pub fn cells(self) -> Vec<Cell> {
        match self {
            Self::TakeBefore(first, second) => vec![first, second],
            Self::Take(cell) | Self::FirstGem(cell) | Self::StopOn(_, cell) => vec![cell],
            Self::PullLeverAgain | Self::CompanionPullsLever | Self::PullLever => Vec::new(),
            Self::Shield | Self::Lean(..) | Self::Become(_) | Self::MoveCompanion => Vec::new(),
            Self::Wade | Self::CrossMoat | Self::Retreat => Vec::new(),
        }
    }

    /// Whether `other` adds little for a player who has been told this.
    pub(super) fn says_as_much_as(self, other: Self) -> bool {
        match (self, other) {
            (Self::TakeBefore(..), Self::Take(_)) | (_, Self::Retreat) => true,
            (Self::PullLeverAgain | Self::CompanionPullsLever, Self::PullLever) => true,
            (Self::CompanionPullsLever | Self::Shield | Self::Lean(..), Self::MoveCompanion) => true,
            _ => std::mem::discriminant(&self) == std::mem::discriminant(&other),
        }
    }
}

/// Who ends a slide on ice.
fn stopper_of(step: Move, level: &Level) -> Option<Role> {
    let MoveKind::Slide(direction) = step.kind else { return None };
    if level.board().tile(step.target()) != Tile::Ice {
        return None;
    }
    let onward = std::iter::successors(Some(step.target()), |cell| Some(cell.step(direction)));
    let beyond = onward.skip(1).find(|&cell| level.board().tile(cell) != Tile::Moat)?;
    step.from.figure_at(beyond).map(Role::of)
}
