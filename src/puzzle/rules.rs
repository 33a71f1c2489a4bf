//! The legal moves from a position, and why any other is refused.

use super::tile_rules::{Footing, OnStop};
use super::{Cell, Cost, Direction, Figure, Level, Move, MoveKind, Piece, Position, Refusal, Tile};

/// A search's answer to a move: whether longer slides the same way are still worth trying.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slide {
    GoOn,
    Stop,
}

/// A Wizard's jumps: the 5×5 square without its centre and the four steps.
#[rustfmt::skip]
pub(crate) const JUMPS: [(i16, i16); 20] = [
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
    pub(crate) const fn jumps(self) -> bool {
        match self {
            Self::Wizard => true,
            Self::Castle | Self::Footman => false,
        }
    }

    /// What a slide or step that ends on `tile` costs.
    #[inline]
    pub(crate) fn cost_along(self, tile: Tile) -> Cost {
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
        self.pieces().iter().any(|piece| piece.cost_along(Tile::Floor) == 0)
    }

    /// Whether the hero rests on the goal with every gem.
    #[inline]
    pub fn is_won(&self, position: Position) -> bool {
        position.cell == self.goal() && position.gems == self.all_gems()
    }

    /// Every legal move from `from`, by any figure. A won position has none.
    pub fn moves(&self, from: Position) -> Vec<Move> {
        let mut moves = Vec::new();
        self.visit_moves(from, |step| {
            moves.push(step);
            Slide::GoOn
        });
        moves
    }

    /// The hero's one move from `from` that ends on `to`, or why there is none.
    pub fn move_to(&self, from: Position, to: Cell) -> Result<Move, Refusal> {
        self.move_figure(from, Figure::Hero, to)
    }

    pub(crate) fn move_figure(&self, from: Position, figure: Figure, to: Cell) -> Result<Move, Refusal> {
        let (origin, piece) = (from.cell_of(figure), from.piece_of(figure));
        let along = origin.direction_to(to).filter(|_| piece.slides() || origin.distance(to) == 1);
        if self.is_won(from) {
            Err(Refusal::Won)
        } else if !self.size().contains(to) {
            Err(Refusal::OffBoard)
        } else if to == origin {
            Err(Refusal::SameCell)
        } else if let Some(direction) = along {
            let mut arrival = Err(Refusal::OutOfReach(piece));
            self.travel(from, figure, direction, |cell, stop| {
                arrival = stop;
                if cell == to { Slide::Stop } else { Slide::GoOn }
            })?;
            arrival
        } else {
            self.board().tile(to).footing(from.swapped).rest(to)?;
            if !piece.jumps() || !origin.is_in_jump_range(to) {
                return Err(Refusal::OutOfReach(piece));
            }
            self.take_off(from)?;
            self.land(from, to)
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
    pub(crate) fn visit_moves(&self, from: Position, mut visit: impl FnMut(Move) -> Slide) {
        if self.is_won(from) {
            return;
        }
        for direction in Direction::ALL {
            self.visit_moves_along(from, Figure::Hero, direction, &mut visit);
        }
        if from.piece.jumps() && self.take_off(from).is_ok() {
            for cell in JUMPS.map(|offset| from.cell.offset(offset)) {
                if let Ok(jump) = self.land(from, cell) {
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
        mut visit: impl FnMut(Move) -> Slide,
    ) {
        // A search has no use for what ended the line.
        _ = self.travel(from, figure, direction, |_, stop| stop.map_or(Slide::GoOn, &mut visit));
    }

    /// Goes along a line, and gives each cell on it with the move that ends there, or the reason
    /// that none does. The error is what blocked the way.
    #[inline(always)]
    pub(crate) fn travel(
        &self,
        from: Position,
        figure: Figure,
        direction: Direction,
        mut visit: impl FnMut(Cell, Result<Move, Refusal>) -> Slide,
    ) -> Result<(), Refusal> {
        let (mut cell, piece) = (from.cell_of(figure), from.piece_of(figure));
        let kind = if piece.slides() { MoveKind::Slide(direction) } else { MoveKind::Step(direction) };
        self.footing_to_leave(from, cell)?.pass(cell, direction)?;
        let mut moving = from;
        loop {
            cell = cell.step(direction);
            let tile = self.way_in(from, figure, cell, direction)?;
            let footing = tile.footing(from.swapped);
            moving = self.enter(moving, figure, cell, tile);
            let slips = piece.slides()
                && footing == Footing::Slippery
                && self.has_room_beyond(from, figure, cell, direction);
            let rest = if slips { Err(Refusal::Ice(cell)) } else { footing.rest(cell) };
            let stop = rest.and_then(|()| self.stop(moving, figure, tile));
            let answer =
                visit(cell, stop.map(|to| Move { from, to, cost: piece.cost_along(tile), figure, kind }));
            if answer == Slide::Stop || !piece.slides() {
                return Ok(());
            } else if tile.on_stop() == Some(OnStop::TakeSentry) {
                return Err(Refusal::Sentry(cell));
            }
        }
    }

    /// The tile on `cell`, if `figure` may slide or step into it.
    #[inline(always)]
    fn way_in(
        &self,
        from: Position,
        figure: Figure,
        cell: Cell,
        direction: Direction,
    ) -> Result<Tile, Refusal> {
        let tile = self.tile_at(from, cell);
        tile.footing(from.swapped).pass(cell, direction)?;
        if from.is_occupied(cell) {
            Err(Refusal::Figure(cell))
        } else if figure != Figure::Hero && tile.on_stop() == Some(OnStop::TakeSentry) {
            Err(Refusal::Sentry(cell))
        } else {
            Ok(tile)
        }
    }

    /// Whether a later cell of a slide through `cell` could hold `figure`, watched or not.
    fn has_room_beyond(&self, from: Position, figure: Figure, mut cell: Cell, direction: Direction) -> bool {
        loop {
            cell = cell.step(direction);
            let Ok(tile) = self.way_in(from, figure, cell, direction) else { return false };
            if tile.footing(from.swapped).rest(cell).is_ok() {
                return true;
            }
        }
    }

    #[inline]
    fn take_off(&self, from: Position) -> Result<(), Refusal> {
        self.footing_to_leave(from, from.cell)?.jump(from.cell)
    }

    #[inline]
    fn footing_to_leave(&self, from: Position, cell: Cell) -> Result<Footing, Refusal> {
        let footing = self.board().tile(cell).footing(from.swapped);
        if footing == Footing::ShutGate { Err(Refusal::ShutIn(cell)) } else { Ok(footing) }
    }

    #[inline(always)]
    fn land(&self, from: Position, cell: Cell) -> Result<Move, Refusal> {
        let (figure, tile) = (Figure::Hero, self.tile_at(from, cell));
        tile.footing(from.swapped).jump(cell)?;
        if from.is_occupied(cell) {
            return Err(Refusal::Figure(cell));
        }
        let to = self.stop(self.enter(from, figure, cell, tile), figure, tile)?;
        Ok(Move { from, to, cost: 1, figure, kind: MoveKind::Jump })
    }

    #[inline(always)]
    fn enter(&self, position: Position, figure: Figure, cell: Cell, tile: Tile) -> Position {
        let picks_up = tile == Tile::Gem && figure == Figure::Hero;
        let gems = if picks_up { position.gems.with(self.gem_at(cell)) } else { position.gems };
        Position { gems, ..position.with(figure, cell) }
    }

    /// The position once `tile` has acted on the figure that stopped there, unless the hero is watched in it.
    #[inline(always)]
    fn stop(&self, arriving: Position, figure: Figure, tile: Tile) -> Result<Position, Refusal> {
        let position = match tile.on_stop() {
            Some(OnStop::SwapGates) => Position { swapped: !arriving.swapped, ..arriving },
            Some(OnStop::Become(piece)) if figure == Figure::Hero => Position { piece, ..arriving },
            Some(OnStop::TakeSentry) => {
                Position { taken: arriving.taken.with(self.sentry_at(arriving.cell)), ..arriving }
            }
            Some(OnStop::Become(_)) | None => arriving,
        };
        if !self.sentries().is_empty() {
            self.check_unwatched(position)?;
        }
        Ok(position)
    }

    pub(crate) fn check_unwatched(&self, position: Position) -> Result<(), Refusal> {
        let hero = position.cell;
        let blocks =
            |cell| self.tile_at(position, cell).blocks_sight(position.swapped) || position.is_occupied(cell);
        for &post in self.sentries() {
            if let Tile::Sentry(sentry) = self.tile_at(position, post)
                && sentry.sees(post, hero, blocks)
            {
                return Err(Refusal::Watched { sentry, post, hero });
            }
        }
        Ok(())
    }
}
