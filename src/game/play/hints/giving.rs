//! Handles the commands of the hints, gives the hint that was asked for, and decides which advice is still
//! true.

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::route::{EndPreview, ToggleIdeaMoment};
use super::state::{Advice, CurrentHint, GivenHints, HintKind, HintRequest, StatusGiven, TrueAdvice};
use crate::game::input::HintCommand;
use crate::game::platform::Preferences;
use crate::game::play::state::{ChosenFigure, EndSlide, LastRefusal, PlayState};
use crate::game::round::{HintTaken, LevelWon, Round, TakeTurn, TurnTaken};
use crate::store::HelpUsed;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(handle_hint_command).add_observer(request_hint).add_observer(hide_advice_about_moves);
    app.add_observer(|_: On<LevelWon>, round: Single<Round>, mut commands: Commands| {
        commands.entity(round.entity).remove::<ShownHints>();
    });
}

/// The components that put a hint on the screen.
type ShownHints = (GivenHints, TrueAdvice, StatusGiven, HintRequest);

fn handle_hint_command(
    command: On<HintCommand>,
    play: Single<PlayState>,
    preferences: Res<Preferences>,
    mut commands: Commands,
) {
    let (round, hints) = (&play.round, &play.hints);
    match *command {
        _ if round.attempt.is_won() => {}
        HintCommand::Hint if hints.next_kind(round.level()) == Some(HintKind::Idea) => {
            commands.trigger(HintRequest::Idea)
        }
        HintCommand::Hint => commands.trigger(HintRequest::Next),
        HintCommand::ShowIdea => commands.trigger(ToggleIdeaMoment),
        HintCommand::HideHints => {
            commands.entity(round.entity).remove::<ShownHints>();
            commands.trigger(EndPreview);
        }
        HintCommand::Rewind => {
            // Rewinding reveals where the mistake was, so it works only while a hint is shown.
            let hint = hints.current.filter(|_| hints.is_card_shown(round, preferences.warn_of_dead_ends));
            if let Some(len) = hint.and_then(|hint| hint.rewind_to) {
                commands.trigger(TakeTurn::RewindTo(len));
            }
        }
    }
}

fn request_hint(request: On<HintRequest>, round: Single<Round>, mut commands: Commands) {
    // A hint is about the current position, so a slide in progress and a preview must end first.
    commands.trigger(EndSlide);
    commands.trigger(EndPreview);
    commands
        .entity(round.entity)
        .insert(*request)
        .insert_if_new(GivenHints::default())
        .remove::<LastRefusal>();
}

/// Gives the hint that the player has asked for, once the searches that it needs have ended.
pub(super) fn give_requested_hint(play: Single<(PlayState, &HintRequest)>, mut commands: Commands) {
    let (play, request) = &*play;
    let (hints, entity) = (&play.hints, play.round.entity);
    let kind = match request {
        HintRequest::Next => hints.next_kind(play.round.level()),
        HintRequest::Idea => Some(HintKind::Idea),
        HintRequest::SkipToMove => Some(HintKind::NextMove),
    };
    let advice = match (kind, hints.current, hints.ideas) {
        (Some(HintKind::Status), ..) => None,
        (_, None, _) | (Some(HintKind::Idea), _, None) => return,
        (None, ..) => None,
        (Some(HintKind::FromDesigner), ..) => Some(Advice::FromDesigner),
        (Some(HintKind::Idea), _, Some(ideas)) => ideas.first().cloned().map(Advice::Idea),
        (Some(HintKind::Subgoal(subgoal)), ..) => Some(Advice::Subgoal(subgoal)),
        (Some(HintKind::NextMove), Some(hint), _) => Advice::next_move(hint, play.round.level()),
        (Some(HintKind::Route), Some(hint), _) => Some(Advice::Route(hint.over_par)),
    };
    let help = match advice {
        None | Some(Advice::FromDesigner | Advice::Idea(_)) => HelpUsed::Helped,
        Some(Advice::Subgoal(_) | Advice::NextMove(..) | Advice::Route(_)) => HelpUsed::Guided,
    };
    commands.trigger(HintTaken {
        help,
        is_route_shown: kind == Some(HintKind::Route),
        is_new: kind.is_some(),
    });
    commands.write_message(RequestRedraw);
    let mut round = commands.entity(entity);
    round.remove::<HintRequest>().insert(StatusGiven);
    if let Some(Advice::NextMove(figure, _)) = advice {
        round.insert(ChosenFigure(figure));
    }
    round.entry::<GivenHints>().and_modify(move |mut given| given.advice.extend(advice));
}

/// A filter that matches when a hint has been given, or the solver has answered for a new position.
type HintsChanged = Or<(Changed<GivenHints>, Added<CurrentHint>)>;

/// Finds the advice that is true in the current position, and makes the current hint's route the plan.
pub(super) fn update_true_advice(
    round: Single<(Round, &CurrentHint, &mut GivenHints, &mut TrueAdvice), HintsChanged>,
) {
    let (round, hint, mut given, mut true_advice) = round.into_inner();
    let played = &round.attempt.route()[..hint.played_len];
    // The designer's hint cannot be checked, so it is shown only until there is other advice.
    let is_replaced = |advice: &Advice| *advice == Advice::FromDesigner && given.advice.len() > 1;
    let is_true = |advice: &&Advice| !is_replaced(advice) && advice.is_true(round.level(), played, hint);
    true_advice.0 = given.advice.iter().filter(is_true).cloned().collect();
    if !hint.route.is_empty() && given.plan != hint.route {
        given.plan.clone_from(&hint.route);
    }
}

/// Hides the advice that is drawn from a figure's cell, until the hint for the new position says that it is
/// still true. Other advice stays on the screen while that search runs.
fn hide_advice_about_moves(_: On<TurnTaken>, mut true_advice: Single<&mut TrueAdvice>) {
    true_advice.0.retain(|advice| !matches!(advice, Advice::NextMove(..) | Advice::Route(_)));
}
