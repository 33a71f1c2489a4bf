//! The comparison of edited levels by how near they are to the aim.

use super::changes::{Change, Fit};
use super::solving::{Measures, SolvedLevel};
use super::tester::LevelTester;
use super::{Aim, Edit};

/// How far a level is from the aim. Lower is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Score {
    /// What the aim is about: the difficulty, the number of best routes, or how far the intended route is
    /// over par.
    pub distance_from_aim: i128,
    /// Further numbers, which show progress while the distance stays the same.
    tie_breakers: [u64; 2],
}

impl Score {
    /// Returns the score of a level with these `measures`.
    pub fn new(tester: &LevelTester, measures: Measures) -> Self {
        let (routes, positions) = (measures.route_count(), measures.route_positions as u64);
        let (distance_from_aim, tie_breakers) = match tester.request.aim {
            Aim::Harder => {
                let tenths = measures.difficulty.map_or(0, |difficulty| difficulty.tenths);
                (-i128::from(tenths), [routes, 0])
            }
            // Among equal counts the lowest par is best, because it changes the level least.
            Aim::OneBestRoute | Aim::RemoveUnneeded => (routes.into(), [measures.par.into(), positions]),
            Aim::CloseShortcut => (measures.intended_over_par.into(), [routes, positions]),
        };
        Self { distance_from_aim, tie_breakers }
    }

    /// Returns the score of `solved`, after measuring its difficulty if the score depends on that.
    pub fn measure(tester: &mut LevelTester, solved: &mut SolvedLevel) -> Self {
        if tester.request.aim == Aim::Harder {
            tester.measure_difficulty(solved);
        }
        Self::new(tester, solved.measures)
    }

    /// Returns whether a level with this score meets the aim.
    pub fn meets_aim(self, tester: &LevelTester) -> bool {
        match tester.request.aim {
            Aim::Harder | Aim::RemoveUnneeded => self.is_improvement(tester),
            Aim::OneBestRoute => self.distance_from_aim == 1,
            Aim::CloseShortcut => self.distance_from_aim == 0,
        }
    }

    /// Returns whether a level with this score is nearer to the aim than the original level.
    pub fn is_improvement(self, tester: &LevelTester) -> bool {
        self.distance_from_aim < Self::new(tester, tester.original).distance_from_aim
    }
}

/// Some changes that have been tested together.
#[derive(Clone, Debug)]
pub(super) struct TestedChanges {
    pub changes: Vec<Change>,
    pub score: Score,
}

impl TestedChanges {
    pub fn edits(&self) -> Vec<Edit> {
        edits_of(&self.changes)
    }

    /// Returns the fit of the change that fits worst.
    pub fn fit(&self) -> Fit {
        self.changes.iter().map(|change| change.fit).max().unwrap_or(Fit::MainObstacle)
    }

    /// Returns the round in which it may be offered. An unfamiliar change waits for one round, so that a
    /// level of walls gets walls first, and a level of fences gets fences first.
    pub fn round(&self) -> usize {
        self.changes.len() + usize::from(self.fit() == Fit::Unfamiliar)
    }
}

/// Returns the edits of all `changes`.
pub(super) fn edits_of(changes: &[Change]) -> Vec<Edit> {
    changes.iter().flat_map(|change| change.edits.iter().copied()).collect()
}

/// Returns up to `count` of `candidates`, in the order in which to add a further change to them. It takes the
/// best familiar one and the best unfamiliar one in turn, because either sort may lead nowhere.
pub(super) fn most_promising(mut candidates: Vec<TestedChanges>, count: usize) -> Vec<TestedChanges> {
    candidates.sort_by_key(|candidate| (candidate.score, candidate.fit()));
    let (unfamiliar, familiar): (Vec<_>, Vec<_>) =
        candidates.into_iter().partition(|candidate| candidate.fit() == Fit::Unfamiliar);
    let mut places: Vec<_> =
        familiar.into_iter().enumerate().chain(unfamiliar.into_iter().enumerate()).collect();
    places.sort_by_key(|&(place, _)| place);
    places.into_iter().take(count).map(|(_, candidate)| candidate).collect()
}
