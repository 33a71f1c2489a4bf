//! The breadth-first searches for a Footman and for a Castle on a *plain* level with fences. A plain level
//! has no companions, and only floor, walls and rough ground.
//!
//! A maze of fences has narrow corridors, so few cells have the same cost, and the bit operations on blocks
//! that the other searches use would not help. These searches use a byte for each cell instead. A *layer* is
//! all the cells that have the same cost.
//!
//! A direction is its index in [`Direction::ALL`]: up, right, down, left. So `direction ^ 2` is the opposite.

use std::hint::select_unpredictable;

use crate::puzzle::{Cost, Direction, Level, Tile};
use crate::solver::{Algorithm, Route, SearchObserver, Solution};

/// The bits of a cell's byte that hold the [`Direction::bit`] of each side without a fence.
const OPEN_SIDES: u8 = 0x0F;
/// The lower of the two bits that hold the direction of the move that first entered the cell.
const ENTERED_SHIFT: u32 = 4;
/// The bit that is set if a Castle's cost to reach the cell is odd.
const ODD_COST: u8 = 1 << 6;
/// The bit that is set for a wall, and for a cell that has been entered. A wall has no open sides.
const VISITED: u8 = 1 << 7;

/// A step into a cell: the cell's index times 4, plus the index of the step's direction.
type Step = u32;

/// A byte for each cell of the board.
struct CellBytes<'a> {
    level: &'a Level,
    bytes: Vec<u8>,
    /// What one step in each direction adds to a cell's index.
    strides: [isize; 4],
}

impl<'a> CellBytes<'a> {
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

    /// Builds a Castle's route backward from the goal, which must have been entered for `par`.
    ///
    /// A cell that a slide passes costs the same as the slide's last cell, or 1 less. So the slide can have
    /// started on the first cell behind it whose cost is odd if the last cell's is even, or the reverse.
    fn trace_slides(&self, par: Cost) -> Route {
        let byte_at = |cell| self.bytes[self.level.size().index(cell)];
        Route::trace_back(self.level, par, |last| {
            let back = Direction::ALL[usize::from(byte_at(last) >> ENTERED_SHIFT) % 4].opposite();
            let mut line = std::iter::successors(Some(last), |cell| Some(cell.step(back)));
            line.find(|&cell| (byte_at(cell) ^ byte_at(last)) & ODD_COST != 0)
        })
    }

