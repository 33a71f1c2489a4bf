//! The components of a review, and the [`ReviewState`] query that reads them.
//!
//! They are on an entity that is a child of the round (the entity for the level in play). The child is
//! despawned when the player retries the level, or goes to any screen other than the solver lab.
//!
//! A "mistake" is a move that raised the best score that was still possible. A [`Fork`] is the part of the
//! player's route that begins with a mistake, with a better way to play it. An [`Idea`] is a tactic that
//! every best route uses. A "playback" animates the two ways, or the growth of the reachable cells.

use bevy::ecs::query::QueryData;
use bevy::prelude::*;

use crate::game::platform::Job;
use crate::game::round::RoundItem;
use crate::game::solver_jobs::FoundIdeas;
use crate::puzzle::{Move, count_paid_moves, total_cost};
use crate::solver::{CellsWithinCost, Fork, Idea, Review};

/// What the review shows on the board and explains in its panel.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[require(StarAnimation)]
pub(super) enum ReviewView {
    /// The position in which the level was won.
    FinalPosition,
    /// A request to show the first mistake. It changes to `Move`, or to `FinalPosition` if there was no
    /// mistake, as soon as the [`ReviewFindings`] are ready.
    FirstMistake,
    /// The position before the player's move with this index. If that move is a mistake, its fork is shown.
    Move(usize),
    /// A best route that differs from the player's. The index is into [`Review::other_best_routes`].
    OtherBestRoute(usize),
    /// The answer to "Why is par N?": the level's idea with this index. If the level has no ideas, the view
    /// shows instead which cells can be reached for the score on the [`PlaybackClock`].
    WhyPar(usize),
}

impl ReviewView {
    /// Returns the index that the view holds, which orders the views of one [`ReviewStateItem::series`].
    pub fn index(self) -> Option<usize> {
        match self {
            Self::Move(index) | Self::OtherBestRoute(index) | Self::WhyPar(index) => Some(index),
            Self::FinalPosition | Self::FirstMistake => None,
        }
    }
}

/// Marks a review that may show the best route, because the player made par or has asked to see it.
#[derive(Component)]
pub(super) struct RouteRevealed;

/// How far a playback has got. This component is present only while something is played back.
#[derive(Component, Clone, Copy)]
pub(super) struct PlaybackClock {
    /// The cost of the moves that have been played back so far. It has a fraction in the middle of a move.
    pub score: f64,
    pub is_running: bool,
}

/// How much of the animation that brings in the stars is done, from 0 to 1.
#[derive(Component, Default)]
pub(super) struct StarAnimation(pub f32);

/// The result of comparing the player's route with the best routes. It is `None` if a search gave up.
#[derive(Component)]
pub(super) struct ReviewFindings(pub Option<Review>);

/// The cells that the hero can reach for a score of par or less. It is `None` if they would take too long to
/// find.
#[derive(Component)]
pub(super) struct ReachableWithinPar(pub Option<CellsWithinCost>);

/// The fork at the move that is shown.
#[derive(Component, Deref)]
pub(super) struct CurrentFork(pub Fork);

/// The player's route cut into three parts, with another way to play the middle part.
pub(super) struct RouteSplit<'a> {
    /// The player's moves before the two ways separate.
    pub before: &'a [Move],
    /// The player's moves from there until the two ways meet again, or until the level is won.
    pub player_moves: &'a [Move],
    /// The moves of the other way, which is part of a best route from there.
    pub other_moves: &'a [Move],
    /// The rest of the player's moves.
    pub after: &'a [Move],
}

/// A read-only query for the review. A search that has not finished gives `None`.
#[derive(QueryData)]
pub(super) struct ReviewState {
    pub entity: Entity,
    pub view: &'static ReviewView,
    pub star_animation: &'static StarAnimation,
    pub is_revealed: Has<RouteRevealed>,
    pub clock: Option<&'static PlaybackClock>,
    pub comparison: Option<&'static ReviewFindings>,
    /// The job that makes `comparison`, while it is running.
    pub comparison_job: Option<&'static Job<ReviewFindings>>,
    /// The ideas of the whole level, from its start.
    pub ideas: Option<&'static FoundIdeas>,
    pub reachable_search: Option<&'static ReachableWithinPar>,
    pub fork: Option<&'static CurrentFork>,
}

