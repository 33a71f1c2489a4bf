//! The boards that the search starts from, and the small changes that it tries.

use super::{GenerateRequest, GeneratorRng};
use crate::puzzle::{
    Blueprint, Board, Cell, Direction, Endpoint, Gate, Level, Piece, Sentry, Size, Tile, TileKind,
};

/// Each gem doubles the positions to search, and a level with much else in it needs few.
fn max_gems(request: &GenerateRequest) -> usize {
    let usual = match request.tiles.len() + 2 * request.companions {
        0..=3 => 3,
        4 => 2,
        _ => 1,
    };
    request.base_level.as_ref().map_or(usual, |shape| shape.gems().len().max(3))
}

/// So does each sentry.
fn max_sentries(request: &GenerateRequest) -> usize {
    let usual = [5, 4, 2, 1][request.companions];
    request.base_level.as_ref().map_or(usual, |shape| shape.sentries().len().max(usual))
}

/// The designed shape, or strokes of wall with the same picture upside down.
pub(super) fn initial_level(request: &GenerateRequest, dice: &mut GeneratorRng) -> Option<Level> {
    let mut plan = request
        .base_level
        .as_ref()
        .map_or_else(|| random_blueprint(request, dice), |shape| shape.blueprint().clone());
    plan.companions.truncate(request.companions);
    while plan.companions.len() < request.companions {
        plan.companions.push(random_cell(request.size, dice));
    }
    build_level(plan, request).filter(|level| request.base_level.is_some() || is_allowed(level, request))
}

fn build_level(mut plan: Blueprint, request: &GenerateRequest) -> Option<Level> {
    let Some(kept) = &request.kept_region else { return Level::new(plan).ok() };
    kept.restore(&mut plan);
    Level::new(plan).ok().filter(|level| !kept.has_extra_figure_or_goal(level))
}

fn random_blueprint(request: &GenerateRequest, dice: &mut GeneratorRng) -> Blueprint {
    let size = request.size;
    let mut plan =
        Blueprint { piece: request.piece, ..Blueprint::new(Board::from_fn(size, |_| request.open_ground())) };
    plan.start = Some(random_cell(size, dice));
    plan.goal = Some(random_cell(size, dice));
    let cells_a_stroke = if request.piece == Piece::Wizard { 5 } else { 16 };
    for _ in 0..size.area() / cells_a_stroke {
        paint_short_line(&mut plan, random_cell(size, dice), Tile::Wall, true, dice);
    }
    for &kind in &request.tiles {
        for _ in 0..1 + dice.below(2) {
            add_tile(&mut plan, kind, random_cell(size, dice), dice);
        }
    }
    plan
}

pub(super) fn mutate(
    level: &Level,
    trail: &[Cell],
    request: &GenerateRequest,
    dice: &mut GeneratorRng,
) -> Option<Level> {
    let mut plan = level.blueprint().clone();
    let (size, ground) = (level.size(), request.open_ground());
    for _ in 0..1 + dice.below(2) {
        let cell =
            if trail.is_empty() || dice.one_in(2) { random_cell(size, dice) } else { dice.pick(trail) };
        match dice.below(if request.tiles.is_empty() { 10 } else { 16 }) {
            0..=2 => {
                paint(&mut plan, cell, if level.board().tile(cell) == ground { Tile::Wall } else { ground })
            }
            3 => paint_short_line(&mut plan, cell, Tile::Wall, dice.one_in(2), dice),
            4 => paint_short_line(&mut plan, cell, ground, dice.one_in(2), dice),
            5..=6 => move_tile(&mut plan, |tile| tile == Tile::Wall, cell, ground, dice),
            7..=9 => move_figure_or_goal(&mut plan, random_cell(size, dice), dice),
            10..=12 => add_tile(&mut plan, dice.pick(&request.tiles), cell, dice),
            _ => move_tile(&mut plan, |tile| tile != ground && tile != Tile::Wall, cell, ground, dice),
        }
    }
    build_level(plan, request)
        .filter(|changed| is_allowed(changed, request) && changed.blueprint() != level.blueprint())
}

