//! A legal move, with the cells that it passes and the things that it changes.

use serde::{Deserialize, Serialize};

use super::{Cell, Direction, Figure, Level, Piece, Position, Tile};

/// The number of points that a move or a route costs. Par is the lowest cost that wins a level.
pub type Cost = u32;

/// One legal move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Move {
    /// The position before the move.
    pub from: Position,
    /// The position after the move.
    pub to: Position,
    /// What the move adds to the score.
    pub cost: Cost,
    /// The figure that moves: the hero or a companion.
    pub(crate) figure: Figure,
    /// How the figure moves.
    pub(crate) kind: MoveKind,
}

/// The way in which a figure moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum MoveKind {
    /// Any distance in a straight line.
    Slide(Direction),
    /// To a neighbouring cell.
    Step(Direction),
    /// Directly to a nearby cell, over anything between.
    Jump,
}

/// Something that a move changes besides its figure's cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MoveEffect {
    /// The hero picked up the gem on this cell.
    GemCollected(Cell),
    /// The hero stopped on the sentry on this cell, which removes the sentry.
    SentryTaken(Cell),
    /// The figure stopped on a lever, so the shut gates opened and the open gates shut.
    GatesSwapped,
    /// The hero stopped on a shrine, and became this piece.
    PieceChanged(Piece),
}

impl Move {
    /// Returns the cell that the moving figure leaves. That is the hero's cell, unless a companion moves.
    #[inline]
    pub fn origin(self) -> Cell {
        self.from.cell_of(self.figure)
    }

    /// Returns the cell on which the moving figure stops.
    #[inline]
    pub fn target(self) -> Cell {
        self.to.cell_of(self.figure)
    }

    /// Returns the cells that the move enters, in order. The origin is not among them.
    pub(crate) fn path(self) -> impl Iterator<Item = Cell> {
        let next = move |cell: Cell| match self.kind {
            _ if cell == self.target() => None,
            MoveKind::Slide(direction) | MoveKind::Step(direction) => Some(cell.step(direction)),
            MoveKind::Jump => Some(self.target()),
        };
        std::iter::successors(next(self.origin()), move |&cell| next(cell))
    }

    /// Returns whether `cell` is in [`Self::path`]. This takes no longer for a long slide than for a short
    /// one.
    pub(crate) fn enters(self, cell: Cell) -> bool {
        let (origin, target) = (self.origin(), self.target());
        let is_between = origin.distance(cell) + cell.distance(target) == origin.distance(target);
        cell == target || self.kind != MoveKind::Jump && cell != origin && is_between
    }

    /// Returns everything that the move changes besides its figure's cell.
    pub(crate) fn effects(self, level: &Level) -> impl Iterator<Item = MoveEffect> {
        let Self { from, to, .. } = self;
        let is_collected = move |&gem: &Cell| to.collected_gems.contains(level.gem_at(gem));
        let gems = level.gems_left(from).filter(is_collected).map(MoveEffect::GemCollected);
        let sentry = (to.taken_sentries != from.taken_sentries).then_some(MoveEffect::SentryTaken(to.cell));
        let shrine = (to.piece != from.piece).then_some(MoveEffect::PieceChanged(to.piece));
        let lever = self.pulls_lever().then_some(MoveEffect::GatesSwapped);
        gems.chain(sentry).chain(shrine).chain(lever)
    }

    /// Returns whether the move ends on a lever, so that the gates swap.
    pub(crate) fn pulls_lever(self) -> bool {
        self.from.has_swapped_gates != self.to.has_swapped_gates
    }

    /// Returns the cell that ends this move, if the move is a slide that ends on ice and no fence ends it.
    /// That cell may be outside the board.
    pub(crate) fn obstacle(self, level: &Level) -> Option<Cell> {
        let (MoveKind::Slide(direction), board) = (self.kind, level.board()) else { return None };
        if board.tile(self.target()) != Tile::Ice {
            return None;
        }
        let next = |&cell: &Cell| (!board.has_fence(cell, direction)).then(|| cell.step(direction));
        let mut onward = std::iter::successors(Some(self.target()), next).skip(1);
        onward.find(|&cell| board.tile(cell) != Tile::Moat)
    }

