//! Whether the hero is watched.

use super::Graph;
use crate::puzzle::{Cell, Group, Spot, Stage, Tile};

impl Graph<'_> {
    #[inline(always)]
    pub(super) fn is_safe(&self, stage: Stage, hero: Spot, companions: Group) -> bool {
        let threats = self.terrain(stage).ground(hero).threats;
        threats == 0 || self.is_screened(stage, hero, companions, threats)
    }

    /// Whether each of `threats` is taken, or has a figure or another sentry in its line.
    fn is_screened(&self, stage: Stage, hero: Spot, companions: Group, threats: u8) -> bool {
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
            matches!(level.board().tile(post), Tile::Sentry(sentry) if sentry.has_lines())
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
