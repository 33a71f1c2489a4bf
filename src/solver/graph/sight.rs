//! Tests whether a sentry sees the hero.
//!
//! The tile table lists the sentries that could see each cell. For most cells there are none. For the others,
//! each of those sentries must have been *taken* (captured by the hero), or have its line of sight blocked.

use super::PositionGraph;
use crate::puzzle::{Cell, CellId, CompanionGroup, StateBits, Tile};

impl PositionGraph<'_> {
    /// Returns whether no sentry sees the hero.
    #[inline(always)]
    pub(super) fn is_safe(&self, state: StateBits, hero: CellId, companions: CompanionGroup) -> bool {
        let threats = self.tile_table(state).links(hero).threats;
        threats == 0 || self.is_shielded(state, hero, companions, threats)
    }

    /// Returns whether each sentry in `threats` is taken, or has a companion or another sentry between it and
    /// the hero. `threats` has one bit for each sentry of the level.
    fn is_shielded(&self, state: StateBits, hero: CellId, companions: CompanionGroup, threats: u8) -> bool {
        let (level, numbering) = (self.level, self.numbering);
        let standing = !(state >> level.gems().len()) as u8;
        let sentry_cells = |set: u8| {
            let is_in_set = move |&(index, _): &(usize, &Cell)| set >> index & 1 == 1;
            level.sentries().iter().enumerate().filter(is_in_set).map(|(_, &cell)| cell)
        };
        sentry_cells(threats & standing).all(|sentry_cell| {
            let hero = numbering.cell(hero);
            let companions = companions[..self.companion_count].iter().map(|&id| numbering.cell(id));
            let mut blockers = companions.chain(sentry_cells(standing));
            matches!(level.board().tile(sentry_cell), Tile::Sentry(sentry) if sentry.has_sight_lines())
                && blockers.any(|blocker| is_between(sentry_cell, blocker, hero))
        })
    }
}

/// Returns whether `middle` is on the straight line from `first` to `last`, and strictly between them.
#[inline(always)]
fn is_between(first: Cell, middle: Cell, last: Cell) -> bool {
    let gap = |from: u16, to: u16| i32::from(to) - i32::from(from);
    let offset = |from: Cell, to: Cell| (gap(from.row, to.row), gap(from.col, to.col));
    let (before, after) = (offset(first, middle), offset(middle, last));
    // The two offsets are parallel (the cross product is 0) and point the same way (the dot product is
    // positive).
    (before.0 * after.1 == before.1 * after.0) & (before.0 * after.0 + before.1 * after.1 > 0)
}
