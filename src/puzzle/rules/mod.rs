//! The rules of the game: the legal moves from a position, and why any other move is refused.
//!
//! [`Level::visit_line`] makes every slide and step, and `jump_to` makes every jump. Listing the moves and
//! checking one move both use them, so the two cannot disagree. What each tile allows is in [`tiles`]. A
//! *figure* is the hero or a companion.
//!
//! The solver repeats parts of these rules for speed, and property tests compare its results with them.

pub(super) mod refusal;
pub(super) mod tiles;

use super::{Cell, Cost, Direction, Figure, Level, Move, MoveKind, Piece, Position, Refusal, Tile};
use tiles::{Passability, StopEffect};

/// The result of checking a rule.
type Result<T> = std::result::Result<T, Refusal>;

/// What the caller of [`Level::visit_moves`] answers to each move: whether it also wants the longer slides in
/// the same direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SlideControl {
    Continue,
    Stop,
}

/// The rows and columns that a Wizard can jump by: the 5×5 square without its centre and the four cells that
/// one step reaches. A Wizard can jump to one of those four only if a fence stands between.
#[rustfmt::skip]
pub(crate) const JUMP_OFFSETS: [(i16, i16); 20] = [
    (-2, 0), (0, 2), (2, 0), (0, -2),
    (-1, -1), (-1, 1), (1, 1), (1, -1),
    (-2, -1), (-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2), (-1, -2),
    (-2, -2), (-2, 2), (2, 2), (2, -2),
];

/// [`JUMP_OFFSETS`], and then the jump over a fence on each side, in the order of [`Direction::ALL`].
pub(crate) const ALL_JUMP_OFFSETS: [(i16, i16); JUMP_OFFSETS.len() + 4] = {
    let (mut offsets, mut index) = ([(0, 0); _], 0);
    while index < offsets.len() {
        offsets[index] = match index.checked_sub(JUMP_OFFSETS.len()) {
            Some(side) => Direction::ALL[side].delta(),
            None => JUMP_OFFSETS[index],
        };
        index += 1;
    }
    offsets
};

impl Piece {
    /// Returns whether this piece moves any distance along a line. If not, it moves by single steps.
    #[inline]
    pub(crate) const fn can_slide(self) -> bool {
        match self {
            Self::Castle => true,
            Self::Wizard | Self::Footman => false,
        }
    }

    /// Returns whether this piece can jump by [`JUMP_OFFSETS`].
    #[inline]
    pub(crate) const fn can_jump(self) -> bool {
        match self {
            Self::Wizard => true,
            Self::Castle | Self::Footman => false,
        }
    }

    /// Returns what this piece pays for a slide or step that ends on `tile`.
    #[inline]
    pub(crate) fn straight_move_cost(self, tile: Tile) -> Cost {
        match self {
            Self::Castle => 1,
            Self::Wizard => 0,
            Self::Footman => tile.step_cost(),
        }
    }

    /// Returns whether a step on floor costs this piece nothing.
    pub(crate) fn has_free_steps(self) -> bool {
        self.straight_move_cost(Tile::Floor) == 0
    }

    /// Returns whether rough ground costs this piece more than floor does.
    pub(crate) fn pays_for_rough_ground(self) -> bool {
        self.straight_move_cost(Tile::rough(2)) > self.straight_move_cost(Tile::Floor)
    }
}

impl Level {
    /// Returns whether any piece in this level can move at no cost.
    pub(crate) fn has_free_steps(&self) -> bool {
        self.pieces().iter().any(|piece| piece.has_free_steps())
    }

    /// Returns whether the hero is on the goal and has every gem.
    #[inline]
    pub fn is_won(&self, position: Position) -> bool {
        position.cell == self.goal() && position.collected_gems == self.all_gems()
    }

    /// Returns every legal move from `from`, by any figure. A won position has none.
    pub fn moves(&self, from: Position) -> Vec<Move> {
        let mut moves = Vec::new();
        self.visit_moves(from, |step| {
            moves.push(step);
            SlideControl::Continue
        });
        moves
    }

    /// Returns the hero's single move from `from` that ends on `to`, or the reason why there is none.
    pub fn move_to(&self, from: Position, to: Cell) -> Result<Move> {
        self.move_figure(from, Figure::Hero, to)
    }

