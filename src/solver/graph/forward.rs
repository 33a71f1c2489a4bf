//! The moves out of a position.

use super::{DecodedPosition, MoveVisitor, PositionGraph, PositionId, TileProperties, TileTable};
use crate::puzzle::{CellId, Cost, Direction, StateBits, StopEffect};

impl PositionGraph<'_> {
    /// For a position that is not won.
    #[inline(always)]
    pub fn visit_hero_moves(&self, from: PositionId, visitor: &mut impl MoveVisitor) {
        let node = &self.decode(from);
        let (terrain, piece) = (self.tile_table(node.state), self.numbering.piece(node.state));
        let ground = terrain.links(node.hero);
        for direction in Direction::ALL {
            if piece.can_slide() {
                self.visit_hero_slides(node, terrain, direction, visitor);
            } else if let Some(spot) = self.next_cell_for_hero(node, ground, node.hero, direction)
                && ground.is_adjacent(direction)
            {
                self.visit_step_or_jump(
                    node,
                    terrain,
                    spot,
                    terrain.properties(spot).step_cost(piece),
                    visitor,
                );
            }
        }
        if piece.can_jump() {
            for spot in self.jump_targets(node, self.useful_jumps(node, terrain, visitor)) {
                self.visit_step_or_jump(node, terrain, spot, 1, visitor);
            }
        }
    }

    /// For a position that is not won.
    #[inline(always)]
    pub fn visit_companion_moves(&self, from: PositionId, visitor: &mut impl MoveVisitor) {
        let node = &self.decode(from);
        let terrain = self.tile_table(node.state);
        for mover in 0..self.companion_count {
            for direction in Direction::ALL {
                self.visit_companion_slides(node, terrain, mover, direction, visitor);
            }
        }
    }

    #[inline(always)]
    fn visit_hero_slides(
        &self,
        node: &DecodedPosition,
        terrain: &TileTable,
        direction: Direction,
        visitor: &mut impl MoveVisitor,
    ) {
        let room = |spot| self.next_cell_for_hero(node, terrain.links(spot), spot, direction);
        let (mut stage, mut base) = (node.state, node.base_id);
        let mut spot = terrain.skip_ice(node.hero, direction, node.occupied);
        while let Some(next) = room(spot) {
            spot = next;
            let (ground, feature) = (terrain.links(spot), terrain.properties(spot));
            if feature.is_slippery && room(spot).is_some() {
                continue;
            } else if ground.is_ordinary() {
                visitor.visit(base + spot, 1);
            } else {
                stage |= feature.gem_bit;
                base = self.numbering.encode(stage, node.group, 0);
                self.visit_stop_with_effects(node, stage, spot, feature, 1, visitor);
                if feature.has_sentry(stage) {
                    return;
                } else if spot == self.goal {
                    // A won position slides no further, so it cannot stand in for this one.
                    continue;
                }
            }
            if visitor.is_as_cheap(base + spot) {
                return;
            }
        }
    }

    /// Ends a step or a jump.
    #[inline(always)]
    fn visit_step_or_jump(
        &self,
        node: &DecodedPosition,
        terrain: &TileTable,
        spot: CellId,
        cost: Cost,
        visitor: &mut impl MoveVisitor,
    ) {
        if terrain.links(spot).is_ordinary() {
            visitor.visit(node.base_id + spot, cost);
        } else {
            let feature = terrain.properties(spot);
            self.visit_stop_with_effects(node, node.state | feature.gem_bit, spot, feature, cost, visitor);
        }
    }

    #[inline(never)]
    fn visit_stop_with_effects(
        &self,
        node: &DecodedPosition,
        stage: StateBits,
        spot: CellId,
        feature: &TileProperties,
        cost: Cost,
        visitor: &mut impl MoveVisitor,
    ) {
        let stage = match feature.stop_effect {
            None => stage,
            Some(StopEffect::SwapGates) => stage ^ self.swapped_bit,
            Some(StopEffect::ChangePiece(piece)) => self.numbering.with_piece(stage, piece),
            Some(StopEffect::TakeSentry) => stage | feature.sentry_bit,
        };
        if self.is_safe(stage, spot, node.companions) {
            visitor.visit(self.numbering.encode(stage, node.group, spot), cost);
        }
    }

    #[inline(always)]
    fn visit_companion_slides(
        &self,
        node: &DecodedPosition,
        terrain: &TileTable,
        mover: usize,
        direction: Direction,
        visitor: &mut impl MoveVisitor,
    ) {
        let room = |spot| self.next_cell_for_companion(node, terrain, spot, direction);
        let others = node.other_companions(mover);
        let mut spot = terrain.skip_ice(node.companions[mover], direction, node.occupied);
        while let Some(next) = room(spot) {
            spot = next;
            let feature = terrain.properties(spot);
            if feature.is_slippery && room(spot).is_some() {
                continue;
            }
            let group = self.numbering.group_index(spot, others);
            let is_covered = visitor.is_as_cheap(self.numbering.encode(node.state, group, node.hero));
            let stage = node.state ^ self.lever_bit(feature);
            if !is_covered || stage != node.state {
                let mut companions = node.companions;
                companions[mover] = spot;
                if self.is_safe(stage, node.hero, companions) {
                    visitor.visit(self.numbering.encode(stage, group, node.hero), 1);
                }
            }
            if is_covered || feature.is_slippery {
                return;
            }
        }
    }
}
