//! The kinds of idea, and the events that make each kind.

use super::Blocker::{Figure, Sentry, ShutGate};
use super::Event::{
    self, ChangePiece, CollectFirst, Enter, MoveAway, PassGoal, Pull, Shield, StopAgainst, StopOn, Take,
};
use super::FigureRole::{self, Companion, Hero};
use crate::puzzle::{Gate, Level, Move, MoveKind, Position, SlideControl, Tile, TileKind};

/// A kind of idea. The kinds are tested in this order: what few levels need comes before what many need.
///
/// A *stopper* is a figure that another figure stops against on ice. A *shield* hides the hero from a sentry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum IdeaKind {
    /// Companions hide the hero from one sentry on two different cells.
    MovingShield,
    /// Companions hide the hero from one sentry, and later from another.
    TwoShields,
    ShieldThenStopper,
    /// The hero takes a sentry, and later a companion enters its cell.
    ClearTheWay,
    StopAgainstSentry,
    /// On a board with ice, the hero takes a sentry or uses a shrine, and later stops on that cell again.
    StopThereAgain,
    AvoidShrineOrLever,
    /// The hero and a companion stop against the same shut gate.
    SharedGate,
    /// A lever is pulled, and later another figure pulls a lever.
    TwoPullers,
    /// A figure stops against a gate that is open at the start.
    ShutGateToStop,
    TwoPulls,
    /// A figure stays where it starts until it has been a stopper or a shield.
    Wait,
    /// A stopper on one cell serves for two slides.
    SharedStopper,
    HeroIsStopperTwice,
    /// The hero stops a companion, which then stops the hero from that cell, or the other way round.
    StopEachOther,
    /// Companions stop the hero on two different cells.
    HeroIsStoppedTwice,
    /// A companion stops against a figure. Later, a companion is a stopper on that cell, or is a shield.
    StopperForCompanion,
    /// A figure stops against another, and later it pulls a lever or uses a shrine.
    StopperForLeverOrShrine,
    /// A figure leaves the cell on which it starts, and stops there again.
    LeaveAndReturn,
    /// A companion enters the cell on which the hero starts.
    HeroMakesWay,
    Shield,
    TwoShrines,
    Shrine,
    OrderOfCaptures,
    /// The hero enters the cell on which a companion starts.
    CompanionMakesWay,
    /// A figure stops against a gate that is shut at the start.
    StopAgainstGate,
    HeroIsStopper,
    CompanionIsStopper,
    AvoidSentry,
    Pull,
    Capture,
    FirstGem,
    // The kinds from here on say little. See `is_last_choice`.
    PassGoal,
    CompanionStop,
    /// The hero ends a slide that could have gone further.
    EarlyStop,
    StopOnIce,
    // This kind and the next three are ideas only if some route avoids them. See `needs_other_route`.
    CrossRoughGround,
    CrossMoat,
    AvoidRoughGround,
    /// The hero ends any other slide, or a jump.
    OtherStop,
    MoveAway,
}

impl IdeaKind {
    /// Returns whether an idea of this kind is given only if there is no other idea.
    pub fn is_last_choice(self) -> bool {
        self >= Self::PassGoal
    }

    /// Returns whether a tactic of this kind is an idea only if some route does not follow it. For example, a
    /// corner of the only corridor is not an idea.
    pub fn needs_other_route(self) -> bool {
        (Self::CrossRoughGround..=Self::OtherStop).contains(&self)
    }
}

/// Returns the kind of idea that `event`, which happens in `step`, could be by itself.
pub(super) fn kind_of_event(event: Event, step: Move, level: &Level, start: Position) -> Option<IdeaKind> {
    let role_at_start = start.figure_at(event.cell()).map(FigureRole::of);
    let (tile, gems_left) = (level.tile_at(step.from, event.cell()), level.gems_left(start).count());
    let is_open_at_start = tile.with_gate_state(start.has_swapped_gates) == Tile::Gate(Gate::Open);
    // With several companions, the one that comes to a cell may not be the one that left it.
    let can_return = |role| level.has_companions() && (role == Hero || start.companions().count() == 1);
    let is_plain_stop = !matches!(step.kind, MoveKind::Step(_))
        && !tile.has_stop_effect()
        && tile != Tile::Gem
        && !level.is_won(step.to);
    Some(match event {
        StopAgainst { blocker: Sentry, .. } => IdeaKind::StopAgainstSentry,
        StopAgainst { blocker: ShutGate, .. } if is_open_at_start => IdeaKind::ShutGateToStop,
        StopAgainst { blocker: ShutGate, .. } => IdeaKind::StopAgainstGate,
        StopAgainst { blocker: Figure(Hero), .. } => IdeaKind::HeroIsStopper,
        StopAgainst { blocker: Figure(Companion), .. } => IdeaKind::CompanionIsStopper,
        Shield { blocker: Figure(_) | ShutGate, .. } => IdeaKind::Shield,
        Take(_) => IdeaKind::Capture,
        Pull(..) => IdeaKind::Pull,
        ChangePiece(_) => IdeaKind::Shrine,
        CollectFirst(_) if gems_left > 1 => IdeaKind::FirstGem,
        StopOn(role, _) if role_at_start == Some(role) && can_return(role) => IdeaKind::LeaveAndReturn,
        StopOn(Companion, _) if is_plain_stop => IdeaKind::CompanionStop,
        StopOn(Hero, _) if is_plain_stop && could_slide_further(level, step) => IdeaKind::EarlyStop,
        StopOn(Hero, _) if is_plain_stop && step.obstacle(level).is_some() => IdeaKind::StopOnIce,
        StopOn(Hero, _) if is_plain_stop => IdeaKind::OtherStop,
        Enter(Companion, _) if role_at_start == Some(Hero) => IdeaKind::HeroMakesWay,
        Enter(Hero, _) if role_at_start == Some(Companion) => IdeaKind::CompanionMakesWay,
        Enter(Hero, _) if step.cost > 1 => IdeaKind::CrossRoughGround,
        Enter(Hero, _) if tile == Tile::Moat => IdeaKind::CrossMoat,
        PassGoal(_) => IdeaKind::PassGoal,
        // Moving away from the goal to fetch a gem is too obvious to be an idea.
        MoveAway(_) if gems_left == 0 => IdeaKind::MoveAway,
        Shield { .. } | CollectFirst(_) | StopOn(..) | Enter(..) | MoveAway(_) => return None,
    })
}

