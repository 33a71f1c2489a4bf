//! Any level as a graph of numbered positions: what `auto` and the cost-to-go table search.
//!
//! What each tile allows is asked of the rules once, and kept in a few bytes a cell. How figures
//! meet one another, ice and sentries is restated here for speed, forward and backward. A property
//! test holds both to exactly the moves that the rules give.

mod backward;
mod forward;
mod glide;
mod ground;
mod jumps;
mod sight;

use glide::Crowd;
use ground::{Feature, Ground, Terrain};

use crate::puzzle::{Cost, Direction, Group, Level, Numbering, OnStop, Spoils, Spot, Stage};

/// A position, as [`Numbering`] has it.
pub(super) type Number = u32;

/// A search, as the graph sees it while it goes through the moves of one position.
pub(super) trait Visitor {
    /// One move of this cost joins the two positions.
    fn visit(&mut self, other: Number, cost: Cost);

    /// Whether `other` is known to be no dearer than this position. A slide may be cut short
    /// there, since that one slides on for the same price. Cutting it at any position seen is wrong.
    fn is_as_cheap(&self, other: Number) -> bool;
}

pub(super) struct Graph<'a> {
    level: &'a Level,
    numbering: &'a Numbering,
    /// With the gates as they start, and then swapped if they can be.
    terrains: Vec<Terrain>,
    /// For each spot and direction, the next spot beyond any moat. Empty if that is always the neighbour.
    neighbours: Vec<[Spot; 4]>,
    strides: [i32; 4],
    companion_count: usize,
    swapped_bit: Stage,
    all_gems: Stage,
    goal: Spot,
}

/// A position, taken apart.
#[derive(Clone, Copy)]
struct Node {
    stage: Stage,
    group: u32,
    hero: Spot,
    companions: Group,
    crowd: Crowd,
    /// Its number, less the hero's spot.
    base: Number,
}

impl Node {
    #[inline(always)]
    fn has_companion_on(&self, spot: Spot) -> bool {
        // No short circuit: a branch for each would be hard to predict.
        self.companions.iter().fold(false, |found, &companion| found | (companion == spot))
    }

    /// The companions but one, in order.
    #[inline(always)]
    fn others(&self, mover: usize) -> [Spot; 2] {
        let [first, second, third] = self.companions;
        [[second, third], [first, third], [first, second]][mover]
    }
}

impl<'a> Graph<'a> {
    pub fn new(level: &'a Level) -> Self {
        let (numbering, cols) = (level.numbering(), i32::from(level.size().cols()));
        let neighbours = ground::neighbours(level);
        let terrain = |&swapped| Terrain::new(level, &neighbours, swapped);
        Self {
            level,
            numbering,
            terrains: level.gate_states().iter().map(terrain).collect(),
            neighbours,
            strides: [-cols, 1, cols, -1],
            companion_count: level.blueprint().companions.len(),
            swapped_bit: numbering.swapped_bit(),
            all_gems: numbering.gem_bits(level.all_gems()),
            goal: numbering.spot(level.goal()),
        }
    }

    pub fn level(&self) -> &'a Level {
        self.level
    }

    pub fn start(&self) -> Number {
        self.numbering.number(self.level.start())
    }

    #[inline]
    pub fn is_won(&self, number: Number) -> bool {
        number % self.numbering.spot_count() == self.goal
            && self.numbering.split(number).0 & self.all_gems == self.all_gems
    }

    /// Every position in which the level is won.
    pub fn won_positions(&self) -> impl Iterator<Item = Number> {
        let fixed = self.numbering.sentry_bits(Spoils::first(self.level.sentries().len())) | self.swapped_bit;
        let stages = self.level.pieces().iter().flat_map(move |&piece| {
            subsets(fixed).map(move |rest| self.numbering.with_piece(self.all_gems | rest, piece))
        });
        stages.flat_map(move |stage| {
            let is_free =
                move |&spot: &Spot| spot != self.goal && !self.terrain(stage).feature(spot).is_guarded(stage);
            let groups = (0..).zip(self.numbering.groups());
            groups
                .filter(move |(_, group)| group[..self.companion_count].iter().all(is_free))
                .map(move |(group, _)| self.numbering.join(stage, group, self.goal))
        })
    }

    #[inline(always)]
    fn node(&self, number: Number) -> Node {
        let (stage, group, hero) = self.numbering.split(number);
        let companions = self.numbering.groups()[group as usize];
        let crowd =
            companions[..self.companion_count].iter().fold(Crowd::of(hero), |crowd, &spot| crowd.with(spot));
        Node { stage, group, hero, companions, crowd, base: number - hero }
    }

    #[inline(always)]
    fn restaged(&self, node: Node, stage: Stage) -> Node {
        Node { stage, base: self.numbering.join(stage, node.group, 0), ..node }
    }

    #[inline(always)]
    fn terrain(&self, stage: Stage) -> &Terrain {
        &self.terrains[usize::from(stage & self.swapped_bit != 0)]
    }

    /// Only where [`Ground`] says that there is one.
    #[inline(always)]
    fn neighbour(&self, spot: Spot, direction: Direction) -> Spot {
        match self.neighbours.get(spot as usize) {
            Some(neighbours) => neighbours[direction as usize],
            None => spot.wrapping_add_signed(self.strides[direction as usize]),
        }
    }

    /// The next spot of a slide by the hero, if one could hold it.
    #[inline(always)]
    fn room_for_hero(&self, node: &Node, ground: Ground, spot: Spot, direction: Direction) -> Option<Spot> {
        ground
            .has_exit(direction)
            .then(|| self.neighbour(spot, direction))
            .filter(|&next| !node.has_companion_on(next))
    }

    /// Whether a companion may enter `spot`, as far as figures and sentries go.
    #[inline(always)]
    fn admits_companion(&self, node: &Node, feature: &Feature, spot: Spot) -> bool {
        !(node.has_companion_on(spot) | (spot == node.hero) | feature.is_guarded(node.stage))
    }

    /// The next spot of a slide by a companion, if one could hold it.
    #[inline(always)]
    fn room_for_companion(
        &self,
        node: &Node,
        terrain: &Terrain,
        spot: Spot,
        direction: Direction,
    ) -> Option<Spot> {
        let next = terrain.ground(spot).has_exit(direction).then(|| self.neighbour(spot, direction));
        next.filter(|&next| self.admits_companion(node, terrain.feature(next), next))
    }

    /// The bit of the stage that a companion changes by stopping on `feature`, or 0.
    #[inline(always)]
    fn swap_by(&self, feature: &Feature) -> Stage {
        match feature.on_stop {
            Some(OnStop::SwapGates) => self.swapped_bit,
            Some(OnStop::Become(_) | OnStop::TakeSentry) | None => 0,
        }
    }
}

/// Every subset of `bits`, from all of them down to none.
#[inline(always)]
fn subsets(bits: Stage) -> impl Iterator<Item = Stage> {
    std::iter::successors(Some(bits), move |set| set.checked_sub(1).map(|less| less & bits))
}
