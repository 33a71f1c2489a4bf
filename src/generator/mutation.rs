//! The boards that the search starts from, and the small changes that it tries.

use super::{Dice, Request};
use crate::puzzle::{Blueprint, Board, Cell, Direction, Endpoint, Gate, Level, Piece, Size, Tile, TileKind};

/// Each gem doubles the positions to search, and a level with many kinds of tile needs few.
fn most_gems(request: &Request) -> usize {
    let usual = match request.tiles.len() {
        0..=3 => 3,
        4 => 2,
        _ => 1,
    };
    request.shape.as_ref().map_or(usual, |shape| shape.gems().len().max(3))
}

/// The designed shape, or strokes of wall with the same picture upside down.
pub(super) fn first_level(request: &Request, dice: &mut Dice) -> Option<Level> {
    if request.shape.is_some() {
        return request.shape.clone();
    }
    let size = request.size;
    let mut plan =
        Blueprint { piece: request.piece, ..Blueprint::new(Board::from_fn(size, |_| Tile::Floor)) };
    plan.start = Some(any_cell(size, dice));
    plan.goal = Some(any_cell(size, dice));
    let cells_a_stroke = if request.piece == Piece::Wizard { 5 } else { 16 };
    for _ in 0..size.area() / cells_a_stroke {
        stroke(&mut plan, any_cell(size, dice), Tile::Wall, true, dice);
    }
    for &kind in &request.tiles {
        for _ in 0..1 + dice.below(2) {
            add(&mut plan, kind, any_cell(size, dice), dice);
        }
    }
    checked(plan, request)
}

pub(super) fn mutate(level: &Level, trail: &[Cell], request: &Request, dice: &mut Dice) -> Option<Level> {
    let mut plan = level.blueprint().clone();
    let size = level.size();
    for _ in 0..1 + dice.below(2) {
        let cell = if trail.is_empty() || dice.one_in(2) { any_cell(size, dice) } else { dice.pick(trail) };
        match dice.below(if request.tiles.is_empty() { 8 } else { 14 }) {
            0..=2 => paint(
                &mut plan,
                cell,
                if level.board().tile(cell) == Tile::Floor { Tile::Wall } else { Tile::Floor },
            ),
            3..=4 => stroke(&mut plan, cell, Tile::Wall, dice.one_in(2), dice),
            5..=6 => stroke(&mut plan, cell, Tile::Floor, dice.one_in(2), dice),
            7 => plan.set_endpoint(dice.pick(&[Endpoint::Start, Endpoint::Goal]), any_cell(size, dice)),
            8..=10 => add(&mut plan, dice.pick(&request.tiles), cell, dice),
            _ => move_special_tile(&mut plan, cell, dice),
        }
    }
    checked(plan, request).filter(|changed| changed != level)
}

fn checked(plan: Blueprint, request: &Request) -> Option<Level> {
    Level::new(plan)
        .ok()
        .filter(|level| level.gems().len() <= most_gems(request) && level.start().cell != level.goal())
}

fn any_cell(size: Size, dice: &mut Dice) -> Cell {
    size.cell(dice.below(size.area() as u32) as usize)
}

fn paint(plan: &mut Blueprint, cell: Cell, tile: Tile) {
    if !plan.is_endpoint(cell) {
        plan.board.set(cell, tile);
    }
}

/// A short line, and if `mirrored` its twin through the centre.
fn stroke(plan: &mut Blueprint, mut cell: Cell, tile: Tile, mirrored: bool, dice: &mut Dice) {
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

fn add(plan: &mut Blueprint, kind: TileKind, cell: Cell, dice: &mut Dice) {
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
    };
    paint(plan, cell, tile);
    // Water and mud read as landscape when they come in patches.
    if matches!(kind, TileKind::Moat | TileKind::Rough) && !dice.one_in(3) {
        for offset in [(0, 1), (1, 0), (1, 1)] {
            paint(plan, cell.offset(offset), tile);
        }
    }
}

fn move_special_tile(plan: &mut Blueprint, to: Cell, dice: &mut Dice) {
    let special: Vec<(Cell, Tile)> =
        plan.board.tiles().filter(|(_, tile)| !matches!(tile, Tile::Floor | Tile::Wall)).collect();
    if !special.is_empty() {
        let (from, tile) = dice.pick(&special);
        paint(plan, from, Tile::Floor);
        if !dice.one_in(4) {
            paint(plan, to, tile);
        }
    }
}
