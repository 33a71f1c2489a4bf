//! The search for a Castle on a *plain* level, which has no companions, and only floor, walls and rough
//! ground.
//!
//! It is a breadth-first search, one *layer* (all the cells of one cost) at a time. The slides from all the
//! cells of the layer in one *block* of 8×8 cells are computed together, by bit operations on a
//! [`BlockBoard`]. The unvisited cells that the slides pass form the next layer. When the goal has a cost,
//! the route is traced back through the layers.

use super::blocks::{BlockBoard, BlockCells, FIRST_COL, LAST_COL, NextLayer};
use crate::puzzle::{Cell, Cost, Direction, Level, Tile};
use crate::solver::{Algorithm, Route, SearchObserver, Solution};

/// Solves a plain level for a Castle.
pub fn search(level: &Level, observer: &mut impl SearchObserver) -> Solution {
    let mut blocks = BlockBoard::new(level);
    let mut next = NextLayer::new(&blocks);
    let mut layer = vec![blocks.locate(level.start().cell)];
    let mut cost = 0;
    let par = loop {
        for &part in &layer {
            blocks.set_cost(part, cost);
        }
        if blocks.cost_mod_3(level.goal()).is_some() {
            break Some(cost);
        }
        if layer.is_empty() || observer.wants_to_stop() {
            break None;
        }
        for &part in &layer {
            blocks.count_expanded(part, cost, observer);
            for direction in Direction::ALL {
                slide(&blocks, part, direction, &mut next);
            }
        }
        next.drain_into(&mut layer);
        cost += 1;
    };
    let route = par.map(|par| trace_back(level, &blocks, par));
    Solution { route, expanded: blocks.expanded, algorithm: Algorithm::Bfs }
}

/// Follows the slide in `direction` from every cell of `from` through unvisited cells, across as many blocks
/// as needed, and adds the cells that are passed to `found`. A slide can end at a visited cell, because the
/// rest of the line is reached from that cell at least as cheaply.
#[inline(always)]
fn slide(blocks: &BlockBoard, from: BlockCells, direction: Direction, found: &mut NextLayer) {
    let shift = |cells: u64, steps: u32| match direction {
        Direction::Up => cells >> (8 * steps),
        Direction::Down => cells << (8 * steps),
        Direction::Left => cells >> steps,
        Direction::Right => cells << steps,
    };
    // Shifting sideways would otherwise wrap into the next row.
    let (no_wrap, to_next_block) = match direction {
        Direction::Up => (!0, -(blocks.stride as isize)),
        Direction::Down => (!0, blocks.stride as isize),
        Direction::Left => (!LAST_COL, -1),
        Direction::Right => (!FIRST_COL, 1),
    };
    let BlockCells { mut block, mut cells } = from;
    while cells != 0 {
        // Shifts by 1, 2 and 4 cells cover every distance up to 7. After each, `open` keeps only the cells at
        // the end of a line of open cells that is twice as long as that shift.
        let mut open = blocks.unvisited[block] & no_wrap;
        for steps in [1, 2, 4] {
            cells |= open & shift(cells, steps);
            open &= shift(open, steps);
        }
        found.add(block, cells & blocks.unvisited[block]);
        block = block.wrapping_add_signed(to_next_block);
        let entering = match direction {
            Direction::Up => cells << 56,
            Direction::Down => cells >> 56,
            Direction::Left => (cells & FIRST_COL) << 7,
            Direction::Right => (cells & LAST_COL) >> 7,
        };
        cells = entering & blocks.unvisited[block];
    }
}

/// Builds the route backward from the goal. The stop before a cell is in the same row or column, and costs 1
/// less.
fn trace_back(level: &Level, blocks: &BlockBoard, par: Cost) -> Route {
    let mut cost = par;
    Route::trace_back(level, par, |cell| {
        cost -= 1;
        let line = |direction| std::iter::successors(Some(cell), move |at: &Cell| Some(at.step(direction)));
        let open_line = |direction| line(direction).take_while(|&at| level.board().tile(at) != Tile::Wall);
        Direction::ALL.into_iter().flat_map(open_line).find(|&at| blocks.cost_mod_3(at) == Some(cost % 3))
    })
}
