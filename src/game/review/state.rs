//! The components of a review. They are on a child of the level in play, which lasts as long as
//! its screen and the route that it is about.

use std::ops::Range;

use bevy::ecs::query::QueryData;
use bevy::prelude::*;

use crate::game::round::RoundItem;
use crate::puzzle::{Move, count_paid_moves, total_cost};
use crate::solver::{CellsWithinCost, Fork, Idea, Review};

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ReviewView {
    /// The board as the level ended.
    FinalPosition,
    /// The first fork, once it is known.
    FirstMistake,
    /// The position before this move of the player's, with the fork if it lost something.
    Move(usize),
    /// One of the other best routes.
    OtherBestRoute(usize),
    /// One of the ideas. For a level without any, what can be reached for the score on the clock.
    WhyPar(usize),
}

/// The player has made par, or has asked to see the best route.
#[derive(Component)]
pub(super) struct BestRouteRevealed;

/// It is there while something is being played back. `now` is the score since the beginning of that.
#[derive(Component, Clone, Copy)]
pub(super) struct PlaybackClock {
    pub score: f64,
    pub is_running: bool,
}

/// How much of the stars' arrival is done, from 0 to 1.
#[derive(Component, Default)]
pub(super) struct StarAnimation(pub f32);

#[derive(Component, Deref)]
pub(super) struct ReviewFindings(pub Review);

#[derive(Component, Deref)]
pub(super) struct LevelIdeas(pub Vec<Idea>);

/// Everywhere that can be reached for par or less.
#[derive(Component, Deref)]
pub(super) struct ReachableWithinPar(pub CellsWithinCost);

/// The fork at the move in view.
#[derive(Component, Deref)]
pub(super) struct CurrentFork(pub Fork);

/// Two ways on from one position.
pub(super) struct RouteSplit<'a> {
    /// In the player's route.
    pub player_moves: Range<usize>,
    pub other_moves: &'a [Move],
}

#[derive(QueryData)]
pub(super) struct Debrief {
    pub entity: Entity,
    pub view: &'static ReviewView,
    pub star_animation: &'static StarAnimation,
    pub is_revealed: Has<BestRouteRevealed>,
    pub clock: Option<&'static PlaybackClock>,
    pub comparison: Option<&'static ReviewFindings>,
    pub ideas: Option<&'static LevelIdeas>,
    pub reachable_within_par: Option<&'static ReachableWithinPar>,
    pub fork: Option<&'static CurrentFork>,
}

impl DebriefItem<'_, '_> {
    /// The move that "Retry from move N" would take back.
    pub fn chosen_move(&self) -> Option<usize> {
        match *self.view {
            _ if !self.is_revealed => None,
            ReviewView::Move(index) => Some(index),
            ReviewView::FinalPosition
            | ReviewView::FirstMistake
            | ReviewView::OtherBestRoute(_)
            | ReviewView::WhyPar(_) => self.comparison?.first_mistake(),
        }
    }

    pub fn parting(&self, route: &[Move]) -> Option<RouteSplit<'_>> {
        match *self.view {
            ReviewView::Move(_) => self.fork.map(|fork| RouteSplit {
                player_moves: fork.player_moves.clone(),
                other_moves: &fork.better_moves,
            }),
            ReviewView::OtherBestRoute(place) => {
                let other = self.comparison?.other_best_routes.get(place)?;
                let shared = other.iter().zip(route).take_while(|(theirs, own)| theirs == own).count();
                Some(RouteSplit { player_moves: shared..route.len(), other_moves: &other[shared..] })
            }
            ReviewView::FinalPosition | ReviewView::FirstMistake | ReviewView::WhyPar(_) => None,
        }
    }

    /// The idea in view, with a best route up to and with the move that carries it out.
    pub fn idea(&self, round: &RoundItem) -> Option<(Idea, &[Move])> {
        let (ReviewView::WhyPar(place), route) = (*self.view, &self.comparison?.closest_best_route) else {
            return None;
        };
        let idea = *self.ideas?.get(place)?;
        Some((idea, &route[..=idea.first_use_in(route, round.level())?]))
    }

    /// The views that Previous and Next go through.
    pub fn series(&self) -> Vec<ReviewView> {
        let Some(findings) = self.comparison.filter(|_| self.is_revealed) else { return Vec::new() };
        if let ReviewView::WhyPar(_) = self.view {
            return (0..self.ideas.map_or(0, |ideas| ideas.len())).map(ReviewView::WhyPar).collect();
        }
        let forks =
            (0..findings.losses.len()).filter(|&index| findings.losses[index] > 0).map(ReviewView::Move);
        forks.chain((0..findings.other_best_routes.len()).map(ReviewView::OtherBestRoute)).collect()
    }

    /// Where the clock stops. `None` if there is nothing to play back.
    pub fn end(&self, round: &RoundItem) -> Option<f64> {
        let route = round.attempt.route();
        let score = match self.view {
            ReviewView::WhyPar(_) => self.reachable_within_par.and(round.par()),
            _ => self.parting(route).map(|parting| total_cost(&route[parting.player_moves])),
        };
        // Free steps can lose something too, and take a moment to watch.
        score.map(|score| f64::from(score.max(1)))
    }
}

/// The number of a move. A free step takes that of the paid move after it.
pub(super) fn move_number(route: &[Move], index: usize) -> usize {
    count_paid_moves(&route[..index]) + 1
}
