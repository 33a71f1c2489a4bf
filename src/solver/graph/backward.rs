//! Generates the moves into a position, for the search backward from the goal.
//!
//! Any figure may have moved last. For each, this first undoes the effect of the tile that it stands on,
//! which gives the *arriving* position. It then follows each possible move backward to the cells where the
//! move could have started. A position does not record when a gem was collected or a sentry captured, so
//! every possibility is visited.

use super::{Decoded, MoveVisitor, PositionGraph, PositionId, subsets};
use crate::puzzle::{CellId, Cost, Direction, StateBits, StopEffect};

impl PositionGraph<'_> {
    /// Visits every position from which one move leads to `to`. Won positions are included, although no move
    /// really leaves them.
    #[inline(always)]
    pub fn visit_predecessors(&self, to: PositionId, visitor: &mut impl MoveVisitor) {
        let position = self.decode(to);
        if !self.is_safe(position.state, position.hero, position.companions) {
            return;
        }
        let tile = self.tile_table(position.state).properties(position.hero);
        match tile.stop_effect {
            None => self.visit_hero_predecessors(&position, visitor),
            Some(StopEffect::SwapGates) => {
                let state = position.state ^ self.swapped_bit;
                self.visit_hero_predecessors(&self.with_state(position, state), visitor);
            }
            Some(StopEffect::TakeSentry) => {
                // Either this move captured the sentry, or an earlier move did.
                for state in [position.state & !tile.sentry_bit, position.state] {
                    self.visit_hero_predecessors(&self.with_state(position, state), visitor);
                }
            }
            Some(StopEffect::ChangePiece(piece)) if piece == self.numbering.piece(position.state) => {
                for &before in self.level.pieces() {
                    let state = self.numbering.with_piece(position.state, before);
                    self.visit_hero_predecessors(&self.with_state(position, state), visitor);
                }
            }
            // The hero cannot have just stopped on the shrine of another piece.
            Some(StopEffect::ChangePiece(_)) => {}
        }
        for mover in 0..self.companion_count {
            let tile = self.tile_table(position.state).properties(position.companions[mover]);
            let arriving = self.with_state(position, position.state ^ self.lever_bit(tile));
            self.visit_companion_origins(&arriving, mover, visitor);
        }
    }

    /// Visits each position from which a move of the hero leads to `arriving`. `arriving` is the position
    /// before the hero's tile has its effect.
    #[inline]
    fn visit_hero_predecessors(&self, arriving: &Decoded, visitor: &mut impl MoveVisitor) {
        let (tiles, piece) = (self.tile_table(arriving.state), self.numbering.piece(arriving.state));
        let (links, tile) = (tiles.links(arriving.hero), tiles.properties(arriving.hero));
        for direction in Direction::ALL.into_iter().filter(|&direction| links.has_entry(direction)) {
            let back = direction.opposite();
            if !piece.can_slide() {
                let cell = self.neighbour(arriving.hero, back);
                if links.is_adjacent(back) && self.can_hero_come_from(arriving, cell) {
                    self.visit_gem_subsets(arriving, cell, tile.gem_bit, tile.step_cost(piece), visitor);
                }
            } else if !tile.is_slippery
                || self.next_cell_for_hero(arriving, links, arriving.hero, direction).is_none()
            {
                self.visit_slide_origins(arriving, direction, visitor);
            }
        }
        if piece.can_jump() {
            for cell in self.jump_targets(arriving, self.useful_jumps(arriving, tiles, visitor)) {
                if self.can_hero_come_from(arriving, cell) {
                    self.visit_gem_subsets(arriving, cell, tile.gem_bit, 1, visitor);
                }
            }
        }
    }

    /// Returns whether the hero can have been on `cell`. No companion may be there, and any gem or sentry
    /// there must be gone.
    #[inline(always)]
    fn can_hero_come_from(&self, arriving: &Decoded, cell: CellId) -> bool {
        let tile = self.tile_table(arriving.state).properties(cell);
        ((tile.gem_bit | tile.sentry_bit) & !arriving.state == 0) & !arriving.has_companion_on(cell)
    }

    /// Visits each position from which the hero's slide in `direction` leads to `arriving`.
    #[inline(always)]
    fn visit_slide_origins(&self, arriving: &Decoded, direction: Direction, visitor: &mut impl MoveVisitor) {
        let (tiles, mut cell) = (self.tile_table(arriving.state), arriving.hero);
        let mut gems = 0;
        while tiles.links(cell).has_entry(direction) {
            gems |= tiles.properties(cell).gem_bit;
            cell = self.neighbour(cell, direction.opposite());
            if !self.can_hero_come_from(arriving, cell) {
                return;
            }
            self.visit_gem_subsets(arriving, cell, gems, 1, visitor);
            // A longer slide could stop here instead. If the position here costs no more than the one that is
            // being expanded, the longer slides are skipped: they are visited from here. It is enough to test
            // it with the fewest gems, because more gems never make a position worse.
            let tile = tiles.properties(cell);
            if !tile.is_slippery
                && tile.stop_effect.is_none()
                && visitor.is_as_cheap(self.numbering.encode(arriving.state & !gems, arriving.group, cell))
                && self.is_safe(arriving.state, cell, arriving.companions)
            {
                return;
            }
        }
    }

    /// Visits the positions with the hero on `origin`. `gems` are those on the move's path, and each of them
    /// may or may not have been collected before the move.
    #[inline(always)]
    fn visit_gem_subsets(
        &self,
        arriving: &Decoded,
        origin: CellId,
        gems: StateBits,
        cost: Cost,
        visitor: &mut impl MoveVisitor,
    ) {
        for new in subsets(gems) {
            visitor.visit(self.numbering.encode(arriving.state & !new, arriving.group, origin), cost);
        }
    }

    /// Visits each position from which a slide by the companion `mover` leads to `arriving`.
    #[inline(always)]
    fn visit_companion_origins(&self, arriving: &Decoded, mover: usize, visitor: &mut impl MoveVisitor) {
        let (tiles, others) = (self.tile_table(arriving.state), arriving.other_companions(mover));
        for direction in Direction::ALL {
            let mut cell = arriving.companions[mover];
            // A slide ends on ice only if something blocks it.
            if tiles.properties(cell).is_slippery
                && self.next_cell_for_companion(arriving, tiles, cell, direction).is_some()
            {
                continue;
            }
            while tiles.links(cell).has_entry(direction) {
                cell = self.neighbour(cell, direction.opposite());
                let tile = tiles.properties(cell);
                if !self.can_companion_enter(arriving, tile, cell) {
                    break;
                }
                let group = self.numbering.group_index(cell, others);
                let origin = self.numbering.encode(arriving.state, group, arriving.hero);
                visitor.visit(origin, 1);
                let mut companions = arriving.companions;
                companions[mover] = cell;
                if !tile.is_slippery
                    && self.lever_bit(tile) == 0
                    && visitor.is_as_cheap(origin)
                    && self.is_safe(arriving.state, arriving.hero, companions)
                {
                    break;
                }
            }
        }
    }
}
