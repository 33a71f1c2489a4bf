//! The legal moves from a position, and why any other is refused.

use super::tile_rules::OnStop;
use super::{Cell, Cost, Direction, Level, Move, MoveKind, Piece, Position, Refusal, Tile};

/// A search's answer to a move: whether longer slides the same way are still worth trying.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slide {
    GoOn,
    Stop,
}

/// A Wizard's jumps: the 5×5 square without its centre and the four steps.
#[rustfmt::skip]
pub(super) const JUMPS: [(i16, i16); 20] = [
    (-2, 0), (0, 2), (2, 0), (0, -2),
    (-1, -1), (-1, 1), (1, 1), (1, -1),
    (-2, -1), (-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2), (-1, -2),
    (-2, -2), (-2, 2), (2, 2), (2, -2),
];

impl Piece {
    /// Whether it moves any distance along a line, and not by single steps.
    #[inline]
    pub(crate) const fn slides(self) -> bool {
        match self {
            Self::Castle => true,
            Self::Wizard | Self::Footman => false,
        }
    }

    #[inline]
    pub(super) const fn jumps(self) -> bool {
        match self {
            Self::Wizard => true,
            Self::Castle | Self::Footman => false,
        }
    }

    /// What a slide or step that ends on `tile` costs.
    pub(super) fn cost_along(self, tile: Tile) -> Cost {
        match self {
            Self::Castle => 1,
            Self::Wizard => 0,
            Self::Footman => tile.step_cost(),
        }
    }
}

impl Level {
    /// Whether the piece rests on the goal with every gem.
    #[inline]
    pub fn is_won(&self, position: Position) -> bool {
        position.cell == self.goal() && position.gems == self.all_gems()
    }

    /// Every legal move from `from`. A won position has none.
    pub fn moves(&self, from: Position) -> Vec<Move> {
        let mut moves = Vec::new();
        self.visit_moves(from, |step| {
            moves.push(step);
            Slide::GoOn
        });
        moves
    }

    /// The one move from `from` that ends on `to`, or why there is none.
    pub fn move_to(&self, from: Position, to: Cell) -> Result<Move, Refusal> {
        let along = from.cell.direction_to(to).filter(|_| from.piece.slides() || from.cell.distance(to) == 1);
        if self.is_won(from) {
            Err(Refusal::Won)
        } else if !self.size().contains(to) {
            Err(Refusal::OffBoard)
        } else if to == from.cell {
            Err(Refusal::SameCell)
        } else if let Some(direction) = along {
            let mut arrival = Err(Refusal::OutOfReach(from.piece));
            self.travel(from, direction, |cell, stop| {
                arrival = stop;
                if cell == to { Slide::Stop } else { Slide::GoOn }
            })?;
            arrival
        } else {
            self.board().tile(to).footing(from.swapped).rest(to)?;
            if !from.piece.jumps() || !from.cell.is_in_jump_range(to) {
                return Err(Refusal::OutOfReach(from.piece));
            }
            self.take_off(from)?;
            self.land(from, to)
        }
    }

    /// Plays from the start through the cells where each move ends.
    ///
    /// The error holds the number of moves that were legal, and what was wrong with the next.
    pub fn replay(&self, stops: &[Cell]) -> Result<Vec<Move>, (usize, Refusal)> {
        self.replay_from(self.start(), stops)
    }

    pub(crate) fn replay_from(
        &self,
        mut position: Position,
        stops: &[Cell],
    ) -> Result<Vec<Move>, (usize, Refusal)> {
        let play = |(played, &stop): (usize, &Cell)| {
            let step = self.move_to(position, stop).map_err(|refusal| (played, refusal))?;
            position = step.to;
            Ok(step)
        };
        stops.iter().enumerate().map(play).collect()
    }

    /// The moves through `stops`, if they are legal and win.
    pub(crate) fn replay_win(&self, stops: &[Cell]) -> Option<Vec<Move>> {
        self.replay(stops).ok().filter(|moves| self.is_won(self.position_after(moves)))
    }

    /// Where a route from the start ends.
    pub(crate) fn position_after(&self, moves: &[Move]) -> Position {
        moves.last().map_or(self.start(), |step| step.to)
    }

    /// Calls `visit` with each legal move. Slides come nearest first, and `visit` can cut them
    /// short: that is what keeps searches in step with the number of positions.
    #[inline]
    pub(crate) fn visit_moves(&self, from: Position, mut visit: impl FnMut(Move) -> Slide) {
        if self.is_won(from) {
            return;
        }
        for direction in Direction::ALL {
            self.visit_moves_along(from, direction, &mut visit);
        }
        if from.piece.jumps() && self.take_off(from).is_ok() {
            for cell in JUMPS.map(|offset| from.cell.offset(offset)) {
                if let Ok(jump) = self.land(from, cell) {
                    visit(jump);
                }
            }
        }
    }

    /// The slides, or the step, in one direction.
    #[inline]
    pub(crate) fn visit_moves_along(
        &self,
        from: Position,
        direction: Direction,
        mut visit: impl FnMut(Move) -> Slide,
    ) {
        // A search has no use for what ended the line.
        _ = self.travel(from, direction, |_, stop| stop.map_or(Slide::GoOn, &mut visit));
    }

    /// Goes along a line, and gives each cell on it with the move that ends there, or the reason
    /// that none does. The error is what blocked the way.
    #[inline(always)]
    fn travel(
        &self,
        from: Position,
        direction: Direction,
        mut visit: impl FnMut(Cell, Result<Move, Refusal>) -> Slide,
    ) -> Result<(), Refusal> {
        let kind = if from.piece.slides() { MoveKind::Slide(direction) } else { MoveKind::Step(direction) };
        self.board().tile(from.cell).footing(from.swapped).pass(from.cell, direction)?;
        let mut moving = from;
        loop {
            let cell = moving.cell.step(direction);
            let tile = self.board().tile(cell);
            let footing = tile.footing(from.swapped);
            footing.pass(cell, direction)?;
            moving = self.enter(moving, cell, tile);
            let step = || Move { from, to: stop_on(moving, tile), cost: from.piece.cost_along(tile), kind };
            let answer = visit(cell, footing.rest(cell).map(|()| step()));
            if answer == Slide::Stop || !from.piece.slides() {
                return Ok(());
            }
        }
    }

    #[inline]
    fn take_off(&self, from: Position) -> Result<(), Refusal> {
        self.board().tile(from.cell).footing(from.swapped).jump(from.cell)
    }

    #[inline(always)]
    fn land(&self, from: Position, cell: Cell) -> Result<Move, Refusal> {
        let tile = self.board().tile(cell);
        tile.footing(from.swapped).jump(cell)?;
        Ok(Move { from, to: stop_on(self.enter(from, cell, tile), tile), cost: 1, kind: MoveKind::Jump })
    }

    #[inline]
    fn enter(&self, position: Position, cell: Cell, tile: Tile) -> Position {
        let gems = if tile == Tile::Gem { position.gems.with(self.gem_at(cell)) } else { position.gems };
        Position { cell, gems, ..position }
    }
}

#[inline]
fn stop_on(position: Position, tile: Tile) -> Position {
    match tile.on_stop() {
        Some(OnStop::SwapGates) => Position { swapped: !position.swapped, ..position },
        Some(OnStop::Become(piece)) => Position { piece, ..position },
        None => position,
    }
}