fn is_allowed(level: &Level, request: &GenerateRequest) -> bool {
    let placed = |cells: &[Cell]| cells.iter().filter(|&&cell| !request.is_kept(cell)).count();
    // A figure would hide the flag, and the flag a number.
    let goal_is_clear = level.start().figure_at(level.goal()).is_none()
        && level.board().tile(level.goal()).kind() != Some(TileKind::Rough);
    placed(level.gems()) <= max_gems(request)
        && placed(level.sentries()) <= max_sentries(request)
        && (goal_is_clear || request.is_kept(level.goal()))
        // It is legal, but a player would take it for a slip.
        && (level.check_unwatched(level.start()).is_ok() || request.is_kept(level.start().cell))
}

/// Moves the start, the goal or a companion.
fn move_figure_or_goal(plan: &mut Blueprint, to: Cell, dice: &mut GeneratorRng) {
    let choice = dice.below(plan.companions.len() as u32 + 2) as usize;
    match plan.companions.get_mut(choice) {
        Some(companion) => *companion = to,
        None => plan.set_endpoint(dice.pick(&[Endpoint::Start, Endpoint::Goal]), to),
    }
}

fn random_cell(size: Size, dice: &mut GeneratorRng) -> Cell {
    size.cell(dice.below(size.area() as u32) as usize)
}

fn paint(plan: &mut Blueprint, cell: Cell, tile: Tile) {
    if tile.is_ground() || !plan.needs_ground(cell) {
        plan.board.set(cell, tile);
    }
}

/// A short line, and if `mirrored` its twin through the centre.
fn paint_short_line(
    plan: &mut Blueprint,
    mut cell: Cell,
    tile: Tile,
    mirrored: bool,
    dice: &mut GeneratorRng,
) {
    let (size, direction) = (plan.board.size(), dice.pick(&Direction::ALL));
    for _ in 0..1 + dice.below(3) {
        if size.contains(cell) {
            paint(plan, cell, tile);
            if mirrored {
                paint(plan, Cell::new(size.rows() - 1 - cell.row, size.cols() - 1 - cell.col), tile);
            }
        }
        cell = cell.step(direction);
    }
}

fn add_tile(plan: &mut Blueprint, kind: TileKind, cell: Cell, dice: &mut GeneratorRng) {
    let tile = match kind {
        TileKind::Wall => Tile::Wall,
        TileKind::Gem => Tile::Gem,
        TileKind::Moat => Tile::Moat,
        TileKind::Rough => Tile::rough(dice.pick(&[2, 3, 3, 4, 5])),
        TileKind::OneWay => Tile::OneWay(dice.pick(&Direction::ALL)),
        TileKind::Gate => {
            dice.pick(&[Tile::Lever, Tile::Gate(Gate::Shut), Tile::Gate(Gate::Shut), Tile::Gate(Gate::Open)])
        }
        TileKind::Shrine => Tile::Shrine(dice.pick(&Piece::ALL)),
        TileKind::Sentry => Tile::Sentry(dice.pick(&Sentry::ALL)),
        // Where the ground is ice, it is a patch of floor that changes things.
        TileKind::Ice if plan.board.tile(cell) == Tile::Ice => Tile::Floor,
        TileKind::Ice => Tile::Ice,
    };
    paint(plan, cell, tile);
    // Water and mud read as landscape when they come in patches.
    if matches!(kind, TileKind::Moat | TileKind::Rough) && !dice.one_in(3) {
        for offset in [(0, 1), (1, 0), (1, 1)] {
            paint(plan, cell.offset(offset), tile);
        }
    }
}

/// Moves one of the tiles that `is_one`, or now and then takes it away.
fn move_tile(
    plan: &mut Blueprint,
    is_one: impl Fn(Tile) -> bool,
    to: Cell,
    ground: Tile,
    dice: &mut GeneratorRng,
) {
    let tiles: Vec<(Cell, Tile)> = plan.board.tiles().filter(|&(_, tile)| is_one(tile)).collect();
    if !tiles.is_empty() {
        let (from, tile) = dice.pick(&tiles);
        paint(plan, from, ground);
        if !dice.one_in(4) {
            paint(plan, to, tile);
        }
    }
}