impl<'w> ReviewStateItem<'w, '_> {
    /// Returns the comparison with the best routes, if it has succeeded.
    pub fn findings(&self) -> Option<&'w Review> {
        self.comparison?.0.as_ref()
    }

    /// Returns whether the comparison has given up, so that there is no best route to show.
    pub fn has_given_up(&self) -> bool {
        self.comparison.is_some_and(|findings| findings.0.is_none())
    }

    /// Returns the cells that can be reached for par or less, if they have been found.
    pub fn reachable_within_par(&self) -> Option<&'w CellsWithinCost> {
        self.reachable_search?.0.as_ref()
    }

    /// Returns the index of the move that "Retry from move N" takes back: the move that is shown, or else the
    /// first mistake. It is `None` while the best route is hidden.
    pub fn move_to_retry(&self) -> Option<usize> {
        match *self.view {
            _ if !self.is_revealed => None,
            ReviewView::Move(index) => Some(index),
            _ => self.findings()?.first_mistake(),
        }
    }

    /// Returns the two ways that the view compares, if it shows a fork or another best route.
    pub fn route_split<'a>(&'a self, round: &'a RoundItem) -> Option<RouteSplit<'a>> {
        let route = round.attempt.route();
        let (range, other_moves) = match *self.view {
            ReviewView::Move(_) => (self.fork?.player_moves.clone(), &self.fork?.better_moves[..]),
            ReviewView::OtherBestRoute(index) => {
                let other = self.findings()?.other_best_routes.get(index)?;
                let shared_len = other.iter().zip(route).take_while(|(a, b)| a == b).count();
                (shared_len..route.len(), &other[shared_len..])
            }
            ReviewView::FinalPosition | ReviewView::FirstMistake | ReviewView::WhyPar(_) => return None,
        };
        let (before, after) = (&route[..range.start], &route[range.end..]);
        Some(RouteSplit { before, player_moves: &route[range], other_moves, after })
    }

    /// Returns the idea that is shown, and a best route up to and including the move that uses the idea.
    pub fn shown_idea(&self, round: &RoundItem) -> Option<(Idea, &[Move])> {
        let ReviewView::WhyPar(index) = *self.view else { return None };
        let (idea, route) = (*self.ideas?.get(index)?, &self.findings()?.closest_best_route);
        Some((idea, &route[..=idea.first_use_in(route, round.level())?]))
    }

    /// Returns an idea that the better way at the current fork uses, and that the player's route never uses.
    pub fn missed_idea(&self, round: &RoundItem) -> Option<Idea> {
        let (better, played) = (&self.fork?.better_moves, round.attempt.route());
        let is_used = |idea: &Idea, route| idea.first_use_in(route, round.level()).is_some();
        self.ideas?.iter().copied().find(|idea| is_used(idea, better) && !is_used(idea, played))
    }

    /// Returns the views that Previous and Next go through.
    ///
    /// In "Why is par N?" those are the ideas. Otherwise they are the forks, or the other best routes if the
    /// player made par.
    pub fn series(&self) -> Vec<ReviewView> {
        let Some(findings) = self.findings().filter(|_| self.is_revealed) else { return Vec::new() };
        if let ReviewView::WhyPar(_) = self.view {
            return (0..self.ideas.map_or(0, |ideas| ideas.len())).map(ReviewView::WhyPar).collect();
        }
        let mistakes = (0..findings.losses.len()).filter(|&index| findings.losses[index] > 0);
        let other_routes = (0..findings.other_best_routes.len()).map(ReviewView::OtherBestRoute);
        mistakes.map(ReviewView::Move).chain(other_routes).collect()
    }

    /// Returns the score at which the [`PlaybackClock`] stops, or `None` if there is nothing to play back.
    pub fn playback_end(&self, round: &RoundItem) -> Option<f64> {
        let score = match self.view {
            ReviewView::WhyPar(_) => self.reachable_within_par().and(round.par())?,
            _ => total_cost(self.route_split(round)?.player_moves),
        };
        // A fork can consist of free steps only, and those also need some time to be watched.
        Some(f64::from(score.max(1)))
    }
}

/// Returns the number that the player sees for the move at `index`, counting from 1.
///
/// Only moves that add to the score are counted. A free step has the number of the next such move.
pub(super) fn move_number(route: &[Move], index: usize) -> usize {
    count_paid_moves(&route[..index]) + 1
}
