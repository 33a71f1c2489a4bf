//! The words for a [`Subgoal`], which is a cell that a figure has to reach, and for figures and directions.

use crate::puzzle::limits::MAX_COMPANIONS;
use crate::puzzle::{Cell, Figure, Level, Piece};
use crate::solver::{Purpose, Subgoal};

/// The colour of each companion's roof.
const ROOF_COLOURS: [&str; MAX_COMPANIONS] = ["green", "purple", "brown", "pink"];

/// Returns the name of a figure, such as "the Castle" or "the green companion". `piece` is the hero's piece.
pub(crate) fn figure_name(figure: Figure, piece: Piece, level: &Level) -> String {
    match figure {
        Figure::Hero => format!("the {piece}"),
        Figure::Companion(_) if level.blueprint().companions.len() == 1 => "the companion".to_owned(),
        Figure::Companion(number) => format!("the {} companion", ROOF_COLOURS[usize::from(number)]),
    }
}

/// Returns the hint for a subgoal whose cell is marked on the board.
pub(crate) fn subgoal_hint(subgoal: Subgoal, level: &Level) -> String {
    let figure = figure_name(subgoal.figure, subgoal.piece, level);
    format!("Get {figure} to the marked cell, {}.", purpose_clause(subgoal.purpose, level))
}

/// Returns the end of a sentence about a figure on a cell, which says why the figure is there.
pub(crate) fn purpose_clause(purpose: Purpose, level: &Level) -> String {
    match purpose {
        Purpose::StopHeroOnGoal => "so that the Castle can stop on the flag".to_owned(),
        // The hero stops against something only while it is a Castle.
        Purpose::Stop(other) => {
            format!("so that {} can stop against it", figure_name(other, Piece::Castle, level))
        }
        Purpose::Shield(sentry) => format!("so that it blocks the {sentry}’s view"),
        Purpose::MakeWay => "so that it is out of the way".to_owned(),
        Purpose::OpenGate => "so that the lever opens a gate".to_owned(),
        Purpose::ShutGateToStop => "so that the lever shuts a gate to stop against".to_owned(),
        Purpose::ShutGateToHide(sentry) => format!("so that a gate shuts and blocks the {sentry}’s view"),
        Purpose::TakeSentry(sentry) => format!("so that it takes the {sentry}"),
        Purpose::CollectGem => "so that it picks up the gem".to_owned(),
        Purpose::Become(piece) => format!("so that it becomes a {piece}"),
        Purpose::GoOn => "on its way to the flag".to_owned(),
    }
}

/// Returns the direction from one cell to another in words, such as "up" or "down and left".
pub(crate) fn direction_words(from: Cell, to: Cell) -> String {
    let vertical = from.direction_to(Cell::new(to.row, from.col));
    let horizontal = from.direction_to(Cell::new(from.row, to.col));
    [vertical, horizontal].iter().flatten().map(ToString::to_string).collect::<Vec<_>>().join(" and ")
}
