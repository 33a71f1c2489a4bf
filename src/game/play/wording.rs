//! The ladder of hints, in words.

use super::state::Rung;
use crate::game::round::RoundItem;
use crate::puzzle::{Cell, MoveKind, Piece, Tile};
use crate::solver::Hint;

/// A heading and a sentence or two.
pub(super) fn wording(round: &RoundItem, hint: &Hint, rung: Rung) -> (String, String) {
    let Some(remaining) = hint.remaining else {
        return ("Dead end".to_owned(), "The level cannot be finished from here.".to_owned());
    };
    let left = match remaining {
        0 => "The rest is free.".to_owned(),
        _ => format!("{} left.", round.amount(remaining)),
    };
    let advice = match (rung, hint.leg().last().map(|step| step.kind), &hint.clicks()[..]) {
        (Rung::Status, ..) | (_, _, []) => String::new(),
        (Rung::Direction, Some(MoveKind::Jump), _) => {
            let jump = hint.leg()[hint.leg().len() - 1];
            format!("The next jump goes {}.", bearing(jump.from.cell, jump.to.cell))
        }
        (Rung::Direction, _, [.., target]) => {
            let here = round.attempt.position();
            let verb = if here.piece == Piece::Castle { "Slide" } else { "Walk" };
            let errand = match round.level().board().tile(*target) {
                tile if here.piece == Piece::Wizard && (tile.acts_on_stop() || tile == Tile::Gem) => {
                    format!(", to a {}", tile.to_string().to_lowercase())
                }
                _ => String::new(),
            };
            format!("{verb} {}{errand}.", bearing(here.cell, *target))
        }
        (Rung::Cell, _, [_, _]) => "Walk to the circle, then jump to the ringed cell.".to_owned(),
        (Rung::Cell, ..) => "Try the ringed cell.".to_owned(),
        (Rung::Route, ..) => "Follow the dotted line.".to_owned(),
    };
    match hint.over_par {
        0 => ("Still on par".to_owned(), format!("{left} {advice}")),
        over => (
            "Par is out of reach".to_owned(),
            format!("The best finish from here is {over} over. {left} {advice}"),
        ),
    }
}

/// "up", or "down and left".
fn bearing(from: Cell, to: Cell) -> String {
    let legs =
        [from.direction_to(Cell::new(to.row, from.col)), from.direction_to(Cell::new(from.row, to.col))];
    legs.iter().flatten().map(ToString::to_string).collect::<Vec<_>>().join(" and ")
}
