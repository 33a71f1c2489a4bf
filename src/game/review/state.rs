//! The components of a review, and the [`ReviewState`] query that reads them.
//!
//! They are on an entity that is a child of the round (the entity for the level in play). The child is also
//! the second board of a comparison. It is despawned when the player retries the level, or goes to any screen
//! other than the solver lab.
//!
//! A "mistake" is a move that raised the best score that was still possible. A [`Fork`] is a mistake, with a
//! best way to win from the position before it. An [`Idea`] is something that every best route does.

use bevy::ecs::query::QueryData;
use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::game::platform::Job;
use crate::game::round::RoundItem;
use crate::game::solver_jobs::FoundIdeas;
use crate::puzzle::{Move, count_shared_moves};
use crate::solver::{CellsWithinCost, Fork, Idea, Mistake, Review};

/// What the review shows.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[require(StarAnimation)]
pub(super) enum ReviewView {
    /// The stars, and the player's whole route.
    Result,
    /// A request to show the first mistake. It changes to `Mistake`, or to `Result` if there was none, as
    /// soon as the [`ReviewFindings`] are ready.
    FirstMistake,
    /// A mistake, beside a best way to play on from the position before it.
    Mistake(Mistake),
    /// The player's route beside another best route. The index is into [`Review::other_best_routes`].
    OtherBestRoute(usize),
    /// The player's route beside the route of the person who shared the level.
    SendersRoute,
    /// The answer to "Why is par N?": the level's idea with this index. If the level has no ideas, the view
    /// shows instead which cells the hero can reach with each score.
    WhyPar(usize),
}

/// Marks a review that may show the best route, because the player made par or has asked to see it.
#[derive(Component)]
pub(super) struct RouteRevealed;

/// How much of the animation that brings in the stars is done, from 0 to 1.
#[derive(Component, Default)]
pub(super) struct StarAnimation(pub f32);

/// The result of comparing the player's route with the best routes. It is `None` if a search gave up.
#[derive(Component, Serialize, Deserialize)]
pub(super) struct ReviewFindings(pub Option<Review>);

/// The cells that the hero can reach for a score of par or less. It is `None` if they would take too long to
/// find.
#[derive(Component, Serialize, Deserialize)]
pub(super) struct ReachableWithinPar(pub Option<CellsWithinCost>);

/// The fork at the mistake that is shown. It is `None` only if its search was cancelled.
#[derive(Component, Serialize, Deserialize)]
pub(super) struct CurrentFork(pub Option<Fork>);

/// Two ways to win from the same position, which are shown side by side.
pub(super) struct Comparison<'a> {
    /// The player's moves that lead to that position.
    pub shared_moves: &'a [Move],
    pub player_moves: &'a [Move],
    /// It is empty while the search for it is running.
    pub other_moves: &'a [Move],
}

/// A read-only query for the review. A search that has not finished gives `None`.
#[derive(QueryData)]
pub(super) struct ReviewState {
    pub entity: Entity,
    pub view: &'static ReviewView,
    pub star_animation: &'static StarAnimation,
    pub is_revealed: Has<RouteRevealed>,
    findings: Option<&'static ReviewFindings>,
    /// The job that makes the findings, while it is running.
    pub findings_job: Option<&'static Job<ReviewFindings>>,
    /// The ideas of the whole level, from its start.
    pub ideas: Option<&'static FoundIdeas>,
    pub reachable_search: Option<&'static ReachableWithinPar>,
    fork: Option<&'static CurrentFork>,
}

impl<'w> ReviewStateItem<'w, '_> {
    /// Returns what comparing the route with the best routes has found, if that has succeeded.
    pub fn findings(&self) -> Option<&'w Review> {
        self.findings?.0.as_ref()
    }

    /// Returns whether a search has given up, so that there is no best route to show.
    pub fn has_given_up(&self) -> bool {
        self.findings.is_some_and(|findings| findings.0.is_none())
    }

    /// Returns the fork at the mistake that is shown, if it has been found.
    pub fn fork(&self) -> Option<&'w Fork> {
        self.fork?.0.as_ref()
    }

    /// Returns the cells that can be reached for par or less, if they have been found.
    pub fn reachable_within_par(&self) -> Option<&'w CellsWithinCost> {
        self.reachable_search?.0.as_ref()
    }

    /// Returns the two ways that the view compares, or `None` if the view has only one board.
    pub fn comparison<'a>(&'a self, round: &'a RoundItem) -> Option<Comparison<'a>> {
        let route = round.attempt.route();
        let from_first_difference = |other: &'a [Move]| {
            // Equal routes are shown whole.
            let shared_len = if other == route { 0 } else { count_shared_moves(other, route) };
            (shared_len, &other[shared_len..])
        };
        let (shared_len, other_moves) = match *self.view {
            ReviewView::Mistake(mistake) => {
                (mistake.index, self.fork().map_or(&[][..], |fork| &fork.best_moves))
            }
            ReviewView::OtherBestRoute(index) => {
                from_first_difference(&self.findings()?.other_best_routes[index])
            }
            ReviewView::SendersRoute => from_first_difference(round.senders_route?),
            ReviewView::Result | ReviewView::FirstMistake | ReviewView::WhyPar(_) => return None,
        };
        let (shared_moves, player_moves) = route.split_at(shared_len);
        Some(Comparison { shared_moves, player_moves, other_moves })
    }

    /// Returns the idea that is shown: the one that explains par, or the one that the player found to make
    /// par.
    pub fn shown_idea(&self, round: &RoundItem) -> Option<&'w Idea> {
        match *self.view {
            ReviewView::WhyPar(index) => self.ideas?.get(index),
            ReviewView::Result if round.is_at_par() => self.ideas?.first(),
            _ => None,
        }
    }

    /// Returns the views that Previous and Next go through.
    ///
    /// In "Why is par N?" those are the ideas. Otherwise they are the mistakes, or the other best routes if
    /// the player made par.
    pub fn series(&self) -> Vec<ReviewView> {
        let Some(findings) = self.findings().filter(|_| self.is_revealed) else { return Vec::new() };
        if let ReviewView::WhyPar(_) = self.view {
            return (0..self.ideas.map_or(0, |ideas| ideas.len())).map(ReviewView::WhyPar).collect();
        }
        let other_routes = (0..findings.other_best_routes.len()).map(ReviewView::OtherBestRoute);
        findings.mistakes.iter().copied().map(ReviewView::Mistake).chain(other_routes).collect()
    }
}