    /// Returns the single move of `figure` that ends on `to`, or the reason why there is none.
    pub(crate) fn move_figure(&self, from: Position, figure: Figure, to: Cell) -> Result<Move> {
        let (origin, piece) = (from.cell_of(figure), from.piece_of(figure));
        let heading = origin.direction_to(to).filter(|_| piece.can_slide() || origin.distance(to) == 1);
        if self.is_won(from) {
            Err(Refusal::Won)
        } else if !self.size().contains(to) {
            Err(Refusal::OffBoard)
        } else if to == origin {
            Err(Refusal::SameCell)
        } else if let Some(direction) = heading {
            if piece.can_jump() && self.board().has_fence(origin, direction) {
                self.check_jump_start(from)?;
                return self.jump_to(from, to);
            }
            let mut arrival = Err(Refusal::OutOfReach(piece));
            self.visit_line(from, figure, direction, |cell, stop| {
                arrival = stop;
                if cell == to { SlideControl::Stop } else { SlideControl::Continue }
            })?;
            arrival
        } else {
            self.board().tile(to).passability(from.has_swapped_gates).check_stop(to)?;
            if !piece.can_jump() || JUMP_OFFSETS.iter().all(|&offset| origin.offset(offset) != to) {
                return Err(Refusal::OutOfReach(piece));
            }
            self.check_jump_start(from)?;
            self.jump_to(from, to)
        }
    }

    /// Returns the move between two positions that are one move apart. Only the figures' cells are compared.
    pub(crate) fn move_between(&self, from: Position, to: Position) -> Option<Move> {
        if from.cell != to.cell {
            return self.move_to(from, to.cell).ok();
        }
        let origin = from.companions().find(|&cell| !to.companions.contains(cell))?;
        let target = to.companions().find(|&cell| !from.companions.contains(cell))?;
        self.move_figure(from, from.figure_at(origin)?, target).ok()
    }

    /// Calls `visit` with each legal move. In each direction the shortest slide comes first, and `visit` can
    /// skip the longer slides. That keeps the time of a search proportional to the number of positions.
    #[inline]
    pub(crate) fn visit_moves(&self, from: Position, mut visit: impl FnMut(Move) -> SlideControl) {
        if self.is_won(from) {
            return;
        }
        self.visit_hero_moves(from, &mut visit);
        self.visit_companion_moves(from, &mut visit);
    }

    /// Does the same as [`Self::visit_moves`] for only the hero. `from` must not be won.
    #[inline]
    pub(crate) fn visit_hero_moves(&self, from: Position, mut visit: impl FnMut(Move) -> SlideControl) {
        for direction in Direction::ALL {
            self.visit_moves_along(from, Figure::Hero, direction, &mut visit);
        }
        if from.piece.can_jump() && self.check_jump_start(from).is_ok() {
            for cell in JUMP_OFFSETS.map(|offset| from.cell.offset(offset)) {
                if let Ok(jump) = self.jump_to(from, cell) {
                    visit(jump);
                }
            }
            for side in Direction::ALL.into_iter().filter(|&side| self.board().has_fence(from.cell, side)) {
                if let Ok(jump) = self.jump_to(from, from.cell.step(side)) {
                    visit(jump);
                }
            }
        }
    }

    /// Does the same as [`Self::visit_moves`] for only the companions. `from` must not be won.
    #[inline]
    pub(crate) fn visit_companion_moves(&self, from: Position, mut visit: impl FnMut(Move) -> SlideControl) {
        for companion in from.figures().skip(1) {
            for direction in Direction::ALL {
                self.visit_moves_along(from, companion, direction, &mut visit);
            }
        }
    }

    /// Calls `visit` with each legal slide or step of `figure` in `direction`, shortest first.
    #[inline(always)]
    pub(crate) fn visit_moves_along(
        &self,
        from: Position,
        figure: Figure,
        direction: Direction,
        mut visit: impl FnMut(Move) -> SlideControl,
    ) {
        let visit_legal = |_, stop: Result<Move>| stop.map_or(SlideControl::Continue, &mut visit);
        // A search does not need to know what blocked the line.
        _ = self.visit_line(from, figure, direction, visit_legal);
    }

    /// Follows `figure` cell by cell in `direction`. Calls `visit` with each cell that it can enter, and with
    /// the move that ends there or the reason why it cannot stop there.
    ///
    /// Returns an error for whatever blocks the line before `visit` answers [`SlideControl::Stop`]. A piece
    /// that steps enters only one cell.
    #[inline(always)]
    pub(crate) fn visit_line(
        &self,
        from: Position,
        figure: Figure,
        direction: Direction,
        mut visit: impl FnMut(Cell, Result<Move>) -> SlideControl,
    ) -> Result<()> {
        let (mut cell, piece) = (from.cell_of(figure), from.piece_of(figure));
        let kind = if piece.can_slide() { MoveKind::Slide(direction) } else { MoveKind::Step(direction) };
        self.check_exit(from, cell)?.check_pass(cell, direction)?;
        let mut moving = from;
        loop {
            cell = cell.step(direction);
            let tile = self.check_entry(from, figure, cell, direction)?;
            let passability = tile.passability(from.has_swapped_gates);
            moving = self.enter_cell(moving, figure, cell, tile);
            let slips = piece.can_slide()
                && passability == Passability::Slippery
                && self.has_room_beyond(from, figure, cell, direction);
            let may_stop = if slips { Err(Refusal::Ice(cell)) } else { passability.check_stop(cell) };
            let stop = may_stop.and_then(|()| self.finish_move(moving, figure, tile));
            let step = stop.map(|to| Move { from, to, cost: piece.straight_move_cost(tile), figure, kind });
            if visit(cell, step) == SlideControl::Stop || !piece.can_slide() {
                return Ok(());
            } else if tile.stop_effect() == Some(StopEffect::TakeSentry) {
                return Err(Refusal::Sentry(cell));
            }
        }
    }

