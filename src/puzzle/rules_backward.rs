//! The legal moves *into* a position, for searching back from the goal.
//!
//! These ask the same questions of each tile as the forward rules do, and a property test holds
//! the two to the same set of moves.

use super::rules::JUMPS;
use super::tile_rules::OnStop;
use super::{Cell, Cost, Direction, Gems, Level, Position, Slide, Tile};

impl Level {
    /// Every position in which the level is won.
    pub(crate) fn won_positions(&self) -> impl Iterator<Item = Position> {
        let (cell, gems) = (self.goal(), self.all_gems());
        self.pieces().iter().flat_map(move |&piece| {
            self.gate_states().iter().map(move |&swapped| Position { cell, piece, gems, swapped })
        })
    }

    /// Calls `visit` with each position from which one move leads to `to`, and that move's cost.
    /// Answering [`Slide::Stop`] says that stopping on that position is as good as sliding on.
    #[inline]
    pub(crate) fn visit_origins(&self, to: Position, mut visit: impl FnMut(Position, Cost) -> Slide) {
        let tile = self.board().tile(to.cell);
        let same_piece = std::slice::from_ref(&to.piece);
        let (swapped, pieces) = match tile.on_stop() {
            None => (to.swapped, same_piece),
            Some(OnStop::SwapGates) => (!to.swapped, same_piece),
            Some(OnStop::Become(piece)) if piece == to.piece => (to.swapped, self.pieces()),
            Some(OnStop::Become(_)) => return,
        };
        let picked = self.gem_on(to.cell, tile);
        for &piece in pieces {
            let arriving = Position { piece, swapped, ..to };
            for direction in Direction::ALL {
                if tile.footing(swapped).pass(to.cell, direction).is_ok() {
                    self.visit_origins_along(arriving, direction, picked, piece.cost_along(tile), &mut visit);
                }
            }
            if piece.jumps() && tile.footing(swapped).jump(to.cell).is_ok() {
                for cell in JUMPS.map(|offset| to.cell.offset(offset)) {
                    let origin = self.board().tile(cell);
                    if origin.footing(swapped).jump(cell).is_ok()
                        && to.gems.contains(self.gem_on(cell, origin))
                    {
                        visit_gem_sets(Position { cell, ..arriving }, picked, 1, &mut visit);
                    }
                }
            }
        }
    }

    #[inline]
    fn visit_origins_along(
        &self,
        arriving: Position,
        direction: Direction,
        mut picked: Gems,
        cost: Cost,
        visit: &mut impl FnMut(Position, Cost) -> Slide,
    ) {
        let mut cell = arriving.cell;
        loop {
            cell = cell.step(direction.opposite());
            let tile = self.board().tile(cell);
            let gem = self.gem_on(cell, tile);
            if tile.footing(arriving.swapped).pass(cell, direction).is_err() || !arriving.gems.contains(gem) {
                return;
            }
            let stopped = tile.footing(arriving.swapped).rest(cell).is_ok()
                && visit_gem_sets(Position { cell, ..arriving }, picked, cost, visit) == Slide::Stop
                && !tile.acts_on_stop();
            if stopped || !arriving.piece.slides() {
                return;
            }
            picked = picked.with(gem);
        }
    }

    #[inline]
    fn gem_on(&self, cell: Cell, tile: Tile) -> Gems {
        if tile == Tile::Gem { self.gem_at(cell) } else { Gems::NONE }
    }
}

/// Each gem `picked` on the way may or may not have been held before the move. The answer for
/// the fewest gems speaks for all, since more gems never make a position worse.
#[inline]
fn visit_gem_sets(
    origin: Position,
    picked: Gems,
    cost: Cost,
    visit: &mut impl FnMut(Position, Cost) -> Slide,
) -> Slide {
    let mut answer = Slide::GoOn;
    for held in picked.subsets() {
        answer = visit(Position { gems: origin.gems.without(picked).with(held), ..origin }, cost);
    }
    answer
}
