//! The [`SearchSpace`] that works for every level, because it asks the rules for the moves.

use super::{BoundKind, SearchSpace, Successors};
use crate::puzzle::{Cost, Level, Move, Position, SlideControl};
use crate::solver::position_table::PositionKey;
use crate::solver::solo_hero::SoloHeroCosts;

/// A space whose keys are the numbers of the positions, and whose lower bound is [`SoloHeroCosts`].
pub struct RulesSpace {
    level: Level,
    /// `None` if the bound is always 0.
    solo_costs: Option<SoloHeroCosts>,
}

impl RulesSpace {
    pub fn new(level: &Level, bound_kind: BoundKind) -> Self {
        let solo_costs = (bound_kind == BoundKind::Best).then(|| SoloHeroCosts::new(level)).flatten();
        Self { level: level.clone(), solo_costs }
    }

    /// Does the work of [`SearchSpace::expand`] for one position, but returns its next estimate.
    fn expand_one(&self, from: Position, estimate: Cost, successors: &mut Successors) -> Option<Cost> {
        let mut next_estimate = None;
        let mut postpone = |later: Cost| next_estimate = Some(later.min(next_estimate.unwrap_or(later)));
        self.level.visit_hero_moves(from, |step| {
            match self.lower_bound(step.to) {
                Some(bound) if step.cost + bound == estimate => {
                    successors.reach(self.key(step.to), 0, step.cost)
                }
                Some(bound) if step.cost + bound > estimate => postpone(step.cost + bound),
                Some(_) | None => {}
            }
            SlideControl::Continue
        });
        // A companion's move costs 1 and leaves the bound unchanged, so one round follows all of them.
        let bound = self.lower_bound(from)?;
        if bound + 1 == estimate {
            self.level.visit_companion_moves(from, |step: Move| {
                successors.reach(self.key(step.to), 0, step.cost);
                SlideControl::Continue
            });
        } else if bound + 1 > estimate && self.level.has_companions() {
            postpone(bound + 1);
        }
        next_estimate
    }
}

impl SearchSpace for RulesSpace {
    fn level(&self) -> &Level {
        &self.level
    }

    fn key(&self, position: Position) -> PositionKey {
        self.level.position_number(position)
    }

    fn key_mask(&self) -> u64 {
        u64::MAX
    }

    fn position(&self, key: PositionKey) -> Position {
        self.level.position_from_number(key)
    }

    fn lower_bound(&self, position: Position) -> Option<Cost> {
        self.solo_costs.as_ref().map_or(Some(0), |costs| costs.cost(position))
    }

    fn expand(&self, keys: &[PositionKey], estimate: Cost, successors: &mut Successors) {
        for &key in keys {
            if let Some(next_estimate) = self.expand_one(self.position(key), estimate, successors) {
                successors.postpone(key, next_estimate);
            }
        }
    }

    fn time_per_position(&self) -> usize {
        // A rough figure: a figure on floor has many more moves than one on ice, and the rules are slower.
        16
    }
}
