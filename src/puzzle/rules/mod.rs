//! The legal moves from a position, and why any other is refused.

pub(super) mod refusal;
pub(super) mod tiles;

use super::{Cell, Cost, Direction, Figure, Level, Move, MoveKind, Piece, Position, Refusal, Tile};
use tiles::{Passability, StopEffect};

/// A search's answer to a move: whether longer slides the same way are still worth trying.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SlideControl {
    Continue,
    Stop,
}

/// A Wizard's jumps: the 5×5 square without its centre and the four steps.
#[rustfmt::skip]
pub(crate) const JUMP_OFFSETS: [(i16, i16); 20] = [
    (-2, 0), (0, 2), (2, 0), (0, -2),
    (-1, -1), (-1, 1), (1, 1), (1, -1),
    (-2, -1), (-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2), (-1, -2),
    (-2, -2), (-2, 2), (2, 2), (2, -2),
];

impl Piece {
    /// Whether it moves any distance along a line, and not by single steps.
    #[inline]
    pub(crate) const fn can_slide(self) -> bool {
        match self {
            Self::Castle => true,
            Self::Wizard | Self::Footman => false,
        }
    }

    #[inline]
    pub(crate) const fn can_jump(self) -> bool {
        match self {
            Self::Wizard => true,
            Self::Castle | Self::Footman => false,
        }
    }

    /// What a slide or step that ends on `tile` costs.
    #[inline]
    pub(crate) fn straight_move_cost(self, tile: Tile) -> Cost {
        match self {
            Self::Castle => 1,
            Self::Wizard => 0,
            Self::Footman => tile.step_cost(),
        }
    }
}

impl Level {
    /// Whether some move may cost nothing.
    pub(crate) fn has_free_steps(&self) -> bool {
        self.pieces().iter().any(|piece| piece.straight_move_cost(Tile::Floor) == 0)
    }

    /// Whether the hero rests on the goal with every gem.
    #[inline]
    pub fn is_won(&self, position: Position) -> bool {
        position.cell == self.goal() && position.collected_gems == self.all_gems()
    }

    /// Every legal move from `from`, by any figure. A won position has none.
    pub fn moves(&self, from: Position) -> Vec<Move> {
        let mut moves = Vec::new();
        self.visit_moves(from, |step| {
            moves.push(step);
            SlideControl::Continue
        });
        moves
    }

    /// The hero's one move from `from` that ends on `to`, or why there is none.
    pub fn move_to(&self, from: Position, to: Cell) -> Result<Move, Refusal> {
        self.move_figure(from, Figure::Hero, to)
    }

    pub(crate) fn move_figure(&self, from: Position, figure: Figure, to: Cell) -> Result<Move, Refusal> {
        let (origin, piece) = (from.cell_of(figure), from.piece_of(figure));
        let along = origin.direction_to(to).filter(|_| piece.can_slide() || origin.distance(to) == 1);
        if self.is_won(from) {
            Err(Refusal::Won)
        } else if !self.size().contains(to) {
            Err(Refusal::OffBoard)
        } else if to == origin {
            Err(Refusal::SameCell)
        } else if let Some(direction) = along {
            let mut arrival = Err(Refusal::OutOfReach(piece));
            self.visit_line(from, figure, direction, |cell, stop| {
                arrival = stop;
                if cell == to { SlideControl::Stop } else { SlideControl::Continue }
            })?;
            arrival
        } else {
            self.board().tile(to).passability(from.has_swapped_gates).check_stop(to)?;
            if !piece.can_jump() || !origin.is_in_jump_range(to) {
                return Err(Refusal::OutOfReach(piece));
            }
            self.check_jump_start(from)?;
            self.jump_to(from, to)
        }
    }

    /// The move that leads from one position to the other, if one does.
    pub(crate) fn move_between(&self, from: Position, to: Position) -> Option<Move> {
        if from.cell != to.cell {
            return self.move_to(from, to.cell).ok();
        }
        let origin = from.companions().find(|&cell| !to.companions.contains(cell))?;
        let target = to.companions().find(|&cell| !from.companions.contains(cell))?;
        self.move_figure(from, from.figure_at(origin)?, target).ok()
    }

    /// Calls `visit` with each legal move. Slides come nearest first, and `visit` can cut them
    /// short: that is what keeps searches in step with the number of positions.
    #[inline]
    pub(crate) fn visit_moves(&self, from: Position, mut visit: impl FnMut(Move) -> SlideControl) {
        if self.is_won(from) {
            return;
        }
        for direction in Direction::ALL {
            self.visit_moves_along(from, Figure::Hero, direction, &mut visit);
        }
        if from.piece.can_jump() && self.check_jump_start(from).is_ok() {
            for cell in JUMP_OFFSETS.map(|offset| from.cell.offset(offset)) {
                if let Ok(jump) = self.jump_to(from, cell) {
                    visit(jump);
                }
            }
        }
        for companion in from.figures().skip(1) {
            for direction in Direction::ALL {
                self.visit_moves_along(from, companion, direction, &mut visit);
            }
        }
    }

    /// One figure's slides, or its step, in one direction.
    #[inline(always)]
    pub(crate) fn visit_moves_along(
        &self,
        from: Position,
        figure: Figure,
        direction: Direction,
        mut visit: impl FnMut(Move) -> SlideControl,
    ) {
        // A search has no use for what ended the line.
        _ = self
            .visit_line(from, figure, direction, |_, stop| stop.map_or(SlideControl::Continue, &mut visit));
    }

