//! Whether the hero is watched.

use super::PositionGraph;
use crate::puzzle::{Cell, CellId, CompanionGroup, StateBits, Tile};

impl PositionGraph<'_> {
    #[inline(always)]
    pub(super) fn is_safe(&self, state: StateBits, hero: CellId, companions: CompanionGroup) -> bool {
        let threats = self.tile_table(state).links(hero).threats;
        threats == 0 || self.is_shielded(state, hero, companions, threats)
    }

    /// Whether each of `threats` is taken, or has a figure or another sentry in its line.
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
            matches!(level.board().tile(sentry_cell), Tile::Sentry(sentry) if sentry.has_sight_lines())
                && companions
                    .chain(sentry_cells(standing))
                    .any(|blocker| is_between(sentry_cell, blocker, hero))
        })
    }
}

#[inline(always)]
fn is_between(first: Cell, middle: Cell, last: Cell) -> bool {
    let offset = |from: Cell, to: Cell| {
        (i32::from(to.row) - i32::from(from.row), i32::from(to.col) - i32::from(from.col))
    };
    let (before, after) = (offset(first, middle), offset(middle, last));
    (before.0 * after.1 == before.1 * after.0) & (before.0 * after.0 + before.1 * after.1 > 0)
}
