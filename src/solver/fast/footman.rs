//! Searches for a Footman on one padded byte array, which holds both the board and the answer.

use crate::puzzle::{Cell, Cost, Direction, Level, Tile};
use crate::solver::observer::SearchObserver;
use crate::solver::{Algorithm, Route, Solution};

/// The low bits of a cell's byte: its cost while it can still be entered, and 0 after that.
const COST_MASK: u8 = 0x0F;
/// The high bits: 1 plus the direction of the step that entered it.
const ENTERED_SHIFT: u32 = 4;

struct PaddedBoard {
    bytes: Vec<u8>,
    stride: usize,
}

impl PaddedBoard {
    fn new(level: &Level) -> Self {
        let (rows, cols) = (usize::from(level.size().rows()), usize::from(level.size().cols()));
        // One column of padding serves as both the right edge and the next row's left edge.
        let stride = cols + 1;
        let mut bytes = vec![0; stride * (rows + 2)];
        for (padded, symbols) in bytes[stride..].chunks_mut(stride).zip(level.board().symbols().chunks(cols))
        {
            for (byte, &symbol) in padded.iter_mut().zip(symbols) {
                // Digits sort after the floor's symbol, and the wall's before it.
                *byte = symbol.saturating_sub(b'0').max(u8::from(symbol != Tile::Wall.symbol() as u8));
            }
        }
        Self { bytes, stride }
    }

    fn index(&self, cell: Cell) -> usize {
        (usize::from(cell.row) + 1) * self.stride + usize::from(cell.col)
    }

    fn cell(&self, index: usize) -> Cell {
        Cell::new((index / self.stride - 1) as u16, (index % self.stride) as u16)
    }

    /// In the order of [`Direction::ALL`].
    fn neighbours(&self, index: usize) -> [usize; 4] {
        [index - self.stride, index + 1, index + self.stride, index - 1]
    }

    fn trace_back(&self, level: &Level, par: Cost) -> Route {
        Route::trace_back(level, par, |cell| {
            let entered = (self.bytes[self.index(cell)] >> ENTERED_SHIFT).checked_sub(1)?;
            Some(cell.step(Direction::ALL[usize::from(entered)].opposite()))
        })
    }
}

fn entered_by(direction: usize) -> u8 {
    (direction as u8 + 1) << ENTERED_SHIFT
}

/// A* where every step costs 1. A step toward the goal leaves the estimated total as it is and any
/// other adds 2, so two stacks replace the heap.
pub fn search_unit_cost<O: SearchObserver>(level: &Level, observer: &mut O) -> Solution {
    let mut board = PaddedBoard::new(level);
    let (start, goal) = (level.start().cell, level.goal());
    let (mut now, mut later) = (vec![(start, 0)], Vec::new());
    let (mut total, mut expanded) = (start.distance(goal), 0);
    while !now.is_empty() && !observer.wants_to_stop() {
        while let Some((cell, entered)) = now.pop() {
            let index = board.index(cell);
            if board.bytes[index] & COST_MASK == 0 {
                continue;
            }
            board.bytes[index] = entered;
            if cell == goal {
                let route = Some(board.trace_back(level, total));
                return Solution { route, expanded, algorithm: Algorithm::AStar };
            }
            expanded += 1;
            observer.expanded(cell, total - cell.distance(goal));
            let nearer = [cell.row > goal.row, cell.col < goal.col, cell.row < goal.row, cell.col > goal.col];
            for (direction, neighbour) in board.neighbours(index).into_iter().enumerate() {
                if board.bytes[neighbour] & COST_MASK != 0 {
                    let next = cell.step(Direction::ALL[direction]);
                    observer.queued(next, total - cell.distance(goal) + 1);
                    if nearer[direction] { &mut now } else { &mut later }.push((next, entered_by(direction)));
                }
            }
        }
        std::mem::swap(&mut now, &mut later);
        total += 2;
    }
    Solution { route: None, expanded, algorithm: Algorithm::AStar }
}

/// More than the dearest step.
const BUCKET_COUNT: usize = 16;

/// Dijkstra's search on a ring of buckets. A cell costs the same from every side, so the first
/// step into it is the cheapest, and it is queued exactly once.
pub fn search_rough<O: SearchObserver>(level: &Level, observer: &mut O) -> Solution {
    let mut board = PaddedBoard::new(level);
    let (start, goal) = (board.index(level.start().cell), board.index(level.goal()));
    board.bytes[start] = 0;
    let mut buckets: [Vec<u32>; BUCKET_COUNT] = Default::default();
    buckets[0].push(start as u32);
    let mut found = Vec::new();
    let (mut cost, mut expanded) = (0, 0);
    while buckets.iter().any(|bucket| !bucket.is_empty()) && !observer.wants_to_stop() {
        let bucket = &mut buckets[cost as usize % BUCKET_COUNT];
        if board.bytes[goal] & COST_MASK == 0 && bucket.contains(&(goal as u32)) {
            let route = Some(board.trace_back(level, cost));
            return Solution { route, expanded, algorithm: Algorithm::Dijkstra };
        }
        expanded += bucket.len() as u64;
        // Whether a neighbour is open is a coin toss, so this loop has no branch on it: each one
        // is written down, and the count moves on only past those that are.
        found.resize(found.len().max(4 * bucket.len()), (0, 0));
        let mut count = 0;
        for index in bucket.drain(..) {
            if O::IS_RECORDING {
                observer.expanded(board.cell(index as usize), cost);
            }
            for (direction, neighbour) in board.neighbours(index as usize).into_iter().enumerate() {
                let byte = board.bytes[neighbour];
                let is_open = byte & COST_MASK != 0;
                found[count] = (neighbour as u32, byte);
                count += usize::from(is_open);
                board.bytes[neighbour] =
                    std::hint::select_unpredictable(is_open, entered_by(direction), byte);
            }
        }
        for &(index, step) in &found[..count] {
            let total = cost + Cost::from(step);
            if O::IS_RECORDING {
                observer.queued(board.cell(index as usize), total);
            }
            buckets[total as usize % BUCKET_COUNT].push(index);
        }
        cost += 1;
    }
    Solution { route: None, expanded, algorithm: Algorithm::Dijkstra }
}
