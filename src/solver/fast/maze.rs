//! The breadth-first searches for a Footman and for a Castle on a *plain* level with fences. A plain level has
//! no companions, and only floor, walls and rough ground.
//!
//! A maze of fences has narrow corridors, so few cells have the same cost, and the bit operations on blocks
//! that the other searches use would not help. These searches use a byte for each cell instead. A *layer* is
//! all the cells that have the same cost.

use crate::puzzle::{Cell, Cost, Direction, Level, Tile};
use crate::solver::{Algorithm, Route, SearchObserver, Solution};

/// The bits of a cell's byte that hold the [`Direction::bit`] of each side without a fence.
const OPEN_SIDES: u8 = 0x0F;
/// The position of two bits that hold the direction of the move that first entered the cell.
const ENTERED_SHIFT: u32 = 4;
/// The bit that is set for a wall, and for a cell that has been entered. A wall has no open sides.
const VISITED: u8 = 1 << 7;

/// A step into a cell: the cell's index times 4, plus the index of the step's direction.
type Step = u32;

/// A byte for each cell of the board.
struct Maze<'a> {
    level: &'a Level,
    bytes: Vec<u8>,
    /// What one step in each direction adds to a cell's index.
    strides: [isize; 4],
}

impl<'a> Maze<'a> {
    /// Returns the board of `level`, which must have fences. The outer edge counts as fenced.
    fn new(level: &'a Level) -> Self {
        let (board, cols) = (level.board(), usize::from(level.size().cols()));
        let byte = |(&fenced, &symbol): (&u8, &u8)| {
            if symbol == Tile::Wall.symbol() as u8 { VISITED } else { !fenced & OPEN_SIDES }
        };
        let mut bytes: Vec<u8> = board.fenced_sides().iter().zip(board.symbols()).map(byte).collect();
        let last_row = bytes.len() - cols;
        bytes[..cols].iter_mut().for_each(|byte| *byte &= !Direction::Up.bit());
        bytes[last_row..].iter_mut().for_each(|byte| *byte &= !Direction::Down.bit());
        for row in bytes.chunks_mut(cols) {
            row[0] &= !Direction::Left.bit();
            row[cols - 1] &= !Direction::Right.bit();
        }
        bytes[level.size().index(level.start().cell)] |= VISITED;
        Self { level, bytes, strides: [-(cols as isize), 1, cols as isize, -1] }
    }

    /// Returns the direction of the move that first entered `cell`.
    fn entered(&self, cell: Cell) -> Direction {
        Direction::ALL[usize::from(self.bytes[self.level.size().index(cell)] >> ENTERED_SHIFT) % 4]
    }

    /// Returns, for each set of open sides, the steps out of cell 0 and their number.
    fn steps_by_open_sides(&self) -> [([Step; 4], usize); 16] {
        std::array::from_fn(|sides| {
            let (mut steps, mut count) = ([0; 4], 0);
            for direction in (0..4).filter(|direction| sides >> direction & 1 == 1) {
                steps[count] = (self.strides[direction] * 4 + direction as isize) as Step;
                count += 1;
            }
            (steps, count)
        })
    }
}

