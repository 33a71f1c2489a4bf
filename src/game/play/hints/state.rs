//! The components of the hints, which are on the round (the entity for the level in play), and the
//! [`HintState`] query that reads them.
//!
//! The *status* says whether par can still be reached. [`Advice`] says what to do. An *idea* is something
//! that every best route does, and a *subgoal* is a cell that a figure has to reach.

use bevy::ecs::query::QueryData;
use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::game::round::RoundItem;
use crate::game::route_player::RoutePlayer;
use crate::game::solver_jobs::{FoundIdeas, LowerBoundSoFar};
use crate::puzzle::{Cell, Cost, Figure, Level, Move};
use crate::solver::{Hint, Idea, Subgoal};

/// What the solver knows about the current position. It is removed after every turn.
#[derive(Component, Deref, Serialize, Deserialize)]
pub(crate) struct CurrentHint {
    #[deref]
    pub(super) hint: Hint,
    /// The subgoals of the hint's route, from its end backward.
    pub(super) subgoals: Vec<Subgoal>,
    /// How many of the attempt's moves come before the hint's route. A slide that the arrow keys have made
    /// only part of the way that was advised is not among them.
    pub(super) played_len: usize,
}

/// One piece of advice that the player has been given.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Advice {
    /// The hint that the level's designer wrote.
    FromDesigner,
    Idea(Idea),
    Subgoal(Subgoal),
    /// The next leg moves this figure to this cell.
    NextMove(Figure, Cell),
    /// The whole route, which wins with this much more than par. It is `None` if par is not known.
    Route(Option<Cost>),
}

impl Advice {
    /// Returns whether this advice is true after the moves `played`, and has not been carried out yet.
    pub fn is_true(&self, level: &Level, played: &[Move], hint: &CurrentHint) -> bool {
        match self {
            _ if hint.route.is_empty() => false,
            Self::FromDesigner => true,
            Self::Idea(idea) => {
                let starts_idea = |len: &usize| level.position_after(&played[..*len]) == idea.start;
                let Some(len) = (0..=played.len()).rfind(starts_idea) else { return false };
                !idea.is_done_after(level, &played[len..])
                    && idea.is_followed_by(level, &[&played[len..], &hint.route].concat())
            }
            Self::Subgoal(subgoal) => hint.subgoals.contains(subgoal),
            Self::NextMove(..) => Self::next_move(hint, level).as_ref() == Some(self),
            Self::Route(over_par) => hint.over_par == *over_par,
        }
    }

    /// Returns the advice to make the next moves of `hint`, if it has any.
    pub fn next_move(hint: &Hint, level: &Level) -> Option<Self> {
        hint.next_moves(level).last().map(|step| Self::NextMove(step.figure, step.target()))
    }
}

/// The advice that has been given since the player first pressed Hint, or last hid the hints.
#[derive(Component, Default)]
#[require(TrueAdvice)]
pub(super) struct GivenHints {
    /// The oldest comes first. Advice that is no longer true is kept, because an undo can make it true again.
    pub advice: Vec<Advice>,
    /// The route of the latest hint. The hints for later positions keep to it where they can.
    pub plan: Vec<Move>,
}

/// The part of the [`GivenHints`] that is true in the current position. The card shows the last.
#[derive(Component, Default)]
pub(super) struct TrueAdvice(pub Vec<Advice>);

/// Marks that the player has asked for the status of the current position.
#[derive(Component)]
pub(super) struct StatusGiven;

/// A request for a hint, which waits until the searches that the hint needs have ended.
#[derive(Component, Event, Clone, Copy, PartialEq)]
pub(super) enum HintRequest {
    /// The hint that follows the one that is shown.
    Next,
    /// The idea. If the search finds none, nothing is given in its place, because that would be more help.
    Idea,
    /// The next move, without the subgoals that have not been shown yet.
    SkipToMove,
}

/// Marks that the board's [`RoutePlayer`] plays the moment of an idea, and not the whole route.
#[derive(Component)]
pub(super) struct ShowingIdea;

