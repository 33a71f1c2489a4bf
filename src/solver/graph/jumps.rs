//! A Wizard's jumps, which join the same spots forward and backward.

use super::{DecodedPosition, MoveVisitor, PositionGraph, TileTable};
use crate::puzzle::{CellId, Direction, JUMP_OFFSETS};

impl PositionGraph<'_> {
    /// The hero's jumps that are worth trying, as bits of [`JUMPS`]. Most of them are also jumps of
    /// the cell to the left, or of the one above. If that position is as cheap, they are left to it.
    #[inline(always)]
    pub(super) fn useful_jumps(
        &self,
        node: &DecodedPosition,
        terrain: &TileTable,
        visitor: &impl MoveVisitor,
    ) -> u32 {
        const PAST_THE_LEFT_CELL: u32 = jumps_beyond((0, -1));
        const PAST_THE_UPPER_CELL: u32 = jumps_beyond((-1, 0));
        let ground = terrain.links(node.hero);
        let mut jumps = terrain.jumps[node.hero as usize];
        for (way, its_own) in [(Direction::Left, PAST_THE_LEFT_CELL), (Direction::Up, PAST_THE_UPPER_CELL)] {
            if ground.is_ordinary() && ground.is_adjacent(way) {
                let spot = self.neighbour(node.hero, way);
                let can_stand_in = terrain.links(spot).is_ordinary() && terrain.jumps[spot as usize] != 0;
                if can_stand_in && visitor.is_as_cheap(node.base_id + spot) {
                    jumps &= its_own;
                }
            }
        }
        jumps
    }

    /// The spots that `jumps` join to the hero's, and that no companion is on.
    #[inline(always)]
    pub(super) fn jump_targets(
        &self,
        node: &DecodedPosition,
        mut jumps: u32,
    ) -> impl Iterator<Item = CellId> {
        let cols = self.strides[Direction::Down as usize];
        let offsets = std::iter::from_fn(move || {
            let offset = *JUMP_OFFSETS.get(jumps.trailing_zeros() as usize)?;
            jumps &= jumps - 1;
            Some(offset)
        });
        offsets.filter_map(move |(down, right)| match self.companion_count {
            0 => Some(node.hero.wrapping_add_signed(i32::from(down) * cols + i32::from(right))),
            _ => Some(self.numbering.cell_id(self.numbering.cell(node.hero).offset((down, right))))
                .filter(|&spot| !node.has_companion_on(spot)),
        })
    }
}

/// The bits of the jumps that land out of the range of the cell at `offset`.
const fn jumps_beyond(offset: (i16, i16)) -> u32 {
    let (mut bits, mut place) = (0, 0);
    while place < JUMP_OFFSETS.len() {
        let is_beyond =
            (JUMP_OFFSETS[place].0 - offset.0).abs() > 2 || (JUMP_OFFSETS[place].1 - offset.1).abs() > 2;
        bits |= (is_beyond as u32) << place;
        place += 1;
    }
    bits
}
