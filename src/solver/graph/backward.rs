//! The moves into a position.

use super::{DecodedPosition, MoveVisitor, PositionGraph, PositionId, subsets};
use crate::puzzle::{CellId, Cost, Direction, StateBits, StopEffect};

impl PositionGraph<'_> {
    /// Won positions are among the origins, though no move leaves them.
    #[inline(always)]
    pub fn visit_predecessors(&self, to: PositionId, visitor: &mut impl MoveVisitor) {
        let node = self.decode(to);
        if !self.is_safe(node.state, node.hero, node.companions) {
            return;
        }
        let feature = self.tile_table(node.state).properties(node.hero);
        match feature.stop_effect {
            None => self.visit_hero_predecessors(&node, visitor),
            Some(StopEffect::SwapGates) => {
                self.visit_hero_predecessors(&self.with_state(node, node.state ^ self.swapped_bit), visitor)
            }
            Some(StopEffect::TakeSentry) => {
                // The sentry fell to this move, or had fallen before.
                for stage in [node.state & !feature.sentry_bit, node.state] {
                    self.visit_hero_predecessors(&self.with_state(node, stage), visitor);
                }
            }
            Some(StopEffect::ChangePiece(piece)) if piece == self.numbering.piece(node.state) => {
                for &before in self.level.pieces() {
                    self.visit_hero_predecessors(
                        &self.with_state(node, self.numbering.with_piece(node.state, before)),
                        visitor,
                    );
                }
            }
            Some(StopEffect::ChangePiece(_)) => {}
        }
        for mover in 0..self.companion_count {
            let lever = self.lever_bit(self.tile_table(node.state).properties(node.companions[mover]));
            for direction in Direction::ALL {
                self.visit_companion_slide_origins(
                    &self.with_state(node, node.state ^ lever),
                    mover,
                    direction,
                    visitor,
                );
            }
        }
    }

    /// `arriving` is the position before the hero's tile acts.
    #[inline]
    fn visit_hero_predecessors(&self, arriving: &DecodedPosition, visitor: &mut impl MoveVisitor) {
        let (terrain, piece) = (self.tile_table(arriving.state), self.numbering.piece(arriving.state));
        let (ground, feature) = (terrain.links(arriving.hero), terrain.properties(arriving.hero));
        for direction in Direction::ALL.into_iter().filter(|&direction| ground.has_entry(direction)) {
            let back = direction.opposite();
            if !piece.can_slide() {
                let spot = self.neighbour(arriving.hero, back);
                if ground.is_adjacent(back) && self.can_hero_come_from(arriving, spot) {
                    self.visit_gem_subsets(
                        arriving,
                        spot,
                        feature.gem_bit,
                        feature.step_cost(piece),
                        visitor,
                    );
                }
            } else if !feature.is_slippery
                || self.next_cell_for_hero(arriving, ground, arriving.hero, direction).is_none()
            {
                self.visit_hero_slide_origins(arriving, direction, visitor);
            }
        }
        if piece.can_jump() {
            for spot in self.jump_targets(arriving, self.useful_jumps(arriving, terrain, visitor)) {
                if self.can_hero_come_from(arriving, spot) {
                    self.visit_gem_subsets(arriving, spot, feature.gem_bit, 1, visitor);
                }
            }
        }
    }

    /// The hero leaves no gem or sentry behind it.
    #[inline(always)]
    fn can_hero_come_from(&self, arriving: &DecodedPosition, spot: CellId) -> bool {
        let feature = self.tile_table(arriving.state).properties(spot);
        ((feature.gem_bit | feature.sentry_bit) & !arriving.state == 0) & !arriving.has_companion_on(spot)
    }

    #[inline(always)]
    fn visit_hero_slide_origins(
        &self,
        arriving: &DecodedPosition,
        direction: Direction,
        visitor: &mut impl MoveVisitor,
    ) {
        let (terrain, mut spot) = (self.tile_table(arriving.state), arriving.hero);
        let mut picked = 0;
        while terrain.links(spot).has_entry(direction) {
            picked |= terrain.properties(spot).gem_bit;
            spot = self.neighbour(spot, direction.opposite());
            if !self.can_hero_come_from(arriving, spot) {
                return;
            }
            self.visit_gem_subsets(arriving, spot, picked, 1, visitor);
            // A longer slide could as well stop here. The fewest gems speak for all, since more
            // gems never make a position worse.
            let feature = terrain.properties(spot);
            if !feature.is_slippery
                && feature.stop_effect.is_none()
                && visitor.is_as_cheap(self.numbering.encode(arriving.state & !picked, arriving.group, spot))
                && self.is_safe(arriving.state, spot, arriving.companions)
            {
                return;
            }
        }
    }

    /// Each gem `picked` on the way may or may not have been held before the move.
    #[inline(always)]
    fn visit_gem_subsets(
        &self,
        arriving: &DecodedPosition,
        origin: CellId,
        picked: StateBits,
        cost: Cost,
        visitor: &mut impl MoveVisitor,
    ) {
        for new in subsets(picked) {
            visitor.visit(self.numbering.encode(arriving.state & !new, arriving.group, origin), cost);
        }
    }

    #[inline(always)]
    fn visit_companion_slide_origins(
        &self,
        arriving: &DecodedPosition,
        mover: usize,
        direction: Direction,
        visitor: &mut impl MoveVisitor,
    ) {
        let (terrain, others) = (self.tile_table(arriving.state), arriving.other_companions(mover));
        let mut spot = arriving.companions[mover];
        if terrain.properties(spot).is_slippery
            && self.next_cell_for_companion(arriving, terrain, spot, direction).is_some()
        {
            return;
        }
        while terrain.links(spot).has_entry(direction) {
            spot = self.neighbour(spot, direction.opposite());
            let feature = terrain.properties(spot);
            if !self.can_companion_enter(arriving, feature, spot) {
                return;
            }
            let origin = self.numbering.encode(
                arriving.state,
                self.numbering.group_index(spot, others),
                arriving.hero,
            );
            visitor.visit(origin, 1);
            let mut companions = arriving.companions;
            companions[mover] = spot;
            if !feature.is_slippery
                && self.lever_bit(feature) == 0
                && visitor.is_as_cheap(origin)
                && self.is_safe(arriving.state, arriving.hero, companions)
            {
                return;
            }
        }
    }
}
