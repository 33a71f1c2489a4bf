//! The search for a Wizard on a *plain* level, which has no companions, and only floor, walls and rough
//! ground.
//!
//! A Wizard's steps cost 0 and its jumps cost 1, so the search repeats two stages. First it *floods*: every
//! cell that steps can reach gets the current cost. Then it jumps from all those cells, and the unvisited
//! cells where it lands start the next flood. Both stages work on a *block* of 8×8 cells at a time: see
//! [`BlockBoard`].

use std::collections::VecDeque;

use super::blocks::{BlockBoard, BlockCells, FIRST_COL, LAST_COL, NextLayer};
use crate::puzzle::{Cell, Cost, Direction, Level};
use crate::solver::{Algorithm, Route, SearchObserver, Solution};

/// Solves a plain level for a Wizard.
pub fn search(level: &Level, observer: &mut impl SearchObserver) -> Solution {
    let mut blocks = BlockBoard::new(level);
    let (mut seeds, mut flooded) = (NextLayer::new(&blocks), NextLayer::new(&blocks));
    let mut parts = vec![blocks.locate(level.start().cell)];
    let mut cost = 0;
    let par = loop {
        if parts.is_empty() || observer.wants_to_stop() {
            break None;
        }
        while !parts.is_empty() {
            for &part in &parts {
                let filled = flood(&blocks, part, &mut seeds);
                blocks.set_cost(filled, cost);
                flooded.add(filled.block, filled.cells);
            }
            seeds.drain_into(&mut parts);
        }
        flooded.drain_into(&mut parts);
        for &part in &parts {
            blocks.count_expanded(part, cost, observer);
            jump(&blocks, part, &mut seeds);
        }
        if blocks.cost_mod_3(level.goal()).is_some() {
            break Some(cost);
        }
        seeds.drain_into(&mut parts);
        cost += 1;
    };
    let route = par.map(|par| trace_back(level, &blocks, par));
    Solution { route, expanded: blocks.expanded, algorithm: Algorithm::ZeroOne }
}

/// Returns the unvisited cells that steps reach from `seed` within its block. Adds the cells that steps reach
/// in neighbouring blocks to `spilled`.
#[inline]
fn flood(blocks: &BlockBoard, seed: BlockCells, spilled: &mut NextLayer) -> BlockCells {
    let BlockCells { block, cells } = seed;
    let open = blocks.unvisited[block];
    let grow = |c: u64| (c | c << 8 | c >> 8 | (c << 1) & !FIRST_COL | (c >> 1) & !LAST_COL) & open;
    let mut cells = cells & open;
    loop {
        // Most regions are small. Several steps between checks avoid a loop exit that is hard to predict.
        let grown = grow(grow(grow(cells)));
        cells = grow(grown);
        if cells == grown {
            break;
        }
    }
    let mut spill = |block: usize, cells: u64| spilled.add(block, cells & blocks.unvisited[block]);
    spill(block - blocks.stride, cells << 56);
    spill(block + blocks.stride, cells >> 56);
    spill(block - 1, (cells & FIRST_COL) << 7);
    spill(block + 1, (cells & LAST_COL) >> 7);
    BlockCells { block, cells }
}

/// Adds to `found` the unvisited cells within two rows and two columns of any cell of `from`.
#[inline]
fn jump(blocks: &BlockBoard, from: BlockCells, found: &mut NextLayer) {
    let cols = |mask: u8| FIRST_COL * u64::from(mask);
    let c = from.cells;
    // Spread the cells sideways, into this block and its two neighbours, and then each of those up and down.
    let left = (c << 7) & cols(0x80) | (c << 6) & cols(0xC0);
    let right = (c >> 7) & cols(0x01) | (c >> 6) & cols(0x03);
    let middle =
        c | (c << 1) & cols(0xFE) | (c << 2) & cols(0xFC) | (c >> 1) & cols(0x7F) | (c >> 2) & cols(0x3F);
    for (block, c) in [(from.block - 1, left), (from.block, middle), (from.block + 1, right)] {
        let mut land = |block: usize, cells: u64| found.add(block, cells & blocks.unvisited[block]);
        land(block - blocks.stride, c << 56 | c << 48);
        land(block, c | c << 8 | c << 16 | c >> 8 | c >> 16);
        land(block + blocks.stride, c >> 56 | c >> 48);
    }
}

/// Builds the route backward from the goal. In each region of cells that steps connect, a breadth-first
/// search finds the nearest cell that can be reached by a jump from a cheaper region.
fn trace_back(level: &Level, blocks: &BlockBoard, par: Cost) -> Route {
    let size = level.size();
    // For each cell walked, 1 plus the direction that leads back toward the goal.
    let mut onward = vec![0_u8; size.area()];
    let mut queue = VecDeque::new();
    let mut cells = Vec::new();
    let mut entry = level.goal();
    for cost in (0..=par).rev() {
        let take_off = |cell: Cell| match cost {
            0 => (cell == level.start().cell).then_some(cell),
            _ => (-2..=2)
                .flat_map(|rows| (-2..=2).map(move |cols| cell.offset((rows, cols))))
                .find(|&origin| blocks.cost_mod_3(origin) == Some((cost - 1) % 3)),
        };
        queue.clear();
        queue.push_back(entry);
        while let Some(cell) = queue.pop_front() {
            if let Some(origin) = take_off(cell) {
                let back = |&at: &Cell| {
                    (at != entry).then(|| at.step(Direction::ALL[usize::from(onward[size.index(at)] - 1)]))
                };
                let walked = cells.len();
                cells.extend(std::iter::successors(Some(cell), back));
                cells[walked..].reverse();
                entry = origin;
                break;
            }
            for direction in Direction::ALL {
                let next = cell.step(direction);
                if blocks.cost_mod_3(next).is_some() && onward[size.index(next)] == 0 {
                    onward[size.index(next)] = direction.opposite() as u8 + 1;
                    queue.push_back(next);
                }
            }
        }
    }
    cells.reverse();
    Route::from_cells(par, cells)
}
