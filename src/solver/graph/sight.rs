//! Whether the hero is watched.

use super::PositionGraph;
use crate::puzzle::{Cell, CellId, CompanionGroup, StateBits, Tile};

impl PositionGraph<'_> {
    #[inline(always)]
    pub(super) fn is_safe(&self, stage: StateBits, hero: CellId, companions: CompanionGroup) -> bool {
        let threats = self.tile_table(stage).links(hero).threats;
        threats == 0 || self.is_shielded(stage, hero, companions, threats)
    }

    /// Whether each of `threats` is taken, or has a figure or another sentry in its line.
    fn is_shielded(&self, stage: StateBits, hero: CellId, companions: CompanionGroup, threats: u8) -> bool {
        let (level, numbering) = (self.level, self.numbering);
        let standing = !(stage >> level.gems().len()) as u8;
        let posts = |set: u8| {
            (0..)
                .zip(level.sentries())
                .filter(move |(number, _)| set >> number & 1 == 1)
                .map(|(_, &post)| post)
        };
        posts(threats & standing).all(|post| {
            let hero = numbering.cell(hero);
            let companions = companions[..self.companion_count].iter().map(|&spot| numbering.cell(spot));
            matches!(level.board().tile(post), Tile::Sentry(sentry) if sentry.has_sight_lines())
                && companions.chain(posts(standing)).any(|screen| is_between(post, screen, hero))
        })
    }
}

#[inline(always)]
fn is_between(first: Cell, middle: Cell, last: Cell) -> bool {
    let way = |from: Cell, to: Cell| {
        (i32::from(to.row) - i32::from(from.row), i32::from(to.col) - i32::from(from.col))
    };
    let (before, after) = (way(first, middle), way(middle, last));
    (before.0 * after.1 == before.1 * after.0) & (before.0 * after.0 + before.1 * after.1 > 0)
}
