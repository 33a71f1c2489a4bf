//! The rules of the tiles, worked out once for each cell so that a search only has to read a few bytes.
//!
//! Each gem and each sentry has a *state bit* in a position's [`StateBits`]. It is set once the hero has
//! collected the gem or captured the sentry.

use super::ice::{CellMask, IceShortcut};
use crate::puzzle::{
    Board, Cell, CellId, Cost, Direction, JUMP_OFFSETS, Level, Passability, Piece, StateBits, StopEffect,
    Tile, TileKind,
};

/// The ways into and out of one cell. A set of directions has a bit for each direction.
#[derive(Clone, Copy, Default)]
pub struct CellLinks {
    /// In the low four bits, the directions in which a move can leave the cell. In the high four, the
    /// directions in which a move can be travelling when it enters.
    directions: u8,
    /// In the low four bits, the directions in which the next cell is adjacent, with no moat between. The
    /// next bit is [`SPECIAL_CELL_FLAG`].
    flags: u8,
    /// A bit for each sentry that sees the cell if no figure or other sentry is in the way.
    pub threats: u8,
    /// The index of the cell's tile in [`TileTable::properties`].
    properties_index: u8,
}

impl CellLinks {
    /// Returns whether the tiles allow a move in `direction` out of the cell.
    #[inline(always)]
    pub fn has_exit(self, direction: Direction) -> bool {
        self.directions & direction.bit() != 0
    }

    /// Returns whether the tiles allow a move in `direction` into the cell.
    #[inline(always)]
    pub fn has_entry(self, direction: Direction) -> bool {
        self.directions & (direction.bit() << 4) != 0
    }

    /// Returns whether the next cell in `direction` touches this one, as a step requires.
    #[inline(always)]
    pub fn is_adjacent(self, direction: Direction) -> bool {
        self.flags & direction.bit() != 0
    }

    /// Returns whether the hero can always stop here safely, and doing so changes only its cell.
    #[inline(always)]
    pub fn is_ordinary(self) -> bool {
        self.flags & SPECIAL_CELL_FLAG == 0
    }
}

/// Marks a cell that has the goal, a gem or a tile with an effect, or that a sentry may see.
const SPECIAL_CELL_FLAG: u8 = 1 << 4;

/// What the rules say about one tile.
#[derive(Clone, Copy, Default)]
pub struct TileProperties {
    /// The state bit of its gem, or 0.
    pub gem_bit: StateBits,
    /// The state bit of its sentry, or 0.
    pub sentry_bit: StateBits,
    pub stop_effect: Option<StopEffect>,
    /// Whether it is ice, on which a slide can end only if it is blocked.
    pub is_slippery: bool,
    /// The directions in which it may be entered and left.
    passes: u8,
    /// Whether a jump may start or end on it.
    can_jump: bool,
    /// What a step onto it costs each piece.
    step_costs: [u8; Piece::ALL.len()],
}

impl TileProperties {
    fn of(tile: Tile, swapped: bool) -> Self {
        let (passability, anywhere) = (tile.passability(swapped), Cell::default());
        let can_pass = |&direction: &Direction| passability.check_pass(anywhere, direction).is_ok();
        let passes = Direction::ALL.into_iter().filter(can_pass);
        Self {
            stop_effect: tile.stop_effect(),
            is_slippery: passability == Passability::Slippery,
            passes: if tile.can_hold_figure() { passes.map(Direction::bit).sum() } else { 0 },
            can_jump: passability.check_jump(anywhere).is_ok(),
            step_costs: Piece::ALL.map(|piece| piece.straight_move_cost(tile) as u8),
            ..Self::default()
        }
    }

    /// Returns whether a sentry still stands here.
    #[inline(always)]
    pub fn has_sentry(&self, state: StateBits) -> bool {
        self.sentry_bit & !state != 0
    }

    /// Returns what a step onto the tile costs `piece`.
    #[inline(always)]
    pub fn step_cost(&self, piece: Piece) -> Cost {
        self.step_costs[piece as usize].into()
    }
}

/// The index of the first gem or sentry in [`TileTable::properties`]. Map characters are ASCII, so they use
/// only lower indices.
const FIRST_ITEM_INDEX: u8 = 128;