/// The kinds of hint, in the order in which they are given.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum HintKind {
    Status,
    FromDesigner,
    Idea,
    Subgoal(Subgoal),
    NextMove,
    Route,
}

/// A read-only query for the hints of the round.
#[derive(QueryData)]
pub(in crate::game::play) struct HintState {
    pub(super) current: Option<&'static CurrentHint>,
    /// The progress of the search for `current`.
    pub(super) lower_bound: Option<&'static LowerBoundSoFar<CurrentHint>>,
    /// The ideas from the current position. A hint tells only the first.
    pub(super) ideas: Option<&'static FoundIdeas>,
    pub(super) given: Option<&'static GivenHints>,
    true_advice: Option<&'static TrueAdvice>,
    is_status_given: Has<StatusGiven>,
    pub(super) request: Option<&'static HintRequest>,
    pub(super) is_showing_idea: Has<ShowingIdea>,
    /// The route player of the whole-route hint, or of "Show me".
    pub route_player: Option<&'static RoutePlayer>,
}

impl<'w> HintStateItem<'w, '_> {
    /// Returns the advice that is true, the oldest first.
    pub(super) fn true_advice(&self) -> &'w [Advice] {
        self.true_advice.map_or(&[], |advice| &advice.0)
    }

    /// Returns the advice that the card shows.
    pub(super) fn shown_advice(&self) -> Option<&'w Advice> {
        self.true_advice().last()
    }

    /// Returns whether there is a hint on the screen that the player has asked for.
    pub(super) fn is_open(&self) -> bool {
        self.is_status_given || self.shown_advice().is_some()
    }

    /// Returns whether the hint card is on the screen. It can also appear by itself, to warn of a dead end.
    pub fn is_card_shown(&self, round: &RoundItem, warns_of_dead_ends: bool) -> bool {
        !round.attempt.is_won() && (self.is_open() || warns_of_dead_ends && round.is_dead_end())
    }

    /// Returns the route player if it shows another position than that of the attempt. That is called a
    /// *preview*.
    pub fn preview(&self) -> Option<&'w RoutePlayer> {
        let own_len = self.current.map(|current| current.played_len);
        self.route_player
            .filter(|player| self.is_showing_idea || Some(player.moves_so_far().len()) != own_len)
    }

    /// Returns whether the screen keeps space for a strip under the board. It does so even while the route is
    /// not true, so that the board does not change its size from move to move.
    pub fn needs_strip(&self) -> bool {
        let is_route = |advice: &Advice| matches!(advice, Advice::Route(_));
        self.is_showing_idea || self.given.is_some_and(|given| given.advice.iter().any(is_route))
    }

    /// Returns what the next press of Hint would give, or `None` if that is nothing or is not known yet.
    pub(super) fn next_kind(&self, level: &Level) -> Option<HintKind> {
        let Some(given) = self.given.filter(|_| self.is_open()) else { return Some(HintKind::Status) };
        let current = self.current.filter(|current| !current.route.is_empty())?;
        let has_designers_hint = !level.blueprint().hint.is_empty() && given.advice.is_empty();
        let may_have_idea = self.ideas.is_none_or(|ideas| !ideas.is_empty());
        let is_new = |&&subgoal: &&Subgoal| !given.advice.contains(&Advice::Subgoal(subgoal));
        match self.shown_advice() {
            None if has_designers_hint => Some(HintKind::FromDesigner),
            None | Some(Advice::FromDesigner) if may_have_idea => Some(HintKind::Idea),
            None | Some(Advice::FromDesigner | Advice::Idea(_) | Advice::Subgoal(_)) => Some(
                current
                    .subgoals
                    .iter()
                    .find(is_new)
                    .map_or(HintKind::NextMove, |&subgoal| HintKind::Subgoal(subgoal)),
            ),
            Some(Advice::NextMove(..)) => Some(HintKind::Route),
            Some(Advice::Route(_)) => None,
        }
    }
}
