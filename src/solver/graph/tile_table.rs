//! What the rules say of each spot, with the gates one way.

use super::ice::{CellMask, IceShortcut};
use crate::puzzle::{
    Cell, CellId, Cost, Direction, JUMP_OFFSETS, Level, Passability, Piece, StateBits, StopEffect, Tile,
    TileKind,
};

/// The ways into and out of one spot. Each set of directions has a bit for each.
#[derive(Clone, Copy, Default)]
pub struct CellLinks {
    /// In the low half, the directions in which a slide leaves for the next spot. In the high half,
    /// those in which one arrives from the last.
    directions: u8,
    /// The directions in which the next spot is the next cell, with no moat between, and [`EVENTFUL`].
    flags: u8,
    /// The sentries that see it if no figure or other sentry is in the way, a bit for each.
    pub threats: u8,
    /// Its place in [`TileTable::features`].
    properties_index: u8,
}

impl CellLinks {
    #[inline(always)]
    pub fn has_exit(self, direction: Direction) -> bool {
        self.directions & direction_bit(direction) != 0
    }

    #[inline(always)]
    pub fn has_entry(self, direction: Direction) -> bool {
        self.directions & (direction_bit(direction) << 4) != 0
    }

    #[inline(always)]
    pub fn is_adjacent(self, direction: Direction) -> bool {
        self.flags & direction_bit(direction) != 0
    }

    /// Whether the hero's stopping here changes its spot and nothing else, and is always safe.
    #[inline(always)]
    pub fn is_ordinary(self) -> bool {
        self.flags & SPECIAL_CELL_FLAG == 0
    }
}

/// The goal is here, or a gem, or a tile that acts, or a sentry may see it.
const SPECIAL_CELL_FLAG: u8 = 1 << 4;

const fn direction_bit(direction: Direction) -> u8 {
    1 << direction as u8
}

/// What lies on a spot.
#[derive(Clone, Copy, Default)]
pub struct TileProperties {
    /// The bit of its gem, or 0.
    pub gem_bit: StateBits,
    /// The bit of its sentry, or 0.
    pub sentry_bit: StateBits,
    pub stop_effect: Option<StopEffect>,
    pub is_slippery: bool,
    /// The directions in which it may be entered and left.
    passable_directions: u8,
    can_jump: bool,
    /// What a step onto it costs each piece.
    step_costs: [u8; Piece::ALL.len()],
}

impl TileProperties {
    fn of(tile: Tile, swapped: bool) -> Self {
        let (footing, anywhere) = (tile.passability(swapped), Cell::default());
        let passes = Direction::ALL.into_iter().filter(|&way| footing.check_pass(anywhere, way).is_ok());
        Self {
            stop_effect: tile.stop_effect(),
            is_slippery: footing == Passability::Slippery,
            passable_directions: if tile.can_hold_figure() { passes.map(direction_bit).sum() } else { 0 },
            can_jump: footing.check_jump(anywhere).is_ok(),
            step_costs: Piece::ALL.map(|piece| piece.straight_move_cost(tile) as u8),
            ..Self::default()
        }
    }

    /// Whether a sentry still stands here.
    #[inline(always)]
    pub fn has_sentry(&self, stage: StateBits) -> bool {
        self.sentry_bit & !stage != 0
    }

    #[inline(always)]
    pub fn step_cost(&self, piece: Piece) -> Cost {
        self.step_costs[piece as usize].into()
    }
}

/// Map characters are ASCII, so the places from here on are free for gems and sentries.
const FIRST_ITEM_INDEX: u8 = 128;

pub struct TileTable {
    links: Vec<CellLinks>,
    /// One for each map character, and then one for each gem and each sentry.
    properties: Box<[TileProperties; 256]>,
    /// For each spot, a bit for each of [`JUMPS`] that the tiles allow. Empty if nothing jumps.
    pub jumps: Vec<u32>,
    /// For each spot and direction. Empty without ice and companions, where it would not repay the making.
    ice_shortcuts: Vec<[IceShortcut; 4]>,
}

impl TileTable {
    pub fn new(level: &Level, neighbours: &[[CellId; 4]], swapped: bool) -> Self {
        let (numbering, symbols) = (level.numbering(), level.board().symbols());
        let bare = |symbol| CellLinks { properties_index: symbol, ..CellLinks::default() };
        let grounds = if level.has_companions() {
            (0..numbering.cell_id_count())
                .map(|spot| bare(symbols[level.size().index(numbering.cell(spot))]))
                .collect()
        } else {
            symbols.iter().copied().map(bare).collect()
        };
        let mut terrain = Self {
            links: grounds,
            properties: Box::new([TileProperties::default(); 256]),
            jumps: Vec::new(),
            ice_shortcuts: Vec::new(),
        };
        terrain.fill_properties(level, swapped);
        terrain.link_cells(level, neighbours);
        terrain.mark_threats(level, swapped);
        terrain.mark_special_cells(numbering.cell_id(level.goal()));
        if level.pieces().iter().any(|piece| piece.can_jump()) {
            terrain.find_jumps(level);
        }
        if level.has_companions() && level.has_tile_kind(TileKind::Ice) {
            terrain.find_ice_shortcuts(neighbours);
        }
        terrain
    }

    /// How far a slide from `spot` is sure to go on.
    #[inline(always)]
    pub fn skip_ice(&self, spot: CellId, direction: Direction, figures: CellMask) -> CellId {
        self.ice_shortcuts
            .get(spot as usize)
            .map_or(spot, |glides| glides[direction as usize].skip(spot, figures))
    }

