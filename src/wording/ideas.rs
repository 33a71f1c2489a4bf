//! The sentences that describe an idea to a player or a designer. An [`Idea`] is something that every best
//! route does, such as pulling a lever.

use crate::puzzle::{Cell, Level, Tile};
use crate::solver::{CostWithoutTactic, FigureRole, Idea, Tactic};

/// How a sentence says which cell it means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CellReference {
    /// "The marked gem". The caller must mark the idea's cells on the board.
    ByMark,
    /// "The gem at (0, 2)".
    ByCoordinates,
}

/// Says what every best route has to do, without a capital or a full stop.
pub(crate) fn idea_claim(idea: Idea, level: &Level, reference: CellReference) -> String {
    use FigureRole::{Companion, Hero};
    let by_mark = reference == CellReference::ByMark;
    let tile = |cell| level.board().tile(cell);
    let sentry = |cell| sentry_name(level, cell, reference);
    match idea.tactic {
        Tactic::TakeSentryBefore(first, second) => match tile(first) {
            Tile::Sentry(kind) if by_mark && tile(second) == tile(first) => {
                format!("the {kind} marked 1 must be taken before the {kind} marked 2")
            }
            _ => format!("{} must be taken before {}", sentry(first), sentry(second)),
        },
        Tactic::PullLeverAgain => "the gates have to be swapped, and then swapped back".into(),
        Tactic::CompanionPullsLever => "a companion has to pull a lever".into(),
        Tactic::ShieldHero => "the hero has to shelter behind a companion".into(),
        Tactic::StopAgainst(Companion, Companion) => "one companion has to stop against another".into(),
        Tactic::StopAgainst(Companion, Hero) => "a companion has to stop against the hero".into(),
        Tactic::StopAgainst(Hero, _) => "the hero has to stop against a companion".into(),
        Tactic::BecomePiece(piece) => format!("the hero has to turn into a {piece}"),
        Tactic::PullLever => "a lever has to be pulled".into(),
        Tactic::TakeSentry(cell) => format!("{} must be taken", sentry(cell)),
        Tactic::CollectGemFirst(_) if by_mark => "the marked gem has to come first".into(),
        Tactic::CollectGemFirst(cell) => format!("the gem at {cell} has to come first"),
        Tactic::MoveCompanion => "a companion has to move".into(),
        Tactic::StopOn(Hero, _) if by_mark => "every best route stops on the marked cell".into(),
        Tactic::StopOn(Hero, cell) => format!("every best route stops on the cell at {cell}"),
        Tactic::StopOn(Companion, _) if by_mark => "a companion has to stop on the marked cell".into(),
        Tactic::StopOn(Companion, cell) => format!("a companion has to stop on the cell at {cell}"),
        Tactic::CrossMud => "it pays to wade through the mud".into(),
        Tactic::CrossMoat => "it pays to slide across the water".into(),
        Tactic::MoveAwayFromGoal => "the hero has to move away from the flag".into(),
    }
}

/// Returns whether the sentence from [`idea_claim`] with [`CellReference::ByMark`] refers to marks on the
/// board.
pub(crate) fn idea_needs_marks(idea: Idea, level: &Level) -> bool {
    let cells = idea.tactic.cells();
    match idea.tactic {
        Tactic::TakeSentry(_) | Tactic::TakeSentryBefore(..) => {
            cells.iter().any(|&cell| !is_only_sentry_of_its_kind(level, cell))
        }
        _ => !cells.is_empty(),
    }
}

/// Says what the best route from the start costs if it does not use the idea.
pub(crate) fn cost_without_idea(idea: Idea) -> String {
    use CostWithoutTactic::{Exactly, Higher, NoRoute};
    match (idea.tactic, idea.cost_without) {
        (Tactic::PullLever, Exactly(cost)) => format!("Without the lever the best is {cost}."),
        (Tactic::PullLever, Higher) => "Without the lever, par cannot be made.".into(),
        (Tactic::PullLever, NoRoute) => "Without the lever there is no way.".into(),
        (_, Exactly(cost)) => format!("Without that the best is {cost}."),
        (_, Higher) => "Without that, par cannot be made.".into(),
        (_, NoRoute) => "Without that there is no way.".into(),
    }
}

/// Names the sentry on `cell`. Its kind is enough if the level has no other sentry of that kind.
fn sentry_name(level: &Level, cell: Cell, reference: CellReference) -> String {
    let Tile::Sentry(kind) = level.board().tile(cell) else { return String::new() };
    match reference {
        _ if is_only_sentry_of_its_kind(level, cell) => format!("the {kind}"),
        CellReference::ByMark => format!("the marked {kind}"),
        CellReference::ByCoordinates => format!("the {kind} at {cell}"),
    }
}

fn is_only_sentry_of_its_kind(level: &Level, cell: Cell) -> bool {
    let board = level.board();
    level.sentries().iter().all(|&other| other == cell || board.tile(other) != board.tile(cell))
}
