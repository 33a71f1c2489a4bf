//! Events, which are things that one move can do on a particular cell.
//!
//! The hero *takes* (captures) a sentry by ending a move on its cell.

use serde::{Deserialize, Serialize};

use crate::puzzle::{Cell, Figure, Gate, Level, Move, MoveEffect, Position, Tile};

/// Whether a figure is the hero or a companion. Companions are all alike, so an event never says which one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum FigureRole {
    Hero,
    Companion,
}

impl FigureRole {
    /// Returns the role of `figure`.
    pub fn of(figure: Figure) -> Self {
        match figure {
            Figure::Hero => Self::Hero,
            Figure::Companion(_) => Self::Companion,
        }
    }
}

/// Something that blocks slides and a sentry's view, and that the player can move or remove.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Blocker {
    Figure(FigureRole),
    ShutGate,
    Sentry,
}

impl Blocker {
    /// Returns the blocker on `cell`, if any. A shut gate with a figure on it counts as a gate.
    fn at(level: &Level, position: Position, cell: Cell) -> Option<Self> {
        let tile = level.tile_at(position, cell).with_gate_state(position.has_swapped_gates);
        if tile == Tile::Gate(Gate::Shut) {
            Some(Self::ShutGate)
        } else if matches!(tile, Tile::Sentry(_)) {
            Some(Self::Sentry)
        } else {
            position.figure_at(cell).map(|figure| Self::Figure(FigureRole::of(figure)))
        }
    }
}

/// Something that one move can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Event {
    /// A slide of `mover` ends on ice because of `blocker`, which is on `cell`.
    StopAgainst { mover: FigureRole, blocker: Blocker, cell: Cell },
    /// After the move, only `blocker`, which is on `cell`, keeps the sentry on `sentry` from seeing the hero.
    Shield { sentry: Cell, blocker: Blocker, cell: Cell },
    /// The hero takes the sentry on this cell.
    Take(Cell),
    /// A figure with this role pulls the lever on this cell. `None` means any figure.
    Pull(Option<FigureRole>, Cell),
    /// The hero becomes another piece at the shrine on this cell.
    ChangePiece(Cell),
    /// The hero collects the gem on this cell before any other gem that is left.
    CollectFirst(Cell),
    /// A figure ends a move on this cell.
    StopOn(FigureRole, Cell),
    /// A figure passes over this cell, or ends a move on it.
    Enter(FigureRole, Cell),
    /// The hero enters the goal, which is this cell, and the move does not win.
    PassGoal(Cell),
    /// The hero ends a move further from the goal, which is this cell, than it began.
    MoveAway(Cell),
}

impl Event {
    /// Returns whether `step` does this, in a route that began at `start`.
    pub(super) fn happens_in(self, step: Move, level: &Level, start: Position) -> bool {
        let (Move { from, to, .. }, role) = (step, FigureRole::of(step.figure));
        match self {
            Self::StopAgainst { mover, blocker, cell } => {
                role == mover
                    && step.obstacle(level) == Some(cell)
                    && Blocker::at(level, from, cell) == Some(blocker)
            }
            Self::Shield { sentry, blocker, cell } => {
                let Tile::Sentry(kind) = level.tile_at(to, sentry) else { return false };
                let others_block = |other| other != cell && level.blocks_sight(to, other);
                Blocker::at(level, to, cell) == Some(blocker)
                    && kind.can_see(level.board(), sentry, to.cell, others_block)
            }
            Self::Take(cell) => to.taken_sentries != from.taken_sentries && to.cell == cell,
            Self::Pull(puller, cell) => step.target() == cell && puller.is_none_or(|puller| puller == role),
            Self::ChangePiece(cell) => to.piece != from.piece && to.cell == cell,
            Self::CollectFirst(gem) => {
                let is_left = |&cell: &Cell| !from.collected_gems.contains(level.gem_at(cell));
                from.collected_gems == start.collected_gems
                    && to.collected_gems != from.collected_gems
                    && step.path().find(is_left) == Some(gem)
            }
            Self::StopOn(mover, cell) => role == mover && step.target() == cell,
            Self::Enter(mover, cell) => role == mover && step.enters(cell),
            Self::PassGoal(goal) => role == FigureRole::Hero && !level.is_won(to) && step.enters(goal),
            Self::MoveAway(goal) => to.cell.distance(goal) > from.cell.distance(goal),
        }
    }

    /// Returns the events of `step`, in a route that began at `start`. To keep the list short, it has
    /// [`Self::Enter`] only for the cells on which figures and sentries start, the first moat cell, and rough
    /// ground that is paid for.
    pub(super) fn all_in(step: Move, level: &Level, start: Position) -> Vec<Self> {
        let (role, target, goal) = (FigureRole::of(step.figure), step.target(), level.goal());
        let mut events = vec![Self::StopOn(role, target), Self::PassGoal(goal), Self::MoveAway(goal)];
        events.extend(step.obstacle(level).and_then(|cell| {
            Some(Self::StopAgainst { mover: role, blocker: Blocker::at(level, step.from, cell)?, cell })
        }));
        for &sentry in level.sentries() {
            let Tile::Sentry(kind) = level.tile_at(step.to, sentry) else { continue };
            let watched = kind.watched_cells(level.board(), sentry, |cell| level.blocks_sight(step.to, cell));
            events.extend(watched.filter_map(|cell| {
                Some(Self::Shield { sentry, blocker: Blocker::at(level, step.to, cell)?, cell })
            }));
        }
        for effect in step.effects(level) {
            match effect {
                MoveEffect::GemCollected(gem) => events.push(Self::CollectFirst(gem)),
                MoveEffect::SentryTaken(sentry) => events.push(Self::Take(sentry)),
                MoveEffect::GatesSwapped => {
                    events.extend([Some(role), None].map(|who| Self::Pull(who, target)))
                }
                MoveEffect::PieceChanged(_) => events.push(Self::ChangePiece(target)),
            }
        }
        let first_cells =
            start.figures().map(|figure| start.cell_of(figure)).chain(level.sentries().iter().copied());
        let moat = step.path().find(|&cell| level.board().tile(cell) == Tile::Moat);
        let rough = (step.cost > 1).then_some(target);
        events.extend(first_cells.chain(moat).chain(rough).map(|cell| Self::Enter(role, cell)));
        events.retain(|event| event.happens_in(step, level, start));
        events
    }

    /// Returns the cell that the event is about.
    pub fn cell(self) -> Cell {
        match self {
            Self::StopAgainst { cell, .. } | Self::Shield { cell, .. } => cell,
            Self::Take(cell) | Self::ChangePiece(cell) | Self::CollectFirst(cell) => cell,
            Self::Pull(_, cell) | Self::StopOn(_, cell) | Self::Enter(_, cell) => cell,
            Self::PassGoal(cell) | Self::MoveAway(cell) => cell,
        }
    }

    /// Returns the figure that has to stand on [`Self::cell`], if the event is about such a figure.
    pub fn standing_figure(self) -> Option<FigureRole> {
        match self {
            Self::StopAgainst { blocker, .. } | Self::Shield { blocker, .. } => match blocker {
                Blocker::Figure(role) => Some(role),
                Blocker::ShutGate | Blocker::Sentry => None,
            },
            Self::Pull(role, _) => role,
            Self::StopOn(role, _) => Some(role),
            Self::Take(_) | Self::ChangePiece(_) | Self::CollectFirst(_) => None,
            Self::Enter(..) | Self::PassGoal(_) | Self::MoveAway(_) => None,
        }
    }
}