    /// Returns the tile on `cell`, if `figure` may slide or step into it.
    #[inline(always)]
    fn check_entry(&self, from: Position, figure: Figure, cell: Cell, direction: Direction) -> Result<Tile> {
        if self.board().has_fence(cell, direction.opposite()) {
            return Err(Refusal::Fence(cell.step(direction.opposite()), direction));
        }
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

    /// Returns whether `figure`, sliding through `cell`, reaches a later cell whose tile allows a move to end
    /// there. Whether a sentry watches that cell does not matter.
    fn has_room_beyond(&self, from: Position, figure: Figure, mut cell: Cell, direction: Direction) -> bool {
        loop {
            cell = cell.step(direction);
            let Ok(tile) = self.check_entry(from, figure, cell, direction) else { return false };
            if tile.passability(from.has_swapped_gates).check_stop(cell).is_ok() {
                return true;
            }
        }
    }

    /// Checks that the hero's tile allows a jump from it.
    #[inline]
    fn check_jump_start(&self, from: Position) -> Result<()> {
        self.check_exit(from, from.cell)?.check_jump(from.cell)
    }

    /// Checks that the figure on `cell` does not stand on a shut gate, and returns the passability of its
    /// tile.
    #[inline]
    fn check_exit(&self, from: Position, cell: Cell) -> Result<Passability> {
        let passability = self.board().tile(cell).passability(from.has_swapped_gates);
        if passability == Passability::ShutGate { Err(Refusal::ShutIn(cell)) } else { Ok(passability) }
    }

    /// Returns the hero's jump to `cell`. The caller must check the range and [`Self::check_jump_start`].
    #[inline(always)]
    fn jump_to(&self, from: Position, cell: Cell) -> Result<Move> {
        let (figure, tile) = (Figure::Hero, self.tile_at(from, cell));
        tile.passability(from.has_swapped_gates).check_jump(cell)?;
        if from.is_occupied(cell) {
            return Err(Refusal::Figure(cell));
        }
        let to = self.finish_move(self.enter_cell(from, figure, cell, tile), figure, tile)?;
        Ok(Move { from, to, cost: 1, figure, kind: MoveKind::Jump })
    }

    /// Returns `position` with `figure` on `cell`. The hero picks up a gem there.
    #[inline(always)]
    fn enter_cell(&self, mut position: Position, figure: Figure, cell: Cell, tile: Tile) -> Position {
        if tile == Tile::Gem && figure == Figure::Hero {
            position.collected_gems = position.collected_gems.union(self.gem_at(cell));
        }
        position.with_figure_on(figure, cell)
    }

    /// Applies the [`StopEffect`] of `tile`, on which `figure` has stopped. Refuses the move if a sentry then
    /// watches the hero.
    #[inline(always)]
    fn finish_move(&self, mut position: Position, figure: Figure, tile: Tile) -> Result<Position> {
        match tile.stop_effect() {
            Some(StopEffect::SwapGates) => position.has_swapped_gates = !position.has_swapped_gates,
            Some(StopEffect::ChangePiece(piece)) if figure == Figure::Hero => position.piece = piece,
            Some(StopEffect::TakeSentry) => {
                position.taken_sentries = position.taken_sentries.union(self.sentry_at(position.cell));
            }
            Some(StopEffect::ChangePiece(_)) | None => {}
        }
        if !self.sentries().is_empty() {
            self.check_unwatched(position)?;
        }
        Ok(position)
    }

    /// Returns whether a sentry's line of sight ends on `cell` in `position`.
    #[inline]
    pub(crate) fn blocks_sight(&self, position: Position, cell: Cell) -> bool {
        self.tile_at(position, cell).blocks_sight(position.has_swapped_gates) || position.is_occupied(cell)
    }

    /// Checks that no sentry that is still on the board watches (would attack in chess) the hero in
    /// `position`.
    pub(crate) fn check_unwatched(&self, position: Position) -> Result<()> {
        let (hero, blocks) = (position.cell, |cell| self.blocks_sight(position, cell));
        for &post in self.sentries() {
            if let Tile::Sentry(sentry) = self.tile_at(position, post)
                && sentry.can_see(self.board(), post, hero, blocks)
            {
                return Err(Refusal::Watched { sentry, post, hero });
            }
        }
        Ok(())
    }
}
