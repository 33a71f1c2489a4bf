//! The cells that one click can move a figure to.
//!
//! A click can make several moves: a Footman's *run* (steps in a straight line), or a Wizard's *walk* (steps
//! that cost nothing, in any directions), which may end with a jump. Each of those moves is made by the
//! ordinary rules.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::rules::{ALL_JUMP_OFFSETS, SlideControl, tiles::StopEffect};
use super::{Cell, Direction, Figure, Level, Move, Piece, Position, Refusal};

/// How a click reaches a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Arrival {
    Unreachable,
    /// The figure is already on the cell.
    Origin,
    /// By one slide or jump from the origin.
    Direct,
    /// By a step in this direction from a cell that is also reached.
    Step(Direction),
    /// Like `Step`, but the walk cannot continue from this cell.
    LastStep(Direction),
    /// By a jump from a cell that is walked to. The value is an index into [`ALL_JUMP_OFFSETS`]. That offset
    /// leads from the end of the jump back to its start.
    Jump(u8),
}

/// The cells that one click can move a figure to from a position.
#[derive(Serialize, Deserialize)]
pub(crate) struct ReachableCells {
    level: Level,
    from: Position,
    figure: Figure,
    /// How each cell of the board is reached, in reading order.
    arrivals: Vec<Arrival>,
    is_empty: bool,
}

impl ReachableCells {
    /// Finds the cells that `figure` can reach from the position `from`.
    pub fn new(level: &Level, from: Position, figure: Figure) -> Self {
        let arrivals = vec![Arrival::Unreachable; level.size().area()];
        let mut reachable = Self { level: level.clone(), from, figure, arrivals, is_empty: true };
        reachable.mark(from.cell_of(figure), Arrival::Origin);
        if !reachable.piece().can_slide() && !level.is_won(from) {
            reachable.mark_steps();
        }
        for step in level.moves(from).into_iter().filter(|step| step.figure == figure) {
            reachable.mark(step.target(), Arrival::Direct);
            reachable.is_empty = false;
        }
        if reachable.piece().can_jump() {
            reachable.mark_jumps_after_steps();
        }
        reachable
    }

    fn piece(&self) -> Piece {
        self.from.piece_of(self.figure)
    }

    /// Returns whether a click makes the figure step only in a straight line. A piece that pays for its steps
    /// does so, because the player must choose what to pay for.
    fn runs_straight(&self) -> bool {
        !self.piece().can_slide() && !self.piece().has_free_steps()
    }

    /// Returns whether the figure has no legal move.
    pub fn is_empty(&self) -> bool {
        self.is_empty
    }

    /// Returns whether a click on `cell` moves the figure there.
    pub fn contains(&self, cell: Cell) -> bool {
        !matches!(self.arrival(cell), Arrival::Unreachable | Arrival::Origin)
    }

    /// Returns whether a click on `cell` ends with a jump.
    pub fn is_jump(&self, cell: Cell) -> bool {
        self.piece().can_jump() && matches!(self.arrival(cell), Arrival::Direct | Arrival::Jump(_))
    }

    /// Returns the moves that a click on `to` makes, or the reason why it makes none.
    pub fn moves_to(&self, to: Cell) -> Result<Vec<Move>, Refusal> {
        if self.previous_cell(to).is_none() {
            let step = self.level.move_figure(self.from, self.figure, to);
            return step.map(|step| vec![step]).map_err(|refusal| self.refine_refusal(to, refusal));
        }
        let back = std::iter::successors(Some(to), |&cell| self.previous_cell(cell));
        let mut stops: Vec<Cell> = back.take_while(|&cell| cell != self.from.cell).collect();
        stops.reverse();
        self.level.replay_from(self.from, &stops).map_err(|(_, refusal)| refusal)
    }

    /// Returns the cell before `cell` on a walk, or the cell from which the jump after a walk starts.
    fn previous_cell(&self, cell: Cell) -> Option<Cell> {
        match self.arrival(cell) {
            Arrival::Step(direction) | Arrival::LastStep(direction) => Some(cell.step(direction.opposite())),
            Arrival::Jump(jump) => Some(cell.offset(ALL_JUMP_OFFSETS[usize::from(jump)])),
            Arrival::Unreachable | Arrival::Origin | Arrival::Direct => None,
        }
    }

    /// Returns a more helpful refusal for a straight run that is blocked. It names the obstacle, where the
    /// rules would say only that the cell is too far for one step.
    fn refine_refusal(&self, to: Cell, refusal: Refusal) -> Refusal {
        let Some(direction) = self.from.cell.direction_to(to).filter(|_| self.runs_straight()) else {
            return refusal;
        };
        let mut last = self.from.cell;
        while self.contains(last.step(direction)) {
            last = last.step(direction);
        }
        let stop_effect = self.level.tile_at(self.from, last).stop_effect();
        if last != self.from.cell && stop_effect == Some(StopEffect::TakeSentry) {
            return Refusal::RunEnds(last);
        }
        let at_end = Position { cell: last, ..self.from };
        self.level.move_to(at_end, last.step(direction)).err().unwrap_or(Refusal::RunEnds(last))
    }

    /// Marks the cells that can be walked to, by a breadth-first search. A walk may end on a lever, shrine or
    /// sentry but never passes through it, because each step is a stop and would cause the tile's effect.
    fn mark_steps(&mut self) {
        let level = self.level.clone();
        let mut queue = VecDeque::from([self.from]);
        while let Some(position) = queue.pop_front() {
            let heading = self.from.cell.direction_to(position.cell);
            for direction in Direction::ALL {
                if self.runs_straight() && heading.is_some_and(|heading| heading != direction) {
                    continue;
                }
                level.visit_moves_along(position, Figure::Hero, direction, |step| {
                    let tile = level.tile_at(position, step.to.cell);
                    let is_last = tile.has_stop_effect() || level.is_won(step.to);
                    let arrival =
                        if is_last { Arrival::LastStep(direction) } else { Arrival::Step(direction) };
                    if self.mark(step.to.cell, arrival) && !is_last {
                        queue.push_back(step.to);
                    }
                    SlideControl::Stop
                });
            }
        }
    }

