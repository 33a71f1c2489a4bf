//! A level as a graph of numbered positions, which [`super::forward_search`] and the cost-to-go table search.
//!
//! The edges are not stored. `forward.rs` generates the moves out of a position, and `backward.rs` the moves
//! into it. What each tile allows is computed once from the rules in `puzzle`, and kept in a [`TileTable`].
//! For speed, this module has its own copy of the rules for how figures meet one another, ice and sentries. A
//! property test checks that both directions give exactly the moves that the real rules give.
//!
//! Cells are identified by their [`CellId`] here. The *state bits* of a position ([`StateBits`]) record the
//! collected gems, the captured sentries, whether a lever has swapped the gates, and the hero's piece. To
//! *expand* a position is to try every move from it.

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

/// The number that [`PositionNumbering`] gives to a position.
pub(super) type PositionId = u32;

/// The part of a search that receives the moves out of, or into, the position that is being expanded.
pub(super) trait MoveVisitor {
    /// Called for each move, with the position at its other end and its cost.
    fn visit(&mut self, other: PositionId, cost: Cost);

    /// Returns whether `other` is known to cost no more than the position that is being expanded.
    ///
    /// The graph then skips the longer slides past `other`, because `other` reaches the same cells at least
    /// as cheaply. It is not enough that `other` has been seen, because it may cost more.
    fn is_as_cheap(&self, other: PositionId) -> bool;
}

/// A level with the tables that make it quick to generate moves.
pub(super) struct PositionGraph<'a> {
    pub level: &'a Level,
    numbering: &'a PositionNumbering,
    /// The table for the gates as they start, and a second for swapped gates if the level has a lever.
    tile_tables: Vec<TileTable>,
    /// The result of [`tile_table::neighbour_table`].
    neighbours: Vec<[CellId; 4]>,
    /// For each direction, what a step adds to a cell's index on the board.
    strides: [i32; 4],
    companion_count: usize,
    /// The state bit that is set while the gates are swapped, or 0 without a lever.
    swapped_bit: StateBits,
    /// The state bits of all the gems.
    all_gems: StateBits,
    goal: CellId,
}

/// A position, decoded from its [`PositionId`] into its parts.
#[derive(Clone, Copy)]
struct Decoded {
    state: StateBits,
    /// The index of `companions` in [`PositionNumbering::groups`].
    group: u32,
    hero: CellId,
    companions: CompanionGroup,
    /// The cells of all the figures: the hero and the companions.
    occupied: CellMask,
    /// The position's id minus `hero`. Adding the id of another cell gives the same position with the hero on
    /// that cell.
    base_id: PositionId,
}

impl Decoded {
    #[inline(always)]
    fn has_companion_on(&self, cell: CellId) -> bool {
        // `any` would branch for each companion, and those branches would be hard to predict.
        self.companions.iter().fold(false, |found, &companion| found | (companion == cell))
    }

    /// Returns the cells of the companions except the one with the index `mover`, in rising order.
    #[inline(always)]
    fn other_companions(&self, mover: usize) -> [CellId; 3] {
        std::array::from_fn(|place| self.companions[place + usize::from(place >= mover)])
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

    /// Returns whether the hero is on the goal with every gem.
    #[inline]
    pub fn is_won(&self, id: PositionId) -> bool {
        id % self.numbering.cell_id_count() == self.goal
            && self.numbering.decode(id).0 & self.all_gems == self.all_gems
    }

    /// Returns every position in which the level is won, whether or not it can be reached.
    pub fn won_positions(&self) -> impl Iterator<Item = PositionId> {
        // In a won position any of the sentries may be captured, and the gates may be swapped or not.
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
    fn decode(&self, id: PositionId) -> Decoded {
        let (state, group, hero) = self.numbering.decode(id);
        let companions = self.numbering.groups()[group as usize];
        let present = companions[..self.companion_count].iter().copied();
        let occupied = present.fold(CellMask::default().with(hero), CellMask::with);
        Decoded { state, group, hero, companions, occupied, base_id: id - hero }
    }

    /// Returns `position` with other state bits.
    #[inline(always)]
    fn with_state(&self, position: Decoded, state: StateBits) -> Decoded {
        Decoded { state, base_id: self.numbering.encode(state, position.group, 0), ..position }
    }

    #[inline(always)]
    fn tile_table(&self, state: StateBits) -> &TileTable {
        &self.tile_tables[usize::from(state & self.swapped_bit != 0)]
    }

    /// Returns the next cell in `direction`, beyond any moat. Valid only if [`CellLinks`] says that there is
    /// one.
    #[inline(always)]
    fn neighbour(&self, cell: CellId, direction: Direction) -> CellId {
        match self.neighbours.get(cell as usize) {
            Some(neighbours) => neighbours[direction as usize],
            None => cell.wrapping_add_signed(self.strides[direction as usize]),
        }
    }

    /// Returns the cell that the hero enters after `cell`, or `None` if a tile or a companion blocks it.
    #[inline(always)]
    fn next_cell_for_hero(
        &self,
        position: &Decoded,
        links: CellLinks,
        cell: CellId,
        direction: Direction,
    ) -> Option<CellId> {
        let next = links.has_exit(direction).then(|| self.neighbour(cell, direction));
        next.filter(|&next| !position.has_companion_on(next))
    }

    /// Returns whether `cell` is free of figures and sentries.
    #[inline(always)]
    fn can_companion_enter(&self, position: &Decoded, tile: &TileProperties, cell: CellId) -> bool {
        !(position.has_companion_on(cell) | (cell == position.hero) | tile.has_sentry(position.state))
    }

    /// Returns the cell that a companion enters after `cell`, or `None` if a tile, figure or sentry blocks
    /// it.
    #[inline(always)]
    fn next_cell_for_companion(
        &self,
        position: &Decoded,
        tiles: &TileTable,
        cell: CellId,
        direction: Direction,
    ) -> Option<CellId> {
        let next = tiles.links(cell).has_exit(direction).then(|| self.neighbour(cell, direction));
        next.filter(|&next| self.can_companion_enter(position, tiles.properties(next), next))
    }

    /// Returns the state bit that a companion flips by stopping on `tile`. It is 0 unless the tile is a
    /// lever.
    #[inline(always)]
    fn lever_bit(&self, tile: &TileProperties) -> StateBits {
        match tile.stop_effect {
            Some(StopEffect::SwapGates) => self.swapped_bit,
            Some(StopEffect::ChangePiece(_) | StopEffect::TakeSentry) | None => 0,
        }
    }
}

/// Returns every subset of `bits`, from all of them down to none.
#[inline(always)]
fn subsets(bits: StateBits) -> impl Iterator<Item = StateBits> {
    std::iter::successors(Some(bits), move |set| set.checked_sub(1).map(|less| less & bits))
}