    /// Builds a Footman's route backward from the goal, which must have been entered.
    fn trace_steps(&self) -> Route {
        let (size, steps_back) =
            (self.level.size(), Direction::ALL.map(|direction| direction.opposite().delta()));
        let (mut cell, start) = (self.level.goal(), size.index(self.level.start().cell));
        // The index is followed beside the cell, because computing it would make each step wait longer.
        let (mut index, mut cells) = (size.index(cell), vec![cell]);
        while index != start {
            let entered = usize::from(self.bytes[index] >> ENTERED_SHIFT) % 4;
            index = index.wrapping_add_signed(-self.strides[entered]);
            cell = cell.offset(steps_back[entered]);
            cells.push(cell);
        }
        cells.reverse();
        Route::from_cells(cells.len() as Cost - 1, cells)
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
/// The processor cannot predict which sides of a cell are open, or where a layer ends, so the inner loop does
/// not branch on either. It always writes four steps to the queue, and counts only those that are real.
pub fn search_steps<O: SearchObserver>(level: &Level, observer: &mut O) -> Solution {
    /// The free places that the queue gets each time that it is nearly full.
    const QUEUE_ROOM: usize = 2048;
    let (mut maze, size) = (CellBytes::new(level), level.size());
    let (start, goal) = (size.index(level.start().cell), size.index(level.goal()));
    let steps_out = maze.steps_by_open_sides();
    let (first_steps, mut length) = steps_out[usize::from(maze.bytes[start] & OPEN_SIDES)];
    let mut queue = first_steps.map(|step| step.wrapping_add(start as Step * 4)).to_vec();
    // Only a recording needs the cost of each cell, and so the number of steps that are left in the layer.
    let (mut expanded, mut cost, mut left_in_layer) = (1, 1, length);
    observer.expanded(level.start().cell, 0);
    while maze.bytes[goal] & VISITED == 0 && length > 0 && !observer.wants_to_stop() {
        queue.resize(queue.len().max(2 * length + QUEUE_ROOM), 0);
        let (bytes, mut head) = (&mut maze.bytes[..], 0);
        while head < length && bytes[goal] & VISITED == 0 {
            let step = queue[head];
            let Some(free_places) = queue.get_mut(length..length + 4) else { break };
            let (index, direction) = (step as usize / 4, step as u8 % 4);
            let byte = bytes[index];
            let is_new = byte & VISITED == 0;
            bytes[index] = select_unpredictable(is_new, byte | VISITED | (direction << ENTERED_SHIFT), byte);
            let way_back = 1 << (direction ^ 2);
            let onward = select_unpredictable(is_new, byte & OPEN_SIDES & !way_back, 0);
            let (steps, count) = steps_out[usize::from(onward)];
            free_places.copy_from_slice(&steps.map(|offset| offset.wrapping_add(step & !3)));
            head += 1;
            length += count;
            expanded += u64::from(is_new);
            if O::IS_RECORDING {
                if is_new {
                    observer.expanded(size.cell(index), cost);
                }
                left_in_layer -= 1;
                if left_in_layer == 0 {
                    (cost, left_in_layer) = (cost + 1, length - head);
                }
            }
        }
        queue.copy_within(head..length, 0);
        length -= head;
    }
    let route = (maze.bytes[goal] & VISITED != 0).then(|| maze.trace_steps());
    Solution { route, expanded, algorithm: Algorithm::Bfs }
}

/// Solves a plain level with fences for a Castle.
///
/// It follows each slide step by step, in the same way as [`search_steps`]. A step straight on stays in the
/// current layer, and a step to either side begins a slide of the next layer.
pub fn search_slides<O: SearchObserver>(level: &Level, observer: &mut O) -> Solution {
    let (mut maze, size) = (CellBytes::new(level), level.size());
    let (start, goal) = (size.index(level.start().cell), size.index(level.goal()));
    let steps_out = maze.steps_by_open_sides();
    let (first_steps, mut length) = steps_out[usize::from(maze.bytes[start] & OPEN_SIDES)];
    let mut layer = first_steps.map(|step| step.wrapping_add(start as Step * 4)).to_vec();
    let (mut next_layer, mut cost, mut expanded) = (Vec::new(), 0, 1);
    observer.expanded(level.start().cell, 0);
    while maze.bytes[goal] & VISITED == 0 && length > 0 && !observer.wants_to_stop() {
        cost += 1;
        let (bytes, mut next_length) = (&mut maze.bytes[..], 0);
        let first_entry = VISITED | (u8::from(cost % 2 == 1) * ODD_COST);
        // The layer is a stack, and the step straight on replaces the step that was taken from it.
        while let Some(top) = length.checked_sub(1) {
            let step = layer[top];
            let (index, direction) = (step as usize / 4, step as u8 % 4);
            let (byte, ahead, behind) = (bytes[index], 1 << direction, 1 << (direction ^ 2));
            // A slide closes each side through which it enters, so that no later slide covers the same line
            // again.
            let open_sides = select_unpredictable(byte & behind != 0, byte & OPEN_SIDES, 0);
            let is_new = byte & VISITED == 0;
            let entered = select_unpredictable(is_new, first_entry | (direction << ENTERED_SHIFT), 0);
            bytes[index] = (byte | entered) & !behind;
            layer[top] = step.wrapping_add((maze.strides[usize::from(direction)] * 4) as Step);
            length = top + usize::from(open_sides & ahead != 0);

            let turns = select_unpredictable(is_new, open_sides & !(ahead | behind), 0);
            let (steps, count) = steps_out[usize::from(turns)];
            if next_layer.len() < next_length + 4 {
                next_layer.resize(2 * next_length + 4, 0);
            }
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
    let route = (maze.bytes[goal] & VISITED != 0).then(|| maze.trace_slides(cost));
    Solution { route, expanded, algorithm: Algorithm::Bfs }
}