/// Solves a plain level with fences and without rough ground for a Footman.
///
/// The processor cannot predict which sides of a cell are open, so the loop does not branch on that. It
/// always writes four steps to the next layer, and counts only those that are real.
pub fn search_steps<O: SearchObserver>(level: &Level, observer: &mut O) -> Solution {
    let (mut maze, size) = (Maze::new(level), level.size());
    let (start, goal, steps_out) =
        (size.index(level.start().cell), size.index(level.goal()), maze.steps_by_open_sides());
    let (first_steps, mut length) = steps_out[usize::from(maze.bytes[start] & OPEN_SIDES)];
    let mut layer = first_steps.map(|step| step.wrapping_add(start as Step * 4)).to_vec();
    let mut next_layer = Vec::new();
    let (mut cost, mut expanded) = (0, 1);
    observer.expanded(level.start().cell, 0);
    while maze.bytes[goal] & VISITED == 0 && length > 0 && !observer.wants_to_stop() {
        cost += 1;
        if next_layer.len() < 4 * length {
            next_layer.resize(8 * length, 0);
        }
        let mut next_length = 0;
        for &step in &layer[..length] {
            let (index, direction) = (step as usize / 4, step as u8 % 4);
            let byte = maze.bytes[index];
            let is_new = byte & VISITED == 0;
            let entered = byte | VISITED | (direction << ENTERED_SHIFT);
            maze.bytes[index] = std::hint::select_unpredictable(is_new, entered, byte);
            let way_back = 1 << (direction ^ 2);
            let onward = std::hint::select_unpredictable(is_new, byte & OPEN_SIDES & !way_back, 0);
            let (steps, count) = steps_out[usize::from(onward)];
            next_layer[next_length..][..4]
                .copy_from_slice(&steps.map(|offset| offset.wrapping_add(step & !3)));
            next_length += count;
            expanded += u64::from(is_new);
            if O::IS_RECORDING && is_new {
                observer.expanded(size.cell(index), cost);
            }
        }
        std::mem::swap(&mut layer, &mut next_layer);
        length = next_length;
    }
    let before = |cell: Cell| Some(cell.step(maze.entered(cell).opposite()));
    let route = (maze.bytes[goal] & VISITED != 0).then(|| Route::trace_back(level, cost, before));
    Solution { route, expanded, algorithm: Algorithm::Bfs }
}

/// Solves a plain level with fences for a Castle.
///
/// A best route turns at every stop but the last, so a cell slides on only at right angles to the slide that
/// entered it.
pub fn search_slides<O: SearchObserver>(level: &Level, observer: &mut O) -> Solution {
    const ACROSS: [u8; 2] =
        [Direction::Left.bit() | Direction::Right.bit(), Direction::Up.bit() | Direction::Down.bit()];
    let (mut maze, size) = (Maze::new(level), level.size());
    let (start, goal) = (size.index(level.start().cell), size.index(level.goal()));
    // For each cell, the number of cells that the slide which first entered it had covered.
    let mut slide_lengths = vec![0_u16; size.area()];
    let (mut layer, mut next_layer) = (vec![(start as u32, OPEN_SIDES)], Vec::new());
    let (mut cost, mut expanded): (Cost, u64) = (0, 0);
    while maze.bytes[goal] & VISITED == 0 && !layer.is_empty() && !observer.wants_to_stop() {
        expanded += layer.len() as u64;
        for (origin, allowed_sides) in layer.drain(..) {
            if O::IS_RECORDING {
                observer.expanded(size.cell(origin as usize), cost);
            }
            let mut sides = allowed_sides & maze.bytes[origin as usize];
            while sides != 0 {
                let direction = sides.trailing_zeros() as usize % 4;
                sides &= sides - 1;
                let (mut index, mut length) = (origin as usize, 0);
                while maze.bytes[index] & (1 << direction) != 0 {
                    // Closing the side behind the slide keeps any later slide from covering this line again.
                    maze.bytes[index] &= !(1 << direction);
                    index = index.wrapping_add_signed(maze.strides[direction]);
                    length += 1;
                    let byte = maze.bytes[index] & !(1 << (direction ^ 2));
                    maze.bytes[index] = byte;
                    if byte & VISITED == 0 {
                        maze.bytes[index] = byte | VISITED | ((direction as u8) << ENTERED_SHIFT);
                        slide_lengths[index] = length;
                        if byte & ACROSS[direction % 2] != 0 {
                            next_layer.push((index as u32, ACROSS[direction % 2]));
                        }
                    }
                }
            }
        }
        std::mem::swap(&mut layer, &mut next_layer);
        cost += 1;
    }
    let before = |cell: Cell| {
        let ((rows, cols), length) = (maze.entered(cell).delta(), slide_lengths[size.index(cell)] as i16);
        Some(cell.offset((-rows * length, -cols * length)))
    };
    let route = (maze.bytes[goal] & VISITED != 0).then(|| Route::trace_back(level, cost, before));
    Solution { route, expanded, algorithm: Algorithm::Rook }
}