    /// Marks the remaining cells that a walk and then one jump can reach. The jump starts as near to the
    /// figure as it can.
    fn mark_jumps_after_steps(&mut self) {
        let level = self.level.clone();
        for (cell, tile) in level.board().tiles() {
            if self.arrival(cell) != Arrival::Unreachable || !tile.can_hold_figure() {
                continue;
            }
            let origins =
                (0..).zip(ALL_JUMP_OFFSETS.map(|offset| cell.offset(offset))).filter(|&(_, origin)| {
                    matches!(self.arrival(origin), Arrival::Step(_))
                        && level.move_to(Position { cell: origin, ..self.from }, cell).is_ok()
                });
            if let Some((jump, _)) = origins.min_by_key(|(_, origin)| origin.distance(self.from.cell)) {
                self.mark(cell, Arrival::Jump(jump));
            }
        }
    }

    fn arrival(&self, cell: Cell) -> Arrival {
        let size = self.level.size();
        if size.contains(cell) { self.arrivals[size.index(cell)] } else { Arrival::Unreachable }
    }

    /// Records how `cell` is reached, unless it is marked already. Returns whether it was unmarked.
    fn mark(&mut self, cell: Cell, arrival: Arrival) -> bool {
        let slot = &mut self.arrivals[self.level.size().index(cell)];
        let is_new = *slot == Arrival::Unreachable;
        if is_new {
            *slot = arrival;
        }
        is_new
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::{stops_of, total_cost};
    use crate::testing::{any_level_with_companions, level, seeded_config};

    fn click(piece: Piece, grid: &str, to: (u16, u16)) -> Result<Vec<Move>, Refusal> {
        let level = level(piece, grid);
        ReachableCells::new(&level, level.start(), Figure::Hero).moves_to(to.into())
    }

    #[test]
    fn a_wizard_walks_round_a_lever_unless_it_is_the_target() {
        let round = click(Piece::Wizard, "S!.#G/...##", (0, 2)).unwrap();
        assert_eq!((round.len(), total_cost(&round)), (4, 0));
        assert!(round.iter().all(|step| !step.to.has_swapped_gates));
        assert!(click(Piece::Wizard, "S!.#G/...##", (0, 1)).unwrap()[0].to.has_swapped_gates);
    }

    #[test]
    fn a_wizards_click_across_a_wall_walks_and_then_jumps() {
        let stops = |grid, to| click(Piece::Wizard, grid, to).map(|moves| stops_of(&moves));
        assert_eq!(stops("S..#..G", (0, 4)), Ok([1, 2, 4].map(|col| Cell::new(0, col)).to_vec()));
        assert_eq!(stops("S..#..G", (0, 5)), Err(Refusal::OutOfReach(Piece::Wizard)));
        // The walk would pull the lever on its way.
        assert_eq!(stops("S.!#.G", (0, 4)), Err(Refusal::OutOfReach(Piece::Wizard)));
    }

    #[test]
    fn a_wizards_click_can_walk_and_then_jump_over_a_fence() {
        // No jump starts on the one-way, so only the cell beside the fence is near enough.
        let level = crate::testing::with_fences(level(Piece::Wizard, "S.>.G"), "...|.");
        let moves = ReachableCells::new(&level, level.start(), Figure::Hero).moves_to(level.goal()).unwrap();
        assert_eq!((moves.len(), total_cost(&moves)), (4, 1));
    }

    proptest::proptest! {
        #![proptest_config(seeded_config(300))]

        #[test]
        fn every_marked_cell_is_reached_by_its_click(level in any_level_with_companions(6)) {
            let reachable = ReachableCells::new(&level, level.start(), Figure::Hero);
            for cell in level.size().cells().filter(|&cell| reachable.contains(cell)) {
                let moves = reachable.moves_to(cell).unwrap();
                assert_eq!(level.position_after(&moves).cell, cell);
                if level.start().piece == Piece::Wizard {
                    assert_eq!(total_cost(&moves), u32::from(reachable.is_jump(cell)));
                }
            }
        }
    }

    #[test]
    fn a_footman_runs_straight_and_pays_for_each_step() {
        let run = click(Piece::Footman, "S3../...G", (0, 3)).unwrap();
        assert_eq!(run.iter().map(|step| step.cost).collect::<Vec<_>>(), [3, 1, 1]);
        assert_eq!(click(Piece::Footman, "S3../...G", (1, 1)), Err(Refusal::OutOfReach(Piece::Footman)));
    }

    #[test]
    fn a_refused_click_names_the_first_obstacle() {
        let second = Cell::new(0, 2);
        assert_eq!(click(Piece::Footman, "S.#.G", (0, 4)), Err(Refusal::Wall(second)));
        assert_eq!(click(Piece::Footman, "S.!.G", (0, 4)), Err(Refusal::RunEnds(second)));
        assert_eq!(click(Piece::Castle, "S.+#G", (0, 4)), Err(Refusal::ShutGate(second)));
        assert_eq!(click(Piece::Castle, "S.~.G", (0, 2)), Err(Refusal::Moat(second)));
        assert_eq!(click(Piece::Castle, "S.<.G", (0, 4)), Err(Refusal::OneWay(second, Direction::Left)));
        assert_eq!(click(Piece::Wizard, "S#>.G", (0, 2)), Err(Refusal::JumpOnOneWay(second)));
    }
}
