//! The legal moves from a position.

use super::{Cell, Direction, Gate, Level, Piece, Position, Refusal, Tile};

/// What a move or a route costs.
pub type Cost = u32;

/// One legal move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// The position before it.
    pub from: Position,
    /// The position after it.
    pub to: Position,
    /// What it adds to the score.
    pub cost: Cost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MoveKind {
    Slide(Direction),
    Step(Direction),
    Jump,
}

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

impl Move {
    pub(crate) fn kind(self) -> MoveKind {
        let (from, to) = (self.from.cell, self.to.cell);
        match from.direction_to(to) {
            Some(direction) if self.from.piece == Piece::Castle => MoveKind::Slide(direction),
            Some(direction) if from.distance(to) == 1 => MoveKind::Step(direction),
            _ => MoveKind::Jump,
        }
    }

    /// The cells that the move enters, in order.
    pub(crate) fn entered(self) -> impl Iterator<Item = Cell> {
        let next = move |cell: Cell| match self.kind() {
            _ if cell == self.to.cell => None,
            MoveKind::Slide(direction) => Some(cell.step(direction)),
            _ => Some(self.to.cell),
        };
        std::iter::successors(next(self.from.cell), move |&cell| next(cell))
    }

    /// The position on the last cell before a lever or shrine acts: what a longer slide passes.
    pub(crate) fn passing(self) -> Position {
        Position { cell: self.to.cell, gems: self.to.gems, ..self.from }
    }
}

pub(crate) fn total_cost(moves: &[Move]) -> Cost {
    moves.iter().map(|step| step.cost).sum()
}

impl Tile {
    /// Whether a slide or step in `direction` may enter this tile, or leave it.
    #[inline]
    pub(super) fn lets_through(self, direction: Direction, swapped: bool) -> bool {
        match self.with_gates(swapped) {
            Self::Wall | Self::Gate(Gate::Shut) => false,
            Self::OneWay(way) => way == direction,
            _ => true,
        }
    }

    /// Whether a piece may rest on this tile.
    #[inline]
    pub(crate) fn holds_piece(self, swapped: bool) -> bool {
        !matches!(self.with_gates(swapped), Self::Wall | Self::Gate(Gate::Shut) | Self::Moat)
    }

    /// Whether a jump may start or end on this tile.
    #[inline]
    pub(super) fn allows_jump(self, swapped: bool) -> bool {
        self.holds_piece(swapped) && !matches!(self, Self::OneWay(_))
    }
}

impl Piece {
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
        let mut found = None;
        self.visit_moves(from, |step| {
            if step.to.cell == to {
                found = Some(step);
            }
            let on_the_way = step.to.cell.distance(to) < from.cell.distance(to);
            if found.is_none() && on_the_way { Slide::GoOn } else { Slide::Stop }
        });
        found.ok_or_else(|| self.explain_refusal(from, to))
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
        if from.piece == Piece::Wizard && self.board().tile(from.cell).allows_jump(from.swapped) {
            for cell in JUMPS.map(|offset| from.cell.offset(offset)) {
                let tile = self.board().tile(cell);
                if tile.allows_jump(from.swapped) {
                    visit(Move { from, to: stop_on(self.enter(from, cell, tile), tile), cost: 1 });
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
        if !self.board().tile(from.cell).lets_through(direction, from.swapped) {
            return;
        }
        let mut moving = from;
        loop {
            let cell = moving.cell.step(direction);
            let tile = self.board().tile(cell);
            if !tile.lets_through(direction, from.swapped) {
                return;
            }
            moving = self.enter(moving, cell, tile);
            let stopped = tile.holds_piece(from.swapped) && {
                let step = Move { from, to: stop_on(moving, tile), cost: from.piece.cost_along(tile) };
                visit(step) == Slide::Stop
            };
            if stopped || from.piece != Piece::Castle {
                return;
            }
        }
    }

    #[inline]
    fn enter(&self, position: Position, cell: Cell, tile: Tile) -> Position {
        let gems = if tile == Tile::Gem { position.gems.with(self.gem_at(cell)) } else { position.gems };
        Position { cell, gems, ..position }
    }
}

#[inline]
fn stop_on(position: Position, tile: Tile) -> Position {
    match tile {
        Tile::Lever => Position { swapped: !position.swapped, ..position },
        Tile::Shrine(piece) => Position { piece, ..position },
        _ => position,
    }
}
