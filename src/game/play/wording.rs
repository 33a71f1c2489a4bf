//! The ladder of hints, in words.

use super::state::{HintIdea, HintLevel};
use crate::game::round::RoundItem;
use crate::puzzle::{Cell, Figure, MoveKind, Piece, Tile};
use crate::solver::Hint;
use crate::text::to_sentence;
use crate::wording::{CellReference, idea_claim};

/// A heading and a sentence or two.
pub(super) fn wording(
    round: &RoundItem,
    hint: &Hint,
    inkling: Option<&HintIdea>,
    rung: HintLevel,
) -> (String, String) {
    let Some(remaining) = hint.remaining_cost else {
        return ("Dead end".to_owned(), "The level cannot be finished from here.".to_owned());
    };
    let left = match remaining {
        0 => "The rest is free.".to_owned(),
        _ => format!("{} left.", round.amount(remaining)),
    };
    let (here, figure) = (round.attempt.position(), hint.figure().unwrap_or_default());
    let piece = here.piece_of(figure);
    let who = match figure {
        Figure::Hero => format!("the {piece}"),
        Figure::Companion(_) => "this companion".to_owned(),
    };
    let advice = match (rung, hint.next_moves().last().map(|step| step.kind), &hint.cells_to_click()[..]) {
        (HintLevel::Status, ..) | (_, _, []) => String::new(),
        (HintLevel::Idea, ..) => match inkling {
            None => "Looking for the idea…".to_owned(),
            Some(HintIdea(None)) => "No single idea stands out from here.".to_owned(),
            Some(HintIdea(Some(idea))) => {
                to_sentence(&idea_claim(*idea, round.level(), CellReference::ByMark))
            }
        },
        (HintLevel::Figure, ..) if figure == Figure::Hero => format!("Move {who} next."),
        (HintLevel::Figure, ..) => "Move the circled companion next.".to_owned(),
        (HintLevel::Direction, Some(MoveKind::Jump), _) => {
            let jump = hint.next_moves()[hint.next_moves().len() - 1];
            format!("The next jump goes {}.", bearing(jump.from.cell, jump.to.cell))
        }
        (HintLevel::Direction, _, [.., target]) => {
            let verb = if piece.can_slide() { "Slide" } else { "Walk" };
            let who = if round.level().has_companions() { format!(" {who}") } else { String::new() };
            let errand = match round.level().tile_at(here, *target) {
                tile if piece == Piece::Wizard && (tile.has_stop_effect() || tile == Tile::Gem) => {
                    format!(", to a {}", tile.to_string().to_lowercase())
                }
                _ => String::new(),
            };
            format!("{verb}{who} {}{errand}.", bearing(here.cell_of(figure), *target))
        }
        (HintLevel::Cell, _, [_, _]) => "Walk to the circle, then jump to the ringed cell.".to_owned(),
        (HintLevel::Cell, ..) => "Try the ringed cell.".to_owned(),
        (HintLevel::Route, ..) if !round.level().is_plain() => "Follow the numbers.".to_owned(),
        (HintLevel::Route, ..) => "Follow the dotted line.".to_owned(),
    };
    match hint.over_par {
        0 => ("Still on par".to_owned(), format!("{left} {advice}")),
        over => (
            "Par is out of reach".to_owned(),
            format!("The best finish is {over} over par, with {} to go. {advice}", round.amount(remaining)),
        ),
    }
}

/// "up", or "down and left".
fn bearing(from: Cell, to: Cell) -> String {
    let legs =
        [from.direction_to(Cell::new(to.row, from.col)), from.direction_to(Cell::new(from.row, to.col))];
    legs.iter().flatten().map(ToString::to_string).collect::<Vec<_>>().join(" and ")
}
