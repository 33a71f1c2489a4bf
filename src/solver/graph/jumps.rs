//! A Wizard's jumps. Every jump can be reversed, so the forward and the backward search share this code.
//!
//! A set of jumps is a `u32` with a bit for each of [`ALL_JUMP_OFFSETS`].

use super::{Decoded, MoveVisitor, PositionGraph, TileTable};
use crate::puzzle::{ALL_JUMP_OFFSETS, CellId, Direction, JUMP_OFFSETS};

impl PositionGraph<'_> {
    /// Returns the set of the hero's jumps that the search needs to try.
    ///
    /// Most of their targets can also be reached from the cell to the left, or from the cell above. If the
    /// position with the hero on that cell costs no more than `from`, the jumps to those targets are skipped,
    /// because that position reaches them at least as cheaply.
    #[inline(always)]
    pub(super) fn useful_jumps(&self, from: &Decoded, tiles: &TileTable, visitor: &impl MoveVisitor) -> u32 {
        const BEYOND_LEFT: u32 = jumps_beyond((0, -1));
        const BEYOND_UPPER: u32 = jumps_beyond((-1, 0));
        let links = tiles.links(from.hero);
        let mut jumps = tiles.jumps[from.hero as usize];
        for (direction, unshared_jumps) in [(Direction::Left, BEYOND_LEFT), (Direction::Up, BEYOND_UPPER)] {
            if links.is_ordinary() && links.is_adjacent(direction) {
                let cell = self.neighbour(from.hero, direction);
                let shares_jumps = tiles.links(cell).is_ordinary() && tiles.jumps[cell as usize] != 0;
                if shares_jumps && visitor.is_as_cheap(from.base_id + cell) {
                    jumps &= unshared_jumps;
                }
            }
        }
        jumps
    }

    /// Returns the cells that `jumps` lead to from the hero's cell, except those with a companion on them.
    #[inline(always)]
    pub(super) fn jump_targets(&self, from: &Decoded, mut jumps: u32) -> impl Iterator<Item = CellId> {
        let cols = self.strides[Direction::Down as usize];
        let offsets = std::iter::from_fn(move || {
            let offset = *ALL_JUMP_OFFSETS.get(jumps.trailing_zeros() as usize)?;
            // Clear the lowest set bit.
            jumps &= jumps - 1;
            Some(offset)
        });
        offsets.filter_map(move |(down, right)| match self.companion_count {
            0 => Some(from.hero.wrapping_add_signed(i32::from(down) * cols + i32::from(right))),
            _ => Some(self.numbering.cell_id(self.numbering.cell(from.hero).offset((down, right))))
                .filter(|&cell| !from.has_companion_on(cell)),
        })
    }
}

/// Returns the jumps whose targets are too far for a jump from the cell that is `offset` (rows, columns) away
/// from the hero. The jumps over fences are among them, so those are never skipped.
const fn jumps_beyond(offset: (i16, i16)) -> u32 {
    let (mut bits, mut index) = (!0 << JUMP_OFFSETS.len(), 0);
    while index < JUMP_OFFSETS.len() {
        let (row, col) = JUMP_OFFSETS[index];
        let is_beyond = (row - offset.0).abs() > 2 || (col - offset.1).abs() > 2;
        bits |= (is_beyond as u32) << index;
        index += 1;
    }
    bits
}
