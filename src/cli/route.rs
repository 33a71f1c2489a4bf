//! Prints a route in a terminal: first drawn on the board, and then as a numbered list of moves.
//!
//! Each line of the list is a *run*, which is one move or several steps in the same direction.

use std::fmt;
use std::io::{self, Write};

use anstyle::{AnsiColor, Style};

use super::fenced_board::print_fenced_board;
use crate::puzzle::{Board, Cell, Direction, Figure, Level, Move, MoveEffect, MoveKind, total_cost};
use crate::text::{count_with_noun, printable};

/// The colours of the runs, used one after another. All are readable on dark and on light backgrounds.
const COLOURS: [AnsiColor; 5] =
    [AnsiColor::Cyan, AnsiColor::Magenta, AnsiColor::Green, AnsiColor::Red, AnsiColor::Blue];
/// Marks the cell where a jump lands.
const JUMP_SYMBOL: char = '◊';
/// Marks a cell that the route enters more than once.
const CROSSING_SYMBOL: char = '┼';

/// The character that is drawn on a cell, and its colour if the route enters that cell.
type ColouredSymbol = (char, Option<AnsiColor>);

/// Returns the level's name, followed by its piece and size in brackets.
pub(super) fn level_heading(level: &Level) -> String {
    format!("{} ({}, {})", printable(&level.blueprint().name, 80), level.start().piece, level.size())
}

/// Prints the par, the board with `moves` drawn on it, and the list of moves. It always writes colour codes,
/// so `out` must remove them if they are not wanted.
pub(super) fn print_route(level: &Level, moves: &[Move], out: &mut impl Write) -> io::Result<()> {
    let is_same_run = |step: &Move, next: &Move| {
        let walks_on = matches!(step.kind, MoveKind::Step(_)) && step.kind == next.kind;
        walks_on && step.effects(level).next().is_none()
    };
    let runs: Vec<_> = moves.chunk_by(is_same_run).zip(COLOURS.into_iter().cycle()).collect();
    let picture = draw_route(level, &runs);

    writeln!(out, "{}: par {}\n", level_heading(level), total_cost(moves))?;
    print_board(level.board(), &picture, out)?;
    let keys = [
        (JUMP_SYMBOL, "◊ is where a jump lands."),
        (CROSSING_SYMBOL, "┼ is entered more than once."),
        ('&', "& is a companion, and its arrows are double."),
    ];
    let keys = keys.into_iter().filter(|(symbol, _)| picture.iter().any(|shown| shown.0 == *symbol));
    let fence_key = level.board().has_fences().then_some("The lines between cells are fences.");
    let mut blank_line = "\n";
    for key in fence_key.into_iter().chain(keys.map(|(_, key)| key)) {
        writeln!(out, "{}{key}", std::mem::take(&mut blank_line))?;
    }
    if !runs.is_empty() {
        writeln!(out)?;
    }
    let digits = runs.len().to_string().len();
    let costs_differ = runs.iter().any(|(run, _)| total_cost(run) != 1);
    for (number, (run, colour)) in (1..).zip(&runs) {
        let style = colour.on_default().bold();
        let cost = if costs_differ { format!("; cost {}", total_cost(run)) } else { String::new() };
        writeln!(out, "{style}{number:digits$}.{style:#} {}{cost}", describe_run(level, run))?;
    }
    Ok(())
}

/// Prints `picture`, which has a symbol for each cell of `board`.
fn print_board(board: &Board, picture: &[ColouredSymbol], out: &mut impl Write) -> io::Result<()> {
    let size = board.size();
    let symbol_at = |cell: Cell| {
        let (symbol, colour) = picture[size.index(cell)];
        let style = colour.map_or(Style::new(), |colour| colour.on_default().bold());
        fmt::from_fn(move |f| write!(f, "{style}{symbol}{style:#}"))
    };
    if board.has_fences() {
        return print_fenced_board(board, symbol_at, out);
    }
    for row in 0..size.rows() {
        for col in 0..size.cols() {
            write!(out, "{}", symbol_at(Cell::new(row, col)))?;
        }
        writeln!(out)?;
    }
    Ok(())
}

/// Returns what to draw on each cell, in reading order. The route is drawn only on floor, rough ground and
/// ice. Other tiles keep their own symbols.
fn draw_route(level: &Level, runs: &[(&[Move], AnsiColor)]) -> Vec<ColouredSymbol> {
    let size = level.size();
    let mut picture: Vec<_> = level.board().symbols().iter().map(|&symbol| (symbol.into(), None)).collect();
    for (step, colour) in runs.iter().flat_map(|&(run, colour)| run.iter().map(move |step| (step, colour))) {
        for cell in step.path() {
            let (before, visited) = picture[size.index(cell)];
            let symbol = match step.kind {
                _ if !level.board().tile(cell).is_ground() => before,
                _ if visited.is_some() => CROSSING_SYMBOL,
                MoveKind::Slide(direction) | MoveKind::Step(direction) => arrow(direction, step.figure),
                MoveKind::Jump => JUMP_SYMBOL,
            };
            picture[size.index(cell)] = (symbol, Some(colour));
        }
    }
    let companions = level.start().companions().map(|cell| (cell, '&'));
    for (cell, symbol) in companions.chain([(level.goal(), 'G'), (level.start().cell, 'S')]) {
        picture[size.index(cell)].0 = symbol;
    }
    picture
}

/// Returns a single arrow for the hero, and a double arrow for a companion.
fn arrow(direction: Direction, figure: Figure) -> char {
    let [single, double] = match direction {
        Direction::Up => ['↑', '⇑'],
        Direction::Right => ['→', '⇒'],
        Direction::Down => ['↓', '⇓'],
        Direction::Left => ['←', '⇐'],
    };
    if figure == Figure::Hero { single } else { double }
}

/// Returns the line for one run: who moves where, and then its effects, such as collecting a gem.
fn describe_run(level: &Level, run: &[Move]) -> String {
    let (first, last) = (run[0], run[run.len() - 1]);
    let (from, to) = (first.origin(), last.target());
    let who = if first.figure == Figure::Hero { first.from.piece.name() } else { "Companion" };
    let (cells, steps) = (count_with_noun(from.distance(to), "cell"), count_with_noun(run.len(), "step"));
    let mut line = match first.kind {
        MoveKind::Slide(direction) => format!("{who} slides {direction} {cells} from {from} to {to}"),
        MoveKind::Step(direction) => format!("{who} walks {direction} {steps} from {from} to {to}"),
        MoveKind::Jump => format!("{who} jumps from {from} to {to}"),
    };
    let gems = last.effects(level).filter(|effect| matches!(effect, MoveEffect::GemCollected(_))).count();
    if gems > 0 {
        line += &format!(", picks up {}", count_with_noun(gems, "gem"));
    }
    line.extend(last.effects(level).filter_map(|effect| match effect {
        MoveEffect::GemCollected(_) => None,
        MoveEffect::SentryTaken(cell) => {
            Some(format!(", takes the {}", level.board().tile(cell).to_string().to_lowercase()))
        }
        MoveEffect::GatesSwapped => Some(", pulls the lever".to_owned()),
        MoveEffect::PieceChanged(piece) => Some(format!(", becomes a {piece}")),
    }));
    line
}