/// The links and the tile of every cell, for one state of the gates.
pub struct TileTable {
    links: Vec<CellLinks>,
    /// An entry for each map character, and then one for each gem and each sentry.
    properties: Box<[TileProperties; 256]>,
    /// For each cell, a bit for each jump that the board allows: see `jumps.rs`. Empty if no piece can jump.
    pub jumps: Vec<u32>,
    /// The shortcut for each cell and direction. Empty unless the level has both ice and companions, because
    /// otherwise building it takes more time than it saves.
    ice_shortcuts: Vec<[IceShortcut; 4]>,
}

impl TileTable {
    /// Builds the table. `neighbours` is the [`neighbour_table`], and `swapped` says whether a lever has
    /// swapped the open and the shut gates.
    pub fn new(level: &Level, neighbours: &[[CellId; 4]], swapped: bool) -> Self {
        let (numbering, symbols) = (level.numbering(), level.board().symbols());
        let unlinked = |symbol| CellLinks { properties_index: symbol, ..CellLinks::default() };
        let links = if level.has_companions() {
            let symbol = |id| symbols[level.size().index(numbering.cell(id))];
            (0..numbering.cell_id_count()).map(symbol).map(unlinked).collect()
        } else {
            symbols.iter().copied().map(unlinked).collect()
        };
        let properties = Box::new([TileProperties::default(); 256]);
        let mut table = Self { links, properties, jumps: Vec::new(), ice_shortcuts: Vec::new() };
        table.fill_properties(level, swapped);
        if neighbours.is_empty() {
            table.link_adjacent_cells(level.board());
        } else {
            table.link_neighbours(level, neighbours);
        }
        table.mark_threats(level, swapped);
        table.mark_special_cells(numbering.cell_id(level.goal()));
        if level.pieces().iter().any(|piece| piece.can_jump()) {
            table.find_jumps(level);
        }
        if level.has_companions() && level.has_tile_kind(TileKind::Ice) {
            let shortcuts = |id| Direction::ALL.map(|way| IceShortcut::new(&table, neighbours, id, way));
            table.ice_shortcuts = (0..neighbours.len() as CellId).map(shortcuts).collect();
        }
        table
    }

    /// Returns the furthest cell that a slide from the cell `id` is certain to reach without a chance to
    /// stop. That may be `id` itself.
    #[inline(always)]
    pub fn skip_ice(&self, id: CellId, direction: Direction, figures: CellMask) -> CellId {
        let shortcuts = self.ice_shortcuts.get(id as usize);
        shortcuts.map_or(id, |shortcuts| shortcuts[direction as usize].skip(id, figures))
    }

    #[inline(always)]
    pub fn links(&self, id: CellId) -> CellLinks {
        self.links[id as usize]
    }

    #[inline(always)]
    pub fn properties(&self, id: CellId) -> &TileProperties {
        &self.properties[usize::from(self.links(id).properties_index)]
    }

    fn fill_properties(&mut self, level: &Level, swapped: bool) {
        let numbering = level.numbering();
        for &tile in level.distinct_tiles() {
            self.properties[tile.symbol() as usize] = TileProperties::of(tile, swapped);
        }
        for (index, &cell) in (FIRST_ITEM_INDEX..).zip(level.gems().iter().chain(level.sentries())) {
            self.links[numbering.cell_id(cell) as usize].properties_index = index;
            self.properties[usize::from(index)] = TileProperties {
                gem_bit: numbering.gem_bits(level.gem_at(cell)),
                sentry_bit: numbering.sentry_bits(level.sentry_at(cell)),
                ..TileProperties::of(level.board().tile(cell), swapped)
            };
        }
    }

    /// Links each cell to the cells that `neighbours` gives for it.
    fn link_neighbours(&mut self, level: &Level, neighbours: &[[CellId; 4]]) {
        let numbering = level.numbering();
        for direction in [Direction::Right, Direction::Down] {
            for (id, next) in (0..).zip(neighbours).map(|(id, next)| (id, next[direction as usize])) {
                if next != id {
                    let is_adjacent = numbering.cell(id).step(direction) == numbering.cell(next);
                    self.link(id, next, direction, is_adjacent);
                }
            }
        }
    }

    /// Links each cell to the adjacent cells that no fence separates from it. A cell's id must be its index
    /// on the board.
    fn link_adjacent_cells(&mut self, board: &Board) {
        let (rows, cols) = (CellId::from(board.size().rows()), CellId::from(board.size().cols()));
        for row in 0..rows {
            for col in 0..cols {
                let id = row * cols + col;
                // One look-up gives both sides. The generator builds very many of these tables.
                let fenced_sides = board.fenced_sides().get(id as usize).copied().unwrap_or(0);
                if col + 1 < cols && fenced_sides & Direction::Right.bit() == 0 {
                    self.link(id, id + 1, Direction::Right, true);
                }
                if row + 1 < rows && fenced_sides & Direction::Down.bit() == 0 {
                    self.link(id, id + cols, Direction::Down, true);
                }
            }
        }
    }

