//! The words of the hints.
//!
//! Sentences are written out whole, not built from fragments. Only names, numbers and directions are filled
//! in.

use super::state::{Advice, HintKind, HintStateItem};
use crate::game::nav::SPOILER_WARNING;
use crate::game::round::RoundItem;
use crate::game::ui::MAX_SHOWN_TEACHING_CHARS;
use crate::puzzle::{Level, Move, MoveKind};
use crate::solver::{Distance, Hint};
use crate::text::printable;
use crate::wording::{CellReference, direction_words, figure_name, idea_sentence, subgoal_hint};

/// Returns the heading of the hint card, and the sentence that says what it costs to finish. If par is
/// hidden, that sentence is empty, because the cost would reveal par.
pub(super) fn status(
    round: &RoundItem,
    hints: &HintStateItem,
    is_par_hidden: bool,
) -> (&'static str, String) {
    let cost = |cost| round.format_cost(cost);
    let (heading, sentence) = match hints.current.map(|hint| (hint.remaining, hint.over_par)) {
        _ if hints.preview().is_some() => {
            return ("A preview", "This is not your position. Press on the board to go back.".to_owned());
        }
        None if round.is_waiting_for_par() => {
            return ("Thinking…", "The hint comes once par is worked out.".to_owned());
        }
        None => {
            let so_far =
                hints.lower_bound.map(|bound| format!("It takes at least {} from here.", cost(bound.0)));
            ("Thinking…", so_far.unwrap_or_default())
        }
        Some((Distance::NoRoute, _)) => {
            return ("Dead end", "The level cannot be finished from here.".to_owned());
        }
        Some((Distance::AtLeast(bound), _)) => (
            "Too hard to work out",
            format!("If there is a way from here, it takes at least {}.", cost(bound)),
        ),
        Some((Distance::Exactly(left), None)) => ("There is a way", format!("{} left.", cost(left))),
        Some((Distance::Exactly(0), Some(0))) => ("Still on par", "The rest is free.".to_owned()),
        Some((Distance::Exactly(left), Some(0))) => ("Still on par", format!("{} left.", cost(left))),
        Some((Distance::Exactly(left), Some(over))) => {
            ("Par is out of reach", format!("The best finish is {over} over par, with {} to go.", cost(left)))
        }
    };
    (heading, if is_par_hidden { String::new() } else { sentence })
}

/// Returns the sentence that says what to do, or `None` if no advice is shown.
pub(super) fn advice(round: &RoundItem, hints: &HintStateItem) -> Option<String> {
    let level = round.level();
    if hints.request.is_some() && hints.current.is_some() {
        return Some("Looking for the idea…".to_owned());
    }
    Some(match hints.shown_advice()? {
        Advice::FromDesigner => printable(&level.blueprint().hint, MAX_SHOWN_TEACHING_CHARS),
        Advice::Idea(idea) => idea_sentence(idea, level, CellReference::ByMark),
        &Advice::Subgoal(subgoal) => {
            let route = hints.current.map_or(&[][..], |hint| &hint.route);
            let mut earlier_moves = route.iter().take_while(|&&step| !subgoal.is_reached_by(step));
            let sentence = subgoal_hint(subgoal, level);
            // Without this, a player would go there at once, which may be too early.
            let must_wait = earlier_moves.any(|step| step.figure != subgoal.figure);
            if must_wait { format!("{sentence} Other moves come first.") } else { sentence }
        }
        Advice::NextMove(..) => next_move(hints.current?.next_moves(level), level)?,
        Advice::Route(_) if hints.preview().is_some() => return None,
        Advice::Route(_) => {
            "Follow the blue arrow. The buttons under the board show the later moves.".to_owned()
        }
    })
}

/// Returns the sentence that tells the player to make `moves`, which are one leg.
fn next_move(moves: &[Move], level: &Level) -> Option<String> {
    let (first, last) = (moves.first()?, moves.last()?);
    let figure = figure_name(first.figure, first.from.piece, level);
    let direction = direction_words(last.origin(), last.target());
    Some(match last.kind {
        MoveKind::Slide(_) => format!("Slide {figure} {direction}, to the tip of the arrow."),
        MoveKind::Step(_) => format!("Walk {figure} to the tip of the arrow."),
        MoveKind::Jump if moves.len() == 1 => format!("Jump {direction}, to the tip of the arrow."),
        MoveKind::Jump => format!("Walk along the thin line, and then jump {direction}."),
    })
}

/// Returns the warning that the next hint shows the whole route.
pub(super) fn route_warning() -> String {
    format!("The next hint shows the whole route. {SPOILER_WARNING}")
}

/// Returns the label of the Hint button, which says what the next press would reveal.
pub(super) fn hint_button_label(next_kind: Option<HintKind>, shown: Option<&Advice>) -> &'static str {
    match next_kind {
        None | Some(HintKind::Status) => "Hint",
        Some(HintKind::FromDesigner) => "Hint: a clue",
        Some(HintKind::Idea) => "Hint: the idea",
        Some(HintKind::Subgoal(_)) if matches!(shown, Some(Advice::Subgoal(_))) => "Hint: and before that?",
        Some(HintKind::Subgoal(_)) => "Hint: where to go",
        Some(HintKind::NextMove) => "Hint: the next move",
        Some(HintKind::Route) => "Hint: the whole route",
    }
}

/// Returns the label of the Rewind button on the hint card.
pub(super) fn rewind_label(hint: &Hint) -> &'static str {
    if hint.remaining == Distance::NoRoute { "Undo the dead end" } else { "Rewind to par" }
}
