//! The two searches for a Footman on a plain level: A* if every step costs 1, and otherwise Dijkstra's.
//!
//! A *plain* level has no companions, and only floor, walls and rough ground.
//!
//! Both use one array with a byte for each cell, which first holds the cost of entering the cell and later
//! the direction from which it was entered. Walls surround the board, so no step needs a test for the edge.

use crate::puzzle::{Cell, Cost, Direction, Level, Tile};
use crate::solver::{Algorithm, Route, SearchObserver, Solution};

/// The low bits of a cell's byte. They hold the cost of entering it, or 0 for a wall or a visited cell.
const COST_MASK: u8 = 0x0F;
/// The position of the high bits of a cell's byte. They hold 1 plus the index in [`Direction::ALL`] of the
/// step that entered the cell.
const ENTERED_SHIFT: u32 = 4;

/// A byte for each cell of the board and of the walls around it.
struct PaddedBoard {
    bytes: Vec<u8>,
    /// The number of bytes in a row.
    stride: usize,
}

impl PaddedBoard {
    fn new(level: &Level) -> Self {
        let (rows, cols) = (usize::from(level.size().rows()), usize::from(level.size().cols()));
        // One column of padding serves as both the right edge and the next row's left edge.
        let stride = cols + 1;
        let mut bytes = vec![0; stride * (rows + 2)];
        for (row, symbols) in bytes[stride..].chunks_mut(stride).zip(level.board().symbols().chunks(cols)) {
            for (byte, &symbol) in row.iter_mut().zip(symbols) {
                // A digit gives its value, floor gives 1 and a wall 0. Both `.` and `#` are below `0` in
                // ASCII.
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

    /// Returns the indices of a cell's neighbours, in the order of [`Direction::ALL`].
    fn neighbours(&self, index: usize) -> [usize; 4] {
        [index - self.stride, index + 1, index + self.stride, index - 1]
    }

    /// Builds the route backward from the goal, from the direction in which each cell was entered.
    fn trace_back(&self, level: &Level, par: Cost) -> Route {
        Route::trace_back(level, par, |cell| {
            let entered = (self.bytes[self.index(cell)] >> ENTERED_SHIFT).checked_sub(1)?;
            Some(cell.step(Direction::ALL[usize::from(entered)].opposite()))
        })
    }
}

/// Returns the byte of a cell that was entered by a step in `Direction::ALL[direction]`.
fn entered_by(direction: usize) -> u8 {
    (direction as u8 + 1) << ENTERED_SHIFT
}

/// Solves a plain level without rough ground by A*, with the Manhattan distance as the estimate.
///
/// A step toward the goal leaves the estimated total unchanged, and any other step adds 2. So two stacks
/// replace the heap: `now` for the current total, and `later` for the next.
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

/// The number of buckets, which must be more than the highest cost of a step.
const BUCKET_COUNT: usize = 16;

/// Solves a plain level with rough ground by Dijkstra's search, with a ring of buckets as the queue. A bucket
/// lists the waiting cells of one cost.
///
/// A cell costs the same from every side, so the first step into it is the cheapest, and it is queued only
/// once.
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
        // The processor cannot predict whether a neighbour is open, so this loop does not branch on that. It
        // writes every neighbour into `found`, and advances `count` only past those that are open.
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