    #[inline(always)]
    pub fn links(&self, spot: CellId) -> CellLinks {
        self.links[spot as usize]
    }

    #[inline(always)]
    pub fn properties(&self, spot: CellId) -> &TileProperties {
        &self.properties[usize::from(self.links(spot).properties_index)]
    }

    fn fill_properties(&mut self, level: &Level, swapped: bool) {
        let numbering = level.numbering();
        for &tile in level.distinct_tiles() {
            self.properties[tile.symbol() as usize] = TileProperties::of(tile, swapped);
        }
        for (place, &cell) in (FIRST_ITEM_INDEX..).zip(level.gems().iter().chain(level.sentries())) {
            self.links[numbering.cell_id(cell) as usize].properties_index = place;
            self.properties[usize::from(place)] = TileProperties {
                gem_bit: numbering.gem_bits(level.gem_at(cell)),
                sentry_bit: numbering.sentry_bits(level.sentry_at(cell)),
                ..TileProperties::of(level.board().tile(cell), swapped)
            };
        }
    }

    fn link_cells(&mut self, level: &Level, neighbours: &[[CellId; 4]]) {
        let (numbering, size) = (level.numbering(), level.size());
        let mut join = |first: CellId, second: CellId, way: Direction, is_adjacent: bool| {
            let passes =
                self.properties(first).passable_directions & self.properties(second).passable_directions;
            for (spot, way) in [(first, way), (second, way.opposite())] {
                let ground = &mut self.links[spot as usize];
                ground.directions |=
                    passes & direction_bit(way) | (passes & direction_bit(way.opposite())) << 4;
                ground.flags |= u8::from(is_adjacent) * direction_bit(way);
            }
        };
        for way in [Direction::Right, Direction::Down] {
            if neighbours.is_empty() {
                for cell in size.cells().filter(|cell| size.contains(cell.step(way))) {
                    join(size.index(cell) as CellId, size.index(cell.step(way)) as CellId, way, true);
                }
            }
            for (spot, next) in (0..).zip(neighbours).map(|(spot, next)| (spot, next[way as usize])) {
                if next != spot {
                    join(spot, next, way, numbering.cell(spot).step(way) == numbering.cell(next));
                }
            }
        }
    }

    fn mark_threats(&mut self, level: &Level, swapped: bool) {
        let board = level.board();
        // Another sentry may be taken, so here it does not end a line.
        let blocks = |cell| board.tile(cell).blocks_sight(swapped) && !level.sentries().contains(&cell);
        for (number, &post) in level.sentries().iter().enumerate() {
            let Tile::Sentry(sentry) = board.tile(post) else { continue };
            for cell in sentry.watched_cells(post, blocks).filter(|&cell| board.tile(cell).can_hold_figure())
            {
                self.links[level.numbering().cell_id(cell) as usize].threats |= 1 << number;
            }
        }
    }

    fn mark_special_cells(&mut self, goal: CellId) {
        for ground in &mut self.links {
            let feature = &self.properties[usize::from(ground.properties_index)];
            ground.flags |= SPECIAL_CELL_FLAG
                * u8::from(ground.threats != 0 || feature.gem_bit != 0 || feature.stop_effect.is_some());
        }
        self.links[goal as usize].flags |= SPECIAL_CELL_FLAG;
    }

    fn find_ice_shortcuts(&mut self, neighbours: &[[CellId; 4]]) {
        let glide = |from, way: Direction| {
            let onward =
                |spot| self.links(spot).has_exit(way).then(|| neighbours[spot as usize][way as usize]);
            let is_clear = |spot| {
                self.properties(spot).is_slippery
                    && onward(spot).is_some_and(|next| self.properties(next).sentry_bit == 0)
            };
            IceShortcut::new(from, onward, is_clear)
        };
        self.ice_shortcuts =
            (0..neighbours.len() as CellId).map(|spot| Direction::ALL.map(|way| glide(spot, way))).collect();
    }

    fn find_jumps(&mut self, level: &Level) {
        let (numbering, size) = (level.numbering(), level.size());
        let symbols = level.board().symbols();
        let allows =
            |cell| size.contains(cell) && self.properties[usize::from(symbols[size.index(cell)])].can_jump;
        let jumps_from = |cell: Cell| {
            let jumps = JUMP_OFFSETS.iter().rev().map(|&offset| u32::from(allows(cell.offset(offset))));
            if allows(cell) { jumps.fold(0, |bits, is_allowed| bits << 1 | is_allowed) } else { 0 }
        };
        self.jumps = (0..numbering.cell_id_count()).map(|spot| jumps_from(numbering.cell(spot))).collect();
    }
}

/// For each spot, the next in each direction beyond any moat, or else itself. Empty where spots are
/// cells and there is no moat, as sums then do as well.
pub fn neighbour_table(level: &Level) -> Vec<[CellId; 4]> {
    if !level.has_companions() && !level.has_tile_kind(TileKind::Moat) {
        return Vec::new();
    }
    let (numbering, board) = (level.numbering(), level.board());
    let beyond = |spot: CellId, way: Direction| {
        let line = std::iter::successors(Some(numbering.cell(spot)), |cell| Some(cell.step(way)));
        let next = line.skip(1).find(|&cell| board.tile(cell).passability(false) != Passability::Water);
        next.filter(|&cell| board.tile(cell).can_hold_figure()).map_or(spot, |cell| numbering.cell_id(cell))
    };
    let of_spot = |spot| match board.tile(numbering.cell(spot)).can_hold_figure() {
        true => Direction::ALL.map(|way| beyond(spot, way)),
        false => [spot; 4],
    };
    (0..numbering.cell_id_count()).map(of_spot).collect()
}
