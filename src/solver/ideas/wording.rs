//! An idea in words, for players and designers.

use super::{Feat, Idea, Otherwise, Role};
use crate::puzzle::{Cell, Level, Tile};

/// How a sentence tells which cell it means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pointing {
    /// The board shows it.
    ByMark,
    ByCoordinates,
}

impl Pointing {
    fn at(self, noun: &str, cell: Cell) -> String {
        match self {
            Self::ByMark => format!("the marked {noun}"),
            Self::ByCoordinates => format!("the {noun} at {cell}"),
        }
    }
}

impl Idea {
    /// What has to happen, as a sentence without its capital or full stop.
    pub fn claim(self, level: &Level, pointing: Pointing) -> String {
        let kind =
            |post| if let Tile::Sentry(sentry) = level.board().tile(post) { Some(sentry) } else { None };
        let noun = |post| kind(post).map_or(String::new(), |sentry| sentry.to_string());
        let sentry = |post| match level.sentries().iter().filter(|&&other| kind(other) == kind(post)).count()
        {
            1 => format!("the {}", noun(post)),
            _ => pointing.at(&noun(post), post),
        };
        match self.feat {
            Feat::TakeBefore(first, second)
                if kind(first) == kind(second) && pointing == Pointing::ByMark =>
            {
                format!("the {0} marked 1 must be taken before the {0} marked 2", noun(first))
            }
            Feat::TakeBefore(first, second) => {
                format!("{} must be taken before {}", sentry(first), sentry(second))
            }
            Feat::PullLeverAgain => "the gates have to be swapped, and then swapped back".to_owned(),
            Feat::CompanionPullsLever => "a companion has to pull a lever".to_owned(),
            Feat::Shield => "the hero has to shelter behind a companion".to_owned(),
            Feat::Lean(Role::Companion, Role::Companion) => {
                "one companion has to stop against another".to_owned()
            }
            Feat::Lean(mover, stopper) => format!("{} has to stop against {}", name(mover), name(stopper)),
            Feat::Become(piece) => format!("the hero has to turn into a {piece}"),
            Feat::PullLever => "a lever has to be pulled".to_owned(),
            Feat::Take(post) => format!("{} must be taken", sentry(post)),
            Feat::FirstGem(gem) => format!("{} has to come first", pointing.at("gem", gem)),
            Feat::MoveCompanion => "a companion has to move".to_owned(),
            Feat::StopOn(Role::Hero, cell) => {
                format!("every best route stops on {}", pointing.at("cell", cell))
            }
            Feat::StopOn(Role::Companion, cell) => {
                format!("a companion has to stop on {}", pointing.at("cell", cell))
            }
            Feat::Wade => "it pays to wade through the mud".to_owned(),
            Feat::CrossMoat => "it pays to slide across the water".to_owned(),
            Feat::Retreat => "the hero has to move away from the flag".to_owned(),
        }
    }

    /// Whether its claim speaks of marks on the board.
    pub fn needs_marks(self, level: &Level) -> bool {
        self.claim(level, Pointing::ByMark) != self.claim(level, Pointing::ByCoordinates)
    }

    /// A sentence on how a route from the start fares without it.
    pub fn price(self) -> String {
        let without = if self.feat == Feat::PullLever { "Without the lever" } else { "Without that" };
        match self.otherwise {
            Otherwise::Costs(cost) => format!("{without} the best is {cost}."),
            Otherwise::Dearer => format!("{without} par cannot be made."),
            Otherwise::NoRoute => format!("{without} there is no way."),
        }
    }
}

fn name(role: Role) -> &'static str {
    match role {
        Role::Hero => "the hero",
        Role::Companion => "a companion",
    }
}
