//! An idea in words, for players and designers.

use super::{CostWithoutTactic, FigureRole, Idea, Tactic};
use crate::puzzle::{Cell, Level, Tile};

/// How a sentence tells which cell it means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CellReference {
    /// The board shows it.
    ByMark,
    ByCoordinates,
}

impl CellReference {
    fn at(self, noun: &str, cell: Cell) -> String {
        match self {
            Self::ByMark => format!("the marked {noun}"),
            Self::ByCoordinates => format!("the {noun} at {cell}"),
        }
    }
}

impl Idea {
    /// What has to happen, as a sentence without its capital or full stop.
    pub fn claim(self, level: &Level, pointing: CellReference) -> String {
        let kind =
            |post| if let Tile::Sentry(sentry) = level.board().tile(post) { Some(sentry) } else { None };
        let noun = |post| kind(post).map_or(String::new(), |sentry| sentry.to_string());
        let sentry = |post| match level.sentries().iter().filter(|&&other| kind(other) == kind(post)).count()
        {
            1 => format!("the {}", noun(post)),
            _ => pointing.at(&noun(post), post),
        };
        match self.tactic {
            Tactic::TakeSentryBefore(first, second)
                if kind(first) == kind(second) && pointing == CellReference::ByMark =>
            {
                format!("the {0} marked 1 must be taken before the {0} marked 2", noun(first))
            }
            Tactic::TakeSentryBefore(first, second) => {
                format!("{} must be taken before {}", sentry(first), sentry(second))
            }
            Tactic::PullLeverAgain => "the gates have to be swapped, and then swapped back".to_owned(),
            Tactic::CompanionPullsLever => "a companion has to pull a lever".to_owned(),
            Tactic::ShieldHero => "the hero has to shelter behind a companion".to_owned(),
            Tactic::StopAgainst(FigureRole::Companion, FigureRole::Companion) => {
                "one companion has to stop against another".to_owned()
            }
            Tactic::StopAgainst(mover, stopper) => {
                format!("{} has to stop against {}", name(mover), name(stopper))
            }
            Tactic::BecomePiece(piece) => format!("the hero has to turn into a {piece}"),
            Tactic::PullLever => "a lever has to be pulled".to_owned(),
            Tactic::TakeSentry(post) => format!("{} must be taken", sentry(post)),
            Tactic::CollectGemFirst(gem) => format!("{} has to come first", pointing.at("gem", gem)),
            Tactic::MoveCompanion => "a companion has to move".to_owned(),
            Tactic::StopOn(FigureRole::Hero, cell) => {
                format!("every best route stops on {}", pointing.at("cell", cell))
            }
            Tactic::StopOn(FigureRole::Companion, cell) => {
                format!("a companion has to stop on {}", pointing.at("cell", cell))
            }
            Tactic::CrossMud => "it pays to wade through the mud".to_owned(),
            Tactic::CrossMoat => "it pays to slide across the water".to_owned(),
            Tactic::MoveAwayFromGoal => "the hero has to move away from the flag".to_owned(),
        }
    }

    /// Whether its claim speaks of marks on the board.
    pub fn needs_marks(self, level: &Level) -> bool {
        self.claim(level, CellReference::ByMark) != self.claim(level, CellReference::ByCoordinates)
    }

    /// A sentence on how a route from the start fares without it.
    pub fn cost_sentence(self) -> String {
        let without = if self.tactic == Tactic::PullLever { "Without the lever" } else { "Without that" };
        match self.cost_without {
            CostWithoutTactic::Exactly(cost) => format!("{without} the best is {cost}."),
            CostWithoutTactic::Higher => format!("{without} par cannot be made."),
            CostWithoutTactic::NoRoute => format!("{without} there is no way."),
        }
    }
}

fn name(role: FigureRole) -> &'static str {
    match role {
        FigureRole::Hero => "the hero",
        FigureRole::Companion => "a companion",
    }
}
