//! A move, and what it says of itself: how it was made, where it went and what it did.

use super::{Cell, Direction, Figure, Level, Piece, Position};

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
    pub(crate) figure: Figure,
    /// The rule that made it.
    pub(crate) kind: MoveKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MoveKind {
    Slide(Direction),
    Step(Direction),
    Jump,
}

/// Something that a move changes besides its figure's cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MoveEffect {
    GemCollected(Cell),
    SentryTaken(Cell),
    GatesSwapped,
    PieceChanged(Piece),
}

impl Move {
    /// The cell that the moving figure leaves. It is the hero's, unless a companion moves.
    #[inline]
    pub fn origin(self) -> Cell {
        self.from.cell_of(self.figure)
    }

    /// The cell on which that figure stops.
    #[inline]
    pub fn target(self) -> Cell {
        self.to.cell_of(self.figure)
    }

    /// The cells that the move enters, in order.
    pub(crate) fn path(self) -> impl Iterator<Item = Cell> {
        let next = move |cell: Cell| match self.kind {
            _ if cell == self.target() => None,
            MoveKind::Slide(direction) | MoveKind::Step(direction) => Some(cell.step(direction)),
            MoveKind::Jump => Some(self.target()),
        };
        std::iter::successors(next(self.origin()), move |&cell| next(cell))
    }

    pub(crate) fn effects(self, level: &Level) -> impl Iterator<Item = MoveEffect> {
        let is_taken = move |&gem: &Cell| self.to.collected_gems.contains(level.gem_at(gem));
        let gems = level.gems_left(self.from).filter(is_taken).map(MoveEffect::GemCollected);
        let sentry = (self.to.taken_sentries != self.from.taken_sentries)
            .then_some(MoveEffect::SentryTaken(self.to.cell));
        let shrine = (self.to.piece != self.from.piece).then_some(MoveEffect::PieceChanged(self.to.piece));
        let lever =
            (self.to.has_swapped_gates != self.from.has_swapped_gates).then_some(MoveEffect::GatesSwapped);
        gems.chain(sentry).chain(shrine).chain(lever)
    }

    /// The position on the last cell before a lever or shrine acts: what a longer slide passes.
    pub(crate) fn position_before_stop_effect(self) -> Position {
        Position { piece: self.from.piece, has_swapped_gates: self.from.has_swapped_gates, ..self.to }
    }

    /// The way to the end of this slide from that of `other`, which set out the same way.
    pub(crate) fn continued_from(self, other: Self) -> Self {
        let kind = other.target().direction_to(self.target()).map_or(self.kind, MoveKind::Slide);
        Self { from: other.position_before_stop_effect(), kind, ..self }
    }
}

pub(crate) fn total_cost(moves: &[Move]) -> Cost {
    moves.iter().map(|step| step.cost).sum()
}

/// How many of `moves` cost something. Only those have numbers.
pub(crate) fn count_paid_moves(moves: &[Move]) -> usize {
    moves.iter().filter(|step| step.cost > 0).count()
}

#[test]
fn a_move_gives_its_path_and_effects() {
    let level = crate::testing::level(Piece::Castle, "S*~*!W.G");
    let [slide, _, step] = level.replay(&[4, 5, 6].map(|col| Cell::new(0, col))).unwrap()[..] else {
        panic!("three stops make three moves");
    };
    assert_eq!(
        [slide.kind, step.kind],
        [MoveKind::Slide(Direction::Right), MoveKind::Step(Direction::Right)]
    );
    assert_eq!(slide.path().map(|cell| cell.col).collect::<Vec<_>>(), [1, 2, 3, 4]);
    let gem = |col| MoveEffect::GemCollected(Cell::new(0, col));
    assert_eq!(slide.effects(&level).collect::<Vec<_>>(), [gem(1), gem(3), MoveEffect::GatesSwapped]);
    let shrine = level.move_to(slide.to, Cell::new(0, 5)).unwrap();
    assert_eq!(shrine.effects(&level).collect::<Vec<_>>(), [MoveEffect::PieceChanged(Piece::Wizard)]);
}