    /// Records the moves that the tiles allow between two cells. `second` lies in `direction` from `first`.
    #[inline(always)]
    fn link(&mut self, first: CellId, second: CellId, direction: Direction, is_adjacent: bool) {
        let passes = self.properties(first).passes & self.properties(second).passes;
        for (id, direction) in [(first, direction), (second, direction.opposite())] {
            let links = &mut self.links[id as usize];
            links.directions |= passes & direction.bit() | (passes & direction.opposite().bit()) << 4;
            links.flags |= u8::from(is_adjacent) * direction.bit();
        }
    }

    /// Sets [`CellLinks::threats`] for every cell.
    fn mark_threats(&mut self, level: &Level, swapped: bool) {
        let board = level.board();
        // Another sentry may be captured later, so here it does not block a line of sight.
        let blocks = |cell| board.tile(cell).blocks_sight(swapped) && !level.sentries().contains(&cell);
        for (index, &sentry_cell) in level.sentries().iter().enumerate() {
            let Tile::Sentry(sentry) = board.tile(sentry_cell) else { continue };
            let watched = sentry.watched_cells(board, sentry_cell, blocks);
            for cell in watched.filter(|&cell| board.tile(cell).can_hold_figure()) {
                self.links[level.numbering().cell_id(cell) as usize].threats |= 1 << index;
            }
        }
    }

    fn mark_special_cells(&mut self, goal: CellId) {
        for links in &mut self.links {
            let tile = &self.properties[usize::from(links.properties_index)];
            links.flags |= SPECIAL_CELL_FLAG
                * u8::from(links.threats != 0 || tile.gem_bit != 0 || tile.stop_effect.is_some());
        }
        self.links[goal as usize].flags |= SPECIAL_CELL_FLAG;
    }

    /// Fills [`Self::jumps`].
    fn find_jumps(&mut self, level: &Level) {
        let (numbering, size) = (level.numbering(), level.size());
        let symbols = level.board().symbols();
        let allows = |at| size.contains(at) && self.properties[usize::from(symbols[size.index(at)])].can_jump;
        let jumps_from = |cell: Cell| {
            let jumps = JUMP_OFFSETS.iter().rev().map(|&offset| u32::from(allows(cell.offset(offset))));
            let crosses_fence =
                |&side: &Direction| level.board().has_fence(cell, side) && allows(cell.step(side));
            let over_fences =
                Direction::ALL.into_iter().filter(crosses_fence).map(Direction::bit).sum::<u8>();
            if allows(cell) {
                jumps.fold(over_fences.into(), |bits, is_allowed| bits << 1 | is_allowed)
            } else {
                0
            }
        };
        self.jumps = (0..numbering.cell_id_count()).map(|id| jumps_from(numbering.cell(id))).collect();
    }
}

/// Returns, for each cell and direction, the next cell beyond any moat, or the cell itself if no figure can
/// stand on one of the two or a fence is between them.
///
/// It is empty for a level without companions and moats. There a cell's id is its index on the board, so the
/// id of a neighbour differs by 1 or by the number of columns.
pub fn neighbour_table(level: &Level) -> Vec<[CellId; 4]> {
    if !level.has_companions() && !level.has_tile_kind(TileKind::Moat) {
        return Vec::new();
    }
    let (numbering, board) = (level.numbering(), level.board());
    let beyond = |id: CellId, direction: Direction| {
        let step = |&cell: &Cell| (!board.has_fence(cell, direction)).then(|| cell.step(direction));
        let line = std::iter::successors(Some(numbering.cell(id)), step);
        let next = line.skip(1).find(|&cell| board.tile(cell).passability(false) != Passability::Water);
        next.filter(|&cell| board.tile(cell).can_hold_figure()).map_or(id, |cell| numbering.cell_id(cell))
    };
    let neighbours_of = |id| match board.tile(numbering.cell(id)).can_hold_figure() {
        true => Direction::ALL.map(|direction| beyond(id, direction)),
        false => [id; 4],
    };
    (0..numbering.cell_id_count()).map(neighbours_of).collect()
}