    /// Goes along a line, and gives each cell on it with the move that ends there, or the reason
    /// that none does. The error is what blocked the way.
    #[inline(always)]
    pub(crate) fn visit_line(
        &self,
        from: Position,
        figure: Figure,
        direction: Direction,
        mut visit: impl FnMut(Cell, Result<Move, Refusal>) -> SlideControl,
    ) -> Result<(), Refusal> {
        let (mut cell, piece) = (from.cell_of(figure), from.piece_of(figure));
        let kind = if piece.can_slide() { MoveKind::Slide(direction) } else { MoveKind::Step(direction) };
        self.check_exit(from, cell)?.check_pass(cell, direction)?;
        let mut moving = from;
        loop {
            cell = cell.step(direction);
            let tile = self.check_entry(from, figure, cell, direction)?;
            let footing = tile.passability(from.has_swapped_gates);
            moving = self.enter_cell(moving, figure, cell, tile);
            let slips = piece.can_slide()
                && footing == Passability::Slippery
                && self.has_room_beyond(from, figure, cell, direction);
            let rest = if slips { Err(Refusal::Ice(cell)) } else { footing.check_stop(cell) };
            let stop = rest.and_then(|()| self.apply_stop_effect(moving, figure, tile));
            let answer = visit(
                cell,
                stop.map(|to| Move { from, to, cost: piece.straight_move_cost(tile), figure, kind }),
            );
            if answer == SlideControl::Stop || !piece.can_slide() {
                return Ok(());
            } else if tile.stop_effect() == Some(StopEffect::TakeSentry) {
                return Err(Refusal::Sentry(cell));
            }
        }
    }

    /// The tile on `cell`, if `figure` may slide or step into it.
    #[inline(always)]
    fn check_entry(
        &self,
        from: Position,
        figure: Figure,
        cell: Cell,
        direction: Direction,
    ) -> Result<Tile, Refusal> {
        let tile = self.tile_at(from, cell);
        tile.passability(from.has_swapped_gates).check_pass(cell, direction)?;
        if from.is_occupied(cell) {
            Err(Refusal::Figure(cell))
        } else if figure != Figure::Hero && tile.stop_effect() == Some(StopEffect::TakeSentry) {
            Err(Refusal::Sentry(cell))
        } else {
            Ok(tile)
        }
    }

    /// Whether a later cell of a slide through `cell` could hold `figure`, watched or not.
    fn has_room_beyond(&self, from: Position, figure: Figure, mut cell: Cell, direction: Direction) -> bool {
        loop {
            cell = cell.step(direction);
            let Ok(tile) = self.check_entry(from, figure, cell, direction) else { return false };
            if tile.passability(from.has_swapped_gates).check_stop(cell).is_ok() {
                return true;
            }
        }
    }

    #[inline]
    fn check_jump_start(&self, from: Position) -> Result<(), Refusal> {
        self.check_exit(from, from.cell)?.check_jump(from.cell)
    }

    #[inline]
    fn check_exit(&self, from: Position, cell: Cell) -> Result<Passability, Refusal> {
        let footing = self.board().tile(cell).passability(from.has_swapped_gates);
        if footing == Passability::ShutGate { Err(Refusal::ShutIn(cell)) } else { Ok(footing) }
    }

    #[inline(always)]
    fn jump_to(&self, from: Position, cell: Cell) -> Result<Move, Refusal> {
        let (figure, tile) = (Figure::Hero, self.tile_at(from, cell));
        tile.passability(from.has_swapped_gates).check_jump(cell)?;
        if from.is_occupied(cell) {
            return Err(Refusal::Figure(cell));
        }
        let to = self.apply_stop_effect(self.enter_cell(from, figure, cell, tile), figure, tile)?;
        Ok(Move { from, to, cost: 1, figure, kind: MoveKind::Jump })
    }

    #[inline(always)]
    fn enter_cell(&self, position: Position, figure: Figure, cell: Cell, tile: Tile) -> Position {
        let picks_up = tile == Tile::Gem && figure == Figure::Hero;
        let gems =
            if picks_up { position.collected_gems.union(self.gem_at(cell)) } else { position.collected_gems };
        Position { collected_gems: gems, ..position.with_figure_on(figure, cell) }
    }

    /// The position once `tile` has acted on the figure that stopped there, unless the hero is watched in it.
    #[inline(always)]
    fn apply_stop_effect(&self, arriving: Position, figure: Figure, tile: Tile) -> Result<Position, Refusal> {
        let position = match tile.stop_effect() {
            Some(StopEffect::SwapGates) => {
                Position { has_swapped_gates: !arriving.has_swapped_gates, ..arriving }
            }
            Some(StopEffect::ChangePiece(piece)) if figure == Figure::Hero => Position { piece, ..arriving },
            Some(StopEffect::TakeSentry) => Position {
                taken_sentries: arriving.taken_sentries.union(self.sentry_at(arriving.cell)),
                ..arriving
            },
            Some(StopEffect::ChangePiece(_)) | None => arriving,
        };
        if !self.sentries().is_empty() {
            self.check_unwatched(position)?;
        }
        Ok(position)
    }

    pub(crate) fn check_unwatched(&self, position: Position) -> Result<(), Refusal> {
        let hero = position.cell;
        let blocks = |cell| {
            self.tile_at(position, cell).blocks_sight(position.has_swapped_gates)
                || position.is_occupied(cell)
        };
        for &post in self.sentries() {
            if let Tile::Sentry(sentry) = self.tile_at(position, post)
                && sentry.can_see(post, hero, blocks)
            {
                return Err(Refusal::Watched { sentry, post, hero });
            }
        }
        Ok(())
    }
}
