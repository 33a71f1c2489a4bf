//! The method of the best-known solvers for Ricochet Robots, written from its description: iterative
//! deepening with a table of the moves that were left at each position.
//!
//! It cuts off a branch when the hero could not reach the goal even if it could stop anywhere. When that
//! bound equals the moves that are left, it moves only the hero. The companions are sorted in the table's
//! key. The table is kept from one depth to the next, and uses open addressing with one word for each entry.

use std::collections::VecDeque;

use castle_grid::{Cell, Cost, Direction, Level, Tile};

const DIRECTIONS: [Direction; 4] = [Direction::Up, Direction::Right, Direction::Down, Direction::Left];
/// The hero, and then three companions. A cell is `32 * row + col`.
type Figures = [u16; 4];

struct Search {
    /// For each cell and direction, where a slide ends if no figure is in the way.
    wall_stops: Box<[[u16; 4]; 1024]>,
    /// For each cell, the moves that the hero needs if it can stop anywhere.
    bounds: Box<[u8; 1024]>,
    /// Each entry is a key times 256, plus the most moves that were left there. 0 is a free slot.
    table: Vec<u64>,
    entry_count: usize,
}

/// Returns the par of a level of ice and fences that has three companions and a route.
pub fn par(level: &Level) -> Cost {
    let mut search = Search::new(level);
    let mut cells = std::iter::once(level.start().cell()).chain(level.start().companions());
    let start: Figures =
        std::array::from_fn(|_| index(cells.next().expect("the level has three companions")));
    (0..u8::MAX).find(|&depth| search.can_win(start, depth)).expect("the level has a route").into()
}

fn index(cell: Cell) -> u16 {
    cell.row * 32 + cell.col
}

/// Returns the cells of a slide on a board without figures.
fn line(level: &Level, from: Cell, direction: Direction) -> impl Iterator<Item = Cell> {
    let (rows, cols) = [(-1, 0), (0, 1), (1, 0), (0, -1)][direction as usize];
    let step = move |&cell: &Cell| {
        let next = Cell::new(cell.row.wrapping_add_signed(rows), cell.col.wrapping_add_signed(cols));
        (!level.board().has_fence(cell, direction) && level.board().tile(next) != Tile::Wall).then_some(next)
    };
    std::iter::successors(step(&from), step)
}

impl Search {
    fn new(level: &Level) -> Self {
        let (size, mut wall_stops) = (level.board().size(), Box::new([[0; 4]; 1024]));
        for cell in (0..size.rows()).flat_map(|row| (0..size.cols()).map(move |col| Cell::new(row, col))) {
            wall_stops[usize::from(index(cell))] =
                DIRECTIONS.map(|way| index(line(level, cell, way).last().unwrap_or(cell)));
        }
        let mut bounds = Box::new([u8::MAX; 1024]);
        bounds[usize::from(index(level.goal()))] = 0;
        let mut queue = VecDeque::from([(level.goal(), 0)]);
        while let Some((cell, moves)) = queue.pop_front() {
            for other in DIRECTIONS.into_iter().flat_map(|way| line(level, cell, way)) {
                if bounds[usize::from(index(other))] == u8::MAX {
                    bounds[usize::from(index(other))] = moves + 1;
                    queue.push_back((other, moves + 1));
                }
            }
        }
        Self { wall_stops, bounds, table: vec![0; 1 << 12], entry_count: 0 }
    }

    fn bound(&self, hero: u16) -> u8 {
        self.bounds[usize::from(hero) % 1024]
    }

    fn can_win(&mut self, figures: Figures, moves_left: u8) -> bool {
        let bound = self.bound(figures[0]);
        if bound == 0 {
            return true;
        } else if bound > moves_left || (bound < moves_left && !self.record(figures, moves_left)) {
            // A branch in which only the hero moves is quicker to search again than to look up.
            return false;
        }
        let movers = if bound == moves_left { 1 } else { figures.len() };
        for mover in 0..movers {
            for stop in self.stops(figures, figures[mover]) {
                let mut after = figures;
                after[mover] = stop;
                if stop != figures[mover]
                    && self.bound(after[0]) < moves_left
                    && self.can_win(after, moves_left - 1)
                {
                    return true;
                }
            }
        }
        false
    }

    /// Returns where the figure on `from` stops in each direction.
    #[inline(always)]
    fn stops(&self, figures: Figures, from: u16) -> [u16; 4] {
        let [mut up, mut right, mut down, mut left] = self.wall_stops[usize::from(from) % 1024];
        for other in figures {
            let is_in_column = (other ^ from).is_multiple_of(32);
            up = if is_in_column & (other < from) { up.max(other + 32) } else { up };
            down = if is_in_column & (other > from) { down.min(other - 32) } else { down };
            left = if other < from { left.max(other + 1) } else { left };
            right = if other > from { right.min(other - 1) } else { right };
        }
        [up, right, down, left]
    }

    /// Stores `moves_left` for the position. Returns `false` if it has been searched with as many moves.
    fn record(&mut self, [hero, a, b, c]: Figures, moves_left: u8) -> bool {
        let (low, high) = (a.min(b), a.max(b));
        let sorted = [hero, low.min(c), high.min(low.max(c)), high.max(c)];
        let entry =
            sorted.iter().fold(0, |key, &cell| key << 10 | u64::from(cell)) << 8 | u64::from(moves_left);
        let slot = find_slot(&self.table, entry);
        if self.table[slot] >= entry {
            return false;
        }
        self.entry_count += usize::from(self.table[slot] == 0);
        self.table[slot] = entry;
        if 2 * self.entry_count > self.table.len() {
            let mut larger = vec![0; 2 * self.table.len()];
            for &entry in self.table.iter().filter(|&&entry| entry != 0) {
                let slot = find_slot(&larger, entry);
                larger[slot] = entry;
            }
            self.table = larger;
        }
        true
    }
}

/// Returns the slot that has the key of `entry`, or else the free slot where it belongs.
fn find_slot(table: &[u64], entry: u64) -> usize {
    let hash = (entry >> 8).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let mut slot = (hash >> (64 - table.len().ilog2())) as usize;
    while table[slot] != 0 && table[slot] >> 8 != entry >> 8 {
        slot = (slot + 1) & (table.len() - 1);
    }
    slot
}
