//! Any level as a graph of numbered positions: what `auto` and the cost-to-go table search.
//!
//! What each tile allows is asked of the rules once, and kept in a few bytes a cell. How figures
//! meet one another, ice and sentries is restated here for speed, forward and backward. A property
//! test holds both to exactly the moves that the rules give.

mod backward;
mod forward;
mod ice;
mod jumps;
mod sight;
mod tile_table;

use ice::CellMask;
use tile_table::{CellLinks, TileProperties, TileTable};

use crate::puzzle::{
    CellId, CompanionGroup, Cost, Direction, ItemSet, Level, PositionNumbering, StateBits, StopEffect,
};

/// A position, as [`PositionNumbering`] has it.
pub(super) type PositionId = u32;

/// A search, as the graph sees it while it goes through the moves of one position.
pub(super) trait MoveVisitor {
    /// One move of this cost joins the two positions.
    fn visit(&mut self, other: PositionId, cost: Cost);

    /// Whether `other` is known to be no dearer than this position. A slide may be cut short
    /// there, since that one slides on for the same price. Cutting it at any position seen is wrong.
    fn is_as_cheap(&self, other: PositionId) -> bool;
}

pub(super) struct PositionGraph<'a> {
    level: &'a Level,
    numbering: &'a PositionNumbering,
    /// With the gates as they start, and then swapped if they can be.
    tile_tables: Vec<TileTable>,
    /// For each spot and direction, the next spot beyond any moat. Empty if that is always the neighbour.
    neighbours: Vec<[CellId; 4]>,
    strides: [i32; 4],
    companion_count: usize,
    swapped_bit: StateBits,
    all_gems: StateBits,
    goal: CellId,
}

/// A position, taken apart.
#[derive(Clone, Copy)]
struct DecodedPosition {
    state: StateBits,
    group: u32,
    hero: CellId,
    companions: CompanionGroup,
    occupied: CellMask,
    /// Its number, less the hero's spot.
    base_id: PositionId,
}

impl DecodedPosition {
    #[inline(always)]
    fn has_companion_on(&self, cell: CellId) -> bool {
        // No short circuit: a branch for each would be hard to predict.
        self.companions.iter().fold(false, |found, &companion| found | (companion == cell))
    }

    /// The companions but one, in order.
    #[inline(always)]
    fn other_companions(&self, mover: usize) -> [CellId; 2] {
        let [first, second, third] = self.companions;
        [[second, third], [first, third], [first, second]][mover]
    }
}

impl<'a> PositionGraph<'a> {
    pub fn new(level: &'a Level) -> Self {
        let (numbering, cols) = (level.numbering(), i32::from(level.size().cols()));
        let neighbours = tile_table::neighbour_table(level);
        let tiles = |&swapped| TileTable::new(level, &neighbours, swapped);
        Self {
            level,
            numbering,
            tile_tables: level.gate_states().iter().map(tiles).collect(),
            neighbours,
            strides: [-cols, 1, cols, -1],
            companion_count: level.blueprint().companions.len(),
            swapped_bit: numbering.swapped_bit(),
            all_gems: numbering.gem_bits(level.all_gems()),
            goal: numbering.cell_id(level.goal()),
        }
    }

    pub fn level(&self) -> &'a Level {
        self.level
    }

    pub fn start(&self) -> PositionId {
        self.numbering.position_id(self.level.start())
    }

    #[inline]
    pub fn is_won(&self, id: PositionId) -> bool {
        id % self.numbering.cell_id_count() == self.goal
            && self.numbering.decode(id).0 & self.all_gems == self.all_gems
    }

    /// Every position in which the level is won.
    pub fn won_positions(&self) -> impl Iterator<Item = PositionId> {
        let free_bits =
            self.numbering.sentry_bits(ItemSet::full(self.level.sentries().len())) | self.swapped_bit;
        let states = self.level.pieces().iter().flat_map(move |&piece| {
            subsets(free_bits).map(move |rest| self.numbering.with_piece(self.all_gems | rest, piece))
        });
        states.flat_map(move |state| {
            let is_free = move |&cell: &CellId| {
                cell != self.goal && !self.tile_table(state).properties(cell).has_sentry(state)
            };
            let groups = (0..).zip(self.numbering.groups());
            groups
                .filter(move |(_, group)| group[..self.companion_count].iter().all(is_free))
                .map(move |(group, _)| self.numbering.encode(state, group, self.goal))
        })
    }

    #[inline(always)]
    fn decode(&self, id: PositionId) -> DecodedPosition {
        let (state, group, hero) = self.numbering.decode(id);
        let companions = self.numbering.groups()[group as usize];
        let occupied = companions[..self.companion_count]
            .iter()
            .fold(CellMask::of(hero), |occupied, &cell| occupied.with(cell));
        DecodedPosition { state, group, hero, companions, occupied, base_id: id - hero }
    }

    #[inline(always)]
    fn with_state(&self, position: DecodedPosition, state: StateBits) -> DecodedPosition {
        DecodedPosition { state, base_id: self.numbering.encode(state, position.group, 0), ..position }
    }

    #[inline(always)]
    fn tile_table(&self, state: StateBits) -> &TileTable {
        &self.tile_tables[usize::from(state & self.swapped_bit != 0)]
    }

    /// Only where [`CellLinks`] says that there is one.
    #[inline(always)]
    fn neighbour(&self, cell: CellId, direction: Direction) -> CellId {
        match self.neighbours.get(cell as usize) {
            Some(neighbours) => neighbours[direction as usize],
            None => cell.wrapping_add_signed(self.strides[direction as usize]),
        }
    }

    /// The next spot of a slide by the hero, if one could hold it.
    #[inline(always)]
    fn next_cell_for_hero(
        &self,
        position: &DecodedPosition,
        links: CellLinks,
        cell: CellId,
        direction: Direction,
    ) -> Option<CellId> {
        links
            .has_exit(direction)
            .then(|| self.neighbour(cell, direction))
            .filter(|&next| !position.has_companion_on(next))
    }

    /// Whether a companion may enter `spot`, as far as figures and sentries go.
    #[inline(always)]
    fn can_companion_enter(&self, position: &DecodedPosition, tile: &TileProperties, cell: CellId) -> bool {
        !(position.has_companion_on(cell) | (cell == position.hero) | tile.has_sentry(position.state))
    }

    /// The next spot of a slide by a companion, if one could hold it.
    #[inline(always)]
    fn next_cell_for_companion(
        &self,
        position: &DecodedPosition,
        tiles: &TileTable,
        cell: CellId,
        direction: Direction,
    ) -> Option<CellId> {
        let next = tiles.links(cell).has_exit(direction).then(|| self.neighbour(cell, direction));
        next.filter(|&next| self.can_companion_enter(position, tiles.properties(next), next))
    }

    /// The bit of the stage that a companion changes by stopping on `feature`, or 0.
    #[inline(always)]
    fn lever_bit(&self, tile: &TileProperties) -> StateBits {
        match tile.stop_effect {
            Some(StopEffect::SwapGates) => self.swapped_bit,
            Some(StopEffect::ChangePiece(_) | StopEffect::TakeSentry) | None => 0,
        }
    }
}

/// Every subset of `bits`, from all of them down to none.
#[inline(always)]
fn subsets(bits: StateBits) -> impl Iterator<Item = StateBits> {
    std::iter::successors(Some(bits), move |set| set.checked_sub(1).map(|less| less & bits))
}