    /// Returns the figure that this move stops against, if the move is a slide that ends on ice.
    pub(crate) fn stopper(self, level: &Level) -> Option<Figure> {
        self.from.figure_at(self.obstacle(level)?)
    }

    /// Returns the position on the move's last cell before a lever or shrine there acts. A longer slide
    /// passes through this position.
    pub(crate) fn position_before_stop_effect(self) -> Position {
        Position { piece: self.from.piece, has_swapped_gates: self.from.has_swapped_gates, ..self.to }
    }

    /// Returns the movement from the end of the slide `other` to the end of this slide. It is not always a
    /// legal move: it is what has to be animated when the arrow keys make a slide longer or shorter. Both
    /// slides must start in the same position and go in the same direction.
    pub(crate) fn continued_from(self, other: Self) -> Self {
        let kind = other.target().direction_to(self.target()).map_or(self.kind, MoveKind::Slide);
        Self { from: other.position_before_stop_effect(), kind, ..self }
    }
}

/// Returns the effects of all `moves`, each with the cell on which its move ends.
pub(crate) fn effects_of(moves: &[Move], level: &Level) -> Vec<(Cell, MoveEffect)> {
    moves.iter().flat_map(|step| step.effects(level).map(|effect| (step.target(), effect))).collect()
}

/// Returns the sum of the costs of `moves`.
pub(crate) fn total_cost(moves: &[Move]) -> Cost {
    moves.iter().map(|step| step.cost).sum()
}

/// Returns how many of `moves` cost something. Only those are numbered when a route is shown.
pub(crate) fn count_paid_moves(moves: &[Move]) -> usize {
    moves.iter().filter(|step| step.cost > 0).count()
}

/// Returns how many moves at the start of two routes are the same.
pub(crate) fn count_shared_moves(first: &[Move], second: &[Move]) -> usize {
    first.iter().zip(second).take_while(|(a, b)| a == b).count()
}

/// Cuts `moves` into *legs*, which are the parts that a player sees as one movement of one figure: a slide,
/// a Footman's steps in one direction, or a Wizard's free steps with the jump that follows them.
pub(crate) fn split_into_legs(moves: &[Move]) -> impl DoubleEndedIterator<Item = &[Move]> {
    moves.chunk_by(|step, next| {
        let has_no_effect = step.to == step.from.with_figure_on(step.figure, step.target());
        let walks_straight_on = matches!(step.kind, MoveKind::Step(_)) && step.kind == next.kind;
        step.figure == next.figure && has_no_effect && (step.cost == 0 || walks_straight_on)
    })
}

#[test]
fn a_move_gives_its_path_and_effects() {
    let level = crate::testing::level(Piece::Castle, "S*~*!W.G");
    let moves = level.replay(&[4, 5, 6].map(|col| Cell::new(0, col))).unwrap();
    let [slide, shrine, step] = moves[..] else { panic!("three stops make three moves") };
    assert_eq!(slide.kind, MoveKind::Slide(Direction::Right));
    assert_eq!(step.kind, MoveKind::Step(Direction::Right));
    assert_eq!(slide.path().map(|cell| cell.col).collect::<Vec<_>>(), [1, 2, 3, 4]);
    let gem = |col| MoveEffect::GemCollected(Cell::new(0, col));
    assert_eq!(slide.effects(&level).collect::<Vec<_>>(), [gem(1), gem(3), MoveEffect::GatesSwapped]);
    assert_eq!(shrine.effects(&level).collect::<Vec<_>>(), [MoveEffect::PieceChanged(Piece::Wizard)]);
}