/// Returns the kind of idea that `first`, which happens in `first_move`, and a later `second` could be.
pub(super) fn kind_of_pair(first: Event, first_move: Move, second: Event, level: &Level) -> Option<IdeaKind> {
    let is_same_cell = first.cell() == second.cell();
    // The first move puts a figure on the cell where the second event needs it.
    let prepares = first_move.target() == second.cell();
    Some(match (first, second) {
        (Shield { blocker: Figure(_), sentry, .. }, Shield { blocker: Figure(_), sentry: other, .. })
            if !is_same_cell =>
        {
            if sentry == other {
                IdeaKind::MovingShield
            } else {
                IdeaKind::TwoShields
            }
        }
        (Shield { blocker: Figure(_), .. }, StopAgainst { blocker: Figure(Companion), mover: Hero, .. }) => {
            IdeaKind::ShieldThenStopper
        }
        (Take(_), Enter(Companion, _)) if is_same_cell => IdeaKind::ClearTheWay,
        (Take(_) | ChangePiece(_), StopOn(Hero, _)) if is_same_cell && level.has_tile_kind(TileKind::Ice) => {
            IdeaKind::StopThereAgain
        }
        (
            StopAgainst { blocker: ShutGate, mover, .. },
            StopAgainst { blocker: ShutGate, mover: other, .. },
        ) if is_same_cell && mover != other => IdeaKind::SharedGate,
        (Pull(Some(role), _), Pull(Some(other), _)) if role != other => IdeaKind::TwoPullers,
        (Pull(None, _), Pull(None, _)) => IdeaKind::TwoPulls,
        (
            StopAgainst { blocker: Figure(a), mover, .. },
            StopAgainst { blocker: Figure(b), mover: other, .. },
        ) => match ((mover, a), (other, b)) {
            _ if is_same_cell && a == b => IdeaKind::SharedStopper,
            ((_, Hero), (_, Hero)) => IdeaKind::HeroIsStopperTwice,
            ((Hero, _), (Hero, _)) => IdeaKind::HeroIsStoppedTwice,
            ((_, Hero), (Hero, _)) | ((Hero, _), (_, Hero)) if prepares => IdeaKind::StopEachOther,
            ((Companion, _), (_, Companion)) if prepares => IdeaKind::StopperForCompanion,
            _ => return None,
        },
        (StopAgainst { blocker: Figure(_), mover: Companion, .. }, Shield { blocker: Figure(_), .. }) => {
            IdeaKind::StopperForCompanion
        }
        (StopAgainst { blocker: Figure(_), mover, .. }, Pull(Some(role), _)) if mover == role => {
            IdeaKind::StopperForLeverOrShrine
        }
        (StopAgainst { blocker: Figure(_), mover: Hero, .. }, ChangePiece(_)) => {
            IdeaKind::StopperForLeverOrShrine
        }
        (Take(_), Take(_)) => IdeaKind::OrderOfCaptures,
        (ChangePiece(_), ChangePiece(_)) if !is_same_cell => IdeaKind::TwoShrines,
        _ => return None,
    })
}

/// Returns whether `step` is a slide, and a longer slide along the same line is legal.
fn could_slide_further(level: &Level, step: Move) -> bool {
    let MoveKind::Slide(direction) = step.kind else { return false };
    let mut last = step;
    level.visit_moves_along(step.from, step.figure, direction, |stop| {
        last = stop;
        SlideControl::Continue
    });
    last != step
}
