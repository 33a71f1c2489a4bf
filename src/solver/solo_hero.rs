//! A lower bound on the cost to win, which comes from solving an easier level.

use super::CancelToken;
use super::cost_to_go::FullTable;
use super::graph::PositionGraph;
use crate::puzzle::{Cost, ItemSet, Level, Position, Tile};

/// The costs to go in an easier level. That level has no companions, and its sentries, ice and levers are
/// replaced by floor. If there was a lever, the gates are replaced by floor too.
pub(super) struct SoloHeroCosts {
    easier: Level,
    table: FullTable,
}

impl SoloHeroCosts {
    /// Solves the easier level. Returns `None` if it has too many positions, which can happen on a board over
    /// 32 × 32: without companions every cell counts towards that limit, but with companions walls and moats
    /// do not.
    pub fn new(level: &Level) -> Option<Self> {
        let easier_tile = |tile| match tile {
            Tile::Gate(_) if !level.has_lever() => tile,
            Tile::Gate(_) | Tile::Lever | Tile::Ice | Tile::Sentry(_) => Tile::Floor,
            Tile::Floor | Tile::Wall | Tile::Rough(_) | Tile::Moat => tile,
            Tile::Gem | Tile::OneWay(_) | Tile::Shrine(_) => tile,
        };
        let easier = level.edited(|blueprint| {
            blueprint.board = level.board().map_tiles(easier_tile);
            blueprint.companions.clear();
        });
        let easier = easier.ok()?;
        let table = FullTable::new(&PositionGraph::new(&easier), |_, _| true, &CancelToken::default());
        Some(Self { easier, table })
    }

    /// Returns the bound for a position of the real level, or `None` if even the easier level cannot be won
    /// from there. A companion's move never changes it.
    #[inline]
    pub fn cost(&self, position: Position) -> Option<Cost> {
        // The easier level has no companions, so its numbering ignores theirs.
        let alone = Position { has_swapped_gates: false, taken_sentries: ItemSet::EMPTY, ..position };
        self.table.cost(&self.easier, alone)
    }
}
