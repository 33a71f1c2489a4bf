//! The components of a review. They are on a child of the level in play, which lasts as long as
//! its screen and the route that it is about.

use std::ops::Range;

use bevy::ecs::query::QueryData;
use bevy::prelude::*;

use crate::game::round::RoundItem;
use crate::puzzle::{Move, paid, total_cost};
use crate::solver::{Fork, Idea, Review, Spread};

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum View {
    /// The board as the level ended.
    Ending,
    /// The first fork, once it is known.
    Comparing,
    /// The position before this move of the player's, with the fork if it lost something.
    Move(usize),
    /// One of the other best routes.
    Other(usize),
    /// One of the ideas. For a level without any, what can be reached for the score on the clock.
    Why(usize),
}

/// The player has made par, or has asked to see the best route.
#[derive(Component)]
pub(super) struct Revealed;

/// It is there while something is being played back. `now` is the score since the beginning of that.
#[derive(Component, Clone, Copy)]
pub(super) struct Clock {
    pub now: f64,
    pub is_running: bool,
}

/// How much of the stars' arrival is done, from 0 to 1.
#[derive(Component, Default)]
pub(super) struct Applause(pub f32);

#[derive(Component, Deref)]
pub(super) struct Findings(pub Review);

#[derive(Component, Deref)]
pub(super) struct Ideas(pub Vec<Idea>);

/// Everywhere that can be reached for par or less.
#[derive(Component, Deref)]
pub(super) struct WithinPar(pub Spread);

/// The fork at the move in view.
#[derive(Component, Deref)]
pub(super) struct BetterWay(pub Fork);

/// Two ways on from one position.
pub(super) struct Parting<'a> {
    /// In the player's route.
    pub own: Range<usize>,
    pub other: &'a [Move],
}

#[derive(QueryData)]
pub(super) struct Debrief {
    pub entity: Entity,
    pub view: &'static View,
    pub applause: &'static Applause,
    pub is_revealed: Has<Revealed>,
    pub clock: Option<&'static Clock>,
    pub findings: Option<&'static Findings>,
    pub ideas: Option<&'static Ideas>,
    pub within_par: Option<&'static WithinPar>,
    pub better_way: Option<&'static BetterWay>,
}

impl DebriefItem<'_, '_> {
    /// The move that "Retry from move N" would take back.
    pub fn chosen_move(&self) -> Option<usize> {
        match *self.view {
            _ if !self.is_revealed => None,
            View::Move(index) => Some(index),
            View::Ending | View::Comparing | View::Other(_) | View::Why(_) => self.findings?.first_mistake(),
        }
    }

    pub fn parting(&self, route: &[Move]) -> Option<Parting<'_>> {
        match *self.view {
            View::Move(_) => {
                self.better_way.map(|fork| Parting { own: fork.own.clone(), other: &fork.better })
            }
            View::Other(place) => {
                let other = self.findings?.others.get(place)?;
                let shared = other.iter().zip(route).take_while(|(theirs, own)| theirs == own).count();
                Some(Parting { own: shared..route.len(), other: &other[shared..] })
            }
            View::Ending | View::Comparing | View::Why(_) => None,
        }
    }

    /// The idea in view, with a best route up to and with the move that carries it out.
    pub fn idea(&self, round: &RoundItem) -> Option<(Idea, &[Move])> {
        let (View::Why(place), route) = (*self.view, &self.findings?.closest) else { return None };
        let idea = *self.ideas?.get(place)?;
        Some((idea, &route[..=idea.place_in(route, round.level())?]))
    }

    /// The views that Previous and Next go through.
    pub fn series(&self) -> Vec<View> {
        let Some(findings) = self.findings.filter(|_| self.is_revealed) else { return Vec::new() };
        if let View::Why(_) = self.view {
            return (0..self.ideas.map_or(0, |ideas| ideas.len())).map(View::Why).collect();
        }
        let forks = (0..findings.losses.len()).filter(|&index| findings.losses[index] > 0).map(View::Move);
        forks.chain((0..findings.others.len()).map(View::Other)).collect()
    }

    /// Where the clock stops. `None` if there is nothing to play back.
    pub fn end(&self, round: &RoundItem) -> Option<f64> {
        let route = round.attempt.route();
        let score = match self.view {
            View::Why(_) => self.within_par.and(round.par()),
            _ => self.parting(route).map(|parting| total_cost(&route[parting.own])),
        };
        // Free steps can lose something too, and take a moment to watch.
        score.map(|score| f64::from(score.max(1)))
    }
}

/// The number of a move. A free step takes that of the paid move after it.
pub(super) fn number_of(route: &[Move], index: usize) -> usize {
    paid(&route[..index]) + 1
}
