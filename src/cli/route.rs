//! A route as a terminal shows it: drawn on the board, and then listed in words.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};

use crate::puzzle::{Direction, Figure, Level, Move, MoveEffect, MoveKind, total_cost};
use crate::text::{count_with_noun, printable};

/// Each line of the list takes the next, and so do its arrows. All read on dark and on light.
const COLOURS: [AnsiColor; 5] =
    [AnsiColor::Cyan, AnsiColor::Magenta, AnsiColor::Green, AnsiColor::Red, AnsiColor::Blue];
const JUMP_SYMBOL: char = '◊';
const CROSSING_SYMBOL: char = '┼';

/// What is drawn on a cell, and in which of the colours.
#[derive(Clone, Copy)]
struct ColouredSymbol(char, Option<AnsiColor>);

pub(super) fn level_heading(level: &Level) -> String {
    format!("{} ({}, {})", printable(&level.blueprint().name, 80), level.start().piece, level.size())
}

/// Always with colour, which `out` may take away.
pub(super) fn print_route(level: &Level, moves: &[Move], out: &mut impl Write) -> io::Result<()> {
    let goes_on = |step: &Move, next: &Move| {
        matches!(step.kind, MoveKind::Step(_))
            && step.kind == next.kind
            && step.effects(level).next().is_none()
    };
    let runs: Vec<(&[Move], AnsiColor)> = moves.chunk_by(goes_on).zip(COLOURS.into_iter().cycle()).collect();
    let picture = draw_route(level, &runs);

    writeln!(out, "{}: par {}\n", level_heading(level), total_cost(moves))?;
    for row in picture.chunks(usize::from(level.size().cols())) {
        for &ColouredSymbol(mark, colour) in row {
            let style = colour.map_or(Style::new(), |colour| colour.on_default().bold());
            write!(out, "{style}{mark}{style:#}")?;
        }
        writeln!(out)?;
    }
    let keys = [
        (JUMP_SYMBOL, "is where a jump lands."),
        (CROSSING_SYMBOL, "is entered more than once."),
        ('&', "is a companion, and its arrows are double."),
    ];
    let mut gap = "\n";
    for (mark, meaning) in keys.into_iter().filter(|(mark, _)| picture.iter().any(|shown| shown.0 == *mark)) {
        writeln!(out, "{}{mark} {meaning}", std::mem::take(&mut gap))?;
    }
    if !runs.is_empty() {
        writeln!(out)?;
    }
    let digits = runs.len().to_string().len();
    let costs_differ = runs.iter().any(|(run, _)| total_cost(run) != 1);
    for (number, (run, colour)) in (1..).zip(&runs) {
        let style = colour.on_default().bold();
        let cost = if costs_differ { format!("; cost {}", total_cost(run)) } else { String::new() };
        writeln!(out, "{style}{number:digits$}.{style:#} {}{cost}", describe_moves(level, run))?;
    }
    Ok(())
}

fn draw_route(level: &Level, runs: &[(&[Move], AnsiColor)]) -> Vec<ColouredSymbol> {
    let size = level.size();
    let mut picture: Vec<ColouredSymbol> =
        level.board().symbols().iter().map(|&symbol| ColouredSymbol(symbol.into(), None)).collect();
    for (step, colour) in runs.iter().flat_map(|&(run, colour)| run.iter().map(move |step| (step, colour))) {
        for cell in step.path() {
            let ColouredSymbol(before, visited) = picture[size.index(cell)];
            let mark = match step.kind {
                _ if !level.board().tile(cell).is_ground() => before,
                _ if visited.is_some() => CROSSING_SYMBOL,
                MoveKind::Slide(way) | MoveKind::Step(way) => arrow(way, step.figure),
                MoveKind::Jump => JUMP_SYMBOL,
            };
            picture[size.index(cell)] = ColouredSymbol(mark, Some(colour));
        }
    }
    let companions = level.start().companions().map(|cell| (cell, '&'));
    for (cell, mark) in companions.chain([(level.goal(), 'G'), (level.start().cell, 'S')]) {
        picture[size.index(cell)].0 = mark;
    }
    picture
}

fn arrow(direction: Direction, figure: Figure) -> char {
    let [single, double] = match direction {
        Direction::Up => ['↑', '⇑'],
        Direction::Right => ['→', '⇒'],
        Direction::Down => ['↓', '⇓'],
        Direction::Left => ['←', '⇐'],
    };
    if figure == Figure::Hero { single } else { double }
}

/// `run` is one move, or steps that go the same way.
fn describe_moves(level: &Level, run: &[Move]) -> String {
    let (first, last) = (run[0], run[run.len() - 1]);
    let (from, to) = (first.origin(), last.target());
    let who = if first.figure == Figure::Hero { first.from.piece.name() } else { "Companion" };
    let how = match first.kind {
        MoveKind::Slide(way) => format!("slides {way} {}", count_with_noun(from.distance(to), "cell")),
        MoveKind::Step(way) => format!("walks {way} {}", count_with_noun(run.len(), "step")),
        MoveKind::Jump => "jumps".to_owned(),
    };
    let gems = last.effects(level).filter(|effect| matches!(effect, MoveEffect::GemCollected(_))).count();
    let gems = (gems > 0).then(|| format!(", picks up {}", count_with_noun(gems, "gem")));
    let others = last.effects(level).filter_map(|effect| match effect {
        MoveEffect::GemCollected(_) => None,
        MoveEffect::SentryTaken(cell) => {
            Some(format!(", takes the {}", level.board().tile(cell).to_string().to_lowercase()))
        }
        MoveEffect::GatesSwapped => Some(", pulls the lever".to_owned()),
        MoveEffect::PieceChanged(piece) => Some(format!(", becomes a {piece}")),
    });
    format!("{who} {how} from {from} to {to}{}", gems.into_iter().chain(others).collect::<String>())
}
