//! Generates the moves out of a position.
//!
//! A slide is followed cell by cell. Each cell on which the figure may stop gives one move, unless a sentry
//! would see the hero afterwards.
//!
//! The *state* of a position is its [`StateBits`]: everything except the cells of the figures.

use super::{Decoded, MoveVisitor, PositionGraph, PositionId, TileProperties, TileTable};
use crate::puzzle::{CellId, Cost, Direction, StateBits, StopEffect};

impl PositionGraph<'_> {
    /// Visits the hero's moves from `from`, which must not be a won position.
    #[inline(always)]
    pub fn visit_hero_moves(&self, from: PositionId, visitor: &mut impl MoveVisitor) {
        let position = &self.decode(from);
        let (tiles, piece) = (self.tile_table(position.state), self.numbering.piece(position.state));
        let links = tiles.links(position.hero);
        for direction in Direction::ALL {
            if piece.can_slide() {
                self.visit_hero_slides(position, tiles, direction, visitor);
            } else if let Some(cell) = self.next_cell_for_hero(position, links, position.hero, direction)
                && links.is_adjacent(direction)
            {
                let cost = tiles.properties(cell).step_cost(piece);
                self.visit_step_or_jump(position, tiles, cell, cost, visitor);
            }
        }
        if piece.can_jump() {
            for cell in self.jump_targets(position, self.useful_jumps(position, tiles, visitor)) {
                self.visit_step_or_jump(position, tiles, cell, 1, visitor);
            }
        }
    }

    /// Visits the companions' moves from `from`, which must not be a won position.
    #[inline(always)]
    pub fn visit_companion_moves(&self, from: PositionId, visitor: &mut impl MoveVisitor) {
        let position = &self.decode(from);
        for mover in 0..self.companion_count {
            self.visit_companion_slides(position, mover, visitor);
        }
    }

    /// Visits each stop of the hero's slide in `direction`, and collects the gems on the way.
    #[inline(always)]
    fn visit_hero_slides(
        &self,
        position: &Decoded,
        tiles: &TileTable,
        direction: Direction,
        visitor: &mut impl MoveVisitor,
    ) {
        let next_cell = |cell| self.next_cell_for_hero(position, tiles.links(cell), cell, direction);
        let (mut state, mut base_id) = (position.state, position.base_id);
        let mut cell = tiles.skip_ice(position.hero, direction, position.occupied);
        while let Some(next) = next_cell(cell) {
            cell = next;
            let (links, tile) = (tiles.links(cell), tiles.properties(cell));
            if tile.is_slippery && next_cell(cell).is_some() {
                continue;
            } else if links.is_ordinary() {
                visitor.visit(base_id + cell, 1);
            } else {
                state |= tile.gem_bit;
                base_id = self.numbering.encode(state, position.group, 0);
                self.visit_stop_with_effects(position, state, cell, tile, 1, visitor);
                if tile.has_sentry(state) {
                    return;
                } else if cell == self.goal {
                    // This position may be won, and no move leaves a won position. So the longer slides must
                    // not be skipped.
                    continue;
                }
            }
            if visitor.is_as_cheap(base_id + cell) {
                return;
            }
        }
    }

    /// Visits the position after the hero steps or jumps onto `cell`.
    #[inline(always)]
    fn visit_step_or_jump(
        &self,
        position: &Decoded,
        tiles: &TileTable,
        cell: CellId,
        cost: Cost,
        visitor: &mut impl MoveVisitor,
    ) {
        if tiles.links(cell).is_ordinary() {
            visitor.visit(position.base_id + cell, cost);
        } else {
            let tile = tiles.properties(cell);
            let state = position.state | tile.gem_bit;
            self.visit_stop_with_effects(position, state, cell, tile, cost, visitor);
        }
    }

    /// Applies the effect of the hero's stopping on `tile`, and visits the result unless a sentry sees the
    /// hero.
    #[inline(never)]
    fn visit_stop_with_effects(
        &self,
        position: &Decoded,
        state: StateBits,
        cell: CellId,
        tile: &TileProperties,
        cost: Cost,
        visitor: &mut impl MoveVisitor,
    ) {
        let state = match tile.stop_effect {
            None => state,
            Some(StopEffect::SwapGates) => state ^ self.swapped_bit,
            Some(StopEffect::ChangePiece(piece)) => self.numbering.with_piece(state, piece),
            Some(StopEffect::TakeSentry) => state | tile.sentry_bit,
        };
        if self.is_safe(state, cell, position.companions) {
            visitor.visit(self.numbering.encode(state, position.group, cell), cost);
        }
    }

    /// Visits each stop of each slide by the companion with the index `mover`.
    #[inline(always)]
    fn visit_companion_slides(&self, position: &Decoded, mover: usize, visitor: &mut impl MoveVisitor) {
        let (tiles, others) = (self.tile_table(position.state), position.other_companions(mover));
        for direction in Direction::ALL {
            let next_cell = |cell| self.next_cell_for_companion(position, tiles, cell, direction);
            let mut cell = tiles.skip_ice(position.companions[mover], direction, position.occupied);
            while let Some(next) = next_cell(cell) {
                cell = next;
                let tile = tiles.properties(cell);
                if tile.is_slippery && next_cell(cell).is_some() {
                    continue;
                }
                let group = self.numbering.group_index(cell, others);
                // If the position with the companion here costs no more than `position`, the longer slides
                // are skipped: that position reaches the same cells at least as cheaply.
                let passing = self.numbering.encode(position.state, group, position.hero);
                let is_covered = visitor.is_as_cheap(passing);
                let state = position.state ^ self.lever_bit(tile);
                if !is_covered || state != position.state {
                    let mut companions = position.companions;
                    companions[mover] = cell;
                    if self.is_safe(state, position.hero, companions) {
                        visitor.visit(self.numbering.encode(state, group, position.hero), 1);
                    }
                }
                if is_covered || tile.is_slippery {
                    break;
                }
            }
        }
    }
}
