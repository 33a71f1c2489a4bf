//! The components of a review. They are on an entity that lasts as long as its screen.

use bevy::ecs::query::QueryData;
use bevy::prelude::*;

use crate::game::round::RoundItem;
use crate::puzzle::{Cost, Move};
use crate::solver::{Hint, Review, Spread};

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum View {
    /// Only the player's own route, for one who wants to find par alone.
    Unspoiled,
    Routes,
    /// The position before this move of the player's, with a better one.
    Move(usize),
    /// Both routes played together. The clock is the score so far.
    Replay,
    /// What can be reached for the score on the clock.
    WhyPar,
}

#[derive(Component, Clone, Copy, Default)]
pub(super) struct Clock {
    pub now: f64,
    pub is_running: bool,
}

#[derive(Component, Deref)]
pub(super) struct Findings(pub Review);

/// Everywhere that can be reached for par or less.
#[derive(Component, Deref)]
pub(super) struct WithinPar(pub Spread);

/// The best way on from the position before the move in view, if that move lost something.
#[derive(Component, Deref)]
pub(super) struct BetterWay(pub Hint);

#[derive(QueryData)]
pub(super) struct Debrief {
    pub entity: Entity,
    pub view: &'static View,
    pub clock: &'static Clock,
    pub findings: Option<&'static Findings>,
    pub within_par: Option<&'static WithinPar>,
    pub better_way: Option<&'static BetterWay>,
}

impl DebriefItem<'_, '_> {
    /// The move that "Retry from move N" would take back.
    pub fn chosen_move(&self) -> Option<usize> {
        match *self.view {
            View::Unspoiled => None,
            View::Move(index) => Some(index),
            View::Routes | View::Replay | View::WhyPar => self.findings?.first_mistake(),
        }
    }

    /// Where the clock stops.
    pub fn end(&self, round: &RoundItem) -> f64 {
        f64::from(if *self.view == View::WhyPar { round.par().unwrap_or(0) } else { round.attempt.score() })
    }

    pub fn is_over(&self, round: &RoundItem) -> bool {
        self.clock.now >= self.end(round)
    }

    /// The moves that are worth a place in the strip: all but free steps that lost nothing.
    pub fn notable_moves(&self, route: &[Move]) -> Vec<usize> {
        let lost = |index: usize| self.findings.is_some_and(|findings| findings.losses[index] > 0);
        (0..route.len()).filter(|&index| route[index].cost > 0 || lost(index)).collect()
    }
}

/// The number that the board shows on each move: the score once it is made. A free step takes
/// that of the paid move after it.
pub(super) fn move_numbers(route: &[Move]) -> Vec<Cost> {
    let mut score = 0;
    let number = |step: &Move| {
        score += step.cost;
        score + Cost::from(step.cost == 0)
    };
    route.iter().map(number).collect()
}
