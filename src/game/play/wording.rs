//! The words of the hints.
//!
//! Sentences are written out whole, not built from fragments. Only names, numbers and directions are filled
//! in.

use super::state::{HintLevel, PlayStateItem};
use crate::game::nav::SPOILER_WARNING;
use crate::game::round::RoundItem;
use crate::puzzle::{Cell, Figure, Move, MoveKind, Piece, Tile};
use crate::solver::{Distance, Hint};
use crate::text::to_sentence;
use crate::wording::{CellReference, idea_claim};

/// The heading of the hint card while the solver is still working on the level.
pub(super) const WAITING_FOR_HINT: &str = "Thinking…";

/// Returns what the search for the hint has proved so far. It may be empty.
pub(super) fn hint_progress(play: &PlayStateItem) -> String {
    if play.round.is_waiting_for_par() {
        return "The hint comes once par is worked out.".to_owned();
    }
    let sentence = |cost| format!("It takes at least {} from here.", play.round.format_cost(cost));
    play.hint_so_far.map(|bound| sentence(bound.0)).unwrap_or_default()
}

/// Returns the heading and the text of the hint card. The text says how much it costs to finish, and then
/// gives the advice for `hint_level`.
pub(super) fn hint_card(play: &PlayStateItem, hint: &Hint, hint_level: HintLevel) -> (&'static str, String) {
    let remaining = match hint.remaining {
        Distance::Exactly(remaining) => remaining,
        Distance::NoRoute => return ("Dead end", "The level cannot be finished from here.".to_owned()),
        Distance::AtLeast(bound) => {
            let cost = play.round.format_cost(bound);
            return (
                "Too hard to work out",
                format!("If there is a way from here, it takes at least {cost}."),
            );
        }
    };
    let cost = play.round.format_cost(remaining);
    let (heading, status) = match hint.over_par {
        None => ("There is a way", format!("{cost} left.")),
        Some(0) if remaining == 0 => ("Still on par", "The rest is free.".to_owned()),
        Some(0) => ("Still on par", format!("{cost} left.")),
        Some(over) => {
            ("Par is out of reach", format!("The best finish is {over} over par, with {cost} to go."))
        }
    };
    let text = advice(play, hint, hint_level).map(|advice| format!("{status} {advice}"));
    (heading, text.unwrap_or(status))
}

/// Returns the sentence that says what to do next, or `None` if the hint gives no advice.
fn advice(play: &PlayStateItem, hint: &Hint, hint_level: HintLevel) -> Option<String> {
    let (level, last_move) = (play.round.level(), *hint.next_moves().last()?);
    let (piece, walks_first) = (play.round.attempt.position().piece, hint.cells_to_click().len() == 2);
    Some(match hint_level {
        HintLevel::Status => return None,
        HintLevel::Idea => match play.ideas.map(|ideas| ideas.first()) {
            None => "Looking for the idea…".to_owned(),
            Some(None) if play.ideas.is_some_and(|ideas| ideas.has_given_up) => {
                "The idea is too hard to work out from here.".to_owned()
            }
            Some(None) => "No single idea stands out from here.".to_owned(),
            Some(Some(&idea)) => to_sentence(&idea_claim(idea, level, CellReference::ByMark)),
        },
        HintLevel::Figure if last_move.figure == Figure::Hero => format!("Move the {piece} next."),
        HintLevel::Figure => "Move the circled companion next.".to_owned(),
        HintLevel::Direction => direction_advice(&play.round, last_move),
        HintLevel::Cell if walks_first => "Walk to the circle, then jump to the ringed cell.".to_owned(),
        HintLevel::Cell => "Try the ringed cell.".to_owned(),
        HintLevel::Route if level.is_plain() => "Follow the dotted line.".to_owned(),
        HintLevel::Route => "Follow the numbers.".to_owned(),
    })
}

/// Returns the sentence that says which way to go. `last_move` is the last of the moves that the hint covers.
fn direction_advice(round: &RoundItem, last_move: Move) -> String {
    if last_move.kind == MoveKind::Jump {
        return format!("The next jump goes {}.", direction_words(last_move.origin(), last_move.target()));
    }
    let (level, position) = (round.level(), round.attempt.position());
    let direction = direction_words(position.cell_of(last_move.figure), last_move.target());
    let (piece, tile) = (position.piece, level.tile_at(position, last_move.target()));
    // A Wizard's walk can be long and can turn, so the hint also names the tile that it leads to.
    let names_tile = piece == Piece::Wizard && (tile.has_stop_effect() || tile == Tile::Gem);
    let tile = tile.to_string().to_lowercase();
    match (last_move.figure, level.has_companions()) {
        (Figure::Companion(_), _) => format!("Slide this companion {direction}."),
        (Figure::Hero, false) if piece.can_slide() => format!("Slide {direction}."),
        (Figure::Hero, true) if piece.can_slide() => format!("Slide the {piece} {direction}."),
        (Figure::Hero, false) if names_tile => format!("Walk {direction}, to a {tile}."),
        (Figure::Hero, true) if names_tile => format!("Walk the {piece} {direction}, to a {tile}."),
        (Figure::Hero, false) => format!("Walk {direction}."),
        (Figure::Hero, true) => format!("Walk the {piece} {direction}."),
    }
}

/// Returns the direction from one cell to another in words, such as "up" or "down and left".
fn direction_words(from: Cell, to: Cell) -> String {
    let vertical = from.direction_to(Cell::new(to.row, from.col));
    let horizontal = from.direction_to(Cell::new(from.row, to.col));
    [vertical, horizontal].iter().flatten().map(ToString::to_string).collect::<Vec<_>>().join(" and ")
}

/// Returns the warning that the next hint shows the whole route, if it does.
pub(super) fn next_hint_warning(hint: &Hint, hint_level: HintLevel) -> Option<String> {
    let is_route_next = hint_level == HintLevel::Cell && !hint.route.is_empty();
    is_route_next.then(|| format!("The next hint shows the whole route. {SPOILER_WARNING}"))
}

/// Returns the label of the Hint button, which says what the next press would reveal.
pub(super) fn hint_button_label(next_level: Option<HintLevel>) -> &'static str {
    match next_level {
        None | Some(HintLevel::Status) => "Hint",
        Some(HintLevel::Idea) => "Hint: the idea",
        Some(HintLevel::Figure) => "Hint: which figure?",
        Some(HintLevel::Direction) => "Hint: which way?",
        Some(HintLevel::Cell) => "Hint: which cell?",
        Some(HintLevel::Route) => "Hint: the whole route",
    }
}

/// Returns the label of the Rewind button on the hint card.
pub(super) fn rewind_label(hint: &Hint) -> &'static str {
    if hint.remaining == Distance::NoRoute { "Undo the dead end" } else { "Rewind to par" }
}
