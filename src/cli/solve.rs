//! `castle solve`

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Instant;

use serde::Serialize;

use super::input::{Overrides, tell_notes};
use super::values::Named;
use super::{Failure, Verdict, tell};
use crate::puzzle::{Cost, Direction, Figure, Level, Move, MoveKind};
use crate::solver::{Algorithm, Cancel, CostToGo, Route, solve_with};
use crate::text::{printable, shown};

/// A longer route is drawn but not listed.
const MAX_LISTED: usize = 200;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A level in any format, or - for standard input
    file: PathBuf,
    #[command(flatten)]
    overrides: Overrides,
    /// The search to use; one that could be wrong on this level is refused
    #[arg(long, value_name = "NAME", default_value = "auto", ignore_case = true)]
    algorithm: Named<Algorithm>,
    /// Print only par, or -1 if there is no route
    #[arg(long, short, conflicts_with = "json")]
    quiet: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    cost: Option<Cost>,
    route: Vec<(u16, u16)>,
    moves: Vec<[(u16, u16); 2]>,
    algorithm: &'static str,
    expanded: u64,
    micros: u128,
}

pub(super) fn run(arguments: &Arguments, out: &mut impl Write) -> Result<Verdict, Failure> {
    let document = arguments.overrides.read(&arguments.file)?;
    tell_notes(&document.notes);
    let missing = match (document.blueprint.start, document.blueprint.goal) {
        (None, None) => Some("start or goal; give them with --from ROW,COL and --to ROW,COL"),
        (None, _) => Some("start; give it with --from ROW,COL"),
        (_, None) => Some("goal; give it with --to ROW,COL"),
        _ => None,
    };
    if let Some(missing) = missing {
        return Err(Failure::Other(format!("{}: the file has no {missing}", shown(&arguments.file))));
    }
    let level = document.level()?;

    let started = Instant::now();
    let solution =
        solve_with(&level, arguments.algorithm.0).map_err(|refusal| Failure::Other(refusal.to_string()))?;
    let micros = started.elapsed().as_micros();

    let moves =
        || solution.route.as_ref().and_then(|route| level.replay(&route.stops).ok()).unwrap_or_default();
    if arguments.quiet {
        writeln!(out, "{}", solution.par().map_or(-1, i64::from))?;
    } else if arguments.json {
        let route = solution.route.iter().flat_map(|route| &route.cells).map(|&cell| cell.into()).collect();
        let moves = moves().iter().map(|step| [step.origin().into(), step.target().into()]).collect();
        let (algorithm, expanded) = (solution.algorithm.keyword(), solution.expanded);
        serde_json::to_writer(
            &mut *out,
            &Report { cost: solution.par(), route, moves, algorithm, expanded, micros },
        )
        .map_err(io::Error::from)?;
        writeln!(out)?;
    } else if let Some(route) = &solution.route {
        draw(&level, route, &moves(), out)?;
    } else {
        writeln!(out, "{}: no route", heading(&level))?;
        out.flush()?;
        tell(document.no_route(&CostToGo::new(&level), &Cancel::default()));
    }
    Ok(if solution.route.is_some() { Verdict::Done } else { Verdict::NoRoute })
}

fn heading(level: &Level) -> String {
    format!("{} ({}, {})", printable(&level.blueprint().name, 80), level.start().piece, level.size())
}

fn draw(level: &Level, route: &Route, moves: &[Move], out: &mut impl Write) -> io::Result<()> {
    let size = level.size();
    let mut picture: Vec<char> = level.board().symbols().iter().copied().map(char::from).collect();
    let (heros, companions): (Vec<&Move>, Vec<&Move>) =
        moves.iter().partition(|step| step.figure == Figure::Hero);
    for step in companions.iter().chain(&heros) {
        let mark = match step.kind {
            MoveKind::Slide(way) | MoveKind::Step(way) => arrow(way, step.figure),
            MoveKind::Jump => '◊',
        };
        for cell in step.path().filter(|&cell| level.board().tile(cell).is_ground()) {
            picture[size.index(cell)] = mark;
        }
    }
    for cell in level.start().companions() {
        picture[size.index(cell)] = '&';
    }
    picture[size.index(level.goal())] = 'G';
    picture[size.index(level.start().cell)] = 'S';

    writeln!(out, "{}: par {}\n", heading(level), route.cost)?;
    for row in picture.chunks(usize::from(size.cols())) {
        writeln!(out, "{}", String::from_iter(row))?;
    }
    if picture.contains(&'◊') {
        writeln!(out, "\n◊ is where a jump lands.")?;
    }
    if moves.len() >= MAX_LISTED {
        return Ok(());
    }
    if level.has_companions() {
        writeln!(out, "\n& is a companion, and its arrows are double.\n")?;
        for step in moves {
            let who = if step.figure == Figure::Hero { step.from.piece.name() } else { "Companion" };
            writeln!(out, "{who:9} {} → {}", step.origin(), step.target())?;
        }
    } else {
        let stops: Vec<String> = route.cells.iter().map(ToString::to_string).collect();
        writeln!(out, "\n{}", stops.join(" → "))?;
    }
    Ok(())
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
