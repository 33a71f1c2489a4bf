//! The moves out of a position.

use super::{Feature, Graph, Node, Number, Terrain, Visitor};
use crate::puzzle::{Cost, Direction, OnStop, Spot, Stage};

impl Graph<'_> {
    /// For a position that is not won.
    #[inline(always)]
    pub fn visit_heros_moves(&self, from: Number, visitor: &mut impl Visitor) {
        let node = &self.node(from);
        let (terrain, piece) = (self.terrain(node.stage), self.numbering.piece(node.stage));
        let ground = terrain.ground(node.hero);
        for direction in Direction::ALL {
            if piece.slides() {
                self.slide_hero(node, terrain, direction, visitor);
            } else if let Some(spot) = self.room_for_hero(node, ground, node.hero, direction)
                && ground.is_adjacent(direction)
            {
                self.put_hero(node, terrain, spot, terrain.feature(spot).cost(piece), visitor);
            }
        }
        if piece.jumps() {
            for spot in self.landings(node, self.new_jumps(node, terrain, visitor)) {
                self.put_hero(node, terrain, spot, 1, visitor);
            }
        }
    }

    /// For a position that is not won.
    #[inline(always)]
    pub fn visit_companions_moves(&self, from: Number, visitor: &mut impl Visitor) {
        let node = &self.node(from);
        let terrain = self.terrain(node.stage);
        for mover in 0..self.companion_count {
            for direction in Direction::ALL {
                self.slide_companion(node, terrain, mover, direction, visitor);
            }
        }
    }

    #[inline(always)]
    fn slide_hero(&self, node: &Node, terrain: &Terrain, direction: Direction, visitor: &mut impl Visitor) {
        let room = |spot| self.room_for_hero(node, terrain.ground(spot), spot, direction);
        let (mut stage, mut base) = (node.stage, node.base);
        let mut spot = terrain.glide(node.hero, direction, node.crowd);
        while let Some(next) = room(spot) {
            spot = next;
            let (ground, feature) = (terrain.ground(spot), terrain.feature(spot));
            if feature.is_slippery && room(spot).is_some() {
                continue;
            } else if ground.is_bare() {
                visitor.visit(base + spot, 1);
            } else {
                stage |= feature.gem;
                base = self.numbering.join(stage, node.group, 0);
                self.stop_hero(node, stage, spot, feature, 1, visitor);
                if feature.is_guarded(stage) {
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
    fn put_hero(&self, node: &Node, terrain: &Terrain, spot: Spot, cost: Cost, visitor: &mut impl Visitor) {
        if terrain.ground(spot).is_bare() {
            visitor.visit(node.base + spot, cost);
        } else {
            let feature = terrain.feature(spot);
            self.stop_hero(node, node.stage | feature.gem, spot, feature, cost, visitor);
        }
    }

    #[inline(never)]
    fn stop_hero(
        &self,
        node: &Node,
        stage: Stage,
        spot: Spot,
        feature: &Feature,
        cost: Cost,
        visitor: &mut impl Visitor,
    ) {
        let stage = match feature.on_stop {
            None => stage,
            Some(OnStop::SwapGates) => stage ^ self.swapped_bit,
            Some(OnStop::Become(piece)) => self.numbering.with_piece(stage, piece),
            Some(OnStop::TakeSentry) => stage | feature.sentry,
        };
        if self.is_safe(stage, spot, node.companions) {
            visitor.visit(self.numbering.join(stage, node.group, spot), cost);
        }
    }

    #[inline(always)]
    fn slide_companion(
        &self,
        node: &Node,
        terrain: &Terrain,
        mover: usize,
        direction: Direction,
        visitor: &mut impl Visitor,
    ) {
        let room = |spot| self.room_for_companion(node, terrain, spot, direction);
        let others = node.others(mover);
        let mut spot = terrain.glide(node.companions[mover], direction, node.crowd);
        while let Some(next) = room(spot) {
            spot = next;
            let feature = terrain.feature(spot);
            if feature.is_slippery && room(spot).is_some() {
                continue;
            }
            let group = self.numbering.group_of(spot, others);
            let is_covered = visitor.is_as_cheap(self.numbering.join(node.stage, group, node.hero));
            let stage = node.stage ^ self.swap_by(feature);
            if !is_covered || stage != node.stage {
                let mut companions = node.companions;
                companions[mover] = spot;
                if self.is_safe(stage, node.hero, companions) {
                    visitor.visit(self.numbering.join(stage, group, node.hero), 1);
                }
            }
            if is_covered || feature.is_slippery {
                return;
            }
        }
    }
}
