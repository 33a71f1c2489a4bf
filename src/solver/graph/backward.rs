//! The moves into a position.

use super::{Graph, Node, Number, Visitor, subsets};
use crate::puzzle::{Cost, Direction, OnStop, Spot, Stage};

impl Graph<'_> {
    /// Won positions are among the origins, though no move leaves them.
    #[inline(always)]
    pub fn visit_origins(&self, to: Number, visitor: &mut impl Visitor) {
        let node = self.node(to);
        if !self.is_safe(node.stage, node.hero, node.companions) {
            return;
        }
        let feature = self.terrain(node.stage).feature(node.hero);
        match feature.on_stop {
            None => self.visit_heros_origins(&node, visitor),
            Some(OnStop::SwapGates) => {
                self.visit_heros_origins(&self.restaged(node, node.stage ^ self.swapped_bit), visitor)
            }
            Some(OnStop::TakeSentry) => {
                // The sentry fell to this move, or had fallen before.
                for stage in [node.stage & !feature.sentry, node.stage] {
                    self.visit_heros_origins(&self.restaged(node, stage), visitor);
                }
            }
            Some(OnStop::Become(piece)) if piece == self.numbering.piece(node.stage) => {
                for &before in self.level.pieces() {
                    self.visit_heros_origins(
                        &self.restaged(node, self.numbering.with_piece(node.stage, before)),
                        visitor,
                    );
                }
            }
            Some(OnStop::Become(_)) => {}
        }
        for mover in 0..self.companion_count {
            let lever = self.swap_by(self.terrain(node.stage).feature(node.companions[mover]));
            for direction in Direction::ALL {
                self.unslide_companion(&self.restaged(node, node.stage ^ lever), mover, direction, visitor);
            }
        }
    }

    /// `arriving` is the position before the hero's tile acts.
    #[inline]
    fn visit_heros_origins(&self, arriving: &Node, visitor: &mut impl Visitor) {
        let (terrain, piece) = (self.terrain(arriving.stage), self.numbering.piece(arriving.stage));
        let (ground, feature) = (terrain.ground(arriving.hero), terrain.feature(arriving.hero));
        for direction in Direction::ALL.into_iter().filter(|&direction| ground.has_entry(direction)) {
            let back = direction.opposite();
            if !piece.slides() {
                let spot = self.neighbour(arriving.hero, back);
                if ground.is_adjacent(back) && self.could_leave(arriving, spot) {
                    self.visit_gem_sets(arriving, spot, feature.gem, feature.cost(piece), visitor);
                }
            } else if !feature.is_slippery
                || self.room_for_hero(arriving, ground, arriving.hero, direction).is_none()
            {
                self.unslide_hero(arriving, direction, visitor);
            }
        }
        if piece.jumps() {
            for spot in self.landings(arriving, self.new_jumps(arriving, terrain, visitor)) {
                if self.could_leave(arriving, spot) {
                    self.visit_gem_sets(arriving, spot, feature.gem, 1, visitor);
                }
            }
        }
    }

    /// The hero leaves no gem or sentry behind it.
    #[inline(always)]
    fn could_leave(&self, arriving: &Node, spot: Spot) -> bool {
        let feature = self.terrain(arriving.stage).feature(spot);
        ((feature.gem | feature.sentry) & !arriving.stage == 0) & !arriving.has_companion_on(spot)
    }

    #[inline(always)]
    fn unslide_hero(&self, arriving: &Node, direction: Direction, visitor: &mut impl Visitor) {
        let (terrain, mut spot) = (self.terrain(arriving.stage), arriving.hero);
        let mut picked = 0;
        while terrain.ground(spot).has_entry(direction) {
            picked |= terrain.feature(spot).gem;
            spot = self.neighbour(spot, direction.opposite());
            if !self.could_leave(arriving, spot) {
                return;
            }
            self.visit_gem_sets(arriving, spot, picked, 1, visitor);
            // A longer slide could as well stop here. The fewest gems speak for all, since more
            // gems never make a position worse.
            let feature = terrain.feature(spot);
            if !feature.is_slippery
                && feature.on_stop.is_none()
                && visitor.is_as_cheap(self.numbering.join(arriving.stage & !picked, arriving.group, spot))
                && self.is_safe(arriving.stage, spot, arriving.companions)
            {
                return;
            }
        }
    }

    /// Each gem `picked` on the way may or may not have been held before the move.
    #[inline(always)]
    fn visit_gem_sets(
        &self,
        arriving: &Node,
        origin: Spot,
        picked: Stage,
        cost: Cost,
        visitor: &mut impl Visitor,
    ) {
        for new in subsets(picked) {
            visitor.visit(self.numbering.join(arriving.stage & !new, arriving.group, origin), cost);
        }
    }

    #[inline(always)]
    fn unslide_companion(
        &self,
        arriving: &Node,
        mover: usize,
        direction: Direction,
        visitor: &mut impl Visitor,
    ) {
        let (terrain, others) = (self.terrain(arriving.stage), arriving.others(mover));
        let mut spot = arriving.companions[mover];
        if terrain.feature(spot).is_slippery
            && self.room_for_companion(arriving, terrain, spot, direction).is_some()
        {
            return;
        }
        while terrain.ground(spot).has_entry(direction) {
            spot = self.neighbour(spot, direction.opposite());
            let feature = terrain.feature(spot);
            if !self.admits_companion(arriving, feature, spot) {
                return;
            }
            let origin =
                self.numbering.join(arriving.stage, self.numbering.group_of(spot, others), arriving.hero);
            visitor.visit(origin, 1);
            let mut companions = arriving.companions;
            companions[mover] = spot;
            if !feature.is_slippery
                && self.swap_by(feature) == 0
                && visitor.is_as_cheap(origin)
                && self.is_safe(arriving.stage, arriving.hero, companions)
            {
                return;
            }
        }
    }
}
